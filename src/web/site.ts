// What every route is handed.
import type { Handler, Context as HttpContext } from "hono";
import type { Game } from "../agora/game.js";
import { instantFrom } from "../archive/history.js";
import { Refusal } from "../lib/errors.js";
import type { Log } from "../lib/log.js";
import type { Instant } from "../lib/time.js";
import type { Bingo } from "../offices/collar/bingo/state.js";
import { BINGO } from "../offices/collar/law.js";
import type { App } from "../runtime/app.js";
import { needOffice } from "../runtime/commands/arguments.js";
import { type Context, replaysIn } from "../runtime/context.js";
import type { Office } from "../runtime/office.js";
import type { Mask } from "./mask.js";

export interface SiteParts {
  app: App;
  log: Log;
  /** The parts failing in this process, which the database may have been unable to record. */
  failing?: () => string[];
}

export interface Site extends SiteParts {
  mask: Mask;
}

/** One request, in its own transaction. */
export interface Visit {
  context: Context;
  mask: Mask;
  url: URL;
  /** From the query string. An empty one, as a form sends it, is absent. */
  query: Record<string, string | undefined>;
  /** From the path. */
  named: Record<string, string | undefined>;
}

/** A 404. */
export class NotFound extends Refusal {}

/** Hono's form of a path with a parameter in braces. It takes the whole rest, since a Message-ID can hold a slash. */
export const routeOf = (path: string): string => path.replace(/\{(\w+)\}$/, ":$1{.+}");

/** Postgres refuses NUL, and no name or Message-ID holds one. */
const cleaned = (pairs: [string, string][]): Visit["query"] =>
  Object.fromEntries(pairs.map(([name, text]) => [name, text.replaceAll("\0", "\ufffd").trim() || undefined]));

export function visiting({ app, mask }: Site, work: (visit: Visit, http: HttpContext) => Promise<Response>): Handler {
  return (http) => {
    const url = new URL(http.req.url);
    const [query, named] = [cleaned([...url.searchParams]), cleaned(Object.entries(http.req.param()))];
    return app.read(async (context) => {
      await mask.ids.catchUp(context);
      return work({ context, mask, url, query, named }, http);
    });
  };
}

/** The instant that `at` asks for, or else now. */
export const instantOf = ({ query, context }: Visit): Instant => (query.at ? instantFrom(query.at, "at") : context.now);

export async function gameAt(visit: Visit): Promise<Bingo> {
  const when = instantOf(visit);
  return (await visit.context.replay(BINGO)).at(when);
}

/** As the command line's history and rounds have it: with entries dated after now, too. */
export const wholeGame = async ({ context }: Visit): Promise<Bingo> => (await context.replay(BINGO)).whole;

/** The game at the instant that the visitor asks for, or else the whole of it. */
export const gameShown = (visit: Visit): Promise<Bingo> => (visit.query.at ? gameAt(visit) : wholeGame(visit));

export const keepsBingo = (offices: Office[]): boolean => offices.some(({ law }) => law === BINGO);

/** The game of the office that `office` names, or else the first's: at the instant asked for, or else now. */
export async function officeAt(visit: Visit): Promise<Game> {
  return (await visit.context.replay(needOffice(visit.context, visit.query).law)).at(instantOf(visit));
}

/** Likewise, but with no instant asked for it is the whole game. */
export async function officeShown(visit: Visit): Promise<Game> {
  return visit.query.at
    ? officeAt(visit)
    : (await visit.context.replay(needOffice(visit.context, visit.query).law)).whole;
}

export const allGames = async ({ context }: Visit): Promise<Game[]> =>
  (await replaysIn(context)).map(({ whole }) => whole);
