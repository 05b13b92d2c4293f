import { readFileSync } from "node:fs";
import { Command, CommanderError, InvalidArgumentError } from "commander";
import { causeOf, Refusal, WrongCall } from "../lib/errors.js";
import { packagePath } from "../lib/paths.js";
import { OFFICES, officesIn } from "../offices/list.js";
import { COMMON_QUERIES } from "../runtime/queries/table.js";
import { queryCommands } from "../terminal/queries.js";
import { type DefineTerminalCommands, Terminal, type TerminalOptions } from "../terminal/terminal.js";
import { archiveCommands } from "./commands/archive.js";
import { exportCommands } from "./commands/export.js";
import { officeCommands } from "./commands/office.js";
import { opsCommands } from "./commands/ops.js";
import { readingCommands } from "./commands/reading.js";
import { runningCommands } from "./commands/running.js";
import { templateCommands } from "./commands/templates.js";
import { zendoCommands } from "./commands/zendo.js";
import { officesListed, unlisted, visibleCommands } from "./help.js";

/** The help lists an office's own commands only if the officer holds it. */
const officesOwnCommands: DefineTerminalCommands = (program, terminal) => {
  const listed = officesListed(terminal);
  for (const office of OFFICES) {
    const define = (): void => {
      for (const [heading, group] of Object.entries(office.terminalCommands ?? {}))
        group(program.commandsGroup(heading), terminal);
      queryCommands(
        program.commandsGroup(`Questions for the ${office.law.office.title}:`),
        terminal,
        office.queries ?? [],
      );
    };
    if (listed.includes(office)) define();
    else unlisted(program, define);
  }
};

const GROUPS: [heading: string, DefineTerminalCommands][] = [
  ["Running:", runningCommands],
  ["The office:", officeCommands],
  ["The office:", templateCommands],
  ["Questions:", (program, terminal) => queryCommands(program, terminal, COMMON_QUERIES)],
  ["The office:", officesOwnCommands],
  ["The archive:", archiveCommands],
  ["The archive:", exportCommands],
  ["How mail reads:", readingCommands],
  ["Emoji Zendo:", zendoCommands],
  ["Keeping the record:", opsCommands],
];

function programFor(terminal: Terminal): Command {
  const { stdout, stderr } = terminal.surroundings;
  const program = new Command("collar")
    .description("The office bot for Agora. Times are in UTC.")
    .version(JSON.parse(readFileSync(packagePath("package.json"), "utf8")).version)
    .configureHelp({ visibleCommands })
    .exitOverride()
    .showHelpAfterError("Add --help to see how to call it.")
    .configureOutput({ writeOut: (text) => stdout.write(text), writeErr: (text) => stderr.write(text) });
  for (const [heading, define] of GROUPS) define(program.commandsGroup(heading), terminal);
  return program.hook("preAction", (_, command) => {
    // The demo has settings of its own, and the doctor lists these warnings among its findings.
    if (["demo", "doctor"].includes(command.name())) return;
    for (const warning of terminal.settings.warnings) terminal.tell(warning);
  });
}

/** Tells what went wrong, and gives the exit status for it. */
function statusAfter(error: unknown, terminal: Terminal): number {
  if (error instanceof CommanderError) {
    // Commander has told of its own errors already, but not of one that an action threw.
    if (error instanceof InvalidArgumentError) terminal.tell(error.message);
    return error.exitCode === 0 ? 0 : 2;
  }
  terminal.tell(
    error instanceof Refusal ? error.message : `Collar failed: ${causeOf(error)}. "collar doctor" may show why.`,
  );
  const debugging = terminal.surroundings.environment.COLLAR_LOG === "debug";
  if (debugging && error instanceof Error) terminal.tell(error.stack ?? "");
  return error instanceof WrongCall ? 2 : 1;
}

/** Runs `collar WORDS`, and returns the exit status. It keeps no state, so calls can run side by side. */
export async function runCommand(words: string[], surroundings: TerminalOptions): Promise<number> {
  const terminal = new Terminal(surroundings, officesIn);
  try {
    await programFor(terminal).parseAsync(words, { from: "user" });
    return terminal.failed ? 1 : 0;
  } catch (error) {
    return statusAfter(error, terminal);
  }
}
