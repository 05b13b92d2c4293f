// Decides when the officer hears. An item waits for the brief, unless that would miss a deadline or hold up the game.
// Only the weekly brief holds all that is open. Any other mail holds just what caused it.

import { inTurn } from "../../lib/in-turn.js";
import { DAY, HOUR, type Instant, isoDay, WEEK, weekName } from "../../lib/time.js";
import type { Draft } from "../../store/drafts.js";
import { markDone, notDone } from "../../store/duties.js";
import { readNote, writeNote } from "../../store/notes.js";
import type { AgendaItem } from "../agenda-item.js";
import { heldIn } from "../context.js";
import { isWeekly } from "../drafts/compose.js";
import { briefTime } from "../drafts/drafting.js";
import { whyNotPublishable } from "../drafts/staleness.js";
import type { Context } from "../office.js";
import { mailWhatWasAsked } from "./asked-for.js";
import { agendaOf } from "./items.js";
import { tellStandIn } from "./stand-in.js";
import {
  draftsOf,
  isDueSoon,
  mailable,
  REMIND_WITHIN,
  reminderOf,
  showsReport,
  tell,
  untoldOf,
  withdrawUnsent,
} from "./telling.js";
import { troubleItems } from "./troubles.js";

/** Once the officer has had this many unasked-for mails in a day, e gets at most one an hour. */
const BUSY_DAY = 8;
const MOST_CALLS_APART = 3;
/** Mail that came in together is told together. */
const GATHER = 10_000;

export async function nextBrief(context: Context): Promise<Instant> {
  const time = await briefTime(context);
  return time > context.now ? time : briefTime({ ...context, now: context.now + WEEK });
}

async function publishable(context: Context, drafts: Draft[]): Promise<Draft[]> {
  const flaws = await inTurn(drafts, (draft) => whyNotPublishable(context, draft));
  return drafts.filter((_, index) => flaws[index] === null);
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

const dailyMail = (now: Instant, kind = "any"): { key: string } => ({ key: `daily:${kind}:${isoDay(now)}` });

async function mailUnasked(context: Context, items: AgendaItem[], briefIsDue: boolean): Promise<void> {
  const { sql, now, settings } = context;
  const untold = await untoldOf(context, items);
  const urgent = await urgentOf(context, untold);
  // Someone who only audits gets no weekly brief, so each deadline needs a reminder of its own.
  const toldAnyway = heldIn(context).length === 0 ? Infinity : await nextBrief(context);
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
  context.wakeAt(await nextBrief(context));
  await withdrawUnsent(context);
  await mailWhatWasAsked(context);
  const weekly = now < (await briefTime(context)) ? [] : await notDone(sql, [{ key: `brief:${weekName(now)}` }]);
  const items = await mailable(context, await agendaOf(context));
  await mailUnasked(context, items, weekly.length > 0);
  await tellStandIn(context, items);
  if (weekly.length === 0) return;
  await markDone(sql, weekly, now);
  await writeNote(sql, "last-brief", now);
}

/** While the mailbox is out of reach, the record may be behind the game. So only news of faults is mailed then. */
export async function raiseAlarms(context: Context): Promise<void> {
  await mailUnasked(context, await mailable(context, await troubleItems(context)), false);
}
