// Whole tables as JSON, for backups. Postgres does the conversion both ways, so every column survives unchanged.
import { BACKED_UP } from "../../db/index.js";
import type { Sql } from "./database.js";

/** These only grow, and can be large. They are read a page at a time, up to where they stood at the snapshot. */
const PAGED = ["messages", "message_bodies"];

export interface Snapshot {
  /** Each row as JSON, for the tables that are not paged. */
  rows: Map<string, string[]>;
  lastMessage: number;
  lastInbox: number;
  /** The inbox mail that was unfinished, and so is in `rows`. */
  openInbox: number[];
}

async function rowsOf(query: ReturnType<Sql>, sql: Sql, table: string): Promise<{ json: string; id?: number }[]> {
  return query.select(sql.raw("to_json(??.*)::text AS json", [table]));
}

export async function takeSnapshot(sql: Sql): Promise<Snapshot> {
  const last = async (table: string): Promise<number> => (await sql(table).max("id").first())?.max ?? 0;
  const rows = new Map<string, string[]>();
  for (const table of BACKED_UP.filter((name) => !PAGED.includes(name))) {
    const query = table === "inbox" ? sql(table).whereNot({ state: "done" }) : sql(table);
    rows.set(
      table,
      (await rowsOf(query, sql, table)).map(({ json }) => json),
    );
  }
  const openInbox = await sql("inbox").whereNot({ state: "done" }).pluck("id");
  return { rows, lastMessage: await last("messages"), lastInbox: await last("inbox"), openInbox };
}

/** The next rows of a table that the snapshot left out. Empty at the end, and for a table that it holds whole. */
export async function pageOf(
  sql: Sql,
  snapshot: Snapshot,
  table: string,
  after: number,
): Promise<{ json: string; id?: number }[]> {
  const query = sql(table).select("id").where("id", ">", after).orderBy("id").limit(100);
  if (PAGED.includes(table)) return rowsOf(query.where("id", "<=", snapshot.lastMessage), sql, table);
  if (table !== "inbox") return [];
  // Finished inbox mail never changes again, and can be large too.
  return rowsOf(query.where("id", "<=", snapshot.lastInbox).whereRaw("id <> ALL(?)", [snapshot.openInbox]), sql, table);
}

/** What a new record takes from the settings does not count. */
export async function holdsAnything(sql: Sql): Promise<boolean> {
  for (const table of BACKED_UP.filter((name) => name !== "notes")) {
    const query = table === "entries" ? sql(table).whereRaw("body->>'seed' IS NULL") : sql(table);
    if (await query.first(sql.raw("1"))) return true;
  }
  return false;
}

export async function emptyTables(sql: Sql): Promise<void> {
  await sql.raw(`TRUNCATE ${BACKED_UP.join(", ")}`);
}

export async function loadRows(sql: Sql, table: string, rows: string[]): Promise<void> {
  await sql.raw("INSERT INTO ?? OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_recordset(NULL::??, ?)", [
    table,
    table,
    `[${rows.join(",")}]`,
  ]);
}

/** So that new rows take numbers after the loaded ones. */
export async function resumeSequences(sql: Sql): Promise<void> {
  const { rows } = await sql.raw<{ rows: { table_name: string; column_name: string }[] }>(
    `SELECT table_name, column_name FROM information_schema.columns
     WHERE table_schema = current_schema() AND table_name = ANY(?) AND (is_identity = 'YES' OR column_default LIKE 'nextval%')`,
    [BACKED_UP],
  );
  for (const { table_name: table, column_name: column } of rows) {
    await sql.raw("SELECT setval(pg_get_serial_sequence(?, ?), coalesce(max(??), 0) + 1, false) FROM ??", [
      table,
      column,
      column,
      table,
    ]);
  }
}
