import { ZENDO_LIMITS } from "../../lib/limits.js";
import type { GameEvent } from "../events.js";
import {
  type Laid,
  laidPattern,
  nextPatternNumber,
  type PersonId,
  unanswered,
  ungraded,
  type ZendoGame,
} from "../game.js";
import { type EmojiPattern, samePattern } from "../patterns/pattern.js";
import type { MoveOf, MoveResult, Player, Refused } from "./move.js";
import { awaitingMaster, joining, outOfTurn } from "./seats.js";

export function twinOf(game: ZendoGame, pattern: EmojiPattern): Laid | undefined {
  return game.patterns.find((laid) => samePattern(laid.pattern, pattern));
}

export function setExample(game: ZendoGame, { pattern, meetsRule }: MoveOf<"example">): MoveResult {
  const given = game.patterns.find((laid) => laid.meetsRule === meetsRule);
  if (given) return { reason: "example-given", number: given.number };
  const twin = twinOf(game, pattern);
  if (twin) return { reason: "not-new", number: twin.number };
  return [{ kind: "example-set", number: nextPatternNumber(game), pattern, meetsRule }];
}

export function offerPattern(game: ZendoGame, player: Player, { pattern }: MoveOf<"offer">): MoveResult {
  const refused =
    game.mode === "competitive" ? cannotOfferInTurn(game, player.person) : cannotOffer(game, player.person);
  if (refused) return refused;
  const twin = twinOf(game, pattern);
  if (twin) return { reason: "repeated", number: twin.number };
  return joining(game, player, [{ kind: "offered", student: player.person, number: nextPatternNumber(game), pattern }]);
}

function cannotOfferInTurn(game: ZendoGame, person: PersonId): Refused | null {
  const waiting = outOfTurn(game, person) ?? awaitingMaster(game);
  return waiting ?? (game.turn?.pattern ? { reason: "one-pattern-a-turn" } : null);
}

function cannotOffer(game: ZendoGame, person: PersonId): Refused | null {
  if (unanswered(game)[0]?.verdict === "wrong") return { reason: "awaiting-counter-example" };
  const waiting = ungraded(game).filter((laid) => laid.by === person);
  return waiting.length >= ZENDO_LIMITS.waitingPerStudent ? { reason: "too-many-waiting" } : null;
}

/** An edit, or with no pattern a deletion. Votes were cast on the old pattern, so they fall with it. */
export function changePattern(
  game: ZendoGame,
  { person }: Player,
  { number, pattern }: MoveOf<"change-pattern">,
): MoveResult {
  const laid = laidPattern(game, number);
  if (laid?.by !== person) return { reason: "not-yours" };
  if (pattern && samePattern(laid.pattern, pattern)) return [];
  if (laid.meetsRule !== null) return { reason: "already-graded", number };
  if (!pattern) return [{ kind: "pattern-withdrawn", student: person, number }];
  const twin = twinOf(game, pattern);
  if (twin) return { reason: "repeated", number: twin.number };
  const changed: GameEvent = { kind: "pattern-changed", student: person, number, pattern };
  return laid.vote ? [changed, { kind: "vote-cancelled", number }] : [changed];
}

export function grade(game: ZendoGame, { meetsRule, number }: MoveOf<"grade">): MoveResult {
  const laid = number === undefined ? ungraded(game)[0] : laidPattern(game, number);
  if (!laid && number !== undefined) return { reason: "no-such-pattern", number };
  if (!laid) return { reason: "nothing-to-grade" };
  if (laid.meetsRule !== null) return { reason: "already-graded", number: laid.number };
  const graded: GameEvent = { kind: "graded", number: laid.number, meetsRule };
  return laid.vote?.open
    ? [{ kind: "vote-closed", number: laid.number, ballots: laid.vote.ballots }, graded]
    : [graded];
}

export function regrade(game: ZendoGame, { number, meetsRule }: MoveOf<"regrade">): MoveResult {
  const laid = laidPattern(game, number);
  if (!laid) return { reason: "no-such-pattern", number };
  if (laid.meetsRule === null) return { reason: "not-graded", number };
  if (laid.meetsRule === meetsRule) return { reason: "same-grade", number };
  return [{ kind: "regraded", number, meetsRule: !laid.meetsRule }];
}
