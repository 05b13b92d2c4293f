import { Refusal } from "../lib/errors.js";
import { carryOut } from "../runtime/commands/all.js";
import type { OfficerCommand } from "../runtime/office.js";
import type { Format } from "./formats.js";
import type { Terminal } from "./terminal.js";

/** Carries out one of the officer's commands, and prints what it did. */
export async function give(terminal: Terminal, order: OfficerCommand, format: Format = {}): Promise<void> {
  const result = await terminal.withApp((app) => app.write((context) => carryOut(context, order)));
  if (result instanceof Refusal) throw result;
  terminal.printResult(format, { result }, () => result);
}
