import type { Instant } from "../agora/time.js";
import { fold, timelineOf } from "./fold.js";
import type { Game } from "./game.js";
import { FOREVER, findHolds } from "./holds.js";
import type { Entry } from "./record.js";
import { type StandingRecord, standingRecord } from "./standing.js";

export interface Replay {
  /** Everything recorded, undone or not, by id. */
  entries: readonly Entry[];
  record: StandingRecord;
  /** The game at an instant, in the light of everything recorded since. Do not change it: it may be shared. */
  at(at: Instant): Game;
  /** The game after its last entry. */
  whole: Game;
}

/** `now` decides only which reports have ratified. */
export function replay(entries: readonly Entry[], now: Instant): Replay {
  const record = standingRecord(entries);
  const timeline = timelineOf(record);
  const holds = findHolds(record, timeline, now);
  const whole = fold(record, timeline, holds, FOREVER);
  const last = timeline.at(-1)?.at ?? 0;
  return { entries, record, whole, at: (at) => (at >= last ? { ...whole, at } : fold(record, timeline, holds, at)) };
}
