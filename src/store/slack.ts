// What the Slack transport keeps: events not yet handled, how far each channel is read, reactions, and posts to send.
import type { Instant } from "../lib/time.js";
import type { Sql } from "./database.js";

export async function storeEvent(sql: Sql, key: string, event: object, now: Instant): Promise<void> {
  await sql("slack_inbox")
    .insert({ key, received_at: new Date(now), event: JSON.stringify(event) })
    .onConflict("key")
    .ignore();
}

export function nextEvent<T>(sql: Sql): Promise<{ id: number; event: T } | undefined> {
  return sql("slack_inbox").whereNotNull("event").orderBy("id").first("id", "event");
}

export async function lastEventId(sql: Sql): Promise<number> {
  return Number((await sql("slack_inbox").max("id"))[0]?.max ?? 0);
}

/** Keeps the key, against Slack's retries, and forgets what was said. */
export async function closeEvent(sql: Sql, id: number): Promise<void> {
  await sql("slack_inbox").where({ id }).update({ event: null });
}

export async function forgetOldTraffic(sql: Sql, before: Instant): Promise<void> {
  await sql("slack_inbox").whereNull("event").where("received_at", "<", new Date(before)).delete();
  await sql("slack_outbox").whereIn("state", ["sent", "failed"]).where("created_at", "<", new Date(before)).delete();
}

export function channelsRead(sql: Sql): Promise<{ channel: string; read_to: string }[]> {
  return sql("slack_channels").orderBy("channel");
}

export async function markRead(sql: Sql, channel: string, ts: string): Promise<void> {
  await sql("slack_channels")
    .insert({ channel, read_to: ts })
    .onConflict("channel")
    .merge()
    .whereRaw("slack_channels.read_to::numeric < excluded.read_to::numeric");
}

export interface PostId {
  channel: string;
  ts: string;
}

export interface Reaction {
  author: string;
  name: string;
}

/** False if that was known already, or was overtaken by a later change. With no `at`, it is the state as read now. */
export async function setReaction(
  sql: Sql,
  { channel, ts, author, name }: PostId & Reaction,
  present: boolean,
  at?: string,
): Promise<boolean> {
  const key = { channel, ts, author, name };
  const known = await sql("slack_reactions").where(key).first();
  if (known && at && Number(at) < Number(known.changed)) return false;
  await sql("slack_reactions")
    .insert({ ...key, present, changed: at ?? known?.changed ?? "0" })
    .onConflict(Object.keys(key))
    .merge();
  return present !== (known?.present ?? false);
}

export function reactionsTo(sql: Sql, { channel, ts }: PostId): Promise<Reaction[]> {
  return sql("slack_reactions").where({ channel, ts, present: true }).orderBy("changed").select("author", "name");
}

export async function forgetReactions(sql: Sql, channel: string): Promise<void> {
  await sql("slack_reactions").where({ channel }).delete();
}

/** Text is already escaped. A whisper is seen by one person only. */
type OutgoingPost =
  | { kind: "say"; text: string }
  | { kind: "whisper"; text: string; user: string; thread?: string | undefined }
  | { kind: "react"; ts: string; name: string };

export interface QueuedPost {
  id: number;
  key: string;
  channel: string;
  post: OutgoingPost;
  /** One found `sending` may or may not have reached Slack. */
  state: "queued" | "sending" | "sent" | "failed";
  created_at: Date;
  attempts: number;
  retry_at: Date | null;
  problem: string | null;
}

export async function queuePost(sql: Sql, channel: string, post: OutgoingPost, now: Instant): Promise<void> {
  const row = { key: crypto.randomUUID(), channel, post: JSON.stringify(post), created_at: new Date(now) };
  await sql("slack_outbox").insert({ ...row, state: "queued" });
}

/** The oldest unsent post of each channel. */
export function postsInFront(sql: Sql): Promise<QueuedPost[]> {
  return sql<QueuedPost>("slack_outbox")
    .distinctOn("channel")
    .whereIn("state", ["queued", "sending"])
    .orderBy(["channel", "id"]);
}

export async function updatePost(sql: Sql, id: number, change: Partial<Omit<QueuedPost, "post">>): Promise<void> {
  await sql("slack_outbox").where({ id }).update(change);
}
