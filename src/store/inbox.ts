// Mail as it came in. List mail moves on to `messages`, leaving only its hash; the rest stays here, and is secret.
import { collectIfLarge } from "../lib/garbage.js";
import { digest } from "../lib/hash.js";
import { DAY, type Instant } from "../lib/time.js";
import type { Sql } from "./database.js";

/**
 * `waiting` is list mail that came before the bot knew who could vouch for it. `private` awaits an answer. `held` and
 * `unreadable` await the officer, who can make them `admitted`.
 */
type InboxState = "new" | "waiting" | "admitted" | "private" | "done" | "held" | "unreadable";

export interface InboxRow {
  id: number;
  sha256: string;
  raw: Buffer | null;
  mailbox_stamp: Date | null;
  received_at: Date;
  imported: boolean;
  state: InboxState;
  interruptions: number;
  /** The same for two deliveries of one private message. */
  key: string | null;
  sender: string | null;
  subject: string | null;
  reason: string | null;
  /** For a post that is waiting or held: the list that it claims to come from. */
  list: string | null;
}

export interface RawMail {
  raw: Buffer;
  /** The mailbox's own stamp. */
  stamp: Instant | null;
}

/** False if these very bytes were stored before. */
export async function storeRaw(sql: Sql, mail: RawMail, now: Instant, more: Partial<InboxRow> = {}): Promise<boolean> {
  const mailbox_stamp = mail.stamp === null ? null : new Date(mail.stamp);
  const row = { sha256: digest(mail.raw), raw: mail.raw, mailbox_stamp, received_at: new Date(now) };
  const stored = await sql("inbox")
    .insert({ ...row, imported: false, state: "new", ...more })
    .onConflict("sha256")
    .ignore()
    .returning("id");
  collectIfLarge(mail.raw.length);
  return stored.length > 0;
}

/** A message's row, without its bytes. */
export type InboxEntry = Omit<InboxRow, "raw">;

const WITHOUT_BYTES = [
  "id",
  "sha256",
  "mailbox_stamp",
  "received_at",
  "imported",
  "state",
  "interruptions",
  "key",
  "sender",
  "subject",
  "reason",
  "list",
];

export function nextInInbox(sql: Sql, ...states: InboxState[]): Promise<InboxEntry | undefined> {
  return sql("inbox").whereIn("state", states).orderBy("id").first(WITHOUT_BYTES);
}

/** While there is one, the record may be behind the game. */
export function nextUnsorted(sql: Sql): Promise<InboxEntry | undefined> {
  return nextInInbox(sql, "new", "admitted");
}

export function inboxAfter(sql: Sql, id: number, limit: number): Promise<InboxRow[]> {
  return sql<InboxRow>("inbox").where("id", ">", id).whereNotNull("raw").orderBy("id").limit(limit);
}

export function inboxIn(sql: Sql, ...states: InboxState[]): Promise<InboxEntry[]> {
  return sql("inbox").select(WITHOUT_BYTES).whereIn("state", states).orderBy("id");
}

export const setAside = (sql: Sql): ReturnType<typeof inboxIn> => inboxIn(sql, "held", "unreadable");

/** It is then sorted afresh, in the order in which it came. */
export async function releaseWaiting(sql: Sql): Promise<void> {
  await sql("inbox").where({ state: "waiting" }).update({ state: "new", reason: null, list: null });
}

export function findInInbox(sql: Sql, where: Partial<InboxRow>): Promise<InboxRow | undefined> {
  return sql<InboxRow>("inbox").where(where).first();
}

export async function hasPrivateMail(sql: Sql, key: string): Promise<boolean> {
  return (await sql("inbox").where({ key, imported: false }).first("id")) !== undefined;
}

/** Moves mail on only from the states named, so that of two processes only one succeeds. */
export async function moveInInbox(
  sql: Sql,
  id: number,
  from: InboxState[],
  change: Partial<InboxRow>,
): Promise<boolean> {
  return (await sql("inbox").where({ id }).whereIn("state", from).update(change)) > 0;
}

/** List mail taken from a sender that reached the mailbox in the day before this one did. */
export async function countListMailFrom(sql: Sql, sender: string | null, mail: InboxRow): Promise<number> {
  const at = (mail.mailbox_stamp ?? mail.received_at).getTime();
  const [row] = await sql("inbox")
    .where({ sender, raw: null })
    .whereRaw("coalesce(mailbox_stamp, received_at) BETWEEN ? AND ?", [new Date(at - DAY), new Date(at)])
    .count();
  return Number(row?.count);
}

export async function lastInInbox(sql: Sql): Promise<number> {
  return Number((await sql("inbox").max("id").first())?.max ?? 0);
}
