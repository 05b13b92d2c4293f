import { oneLine } from "../lib/layout.js";
import { LIMITS } from "../lib/limits.js";
import type { Letter } from "../lib/templates.js";
import { DAY, HOUR, type Instant } from "../lib/time.js";
import { askOnce } from "./ask-once.js";
import type { Sql } from "./database.js";

interface OutgoingMail extends Letter {
  /** Names the duty: mail with a key that was used before is not queued again. */
  key: string;
  /** Public mail needs the `draft` that the officer approved. */
  audience: "public" | "officer" | "player";
  to: string;
  inReplyTo?: string | undefined;
  /** A courtesy that anyone could provoke, and so is capped by address and day. */
  reply?: boolean;
  draft?: number;
  messageId?: string;
}

/**
 * `unknown`: public mail that the server may or may not have taken. `failed`: refused for good, or bounced.
 * `closed`: withdrawn, or dismissed by the officer.
 */
type MailState = "queued" | "sending" | "sent" | "unknown" | "failed" | "closed";

export interface QueuedMail {
  id: number;
  key: string;
  audience: OutgoingMail["audience"];
  state: MailState;
  recipient: string;
  message_id: string | null;
  in_reply_to: string | null;
  subject: string;
  body: string;
  html: string | null;
  unsubscribe: string | null;
  reply: boolean;
  draft: number | null;
  created_at: Date;
  changed_at: Date;
  attempts: number;
  retry_at: Date | null;
  problem: string | null;
}

/** Mail queued for an address in the past day, narrowed by any columns given. */
export async function countMailTo(sql: Sql, to: string, now: Instant, where: object = {}): Promise<number> {
  const [row] = await sql("outbox")
    .where({ recipient: to.toLowerCase(), ...where })
    .whereBetween("created_at", [new Date(now - DAY + 1), new Date(now + HOUR)])
    .count();
  return Number(row?.count);
}

/** False if the key was used before, or the mail is a reply past the day's cap. */
export async function queueMail(sql: Sql, mail: OutgoingMail, now: Instant): Promise<boolean> {
  const reply = mail.reply ?? false;
  if (reply && (await countMailTo(sql, mail.to, now, { reply })) >= LIMITS.repliesPerAddressPerDay) return false;
  const queued = await sql("outbox")
    .insert({
      key: mail.key,
      audience: mail.audience,
      state: "queued",
      recipient: mail.to.toLowerCase(),
      message_id: mail.messageId ?? null,
      in_reply_to: mail.inReplyTo ?? null,
      subject: oneLine(mail.subject),
      body: mail.body,
      html: mail.html ?? null,
      unsubscribe: mail.unsubscribe ?? null,
      reply,
      draft: mail.draft ?? null,
      created_at: new Date(now),
      changed_at: new Date(now),
    })
    .onConflict("key")
    .ignore()
    .returning("id");
  return queued.length > 0;
}

export function queuedMailIn(sql: Sql, ...states: MailState[]): Promise<QueuedMail[]> {
  return askOnce(sql, "outbox", `${states}`, () => sql<QueuedMail>("outbox").whereIn("state", states).orderBy("id"));
}

/**
 * The officer is not told when such mail fails. Answers and Zendo mail go to whatever address wrote in, which may be
 * forged, and an alert is its player's secret.
 */
export function isUnsolicited({ audience, key }: QueuedMail): boolean {
  return audience === "player" && /^(reply|zendo|alert):/.test(key);
}

export function findMail(sql: Sql, where: Partial<QueuedMail>): Promise<QueuedMail | undefined> {
  return sql<QueuedMail>("outbox").where(where).first();
}

/**
 * The mail that the officer's reply answers. Several can have its token, so this takes the latest of them whose subject
 * the reply keeps, or else the latest of them all.
 */
export async function lastMailWithToken(sql: Sql, subject: string): Promise<QueuedMail | undefined> {
  const unfolded = subject.toLowerCase().replace(/\s+/g, "");
  const token = /\[([0-9a-f]{32})/.exec(unfolded)?.[1];
  if (!token) return undefined;
  return sql<QueuedMail>("outbox")
    .where({ audience: "officer" })
    .whereRaw("strpos(subject, ?) > 0", [token])
    .orderByRaw("strpos(?, replace(lower(subject), ' ', '')) > 0 desc, id desc", [unfolded])
    .first();
}

/** Moves mail on only from the states named, so that of two processes only one succeeds. */
export async function moveMail(
  sql: Sql,
  id: number,
  from: MailState[],
  change: Partial<QueuedMail>,
  now: Instant,
): Promise<boolean> {
  const changed = await sql("outbox")
    .where({ id })
    .whereIn("state", from)
    .update({ ...change, changed_at: new Date(now) });
  return changed > 0;
}

/** After a restart, which may have mended the fault. */
export async function retryAtOnce(sql: Sql): Promise<void> {
  await sql("outbox").where({ state: "queued" }).update({ retry_at: null });
}
