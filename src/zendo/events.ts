import type { Ballots, Mode, PersonId } from "./game.js";
import type { EmojiPattern } from "./patterns/pattern.js";

export interface Started {
  kind: "started";
  mode: Mode;
  master: PersonId;
  name: string;
}

/** What has happened in a game. Its record is a list of these, only ever added to. */
export type GameEvent =
  | Started
  | { kind: "rule-lodged"; rule: string }
  | { kind: "example-set"; number: number; pattern: EmojiPattern; meetsRule: boolean }
  | { kind: "opened" }
  | { kind: "joined"; student: PersonId; name: string }
  | { kind: "left"; student: PersonId }
  | { kind: "turn-began"; student: PersonId }
  | { kind: "turn-ended"; student: PersonId; why: "passed" | "skipped" | "no-stones" | "left"; next: PersonId | null }
  | { kind: "offered"; student: PersonId; number: number; pattern: EmojiPattern }
  | { kind: "pattern-changed"; student: PersonId; number: number; pattern: EmojiPattern }
  | { kind: "pattern-withdrawn"; student: PersonId; number: number }
  | { kind: "vote-called"; student: PersonId; number: number }
  | { kind: "vote-cancelled"; number: number }
  | { kind: "voted"; student: PersonId; number: number; meetsRule: boolean | null }
  | { kind: "vote-closed"; number: number; ballots: Ballots }
  | { kind: "graded" | "regraded"; number: number; meetsRule: boolean }
  | { kind: "guessed" | "guess-changed"; student: PersonId; guess: number; text: string }
  | { kind: "guess-withdrawn" | "guess-wrong"; student: PersonId; guess: number }
  | { kind: "contradicted"; student: PersonId; guess: number; number: number }
  | { kind: "countered"; student: PersonId; guess: number; number: number; pattern: EmojiPattern; meetsRule: boolean }
  | { kind: "won"; student: PersonId; guess: number; rule: string | null }
  | { kind: "abandoned"; rule: string | null };

/**
 * Known only to its author. The event that ends the secret (the end of the game, or of the vote) repeats it, so a
 * game folded without these lacks nothing that is public.
 */
export function isSecretEvent(event: GameEvent): boolean {
  return event.kind === "rule-lodged" || event.kind === "voted";
}
