// A query at the command line: in words or a table, as JSON lines, or as CSV.
import type { Command } from "commander";
import { toCsv } from "../lib/csv.js";
import { UNMASKED } from "../runtime/masking/mask.js";
import { answerTo, columnsOf, inWords, rowsOf } from "../runtime/queries/answers.js";
import { defineQueries } from "../runtime/queries/commands.js";
import type { Given, Query } from "../runtime/queries/query.js";
import { type Format, withFormats, withJson } from "./formats.js";
import type { Terminal } from "./terminal.js";

export function printAnswer(terminal: Terminal, query: Query, given: Given, format: Format): Promise<void> {
  return terminal.withContext(async (context) => {
    const asked = { context, given, mask: UNMASKED };
    const answer = await answerTo(query, asked);
    for (const note of (await query.notes?.(answer, asked)) ?? []) terminal.tell(note);
    if (format.json) for (const line of query.jsonLines?.(answer) ?? [answer].flat()) terminal.printJson(line);
    else if (format.csv) await terminal.printBytes(toCsv(rowsOf(query, answer, asked), columnsOf(query, asked)));
    else {
      const words = await inWords(query, answer, asked);
      if (words) terminal.print(words);
    }
  });
}

export function queryCommands(program: Command, terminal: Terminal, queries: Query[]): void {
  defineQueries(
    program,
    queries,
    (query, given, command) => printAnswer(terminal, query, given, command.opts()),
    (command, { columns }) => (columns ? withFormats(command) : withJson(command)),
  );
}
