// The record, replayed: what the rest of the bot asks about any office's game.
import once from "lodash/once.js";
import type { Announcement } from "../agora/announcement.js";
import type { Game } from "../agora/game.js";
import type { HistoryItem } from "../agora/history.js";
import { ratificationStatus } from "../agora/ratification.js";
import { BEGINNING, type Instant } from "../lib/time.js";
import { type Contradiction, contradictionsIn, FOREVER, foldWithConflicts } from "./conflicts.js";
import { type EffectiveRecord, effectiveRecord } from "./effective.js";
import type { Entry, NewEntry } from "./entries.js";
import type { Fold } from "./fold.js";
import type { Law } from "./law.js";

export interface Replay<G extends Game = Game> {
  law: Law<G>;
  /** Everything recorded, undone or not, by id. */
  entries: readonly Entry[];
  record: EffectiveRecord;
  /** The fold of every office that was replayed with this one, with no report made true. */
  fold: Fold;
  /** The game at an instant, in the light of everything recorded since. Do not change it: it may be shared. */
  at(at: Instant): G;
  /** The game after its last entry. */
  readonly whole: G;
  /** The game at the first and last instants that a report can speak of, without that report's own ratification. */
  gamesReportedBy(report: number): G[];
  contradictions(): Contradiction[];
}

const INSTANTS_REMEMBERED = 8;

/** Gives the fold in which the reports that had ratified by an instant are made true. */
function ratifying(fold: Fold, now: Instant): (by: Instant) => Fold {
  const reports = once(() => fold.terms.laws.flatMap((law) => (law.switches ? fold.gameAt(law, FOREVER).reports : [])));
  const ratifiedBy = (by: Instant): Set<number> =>
    new Set(reports().flatMap((report) => (ratificationStatus(report, by) === "ratified" ? report.id : [])));
  const present = once(() => fold.withRatified(ratifiedBy(now)));
  return (by) => present().withRatified(ratifiedBy(by));
}

/** Callers tend to ask about the same few instants again and again. */
function rememberingLast(gameAt: (at: Instant) => Game): (at: Instant) => Game {
  const recent = new Map<Instant, Game>();
  return (at) => {
    const game = recent.get(at) ?? gameAt(at);
    if (recent.size >= INSTANTS_REMEMBERED) recent.clear();
    recent.set(at, game);
    return game;
  };
}

/** Each office's view of one fold. `now` decides only which reports have ratified. With null, none ever does. */
export function replaysOf(fold: Fold, entries: readonly Entry[], now: Instant | null): Replay[] {
  const { laws, record } = fold.terms;
  const foldAt = now === null ? () => fold : ratifying(fold, now);
  const present = once(() => foldAt(now ?? BEGINNING));
  const last = fold.steps.at(-1)?.at ?? 0;
  return laws.map((law) => {
    const whole = once(() => present().gameAt(law, FOREVER));
    const gameAt = (at: Instant): Game => {
      const then = foldAt(at);
      const game = at >= last && then === present() ? whole() : then.gameAt(law, at);
      return { ...(law.passTime?.(game, at) ?? game), at };
    };
    return {
      law,
      entries,
      record,
      fold,
      at: rememberingLast(gameAt),
      get whole() {
        return whole();
      },
      gamesReportedBy: (report) => present().gamesReportedBy(law, report),
      contradictions: once(() => contradictionsIn(present(), law, whole(), now ?? BEGINNING)),
    };
  });
}

export const replayAll = (laws: Law[], entries: readonly Entry[], now: Instant): Replay[] =>
  replaysOf(foldWithConflicts(laws, effectiveRecord(entries), now), entries, now);

/** One office's replay. `laws` are those of all the offices that the bot keeps, since they share the players. */
export function replay<G extends Game>(
  law: Law<G>,
  entries: readonly Entry[],
  now: Instant,
  laws: Law[] = [law],
): Replay<G> {
  return replayAll(laws, entries, now)[laws.indexOf(law)] as Replay<G>;
}

/** The same offices, replayed from other entries. */
export const replayAgain = <G extends Game>(from: Replay<G>, entries: readonly Entry[], now: Instant): Replay<G> =>
  replay(from.law, entries, now, from.fold.terms.laws);

/** New entries as they would be stored, with the ids after the last of `entries`. */
export function asIfStored(entries: readonly Entry[], more: NewEntry[], now: Instant): Entry[] {
  const last = entries.at(-1)?.id ?? 0;
  return more.map(({ at, body }, index) => ({ id: last + 1 + index, at, recordedAt: now, body }));
}

/** The record as it would be with more entries. Nothing is stored. */
export function supposing<G extends Game>(
  from: Replay<G>,
  more: NewEntry[],
  now: Instant,
): Replay<G> & { ids: number[] } {
  const supposed = asIfStored(from.entries, more, now);
  return Object.assign(replayAgain(from, [...from.entries, ...supposed], now), { ids: supposed.map(({ id }) => id) });
}

/** What would come of an announcement if the player made it now. */
export function tryOut(
  from: Replay,
  nickname: string,
  announcement: Announcement,
  now: Instant,
): HistoryItem | undefined {
  const { whole, ids } = supposing(from, [{ at: now, body: { type: "entered", nickname, announcement } }], now);
  return whole.history.find(({ id }) => id === ids[0]);
}
