// The officer's commands, which the command line and mail share.
import type { Command } from "commander";

import type { Context } from "../context.js";

/** What a command returns when the officer has more to do. */
export class Unfinished {
  constructor(readonly message: string) {}
}

/** Returns what it did, in words. A Refusal undoes all of it. One with an `effect` needs no token by mail. */
export type OfficerCommand = ((context: Context) => Promise<string | Unfinished>) & { effect?: "reads" | "drafts" };

/** Adds commands to a program, for the command line and mail alike. Each hands what it has read to `give`. */
export type DefineCommands = (program: Command, give: (command: OfficerCommand) => void | Promise<void>) => void;
