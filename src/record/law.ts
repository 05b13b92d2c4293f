// What an office's rules add to the fold. All of it is pure.
import type { Condition, Kind } from "../agora/announcement.js";
import type { Assertion } from "../agora/assertions.js";
import type { Person } from "../agora/directory.js";
import type { Game, OfficeName, Reported } from "../agora/game.js";
import type { Check, HistoryItem } from "../agora/history.js";
import type { Attempt, Judge, JudgeContext, Judgement, Judges } from "../agora/judgement.js";
import type { Revisions } from "../agora/rules.js";
import type { Switch, Tracked } from "../agora/switches.js";
import type { Instant } from "../lib/time.js";
import type { EffectiveRecord } from "./effective.js";
import type { Body, Import } from "./entries.js";

/** A referral that no single announcement shows the need for. */
export type Conflict = [id: number, check: Check];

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
  /** The office's game before the first entry. */
  initial(game: Game, record: EffectiveRecord): G;
  /** What the rules do by themselves up to and at `to`, which may be many weeks later. Called before each entry too. */
  passTime?(game: G, to: Instant): G;
  /** What the rules do when someone has just registered or deregistered. */
  afterCitizenship?(game: G, person: Person): G;
  /** The switches that it tracks. A ratified report sets them, at the time that it speaks of (R1551). */
  switches?: Switch[];
  /** The switches whose values can depend on each other, this one among them. */
  relatedTo?(tracked: Tracked): Tracked[];
  /** What one of its reports asserts. `game` is at the report's own time. */
  assertions(report: Reported, game: G): Assertion<G>[];
  /** Whether it would matter to the game as it stands if this person were not a player, or went by another name. */
  involves?(game: G, person: Person): boolean;
  /** If an entry makes or fixes a draw by lot, the entry that it is for. A draw happens once, and cannot be undone. */
  drawnFor?(body: Body): number | undefined;
  /** Decides an announcement. Null if it is of another office's kind. */
  judge(attempt: Attempt<Kind, G>): Judgement<G> | null;
  /** For the office's own types of entry. Null for those that make no item in the history. */
  judgeEntry?(context: JudgeContext<G>, body: Body): Judgement<G> | null;
  /** Whether an announcement's condition holds. Undefined for one such as "if possible", which changes no outcome. */
  settle?(condition: Condition, attempt: Attempt<Kind, G>): boolean | undefined;
  /** What approving an import of the office's own type would change. */
  compare?(context: JudgeContext<G>, change: Import | null): ImportComparison;
  /** Whether the outcome could depend on which of the two messages counts. If the law does not say, it could. */
  timeMatters?(restatement: Restatement, game: G): boolean;
  round?(game: G): number;
  /** The history, with the findings that only later entries could supply. It changes no outcome. */
  inHindsight?(game: G): HistoryItem[];
  /**
   * Every part of a game that a later outcome, or `conflicts`, can depend on. The search for conflicts stops folding
   * once these are as they were before. Extra fields only cost time.
   */
  carriedForward(game: G, pending: readonly HistoryItem[]): object;
  /** The office's own referrals that show only against the whole record. */
  conflicts?(game: G, record: EffectiveRecord): Conflict[];
}

export interface OfficeGame<G extends Game = Game> {
  law: Law<G>;
  game: G;
}

export interface ImportComparison {
  /** Such as "A Registrar's report differs from the roster". */
  what: string;
  /** Empty if nothing would change that needs the officer's approval. */
  differences: string;
  /** What the import changes at once, without the officer's approval. */
  harmless?: Partial<Game>;
  success: string;
}

export function judgeBy<G extends Game>(judges: Judges<G>, attempt: Attempt<Kind, G>): Judgement<G> | null {
  return (judges[attempt.said.kind]?.judge as Judge<Kind, G> | undefined)?.(attempt) ?? null;
}
