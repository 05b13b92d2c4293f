// Goes through the lists' mail for each office's circumstances. Each message is looked at once, and again only if
// something is recorded that bears on its time.
import groupBy from "lodash/groupBy.js";
import min from "lodash/min.js";
import type { Announcement } from "../../agora/announcement.js";
import { type Game, holderOf } from "../../agora/game.js";
import { oneLine, shorten } from "../../lib/layout.js";
import { type Instant, WEEK } from "../../lib/time.js";
import type { Entry, NewEntry } from "../../record/entries.js";
import type { Sql } from "../../store/database.js";
import { appendEntries } from "../../store/entries.js";
import { messagesWithIds } from "../../store/messages.js";
import { readNote, writeNote } from "../../store/notes.js";
import { archiveExtent, type PostRow, postsAfter } from "../../store/posts.js";
import type { Circumstance, ListPost, Notice } from "../circumstance.js";
import { heldIn } from "../context.js";
import type { Context, Office } from "../office.js";
import { noteFestivals } from "./festivals.js";
import { keepRemarks, type Remark } from "./remarks.js";
import { REPLY_TO_REPORT } from "./replies.js";
import { noteVacations } from "./vacations.js";

/** The last message and the last entry that have been taken into account. */
interface NoticedSoFar {
  arrival: number;
  entry: number;
}

const PROGRESS = "circumstances";
const PAGE = 200;
const DEEPEST_THREAD = 20;
/** In an imported archive, anything this much older than the newest mail was dealt with long ago. */
const FURTHEST_BACK = 8 * WEEK;

export const circumstancesOf = (office: Office): Circumstance[] => [...(office.circumstances ?? []), REPLY_TO_REPORT];

/** The earliest game time that the entries after this one could have changed. */
function earliestChange(entries: readonly Entry[], lastSeen: number): Instant | undefined {
  const timeOf = ({ at, body }: Entry): Instant =>
    ("target" in body ? entries.find(({ id }) => id === body.target)?.at : undefined) ?? at;
  return min(entries.filter(({ id }) => id > lastSeen).map(timeOf));
}

/** For each row, the Message-IDs above it, oldest first. */
async function threadsOf(sql: Sql, rows: PostRow[]): Promise<string[][]> {
  const known = new Map<string, { message_id: string; parent_id: string | null }>();
  let wanted = rows.flatMap(({ parent_id }) => parent_id ?? []);
  for (let depth = 0; depth < DEEPEST_THREAD && wanted.length > 0; depth++) {
    const found = await messagesWithIds(sql, wanted);
    for (const row of found) for (const id of [row.message_id, row.alias_id ?? row.message_id]) known.set(id, row);
    wanted = found.flatMap(({ parent_id }) => (parent_id && !known.has(parent_id) ? parent_id : []));
  }
  return rows.map(({ root_id, parent_id }) => {
    const above: string[] = [];
    for (let id = parent_id; id && above.length < DEEPEST_THREAD; id = known.get(id)?.parent_id ?? null)
      above.unshift(known.get(id)?.message_id ?? id);
    return parent_id && !above.includes(root_id) ? [root_id, ...above] : above;
  });
}

async function postsIn(sql: Sql, game: Game, rows: PostRow[]): Promise<ListPost[]> {
  const threads = await threadsOf(sql, rows);
  const items = groupBy(game.history, ({ source }) => source?.messageId);
  const reports = new Set(game.reports.map(({ source }) => source.messageId));
  return rows.flatMap((row, index): ListPost[] => {
    const { message_id: messageId, sender_address: address, subject, own_text: text } = row;
    const at = row.time.getTime();
    const thread = threads[index] ?? [];
    const sender = game.directory.ownerOf(address ?? "", at);
    // A null sender is an address that the officer has said is nobody's.
    if (sender === null || sender === holderOf(game) || reports.has(messageId) || !text.trim()) return [];
    const stamps = { date: row.date_stamp?.getTime() ?? null, receipt: row.receipt_stamp?.getTime() ?? null };
    const origin = { messageId, arrival: row.id, address, name: row.sender_name, live: !row.imported };
    const source = { ...origin, ...stamps, parentId: thread.at(-1) ?? null, subject: shorten(subject, 200), thread };
    return [{ at, isPublic: row.forum === "public", source, sender, text, items: items[messageId] ?? [] }];
  });
}

/** The first circumstance that makes a question of the post, or else the first that has a remark on it. */
function noticeOf(post: ListPost, game: Game, circumstances: Circumstance[]): [string, Notice] | undefined {
  const found = circumstances.flatMap((circumstance): [string, Notice][] => {
    const notice = post.at >= (circumstance.since(game) ?? Infinity) && circumstance.notice(post, game);
    return notice ? [[circumstance.name, notice]] : [];
  });
  return found.find(([, notice]) => "guess" in notice) ?? found[0];
}

async function noticeFor(context: Context, office: Office, progress: NoticedSoFar, notBefore: Instant): Promise<void> {
  const { sql, now } = context;
  const { whole, entries } = await context.replay(office.law);
  const game = { ...whole, at: now };
  const circumstances = circumstancesOf(office);
  const earliest = min(circumstances.map((circumstance) => circumstance.since(game)));
  if (earliest === undefined) return;
  const wanted = {
    since: Math.max(earliest, notBefore),
    seen: progress.arrival,
    again: earliestChange(entries, progress.entry),
  };
  const guesses: NewEntry[] = [];
  const remarks: Remark[] = [];
  for (let rows = await postsAfter(sql, 0, wanted, PAGE); rows.length > 0; ) {
    for (const post of await postsIn(sql, game, rows)) {
      const [noticed, notice] = noticeOf(post, game, circumstances) ?? [];
      if (!noticed || !notice) continue;
      const { at, source, sender } = post;
      const text = shorten(oneLine(post.text.slice(0, 2000)), 300);
      if ("remark" in notice) {
        const who = sender?.nickname ?? shorten(source.name ?? "Someone", 40);
        remarks.push({ ...notice, messageId: source.messageId, at, who, text });
        continue;
      }
      const { id } = game.office;
      const announcement: Announcement = {
        ...notice.guess,
        certainty: "doubtful",
        reason: notice.reason,
        text,
        office: id,
        noticed,
      };
      guesses.push({
        at,
        key: `noticed:${id}:${source.messageId}`,
        body: { type: "announcement", source, announcement },
      });
    }
    rows = rows.length < PAGE ? [] : await postsAfter(sql, rows.at(-1)?.id ?? 0, wanted, PAGE);
  }
  if (guesses.length > 0) await appendEntries(sql, guesses, now);
  if (remarks.length > 0 && !office.isAudited) await keepRemarks(context, remarks);
}

/** It neither draws nor sends, so it can follow an import as well as live mail. */
export async function noticeByCircumstance(context: Context): Promise<void> {
  const { sql } = context;
  const progress = (await readNote<NoticedSoFar>(sql, PROGRESS)) ?? { arrival: 0, entry: 0 };
  const { arrival, newest } = await archiveExtent(sql);
  const entry = (await context.replay()).entries.at(-1)?.id ?? 0;
  if (arrival === progress.arrival && entry === progress.entry) return;
  await noteFestivals(context);
  const notBefore = Math.min(newest, context.now) - FURTHEST_BACK;
  await noteVacations(context, notBefore);
  for (const office of heldIn(context)) await noticeFor(context, office, progress, notBefore);
  await writeNote(sql, PROGRESS, { arrival, entry });
}
