import { answerTo } from "../runtime/queries/answers.js";
import { asNumber, givenAs } from "../runtime/queries/parameters.js";
import type { Query, Window } from "../runtime/queries/query.js";
import type { Visit } from "./site.js";

export const LIMIT = asNumber("limit", "the most results on a page", 1, 1000);
export const OFFSET = asNumber("offset", "how many results to skip", 0);
export const BEFORE = asNumber("before", "the arrival number of the previous page's last message", 1);

interface Page<Row> {
  results: Row[];
  limit: number;
  offset?: number;
  /** Links, relative to the site's root. */
  next: string | null;
  previous?: string | null;
  total?: number;
}

const windowOf = (visit: Visit, usual: number): Window => ({
  limit: givenAs(visit, LIMIT) ?? usual,
  offset: givenAs(visit, OFFSET) ?? 0,
});

/** This request's own address, with some parameters changed. */
export function linkWith({ url }: Visit, changes: Record<string, string | number>): string {
  const query = new URLSearchParams([...url.searchParams].filter(([, value]) => value));
  for (const [name, value] of Object.entries(changes)) query.set(name, String(value));
  return `${url.pathname}?${query}`;
}

/** `rows` start at the window's offset. Any beyond its limit show that there is a next page. */
function pageFrom<Row>(visit: Visit, { limit, offset }: Window, rows: Row[]): Page<Row> {
  return {
    results: rows.slice(0, limit),
    limit,
    offset,
    next: rows.length > limit ? linkWith(visit, { offset: offset + limit }) : null,
    previous: offset > 0 ? linkWith(visit, { offset: Math.max(0, offset - limit) }) : null,
  };
}

export function pageOf<Row>(visit: Visit, all: Row[], usual: number): Page<Row> {
  const window = windowOf(visit, usual);
  return { ...pageFrom(visit, window, all.slice(window.offset)), total: all.length };
}

/**
 * A page of a query's list. A long list is never counted. One more row than is shown is fetched, to learn whether there
 * is a next page.
 */
export async function pageFor<Row extends object>(
  visit: Visit,
  query: Query<Row[]>,
  usual = query.usualLimit ?? 100,
): Promise<Page<Row>> {
  const window = windowOf(visit, usual);
  const { limit } = window;
  const rows = await answerTo(query, visit, { ...window, limit: limit + 1 });
  if (query.list === "whole") return pageOf(visit, rows, usual);
  if (query.list === "by-offset") return pageFrom(visit, window, rows);
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  const next = last ? linkWith(visit, { before: String(Reflect.get(last, "arrival")) }) : null;
  return { results: rows.slice(0, limit), limit, next };
}
