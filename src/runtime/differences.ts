// Where a published report and the record differ. Warnings, takeovers and audits all ask this.
import lowerFirst from "lodash/lowerFirst.js";
import { type Assertion, compare, type Difference, differenceInWords } from "../agora/assertions.js";
import type { Game, Report } from "../agora/game.js";
import { ratifiesAt } from "../agora/ratification.js";
import { groundsOf, Switch } from "../agora/switches.js";
import { inWordsAll } from "../lib/layout.js";
import { stamp } from "../lib/time.js";
import type { Replay } from "../record/replay.js";
import type { Published } from "../record/takeover-plan.js";
import type { Context, Office } from "./office.js";
import { allPublished, isRevised } from "./published-reports.js";

export function differencesFrom({ law, assertionsIn }: Office, replay: Replay, published: Published): Difference[] {
  const { report } = published;
  const assertionsAt = (game: Game): Assertion[] => assertionsIn?.(published, game) ?? law.assertions(report, game);
  return compare(replay.gamesReportedBy(report.id), assertionsAt);
}

const MOST_GROUNDS = 12;

/** How the record comes by its own value, as a sentence. Nothing, unless it is a switch that something has flipped. */
export function groundsInWords(
  game: Game,
  { about, person }: Difference,
  nouns: Record<string, string> = {},
): string[] {
  const changes = about instanceof Switch ? groundsOf(game, about, person) : [];
  const steps = changes.slice(-MOST_GROUNDS).map(({ at, cause, by, value }) => {
    const what = lowerFirst(nouns[cause] ?? cause);
    return `${about.values.inWords(value)} after the ${what}${by ? ` by ${by.nickname}` : ""} at ${stamp(at)}`;
  });
  return steps.length > 0 ? [`The record has ${inWordsAll(steps)}.`] : [];
}

const wordedDifferences = new WeakMap<Replay, Map<number, string[]>>();

/** Each difference in words, with the record's grounds. The agenda is asked for often, so they are kept. */
export async function differencesInWords(context: Context, office: Office, report: Report): Promise<string[]> {
  const replay = await context.replay(office.law);
  const byReport = wordedDifferences.get(replay) ?? new Map<number, string[]>();
  wordedDifferences.set(replay, byReport);
  const then = replay.gamesReportedBy(report.id).at(-1) as Game;
  const lines =
    byReport.get(report.id) ??
    (await allPublished(context, [report]))
      .flatMap((published) => differencesFrom(office, replay, published))
      .flatMap((difference) => [differenceInWords(difference), ...groundsInWords(then, difference, office.labels)]);
  byReport.set(report.id, lines);
  return lines;
}

/** The latest report, and any other that the record will follow when it ratifies. */
function reportsToWatch(office: Office, game: Game): Report[] {
  const willRatify = (report: Report): boolean => (ratifiesAt(report) ?? 0) > game.at;
  if (!office.law.switches) return game.reports.slice(-1);
  return game.reports.filter((report) => willRatify(report) && !isRevised(game, report));
}

interface Disagreement {
  report: Report;
  title: string;
  /** Each difference, in words. */
  lines: string[];
}

/** The reports that the officer should be warned of, because the record does not bear them out. */
export async function disagreementsIn(context: Context, office: Office): Promise<Disagreement[]> {
  const game = (await context.replay(office.law)).at(context.now);
  const found: Disagreement[] = [];
  for (const report of reportsToWatch(office, game)) {
    const lines = await differencesInWords(context, office, report);
    const title = `The record disagrees with the ${game.office.title}'s report of ${stamp(report.at)}.`;
    if (lines.length > 0) found.push({ report, title, lines });
  }
  return found;
}
