// The page of any office that has no pages of its own.

import { holderOf, pendingIn } from "../../agora/game.js";
import { summariseItem } from "../../agora/history.js";
import { type Instant, iso, WEEK } from "../../lib/time.js";
import type { Office } from "../../runtime/office.js";
import type { Series } from "../../runtime/office-display.js";
import { unannouncedChanges } from "../../runtime/queries/changes.js";
import { instantOf } from "../../runtime/queries/parameters.js";
import { latestReport } from "../../runtime/queries/reports.js";
import type { Visit } from "../site.js";
import { newestFirst } from "./record.js";

const SPAN = { least: WEEK, most: 104 * WEEK };

/** A step line on a square of 100, which the page stretches. Each value holds until the next. */
function chartOf({ label, points }: Series, until: Instant): object | undefined {
  const [first] = points;
  if (!first) return undefined;
  const from = Math.min(Math.max(first[0], until - SPAN.most), until - SPAN.least);
  const shown = points.filter((_, place) => (points[place + 1]?.[0] ?? Infinity) > from);
  const top = Math.max(1, ...shown.map(([, value]) => value));
  const x = (at: Instant): string => ((100 * Math.max(0, at - from)) / (until - from)).toFixed(2);
  const steps = shown.map(([at, value]) => `H${x(at)}V${(100 - (100 * value) / top).toFixed(2)}`).join("");
  const path = `M${x(first[0])} 100${steps}H100V100Z`;
  return { label, path, top, from: iso(from), until: iso(until), last: shown.at(-1)?.[1] };
}

export async function officePage(office: Office, visit: Visit): Promise<object> {
  const game = (await visit.context.replay(office.law)).at(instantOf(visit));
  const page = office.page?.(game);
  return {
    ...page,
    office: game.office,
    at: iso(game.at),
    described: office.describe(game),
    chart: page?.series && chartOf(page.series, game.at),
    holder: holderOf(game)?.nickname,
    report: latestReport(game),
    pending: pendingIn(game).slice(-10).reverse().map(summariseItem),
    latest: newestFirst(game.history.slice(-10).map(summariseItem), unannouncedChanges(game)).slice(0, 10),
  };
}
