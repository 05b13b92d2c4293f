// What fills the pages of reports, mail and Zendo, and the feed.

import upperFirst from "lodash/upperFirst.js";
import { summariseItem } from "../../agora/history.js";
import { WrongCall } from "../../lib/errors.js";
import { iso } from "../../lib/time.js";
import { replaysIn, wholeHistory } from "../../runtime/context.js";
import { gameAt } from "../../runtime/queries/parameters.js";
import { reportAsked, reportsOf } from "../../runtime/queries/reports.js";
import { markedPieces, SEARCH } from "../../runtime/queries/search.js";
import { whyNoHits } from "../../runtime/search/no-hits.js";
import { finishedGames, namedGame } from "../../zendo/host/queries.js";
import { endpointsOf, fitsInAFile, parametersOf } from "../api/endpoints.js";
import { EXPORTS } from "../api/exports.js";
import { pageFor, pageOf } from "../paging.js";
import type { Visit } from "../site.js";
import { MESSAGES, messageView, withCopies } from "../views/messages.js";
import type { ShownPiece } from "../views/pieces.js";
import { casesAbout } from "./record.js";

const IN_THE_FEED = 50;
/** A long rule, or three rows of a table: a report, which wrapping would spoil. */
const LAID_OUT = /^[-=+ ]{0,8}[-=][-=+ ]{50}|(?:^.{0,80}\S {3,40}\S.{0,80}\n){3}/m;

export async function reports(visit: Visit): Promise<object> {
  const game = await gameAt(visit);
  return { page: pageOf(visit, reportsOf(game, game.at).reverse(), 52) };
}

export const zendo = async (visit: Visit): Promise<object> => ({ page: pageOf(visit, await finishedGames(visit), 24) });
export const zendoGame = async (visit: Visit): Promise<object> => ({ game: await namedGame(visit) });

export async function report(visit: Visit): Promise<object> {
  const found = await reportAsked(visit);
  const { source } =
    (await replaysIn(visit.context)).flatMap(({ whole }) => whole.reports).find(({ id }) => String(id) === found.id) ??
    {};
  return { report: found, arrival: source?.arrival, cases: await casesAbout(visit, Number(found.id)) };
}

export async function messages(visit: Visit): Promise<object> {
  const page = await pageFor(visit, MESSAGES, 50);
  const isCitedOnly = visit.exported?.mail !== undefined;
  return { page: { ...page, results: await withCopies(visit, page.results) }, isCitedOnly };
}

export async function message(visit: Visit): Promise<object> {
  const view = await messageView(visit);
  const goesOn = (piece: ShownPiece, other: ShownPiece | undefined): boolean => piece.anchors[0] === other?.anchors[0];
  const pieces = view.pieces.map((piece, place) => ({
    ...piece,
    opens: goesOn(piece, view.pieces[place - 1]) ? [] : piece.anchors,
    closes: goesOn(piece, view.pieces[place + 1]) ? [] : piece.anchors,
    entry: view.entries.find(({ id }) => id === piece.entries[0]),
  }));
  const laidOut = view.pieces.some(({ text, voice }) => voice === "own" && LAID_OUT.test(text));
  return { message: { ...view, pieces, thread: await withCopies(visit, view.thread) }, laidOut };
}

/** A bad query is shown beside the form, where it can be mended. */
export async function searchPage(visit: Visit): Promise<object> {
  if (!visit.given.q) return {};
  try {
    const page = await pageFor(visit, SEARCH);
    const results = (await withCopies(visit, page.results)).map((hit) => ({ ...hit, marked: markedPieces(hit) }));
    return {
      page: { ...page, results },
      none: results.length === 0 && (await whyNoHits(visit.context, visit.given.q)),
    };
  } catch (error) {
    if (error instanceof WrongCall) return { problem: error.message };
    throw error;
  }
}

export async function api({ context, exported }: Visit): Promise<object> {
  return {
    endpoints: endpointsOf(context.offices)
      .filter((one) => !exported || fitsInAFile(one))
      .map((one) => ({
        path: one.route,
        summary: upperFirst(one.summary),
        parameters: exported ? [] : parametersOf(one).map(({ name }) => name),
      })),
    exports: EXPORTS.map(({ path, summary }) => ({ path, summary })),
  };
}

/** A ruling updates its entry, so a reader sees a call again once it is settled. */
export async function feed(visit: Visit): Promise<object> {
  const entries = (await wholeHistory(visit.context))
    .map((line) => ({ line, updated: Math.max(line.at, ...line.rulings.map(({ at }) => at)) }))
    .sort((one, other) => other.updated - one.updated || other.line.id - one.line.id)
    .slice(0, IN_THE_FEED)
    .map(({ line, updated }) => ({ ...summariseItem(line), updated: iso(updated), sentence: line.announcement?.text }));
  return { entries, updated: entries[0]?.updated ?? iso(0) };
}
