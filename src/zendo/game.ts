import type { EmojiPattern } from "./patterns/pattern.js";

/** A mail address or a Slack user id. */
export type PersonId = string;

export type Mode = "friendly" | "competitive";

export interface Student {
  person: PersonId;
  stones: number;
  /** One who has left keeps eir seat and eir stones, for when e rejoins. */
  present: boolean;
}

/** Whether each voter thinks that the pattern meets the rule. */
export type Ballots = Record<PersonId, boolean>;

interface Vote {
  open: boolean;
  ballots: Ballots;
  /** Who holds, or has spent, a stone from this vote. */
  paid: PersonId[];
}

/** A pattern that has been laid down. It is on the board once it is graded. */
export interface Laid {
  number: number;
  pattern: EmojiPattern;
  by: PersonId;
  origin: "set-up" | "student" | "counter-example";
  meetsRule: boolean | null;
  vote: Vote | null;
}

export interface Guess {
  number: number;
  by: PersonId;
  text: string;
  /** `wrong` is a guess that still awaits its counter-example. */
  verdict: "waiting" | "wrong" | "withdrawn" | "contradicted" | "countered" | "correct";
  /** The number of the pattern that contradicts or counters it. */
  pattern: number | null;
}

export interface ZendoGame {
  mode: Mode;
  master: PersonId;
  phase: "set-up" | "play" | "won" | "abandoned";
  rule: string | null;
  names: Record<PersonId, string>;
  /** In turn order. */
  students: Student[];
  patterns: Laid[];
  guesses: Guess[];
  /** Competitive games only. `pattern` is the number of the one offered this turn. */
  turn: { student: PersonId; pattern: number | null } | null;
  winner: PersonId | null;
}

export function isOver(game: ZendoGame): boolean {
  return game.phase === "won" || game.phase === "abandoned";
}

export function presentStudents(game: ZendoGame): Student[] {
  return game.students.filter((student) => student.present);
}

export function studentOf(game: ZendoGame, person: PersonId): Student | undefined {
  return game.students.find((student) => student.person === person);
}

export function isPlaying(game: ZendoGame, person: PersonId): boolean {
  return person === game.master || studentOf(game, person)?.present === true;
}

export function laidPattern(game: ZendoGame, number: number | null | undefined): Laid | undefined {
  return game.patterns.find((laid) => laid.number === number);
}

export function nextPatternNumber(game: ZendoGame): number {
  return (game.patterns.at(-1)?.number ?? 0) + 1;
}

export function ungraded(game: ZendoGame): Laid[] {
  return game.patterns.filter((laid) => laid.meetsRule === null);
}

export function openVote(game: ZendoGame): Laid | undefined {
  return game.patterns.find((laid) => laid.vote?.open);
}

/** Oldest first, which is the order in which the Master must answer them. */
export function unanswered(game: ZendoGame): Guess[] {
  return game.guesses.filter((guess) => guess.verdict === "waiting" || guess.verdict === "wrong");
}

export function awaitsExample(game: ZendoGame): boolean {
  return game.phase === "set-up" || unanswered(game).length > 0;
}

/** Each present student's stones, in turn order. A friendly game has none. */
export function stonesOf(game: ZendoGame): Record<PersonId, number> {
  if (game.mode === "friendly") return {};
  return Object.fromEntries(presentStudents(game).map((student) => [student.person, student.stones]));
}
