// When it matters, in bingo, that something was said at the earlier of two times.
import type { HistoryItem } from "../../../agora/history.js";
import type { Restatement } from "../../../record/law.js";
import type { Bingo } from "../bingo/state.js";

/** Each of these may change the bingo state. */
const FLIPS = ["unpause", "pause", "call-bingo", "win"];

/** For each kind that can be said again: the kinds that may have failed in between, because it had not yet counted. */
const DEPENDENTS: Record<string, string[]> = {
  unpause: ["select", "call-bingo"],
  pause: ["select", "call-bingo", "unpause"],
  "intend-pause": ["object", "pause"],
  "withdraw-objection": ["pause"],
};

export function timeMatters({ earlier, later, between }: Restatement, { directory }: Bingo): boolean {
  const bearsOnIt = ({ kind, outcome, player, announcement: said }: HistoryItem): boolean => {
    if ((FLIPS.includes(kind) && outcome !== "ineffective") || DEPENDENTS[later.kind]?.includes(kind)) return true;
    const concerns = said?.kind === "draw" ? directory.named(said.player ?? "") : kind === "call-bingo" && player;
    return later.kind === "select" && concerns === later.player;
  };
  // An event that must be true "right now" may have been so only the first time.
  const lapsed = later.outcome === "ineffective" && later.rulings.length > 0;
  return between.some(bearsOnIt) || (lapsed && earlier.call?.events.some(({ rightNow }) => rightNow) === true);
}
