// The bot's own looks at the archives. It reads only the months since its last look, and downloads the whole mbox only
// when a public post is missing, since the month's text could garble a plaintext in it.
import { Refusal } from "../../lib/errors.js";
import type { Log } from "../../lib/log.js";
import { DAY, HOUR, type Instant, MINUTE, monthStart } from "../../lib/time.js";
import type { App } from "../../runtime/app.js";
import { type ArchiveCheck, archiveNotes, hasLookedFor, noteCheck } from "../../store/list-archives.js";
import type { Archive } from "../archives.js";
import { awaitedSince } from "./awaited.js";
import { ArchiveComparison } from "./comparison.js";
import { noteFailure, watchedSince } from "./fetch.js";
import { monthsBetween } from "./months.js";
import { ArchiveSite } from "./site.js";

/** A little under a day, so that a daily run from cron never finds the check not quite due. */
const COMPARE_EVERY = DAY - 30 * MINUTE;
const RETRY_AFTER = 3 * HOUR;
/** Anyone can send mail that is held, and must not be able to make the bot pester the list's site. */
const GLANCE_EVERY = 10 * MINUTE;

/** `compare`: the daily search for missing posts. `glance`: a look only for the mail that the bot awaits. */
function lookDue(check: ArchiveCheck, awaited: Instant[], now: Instant): "compare" | "glance" | null {
  // A time ahead of the clock was noted while the clock was wrong.
  const ago = (at: Instant | undefined): number => (at === undefined || at > now ? Number.POSITIVE_INFINITY : now - at);
  if (check.failure && ago(check.tried) < (check.failure.lasting ? COMPARE_EVERY : RETRY_AFTER)) return null;
  if (ago(check.compared) >= COMPARE_EVERY) return "compare";
  const isAwaited = awaited.some((at) => at <= now && !hasLookedFor(check, at, now));
  return isAwaited && ago(check.glanced) >= GLANCE_EVERY ? "glance" : null;
}

async function look(
  app: App,
  site: ArchiveSite,
  how: "compare" | "glance",
  check: ArchiveCheck,
  log: Log,
): Promise<ArchiveCheck> {
  const now = app.clock();
  // The archive files a post by its sender's date, which can be a little behind.
  const since = monthStart(Math.min(check.compared ?? now, now) - HOUR);
  const comparison = await ArchiveComparison.begin(app, site, {
    since,
    watchedSince: (await watchedSince(app, site.list)) ?? now,
    report: (place, problem) => log.warn({ part: "archive", place }, problem),
  });
  const months = monthsBetween(since, now);
  const lacking: string[] = [];
  for (const month of months) lacking.push(...(await comparison.lackingIn(month)));
  if (how === "glance") return { glanced: now };

  const isPublic = app.settings.forums.public.includes(site.list);
  if (isPublic && lacking.some((messageId) => !check.unreadable?.includes(messageId))) await comparison.importMbox();
  for (const month of months) await comparison.importMonth(month);
  log.info({ list: site.list, new: comparison.tally.new }, "Compared the list's archive with the record.");
  return { compared: now, unreadable: lacking.filter((messageId) => !comparison.isCovered(messageId)) };
}

export interface Looked {
  /** Whether there may be new mail in the inbox or the record. */
  looked: boolean;
  failures: string[];
}

/** Call it only when the mailbox has been read and sorted, or posts that are there will be taken for missing. */
export async function checkArchives(app: App, archives: Archive[], log: Log, signal: AbortSignal): Promise<Looked> {
  const { database, clock } = app;
  const result: Looked = { looked: false, failures: [] };
  for (const archive of archives) {
    const { list } = archive;
    const check = (await database.read(archiveNotes)).checks[list] ?? {};
    const how = lookDue(check, await database.read((sql) => awaitedSince(sql, list)), clock());
    if (!how) continue;
    result.looked = true;
    try {
      const done = await look(app, new ArchiveSite(archive, signal), how, check, log);
      await database.write((sql) => noteCheck(sql, list, { ...done, failure: undefined }));
    } catch (error) {
      if (signal.aborted) break;
      if (!(error instanceof Refusal)) throw error;
      await noteFailure(app, list, error);
      log.warn({ part: "archive" }, error.message);
      result.failures.push(error.message);
    }
  }
  return result;
}
