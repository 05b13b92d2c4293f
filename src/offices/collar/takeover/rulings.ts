// Plans the rulings that a predecessor made, as eir reports show them.

import { itemsSince, pendingIn } from "../../../agora/game.js";
import { failedChecks, type HistoryItem } from "../../../agora/history.js";
import { inQuotes, shorten } from "../../../lib/layout.js";
import type { Timed } from "../../../lib/time.js";
import { DAY, stamp } from "../../../lib/time.js";
import type { Plan, Proof } from "../../../record/takeover-plan.js";
import type { Bingo } from "../bingo/state.js";
import { DEEDS } from "../bingo/wording.js";
import { rulingOfNoWinner } from "../impure.js";
import { canMean, isOf, type MatchedReport } from "../readers/stated/matched.js";
import type { StatedAttempt } from "../readers/stated/stated.js";
import { attributeTo } from "./people.js";

const REJECTED = /^Rejected by the Collar: /;

const tellsOf = (report: MatchedReport, { kind, player, time }: StatedAttempt, item: HistoryItem): boolean =>
  kind === item.kind &&
  canMean(report, time, item.at) &&
  (player && item.player ? isOf(item.player, player) : report.byBot);

/** The line of a report's history that tells of this item. If two in one minute are alike, their order decides. */
function attemptFor(report: MatchedReport, item: HistoryItem, history: HistoryItem[]): StatedAttempt | undefined {
  const attempts = report.attempts.filter((attempt) => tellsOf(report, attempt, item));
  const [first] = attempts;
  const alike = first ? history.filter((other) => tellsOf(report, first, other)) : [];
  if (alike.length === 1) return attempts.find(({ reason }) => REJECTED.test(reason ?? "")) ?? first;
  if (!report.byBot) {
    // A person need not list them all, or in order. So the line is taken only for the one that awaits a ruling.
    const isOnlyPending =
      item.outcome === "pending" && alike.filter(({ outcome }) => outcome === "pending").length === 1;
    return isOnlyPending ? first : undefined;
  }
  const told = attempts.filter(({ reason }) => reason !== undefined);
  return told.length === alike.length ? told[alike.indexOf(item)] : undefined;
}

export const itemInWords = ({ kind, player, id }: HistoryItem): string =>
  `The ${DEEDS[kind] ?? kind}${player ? ` by ${inQuotes(player.nickname)}` : ""} (entry ${id})`;

/** The items that a report's history can be telling of. */
function itemsToldOf(plan: Plan<Bingo>, report: MatchedReport): HistoryItem[] {
  const earliest = Math.min(
    ...report.attempts.map(({ time }) => (time && time.precision !== "latest" ? time.at - DAY : 0)),
  );
  const recent = itemsSince(plan.replay.at(report.asOf), earliest);
  return recent.filter((item) => report.attempts.some((attempt) => tellsOf(report, attempt, item)));
}

/** A valid call by a player with a blot paused bingo with no winner. The bot's report and its announcement both say so. */
export function planNoWinner(
  plan: Plan<Bingo>,
  proof: Proof,
  player: string | null,
  time: Timed | null | undefined,
): void {
  const call = plan.replay
    .at(proof.at)
    .history.findLast(
      (item) => item.call && isOf(item.player, player) && canMean({ byBot: true, asOf: proof.at }, time, item.at),
    );
  if (!call || plan.replay.record.rulings.has(call.id)) return;
  const ruling = rulingOfNoWinner(call.id, plan.now, failedChecks(call));
  plan.add(`${itemInWords(call)} paused bingo, with no winner.`, proof, ruling);
}

export function planImpureCalls(plan: Plan<Bingo>, report: MatchedReport): void {
  for (const { kind, outcome, reason = "", player, time } of report.byBot ? report.attempts : []) {
    if (kind === "call-bingo" && outcome === "effective" && reason.includes("with no winner"))
      planNoWinner(plan, report, player, time);
  }
}

/** The bot's report gives the officer's own reason, which is kept without the rule that it cites. */
function groundsFor(report: MatchedReport, { reason = "" }: StatedAttempt): string {
  const given = report.byBot && reason.replace(REJECTED, "").replace(/ \((?:R|CR|CFJ |Rule )\d[^)]*\)$/, "");
  return given || `The report of ${stamp(report.at)} says that it failed.`;
}

/** A call is accepted only as a win, which `planRounds` does. */
function planRuling(plan: Plan<Bingo>, report: MatchedReport, item: HistoryItem, attempt: StatedAttempt): void {
  const wasRejected = REJECTED.test(attempt.reason ?? "");
  if (attempt.outcome === "effective" && item.outcome === "pending" && item.complete && !item.call)
    plan.rule(`${itemInWords(item)} counted.`, report, item);
  else if (attempt.outcome === "ineffective" && (item.outcome !== "ineffective" || wasRejected)) {
    const grounds = groundsFor(report, attempt);
    plan.rule(`${itemInWords(item)} failed: ${inQuotes(shorten(grounds, 200))}`, report, item, grounds);
  }
}

/** Plans a ruling on each message that this report tells of, unless a later report gives it another outcome. */
export function planRulings(plan: Plan<Bingo>, reports: MatchedReport[], report: MatchedReport): void {
  const later = reports.slice(reports.indexOf(report) + 1);
  let history = itemsToldOf(plan, report);
  let planned = plan.steps.length;
  for (const { id } of history.filter(({ source }) => source)) {
    // One ruling can change the outcomes that follow it.
    if (planned < plan.steps.length) [history, planned] = [itemsToldOf(plan, report), plan.steps.length];
    const item = history.find((one) => one.id === id);
    const attempt = item && attemptFor(report, item, history);
    if (!item || !attempt) continue;
    if (item.player && item.outcome === "effective" && attempt.outcome === "effective") continue;
    if (later.some((next) => (attemptFor(next, item, history)?.outcome ?? attempt.outcome) !== attempt.outcome))
      continue;
    if (item.player) planRuling(plan, report, item, attempt);
    else if (history.filter((other) => !other.player && tellsOf(report, attempt, other)).length === 1) {
      // It came from an unknown address, and is the only such message that the line can mean.
      planRuling(plan, report, attempt.player ? attributeTo(plan, report, item, attempt.player) : item, attempt);
    }
  }
}

/** Rejects a pending call if later reports show that the round went on, and no longer say that the call is pending. */
export function planLapsedCalls(plan: Plan<Bingo>, reports: MatchedReport[]): void {
  for (const call of pendingIn(plan.replay.whole).filter((item) => item.call)) {
    const after = reports.filter(({ report }) => report.asOf > call.at);
    const stillPending = (report: MatchedReport): boolean =>
      report.attempts.some((attempt) => attempt.outcome === "pending" && tellsOf(report, attempt, call));
    const settled = after.slice(after.findLastIndex(stillPending) + 1).find((report) => {
      const sameRound = plan.replay.at(report.asOf).flips.every(({ at }) => at <= call.at);
      if (report.byBot && after.some(stillPending)) return true;
      return report.ratified && (report.byBot || (report.state === "unpaused" && sameRound));
    });
    if (!settled) continue;
    const grounds = `The report of ${stamp(settled.at)} shows that it did not win.`;
    plan.rule(`${itemInWords(call)} did not win.`, settled, call, grounds);
  }
}
