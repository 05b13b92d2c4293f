// What the brief says, once, of where the evidence has gaps.
import uniqBy from "lodash/uniqBy.js";
import { digest } from "../../../lib/hash.js";
import { counted } from "../../../lib/layout.js";
import { iso, WEEK } from "../../../lib/time.js";
import { isPeriodic } from "../../../reports/revisions.js";
import type { AgendaItem } from "../../../runtime/agenda-item.js";
import { knownFacts } from "../../../runtime/known-facts.js";
import type { Context } from "../../../runtime/office.js";
import { editionAt } from "../bingo/edition.js";
import { BINGO } from "../law.js";
import { allWatches } from "../store/watches.js";
import { detectorFor, eventKey } from "./detect.js";

/** So that an import of old mail brings no news. */
const RECENT = 3 * WEEK;

async function driftedReports(context: Context): Promise<AgendaItem[]> {
  const { drifted } = await knownFacts(context, context.now);
  const items = drifted.flatMap(({ report, time }): AgendaItem[] => {
    if (!report || time < context.now - RECENT) return [];
    // A weekly report in a new format would otherwise be news every week.
    const about = isPeriodic(report) ? iso(time).slice(0, 7) : report.covers;
    const key = `drift:${digest(`${report.office} ${report.kind} ${about}`)}`;
    return [{ key, kind: "drift", news: true, title: `${report.drift} What is in doubt gives only leads.` }];
  });
  return uniqBy(items, "key");
}

async function unwatchedEvents({ sql, replay, now }: Context): Promise<AgendaItem[]> {
  const unknown = editionAt((await replay(BINGO)).whole, now)?.events.filter(({ text }) => !detectorFor(text)) ?? [];
  if (unknown.length === 0) return [];
  const watched = (await allWatches(sql)).map(({ event }) => eventKey(event));
  const numbers = unknown.filter(({ text }) => !watched.includes(eventKey(text))).map(({ number }) => number);
  if (numbers.length === 0) return [];
  // The key does not depend on the officer's watches. Otherwise adding one would have the brief list the other events
  // again.
  const key = `unwatched:${digest(
    unknown
      .map(({ text }) => eventKey(text))
      .sort()
      .join("\n"),
  )}`;
  const title = `The bot cannot watch for ${counted(numbers.length, "event")}.`;
  return [
    { key, kind: "unwatched", news: true, title, template: "offices/collar/evidence/unwatched", values: { numbers } },
  ];
}

export async function evidenceNews(context: Context): Promise<AgendaItem[]> {
  return [...(await driftedReports(context)), ...(await unwatchedEvents(context))];
}
