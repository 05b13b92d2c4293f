// Decides when the officer hears. An item waits for the brief, unless that would miss a deadline or hold up the game.
import { inTurn } from "../../lib/in-turn.js";
import { DAY, HOUR, type Instant, iso, WEEK, weekName } from "../../lib/time.js";
import { draftsIn, findDraft } from "../../store/drafts.js";
import { markDone, markUndone, notDone } from "../../store/duties.js";
import { readNote, writeNote } from "../../store/notes.js";
import { mailIn, moveMail } from "../../store/outbox.js";
import type { Context } from "../context.js";
import { isWeekly } from "../drafts/compose.js";
import { briefTime, refreshWaiting } from "../drafts/drafting.js";
import { isUnproven } from "../drafts/lifecycle.js";
import { tokenIn } from "../tokens.js";
import { type Occasion, sendBrief } from "./brief.js";
import { isDeadline } from "./deadlines.js";
import type { AgendaItem } from "./item.js";
import { agendaOf, draftKey } from "./items.js";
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
const showsReport = ({ draft }: AgendaItem): boolean => !!draft && isWeekly(draft.request);

const untoldOf = ({ sql }: Context, items: AgendaItem[]): Promise<AgendaItem[]> =>
  notDone(
    sql,
    items.filter((item) => !isDeadline(item)),
  );

const mailable = (items: AgendaItem[]): AgendaItem[] =>
  items.filter(({ quiet, draft }) => !quiet && !(draft && isUnproven(draft)));

async function tell(context: Context, items: AgendaItem[], occasion: Omit<Occasion, "told">): Promise<void> {
  const { sql, now } = context;
  const reminded = occasion.full ? items.filter(({ due }) => due && due - now < 2 * REMIND_WITHIN).map(reminderOf) : [];
  const told = [...(await untoldOf(context, items)), ...reminded];
  await sendBrief(context, items, { ...occasion, told: told.map(({ key }) => key) });
  await markDone(sql, told, now);
}

/** A brief that has yet to leave is dropped once a draft in it is replaced. What it held is told afresh. */
async function withdrawUnsent(context: Context): Promise<void> {
  const { sql, now } = context;
  for (const mail of (await mailIn(sql, "queued")).filter(({ key }) => key.startsWith("brief:"))) {
    const grants = (await tokenIn(context, mail.subject))?.grants;
    if (grants?.to !== "brief") continue;
    const drafts = await inTurn(grants.brief.drafts, (id) => findDraft(sql, { id }));
    const replaced = drafts.some((draft) => draft?.state === "replaced");
    if (replaced && (await moveMail(sql, mail.id, ["queued"], { state: "closed" }, now)))
      await markUndone(sql, grants.brief.told);
  }
}

/** Mails the drafts that the officer has just asked for or, with `again`, all that wait. False if none went. */
export async function mailWhatWasAsked(context: Context, answer?: Occasion["answer"], again = false): Promise<boolean> {
  const { sql, now } = context;
  if (again) await refreshWaiting(context, 0);
  const waiting = await draftsIn(sql, ["waiting"]);
  const asked = await notDone(
    sql,
    waiting.filter(({ request }) => request.origin.asked).map((draft) => ({ key: draftKey(draft), draft })),
  );
  if (asked.length === 0 && !(again && waiting.some((draft) => !isUnproven(draft)))) return false;
  await withdrawUnsent(context);
  const agenda = await agendaOf(context);
  const causes = agenda.filter(({ key }) => asked.some((one) => one.key === key));
  const [cause] = causes;
  if (asked.some(({ draft }) => isUnproven(draft))) {
    // The officer may rightly ignore this mail, so nothing else counts as told by it.
    const items = [...mailable(agenda).filter(({ draft }) => !draft), ...causes];
    await sendBrief(context, items, { cause, full: causes.some(showsReport), answer, told: [] });
    await markDone(sql, causes, now);
    return true;
  }
  const items = mailable(agenda);
  const full = again || (await untoldOf(context, items)).some(showsReport);
  await tell(context, items, { cause: cause ?? items.find(({ draft }) => draft), full, answer });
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
  const pressing = items.filter(({ due }) => due && due - now < REMIND_WITHIN && due <= nextBrief(context));
  const reminder = (await notDone(sql, pressing.map(reminderOf))).length > 0;
  const daily =
    untold.length > 0 && settings.get("COLLAR_BRIEF") === "daily" && (await notDone(sql, [dailyMail(now)])).length > 0;
  const weekly = briefIsDue && untold.length > 0;
  if (urgent.length === 0 && !reminder && !daily && !weekly) return;
  const today = ((await readNote<Instant[]>(sql, "questions-asked")) ?? []).filter((at) => at <= now && now - at < DAY);
  const busy = today.length >= BUSY_DAY;
  if (busy && !weekly && now - (today.at(-1) ?? 0) < HOUR) return;

  // A call gets a mail to itself, so that a bare "accept" answers it.
  const calls = urgent.filter(({ entry, urgent }) => entry && urgent === "now");
  const apart = busy || calls.length > MOST_CALLS_APART ? [] : calls;
  const full = weekly || reminder || untold.some(showsReport);
  for (const cause of apart) {
    const rest = items.filter((item) => item === cause || !(apart.includes(item) || (full && showsReport(item))));
    await tell(context, rest, { cause, full: false });
  }
  if (apart.length === 0 || full) {
    const cause = urgent.find((item) => !apart.includes(item));
    await tell(context, items, { cause, full, reminder: reminder && !weekly && !untold.some(showsReport) });
  }
  const spent = full || apart.length > 0 ? [] : urgent.map(({ kind }) => dailyMail(now, kind));
  await markDone(sql, [dailyMail(now), ...spent], now);
  await writeNote(sql, "questions-asked", [...today, now]);
}

export async function mailWhatIsDue(context: Context): Promise<void> {
  const { sql, now } = context;
  context.wakeAt(nextBrief(context));
  await withdrawUnsent(context);
  await mailWhatWasAsked(context);
  const weekly = now < briefTime(context) ? [] : await notDone(sql, [{ key: `brief:${weekName(now)}` }]);
  await mailUnasked(context, mailable(await agendaOf(context)), weekly.length > 0);
  if (weekly.length === 0) return;
  await markDone(sql, weekly, now);
  await writeNote(sql, "last-brief", now);
}

/** All that is safe while the mailbox is out of reach, and the record may be behind the game. */
export async function raiseAlarms(context: Context): Promise<void> {
  await mailUnasked(context, mailable(await troubleItems(context)), false);
}
