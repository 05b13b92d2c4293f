// The forms that a command's results take: a table, JSON lines or CSV.
import { type Command, Option } from "commander";
import maxBy from "lodash/maxBy.js";
import unzip from "lodash/unzip.js";
import { oneLine, shorten } from "../lib/layout.js";

const WIDEST_COLUMN = 64;

export interface Format {
  json?: boolean;
  csv?: boolean;
}

export const withJson = (command: Command): Command => command.option("--json", "print one JSON object a line");

export const withFormats = (command: Command): Command =>
  withJson(command).addOption(new Option("--csv", "print CSV").conflicts("json"));

function cell(value: unknown): string {
  const text = oneLine(Array.isArray(value) ? value.join(" ") : String(value ?? "-"));
  return text.replace(/^(\d{4}-\d\d-\d\d)T(\d\d:\d\d):[\d.]+Z$/, "$1 $2");
}

/** Columns that line up under their names. Only the last is never shortened. */
export function toTable<Row extends object>(rows: Row[], columns: readonly (keyof Row & string)[]): string {
  const lines = [
    columns.map((name) => name.toUpperCase()),
    ...rows.map((row) => columns.map((name) => cell(row[name]))),
  ];
  const widths = unzip(lines).map((column) => Math.min(WIDEST_COLUMN, maxBy(column, "length")?.length ?? 0));
  const padded = (text: string, index: number): string => shorten(text, WIDEST_COLUMN).padEnd(widths[index] ?? 0);
  return lines.map((line) => [...line.slice(0, -1).map(padded), line.at(-1)].join("  ")).join("\n");
}
