// Judged entries: what was tried, what the checks found, and what came of it.
import { type Instant, iso, type Precision, precisionOf } from "../lib/time.js";
import type { Announcement, Source } from "./announcement.js";
import type { Person } from "./directory.js";

export type Outcome = "effective" | "ineffective" | "pending";

export interface Check {
  /** Rulings store these names, so they never change. That of a check on the state of a game ends in `-state`. */
  name: string;
  verdict: "pass" | "fail" | "refer";
  rule: string | null;
  /** A whole sentence. A report may repeat it, so a player's words stand in it only in quotation marks. */
  detail: string;
  /** For the officer and the archive: it may quote the message. */
  more?: string;
  /** A doubt about the message itself, such as who sent it. Until it is settled, no failure is certain. */
  first?: boolean;
  /** The doubt is about the sender's wording, so e can settle it by saying the thing again. */
  unclear?: boolean;
  /** The officer's ruling has settled or overruled it. */
  settled?: boolean;
}

/** What a judge found besides its checks. An office declares its own fields. */
export interface Findings {
  /** How exact its time is. A judge may know only the day, or only the latest time that it can have been. */
  precision?: Precision;
  /** For an attempt to win: what the officer is told on accepting it. */
  whenAccepted?: string;
}

export interface HistoryItem extends Findings {
  id: number;
  at: Instant;
  /** The Message-ID that shows it, if it is not itself mail. */
  cites?: string;
  /** An action's kind, or else an entry's type. */
  kind: string;
  /** Who acted; null while the sender is unknown. */
  player: Person | null;
  outcome: Outcome;
  reason: string;
  rule: string | null;
  checks: Check[];
  /** The round under way, or else the last one; 0 before the first, or if the office has no rounds. */
  round: number;
  source: Source | null;
  announcement: Announcement | null;
  /** The officer's entries that bear on it, oldest first. */
  rulings: { id: number; what: string; by: string; at: Instant; reason: string | null }[];
  /** Whether it says enough to take effect if accepted. */
  complete: boolean;
  /** It was unclear, and this later item says the same clearly. It did not fail, but needs no ruling. */
  restatedBy?: number;
}

export const openChecks = (checks: Check[]): Check[] =>
  checks.filter(({ verdict, settled }) => verdict !== "pass" && !settled);

/** The names of the checks that it failed, as a ruling that overrules them stores them. */
export const failedChecks = ({ checks }: Pick<HistoryItem, "checks">): string[] =>
  checks.filter(({ verdict }) => verdict === "fail").map(({ name }) => name);

/** Whether it is still uncertain that its words announce this. */
export const isReadingInDoubt = ({ checks }: HistoryItem): boolean =>
  checks.some(({ name, settled }) => name === "reading" && !settled);

/** Whether it awaits a ruling that its sender could make needless. */
export const isUnclear = ({ outcome, player, checks }: HistoryItem): boolean =>
  outcome === "pending" && player !== null && openChecks(checks).some(({ unclear }) => unclear);

/** As outside scripts get it. */
export interface ItemSummary extends Pick<HistoryItem, "kind" | "outcome" | "reason" | "rule" | "round" | "precision"> {
  id: string;
  at: string;
  player: string | null;
  messageId: string | null;
}

export function summariseItem(item: HistoryItem): ItemSummary {
  const { id, at, kind, player, outcome, reason, rule, round, source, cites } = item;
  const nickname = player?.nickname ?? null;
  const messageId = source?.messageId ?? cites ?? null;
  const summary = { id: String(id), at: iso(at), kind, player: nickname, outcome, reason, rule, round, messageId };
  return { ...summary, ...precisionOf(item) };
}
