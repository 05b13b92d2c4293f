import { ZENDO_LIMITS } from "../../lib/limits.js";
import { laidPattern, nextPatternNumber, type PersonId, unanswered, type ZendoGame } from "../game.js";
import type { MoveOf, MoveResult, Player, Refused } from "./move.js";
import { twinOf } from "./patterns.js";
import { awaitingMaster, joining, outOfTurn } from "./seats.js";

function badWording(text: string): Refused | null {
  if (text === "") return { reason: "no-wording" };
  return text.length > ZENDO_LIMITS.wordingCharacters ? { reason: "long-wording" } : null;
}

export function lodgeRule({ text }: MoveOf<"rule">): MoveResult {
  return badWording(text) ?? [{ kind: "rule-lodged", rule: text }];
}

export function guess(game: ZendoGame, player: Player, { text }: MoveOf<"guess">): MoveResult {
  const refused = cannotGuess(game, player.person) ?? badWording(text);
  if (refused) return refused;
  return joining(game, player, [{ kind: "guessed", student: player.person, guess: game.guesses.length + 1, text }]);
}

/** Stones need no check: a turn ends as soon as its student could guess but has none. */
function cannotGuess(game: ZendoGame, person: PersonId): Refused | null {
  if (game.mode === "competitive") {
    return outOfTurn(game, person) ?? awaitingMaster(game) ?? (game.turn?.pattern ? null : { reason: "pattern-first" });
  }
  const waiting = unanswered(game).filter((each) => each.by === person);
  return waiting.length >= ZENDO_LIMITS.waitingPerStudent ? { reason: "too-many-waiting" } : null;
}

/** An edit, or with no text a deletion. */
export function changeGuess(game: ZendoGame, { person }: Player, { guess, text }: MoveOf<"change-guess">): MoveResult {
  const made = game.guesses[guess - 1];
  if (made?.by !== person) return { reason: "not-yours" };
  if (made.text === text) return [];
  if (made.verdict !== "waiting") return { reason: "already-answered" };
  if (text === null) return [{ kind: "guess-withdrawn", student: person, guess }];
  return badWording(text) ?? [{ kind: "guess-changed", student: person, guess, text }];
}

/** Guesses are answered in order, so that the earliest correct one wins. */
export function answer(game: ZendoGame, move: MoveOf<"correct" | "wrong" | "contradicted" | "example">): MoveResult {
  const queue = unanswered(game);
  const [first] = queue;
  if (!first) return { reason: "no-guess" };
  if (move.guess !== undefined && move.guess !== first.number) {
    return { reason: queue.some((each) => each.number === move.guess) ? "earlier-guess-first" : "already-answered" };
  }
  const about = { student: first.by, guess: first.number };
  switch (move.kind) {
    case "correct":
      return [{ kind: "won", ...about, rule: game.rule }];
    case "wrong":
      return first.verdict === "wrong" ? { reason: "awaiting-counter-example" } : [{ kind: "guess-wrong", ...about }];
    case "contradicted": {
      const laid = laidPattern(game, move.number);
      if (!laid || laid.meetsRule === null)
        return { reason: laid ? "not-graded" : "no-such-pattern", number: move.number };
      return [{ kind: "contradicted", ...about, number: laid.number }];
    }
    case "example": {
      const { pattern, meetsRule } = move;
      const twin = twinOf(game, pattern);
      if (twin) return { reason: "not-new", number: twin.number };
      return [{ kind: "countered", ...about, number: nextPatternNumber(game), pattern, meetsRule }];
    }
  }
}
