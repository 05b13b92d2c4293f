// What an office's rules add to the fold. All of it is pure.
import type { Condition, Kind } from "../agora/announcement.js";
import type { Game, OfficeName, Report } from "../agora/game.js";
import type { Check, HistoryItem } from "../agora/history.js";
import type { Attempt, Judge, JudgeContext, Judgement, Judges } from "../agora/judgement.js";
import type { Revisions } from "../agora/rules.js";
import type { Instant } from "../lib/time.js";
import type { EffectiveRecord } from "./effective.js";
import type { Body, Import } from "./entries.js";

/** A referral that no single announcement shows the need for. */
export type Conflict = [id: number, check: Check];

/** A ratified report that the record does not bear out. */
export interface Contradiction {
  report: Report;
  /** Completes "the report says that". */
  says: string;
  /** The entry that made the difference, if one can be blamed. */
  blame?: number | undefined;
}

/** An unclear announcement, its sender's clear one to the same effect, and the items that came between. */
export interface Restatement {
  earlier: HistoryItem;
  later: HistoryItem;
  between: HistoryItem[];
}

export interface Law<G extends Game = Game> {
  office: OfficeName;
  /** The rules of its own that it applies. The brief tells when one is amended or gone. */
  revisions: Revisions;
  /** The kinds of item that it adds to the history. */
  kinds: string[];
  initial(game: Game, record: EffectiveRecord): G;
  /** What the rules do by themselves up to and at `to`, which can be any distance on. Called before each entry too. */
  passTime?(game: G, to: Instant): G;
  /** Makes a report true. Once it has ratified, the game is folded with this done at the report's own time (R1551). */
  ratify?(game: G, report: Report): Partial<G>;
  /** Null for another office's kinds. */
  judge(attempt: Attempt<Kind, G>): Judgement<G> | null;
  /** For the office's own types of entry. Null for those that make no item in the history. */
  judgeEntry?(context: JudgeContext<G>, body: Body): Judgement<G> | null;
  /** Undefined for a condition that is false only when the action fails anyway, such as "if possible". */
  settle?(condition: Condition, attempt: Attempt<Kind, G>): boolean | undefined;
  /** What approving an import of the office's own type would change. */
  compare?(context: JudgeContext<G>, change: Import | null): Comparison;
  /** Whether anything of its own turns on which of the two times counts. By default, it may. */
  timeMatters?(restatement: Restatement, game: G): boolean;
  round?(game: G): number;
  /**
   * All of a game that a later outcome, a later carriedForward or `conflicts` can depend on. Where a new conflict leaves it
   * the same, the search for conflicts folds no further. Too much is only slow, as is none; too little is wrong.
   */
  carriedForward?(game: G, pending: readonly HistoryItem[]): object;
  conflicts?(game: G, record: EffectiveRecord): Conflict[];
  /** For an office whose state cannot simply follow a ratified report. */
  contradictions?(game: G, now: Instant): Contradiction[];
}

export interface Comparison {
  /** Such as "A Registrar's report differs from the roster". */
  what: string;
  /** Empty if nothing would change. */
  differences: string;
  success: string;
}

export function judgeBy<G extends Game>(judges: Judges<G>, attempt: Attempt<Kind, G>): Judgement<G> | null {
  return (judges[attempt.said.kind]?.judge as Judge<Kind, G> | undefined)?.(attempt) ?? null;
}
