import type { Announcement } from "../agora/announcement.js";
import type { Game, Report } from "../agora/game.js";
import type { HistoryItem } from "../agora/history.js";
import { ratificationStatus } from "../agora/ratification.js";
import type { Instant } from "../lib/time.js";
import { FOREVER, findConflicts } from "./conflicts.js";
import { type EffectiveRecord, effectiveRecord } from "./effective.js";
import type { Entry, NewEntry } from "./entries.js";
import { fold, type Step, timelineOf } from "./fold.js";
import type { Law } from "./law.js";

export interface Replay<G extends Game = Game> {
  law: Law<G>;
  /** Everything recorded, undone or not, by id. */
  entries: readonly Entry[];
  record: EffectiveRecord;
  /** The game at an instant, in the light of everything recorded since. Do not change it: it may be shared. */
  at(at: Instant): G;
  /** The game after its last entry. */
  whole: G;
}

/** `now` decides only which reports have ratified. */
export function replay<G extends Game>(law: Law<G>, entries: readonly Entry[], now: Instant): Replay<G> {
  const record = effectiveRecord(entries);
  const timeline = timelineOf(law, record);
  const { conflicts, whole: unratified } = findConflicts(law, record, timeline, now);
  const ratifiedBy = (at: Instant): Report[] =>
    law.ratify ? unratified.reports.filter((one) => ratificationStatus(one, at) === "ratified") : [];
  const until = (at: Instant, ratified: Report[]): G => {
    const steps: Step[] = [...timeline, ...ratified.map((report) => ({ at: report.asOf, ratified: report }))];
    return fold(law, record, ratified.length > 0 ? steps.sort((a, b) => a.at - b.at) : timeline, conflicts, at);
  };
  const ratifiedNow = ratifiedBy(now);
  const whole = ratifiedNow.length > 0 ? until(FOREVER, ratifiedNow) : unratified;
  const last = timeline.at(-1)?.at ?? 0;
  const gameAt = (at: Instant): G => {
    const ratified = ratifiedBy(at);
    const game = at >= last && ratified.length === ratifiedNow.length ? whole : until(at, ratified);
    return { ...(law.passTime?.(game, at) ?? game), at };
  };
  return { law, entries, record, whole, at: gameAt };
}

/** The record as it would be with more entries, which take the ids after its last. Nothing is stored. */
export function supposing<G extends Game>(
  { law, entries }: Replay<G>,
  more: NewEntry[],
  now: Instant,
): Replay<G> & { ids: number[] } {
  const last = entries.at(-1)?.id ?? 0;
  const supposed = more.map(({ at, body }, index): Entry => ({ id: last + 1 + index, at, recordedAt: now, body }));
  return { ...replay(law, [...entries, ...supposed], now), ids: supposed.map(({ id }) => id) };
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
