import { ZENDO_LIMITS } from "../../lib/limits.js";
import { laidPattern, type PersonId, presentStudents, studentOf, unanswered, type ZendoGame } from "../game.js";
import type { MoveOf, MoveResult, Player, Refused } from "./move.js";

export function join(game: ZendoGame, { person, name }: Player): MoveResult {
  if (studentOf(game, person)?.present) return { reason: "already-joined" };
  if (presentStudents(game).length >= ZENDO_LIMITS.students) return { reason: "game-full" };
  return [{ kind: "joined", student: person, name }];
}

/** A guess that e has made still gets its answer. The game cannot go on without its Master. */
export function leave(game: ZendoGame, { person }: Player): MoveResult {
  if (person === game.master) return abandon(game);
  if (!studentOf(game, person)?.present) return { reason: "not-joined" };
  const laid = game.turn?.student === person ? laidPattern(game, game.turn.pattern) : undefined;
  const left = { kind: "left", student: person } as const;
  return laid?.meetsRule === null
    ? [{ kind: "pattern-withdrawn", student: person, number: laid.number }, left]
    : [left];
}

export function abandon(game: ZendoGame): MoveResult {
  return [{ kind: "abandoned", rule: game.rule }];
}

/** Only the guessing is optional: every turn adds a pattern, so nobody can learn from the others and give nothing. */
export function pass(game: ZendoGame, { person }: Player): MoveResult {
  const refused = outOfTurn(game, person) ?? awaitingMaster(game);
  return refused ?? (game.turn?.pattern ? endTurn(game, person, "passed") : { reason: "pattern-first" });
}

export function skip(game: ZendoGame, { student }: MoveOf<"skip">): MoveResult {
  if (game.mode === "friendly") return { reason: "competitive-only" };
  if (!game.turn || (student !== undefined && student !== game.turn.student)) return { reason: "nobody-to-skip" };
  return awaitingMaster(game) ?? endTurn(game, game.turn.student, "skipped");
}

export function endTurn(
  game: ZendoGame,
  student: PersonId,
  why: "passed" | "skipped" | "no-stones" | "left",
): Exclude<MoveResult, Refused> {
  const after = game.students.findIndex((each) => each.person === student) + 1;
  const next = [...game.students.slice(after), ...game.students.slice(0, after)].find((each) => each.present);
  return [{ kind: "turn-ended", student, why, next: next?.person ?? null }];
}

export function outOfTurn(game: ZendoGame, person: PersonId): Refused | null {
  if (game.mode === "friendly") return { reason: "competitive-only" };
  if (!studentOf(game, person)?.present) return { reason: "not-joined" };
  return game.turn?.student === person ? null : { reason: "not-your-turn" };
}

/** What the Master owes before a competitive turn can go on. */
export function awaitingMaster(game: ZendoGame): Refused | null {
  const laid = laidPattern(game, game.turn?.pattern);
  if (laid?.meetsRule === null) return { reason: "awaiting-grade", number: laid.number };
  const [guess] = unanswered(game);
  if (!guess) return null;
  return { reason: guess.verdict === "wrong" ? "awaiting-counter-example" : "awaiting-answer" };
}

/** In a friendly game, playing joins. */
export function joining(game: ZendoGame, player: Player, events: Exclude<MoveResult, Refused>): MoveResult {
  if (studentOf(game, player.person)?.present) return events;
  const joined = join(game, player);
  return Array.isArray(joined) ? [...joined, ...events] : joined;
}
