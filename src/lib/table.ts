import maxBy from "lodash/maxBy.js";
import unzip from "lodash/unzip.js";
import { oneLine, shorten } from "./layout.js";

const WIDEST_COLUMN = 64;

function cell(value: unknown): string {
  const text = oneLine(Array.isArray(value) ? value.join(" ") : String(value ?? "-"));
  return text.replace(/^(\d{4}-\d\d-\d\d)T(\d\d:\d\d):[\d.]+Z$/, "$1 $2");
}

/** Columns that line up under their names. Only the last is never shortened. */
export function toTable(rows: object[], columns: readonly string[]): string {
  const lines = [
    columns.map((name) => name.toUpperCase()),
    ...rows.map((row) => columns.map((name) => cell(Reflect.get(row, name)))),
  ];
  const widths = unzip(lines).map((column) => Math.min(WIDEST_COLUMN, maxBy(column, "length")?.length ?? 0));
  const padded = (text: string, index: number): string => shorten(text, WIDEST_COLUMN).padEnd(widths[index] ?? 0);
  return lines.map((line) => [...line.slice(0, -1).map(padded), line.at(-1)].join("  ")).join("\n");
}
