// List mail. Everything here is public.
import { hash } from "node:crypto";
import { oneLine } from "../lib/layout.js";
import type { Instant } from "../lib/time.js";
import type { Sql } from "./database.js";
import { endOfPage, rawIfSmall, withLargeBytes } from "./raw-bytes.js";

export interface MessageRow {
  /** The arrival number. */
  id: number;
  message_id: string;
  /** Another Message-ID that it goes by, where a list has replaced the author's. */
  alias_id: string | null;
  forum: "public" | "discussion";
  body_digest: string;
  list: string;
  /** The oldest ancestor that the message names, or else itself. */
  root_id: string;
  parent_id: string | null;
  time: Date;
  date_stamp: Date | null;
  receipt_stamp: Date | null;
  sender_address: string | null;
  sender_name: string | null;
  subject: string;
  /** It is from pipermail's monthly text, and a true copy would replace it. */
  lossy: boolean | null;
}

export interface BodyRow {
  id: number;
  sha256: string;
  raw: Buffer;
  mailbox_stamp: Date | null;
  imported: boolean;
  own_text: string;
}

export type StoredMessage = MessageRow & BodyRow;
export type NewMessage = Omit<StoredMessage, "id"> & { words: string; plain_name: string; quoted_words: string };

const HEAD = [
  "message_id",
  "alias_id",
  "forum",
  "body_digest",
  "list",
  "root_id",
  "parent_id",
  "time",
  "date_stamp",
  "receipt_stamp",
  "sender_address",
  "sender_name",
  "subject",
  "lossy",
] as const;
const BODY = ["sha256", "raw", "mailbox_stamp", "imported", "own_text"] as const;

/** Every column of `messages` but the search index. */
export const MESSAGE_COLUMNS = ["id", ...HEAD];

export const HEAD_COLUMNS = [...HEAD, "words", "plain_name"] as const;
export const BODY_COLUMNS = [...BODY, "quoted_words"] as const;

/** Returns their arrival numbers. None may be stored already. */
export async function insertMessages(sql: Sql, messages: NewMessage[]): Promise<number[]> {
  if (messages.length === 0) return [];
  const { rows } = await sql.raw<{ rows: { id: number }[] }>(
    "SELECT nextval('messages_id_seq')::integer AS id FROM generate_series(1, ?)",
    [messages.length],
  );
  const ids = rows.map(({ id }) => id);
  // Written out by hand: knex's builder takes longer over a large batch than Postgres does.
  const insert = async (table: string, columns: readonly (keyof NewMessage)[]): Promise<void> => {
    const row = `(?${",?".repeat(columns.length)})`;
    const values = messages.flatMap((message, index) => [ids[index] ?? null, ...columns.map((name) => message[name])]);
    await sql.raw(`INSERT INTO ${table} (id,${columns.join()}) VALUES ${messages.map(() => row).join()}`, values);
  };
  await insert("messages", HEAD_COLUMNS);
  await insert("message_bodies", BODY_COLUMNS);
  return ids;
}

const STAND_IN = "@masked.invalid";

/** What the site shows for a Message-ID that holds an address. It finds the same messages. */
export const standInFor = (messageId: string): string => hash("md5", messageId) + STAND_IN;

/** Every ID that leads to a message. */
export const idsOf = ({ message_id, alias_id }: MessageRow): string[] =>
  [message_id, alias_id ?? message_id].flatMap((id) => [id, standInFor(id)]);

/** Every stored message with one of these Message-IDs. One ID can have several bodies, and a copy in each forum. */
export function messagesWithIds(sql: Sql, messageIds: string[]): Promise<MessageRow[]> {
  // One ID at a time. Asked for many at once, a table that has no statistics yet is read from end to end.
  const withAnyId = `id = ANY(ARRAY(SELECT found.id FROM unnest(?::text[]) AS wanted,
    LATERAL (SELECT id FROM messages WHERE message_id = wanted OR alias_id = wanted OFFSET 0) AS found))`;
  const query = sql("messages").select(MESSAGE_COLUMNS).whereRaw(withAnyId, [messageIds]).orderBy("id");
  // No index serves these, but they are rare.
  const digests = messageIds.filter((id) => id.endsWith(STAND_IN)).map((id) => id.slice(0, -STAND_IN.length));
  if (digests.length === 0) return query;
  return query.orWhereRaw("md5(message_id) = ANY(:digests) OR md5(alias_id) = ANY(:digests)", { digests });
}

/** Of the messages that share a Message-ID, the one that the ID alone means. */
export const usualCopy = (copies: MessageRow[]): MessageRow | undefined =>
  copies.find(({ forum }) => forum === "public") ?? copies[0];

/** Who has sent the mail since an arrival number, each with eir latest. */
export function sendersAfter(sql: Sql, arrival: number): Promise<{ address: string | null; arrival: number }[]> {
  return sql("messages")
    .select("sender_address AS address", sql.raw("max(id) AS arrival"))
    .where("id", ">", arrival)
    .groupBy("sender_address");
}

export async function fillInSender(sql: Sql, id: number, address: string): Promise<void> {
  await sql("messages").where({ id }).update({ sender_address: address });
}

/** Its rows go through `withBytes`, which fetches the large ones. */
function whole(sql: Sql): ReturnType<Sql> {
  return sql("messages")
    .join("message_bodies", "messages.id", "message_bodies.id")
    .select("messages.id", ...HEAD, ...BODY.filter((name) => name !== "raw"), rawIfSmall(sql));
}

const withBytes = (sql: Sql, rows: StoredMessage[]): Promise<StoredMessage[]> =>
  withLargeBytes(sql, "message_bodies", rows);

export async function findMessage(sql: Sql, arrival: number): Promise<StoredMessage | undefined> {
  return (await withBytes(sql, await whole(sql).where("messages.id", arrival)))[0];
}

export async function lastArrival(sql: Sql): Promise<number> {
  const [row] = await sql("messages").max("id");
  return Number(row?.max ?? 0);
}

/** Imported public replies up to this arrival, whose parents came only after it. */
export function repliesOlderThanParents(sql: Sql, arrival: number): Promise<Pick<MessageRow, "id" | "message_id">[]> {
  return sql("messages")
    .select("id", "message_id")
    .where({ forum: "public" })
    .where("id", "<=", arrival)
    .whereRaw("parent_id IN (SELECT unnest(ARRAY[message_id, alias_id]) FROM messages WHERE id > ?)", [arrival])
    .whereIn("id", sql("message_bodies").select("id").where({ imported: true }));
}

/** A page of messages by arrival, for walking the whole archive. */
export async function messagesAfter(sql: Sql, arrival: number, limit: number): Promise<StoredMessage[]> {
  const rows = await whole(sql)
    .where("messages.id", ">", arrival)
    .where("message_bodies.id", ">", arrival)
    .where("message_bodies.id", "<=", endOfPage(sql, "message_bodies", arrival, limit))
    .orderBy("messages.id")
    .limit(limit);
  return withBytes(sql, rows);
}

/** Public mail that could be the list's copy of a draft, even under a new Message-ID. */
export async function possibleCopies(
  sql: Sql,
  messageId: string,
  subject: string,
  since: Instant,
): Promise<StoredMessage[]> {
  const rows = await whole(sql)
    .where({ forum: "public" })
    .whereRaw("(message_id = ? OR (time >= ? AND strpos(subject, ?) > 0))", [messageId, new Date(since), subject]);
  return withBytes(sql, rows);
}

/** After a bulk load: the embedded database has no autovacuum, and a server's would come late. */
export async function settleArchive(sql: Sql): Promise<void> {
  await sql.raw("SELECT gin_clean_pending_list('messages_by_words')");
  await sql.raw("ANALYZE messages (id, time, words, list, root_id, message_id, alias_id)");
}

/** The first public message from one of these addresses since then that is in reply to a message or in all of these words. */
export async function firstAnswer(
  sql: Sql,
  addresses: string[],
  { since, messageId, words }: { since: Instant; messageId: string; words: string[] },
): Promise<StoredMessage | undefined> {
  const rows = await whole(sql)
    .where({ forum: "public" })
    .whereIn("sender_address", addresses)
    .where("time", ">=", new Date(since))
    .whereNot("message_id", messageId)
    .whereRaw("(parent_id = ? OR own_text ILIKE '%petition%')", [messageId])
    .orderBy("time");
  const answer = rows.find(
    ({ parent_id, own_text }: StoredMessage) =>
      parent_id === messageId || words.every((word) => oneLine(own_text).includes(word)),
  );
  return answer && (await withBytes(sql, [answer]))[0];
}
