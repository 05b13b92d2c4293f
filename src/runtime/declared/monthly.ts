// An office that has a draft called "monthly" owes that report once in each month (R2143).

import type { Game } from "../../agora/game.js";
import { type Instant, iso, monthStart, monthsAfter } from "../../lib/time.js";
import type { Law } from "../../record/law.js";
import type { Deadline } from "../agenda-item.js";
import { briefTime, draftsSince } from "../drafts/drafting.js";
import { writeDraft } from "../drafts/lifecycle.js";
import type { Duty } from "../office.js";

declare module "../../store/drafts.js" {
  interface DraftRequest {
    /** The instant that a monthly report speaks of. */
    at?: Instant;
  }
}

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
    if (now < briefTime(context) || briefTime(context) < monthStart(now)) return;
    if (reportedThisMonth((await context.replay(law)).at(now))) return;
    const drafts = await draftsSince(context, monthStart(now));
    if (drafts.some(({ request }) => request.kind === "monthly" && request.office === law.office.id)) return;
    await writeDraft(context, { office: law.office.id, kind: "monthly", at: now });
  };
