// Decides when the officer hears. An item waits for the brief, unless that would miss a deadline or hold up the game.
// Only the weekly brief holds all that is open. Any other mail holds just what caused it.
import { inTurn } from "../../lib/in-turn.js";
import { DAY, HOUR, type Instant, iso, WEEK, weekName } from "../../lib/time.js";
import { type Draft, draftsIn, findDraft } from "../../store/drafts.js";
import { markDone, markUndone, notDone } from "../../store/duties.js";
import { readNote, writeNote } from "../../store/notes.js";
import { moveMail, queuedMailIn } from "../../store/outbox.js";
import type { Brief } from "../../store/tokens.js";
import type { AgendaItem } from "../agenda-item.js";
import { heldIn } from "../context.js";
import { isWeekly } from "../drafts/compose.js";
import { briefTime, refreshWaiting } from "../drafts/drafting.js";
import { covers, isUnproven } from "../drafts/lifecycle.js";
import { whyNotPublishable } from "../drafts/staleness.js";
import type { Context } from "../office.js";
import { tokenIn } from "../tokens.js";
import { type Occasion, sendBrief } from "./brief.js";
import { isDeadline } from "./deadlines.js";
import { agendaOf, draftKey } from "./items.js";
import { noteOnReports, whatSilenceDoes } from "./routine.js";
import { tellStandIn } from "./stand-in.js";
import { troubleItems } from "./troubles.js";

/** Past this many mails in a day that the officer did not ask for, the rest are gathered into one an hour. */
const BUSY_DAY = 8;
const MOST_CALLS_APART = 3;
const REMIND_WITHIN = 2 * DAY;
/** Mail that came in together is told together. */
const GATHER = 10_000;

export function nextBrief(context: Context): Instant {
  const time = briefTime(context);
  return time > context.now ? time : time + WEEK;
}

const reminderOf = (item: AgendaItem): { key: string } => ({ key: isDeadline(item) ? item.key : `due:${item.key}` });
const isDueSoon = ({ due }: AgendaItem, now: Instant): boolean => due !== undefined && due - now < 2 * REMIND_WITHIN;
const showsReport = ({ draft }: AgendaItem): boolean => !!draft && isWeekly(draft.request);
const draftsOf = (items: AgendaItem[]): Draft[] => items.flatMap(({ draft }) => draft ?? []);

const untoldOf = ({ sql }: Context, items: AgendaItem[]): Promise<AgendaItem[]> =>
  notDone(
    sql,
    items.filter((item) => !isDeadline(item)),
  );

/** A question whose answer is drafted is not asked again. Only its deadline remains, until that answer is approved. */
async function mailable(context: Context, items: AgendaItem[]): Promise<AgendaItem[]> {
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

async function tell(context: Context, items: AgendaItem[], occasion: Omit<Occasion, "told">): Promise<void> {
  const { sql, now } = context;
  const reminded =
    occasion.isFull || occasion.isReminder ? items.filter((item) => isDueSoon(item, now)).map(reminderOf) : [];
  const told = [...(await untoldOf(context, items)), ...reminded];
  const otherwise = await whatSilenceDoes(context, draftsOf(items));
  const shownIn = await sendBrief(context, items, { ...occasion, otherwise, told: told.map(({ key }) => key) });
  await noteOnReports(context, draftsOf(items.filter((item) => told.includes(item))), { shownIn });
  await markDone(sql, told, now);
}

async function publishable(context: Context, drafts: Draft[]): Promise<Draft[]> {
  const flaws = await inTurn(drafts, (draft) => whyNotPublishable(context, draft));
  return drafts.filter((_, index) => flaws[index] === null);
}

/** A brief that has yet to leave is dropped once a draft in it is replaced. What it held is told afresh. */
async function withdrawUnsent(context: Context): Promise<void> {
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

export interface Results {
  text: string;
  inReplyTo: string;
  /** The mail that the officer answered, if it can still be answered. This one then stands in for it. */
  brief?: Brief | undefined;
}

/**
 * Mails the drafts that the officer has just asked for, below the `results` of eir mail. With `again`, e answered a mail
 * that is out of date, and gets all that is open. False if there was nothing to send.
 */
export async function mailWhatWasAsked(context: Context, results?: Results, again = false): Promise<boolean> {
  const { sql, now } = context;
  if (again) await refreshWaiting(context, 0);
  const waiting = await draftsIn(sql, ["waiting"]);
  const asked = await notDone(
    sql,
    waiting.filter(({ request }) => request.origin.asked).map((draft) => ({ key: draftKey(draft), draft })),
  );
  const earlier = again ? undefined : results?.brief;
  if (asked.length === 0 && !again && !(earlier && results?.text)) return false;
  await withdrawUnsent(context);
  const agenda = await agendaOf(context);
  const causes = agenda.filter(({ key }) => asked.some((one) => one.key === key));
  const [cause] = causes;
  const answer = results && { ...results, questions: earlier?.questions };
  if (asked.some(({ draft }) => isUnproven(draft))) {
    // The officer may rightly ignore this mail, so nothing else counts as told by it.
    await sendBrief(context, causes, { cause, answer: results, told: [] });
    await markDone(sql, causes, now);
    return true;
  }
  const items = await mailable(context, agenda);
  if (again && !items.some(({ draft, choices }) => draft || choices)) return false;
  if (again || (!earlier && causes.some(showsReport))) {
    await tell(context, items, { cause: cause ?? items.find(({ draft }) => draft), isFull: true, answer });
    return true;
  }
  const seen = waiting.filter(({ id }) => !draftsOf(causes).some((draft) => draft.id === id));
  const among = (ids: number[] = []): Draft[] => seen.filter(({ id }) => ids.includes(id));
  const bearing = items.filter(({ bearsOn }) => asked.some(({ draft }) => draft.kind === bearsOn));
  await tell(context, [...bearing, ...causes], {
    cause,
    answer,
    stillWaiting: among(earlier?.drafts),
    named: among(earlier?.named),
  });
  return true;
}

/** Of the items not yet told, those that cannot wait. */
async function urgentOf({ sql, now, wakeAt }: Context, untold: AgendaItem[]): Promise<AgendaItem[]> {
  for (const { draft } of untold) if (draft) wakeAt(draft.created_at.getTime() + GATHER);
  const ready = untold.filter(
    ({ urgent, draft }) => urgent === "daily" && now - (draft?.created_at.getTime() ?? 0) >= GATHER,
  );
  const daily = await notDone(
    sql,
    ready.map((item) => ({ ...dailyMail(now, item.kind), item })),
  );
  return [...untold.filter(({ urgent }) => urgent === "now"), ...daily.map(({ item }) => item)];
}

const dailyMail = (now: Instant, kind = "any"): { key: string } => ({ key: `daily:${kind}:${iso(now).slice(0, 10)}` });

async function mailUnasked(context: Context, items: AgendaItem[], briefIsDue: boolean): Promise<void> {
  const { sql, now, settings } = context;
  const untold = await untoldOf(context, items);
  const urgent = await urgentOf(context, untold);
  // One who only audits gets no weekly brief to be reminded by.
  const toldAnyway = heldIn(context).length === 0 ? Infinity : nextBrief(context);
  const pressing = items.filter(({ due }) => due && due - now < REMIND_WITHIN && due <= toldAnyway);
  const isReminder = (await notDone(sql, pressing.map(reminderOf))).length > 0;
  const isDaily =
    untold.length > 0 && settings.get("COLLAR_BRIEF") === "daily" && (await notDone(sql, [dailyMail(now)])).length > 0;
  const isFull = (briefIsDue && untold.length > 0) || untold.some(showsReport);
  if (urgent.length === 0 && !isReminder && !isDaily && !isFull) return;
  const today = ((await readNote<Instant[]>(sql, "questions-asked")) ?? []).filter((at) => at <= now && now - at < DAY);
  const isBusy = today.length >= BUSY_DAY;
  if (isBusy && !briefIsDue && now - (today.at(-1) ?? 0) < HOUR) return;

  // A call gets a mail to itself, so that a bare "yes" answers it.
  const calls = urgent.filter(({ entry, urgent }) => entry && urgent === "now");
  const apart = isBusy || calls.length > MOST_CALLS_APART ? [] : calls;
  const seen = await publishable(context, draftsOf(items.filter((item) => !untold.includes(item))));
  const reports = seen.filter(({ request }) => isWeekly(request));
  for (const cause of apart) await tell(context, [cause], { cause, named: isFull ? [] : reports });

  const rest = items.filter((item) => !apart.includes(item));
  const cause = urgent.find((item) => rest.includes(item));
  const shown = rest.filter(
    (item) =>
      urgent.includes(item) ||
      (isDaily && untold.includes(item)) ||
      (isReminder && (isDueSoon(item, now) || (!!item.draft && untold.includes(item)))),
  );
  if (isFull) await tell(context, rest, { cause, isFull });
  else if (shown.length > 0)
    await tell(context, shown, { cause, isReminder, ...(isReminder ? { stillWaiting: seen } : { named: reports }) });
  const spent = isFull || apart.length > 0 ? [] : urgent.map(({ kind }) => dailyMail(now, kind));
  await markDone(sql, [dailyMail(now), ...spent], now);
  await writeNote(sql, "questions-asked", [...today, now]);
}

export async function mailWhatIsDue(context: Context): Promise<void> {
  const { sql, now } = context;
  context.wakeAt(nextBrief(context));
  await withdrawUnsent(context);
  await mailWhatWasAsked(context);
  const weekly = now < briefTime(context) ? [] : await notDone(sql, [{ key: `brief:${weekName(now)}` }]);
  const items = await mailable(context, await agendaOf(context));
  await mailUnasked(context, items, weekly.length > 0);
  await tellStandIn(context, items);
  if (weekly.length === 0) return;
  await markDone(sql, weekly, now);
  await writeNote(sql, "last-brief", now);
}

/** All that is safe while the mailbox is out of reach, and the record may be behind the game. */
export async function raiseAlarms(context: Context): Promise<void> {
  await mailUnasked(context, await mailable(context, await troubleItems(context)), false);
}
