// What the bot has learned by comparing the lists' own archives with its record.
import { type Instant, MINUTE } from "../lib/time.js";
import type { Sql } from "./database.js";
import { readNote, writeNote } from "./notes.js";

export interface ArchiveCheck {
  /** When the archive was last compared with the record. */
  compared?: Instant;
  /** When a look last failed. */
  tried?: Instant;
  /** When it last looked there only for mail that it was waiting for. */
  glanced?: Instant;
  /** Why looks are failing, and since when. A `lasting` failure will not mend itself. */
  failure?: { message: string; since: Instant; lasting: boolean } | undefined;
  /** Message-IDs that could not be imported. They are no reason to download the whole mbox again. */
  unreadable?: string[];
}

/** A post can reach the mailbox a moment before it reaches the archive. */
const ARCHIVE_LAG = MINUTE;

/** Whether the bot has looked at the archive late enough to have seen a post of this time there. */
export function hasLookedFor({ compared = 0, glanced = 0 }: ArchiveCheck, at: Instant, now: Instant): boolean {
  return [compared, glanced].some((looked) => looked >= at + ARCHIVE_LAG && looked <= now);
}

/** Posts that were in an archive, and had not reached the mailbox. */
export interface MissedPosts {
  found: Instant;
  list: string;
  count: number;
  examples: { sender: string; subject: string; time: Instant }[];
}

interface ArchiveNotes {
  /** By list. */
  checks: Record<string, ArchiveCheck>;
  missed: MissedPosts[];
}

const NOTE = "list-archives";

export async function archiveNotes(sql: Sql): Promise<ArchiveNotes> {
  return (await readNote<ArchiveNotes>(sql, NOTE)) ?? { checks: {}, missed: [] };
}

export async function noteCheck(sql: Sql, list: string, change: ArchiveCheck): Promise<void> {
  const { checks, missed } = await archiveNotes(sql);
  await writeNote(sql, NOTE, { checks: { ...checks, [list]: { ...checks[list], ...change } }, missed });
}

/** Each is told in one brief, so only the latest need be kept. */
export async function noteMissed(sql: Sql, posts: MissedPosts): Promise<void> {
  const { checks, missed } = await archiveNotes(sql);
  await writeNote(sql, NOTE, { checks, missed: [...missed, posts].slice(-30) });
}

export interface StoredCopy {
  lossy: boolean;
  /** Its address in the list's archive is known. */
  linked: boolean;
}

/** By Message-ID: the mail of one kind of forum from a time on. */
export async function storedCopies(sql: Sql, forum: string, since: Instant): Promise<Map<string, StoredCopy>> {
  const rows = await sql("messages")
    .leftJoin("archive_urls", "archive_urls.id", "messages.id")
    .select("message_id", sql.raw("lossy IS TRUE AS lossy"), sql.raw("url IS NOT NULL AS linked"))
    .where({ forum })
    .where("time", ">=", new Date(since));
  return new Map(rows.map(({ message_id, lossy, linked }) => [message_id, { lossy, linked }]));
}
