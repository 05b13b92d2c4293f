// Plans what a predecessor said of a call outside any report, as in the announcement of a win.
import type { HistoryItem } from "../../../agora/history.js";
import { missingFrom } from "../../../agora/occurrences.js";
import { stamp, type Timed } from "../../../lib/time.js";
import type { Plan, Post } from "../../../record/takeover-plan.js";
import { winAssertions } from "../assertions.js";
import type { Bingo } from "../bingo/state.js";
import { callAnnouncedIn } from "../readers/stated/by-bot.js";
import { type CollarsStatement, canMean, isOf } from "../readers/stated/matched.js";
import { statedIn } from "../readers/stated/read.js";
import { planWin } from "./rounds.js";
import { itemInWords, planNoWinner } from "./rulings.js";

/** An announcement comes to its point at once. Lines further down are likelier to tell of other rounds. */
const OPENING_LINES = 12;

/** The bot's announcement of a win says as much as a report of that win would. */
function planBotsWin(plan: Plan<Bingo>, post: Post, player: string, time: Timed): void {
  const stated = { since: time, selections: [], wins: [{ player, time }], attempts: [], unread: [] };
  const told: CollarsStatement = { ...post, ...stated, state: "paused", byBot: true, asOf: post.at };
  const game = plan.replay.at(post.at);
  for (const win of missingFrom(game, winAssertions(game, told, false))) planWin(plan, told, win, post.at);
}

/** The one call that a person can mean. One that has already failed is meant only if e gives its very minute. */
function callMeant(
  calls: HistoryItem[],
  post: Post,
  player: string | null,
  time: Timed | null,
): HistoryItem | undefined {
  const isExact = time !== null && !time.precision;
  const fits = calls.filter(
    (item) =>
      isOf(item.player, player) &&
      (isExact || item.outcome === "pending") &&
      canMean({ byBot: isExact, asOf: post.at }, time, item.at),
  );
  const [item, other] = fits.length > 1 ? fits.filter(({ outcome }) => outcome === "pending") : fits;
  return other ? undefined : item;
}

function planVerdictsByHand(plan: Plan<Bingo>, post: Post): void {
  const { history, directory } = plan.replay.at(post.at);
  const calls = history.filter(({ call, outcome, rulings }) => call && outcome !== "effective" && rulings.length === 0);
  if (calls.length === 0 || !/bingo/i.test(post.subject + post.text)) return;
  const known = directory.people.map(({ nickname }) => nickname);
  const { wins, attempts } = statedIn(post.text.split("\n").slice(0, OPENING_LINES), post.at, known);
  for (const { player, time } of wins) {
    const call = callMeant(calls, post, player, time);
    if (call) plan.rule(`${itemInWords(call)} won.`, post, call);
  }
  for (const { player, time } of attempts.filter(({ outcome }) => outcome === "ineffective")) {
    const call = callMeant(calls, post, player, time);
    if (call) plan.rule(`${itemInWords(call)} failed.`, post, call, `The Collar said so at ${stamp(post.at)}.`);
  }
}

export function planAnnounced(plan: Plan<Bingo>, post: Post): void {
  const byBot = callAnnouncedIn(post.text, post.at);
  if (byBot && !byBot.won) planNoWinner(plan, post, byBot.player, byBot.time);
  else if (byBot?.time) planBotsWin(plan, post, byBot.player, byBot.time);
  else planVerdictsByHand(plan, post);
}
