// Everything that awaits the officer. The same list fills the brief and `collar status`.

import { pendingIn } from "../../agora/game.js";
import { WEEK } from "../../lib/time.js";
import { isEntry } from "../../record/entries.js";
import { type Draft, draftsIn } from "../../store/drafts.js";
import { notDone } from "../../store/duties.js";
import type { AgendaItem } from "../agenda-item.js";
import { CLAIM } from "../audit/claim.js";
import { departureItem } from "../departures.js";
import { isWeekly } from "../drafts/compose.js";
import { draftName, titleOf } from "../drafts/lifecycle.js";
import type { Context, Office } from "../office.js";
import { outOfOffice } from "../officer.js";
import { takeoverItems } from "../takeover/warnings.js";
import { amendedRules } from "./amended-rules.js";
import { auditedItems } from "./audited.js";
import { caseItems } from "./cases.js";
import { claimItems } from "./claims.js";
import { deadlineItems, missedReport } from "./deadlines.js";
import { differenceItems } from "./differences.js";
import { listArchiveItems } from "./list-archives.js";
import { noticedItems } from "./noticed.js";
import { petitionItems } from "./petitions.js";
import { referrals } from "./referrals.js";
import { leaks, mailFromTheFuture, repliesLeftUndone, troubledMail, troubleItems } from "./troubles.js";
import { unvouchedItems } from "./unvouched.js";

export const draftKey = ({ id }: Draft): string => `draft:${id}`;

function draftItem({ offices }: Context, draft: Draft): AgendaItem {
  const own = offices.find(({ law }) => law.office.id === draft.request.office)?.drafts[draft.kind];
  return {
    key: draftKey(draft),
    kind: draft.kind,
    title: `${draftName(draft)}, ${titleOf({ offices }, draft)}`,
    subject: `Draft: ${titleOf({ offices }, draft)}`,
    urgent: draft.request.origin.asked || isWeekly(draft.request) || draft.kind === CLAIM ? "now" : own?.urgent,
    draft,
  };
}

async function reportsPublishedByStanding(context: Context, { law }: Office): Promise<AgendaItem[]> {
  const { entries } = await context.replay(law);
  return entries
    .filter((entry) => isEntry(entry, "standing-approval"))
    .filter(({ at, body }) => body.week && body.office === law.office.id && context.now - at < 4 * WEEK)
    .map(({ id, body }) => ({
      key: `standing:${id}`,
      kind: "standing-approval",
      title: `The ${law.office.title}'s report for ${body.week} went out on your standing approval.`,
      news: true,
    }));
}

async function itemsOf(context: Context, office: Office): Promise<AgendaItem[]> {
  const { law } = office;
  const { now } = context;
  const game = (await context.replay(law)).at(now);
  const barred = await outOfOffice(context, law);
  const title = `The bot does not take you for the ${law.office.title}.`;
  const notInOffice = { kind: "office", title, urgent: "now" as const, values: { barred } };
  const key = `office:${game.holders.at(-1)?.id}:${law.office.id}`;
  return [
    ...(barred ? [{ key, ...(departureItem(context, game) ?? notInOffice) }] : []),
    ...(await takeoverItems(context, office)),
    ...(await differenceItems(context, office)),
    ...referrals(pendingIn(game), now, office.language),
    ...(await noticedItems(context, office, game)),
    ...(await office.agenda(context)),
    ...claimItems(context, game),
    ...petitionItems(game),
    ...(await caseItems(context, office)),
    ...(barred ? [] : await missedReport(context, game)),
    ...(await reportsPublishedByStanding(context, office)),
    ...deadlineItems(office, game).map((item) => ({ ...item, quiet: barred !== null })),
  ];
}

/**
 * If two items have the same key, the later replaces the earlier. That lets an office word a referral in its own way.
 */
export async function agendaOf(context: Context, offices: Office[] = context.offices): Promise<AgendaItem[]> {
  const { sql } = context;
  const all = [...(await troubleItems(context)), ...(await mailFromTheFuture(context)), ...(await leaks(context))];
  all.push(...(await repliesLeftUndone(context)));
  for (const office of offices) all.push(...(await (office.isAudited ? auditedItems : itemsOf)(context, office)));
  all.push(...(await amendedRules(context)), ...(await listArchiveItems(context)));
  all.push(...(await unvouchedItems(context)), ...(await troubledMail(context)));
  all.push(...(await draftsIn(sql, ["waiting"])).map((draft) => draftItem(context, draft)));
  const items = [...new Map(all.map((item) => [item.key, item])).values()];
  const untold = new Set(
    await notDone(
      sql,
      items.filter(({ news }) => news),
    ),
  );
  return items.filter((item) => !item.news || untold.has(item));
}
