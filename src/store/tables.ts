// Whole tables as JSON, for backups. Postgres does the conversion both ways, so every column survives unchanged.
import { BACKED_UP } from "../../db/index.js";
import { type Database, inPages, type Sql } from "./database.js";

/** These only grow, and can be large. They are read a page at a time, up to where they stood at the snapshot. */
const PAGED = ["messages", "message_bodies"];

const rowsOf = (sql: Sql, table: string): ReturnType<Sql> =>
  sql(table).select(sql.raw("to_json(??.*)::text AS json", [table]));

/** Every [table, row as JSON], as they stood at one moment. */
export async function* allRows(database: Database): AsyncGenerator<[string, string]> {
  const whole = new Map<string, { json: string }[]>();
  // Taken as a writer, so that nothing changes under it. The bulk then follows without holding the bot up.
  const [lastMessage, lastInbox, unfinished] = await database.write(async (sql) => {
    for (const table of BACKED_UP.filter((name) => !PAGED.includes(name)))
      whole.set(table, await rowsOf(sql, table).whereRaw(table === "inbox" ? "state <> 'done'" : "true"));
    const last = async (table: string): Promise<number> => (await sql(table).max("id").first())?.max ?? 0;
    return [await last("messages"), await last("inbox"), await sql("inbox").whereNot({ state: "done" }).pluck("id")];
  });
  for (const table of BACKED_UP) {
    for (const { json } of whole.get(table) ?? []) yield [table, json];
    // Finished inbox mail never changes again, and can be large too.
    if (table !== "inbox" && !PAGED.includes(table)) continue;
    const bounds = table === "inbox" ? [lastInbox, unfinished] : [lastMessage, []];
    const pageAfter = (sql: Sql, id: number): Promise<{ json: string; id: number }[]> =>
      rowsOf(sql, table)
        .select("id")
        .whereRaw("id > ? AND id <= ? AND id <> ALL(?)", [id, ...bounds])
        .orderBy("id")
        .limit(100);
    for await (const { json } of inPages(database, pageAfter)) yield [table, json];
  }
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
  const insert = "INSERT INTO ?? OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_recordset(NULL::??, ?)";
  await sql.raw(insert, [table, table, `[${rows.join(",")}]`]);
}

/** So that new rows take numbers after the loaded ones. */
export async function resumeSequences(sql: Sql): Promise<void> {
  const { rows } = await sql.raw<{ rows: { table_name: string; column_name: string }[] }>(
    `SELECT table_name, column_name FROM information_schema.columns
     WHERE table_schema = current_schema() AND table_name = ANY(?) AND (is_identity = 'YES' OR column_default LIKE 'nextval%')`,
    [BACKED_UP],
  );
  const resume =
    "SELECT setval(pg_get_serial_sequence(:table_name, :column_name), coalesce(max(:column_name:), 0) + 1, false)";
  for (const row of rows) await sql.raw(`${resume} FROM :table_name:`, row);
}

export async function skipNumbers(sql: Sql, table: string, gap: number): Promise<void> {
  await sql.raw("SELECT setval(pg_get_serial_sequence(?, 'id'), coalesce(max(id), 0) + ?) FROM ??", [
    table,
    gap,
    table,
  ]);
}
