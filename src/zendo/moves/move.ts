import type { GameEvent } from "../events.js";
import type { PersonId } from "../game.js";
import type { EmojiPattern } from "../patterns/pattern.js";

export interface Player {
  person: PersonId;
  name: string;
}

/** What a player tries to do. Where a number is optional, the move is about whatever has waited longest. */
export type Move =
  | { kind: "join" | "leave" | "students" | "pass" | "abandon" }
  | { kind: "rule"; text: string }
  | { kind: "offer"; pattern: EmojiPattern }
  | { kind: "vote"; meetsRule: boolean | null; number?: number | undefined }
  | { kind: "grade"; meetsRule: boolean; number?: number | undefined }
  | { kind: "regrade"; number: number; meetsRule?: boolean | undefined }
  | { kind: "guess"; text: string }
  | { kind: "correct" | "wrong"; guess?: number | undefined }
  | { kind: "contradicted"; number: number; guess?: number | undefined }
  | { kind: "example"; pattern: EmojiPattern; meetsRule: boolean; guess?: number | undefined }
  | { kind: "skip"; student?: PersonId | undefined }
  | { kind: "change-pattern"; number: number; pattern: EmojiPattern | null }
  | { kind: "cancel-vote"; number: number }
  | { kind: "change-guess"; guess: number; text: string | null };

export type MoveOf<Kind extends Move["kind"]> = Move & { kind: Kind };

/** Each has its sentence in templates/zendo/refusal.liquid. */
export const REASONS = [
  "game-over",
  "not-set-up",
  "master-only",
  "students-only",
  "not-joined",
  "already-joined",
  "game-full",
  "competitive-only",
  "not-your-turn",
  "not-yours",
  "no-wording",
  "long-wording",
  "example-given",
  "repeated",
  "one-pattern-a-turn",
  "too-many-waiting",
  "awaiting-grade",
  "awaiting-answer",
  "awaiting-counter-example",
  "pattern-first",
  "already-graded",
  "vote-already-called",
  "no-vote",
  "vote-closed",
  "nothing-to-grade",
  "answer-in-words",
  "no-such-pattern",
  "not-graded",
  "same-grade",
  "no-guess",
  "earlier-guess-first",
  "already-answered",
  "not-new",
  "nobody-to-skip",
] as const;

/** Why a move changes nothing. `number` is the pattern that the reason concerns. */
export interface Refused {
  reason: (typeof REASONS)[number];
  number?: number;
}

export type MoveResult = GameEvent[] | Refused;
