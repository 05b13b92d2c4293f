import { inTurn } from "../../lib/in-turn.js";
import { DAY, type Instant } from "../../lib/time.js";
import { type Draft, draftsIn, findDraft } from "../../store/drafts.js";
import { markDone, markUndone, notDone } from "../../store/duties.js";
import { moveMail, queuedMailIn } from "../../store/outbox.js";
import type { AgendaItem } from "../agenda-item.js";
import { isWeekly } from "../drafts/compose.js";
import { covers, isUnproven } from "../drafts/lifecycle.js";
import type { Context } from "../office.js";
import { tokenIn } from "../tokens.js";
import { type Occasion, sendBrief } from "./brief.js";
import { isDeadline } from "./deadlines.js";
import { noteOnReports, whatSilenceDoes } from "./routine.js";

export const REMIND_WITHIN = 2 * DAY;

export const reminderOf = (item: AgendaItem): { key: string } => ({
  key: isDeadline(item) ? item.key : `due:${item.key}`,
});

export const isDueSoon = ({ due }: AgendaItem, now: Instant): boolean =>
  due !== undefined && due - now < 2 * REMIND_WITHIN;

export const showsReport = ({ draft }: AgendaItem): boolean => !!draft && isWeekly(draft.request);

export const draftsOf = (items: AgendaItem[]): Draft[] => items.flatMap(({ draft }) => draft ?? []);

export const untoldOf = ({ sql }: Context, items: AgendaItem[]): Promise<AgendaItem[]> =>
  notDone(
    sql,
    items.filter((item) => !isDeadline(item)),
  );

/** A question whose answer is drafted is not asked again. Only its deadline remains, until that answer is approved. */
export async function mailable(context: Context, items: AgendaItem[]): Promise<AgendaItem[]> {
  const shown = items.filter(({ quiet, draft }) => !quiet && !(draft && isUnproven(draft)));
  if (!shown.some(({ choices }) => choices?.some(({ draft }) => draft))) return shown;
  const drafts = [...draftsOf(shown), ...(await draftsIn(context.sql, ["approved"]))];
  return shown.flatMap((item) => {
    const answer = drafts.find(({ request }) =>
      item.choices?.some(
        ({ draft }) =>
          draft && covers(request, draft) && (draft.claims ?? []).every((id) => request.claims?.includes(id)),
      ),
    );
    if (!answer) return item;
    const title = `approve your answer, D${answer.id}.`;
    return item.due && answer.state === "waiting" ? { ...reminderOf(item), kind: item.kind, due: item.due, title } : [];
  });
}

export async function tell(context: Context, items: AgendaItem[], occasion: Omit<Occasion, "told">): Promise<void> {
  const { sql, now } = context;
  const reminded =
    occasion.isFull || occasion.isReminder ? items.filter((item) => isDueSoon(item, now)).map(reminderOf) : [];
  const told = [...(await untoldOf(context, items)), ...reminded];
  const otherwise = await whatSilenceDoes(context, draftsOf(items));
  const shownIn = await sendBrief(context, items, { ...occasion, otherwise, told: told.map(({ key }) => key) });
  await noteOnReports(context, draftsOf(items.filter((item) => told.includes(item))), { shownIn });
  await markDone(sql, told, now);
}

/** A brief that has yet to leave is dropped once a draft in it is replaced. What it held is told afresh. */
export async function withdrawUnsent(context: Context): Promise<void> {
  const { sql, now } = context;
  for (const mail of (await queuedMailIn(sql, "queued")).filter(({ key }) => key.startsWith("brief:"))) {
    const grants = (await tokenIn(context, mail.subject))?.grants;
    if (grants?.to !== "brief") continue;
    const drafts = await inTurn(grants.brief.drafts, (id) => findDraft(sql, { id }));
    const replaced = drafts.some((draft) => draft?.state === "replaced");
    if (replaced && (await moveMail(sql, mail.id, ["queued"], { state: "closed" }, now)))
      await markUndone(sql, grants.brief.told);
  }
}
