// Plans the rulings that a predecessor made, as eir reports and announcements show them.

import { itemsSince, pendingIn } from "../../../agora/game.js";
import type { HistoryItem } from "../../../agora/history.js";
import { inQuotes, shorten } from "../../../lib/layout.js";
import type { Timed } from "../../../lib/time.js";
import { DAY, stamp } from "../../../lib/time.js";
import { timesIn } from "../../../lib/written-times.js";
import type { Plan, Post, Proof } from "../../../record/takeover-plan.js";
import type { Bingo } from "../bingo/state.js";
import { DEEDS } from "../bingo/wording.js";
import { rulingOfNoWinner } from "../impure.js";
import { statedByHand } from "../readers/stated/by-hand.js";
import type { StatedAttempt } from "../readers/stated/stated.js";
import { unmatchedWins } from "./differences.js";
import { attributeTo } from "./people.js";
import { type CollarsStatement, canMean, isOf, type MatchedReport } from "./reading.js";
import { planWin } from "./rounds.js";

const BOTS_WIN = /^Winner: "?([^"\n]+)"?\nTime: (.+)/m;
const BOTS_NO_WINNER = /with no winner\.\n+Caller: "?([^"\n]+)"?\nTime: (.+)/;
const REJECTED = /^Rejected by the Collar: /;

const tellsOf = (report: MatchedReport, { kind, player, time }: StatedAttempt, item: HistoryItem): boolean =>
  kind === item.kind &&
  canMean(report, time, item.at) &&
  (player && item.player ? isOf(item.player, player) : report.byBot);

/** The line of a report's history that tells of this item. If two in one minute are alike, their order decides. */
function deedFor(report: MatchedReport, item: HistoryItem, history: HistoryItem[]): StatedAttempt | undefined {
  const deeds = report.deeds.filter((deed) => tellsOf(report, deed, item));
  const [first] = deeds;
  const alike = first ? history.filter((other) => tellsOf(report, first, other)) : [];
  if (alike.length === 1) return deeds.find(({ reason }) => REJECTED.test(reason ?? "")) ?? first;
  if (!report.byBot)
    return alike.filter(({ outcome }) => outcome === "pending").length === 1 && item.outcome === "pending"
      ? first
      : undefined;
  const told = deeds.filter(({ reason }) => reason !== undefined);
  return told.length === alike.length ? told[alike.indexOf(item)] : undefined;
}

const itemInWords = ({ kind, player, id }: HistoryItem): string =>
  `The ${DEEDS[kind] ?? kind}${player ? ` by ${inQuotes(player.nickname)}` : ""} (entry ${id})`;

/** The items that a report's history can be telling of. */
function itemsToldOf(plan: Plan<Bingo>, report: MatchedReport): HistoryItem[] {
  const earliest = Math.min(
    ...report.deeds.map(({ time }) => (time && time.precision !== "latest" ? time.at - DAY : 0)),
  );
  const recent = itemsSince(plan.replay.at(report.asOf), earliest);
  return recent.filter((item) => report.deeds.some((deed) => tellsOf(report, deed, item)));
}

/** A valid call by a player with a blot paused bingo with no winner. The bot's report and its announcement both say so. */
function planNoWinner(plan: Plan<Bingo>, proof: Proof, player: string | null, time: Timed | null | undefined): void {
  const call = plan.replay
    .at(proof.at)
    .history.findLast(
      (item) => item.call && isOf(item.player, player) && canMean({ byBot: true, asOf: proof.at }, time, item.at),
    );
  if (!call || plan.replay.record.rulings.has(call.id)) return;
  const failed = call.checks.filter(({ verdict }) => verdict === "fail").map(({ name }) => name);
  plan.add(`${itemInWords(call)} paused bingo, with no winner.`, proof, rulingOfNoWinner(call.id, plan.now, failed));
}

export function planImpureCalls(plan: Plan<Bingo>, report: MatchedReport): void {
  for (const { kind, outcome, reason = "", player, time } of report.byBot ? report.deeds : []) {
    if (kind === "call-bingo" && outcome === "effective" && reason.includes("with no winner"))
      planNoWinner(plan, report, player, time);
  }
}

/** Plans a ruling on each message that this report tells of, unless a later report gives it another outcome. */
export function planRulings(plan: Plan<Bingo>, reports: MatchedReport[], report: MatchedReport): void {
  const later = reports.slice(reports.indexOf(report) + 1);
  let [history, planned] = [itemsToldOf(plan, report), plan.steps.length];
  for (const { id } of history.filter(({ source }) => source)) {
    // One ruling can change the outcomes that follow it.
    if (planned < plan.steps.length) [history, planned] = [itemsToldOf(plan, report), plan.steps.length];
    const found = history.find((item) => item.id === id);
    const deed = found && deedFor(report, found, history);
    if (!found || !deed || (found.player && found.outcome === "effective" && deed.outcome === "effective")) continue;
    if (later.some((next) => (deedFor(next, found, history)?.outcome ?? deed.outcome) !== deed.outcome)) continue;
    const lone = history.filter((other) => !other.player && tellsOf(report, deed, other)).length === 1;
    if (!found.player && !lone) continue;
    const item = !found.player && deed.player ? attributeTo(plan, report, found, deed.player) : found;
    const reason = deed.reason ?? "";
    if (deed.outcome === "effective" && item.outcome === "pending" && item.complete && !item.call)
      plan.rule(`${itemInWords(item)} counted.`, report, item);
    else if (deed.outcome === "ineffective" && (item.outcome !== "ineffective" || REJECTED.test(reason))) {
      const given = report.byBot && reason.replace(REJECTED, "").replace(/ \((?:R|CR|CFJ |Rule )\d[^)]*\)$/, "");
      const grounds = given || `The report of ${stamp(report.at)} says that it failed.`;
      plan.rule(`${itemInWords(item)} failed: ${inQuotes(shorten(grounds, 200))}`, report, item, grounds);
    }
  }
}

/** Rejects a pending call if later reports show that the round went on, and no longer say that the call is pending. */
export function planLapsedCalls(plan: Plan<Bingo>, reports: MatchedReport[]): void {
  for (const call of pendingIn(plan.replay.whole).filter((item) => item.call)) {
    const after = reports.filter(({ report }) => report.asOf > call.at);
    const stillPending = (report: MatchedReport): boolean =>
      report.deeds.some((deed) => deed.outcome === "pending" && tellsOf(report, deed, call));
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

/** What the Collar said of a call outside any report, such as the announcement of a win. */
function announced(plan: Plan<Bingo>, post: Post): { item: HistoryItem; won: boolean }[] {
  const { history, directory } = plan.replay.at(post.at);
  const calls = history.filter(({ call, outcome, rulings }) => call && outcome !== "effective" && rulings.length === 0);
  if (calls.length === 0 || !/bingo/i.test(post.subject + post.text)) return [];
  const known = directory.people.map(({ nickname }) => nickname);
  const { wins, deeds } = statedByHand(post.text.split("\n").slice(0, 12), post.at, known);
  const verdicts = [
    ...wins.map((win) => ({ ...win, won: true })),
    ...deeds.filter(({ outcome }) => outcome === "ineffective").map((deed) => ({ ...deed, won: false })),
  ];
  return verdicts.flatMap(({ player, time, won }) => {
    const exact = time !== null && !time.precision;
    const fits = calls.filter(
      (item) =>
        isOf(item.player, player) &&
        (exact || item.outcome === "pending") &&
        canMean({ byBot: exact, asOf: post.at }, time, item.at),
    );
    const [item, other] = fits.length > 1 ? fits.filter(({ outcome }) => outcome === "pending") : fits;
    return item && !other ? [{ item, won }] : [];
  });
}

export function planAnnounced(plan: Plan<Bingo>, post: Post): void {
  const [, caller, called = ""] = BOTS_NO_WINNER.exec(post.text) ?? [];
  if (caller) {
    planNoWinner(plan, post, caller, timesIn(called, post.at)[0]?.time);
    return;
  }
  const [, player, written = ""] = BOTS_WIN.exec(post.text) ?? [];
  const time = timesIn(written, post.at)[0]?.time;
  if (player && time) {
    const stated = { since: time, selections: [], wins: [{ player, time }], deeds: [], unread: [] };
    const told: CollarsStatement = { ...post, ...stated, state: "paused", byBot: true, asOf: post.at };
    for (const win of unmatchedWins(plan.replay.at(post.at), told, false).stated) planWin(plan, told, win, post.at);
    return;
  }
  for (const { item, won } of announced(plan, post)) {
    const grounds = `The Collar said so at ${stamp(post.at)}.`;
    plan.rule(`${itemInWords(item)} ${won ? "won" : "failed"}.`, post, item, won ? undefined : grounds);
  }
}
