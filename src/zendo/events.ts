import type { Ballots, Mode, Person } from "./game.js";
import type { Pattern } from "./patterns/pattern.js";

export interface Started {
  kind: "started";
  mode: Mode;
  master: Person;
  name: string;
}

/** What has happened in a game. Its record is a list of these, only ever added to. */
export type GameEvent =
  | Started
  | { kind: "rule-lodged"; rule: string }
  | { kind: "example-set"; number: number; pattern: Pattern; meetsRule: boolean }
  | { kind: "opened" }
  | { kind: "joined"; student: Person; name: string }
  | { kind: "left"; student: Person }
  | { kind: "turn-began"; student: Person }
  | { kind: "turn-ended"; student: Person; why: "passed" | "skipped" | "no-stones" | "left"; next: Person | null }
  | { kind: "offered"; student: Person; number: number; pattern: Pattern }
  | { kind: "pattern-changed"; student: Person; number: number; pattern: Pattern }
  | { kind: "pattern-withdrawn"; student: Person; number: number }
  | { kind: "vote-called"; student: Person; number: number }
  | { kind: "vote-cancelled"; number: number }
  | { kind: "voted"; student: Person; number: number; meetsRule: boolean | null }
  | { kind: "vote-closed"; number: number; ballots: Ballots }
  | { kind: "graded" | "regraded"; number: number; meetsRule: boolean }
  | { kind: "guessed" | "guess-changed"; student: Person; guess: number; text: string }
  | { kind: "guess-withdrawn" | "guess-wrong"; student: Person; guess: number }
  | { kind: "contradicted"; student: Person; guess: number; number: number }
  | { kind: "countered"; student: Person; guess: number; number: number; pattern: Pattern; meetsRule: boolean }
  | { kind: "won"; student: Person; guess: number; rule: string | null }
  | { kind: "abandoned"; rule: string | null };

/**
 * Known only to its author. The event that ends the secret (the end of the game, or of the vote) repeats it, so a
 * game folded without these lacks nothing that is public.
 */
export function isSecret(event: GameEvent): boolean {
  return event.kind === "rule-lodged" || event.kind === "voted";
}
