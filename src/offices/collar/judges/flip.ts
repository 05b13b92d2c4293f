import max from "lodash/max.js";
import type { Check } from "../../../agora/history.js";
import { byOfficer, check, type Judge, type JudgeContext, type Judgement } from "../../../agora/judgement.js";
import { checkIntent } from "../../../agora/tabled/judges.js";
import { type Instant, monthsAfter, precisionOf, stamp } from "../../../lib/time.js";
import type { Bingo, BingoState, Round } from "../bingo/state.js";
import { PAUSE } from "../bingo/tabled.js";

declare module "../../../agora/announcement.js" {
  interface Actions {
    unpause: object;
    pause: object;
  }
}

declare module "../../../record/entries.js" {
  interface OfficeEntries {
    win: { nickname: string };
  }
}

/** When bingo was last called successfully, even by someone who could not win. */
function lastCalled({ wins, rounds }: Bingo): Instant | undefined {
  return max([wins.at(-1)?.at, rounds.findLast(({ impureCall }) => impureCall)?.impureCall?.at]);
}

/** A pause without objections works only after this (R2702). */
export function winBarsPauseUntil(game: Bingo): Instant {
  const last = lastCalled(game);
  return last === undefined ? Number.NEGATIVE_INFINITY : monthsAfter(last, 3);
}

export function whileBingoIs(needed: BingoState, { game }: JudgeContext<Bingo>): Check {
  const found = `Bingo was ${game.bingoState}.`;
  return check("bingo-state", "R2702", game.bingoState === needed, found, found);
}

/** Voids every selection (R2702). */
function paused(context: JudgeContext<Bingo>, ending: Pick<Round, "win" | "impureCall">): Bingo {
  const { game, id, at } = context;
  const round = game.rounds.at(-1);
  if (game.bingoState === "paused" || !round) return game;
  return {
    ...game,
    bingoState: "paused",
    flips: [...game.flips, { id, at, ...precisionOf(context), to: "paused" }],
    selections: new Map(),
    rounds: game.rounds.with(-1, { ...round, ended: at, ...ending }),
  };
}

export function judgeWin(context: JudgeContext<Bingo>): Judgement<Bingo> {
  const { game, id, at, actor: player } = context;
  const win = { id, at, ...precisionOf(context), player };
  const next = (): Bingo => ({ ...paused(context, { win }), wins: [...game.wins, win] });
  return { checks: [], success: "E won at bingo.", rule: "R2702", next };
}

/** The game after a valid call by an impure person, who cannot win (R2556). */
export function afterImpureCall(context: JudgeContext<Bingo>): Bingo {
  const { id, at, actor: player } = context;
  return paused(context, { win: null, impureCall: { id, at, player } });
}

export const judgeUnpause: Judge<"unpause", Bingo> = (attempt) => {
  const { id, at } = attempt;
  return {
    checks: [byOfficer(attempt, "R2702"), whileBingoIs("paused", attempt)],
    success: "The Collar unpaused bingo.",
    rule: "R2702",
    next: () => {
      const { flips, rounds, selections } = paused(attempt, { win: null });
      return {
        bingoState: "unpaused",
        selections,
        flips: [...flips, { id, at, ...precisionOf(attempt), to: "unpaused" }],
        rounds: [...rounds, { number: rounds.length + 1, began: at, ended: null, win: null, selections: [] }],
      };
    },
  };
};

export const judgePause: Judge<"pause", Bingo> = (attempt) => {
  const { game, at } = attempt;
  const lastWin = lastCalled(game);
  const recentWin = check(
    "no-recent-win",
    "R2702",
    at > winBarsPauseUntil(game),
    "Nobody had called bingo successfully in the previous 3 months.",
    `Bingo was called successfully at ${stamp(lastWin ?? at)}, within the previous 3 months.`,
  );
  return {
    checks: [
      byOfficer(attempt, "R2702"),
      whileBingoIs("unpaused", attempt),
      ...(attempt.onTrust ? [] : [recentWin, ...checkIntent(attempt, PAUSE)]),
    ],
    // Unclear words may have been meant as the intent, so the want of an intent does not fail them.
    readingMayAlter: ["intent"],
    success: "The Collar paused bingo without 2 objections.",
    rule: "R2702",
    next: () => paused(attempt, { win: null }),
  };
};
