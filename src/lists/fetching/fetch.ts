// Brings in all of one list's archive from a month on.
import { Refusal } from "../../lib/errors.js";
import { BEGINNING, type Instant, monthStart } from "../../lib/time.js";
import type { App } from "../../runtime/app.js";
import { archiveNotes, noteCheck } from "../../store/list-archives.js";
import { readNote } from "../../store/notes.js";
import { subscriptionsIn } from "../subscribing/correspondence.js";
import { ArchiveComparison, type ComparisonOptions } from "./comparison.js";
import { monthName } from "./months.js";
import { type ArchiveSite, LoginRefused } from "./site.js";

export type Fetched = ArchiveComparison["tally"];

/** Since when the bot has been both running and subscribed. Null if it has never run. */
export async function watchedSince(app: App, list: string): Promise<Instant | null> {
  const firstRun = await app.database.read((sql) => readNote<Instant>(sql, "first-run"));
  const subscription = (await subscriptionsIn(app)).find((one) => one.list === list);
  return firstRun === undefined ? null : Math.max(firstRun, subscription?.asked ?? firstRun);
}

/** The brief tells of it, and the bot does not try again at once. */
export function noteFailure({ database, clock }: App, list: string, error: Refusal): Promise<void> {
  return database.write(async (sql) => {
    const since = (await archiveNotes(sql)).checks[list]?.failure?.since ?? clock();
    const failure = { message: error.message, since, lasting: error instanceof LoginRefused };
    await noteCheck(sql, list, { tried: clock(), failure });
  });
}

export interface Fetching extends Pick<ComparisonOptions, "since" | "report"> {
  /** False if the mailbox could not be read, and so may hold posts that the record lacks. */
  hasAllMail: boolean;
  progress(doing: string): void;
}

/** What is stored before a failure stays, and is counted. */
export async function fetchList(
  app: App,
  site: ArchiveSite,
  { report, progress, hasAllMail, ...asked }: Fetching,
): Promise<{ fetched: Fetched; failure: string | null }> {
  const began = app.clock();
  const since = monthStart(asked.since);
  const watched = await watchedSince(app, site.list);
  const comparison = await ArchiveComparison.begin(app, site, {
    since,
    report,
    counting: (posts) => progress(`${posts} posts so far`),
    watchedSince: watched !== null && !hasAllMail ? Number.POSITIVE_INFINITY : watched,
  });
  try {
    const months = (await site.months()).filter((month) => month >= since);
    // The mbox holds the list's whole history, so a fetch of its last months first sees whether it is needed.
    const needsMbox = since === BEGINNING || (await comparison.needsMbox(months));
    if (needsMbox) progress("asking for its mbox");
    const settled = needsMbox ? await comparison.importMbox() : new Set();
    for (const month of months.filter((one) => !settled.has(one))) {
      progress(`reading ${monthName(month)}`);
      await comparison.importMonth(month);
    }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (error instanceof LoginRefused) await noteFailure(app, site.list, error);
    return { fetched: comparison.tally, failure: error.message };
  }
  await app.database.write(async (sql) => {
    const { compared = began } = (await archiveNotes(sql)).checks[site.list] ?? {};
    await noteCheck(sql, site.list, { failure: undefined, ...(since <= compared ? { compared: began } : {}) });
  });
  return { fetched: comparison.tally, failure: null };
}
