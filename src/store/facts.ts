// What was read out of other officers' reports and players' announcements. All of it can be rebuilt from the archive.
import type { Fact, FactSource, MessageFacts } from "../reports/facts.js";
import { askOnce } from "./ask-once.js";
import type { Sql } from "./database.js";
import type { BodyRow, MessageRow } from "./messages.js";

/** A quotation can be cut in the middle of a character, and the views' jsonb would refuse the half. */
const wellFormed = (_key: string, value: unknown): unknown =>
  typeof value === "string" ? value.toWellFormed() : value;

/** Messages that state nothing are passed over. */
export async function insertFacts(sql: Sql, read: { id: number; facts: MessageFacts | null }[]): Promise<void> {
  const rows = read.flatMap(({ id, facts }) => (facts ? [{ id, json: JSON.stringify(facts, wellFormed) }] : []));
  if (rows.length > 0) await sql("facts").insert(rows);
}

export async function dropFacts(sql: Sql): Promise<void> {
  await sql("facts").delete();
}

export function publicTextsAfter(
  sql: Sql,
  arrival: number,
  limit: number,
): Promise<Pick<MessageRow & BodyRow, "id" | "forum" | "time" | "subject" | "own_text">[]> {
  return sql("messages")
    .select("id", "forum", "time", "subject", sql.raw("(SELECT own_text FROM message_bodies WHERE id = messages.id)"))
    .where({ forum: "public" })
    .where("id", ">", arrival)
    .orderBy("id")
    .limit(limit);
}

export interface FactsVersion {
  /** Raised whenever a message's facts are stored or touched. */
  latest: number;
  messages: number;
}

/** Changes whenever `loadSources` would answer differently. */
export function factsVersion(sql: Sql): Promise<FactsVersion> {
  return askOnce(sql, "facts", "version", () =>
    sql("facts").first<FactsVersion>(sql.raw("coalesce(max(version), 0) AS latest, count(*)::integer AS messages")),
  );
}

/** For when a better copy of a message has shown who sent it. */
export async function touchFacts(sql: Sql, id: number): Promise<void> {
  await sql("facts")
    .where({ id })
    .update({ version: sql.raw("DEFAULT") });
}

/** Those stored or touched since a version, in no order. */
export async function loadSources(sql: Sql, since = 0): Promise<FactSource[]> {
  const rows: (MessageRow & { json: string })[] = await sql("facts")
    .join("messages", "messages.id", "facts.id")
    .select("facts.id", "message_id", "time", "subject", "sender_address", "sender_name", "json")
    .where("version", ">", since);
  return rows.map((row) => ({
    ...(JSON.parse(row.json) as MessageFacts),
    arrival: row.id,
    messageId: row.message_id,
    time: row.time.getTime(),
    subject: row.subject,
    sender: { address: row.sender_address, name: row.sender_name },
  }));
}

export async function factsOfMessage(sql: Sql, arrival: number): Promise<Fact[]> {
  const row = await sql("facts").where({ id: arrival }).first("json");
  return row ? (JSON.parse(row.json) as MessageFacts).facts : [];
}

export async function ownTextOf(sql: Sql, arrival: number): Promise<string> {
  return (await sql("message_bodies").where({ id: arrival }).first("own_text"))?.own_text ?? "";
}

/** Copies the verdicts on reports to where the SQL views can see them. Nothing else reads this table. */
export async function storeStandingReports(
  sql: Sql,
  rows: { id: number; office: string | undefined; doubt: string | null }[],
): Promise<void> {
  await sql("standing_reports").delete();
  await sql.raw("INSERT INTO standing_reports SELECT * FROM json_populate_recordset(NULL::standing_reports, ?)", [
    JSON.stringify(rows),
  ]);
}
