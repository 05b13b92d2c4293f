// Plans the entries for the wins that a report shows and the record lacks, in order of time with its flips.
import type { HistoryItem } from "../../../agora/history.js";
import { missingFrom } from "../../../agora/occurrences.js";
import { inQuotes } from "../../../lib/layout.js";
import { DAY, type Instant, MINUTE, precisionOf, when } from "../../../lib/time.js";
import type { Plan } from "../../../record/takeover-plan.js";
import { winAssertions } from "../assertions.js";
import type { Bingo } from "../bingo/state.js";
import { type CollarsStatement, canMean, isOf, type MatchedReport } from "../readers/stated/matched.js";
import type { StatedFlip, StatedWin } from "../readers/stated/stated.js";
import {
  enterFlip,
  flipsDatedBy,
  latestUnpause,
  noLaterThan,
  planFlip,
  planUndatedFlip,
  playersListed,
  stateShownBy,
} from "./flips.js";
import { attributeTo, goesBy } from "./people.js";

/** The call behind a reported win: the last one that awaits a ruling, or else the last that failed. */
function winningCall(
  plan: Plan<Bingo>,
  report: CollarsStatement,
  { player, time }: StatedWin,
): HistoryItem | undefined {
  const { history } = plan.replay.at(report.asOf);
  const isDated = time && time.precision !== "latest";
  // A win with no date belongs to a round that has ended, so a call in the present round is not its call.
  const lastUnpause = history.findLast(({ kind }) => kind === "unpause")?.at ?? 0;
  const endedBy = report.state === "paused" ? report.asOf : (report.since?.at ?? lastUnpause);
  const calls = history.filter(
    (item) =>
      item.kind === "call-bingo" &&
      item.outcome !== "effective" &&
      !plan.replay.record.rulings.has(item.id) &&
      (isOf(item.player, player) || goesBy(item, player) || (item.player === null && report.byBot && isDated)) &&
      canMean(report, time, item.at) &&
      (isDated || item.at <= endedBy),
  );
  return calls.findLast(({ outcome }) => outcome === "pending") ?? calls.at(-1);
}

/** `latest` is the time to give it if neither the report nor a call dates it. */
export function planWin(plan: Plan<Bingo>, report: CollarsStatement, win: StatedWin, latest: Instant): void {
  const { player } = win;
  const call = winningCall(plan, report, win);
  const time = call ?? win.time ?? noLaterThan(latest);
  const endsRound = report.state === "paused" && report.since !== null && canMean(report, report.since, time.at);
  if (plan.replay.at(time.at).bingoState === "paused" && (call || endsRound)) {
    const began = noLaterThan(latestUnpause(plan, report, [player], time.at));
    enterFlip(plan, report, { to: "unpaused", time: began });
  }
  const who = inQuotes(player);
  if (call) {
    const says = `${who} won by eir call of ${when(call)} (entry ${call.id}).`;
    plan.rule(says, report, attributeTo(plan, report, call, player));
    return;
  }
  const stranger = plan.replay.record.directory.named(player) ? "" : " That name is not on the roster.";
  const body = { type: "win", nickname: player, ...precisionOf(time) } as const;
  plan.add(`${who} won: ${when(time)}.${stranger}`, report, { at: time.at, body });
}

/** The latest that a win with no date can have been: when the state that the report gives began. */
function latestWin(plan: Plan<Bingo>, report: MatchedReport): Instant {
  const state = stateShownBy(report);
  const last = plan.replay.at(report.asOf).flips.at(-1);
  const onRecord = last?.to === state ? last?.at : undefined;
  const began = report.since?.at ?? onRecord ?? latestUnpause(plan, report, playersListed(report), report.asOf);
  // A win entered at the instant of an unpause on record would be folded after it, and end the new round.
  return state === "unpaused" && last?.at === began ? began - 1 : began;
}

/**
 * A win pauses bingo, so it must be planned before a flip that it can have caused. So a flip counts as at the end of
 * its minute, or of its day if the report gives only the day and someone won on it.
 */
function placeAmong(wins: StatedWin[], report: MatchedReport, { time }: StatedFlip): Instant {
  const isDayOfWin = time.precision && wins.some((win) => win.time && canMean(report, time, win.time.at));
  return time.at + (isDayOfWin ? DAY : 0) + MINUTE - 1;
}

export function planRounds(plan: Plan<Bingo>, report: MatchedReport): void {
  const game = plan.replay.at(report.asOf);
  const wins = missingFrom(game, winAssertions(game, report));
  const steps = [
    ...wins.map((win) => {
      const at = winningCall(plan, report, win)?.at ?? win.time?.at ?? latestWin(plan, report);
      return { at, take: () => planWin(plan, report, win, at) };
    }),
    ...flipsDatedBy(report).map((flip) => ({
      at: placeAmong(wins, report, flip),
      take: () => planFlip(plan, report, flip),
    })),
  ];
  for (const { take } of steps.sort((one, other) => one.at - other.at)) take();
  planUndatedFlip(plan, report);
}
