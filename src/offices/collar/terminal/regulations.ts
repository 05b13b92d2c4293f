import type { Command } from "commander";
import { causeOf, Refusal, WrongCall } from "../../../lib/errors.js";
import { secureChance } from "../../../lib/random.js";
import type { Instant } from "../../../lib/time.js";
import { asTime, type Grounds, needPerson, withGrounds } from "../../../runtime/commands/arguments.js";
import { readDocument } from "../../../terminal/documents.js";
import { type Format, withJson } from "../../../terminal/formats.js";
import { give } from "../../../terminal/orders.js";
import type { Terminal } from "../../../terminal/terminal.js";
import { gridLines, layOut, secretDrawBoard } from "../bingo/board.js";
import { editionAt, eventOf } from "../bingo/edition.js";
import { readCollarDrawsPlaintext } from "../bingo/plaintext.js";
import { draftRegulations } from "../bingo/regulations/draft.js";
import { readEventList } from "../bingo/regulations/read.js";
import { plaintextOf } from "../boards.js";
import { asTableNumber } from "../commands.js";
import { surveyEvents } from "../evidence/survey.js";
import { BINGO } from "../law.js";
import { needEdition } from "../queries/regulations.js";
import { importEdition, readImport } from "../tabling/importing.js";

async function importFile(
  terminal: Terminal,
  path: string,
  options: Grounds & Format & { effective?: Instant },
): Promise<void> {
  await give(
    terminal,
    async (context) => {
      const { whole } = await context.replay(BINGO);
      const imported = await readDocument(terminal, path, (text) =>
        readImport(text, whole, context.now, options.effective),
      );
      return importEdition(context, imported, options);
    },
    options,
  );
}

/** The survey goes to standard error, so that the output is the regulations alone. They need no database. */
async function draft(terminal: Terminal, path: string): Promise<void> {
  const events = await readDocument(terminal, path, readEventList);
  terminal.print(draftRegulations(events, secureChance, terminal.clock()));
  terminal.tell(
    await terminal
      .withContext((context) => surveyEvents(context, events))
      .catch((error: unknown) => `The events could not be compared with the archive: ${causeOf(error)}`),
  );
}

/** It is not daubed, since the officer plays too, and should not be shown who is close. */
async function printPlayersBoard(terminal: Terminal, nickname: string, format: Format): Promise<void> {
  const { edition, plaintext } = await terminal.withContext(async (context) => {
    const game = (await context.replay(BINGO)).at(context.now);
    const name = needPerson(game, nickname);
    const selection = [...game.selections.values()].find(({ player }) => player.nickname === name);
    const found = selection && (await plaintextOf(context, selection));
    if (!selection || !found)
      throw new Refusal(
        `The bot holds no board for ${name} this round. It knows only those that it drew by Collar-draws.`,
      );
    return { edition: editionAt(game, game.at), plaintext: found };
  });
  const events = readCollarDrawsPlaintext(plaintext) ?? [];
  const texts = events.toSorted((a, b) => a - b).map((event) => `${event}: ${eventOf(edition, event)?.text ?? ""}`);
  terminal.printResult(format, { plaintext }, () =>
    [...gridLines(layOut(events)), "", ...texts, "", plaintext].join("\n"),
  );
}

type BoardOptions = Format & Partial<Record<"a" | "b" | "x" | "y" | "at", number>> & { player?: string };

async function printBoard(terminal: Terminal, { a, b, x, y, at, player, ...format }: BoardOptions): Promise<void> {
  if (player) return printPlayersBoard(terminal, player, format);
  if (!a || !b || !x || !y) throw new WrongCall("Give all of --a, --b, --x and --y, or else --player.");
  const board = secretDrawBoard(await terminal.withContext((context) => needEdition(context, at)), { a, b, x, y });
  terminal.printResult(format, board, () =>
    [`Event set ${board.eventSet}, arrangement ${board.arrangement}:`, "", ...gridLines(board.squares)].join("\n"),
  );
}

export function regulationCommands(program: Command, terminal: Terminal): void {
  const regulations = program.command("regulations").description("CR1 to CR3");
  withJson(withGrounds(regulations.command("import <file>")))
    .description("read them out of a published code of regulations, or read one of them alone")
    .option("--effective <date>", "when they came into force; by default, their last amendment", asTime)
    .action(terminal.runs(importFile));
  regulations
    .command("draft <file>")
    .description(
      'print fresh regulations for a list of events, one a line ("M a rule is repealed"), or as "events" prints them',
    )
    .action(terminal.runs(draft));

  const board = withJson(program.command("board")).description("the secret-draw board for A, B, X and Y");
  for (const name of ["a", "b", "x", "y"]) board.option(`--${name} <number>`, "from 1 to 100", asTableNumber);
  board
    .option("--at <time>", "under the regulations in force then", asTime)
    .option("--player <nickname>", "instead, reveal the secret board that the bot drew for em")
    .action(terminal.runs(printBoard));
}
