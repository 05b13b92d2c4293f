// The help lists only the commands of the offices that the officer holds.
import { type Command, Help } from "commander";
import { Refusal } from "../lib/errors.js";
import { OFFICES } from "../offices/list.js";
import type { Offices } from "../runtime/office.js";
import type { Terminal } from "../terminal/terminal.js";

const UNLISTED = "Not listed:";

/** If the settings cannot be read, the help is the first office's, and the command that needs them says why. */
export function officesListed(terminal: Terminal): Offices {
  try {
    return terminal.offices;
  } catch (error) {
    if (error instanceof Refusal) return [OFFICES[0]];
    throw error;
  }
}

export const leavesOf = (command: Command): Command[] =>
  command.commands.length > 0 ? command.commands.flatMap(leavesOf) : [command];

/** The commands that `define` adds are left out of the help, but can still be given. */
export function unlisted(program: Command, define: () => void): void {
  const before = leavesOf(program);
  define();
  for (const command of leavesOf(program)) if (!before.includes(command)) command.helpGroup(UNLISTED);
}

export const visibleCommands = (parent: Command): Command[] =>
  new Help()
    .visibleCommands(parent)
    .filter((command) => leavesOf(command).some((leaf) => leaf.helpGroup() !== UNLISTED));
