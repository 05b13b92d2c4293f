import { laidPattern, studentOf, type ZendoGame } from "../game.js";
import type { MoveOf, MoveResult, Player } from "./move.js";
import { outOfTurn } from "./seats.js";

export function callVote(game: ZendoGame, { person }: Player): MoveResult {
  const refused = outOfTurn(game, person);
  if (refused) return refused;
  const laid = laidPattern(game, game.turn?.pattern);
  if (!laid) return { reason: "pattern-first" };
  if (laid.meetsRule !== null) return { reason: "already-graded", number: laid.number };
  if (laid.vote) return { reason: "vote-already-called", number: laid.number };
  return [{ kind: "vote-called", student: person, number: laid.number }];
}

export function cancelVote(game: ZendoGame, { person }: Player, { number }: MoveOf<"cancel-vote">): MoveResult {
  const laid = laidPattern(game, number);
  if (laid?.by !== person) return { reason: "not-yours" };
  if (laid.meetsRule !== null) return { reason: "already-graded", number };
  return laid.vote ? [{ kind: "vote-cancelled", number }] : [];
}

export function vote(game: ZendoGame, { person }: Player, { meetsRule, number }: MoveOf<"vote">): MoveResult {
  if (game.mode === "friendly") return { reason: "competitive-only" };
  if (!studentOf(game, person)?.present) return { reason: "not-joined" };
  const laid = laidPattern(game, number ?? game.turn?.pattern);
  if (!laid?.vote) return { reason: "no-vote" };
  if (!laid.vote.open) return { reason: "vote-closed", number: laid.number };
  return [{ kind: "voted", student: person, number: laid.number, meetsRule }];
}
