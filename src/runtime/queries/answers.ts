// An answer, and the forms that every query gives it.
import { toTable } from "../../lib/table.js";
import { asNumber, givenAs } from "./parameters.js";
import type { Asked, Query } from "./query.js";

export const ROW_LIMIT = asNumber("limit", "the most results", 1, 9_999_999);

/** For a command. The site pages its lists instead. */
export const answerTo = (query: Query, asked: Asked): Promise<object> =>
  query.answer(asked, { limit: givenAs(asked, ROW_LIMIT) ?? query.usualLimit ?? 100, offset: 0 });

export const columnsOf = ({ columns = [] }: Query, asked: Asked): readonly string[] =>
  typeof columns === "function" ? columns(asked) : columns;

export const rowsOf = (query: Query, answer: object, asked: Asked): object[] =>
  query.csvRows?.(answer, asked) ?? [answer].flat();

export async function inWords(query: Query, answer: object, asked: Asked): Promise<string> {
  if (query.inWords) return query.inWords(answer, asked);
  const rows = rowsOf(query, answer, asked);
  return rows.length > 0 ? toTable(rows, query.inTable ?? columnsOf(query, asked)) : "";
}
