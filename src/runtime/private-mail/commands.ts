// Reads one line of mail as the command line would.

import { Command, CommanderError } from "commander";
import { Refusal } from "../../lib/errors.js";
import { oneLine } from "../../lib/layout.js";
import { defineCommands } from "../commands/all.js";
import type { OfficerCommand, Offices } from "../office.js";
import { officersQueries } from "../queries/by-mail.js";

function program(offices: Offices, give: (order: OfficerCommand) => void): Command {
  const quiet = (): void => {};
  const root = new Command()
    .exitOverride()
    .configureOutput({ writeOut: quiet, writeErr: quiet })
    .helpOption(false)
    .helpCommand(false);
  defineCommands(offices, root, give);
  officersQueries(offices, root, give);
  return root;
}

export const verbsOf = (offices: Offices): string[] => program(offices, () => {}).commands.map((one) => one.name());

const HEDGED = /^(accept|reject)( [#\d,-]+)?[:,]? ?(\?|(but )?(only )?(if|unless|once|provided|assuming) )/i;

/** Whether a command's words, but for an entry's number and any options, are the officer's own prose. */
function takesProse(offices: Offices, verb: string): boolean {
  const command = program(offices, () => {}).commands.find((one) => one.name() === verb.toLowerCase());
  return /^(reason|sentence|change)$/.test(command?.registeredArguments.at(-1)?.name() ?? "");
}

/**
 * Double quotes group words. Single ones do not, since prose is full of apostrophes. Within prose they are left as
 * written, unless they hold the whole of it.
 */
function argumentsOf(offices: Offices, line: string): string[] {
  if (/^note:/i.test(line)) return ["note", "--", line.slice("note:".length).trim()];
  // Mail programs turn two hyphens into a dash, and put a link after an address.
  const plain = line.replace(/(^| )[—–](?=[a-z])/g, "$1--").replace(/ ?<mailto:[^>]*>/g, "");
  const found = [...plain.matchAll(/["“]((?:[^"“”]|(?<=[ (])["“][^"“” ][^"“”]*["”])*)["”](?= |$)|\S+/g)];
  const isOption = (index: number): boolean => /^(--.*|)$/.test(found[index]?.[0] ?? "");
  const isProse = takesProse(offices, found[0]?.[0] ?? "");
  const [verb = "", ...rest] = found.map(([word, quoted], index) => {
    const whole = isOption(index - 1) || (index <= 2 && isOption(index + 1));
    return isProse && !whole ? word : (quoted ?? word);
  });
  return [
    verb.toLowerCase(),
    ...rest.map((word, index) => (index === 0 ? word.replace(/^(#?\d[\d,-]*?)[:.,]$/, "$1") : word)),
  ];
}

export function readCommand(offices: Offices, line: string): OfficerCommand | Refusal {
  if (HEDGED.test(line)) return new Refusal("That reads as a question or a condition. Rule once you are sure.");
  const given: OfficerCommand[] = [];
  try {
    program(offices, (order) => given.push(order)).parse(argumentsOf(offices, line), { from: "user" });
  } catch (error) {
    if (error instanceof Refusal) return error;
    if (!(error instanceof CommanderError)) throw error;
    if (error.code !== "commander.help")
      return new Refusal(`Not understood: ${oneLine(error.message.replace(/^error: /, ""))}`);
  }
  return given[0] ?? new Refusal('Not understood. "help" lists the commands.');
}
