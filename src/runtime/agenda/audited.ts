// What awaits an auditor. Only a drafted claim of error is mailed. The questions are for `status` alone.
import { pendingIn } from "../../agora/game.js";
import { ratifiesAt } from "../../agora/ratification.js";
import { stamp } from "../../lib/time.js";
import { draftsIn } from "../../store/drafts.js";
import type { AgendaItem } from "../agenda-item.js";
import { CLAIM, worthClaiming } from "../audit/claim.js";
import type { Context, Office } from "../office.js";
import { outOfOffice } from "../officer.js";
import { referrals } from "./referrals.js";

async function deadlines(context: Context, office: Office): Promise<AgendaItem[]> {
  const wrong = await worthClaiming(context, office);
  const waiting = wrong.length > 0 ? await draftsIn(context.sql, ["waiting"]) : [];
  return wrong
    .filter(({ report }) => waiting.some(({ request }) => request.kind === CLAIM && request.entry === report.id))
    .map(({ report }) => ({
      key: `due:claim:${report.id}`,
      kind: CLAIM,
      due: ratifiesAt(report) ?? context.now,
      title: `doubt the ${office.law.office.title}'s report of ${stamp(report.at)}, or it ratifies (Rule 2201).`,
    }));
}

export async function auditedItems(context: Context, office: Office): Promise<AgendaItem[]> {
  const game = (await context.replay(office.law)).at(context.now);
  // The audit works out for itself who held the office, and so whose reports count.
  const open = pendingIn(game).filter(
    ({ kind, announcement }) => kind !== "report" && (announcement?.office || office === context.offices[0]),
  );
  const questions = referrals(open, context.now, office.language).map((item) => ({ ...item, quiet: true }));
  const whyIdle = office.isIdle && (await outOfOffice(context, office.law));
  if (whyIdle) return [{ key: "idle", kind: "office", title: whyIdle, quiet: true }, ...questions];
  return [...questions, ...(await deadlines(context, office))];
}
