import type { GameEvent } from "./events.js";
import { evolve } from "./evolve.js";
import { isOver, openVote, presentStudents, studentOf, unanswered, ungraded, type ZendoGame } from "./game.js";
import { answer, changeGuess, guess, lodgeRule } from "./moves/guesses.js";
import type { Move, MoveResult, Player } from "./moves/move.js";
import { changePattern, grade, offerPattern, regrade, setExample } from "./moves/patterns.js";
import { abandon, awaitingMaster, endTurn, join, leave, pass, skip } from "./moves/seats.js";
import { callVote, cancelVote, vote } from "./moves/votes.js";

type Kinds = readonly Move["kind"][];

const MASTERS: Kinds = ["rule", "example", "grade", "regrade", "correct", "wrong", "contradicted", "skip", "abandon"];
const DURING_SET_UP: Kinds = ["rule", "example", "join", "leave", "abandon"];

/** All that follows from a move, or why nothing does. */
export function decideMove(game: ZendoGame, player: Player, move: Move): MoveResult {
  if (isOver(game)) return { reason: "game-over" };
  const isMaster = player.person === game.master;
  if (move.kind !== "leave" && MASTERS.includes(move.kind) !== isMaster) {
    return { reason: isMaster ? "students-only" : "master-only" };
  }
  if (game.phase === "set-up" && !DURING_SET_UP.includes(move.kind)) return { reason: "not-set-up" };
  const decision = direct(game, player, move);
  return Array.isArray(decision) ? withSequels(game, decision) : decision;
}

function direct(game: ZendoGame, player: Player, move: Move): MoveResult {
  switch (move.kind) {
    case "join":
      return join(game, player);
    case "leave":
      return leave(game, player);
    case "abandon":
      return abandon(game);
    case "rule":
      return lodgeRule(move);
    case "offer":
      return offerPattern(game, player, move);
    case "change-pattern":
      return changePattern(game, player, move);
    case "students":
      return callVote(game, player);
    case "cancel-vote":
      return cancelVote(game, player, move);
    case "vote":
      return vote(game, player, move);
    case "grade":
      if (move.number !== undefined || ungraded(game)[0] || !unanswered(game)[0]) return grade(game, move);
      // Only a guess is waiting. A stray "yes" must not end the game.
      return move.meetsRule ? { reason: "answer-in-words" } : answer(game, { kind: "wrong" });
    case "regrade":
      return regrade(game, move);
    case "guess":
      return guess(game, player, move);
    case "change-guess":
      return changeGuess(game, player, move);
    case "example":
      return game.phase === "set-up" ? setExample(game, move) : answer(game, move);
    case "correct":
    case "wrong":
    case "contradicted":
      return answer(game, move);
    case "pass":
      return pass(game, player);
    case "skip":
      return skip(game, move);
  }
}

function withSequels(before: ZendoGame, events: GameEvent[]): GameEvent[] {
  if (events.length === 0) return [];
  const game = events.reduce(evolve, before);
  return [...events, ...withSequels(game, sequel(game))];
}

/** What happens next with nobody moving. */
function sequel(game: ZendoGame): GameEvent[] {
  if (game.phase === "set-up") return game.patterns.length === 2 ? [{ kind: "opened" }] : [];
  if (isOver(game) || game.mode === "friendly") return [];
  const present = presentStudents(game);
  if (!game.turn) return present[0] ? [{ kind: "turn-began", student: present[0].person }] : [];

  const active = studentOf(game, game.turn.student);
  if (!active?.present) return endTurn(game, game.turn.student, "left");
  const { number, vote } = openVote(game) ?? {};
  if (number && vote && present.every(({ person }) => person in vote.ballots)) {
    return [{ kind: "vote-closed", number, ballots: vote.ballots }];
  }
  const couldGuess = game.turn.pattern !== null && !awaitingMaster(game);
  return couldGuess && active.stones === 0 ? endTurn(game, active.person, "no-stones") : [];
}
