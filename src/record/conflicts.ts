// Referrals that no single announcement shows the need for: they come to light only against the whole record.
import { assertedInWords, compare } from "../agora/assertions.js";
import type { Game, Report } from "../agora/game.js";
import type { Check, Outcome } from "../agora/history.js";
import { refer } from "../agora/judgement.js";
import { ratificationStatus } from "../agora/ratification.js";
import { type Instant, stamp } from "../lib/time.js";
import type { EffectiveRecord } from "./effective.js";
import { type Entry, sourceOf } from "./entries.js";
import { Fold } from "./fold.js";
import type { Conflict, Law } from "./law.js";
import { refolding } from "./refold.js";
import { finish } from "./step.js";
import { timelineOf, withMoments } from "./timeline.js";

export const FOREVER: Instant = Number.POSITIVE_INFINITY;

/** A ratified report that the record does not bear out, on a point that it cannot simply follow. */
export interface Contradiction {
  report: Report;
  /** Completes "the report says that". */
  says: string;
  /** The entry that made the difference, if one can be blamed. */
  blame: number | undefined;
}

/** `whole` is the office's game at the end of the fold. */
export function contradictionsIn(fold: Fold, law: Law, whole: Game, now: Instant): Contradiction[] {
  const ratified = whole.reports.filter((report) => ratificationStatus(report, now) === "ratified");
  return ratified.flatMap((report) => {
    const binding = (game: Game): ReturnType<Law["assertions"]> =>
      law.assertions(report, game).filter(({ about }) => about.blame);
    return compare(fold.gamesReportedBy(law, report.id), binding).map((difference) => ({
      report,
      says: assertedInWords(difference),
      blame: difference.about.blame?.(whole, report),
    }));
  });
}

function againstRatification({ report, says, blame }: Contradiction): Conflict[] {
  const detail = `It contradicts the ratified report of ${stamp(report.at)}, which says that ${says}.`;
  return blame === undefined ? [] : [[blame, refer("ratified", "R2201", detail)]];
}

function races(byDate: Game[], byReceipt: Game[]): Conflict[] {
  // By id: an array is much quicker to fill than a Map, and this runs after every conflict.
  const others: Outcome[] = [];
  for (const { history } of byReceipt) for (const { id, outcome } of history) others[id] = outcome;
  const raced = byDate.flatMap(({ history }) =>
    history.filter(({ id, outcome, source }) => source && (others[id] ?? outcome) !== outcome),
  );
  return raced.map(({ id, outcome }) => {
    const detail = `The stamps disagree: it is ${outcome} by the Date headers, but ${others[id]} by the list's receipts.`;
    return [id, refer("stamps", "CFJ 3920", detail)];
  });
}

/**
 * The fold, with every conflict referred. Each conflict changes what follows it, so the search starts again after
 * each. `stretchLength` changes only the speed.
 */
export function foldWithConflicts(laws: Law[], record: EffectiveRecord, now: Instant, stretchLength = 16): Fold {
  const conflicts = new Map<number, Check>();
  const terms = { laws, record, conflicts };
  const timeline = timelineOf(laws, record);
  const steps = withMoments(timeline);
  const foldNow = (): Fold => new Fold({ ...terms, conflicts: new Map(conflicts) }, steps);
  const plain = foldNow();
  const plainGames = plain.at(FOREVER).map(finish);
  const again = refolding(terms, timeline, stretchLength);
  const asTimed = (): Game[] => (conflicts.size === 0 ? plainGames : again());
  /** Folds the record as if all mail were timed by one of its two stamps. Null if that would change no time. */
  const under = (which: "date" | "receipt"): (() => Game[]) | null => {
    const timeOf = (entry: Entry): Instant => sourceOf(entry)?.[which] ?? entry.at;
    if (timeline.every((entry) => timeOf(entry) === entry.at)) return null;
    return refolding(terms, timelineOf(laws, record, timeOf), stretchLength);
  };
  const byDate = under("date");
  const byReceipt = under("receipt");
  const isNew = ([id]: Conflict): boolean => !conflicts.has(id) && !record.rulings.has(id);
  const mail = new Map(timeline.filter(sourceOf).map((entry) => [entry.id, entry]));
  const isMisdated = ([id]: Conflict): boolean => {
    const entry = mail.get(id);
    return !!entry && (sourceOf(entry)?.date ?? entry.at) !== entry.at;
  };
  const ofEach = <T>(games: Game[], find: (law: Law, game: Game) => T[]): T[] =>
    laws.flatMap((law, place) => find(law, games[place] as Game));
  for (;;) {
    const games = asTimed();
    let found = ofEach(games, (law, game) => law.conflicts?.(game, record) ?? []).filter(isNew);
    if (found.length === 0 && (byDate || byReceipt)) {
      // The likely cause is mail whose Date was not believed. All such mail is referred at once, so that a flood of it
      // costs one more fold, and not one for each message.
      const raced = races(byDate?.() ?? games, byReceipt?.() ?? games).filter(isNew);
      found = raced.some(isMisdated) ? raced.filter(isMisdated) : raced.slice(0, 1);
    }
    if (found.length === 0) {
      const fold = conflicts.size === 0 ? plain : foldNow();
      const whole = fold === plain ? plainGames : fold.at(FOREVER).map(finish);
      const contradicting = ofEach(whole, (law, game) => contradictionsIn(fold, law, game, now));
      found = contradicting
        .flatMap(againstRatification)
        .filter((one) => isNew(one) && mail.has(one[0]))
        .slice(0, 1);
      if (found.length === 0) return fold;
    }
    for (const [id, check] of found) conflicts.set(id, { ...check, first: true });
  }
}
