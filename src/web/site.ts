// What every route is handed.
import type { Context } from "hono";
import type { Instant } from "../agora/time.js";
import { instantFrom } from "../archive/history.js";
import type { Game } from "../bingo/game.js";
import type { StandingRecord } from "../bingo/standing.js";
import { Refusal } from "../errors.js";
import type { Log } from "../log.js";
import type { Desk, Office } from "../office/office.js";
import type { Mask } from "./mask.js";

export interface SiteParts {
  office: Office;
  log: Log;
  /** The parts failing in this process, which the database may have been unable to record. */
  failing?: () => string[];
}

/** One request, at the desk. */
export interface Visit {
  desk: Desk;
  mask: Mask;
  url: URL;
  /** From the query string. An empty one, as a form sends it, is absent. */
  query: Record<string, string | undefined>;
  /** From the path. */
  named: Record<string, string | undefined>;
}

/** A 404. */
export class NotFound extends Refusal {}

export function visit<T>(context: Context, office: Office, mask: Mask, work: (visit: Visit) => Promise<T>): Promise<T> {
  const url = new URL(context.req.url);
  // Postgres refuses NUL, and no name or Message-ID holds one.
  const clean = (pairs: [string, string][]): Visit["query"] =>
    Object.fromEntries(pairs.map(([name, text]) => [name, text.replaceAll("\0", "\ufffd").trim() || undefined]));
  const [query, named] = [clean([...url.searchParams]), clean(Object.entries(context.req.param()))];
  return office.read((desk) => work({ desk, mask, url, query, named }));
}

/** The instant that `at` asks for, or else now. */
export const instantOf = ({ query, desk }: Visit): Instant => (query.at ? instantFrom(query.at, "at") : desk.now);

export async function gameAt(visit: Visit): Promise<{ game: Game; record: StandingRecord }> {
  const when = instantOf(visit);
  const { at, record } = await visit.desk.replay();
  return { game: at(when), record };
}

/** As the command line's history and rounds have it: with entries dated after now, too. */
export const wholeGame = async ({ desk }: Visit): Promise<Game> => (await desk.replay()).whole;
