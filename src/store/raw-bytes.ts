// Fetching a message's bytes takes about ten times their size in memory, so no query fetches many at once.
import type { Knex } from "knex";
import type { Sql } from "./database.js";

/** The tables that have a `raw` column. */
export type MailTable = "inbox" | "message_bodies";

const PIECE_BYTES = 1024 * 1024;

/** Empty if the row has none. */
export async function rawBytesOf(sql: Sql, table: MailTable, id: number): Promise<Buffer> {
  const pieces: Buffer[] = [];
  do {
    const from = pieces.length * PIECE_BYTES + 1;
    const piece = sql.raw("substring(raw FROM ?::integer FOR ?::integer) AS piece", [from, PIECE_BYTES]);
    pieces.push((await sql(table).where({ id }).first(piece))?.piece ?? Buffer.alloc(0));
  } while (pieces.at(-1)?.length === PIECE_BYTES);
  return Buffer.concat(pieces);
}

/** To select in place of `raw`. It is null for a large message, which `withLargeBytes` then fetches. */
export const rawIfSmall = (sql: Sql): Knex.Raw =>
  sql.raw(`CASE WHEN octet_length(raw) <= ${PIECE_BYTES} THEN raw END AS raw`);

export async function withLargeBytes<Row extends { id: number; raw: Buffer | null }>(
  sql: Sql,
  table: MailTable,
  rows: Row[],
): Promise<(Row & { raw: Buffer })[]> {
  for (const row of rows) row.raw ??= await rawBytesOf(sql, table, row.id);
  return rows as (Row & { raw: Buffer })[];
}

/** The last id of the page that follows `after`. A page has at most `limit` rows, and ends once it holds a megabyte. */
export function endOfPage(sql: Sql, table: MailTable, after: number, limit: number): Knex.Raw {
  return sql.raw(
    `(SELECT max(id) FROM (
       SELECT id, sum(size) OVER (ORDER BY id) - size AS before
       FROM (SELECT id, coalesce(octet_length(raw), 0) AS size FROM ?? WHERE id > ? ORDER BY id LIMIT ?) AS sizes
     ) AS sums WHERE before < ${PIECE_BYTES})`,
    [table, after, limit],
  );
}
