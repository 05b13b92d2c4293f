import { pendingIn, type Report, speaksUntil } from "../../../agora/game.js";
import { ratificationStatus } from "../../../agora/ratification.js";
import type { Instant } from "../../../lib/time.js";
import type { Contradiction } from "../../../record/law.js";
import type { Bingo, BingoState } from "../bingo/state.js";

declare module "../../../agora/game.js" {
  interface Reported {
    bingoState?: BingoState | null;
  }
}

function lastFlipBefore(game: Bingo, { asOf, at, source }: Report): Bingo["flips"][number] | undefined {
  const arrivalOf = (id: number): number => game.history.find((item) => item.id === id)?.source?.arrival ?? 0;
  // Stamps are whole seconds, so a flip in the report's own second may have come after it.
  return game.flips.findLast(
    (flip) => flip.at < asOf || (flip.at === asOf && (asOf < at || arrivalOf(flip.id) <= source.arrival)),
  );
}

export function contradictedReports(game: Bingo, now: Instant): Contradiction[] {
  return game.reports.flatMap((report): Contradiction[] => {
    if (!report.bingoState || ratificationStatus(report, now) !== "ratified") return [];
    const flip = lastFlipBefore(game, report);
    if (report.bingoState === (flip?.to ?? "paused")) return [];
    // A report that gives only its day may speak of any time in it.
    const thatDay = ({ at }: { at: Instant }): boolean => at >= report.asOf && at <= speaksUntil(report);
    if (game.flips.some((one) => thatDay(one) && one.to === report.bingoState)) return [];
    const between = ({ at }: { at: Instant }): boolean => at >= (flip?.at ?? 0) && at <= report.asOf;
    // The flip is not to blame if an earlier report bore it out, or a ruling still to come could explain the change.
    const borneOut = game.reports.some((other) => other.bingoState === flip?.to && between({ at: other.asOf }));
    const blame = borneOut || pendingIn(game).some(between) ? undefined : flip?.id;
    return [{ report, says: `bingo was ${report.bingoState}`, blame }];
  });
}
