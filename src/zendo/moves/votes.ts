import { type Game, patternOf, studentOf } from "../game.js";
import type { Decision, MoveOf, Player } from "./move.js";
import { outOfTurn } from "./seats.js";

export function callVote(game: Game, { person }: Player): Decision {
  const refused = outOfTurn(game, person);
  if (refused) return refused;
  const laid = patternOf(game, game.turn?.pattern);
  if (!laid) return { reason: "pattern-first" };
  if (laid.meetsRule !== null) return { reason: "already-graded", number: laid.number };
  if (laid.vote) return { reason: "vote-already-called", number: laid.number };
  return [{ kind: "vote-called", student: person, number: laid.number }];
}

export function cancelVote(game: Game, { person }: Player, { number }: MoveOf<"cancel-vote">): Decision {
  const laid = patternOf(game, number);
  if (laid?.by !== person) return { reason: "not-yours" };
  if (laid.meetsRule !== null) return { reason: "already-graded", number };
  return laid.vote ? [{ kind: "vote-cancelled", number }] : [];
}

export function vote(game: Game, { person }: Player, { meetsRule, number }: MoveOf<"vote">): Decision {
  if (game.mode === "friendly") return { reason: "competitive-only" };
  if (!studentOf(game, person)?.present) return { reason: "not-joined" };
  const laid = patternOf(game, number ?? game.turn?.pattern);
  if (!laid?.vote) return { reason: "no-vote" };
  if (!laid.vote.open) return { reason: "vote-closed", number: laid.number };
  return [{ kind: "voted", student: person, number: laid.number, meetsRule }];
}
