// Tells new mail, which the bot answers, from old mail that a predecessor or an earlier run will have dealt with.
import type { HistoryItem } from "../agora/history.js";
import { DAY, type Instant, WEEK } from "../lib/time.js";
import type { Law } from "../record/law.js";
import { readNote, writeNote } from "../store/notes.js";
import type { Context } from "./office.js";
import { restoredAt } from "./restored.js";

export async function noteFirstRun({ sql }: Context, started: Instant): Promise<void> {
  // Mail is dated in whole seconds.
  if ((await readNote(sql, "first-run")) === undefined) await writeNote(sql, "first-run", started - (started % 1000));
}

/** When the bot first ran. If it never has, that can be no earlier than now. */
export const firstRunAt = async ({ sql, now }: Context): Promise<Instant> =>
  (await readNote<Instant>(sql, "first-run")) ?? now;

/** Mail older than this is a backlog, which is read but not answered. */
export async function backlogEnds(context: Context): Promise<Instant> {
  return Math.max((await firstRunAt(context)) - DAY, context.now - 4 * WEEK);
}

/** Whether this time is before the last restore. If so, the bot may have dealt with it after the backup was made. */
export async function precedesRestore(context: Context, at: Instant): Promise<boolean> {
  return at < ((await restoredAt(context)) ?? Number.NEGATIVE_INFINITY);
}

/** Items from live mail that are news, or that the officer has ruled on lately. */
export async function recentItems(context: Context, law: Law): Promise<HistoryItem[]> {
  const since = await backlogEnds(context);
  const { history } = (await context.replay(law)).at(context.now);
  return history.filter(({ source, at, rulings }) => source?.live && Math.max(at, rulings.at(-1)?.at ?? at) >= since);
}
