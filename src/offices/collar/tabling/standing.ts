// The Collar's open intents, and the changes that amendments have made.
import { type IntentStanding, officersIntents } from "../../../agora/tabled/standing.js";
import { type Instant, MINUTE } from "../../../lib/time.js";
import { amended, Misfit, type RegulationChange } from "../bingo/amendment.js";
import { editionChangesInWords } from "../bingo/difference.js";
import { lastEditionAt } from "../bingo/edition.js";
import type { Bingo } from "../bingo/state.js";
import { AMEND, PAUSE } from "../bingo/tabled.js";
import { winBarsPauseUntil } from "../judges/flip.js";

/** What an amendment would change, or else why that is not known. */
export interface AmendmentEffect {
  difference?: string[];
  problem?: string;
}

/** An intent to pause is of no use while bingo is paused. */
export function pauseStandings(game: Bingo): IntentStanding[] {
  return game.bingoState === "paused" ? [] : officersIntents(game, PAUSE, winBarsPauseUntil(game) + MINUTE);
}

function effectOf(game: Bingo, changes: RegulationChange[] | undefined): AmendmentEffect {
  const base = lastEditionAt(game, game.at);
  if (!changes) return { problem: "The bot could not read what it changes." };
  if (!base) return { problem: "No regulations are on record." };
  const result = amended(base, changes, game.at);
  return result instanceof Misfit ? { problem: result.why } : { difference: editionChangesInWords(base, result) };
}

export function amendmentStandings(game: Bingo): (IntentStanding<"intend-amend"> & AmendmentEffect)[] {
  return officersIntents(game, AMEND).map((intent) => ({ ...intent, ...effectOf(game, intent.said.changes) }));
}

/** Each change of the regulations that has taken effect since then. */
export function changesSince(
  game: Bingo,
  since: Instant,
): { id: number; at: Instant; name: string; difference: string[] }[] {
  return game.editions.flatMap(({ id, from, edition }, index) => {
    const before = game.editions[index - 1]?.edition;
    const difference = before && from >= since && from <= game.at ? editionChangesInWords(before, edition) : [];
    return difference.length > 0 ? [{ id, at: from, name: edition.name, difference }] : [];
  });
}
