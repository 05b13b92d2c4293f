// The stored facts, kept in memory between one question and the next.
import { isDeepStrictEqual } from "node:util";
import uniqBy from "lodash/uniqBy.js";
import type { Directory } from "../agora/directory.js";
import type { Instant } from "../lib/time.js";
import type { FactSource, RecordedFigure } from "../reports/facts.js";
import { KnownFacts } from "../reports/known-facts.js";
import type { Settings } from "../settings/settings.js";
import type { Sql } from "../store/database.js";
import { type FactsVersion, factsVersion, loadSources, storeStandingReports } from "../store/facts.js";
import { heldIn } from "./context.js";
import type { Context } from "./office.js";

interface Loaded {
  version: FactsVersion;
  sources: FactSource[];
  /**
   * What was known at each moment that has been asked about, keyed by how many sources there were by then. A change to
   * the record makes a new directory, which empties this.
   */
  known: WeakMap<Directory, Map<number, KnownFacts>>;
}

const MOMENTS_KEPT = 6;

/** The settings stand for the database that they name. */
const loaded = new WeakMap<Settings, Loaded>();

async function upToDate(sql: Sql, kept: Loaded | undefined): Promise<Loaded> {
  const version = await factsVersion(sql);
  if (kept && isDeepStrictEqual(kept.version, version)) return kept;
  const added = await loadSources(sql, kept?.version.latest);
  const merged = uniqBy([...added, ...(kept?.sources ?? [])], "arrival");
  // If the counts differ, some facts have been deleted.
  const sources = merged.length === version.messages ? merged : await loadSources(sql);
  sources.sort((one, other) => one.time - other.time || one.arrival - other.arrival);
  return { version, sources, known: new WeakMap() };
}

/** What the mail dated up to `at` says. */
export async function knownFacts({ sql, settings, replay }: Context, at: Instant): Promise<KnownFacts> {
  const { whole: roster } = await replay();
  const { directory } = roster;
  const kept = await upToDate(sql, loaded.get(settings));
  loaded.set(settings, kept);
  const moments = kept.known.get(directory) ?? new Map<number, KnownFacts>();
  const count = kept.sources.findLastIndex(({ time }) => time <= at) + 1;
  const facts = moments.get(count) ?? new KnownFacts(kept.sources.slice(0, count), roster);
  if (moments.size > MOMENTS_KEPT) moments.clear();
  kept.known.set(directory, moments.set(count, facts));
  return facts;
}

/** Brings the SQL views of reports up to date. Whether a report is believed depends on the roster, as on other mail. */
export async function refreshReportViews(context: Context): Promise<void> {
  const { reports } = await knownFacts(context, Number.POSITIVE_INFINITY);
  const rows = reports.map(({ source, doubt }) => ({ id: source.arrival, office: source.report?.office, doubt }));
  await storeStandingReports(context.sql, rows);
}

/** What the records of the offices that the bot keeps say, oldest first. */
export async function recordedFigures(context: Context, at: Instant): Promise<RecordedFigure[]> {
  const figures: RecordedFigure[] = [];
  for (const office of heldIn(context))
    if (office.figures) figures.push(...office.figures(await context.replay(office.law), at));
  return figures.sort((one, other) => one.at - other.at);
}
