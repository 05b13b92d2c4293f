// Commands that a forger could do no harm with, and that so need no token.
import type { OfficerCommand } from "../office.js";

/** Changes nothing. By mail, its result goes to the officer's own address. */
export const reading = (command: OfficerCommand): OfficerCommand =>
  Object.assign(command, { effect: "reads" as const });

/** Only writes a draft, which still needs approval. */
export const drafting = (command: OfficerCommand): OfficerCommand =>
  Object.assign(command, { effect: "drafts" as const });
