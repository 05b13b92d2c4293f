// The stored facts, kept in memory between one question and the next.
import type { Directory } from "../agora/directory.js";
import type { Instant } from "../lib/time.js";
import type { FactSource, RecordedFigure } from "../reports/facts.js";
import { KnownFacts } from "../reports/known-facts.js";
import type { Settings } from "../settings/settings.js";
import { factsVersion, loadSources } from "../store/facts.js";
import type { Context } from "./context.js";

interface Loaded {
  version: number;
  sources: FactSource[];
  /** By how many of the sources each rests on. A change to the record makes a new directory. */
  known: WeakMap<Directory, Map<number, KnownFacts>>;
}

const MOMENTS_KEPT = 6;

/** The settings stand for the database that they name. */
const loaded = new WeakMap<Settings, Loaded>();

/** What the mail dated up to `at` says. */
export async function knownFacts({ sql, settings, replay }: Context, at: Instant): Promise<KnownFacts> {
  const { whole: roster } = await replay();
  const { directory } = roster;
  const version = await factsVersion(sql);
  let kept = loaded.get(settings);
  if (kept?.version !== version) kept = { version, sources: await loadSources(sql), known: new WeakMap() };
  loaded.set(settings, kept);
  const moments = kept.known.get(directory) ?? new Map<number, KnownFacts>();
  const count = kept.sources.findLastIndex(({ time }) => time <= at) + 1;
  const facts = moments.get(count) ?? new KnownFacts(kept.sources.slice(0, count), roster);
  if (moments.size > MOMENTS_KEPT) moments.clear();
  kept.known.set(directory, moments.set(count, facts));
  return facts;
}

/** What the records of the offices that the bot keeps say, oldest first. */
export async function recordedFigures({ offices, replay }: Context, at: Instant): Promise<RecordedFigure[]> {
  const figures: RecordedFigure[] = [];
  for (const office of offices) if (office.figures) figures.push(...office.figures(await replay(office.law), at));
  return figures.sort((one, other) => one.at - other.at);
}
