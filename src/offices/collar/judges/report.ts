// The bingo state is the one part of the Collar's report that ratifies (R2698).
import { pendingIn, type Report } from "../../../agora/game.js";
import type { Tracked } from "../../../agora/switches.js";
import { TEXT } from "../../../agora/values.js";
import type { Instant } from "../../../lib/time.js";
import type { Bingo, BingoState } from "../bingo/state.js";

declare module "../../../agora/game.js" {
  interface Reported {
    bingoState?: BingoState | null;
  }
}

/**
 * The flip to put to the officer when the record contradicts a ratified report: the last one before that report. There
 * is none if another report has borne that flip out, or if something that awaits a ruling could explain the difference.
 */
function flipToBlame(game: Bingo, report: Report): number | undefined {
  const flip = game.flips.findLast(({ at }) => at <= report.asOf);
  const between = ({ at }: { at: Instant }): boolean => at >= (flip?.at ?? 0) && at <= report.asOf;
  const borneOut = game.reports.some((other) => other.bingoState === flip?.to && between({ at: other.asOf }));
  return borneOut || pendingIn(game).some(between) ? undefined : flip?.id;
}

export const BINGO_STATE: Tracked<Bingo> = {
  id: "bingoState",
  name: "the bingo state",
  values: TEXT,
  in: ({ bingoState }) => bingoState,
  groundsIn: ({ flips }) => flips.slice(-1).map(({ id }) => id),
  blame: flipToBlame,
};
