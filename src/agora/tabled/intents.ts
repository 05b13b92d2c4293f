// A tabled action needs an intent first, which other players can then support or object to (R1728, R2124).

import { DAY, type Instant } from "../../lib/time.js";
import type { Announcement, Kind } from "../announcement.js";
import type { Person } from "../directory.js";
import type { Game } from "../game.js";
import type { Intent, Stance, TabledAction } from "../intent.js";

export const LAPSES_AFTER = 14 * DAY;
const SPEAKERS_DELAY = 2 * DAY;

export const isOpen = (intent: Intent, at: Instant): boolean => !intent.carriedOut && at - intent.at <= LAPSES_AFTER;

export function intentsTo<K extends Kind>({ intents }: Game, action: TabledAction<K>): Intent<K>[] {
  return intents.filter((intent) => intent.action === action) as Intent<K>[];
}

export const fits = (intent: Intent, said: Announcement): boolean => intent.action.fits?.(intent.said, said) ?? true;

const notWithdrawn = (stances: Stance[]): Person[] =>
  stances.filter(({ withdrawn }) => withdrawn === null).map(({ by }) => by);

export const supportersOf = (intent: Intent): Person[] => notWithdrawn(intent.supports);
export const objectorsTo = (intent: Intent): Person[] => notWithdrawn(intent.objections);

/** Whether this person can do the action by this intent: as its sponsor (R1728), or as a supporter (R2124). */
export function mayUse({ holders }: Game, intent: Intent, actor: Person): boolean {
  const { by, method } = intent.action;
  if (intent.by === actor) return true;
  if (by === "officer" && holders.some(({ person }) => person === intent.by)) return true;
  return method.countsSupport && supportersOf(intent).includes(actor);
}

/** Whether an objection made then would still block the action at `at`, if it were the Speaker's. */
export const isFresh = (objected: Instant, at: Instant): boolean => at - objected < SPEAKERS_DELAY;

/**
 * When the action can first be done, if nothing more happens. The Speaker's objection blocks it for 48 hours. Until the
 * record names the Speaker, this allows for any objector being the Speaker.
 */
export function usableFrom({ at, action, objections }: Intent, speaker: Person | null): Instant {
  const withdrawals = action.method.needsMaturity ? objections.flatMap(({ withdrawn }) => withdrawn ?? []) : [];
  const speakers = objections.filter(({ by }) => !speaker || by === speaker);
  return Math.max(
    at + action.method.wait,
    ...withdrawals.map((withdrawn) => withdrawn + DAY),
    ...speakers.map((objection) => objection.at + SPEAKERS_DELAY),
  );
}

/** Why it is too early or too late to use the intent, or null if it is neither. */
export function timeObstacleTo(intent: Intent, speaker: Person | null, at: Instant): string | null {
  const { method } = intent.action;
  if (intent.carriedOut) return "it had been carried out already";
  if (!isOpen(intent, at)) return "it is more than 14 days old";
  if (at - intent.at < method.wait) return `it is less than ${method.wait / DAY} days old`;
  if (method.needsMaturity && intent.objections.some(({ withdrawn }) => withdrawn !== null && at - withdrawn < DAY))
    return "an objection to it was withdrawn in the past 24 hours";
  if (intent.objections.some((objection) => objection.by === speaker && isFresh(objection.at, at)))
    return "the Speaker objected to it in the past 48 hours";
  return null;
}
