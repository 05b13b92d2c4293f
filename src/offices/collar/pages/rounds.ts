// What fills bingo's front page, the pages of its rounds, and its part of a player's page.

import { pendingIn } from "../../../agora/game.js";
import { summariseItem } from "../../../agora/history.js";
import { iso } from "../../../lib/time.js";
import { gameAt, gameShown } from "../../../runtime/queries/parameters.js";
import { latestReport } from "../../../runtime/queries/reports.js";
import { ledgerPage } from "../../../web/pages/record.js";
import { pageOf } from "../../../web/paging.js";
import type { Visit } from "../../../web/site.js";
import type { Bingo } from "../bingo/state.js";
import { summariseState } from "../bingo/summary.js";
import { BINGO } from "../law.js";
import { type RoundSummary, roundAsked, roundsOf } from "../queries/rounds.js";
import { groupsOf, statisticsAsked } from "../queries/statistics.js";
import { pauseStandings } from "../tabling/standing.js";

/** A round's selections, each marked if it is no longer in force. */
function ticketsOf(
  game: Bingo,
  { selections, winner }: RoundSummary,
): (RoundSummary["selections"][number] & { fate: string | null })[] {
  const inForce = new Set([...game.selections.values()].map(({ id }) => String(id)));
  return selections.map((one) => ({
    ...one,
    fate: inForce.has(one.id) ? null : one.player === winner ? "Won" : "Void",
  }));
}

const withTickets = (game: Bingo, round: RoundSummary): object => ({ ...round, selections: ticketsOf(game, round) });

/** The latest win, which may have been entered by hand, outside any round. It is `fresh` if nothing has followed it. */
function latestWin(game: Bingo, rounds: RoundSummary[]): object | undefined {
  const win = game.wins.at(-1);
  if (!win) return undefined;
  const fresh = game.bingoState === "paused" && game.flips.every(({ at }) => at <= win.at);
  const round = rounds.find(({ call }) => call === String(win.id));
  return { ...round, winner: win.player.nickname, call: win.id, at: iso(win.at), fresh };
}

export async function home(visit: Visit): Promise<object> {
  const game = await gameAt(visit, BINGO);
  const all = roundsOf(game);
  const round = all.findLast((one) => one.round !== null);
  return {
    state: summariseState(game),
    round,
    tickets: round ? ticketsOf(game, round).filter(({ fate }) => !fate) : [],
    won: latestWin(game, all),
    pending: pendingIn(game).slice(-10).reverse().map(summariseItem),
    latest: game.history.slice(-6).reverse().map(summariseItem),
    report: latestReport(game),
    intents: pauseStandings(game).map((intent) => ({
      id: intent.id,
      by: intent.by.nickname,
      ripe: iso(intent.from),
      objectors: intent.objectors.length,
    })),
  };
}

export async function rounds(visit: Visit): Promise<object> {
  const game = await gameShown(visit, BINGO);
  const page = pageOf(
    visit,
    roundsOf(game)
      .filter((one) => one.round !== null)
      .reverse(),
    20,
  );
  return {
    page: { ...page, results: page.results.map((one) => withTickets(game, one)) },
    // A win from before the record began belongs to no round.
    wins: game.wins
      .map(({ id, at, precision, player }) => ({ id, at: iso(at), precision, player: player.nickname }))
      .reverse(),
  };
}

export async function round(visit: Visit): Promise<object> {
  const game = await gameShown(visit, BINGO);
  const found = await roundAsked(visit);
  const lines = game.history.filter((line) => line.round === found.round);
  return { round: withTickets(game, found), page: ledgerPage(visit, lines) };
}

export async function boardsOf(visit: Visit, nickname: string): Promise<object> {
  const game = await gameAt(visit, BINGO);
  const all = roundsOf(game).reverse();
  return {
    won: all.filter(({ winner, squares }) => winner === nickname && squares),
    selections: all.flatMap((one) =>
      ticketsOf(game, one)
        .filter(({ player }) => player === nickname)
        .map((ticket) => ({ ...ticket, round: one.round })),
    ),
  };
}

export async function statistics(visit: Visit): Promise<object> {
  const found = await statisticsAsked(visit);
  return { ...found, groups: groupsOf(found) };
}
