// What fills the pages about the record that every office has: the history, an entry, and the players.
import isPlainObject from "lodash/isPlainObject.js";
import omitBy from "lodash/omitBy.js";
import sortBy from "lodash/sortBy.js";
import { jointHistory } from "../../agora/game.js";
import type { ItemSummary } from "../../agora/history.js";
import { type HistoryItem, summariseItem } from "../../agora/history.js";
import { inTurn } from "../../lib/in-turn.js";
import { type Case, casesOf } from "../../runtime/agenda/cases.js";
import { replaysIn, wholeGamesIn } from "../../runtime/context.js";
import { answerTo } from "../../runtime/queries/answers.js";
import { changesAsked, type UnannouncedChange } from "../../runtime/queries/changes.js";
import { explanationAsked, itemAsked } from "../../runtime/queries/explain.js";
import { HISTORY, kindsOf, OUTCOMES, whyNoHistory } from "../../runtime/queries/history.js";
import { gameShown, instantOf, officeAsked } from "../../runtime/queries/parameters.js";
import { holdersAsked, PLAYERS, playerAsked } from "../../runtime/queries/people.js";
import type { OfficeOnSite } from "../office-site.js";
import { linkWith, pageOf } from "../paging.js";
import type { Visit } from "../site.js";

const IN_A_LEDGER = 50;

/** Newest first. */
export function ledgerPage(visit: Visit, items: HistoryItem[]): object {
  const page = pageOf(visit, items.toReversed(), IN_A_LEDGER);
  return { ...page, results: page.results.map(summariseItem) };
}

/** A ledger's lines. Without the changes that nobody announced, a figure would jump between two entries. */
export const newestFirst = (entries: ItemSummary[], changes: UnannouncedChange[]): object[] =>
  sortBy([...changes, ...entries], "at").reverse();

/** The CFJs that concern an attempt to win, or a report. */
export async function casesAbout(visit: Visit, id: number): Promise<Case[]> {
  const { context } = visit;
  const then = { ...context, now: instantOf(visit) };
  const cases = (await inTurn(context.offices, (office) => casesOf(then, office))).flat();
  return cases.filter(({ about }) => about?.id === id);
}

export async function history(visit: Visit): Promise<object> {
  const { given } = visit;
  const entries = await answerTo(HISTORY, { ...visit, given: { ...given, order: "oldest" } });
  const isNarrowed = given.player || given.kind || given.outcome || given.round;
  const page = pageOf(visit, newestFirst(entries, isNarrowed ? [] : await changesAsked(visit)), IN_A_LEDGER);
  const { searchParams } = new URL(linkWith(visit, { order: "newest", excel: 1 }), visit.url);
  for (const name of ["limit", "offset"]) searchParams.delete(name);
  return {
    page,
    count: entries.length,
    none: page.total === 0 ? await whyNoHistory(visit) : "There are no more entries.",
    download: `/api/v1/export/history.csv?${searchParams}`,
    players: (await gameShown(visit)).directory.people.map(({ nickname }) => nickname),
    kinds: [...new Set(kindsOf([officeAsked(visit)]))],
    outcomes: OUTCOMES,
  };
}

export async function entry(visit: Visit, offices: OfficeOnSite[]): Promise<object> {
  const { context } = visit;
  const item = await itemAsked(visit);
  const found = await explanationAsked(visit);
  // Whether a win's conditions were met is the officer's to rule on only if the attempt gets that far.
  const checks = found.checks.filter(
    ({ name, settled }) => name !== "satisfied" || settled || item.outcome === "pending",
  );
  const games = await wholeGamesIn(context);
  const owner = games.findIndex((game) => [...game.history, ...game.reports].some(({ id }) => id === item.id));
  return {
    cases: await casesAbout(visit, item.id),
    isOverdue: found.claim && Date.parse(found.claim.due) < instantOf(visit),
    entry: { ...found, checks, reading: omitBy(found.reading, isPlainObject) },
    arrival: item.source?.arrival,
    isReport: games.some(({ reports }) => reports.some(({ id }) => id === item.id)),
    home: offices[owner]?.home ?? "/",
  };
}

export async function players(visit: Visit): Promise<object> {
  return { players: await answerTo(PLAYERS, visit), holders: (await holdersAsked(visit)).reverse() };
}

export async function player(visit: Visit, offices: OfficeOnSite[]): Promise<object> {
  const found = await playerAsked(visit);
  const games = (await replaysIn(visit.context)).map((replay) => replay.at(instantOf(visit)));
  const items = jointHistory(games)
    .filter((item) => item.player?.nickname === found.nickname)
    .sort((one, other) => one.at - other.at);
  const parts = await inTurn(
    offices.flatMap(({ onPlayer }) => onPlayer ?? []),
    async ({ template, fill }) => ({ template, values: await fill(visit, found.nickname) }),
  );
  return { player: found, parts, page: ledgerPage(visit, items) };
}
