// The kinds of thing that can be looked up.
import type { ZodObject } from "zod";
import type { Instant } from "../../../lib/time.js";
import type { Context } from "../../office.js";
import type { Basis } from "./basis.js";
import * as cfj from "./cfj.js";
import * as message from "./message.js";
import * as office from "./office.js";
import * as player from "./player.js";
import * as proposal from "./proposal.js";
import * as rule from "./rule.js";

export interface Lookup {
  result: ZodObject;
  /** Throws NotFound, with the reason. */
  find(context: Context, key: string, at: Instant): Promise<Basis>;
}

export const LOOKUPS = { proposal, cfj, rule, office, player, message } satisfies Record<string, Lookup>;

export type LookupKind = keyof typeof LOOKUPS;

export const LOOKUP_KINDS = Object.keys(LOOKUPS) as LookupKind[];
