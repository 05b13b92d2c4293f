// What fills the pages about the game.

import { jointHistory, pendingIn } from "../../agora/game.js";
import { type HistoryItem, summariseItem } from "../../agora/history.js";
import { explain } from "../../archive/explain.js";
import { historyOf, kindsOf, OUTCOMES, whyEmpty } from "../../archive/history.js";
import { reportsOf } from "../../archive/reports.js";
import { type RoundSummary, roundsOf } from "../../archive/rounds.js";
import { inTurn } from "../../lib/in-turn.js";
import { iso } from "../../lib/time.js";
import type { Bingo } from "../../offices/collar/bingo/state.js";
import { summariseState } from "../../offices/collar/bingo/summary.js";
import { pauseStandings } from "../../offices/collar/tabling/standing.js";
import { casesOf } from "../../runtime/agenda/cases.js";
import { needOffice } from "../../runtime/commands/arguments.js";
import { replaysIn } from "../../runtime/context.js";
import { linkWith, pageOf } from "../paging.js";
import { allGames, gameAt, gameShown, instantOf, officeShown, type Visit } from "../site.js";
import * as views from "../views/game.js";

/** Newest first. */
function ledger(visit: Visit, lines: HistoryItem[]): object {
  const page = pageOf(visit, lines.toReversed(), 50);
  return { ...page, results: page.results.map(summariseItem) };
}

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

function withEvents(game: Bingo, round: RoundSummary): object {
  return {
    ...round,
    selections: ticketsOf(game, round),
    events: game.history.find(({ id }) => String(id) === round.call)?.call?.events ?? [],
  };
}

/** The latest win, which may have been entered by hand, outside any round. It is `fresh` if nothing has followed it. */
function latestWin(game: Bingo, rounds: RoundSummary[]): object | undefined {
  const win = game.wins.at(-1);
  if (!win) return undefined;
  const fresh = game.bingoState === "paused" && game.flips.every(({ at }) => at <= win.at);
  const round = rounds.find(({ call }) => call === String(win.id));
  return { ...round, winner: win.player.nickname, call: win.id, at: iso(win.at), fresh };
}

export async function home(visit: Visit): Promise<object> {
  const game = await gameAt(visit);
  const all = roundsOf(game);
  const round = all.at(-1);
  return {
    state: summariseState(game),
    round,
    tickets: round ? ticketsOf(game, round).filter(({ fate }) => !fate) : [],
    won: latestWin(game, all),
    pending: pendingIn(game).slice(-10).reverse().map(summariseItem),
    latest: game.history.slice(-6).reverse().map(summariseItem),
    report: reportsOf(game, game.at).at(-1),
    intents: pauseStandings(game).map((intent) => ({
      id: intent.id,
      by: intent.by.nickname,
      ripe: iso(intent.from),
      objectors: intent.objectors.length,
    })),
  };
}

export async function rounds(visit: Visit): Promise<object> {
  const game = await gameShown(visit);
  const page = pageOf(visit, roundsOf(game).reverse(), 20);
  return {
    page: { ...page, results: page.results.map((one) => withEvents(game, one)) },
    // A win from before the record began belongs to no round.
    wins: game.wins.map(({ id, at, player }) => ({ id, at: iso(at), player: player.nickname })).reverse(),
  };
}

export async function round(visit: Visit): Promise<object> {
  const [game, found] = [await gameShown(visit), await views.namedRound(visit)];
  const lines = game.history.filter((line) => line.round === found.round);
  return { round: withEvents(game, found), page: ledger(visit, lines) };
}

export async function history(visit: Visit): Promise<object> {
  const game = await officeShown(visit);
  const filter = { ...views.filterOf(game, visit), order: undefined };
  const lines = historyOf(game, filter);
  const { searchParams } = new URL(linkWith(visit, { order: "newest", excel: 1 }), visit.url);
  for (const name of ["limit", "offset"]) searchParams.delete(name);
  return {
    page: ledger(visit, lines),
    none: lines.length === 0 ? whyEmpty(game, filter) : "There are no more entries.",
    download: `/api/v1/export/history.csv?${searchParams}`,
    players: game.directory.people.map(({ nickname }) => nickname),
    kinds: kindsOf([needOffice(visit.context, visit.query)]),
    outcomes: OUTCOMES,
  };
}

export async function entry(visit: Visit): Promise<object> {
  const line = await views.namedLine(visit);
  const found = explain(line);
  // The events are the officer's to rule on only if the call gets that far.
  const checks = found.checks.filter(
    ({ name, settled }) => name !== "satisfied" || settled || line.outcome === "pending",
  );
  const isReport = (await allGames(visit)).some(({ reports }) =>
    reports.some(({ id, at }) => id === line.id && at <= instantOf(visit)),
  );
  const { context } = visit;
  const cases = (await inTurn(context.offices, (office) => casesOf(context, office))).flat();
  return {
    cases: cases.filter(({ about }) => about?.id === line.id),
    entry: { ...found, checks },
    arrival: line.source?.arrival,
    isReport,
    office: line.announcement?.office,
  };
}

export async function players(visit: Visit): Promise<object> {
  return { players: await views.allPlayers(visit), holders: views.holdersOf(await officeShown(visit)).reverse() };
}

export async function player(visit: Visit): Promise<object> {
  const { game, person } = await views.namedPlayer(visit);
  const all = roundsOf(game).reverse();
  const games = (await replaysIn(visit.context)).map((replay) => replay.at(game.at));
  const lines = jointHistory(games)
    .filter((line) => line.player?.nickname === person.nickname)
    .sort((one, other) => one.at - other.at);
  return {
    player: views.summarisePlayer(game, person),
    won: all.filter(({ winner, squares }) => winner === person.nickname && squares),
    selections: all.flatMap((round) =>
      ticketsOf(game, round)
        .filter((one) => one.player === person.nickname)
        .map((one) => ({ ...one, round: round.round })),
    ),
    page: ledger(visit, lines),
  };
}
