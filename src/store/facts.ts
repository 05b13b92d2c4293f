// What was read out of other officers' reports and players' announcements. All of it can be rebuilt from the archive.
import type { FactSource, MessageFacts } from "../reports/facts.js";
import type { Sql } from "./database.js";
import type { BodyRow, MessageRow } from "./messages.js";
import { remembered } from "./remembered.js";

/** Messages that state nothing are passed over. */
export async function insertFacts(sql: Sql, read: { id: number; facts: MessageFacts | null }[]): Promise<void> {
  const rows = read.flatMap(({ id, facts }) => (facts ? [{ id, json: JSON.stringify(facts) }] : []));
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

/** Changes whenever `loadSources` would answer differently. */
export async function factsVersion(sql: Sql): Promise<number> {
  return (await remembered(sql, "facts version", () => sql("facts").max("version").first()))?.max ?? 0;
}

/** For when a better copy of a message has shown who sent it. */
export async function touchFacts(sql: Sql, id: number): Promise<void> {
  await sql("facts")
    .where({ id })
    .update({ version: sql.raw("DEFAULT") });
}

/** Oldest first. */
export async function loadSources(sql: Sql): Promise<FactSource[]> {
  const rows: (MessageRow & { json: string })[] = await sql("facts")
    .join("messages", "messages.id", "facts.id")
    .select("message_id", "time", "subject", "sender_address", "sender_name", "json")
    .orderBy(["time", "facts.id"]);
  return rows.map((row) => ({
    ...(JSON.parse(row.json) as MessageFacts),
    messageId: row.message_id,
    time: row.time.getTime(),
    subject: row.subject,
    sender: { address: row.sender_address, name: row.sender_name },
  }));
}
