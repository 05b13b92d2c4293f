// Tabled intents (R1728, R2124).
import { DAY, type Instant } from "../lib/time.js";
import type { Person } from "./directory.js";

export const MATURES_AFTER = 4 * DAY;
export const RIPE_FOR = 14 * DAY;

/** A support or an objection. */
export interface Stance {
  by: Person;
  at: Instant;
  withdrawn: Instant | null;
}

export interface Intent {
  id: number;
  at: Instant;
  by: Person;
  messageId: string | null;
  objections: Stance[];
}

export const isOpen = (intent: Intent, at: Instant): boolean => at - intent.at <= RIPE_FOR;

export const standing = (stands: Stance[]): Person[] =>
  stands.filter(({ withdrawn }) => withdrawn === null).map(({ by }) => by);

export const objectorsTo = (intent: Intent): Person[] => standing(intent.objections);

const SPEAKERS_DELAY = 2 * DAY;

/** Objections that would stop the action if they were the Speaker's. */
export function freshObjections(intent: Intent, at: Instant): Stance[] {
  return intent.objections.filter((objection) => at - objection.at < SPEAKERS_DELAY);
}

/** When it is ripe and mature, if nothing more happens. With no Speaker on record, any objector may be the Speaker. */
export function usableFrom({ at, objections }: Intent, speaker: Person | null): Instant {
  return Math.max(
    at + MATURES_AFTER,
    ...objections.map(({ withdrawn }) => (withdrawn === null ? at : withdrawn + DAY)),
    ...objections.map((one) => (!speaker || one.by === speaker ? one.at + SPEAKERS_DELAY : at)),
  );
}

/** Why the intent is not ripe and mature now, or null if it is. */
export function timeObstacleTo(intent: Intent, speaker: Person | null, at: Instant): string | null {
  if (!isOpen(intent, at)) return "it is more than 14 days old";
  if (at - intent.at < MATURES_AFTER) return "it is less than 4 days old";
  if (intent.objections.some(({ withdrawn }) => withdrawn !== null && at - withdrawn < DAY)) {
    return "an objection to it was withdrawn in the past 24 hours";
  }
  return freshObjections(intent, at).some(({ by }) => by === speaker)
    ? "the Speaker objected to it in the past 48 hours"
    : null;
}
