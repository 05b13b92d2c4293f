// Whole tables as JSON, for backups. Postgres does the conversion, so every column survives unchanged.
import { BACKED_UP } from "../../db/index.js";
import { collectIfLarge } from "../lib/garbage.js";
import { type Database, inPages, type Sql } from "./database.js";
import { endOfPage, type MailTable, rawBytesOf, rawIfSmall } from "./raw-bytes.js";

/** These can be large, so they are read a page at a time, up to where they stood at the snapshot. */
const PAGED = ["inbox", "messages", "message_bodies"];
const PAGE = 100;
const HEX_PIECE = 32 * 1024;

type JsonRow = { id: number; json: string };

const rowsOf = (sql: Sql, table: string): ReturnType<Sql> =>
  sql(table).select(sql.raw("to_json(??.*)::text AS json", [table]));

/** Rows of a table of mail, with their bytes left out of the JSON. */
function mailRowsOf(sql: Sql, table: MailTable, columns: string[]): ReturnType<Sql> {
  const json = sql.raw("(SELECT to_json(rest)::text FROM (SELECT ??) AS rest) AS json", [columns]);
  return sql(table).select("id", json).orderBy("id");
}

const columnsButRaw = async (sql: Sql, table: MailTable): Promise<string[]> =>
  Object.keys(await sql(table).columnInfo()).filter((name) => name !== "raw");

/** The row with its bytes as Postgres would write them, in pieces. */
function* withBytes(json: string, raw: Buffer | null): Generator<string> {
  yield `${json.slice(0, -1)},"raw":`;
  if (!raw) return yield "null}";
  yield String.raw`"\\x`;
  for (let at = 0; at < raw.length; at += HEX_PIECE) yield raw.toString("hex", at, at + HEX_PIECE);
  yield '"}';
}

/** `unfinished` are the rows that may have changed since the snapshot, as they stood at it. */
async function* mailIn(
  database: Database,
  table: MailTable,
  last: number,
  unfinished: JsonRow[],
): AsyncGenerator<Iterable<string>> {
  const columns = await database.read((sql) => columnsButRaw(sql, table));
  const asItWas = new Map(unfinished.map(({ id, json }) => [id, json]));
  const pageAfter = (sql: Sql, after: number): Promise<(JsonRow & { raw: Buffer | null; size: number | null })[]> =>
    mailRowsOf(sql, table, columns)
      .select(rawIfSmall(sql), sql.raw("octet_length(raw) AS size"))
      .whereRaw("id > ? AND id <= least(?, ?)", [after, last, endOfPage(sql, table, after, PAGE)]);
  for await (const { id, json, raw, size } of inPages(database, pageAfter)) {
    // It has moved to the archive since the snapshot. A restored bot finds it again in the mailbox.
    if (asItWas.has(id) && size === null) continue;
    const bytes = raw ?? (size === null ? null : await database.read((sql) => rawBytesOf(sql, table, id)));
    yield withBytes(asItWas.get(id) ?? json, bytes);
    collectIfLarge(size ?? 0);
  }
}

/** Every [table, row as JSON], as they stood at one moment. */
export async function* allRows(database: Database): AsyncGenerator<[string, string | Iterable<string>]> {
  const whole = new Map<string, JsonRow[]>();
  // Taken as a writer, so that nothing changes under it. The bulk then follows without holding the bot up.
  const { lastMessage, lastInbox, unfinished } = await database.write(async (sql) => {
    for (const table of BACKED_UP.filter((name) => !PAGED.includes(name))) whole.set(table, await rowsOf(sql, table));
    const last = async (table: string): Promise<number> => (await sql(table).max("id").first())?.max ?? 0;
    const columns = await columnsButRaw(sql, "inbox");
    const unfinished: JsonRow[] = await mailRowsOf(sql, "inbox", columns).whereNot({ state: "done" });
    return { lastMessage: await last("messages"), lastInbox: await last("inbox"), unfinished };
  });
  const messagesAfter = (sql: Sql, id: number): Promise<JsonRow[]> =>
    rowsOf(sql, "messages").select("id").whereRaw("id > ? AND id <= ?", [id, lastMessage]).orderBy("id").limit(PAGE);
  for (const table of BACKED_UP) {
    if (table === "messages") for await (const { json } of inPages(database, messagesAfter)) yield [table, json];
    if (table === "inbox") for await (const json of mailIn(database, table, lastInbox, unfinished)) yield [table, json];
    if (table === "message_bodies")
      for await (const json of mailIn(database, table, lastMessage, [])) yield [table, json];
    for (const { json } of whole.get(table) ?? []) yield [table, json];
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
