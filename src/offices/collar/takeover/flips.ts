// Plans the entries for the flips that a report shows and the record lacks. A flip pauses or unpauses bingo.
import { contradicts } from "../../../agora/assertions.js";
import type { HistoryItem } from "../../../agora/history.js";
import { missingFrom } from "../../../agora/occurrences.js";
import { DAY, type Instant, precisionOf, type Timed, when } from "../../../lib/time.js";
import type { Plan } from "../../../record/takeover-plan.js";
import { flipAssertions } from "../assertions.js";
import type { Bingo, BingoState } from "../bingo/state.js";
import { byHand } from "../by-hand.js";
import { BINGO_STATE } from "../judges/report.js";
import { type CollarsStatement, canMean, isOf, type MatchedReport } from "../readers/stated/matched.js";
import type { StatedFlip } from "../readers/stated/stated.js";
import { goesBy } from "./people.js";

const kindOf = (to: BingoState): "pause" | "unpause" => (to === "paused" ? "pause" : "unpause");

export const noLaterThan = (at: Instant): Timed => ({ at, precision: "latest" });

export const playersListed = ({ selections }: CollarsStatement): string[] =>
  (selections ?? []).map(({ player }) => player);

/** A report that lists a selection shows that bingo is unpaused, even if it does not say so. */
export const stateShownBy = (report: CollarsStatement): BingoState | null =>
  report.state ?? (playersListed(report).length > 0 ? "unpaused" : null);

/** The flips that a report dates: those in its history, and the one that began the present state. */
export function flipsDatedBy(report: CollarsStatement): StatedFlip[] {
  const state = stateShownBy(report);
  const inHistory = report.attempts.flatMap(({ kind, time, outcome }): StatedFlip[] => {
    const isFlip = (kind === "pause" || kind === "unpause") && outcome === "effective";
    return isFlip && time ? [{ to: `${kind}d`, time }] : [];
  });
  return state && report.since ? [...inHistory, { to: state, time: report.since }] : inHistory;
}

export function enterFlip(plan: Plan<Bingo>, report: CollarsStatement, { to, time }: StatedFlip): void {
  const kind = kindOf(to);
  const told = report.attempts.find(
    (one) => one.kind === kind && one.time?.at === time.at && one.outcome === "effective",
  );
  const author = told?.player && plan.replay.record.directory.named(told.player)?.nickname;
  const body = { ...byHand(author || null, { kind }), ...precisionOf(time) };
  plan.add(`Bingo was ${to}: ${when(time)}.`, report, { at: time.at, body });
}

/** The latest that an undated unpause can have been: when the first of these players selected, since the last flip. */
export function latestUnpause(plan: Plan<Bingo>, report: CollarsStatement, players: string[], until: Instant): Instant {
  const { flips, history, wins } = plan.replay.at(until);
  const from = Math.max(flips.at(-1)?.at ?? 0, wins.at(-1)?.at ?? 0);
  const selectedAt = players.flatMap((player) => {
    const { time, fingerprint } = report.selections?.find((one) => one.player === player) ?? {};
    const mail = history.findLast((item) => {
      const said = item.announcement;
      if (said?.kind !== "select" || !canMean(report, time, item.at)) return false;
      if (said.fingerprint && fingerprint) return said.fingerprint === fingerprint;
      return isOf(item.player, player) || goesBy(item, player);
    });
    return mail?.at ?? time?.at ?? [];
  });
  return Math.min(until, ...selectedAt.filter((at) => at >= from));
}

/** The message that made a flip, if the archive has it. One from someone who was plainly not the Collar is not it. */
function mailFor({ history }: Bingo, report: CollarsStatement, { to, time }: StatedFlip): HistoryItem | undefined {
  return history.findLast(
    ({ kind, at, source, complete, checks }) =>
      kind === kindOf(to) &&
      source &&
      complete &&
      canMean(report, time, at) &&
      !checks.some(({ name, verdict }) => name === "collar" && verdict === "fail"),
  );
}

/** If the report gives only the day, and the record has another flip on that day, this one is put just after it. */
function placeInItsDay({ flips }: Bingo, time: Timed): Timed {
  const earlier = flips.findLast(({ at }) => time.precision === "day" && at >= time.at && at < time.at + DAY);
  return earlier ? { ...time, at: earlier.at + 1 } : time;
}

/** Whether the report lists a selection that was in force in this game. If so, no pause has voided it since. */
function listsSelectionFrom({ selections }: Bingo, report: CollarsStatement): boolean {
  return [...selections.values()].some(({ player, commitment, at }) =>
    report.selections?.some(
      (one) =>
        isOf(player, one.player) &&
        (commitment ? commitment === one.fingerprint : !one.time || canMean(report, one.time, at)),
    ),
  );
}

/** Plans a flip that the report dates. If the record has that flip at another time, the officer is only told of it. */
export function planFlip(plan: Plan<Bingo>, report: CollarsStatement, flip: StatedFlip): void {
  const game = plan.replay.at(report.asOf);
  if (missingFrom(game, flipAssertions(game, report, flip)).length === 0) return;
  const { to } = flip;
  const mail = mailFor(game, report, flip);
  const time = mail ?? placeInItsDay(game, flip.time);
  const before = plan.replay.at(time.at - (mail ? 1 : 0));

  const next = game.flips.find(({ at }) => at > time.at);
  const isOnRecordLater = next?.to === to && next.precision !== "latest";
  if (isOnRecordLater) return;
  if (before.bingoState === to) {
    const isOnRecordEarlier = to === "unpaused" ? listsSelectionFrom(before, report) : before.flips.length > 0 && !mail;
    if (isOnRecordEarlier) return;
    // So the record lacks the opposite flip too, which must have come first.
    enterFlip(plan, report, { to: to === "paused" ? "unpaused" : "paused", time: noLaterThan(time.at) });
  }

  const item = mail && plan.replay.at(mail.at).history.findLast(({ id }) => id === mail.id);
  if (!item) enterFlip(plan, report, { to, time });
  else if (item.outcome !== "effective") plan.rule(`Bingo was ${to} by entry ${item.id}.`, report, item);
}

/** Plans the flip that a report implies by giving the bingo state with no date. */
export function planUndatedFlip(plan: Plan<Bingo>, report: MatchedReport): void {
  const { asOf } = report;
  const to = stateShownBy(report);
  if (!to || report.since) return;
  const game = plan.replay.at(asOf);
  if (!contradicts([plan.replay.at(report.report.asOf - 1), game], { about: BINGO_STATE, value: to })) return;

  // If mail flipped the state and the report overlooks that, the mail is believed until the report has ratified.
  // Selections that the report lists outweigh a pause, since they show that a new round has begun.
  const last = game.flips.at(-1);
  const players = playersListed(report);
  const overlooksMail = !report.ratified && game.history.some(({ id, source }) => id === last?.id && source);
  if (overlooksMail && (last?.to === "unpaused" || players.length === 0)) return;

  const mail = game.history.findLast(
    ({ kind, outcome, at }) => kind === kindOf(to) && outcome === "pending" && at >= (last?.at ?? 0),
  );
  if (mail) plan.rule(`Bingo was ${to} by entry ${mail.id}.`, report, mail);
  else {
    const latest = to === "paused" ? asOf : latestUnpause(plan, report, players, asOf);
    enterFlip(plan, report, { to, time: noLaterThan(latest) });
  }
}
