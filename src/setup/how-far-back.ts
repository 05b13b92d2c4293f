// How far back into the archives a new record must go: to the latest reports, and to the start of the round.
import type { Message } from "../language/message.js";
import { readMessage } from "../language/read-message.js";
import { type Instant, monthsAfter } from "../lib/time.js";
import type { ArchiveSite } from "../lists/fetching/site.js";
import type { App } from "../runtime/app.js";
import { languagesOf, type Office } from "../runtime/office.js";

/** What has not turned up in this many months of mail is not looked for further. */
const MOST_MONTHS = 12;

/** As much of a post as is needed here. */
interface Sighting {
  month: Instant;
  sender: string | null;
  /** The kinds of its clear announcements. */
  announces: string[];
  /** The office whose report it is, or what importing it would supply. */
  publishes: string | null;
}

interface ArchiveNeed {
  what: string;
  /** The month to go back to, from sightings that are newest first. `isEnough` is false if an older one would be better. */
  reach(seen: Sighting[]): { month: Instant | undefined; isEnough: boolean };
}

function latest(what: string, publishes: string): ArchiveNeed {
  return {
    what,
    reach: (seen) => {
      const month = seen.find((one) => one.publishes === publishes)?.month;
      return { month, isEnough: month !== undefined };
    },
  };
}

/**
 * Anyone can announce that a round begins. That counts here only from the officer, or from someone who has published
 * the report.
 */
function startOfRound(id: string, kind: string, officer: string): ArchiveNeed {
  return {
    what: "start of a round",
    reach: (seen) => {
      const reports = seen.filter(({ publishes }) => publishes === id);
      const holders = [officer, ...reports.map(({ sender }) => sender)];
      const tries = seen.filter(({ announces }) => announces.includes(kind));
      const start = tries.find(({ sender }) => sender && holders.includes(sender));
      if (start) return { month: start.month, isEnough: true };
      return { month: seen.findLast((one) => reports.includes(one) || tries.includes(one))?.month, isEnough: false };
    },
  };
}

function needsOf(offices: Office[], officer: string): ArchiveNeed[] {
  const own = offices.flatMap(({ law, takeover }) => [
    takeover?.roundBeginsWith
      ? startOfRound(law.office.id, takeover.roundBeginsWith, officer)
      : latest(`${law.office.title}'s report`, law.office.id),
    ...(takeover?.imports ?? []).map((type) => latest(type, type)),
  ]);
  return [latest("roster", "roster"), ...own];
}

function sightingOf({ sender, announcements, publication }: Message, month: Instant): Sighting {
  const imported =
    publication && "imports" in publication && publication.imports.change ? publication.imports.of : null;
  return {
    month,
    sender: sender.address,
    announces: announcements.filter(({ certainty }) => certainty === "clear").map(({ kind }) => kind),
    publishes: publication && "office" in publication ? publication.office : imported,
  };
}

async function sightingsIn({ settings, offices }: App, site: ArchiveSite, month: Instant): Promise<Sighting[]> {
  const terms = { forums: settings.forums, assumedList: site.list, fromArchive: true, languages: languagesOf(offices) };
  const seen: Sighting[] = [];
  for (const post of await site.postsOf(month)) {
    // Damaged mail is reported when it is imported.
    const message = "raw" in post && (await readMessage(post.raw, terms).catch(() => null));
    if (message) seen.unshift(sightingOf(message, month));
  }
  return seen.filter(({ announces, publishes }) => publishes || announces.length > 0);
}

/** Reads the public lists' months, newest first, and stores nothing. `lacking` names what it never found. */
export async function howFarBack(
  app: App,
  sites: ArchiveSite[],
  reading: (month: Instant) => void,
): Promise<{ since: Instant; lacking: string[] }> {
  const needs = needsOf(app.offices, app.settings.need("COLLAR_OFFICER").address);
  const listed = new Map<ArchiveSite, Instant[]>();
  for (const site of sites) listed.set(site, await site.months());
  const months = [...new Set([...listed.values()].flat())].sort((one, other) => other - one);
  const seen: Sighting[] = [];
  for (const month of months.slice(0, MOST_MONTHS)) {
    reading(month);
    for (const [site, its] of listed) if (its.includes(month)) seen.push(...(await sightingsIn(app, site, month)));
    if (needs.every((need) => need.reach(seen).isEnough)) break;
  }
  const oldest = Math.min(app.clock(), ...months.slice(0, 1), ...needs.flatMap((need) => need.reach(seen).month ?? []));
  // One more month is fetched, since it holds the monthly reports that were current at that time.
  return {
    since: monthsAfter(oldest, -1),
    lacking: needs.filter((need) => need.reach(seen).month === undefined).map(({ what }) => what),
  };
}
