// A monthly report, which an office that has one owes once in each month (R2143).

import type { Game } from "../../agora/game.js";
import { renderLetter } from "../../lib/templates.js";
import { type Instant, iso, monthStart, monthsAfter } from "../../lib/time.js";
import type { Law } from "../../record/law.js";
import type { Deadline } from "../agenda-item.js";
import { briefTime, draftsSince } from "../drafts/drafting.js";
import { writeDraft } from "../drafts/lifecycle.js";
import type { Duty, Office } from "../office.js";

declare module "../../store/drafts.js" {
  interface DraftRequest {
    /** The instant that a monthly report speaks of. */
    at?: Instant;
  }
}

/** Its template is `templates/offices/ID/monthly.liquid`. */
export const monthlyDraft = (law: Law, valuesAt: (game: Game) => object): Office["drafts"][string] => ({
  request: (game) => ({ kind: "monthly", at: game.at }),
  compose: (from, { at = 0, entry }) =>
    renderLetter(`offices/${law.office.id}/monthly`, { date: iso(at), revision: entry, ...valuesAt(from.at(at)) }),
});

const reportedThisMonth = ({ reports, at }: Game): boolean =>
  reports.some((report) => report.monthly && !report.revision && report.at >= monthStart(at));

export function monthlyDeadline(game: Game): Deadline[] {
  if (reportedThisMonth(game)) return [];
  const { office, at } = game;
  const month = iso(at).slice(0, 7);
  const task = `publish the ${office.title}'s monthly report for ${month} (Rule 2143).`;
  return [{ key: `due:monthly:${month}:${office.id}`, kind: "monthly", due: monthsAfter(monthStart(at), 1), task }];
}

/** It is drafted for the month's first weekly brief, so that it costs the officer no mail of its own. */
export const draftMonthlyIfDue =
  (law: Law): Duty =>
  async (context) => {
    const { now } = context;
    const brief = await briefTime(context);
    if (now < brief || brief < monthStart(now)) return;
    if (reportedThisMonth((await context.replay(law)).at(now))) return;
    const drafts = await draftsSince(context, monthStart(now));
    if (drafts.some(({ request }) => request.kind === "monthly" && request.office === law.office.id)) return;
    await writeDraft(context, { office: law.office.id, kind: "monthly", at: now });
  };
