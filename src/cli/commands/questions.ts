import type { Command } from "commander";
import type { Game } from "../../agora/game.js";
import { summariseItem } from "../../agora/history.js";
import { explain } from "../../archive/explain.js";
import { HISTORY_COLUMNS, type HistoryFilter, historyOf, whyEmpty } from "../../archive/history.js";
import { REPORT_COLUMNS, reportsOf, reportText } from "../../archive/reports.js";
import { ROUND_COLUMNS, roundsOf } from "../../archive/rounds.js";
import { Refusal } from "../../lib/errors.js";
import { renderText } from "../../lib/templates.js";
import { type Instant, iso } from "../../lib/time.js";
import { gridLines } from "../../offices/collar/bingo/board.js";
import { BINGO } from "../../offices/collar/law.js";
import { type Entry, sourceOf } from "../../record/entries.js";
import type { Replay } from "../../record/replay.js";
import { checksOf } from "../../runtime/checks.js";
import { asId, asTime, needItem, needOffice, type OfficeChoice, withOffice } from "../../runtime/commands/arguments.js";
import type { Office } from "../../runtime/office.js";
import { type Format, withFormats, withJson } from "../../terminal/formats.js";
import type { Terminal } from "../../terminal/terminal.js";

/** The office that `--office` names, and its game at `--at` or else now. */
export const officeAt = (
  terminal: Terminal,
  options: OfficeChoice & { at?: Instant },
): Promise<{ office: Office; game: Game }> =>
  terminal.withContext(async (context) => {
    const office = needOffice(context, options);
    return { office, game: (await context.replay(office.law)).at(options.at ?? context.now) };
  });

const replayOf = (terminal: Terminal, options: OfficeChoice): Promise<Replay> =>
  terminal.withContext((context) => context.replay(needOffice(context, options).law));

async function state(terminal: Terminal, options: Format & OfficeChoice & { at?: Instant }): Promise<void> {
  const { office, game } = await officeAt(terminal, options);
  const summary = office.summarise(game) as Record<string, []>;
  const { of, columns } = office.csv;
  if (options.csv) terminal.printRows(options, of ? (summary[of] ?? []) : [summary], columns);
  else terminal.printResult(options, summary, () => office.describe(game));
}

function entryRow(
  entry: Entry,
): Record<"id" | "at" | "recorded" | "type" | "by" | "reason" | "details", string | null> {
  const { type, by = null, reason = null, ...rest } = entry.body;
  const bulky = ["edition", "report", "change", "source", "sources", "evidence", "seed"];
  const details = JSON.stringify({ ...rest, messageId: sourceOf(entry)?.messageId }, (name, value: unknown) =>
    bulky.includes(name) ? undefined : value,
  );
  return { id: String(entry.id), at: iso(entry.at), recorded: iso(entry.recordedAt), type, by, reason, details };
}

export async function history(
  terminal: Terminal,
  options: Format & OfficeChoice & HistoryFilter & { all?: boolean },
): Promise<void> {
  const { whole, entries } = await replayOf(terminal, options);
  if (options.all)
    terminal.printRows(options, entries.map(entryRow), ["id", "at", "recorded", "type", "by", "reason", "details"]);
  else {
    const rows = historyOf(whole, options).map(summariseItem);
    terminal.printRows(options, rows, HISTORY_COLUMNS, ["id", "at", "kind", "player", "outcome", "reason"]);
    if (rows.length === 0 && whole.history.length > 0) terminal.tell(whyEmpty(whole, options));
  }
}

async function rounds(terminal: Terminal, format: Format): Promise<void> {
  const all = roundsOf(await terminal.withContext(async ({ replay }) => (await replay(BINGO)).whole));
  if (format.json || format.csv) return terminal.printRows(format, all, ROUND_COLUMNS);
  terminal.print(
    renderText("cli/rounds", {
      rounds: all.map((round) => ({ ...round, grid: round.squares && gridLines(round.squares) })),
    }),
  );
}

async function reports(terminal: Terminal, id: string | undefined, format: Format & OfficeChoice): Promise<void> {
  const { all, report, text } = await terminal.withContext(async ({ replay, sql, now, offices }) => {
    const game = (await replay(needOffice({ offices }, format).law)).at(now);
    const summaries = reportsOf(game, now);
    const chosen = id === "latest" ? summaries.at(-1) : summaries.find((some) => some.id === id);
    return { all: summaries, report: chosen, text: chosen && (await reportText(sql, game, chosen.id)) };
  });
  if (id === undefined) return terminal.printRows(format, all, REPORT_COLUMNS);
  if (!report) throw new Refusal(`There is no published report ${id}. "collar reports" lists them.`);
  terminal.printResult(format, { ...report, text }, () => text ?? "");
}

export function roundsCommand(program: Command, terminal: Terminal): void {
  withFormats(program.command("rounds"))
    .description("each round, with its winner and revealed board")
    .action(terminal.runs(rounds));
}

export function questionCommands(program: Command, terminal: Terminal): void {
  withOffice(withFormats(program.command("state")))
    .description("the state of the game")
    .option("--at <time>", "as of then", asTime)
    .action(terminal.runs(state));
  withOffice(withFormats(program.command("history")))
    .description("every announcement and what came of it, oldest first")
    .option("--player <nickname>")
    .option("--kind <kind>", "such as select or call-bingo")
    .option("--outcome <outcome>", "effective, ineffective or pending")
    .option("--round <number>")
    .option("--since <time>")
    .option("--until <time>", "a bare date takes in that whole day")
    .option("--all", "instead, every entry of the record: rulings, draws and the rest")
    .action(terminal.runs(history));
  withJson(program.command("explain"))
    .description("the sentence as read, each check with its rule, and who ruled")
    .argument("<id>", "an entry of the history", asId)
    .action(async (id: number, format: Format) => {
      const line = await terminal.withContext((context) => needItem(context, id));
      const entry = explain(line);
      const grid = line.call?.squares && gridLines(line.call.squares);
      terminal.printResult(format, entry, () => renderText("cli/explain", { entry, grid, ...checksOf(line) }));
    });
  withOffice(withFormats(program.command("reports [id]")))
    .description('the published reports and their standing; or one, or "latest", as published')
    .action(terminal.runs(reports));
  withOffice(withFormats(program.command("holders")))
    .description("who held the office when")
    .action(async (format: Format & OfficeChoice) => {
      const { holders, office } = (await replayOf(terminal, format)).whole;
      const rows = holders.map(({ id, since, person, precision }) => ({
        since: since ? iso(since) : null,
        entry: String(id),
        [office.id]: person?.nickname ?? null,
        ...(precision && { precision }),
      }));
      const inexact = holders.some(({ precision }) => precision) ? ["precision"] : [];
      terminal.printRows<Record<string, string | null>>(format, rows, ["since", "entry", office.id, ...inexact]);
    });
}
