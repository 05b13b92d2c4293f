// What every route is handed.

import type { Handler, Context as HttpContext } from "hono";
import type { Log } from "../lib/log.js";
import type { Instant } from "../lib/time.js";
import type { App } from "../runtime/app.js";
import type { Mask } from "../runtime/masking/mask.js";
import type { Asked, Given } from "../runtime/queries/query.js";

/** The terms on which the site is written out as plain files. */
interface Exported {
  /** The moment that the pages show, in place of the present. */
  asOf: Instant;
  /** The arrival numbers of the mail that they hold, unless they hold it all. */
  mail?: ReadonlySet<number> | undefined;
}

export interface SiteParts {
  app: App;
  log: Log;
  /** The parts failing in this process, which the database may have been unable to record. */
  failing?: () => string[];
  exported?: Exported | undefined;
}

export interface Site extends SiteParts {
  mask: Mask;
}

/** One request, in its own transaction. What is given comes from the path and the query string. */
export interface Visit extends Asked {
  url: URL;
  exported?: Exported | undefined;
}

/** Whether a message is among those that the site holds. */
export const holdsMail = ({ exported }: Pick<Visit, "exported">, arrival: number): boolean =>
  exported?.mail?.has(arrival) ?? true;

/** Hono's form of a path with keys in braces. The last takes the whole rest, since a Message-ID can hold a slash. */
export const routeOf = (path: string): string => path.replace(/\{(\w+)\}$/, ":$1{.+}").replace(/\{(\w+)\}/g, ":$1");

/** An empty value, as a form sends it, is absent. Postgres refuses NUL, and no name or Message-ID holds one. */
const cleaned = (pairs: [string, string][]): Given =>
  Object.fromEntries(pairs.map(([name, text]) => [name, text.replaceAll("\0", "\ufffd").trim() || undefined]));

export function visiting(
  { app, mask, exported }: Site,
  work: (visit: Visit, http: HttpContext) => Promise<Response>,
): Handler {
  return (http) => {
    const url = new URL(http.req.url);
    const given = cleaned([...url.searchParams, ...Object.entries(http.req.param())]);
    return app.read(async (context) => {
      await mask.catchUp(context);
      return work({ context: { ...context, now: exported?.asOf ?? context.now }, mask, url, given, exported }, http);
    });
  };
}
