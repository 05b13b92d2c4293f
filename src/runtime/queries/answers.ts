// An answer, and the forms that every query gives it.

import { toTable } from "../../lib/table.js";
import { withArchiveUrls } from "../archive-urls.js";
import { asNumber, givenAs } from "./parameters.js";
import type { Asked, Query, Window } from "./query.js";

export const ROW_LIMIT = asNumber("limit", "the most results", 1, 9_999_999);

/** The site gives a window of its own, since it pages its lists. */
export async function answerTo<Answer extends object>(
  query: Query<Answer>,
  asked: Asked,
  window: Window = { limit: givenAs(asked, ROW_LIMIT) ?? query.usualLimit ?? 100, offset: 0 },
): Promise<Answer> {
  return withArchiveUrls(asked.context.sql, await query.answer(asked, window), asked.mask.text);
}

export const columnsOf = ({ columns = [] }: Query, asked: Asked): readonly string[] =>
  typeof columns === "function" ? columns(asked) : columns;

export const rowsOf = (query: Query, answer: object, asked: Asked): object[] =>
  query.csvRows?.(answer, asked) ?? [answer].flat();

export async function inWords(query: Query, answer: object, asked: Asked): Promise<string> {
  if (query.inWords) return query.inWords(answer, asked);
  const rows = rowsOf(query, answer, asked);
  return rows.length > 0 ? toTable(rows, query.inTable ?? columnsOf(query, asked)) : "";
}
