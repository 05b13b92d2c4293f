// Fetches every list's archive in turn, and says how it goes.
import { Refusal, WrongCall } from "../../lib/errors.js";
import type { Instant } from "../../lib/time.js";
import type { App } from "../../runtime/app.js";
import { collectMail } from "../../runtime/mailbox.js";
import { fileListMail } from "../../runtime/sorting.js";
import { readNote } from "../../store/notes.js";
import { mailboxFor } from "../../transport/mail/transports.js";
import { archivesOf, isOnGroupsIo, listsIn } from "../archives.js";
import { subscriptionsIn } from "../subscribing/correspondence.js";
import { type Fetched, fetchList } from "./fetch.js";
import { ArchiveSite } from "./site.js";

type Tell = (text: string) => void;

interface FetchResult {
  fetched: Fetched;
  /** One for each archive that could not be read to its end. */
  failures: string[];
}

export async function sitesOf(app: App, signal: AbortSignal): Promise<ArchiveSite[]> {
  return archivesOf(app.settings, await subscriptionsIn(app)).map((archive) => new ArchiveSite(archive, signal));
}

/** The lists that have an archive, but not among these. groups.io has none that the bot could read. */
export const listsWithNoSite = ({ settings }: App, sites: { list: string }[]): string[] =>
  listsIn(settings).filter((list) => !isOnGroupsIo(list) && !sites.some((one) => one.list === list));

/** The bot answers a post from its mailbox, but not one that is imported. So the mailbox goes first. */
async function catchUpWithMailbox(app: App, tell: Tell, signal: AbortSignal): Promise<boolean> {
  if (!app.settings.hasMailbox) return false;
  try {
    await collectMail(app, mailboxFor(app.settings), signal);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    tell(`The mailbox cannot be read, so the bot will not answer the new posts that are fetched. ${error.message}`);
    return false;
  }
  await fileListMail(app, signal);
  return true;
}

export async function fetchSites(
  app: App,
  sites: ArchiveSite[],
  since: Instant,
  tell: Tell,
  signal: AbortSignal,
): Promise<FetchResult> {
  const hasRun = (await app.database.read((sql) => readNote(sql, "first-run"))) !== undefined;
  const hasAllMail = hasRun && (await catchUpWithMailbox(app, tell, signal));
  const total: FetchResult = { fetched: { new: 0, duplicate: 0, failed: 0 }, failures: [] };
  for (const site of sites) {
    const { fetched, failure } = await fetchList(app, site, {
      since,
      hasAllMail,
      report: (place, problem) => tell(`${place}: ${problem}`),
      progress: (doing) => tell(`${site.list}: ${doing}.`),
    });
    for (const kind of ["new", "duplicate", "failed"] as const) total.fetched[kind] += fetched[kind];
    if (failure) total.failures.push(failure);
  }
  if (hasRun) await fileListMail(app, signal);
  return total;
}

export async function fetchEverything(app: App, since: Instant, tell: Tell, signal: AbortSignal): Promise<FetchResult> {
  const sites = await sitesOf(app, signal);
  const remedy =
    'Run "collar setup", which learns the address and the password. Or set COLLAR_ARCHIVE_URL and COLLAR_LIST_PASSWORD.';
  if (sites.length === 0) throw new WrongCall(`The bot cannot read any list's archive. ${remedy}`);
  const unread = listsWithNoSite(app, sites);
  if (unread.length > 0) tell(`The bot cannot read the archive of ${unread.join(" or ")}. ${remedy}`);
  return fetchSites(app, sites, since, tell, signal);
}
