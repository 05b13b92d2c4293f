// Doubts and self-ratification (R2201).
import { DAY, type Instant, WEEK } from "../lib/time.js";

export const DOUBTABLE_FOR = 180 * DAY;
export const RATIFIES_AFTER = 2 * WEEK;

/** Only a petition is `replied` to. */
export type DoubtAnswer = "denied" | "revised" | "cfj" | "withdrawn" | "replied";

export interface Doubt {
  at: Instant;
  answer: { how: DoubtAnswer; at: Instant } | null;
}

/** A revision or a CFJ answers a claim of error, but only denial or withdrawal ends the doubt. */
function endOf({ answer }: Doubt): Instant {
  return answer && (answer.how === "denied" || answer.how === "withdrawn") ? answer.at : Number.POSITIVE_INFINITY;
}

/** A published report, as far as its ratification goes. */
export interface Doubtable {
  at: Instant;
  /** Oldest first. */
  claims: Doubt[];
  /** The claims that await the officer's ruling, and might doubt it. */
  unsettledClaims?: { id: number; at: Instant }[];
}

/**
 * When a report first completes two undoubted weeks, if no new doubt comes. Null if it never can, or if that depends on
 * a ruling still to come.
 */
export function ratifiesAt({ at: published, claims, unsettledClaims = [] }: Doubtable): Instant | null {
  let undoubtedSince = published;
  for (const doubt of claims) {
    if (doubt.at >= undoubtedSince + RATIFIES_AFTER) break;
    undoubtedSince = Math.max(undoubtedSince, endOf(doubt));
  }
  const at = undoubtedSince + RATIFIES_AFTER;
  if (unsettledClaims.some((claim) => claim.at < at)) return null;
  return at - published < DOUBTABLE_FOR ? at : null;
}

export type RatificationStatus = "undoubted" | "doubted" | "ratified";

export function ratificationStatus(report: Doubtable, now: Instant): RatificationStatus {
  const at = ratifiesAt(report);
  if (at === null) return "doubted";
  return at <= now ? "ratified" : "undoubted";
}
