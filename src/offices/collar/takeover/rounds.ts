// Plans the entries for the flips and wins that a report shows and the record lacks. A flip pauses or unpauses bingo.
import type { HistoryItem } from "../../../agora/history.js";
import { inQuotes } from "../../../lib/layout.js";
import { DAY, type Instant, MINUTE, precisionOf, type Timed, when } from "../../../lib/time.js";
import type { Plan } from "../../../record/takeover-plan.js";
import type { Bingo, BingoState } from "../bingo/state.js";
import { byHand } from "../by-hand.js";
import type { StatedWin } from "../readers/stated/stated.js";
import { unmatchedWins } from "./differences.js";
import { attributeTo, goesBy } from "./people.js";
import { type CollarsStatement, canMean, isOf, type MatchedReport } from "./reading.js";

const kindOf = (to: BingoState): "pause" | "unpause" => (to === "paused" ? "pause" : "unpause");
const latest = (at: Instant): Timed => ({ at, precision: "latest" });

function enterFlip(plan: Plan<Bingo>, report: CollarsStatement, to: BingoState, time: Timed): void {
  const kind = kindOf(to);
  const deed = report.deeds.find((one) => one.kind === kind && one.time?.at === time.at && one.outcome === "effective");
  const author = deed?.player && plan.replay.record.directory.named(deed.player)?.nickname;
  const body = { ...byHand(author || null, { kind }), ...precisionOf(time) };
  plan.add(`Bingo was ${to}: ${when(time)}.`, report, { at: time.at, body });
}

/** The latest that an undated unpause can have been: when the first of these players selected, since the last flip. */
function latestUnpause(plan: Plan<Bingo>, report: CollarsStatement, players: string[], until: Instant): Instant {
  const { flips, history, wins } = plan.replay.at(until);
  const from = Math.max(flips.at(-1)?.at ?? 0, wins.at(-1)?.at ?? 0);
  const stated = (report.selections ?? []).filter(({ player }) => players.includes(player));
  const tries = players.flatMap((player) => {
    const { time, fingerprint } = stated.find((one) => one.player === player) ?? {};
    const mail = history.findLast((item) => {
      const said = item.announcement?.kind === "select" ? item.announcement : null;
      const same =
        said?.fingerprint && fingerprint
          ? said.fingerprint === fingerprint
          : isOf(item.player, player) || goesBy(item, player);
      return said && same && canMean(report, time, item.at);
    });
    return mail?.at ?? time?.at ?? [];
  });
  return Math.min(until, ...tries.filter((at) => at >= from));
}

/** Plans a flip that the report dates. If the record has that flip at another time, the officer is only told of it. */
function planFlip(plan: Plan<Bingo>, report: CollarsStatement, to: BingoState, stated: Timed): void {
  const { flips, history } = plan.replay.at(report.asOf);
  if (flips.some((flip) => flip.to === to && canMean(report, stated, flip.at))) return;
  const mail = history.findLast(
    ({ kind, at, source, complete, checks }) =>
      kind === kindOf(to) &&
      source &&
      complete &&
      canMean(report, stated, at) &&
      !checks.some(({ name, verdict }) => name === "collar" && verdict === "fail"),
  );
  // If the report gives only the day, and the record has another flip on that day, this one is put just after it.
  const earlier = flips.findLast(
    (flip) => stated.precision === "day" && flip.at >= stated.at && flip.at < stated.at + DAY,
  );
  const time = mail ?? (earlier ? { ...stated, at: earlier.at + 1 } : stated);
  const before = plan.replay.at(time.at - (mail ? 1 : 0));
  const next = flips.find((flip) => flip.at > time.at);
  const stillListed = [...before.selections.values()].some(({ player, commitment, at }) =>
    report.selections?.some(
      (one) =>
        isOf(player, one.player) &&
        (commitment ? commitment === one.fingerprint : !one.time || canMean(report, one.time, at)),
    ),
  );
  if (
    (next?.to === to && next.precision !== "latest") ||
    (before.bingoState === to && to === "unpaused" && stillListed)
  )
    return;
  if (before.bingoState === to && to === "paused" && before.flips.length > 0 && !mail) return;
  if (before.bingoState === to) enterFlip(plan, report, to === "paused" ? "unpaused" : "paused", latest(time.at));
  const item = mail && plan.replay.at(mail.at).history.findLast(({ id }) => id === mail.id);
  if (!item) enterFlip(plan, report, to, time);
  else if (item.outcome !== "effective") plan.rule(`Bingo was ${to} by entry ${item.id}.`, report, item);
}

/** The call behind a reported win: the last one that awaits a ruling, or else the last that failed. */
function winningCall(
  plan: Plan<Bingo>,
  report: CollarsStatement,
  { player, time }: StatedWin,
): HistoryItem | undefined {
  const { history, record } = { ...plan.replay.at(report.asOf), record: plan.replay.record };
  const dated = time && time.precision !== "latest";
  const ended = report.state === "paused" ? report.asOf : report.since?.at;
  const lastUnpause = history.findLast(({ kind }) => kind === "unpause")?.at ?? 0;
  const calls = history.filter(
    (item) =>
      item.kind === "call-bingo" &&
      item.outcome !== "effective" &&
      !record.rulings.has(item.id) &&
      (isOf(item.player, player) || goesBy(item, player) || (item.player === null && report.byBot && dated)) &&
      canMean(report, time, item.at) &&
      (dated || item.at <= (ended ?? lastUnpause)),
  );
  return calls.findLast(({ outcome }) => outcome === "pending") ?? calls.at(-1);
}

export function planWin(plan: Plan<Bingo>, report: CollarsStatement, win: StatedWin, bound: Instant): void {
  const { player } = win;
  const call = winningCall(plan, report, win);
  const time = call ?? win.time ?? latest(bound);
  const endsRound = report.state === "paused" && report.since !== null && canMean(report, report.since, time.at);
  if (plan.replay.at(time.at).bingoState === "paused" && (call || endsRound))
    enterFlip(plan, report, "unpaused", latest(latestUnpause(plan, report, [player], time.at)));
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

export function planRounds(plan: Plan<Bingo>, report: MatchedReport): void {
  const { asOf, since, deeds } = report;
  const players = (report.selections ?? []).map(({ player }) => player);
  const state = report.state ?? (players.length > 0 ? "unpaused" : null);
  const lacking = unmatchedWins(plan.replay.at(asOf), report).stated;
  const flips = deeds.flatMap(({ kind, time, outcome }) =>
    time && outcome === "effective" && /^(?:un)?pause$/.test(kind) ? [{ to: `${kind}d` as BingoState, time }] : [],
  );
  if (state && since) flips.push({ to: state, time: since });
  const began = (): Instant => {
    const flip = plan.replay.at(asOf).flips.at(-1);
    const at = since?.at ?? (flip?.to === state ? flip?.at : undefined) ?? latestUnpause(plan, report, players, asOf);
    // Of two entries at one instant, the older is folded first.
    return state === "unpaused" && flip?.at === at ? at - 1 : at;
  };
  const steps = [
    ...lacking.map((win) => ({
      at: winningCall(plan, report, win)?.at ?? win.time?.at ?? began(),
      take: (at: Instant) => planWin(plan, report, win, at),
    })),
    ...flips.map(({ to, time }) => ({
      // Wins are planned before the flips that they can have caused. So a flip counts as at the end of its minute, or
      // of its day if the report gives only the day and someone won on it.
      at:
        time.at +
        (time.precision && lacking.some((win) => win.time && canMean(report, time, win.time.at)) ? DAY : 0) +
        MINUTE -
        1,
      take: () => planFlip(plan, report, to, time),
    })),
  ];
  for (const { at, take } of steps.sort((one, other) => one.at - other.at)) take(at);

  const game = plan.replay.at(asOf);
  const ends = [game, plan.replay.at(report.report.asOf - 1)];
  if (!state || ends.some(({ bingoState }) => bingoState === state)) return;
  const flip = game.flips.at(-1);
  // If mail flipped the state and the report overlooks that, the mail is believed until the report has ratified.
  const overlooked = game.history.some(({ id, source }) => id === flip?.id && source) && !report.ratified;
  if (since || (overlooked && (flip?.to === "unpaused" || players.length === 0))) return;
  const mail = game.history.findLast(
    ({ kind, outcome, at }) => kind === kindOf(state) && outcome === "pending" && at >= (flip?.at ?? 0),
  );
  if (mail) plan.rule(`Bingo was ${state} by entry ${mail.id}.`, report, mail);
  else enterFlip(plan, report, state, latest(state === "paused" ? asOf : latestUnpause(plan, report, players, asOf)));
}
