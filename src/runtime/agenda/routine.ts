// Under the officer's standing approval, a routine report goes out two days after the brief that showed it.
import { reportedThisWeek } from "../../agora/game.js";
import { type Instant, stamp, weekStart } from "../../lib/time.js";
import { type Draft, draftsIn, storeRewritten } from "../../store/drafts.js";
import { findMail } from "../../store/outbox.js";
import type { AgendaItem } from "../agenda-item.js";
import { precedesRestore } from "../backlog.js";
import { officeWithId } from "../context.js";
import { isWeekly } from "../drafts/compose.js";
import { draftName, isUnproven } from "../drafts/lifecycle.js";
import { approveByStanding, approvesReports, areReportsHeld, TIME_TO_OBJECT } from "../drafts/standing-approval.js";
import type { Context } from "../office.js";
import { isDeadline } from "./deadlines.js";
import { agendaOf } from "./items.js";

const isReportToApprove = (draft: Draft): boolean => isWeekly(draft.request) && !isUnproven(draft);

/** Completes "It is not routine, because". Undefined if it is routine. */
async function whyNotRoutine(context: Context, { request, created_at }: Draft): Promise<string | undefined> {
  if (await areReportsHeld(context)) return "this week's reports are on hold";
  const office = officeWithId(context, request.office);
  const game = (await context.replay(office.law)).at(context.now);
  const { history, reports } = game;
  const isAnother = (one: Draft): boolean => isWeekly(one.request) && one.request.office === request.office;
  const approved = await draftsIn(context.sql, ["approved"], weekStart(context.now));
  if (reportedThisWeek(game) || approved.some(isAnother)) return "this week has had its report";
  // The bot that made the backup may have published this week's, and its copy may not have come back.
  if (await precedesRestore(context, weekStart(context.now))) return "the record was restored from a backup this week";
  // The report speaks as of its own time. Of what was posted later, only a win could make it mislead.
  const isLater = ({ bulk, urgent }: AgendaItem): boolean =>
    !urgent &&
    history.some(
      ({ id, at, whenAccepted }) =>
        bulk?.of === "entries" && id === bulk.id && at > created_at.getTime() && !whenAccepted,
    );
  const couldChangeIt = (item: AgendaItem): boolean =>
    !(item.draft || item.news || item.quiet || item.leavesReport || isDeadline(item) || isLater(item));
  if ((await agendaOf(context, [office])).some(couldChangeIt)) return "something that could change it is still open";
  const since = reports.at(-1)?.asOf ?? 0;
  const failsAWin = history.some(
    ({ at, outcome, whenAccepted, rulings, source }) =>
      whenAccepted &&
      outcome === "ineffective" &&
      rulings.length === 0 &&
      source?.live &&
      at > since &&
      at <= created_at.getTime(),
  );
  return failsAWin && !request.origin.answered
    ? "it records the bot's own ruling against an attempt to win"
    : undefined;
}

/** The two days count from when the server took the brief, and not at all if that brief bounced. */
async function timeToGo({ sql }: Context, { request }: Draft): Promise<Instant | undefined> {
  const brief = request.origin.shownIn && (await findMail(sql, { key: request.origin.shownIn, state: "sent" }));
  return brief ? brief.changed_at.getTime() + TIME_TO_OBJECT : undefined;
}

/** The reports whose time has come, each with the reason that it cannot go, if there is one. */
export async function ripeReports(context: Context): Promise<{ draft: Draft; why: string | undefined }[]> {
  const ripe = [];
  for (const draft of (await draftsIn(context.sql, ["waiting"])).filter(isReportToApprove)) {
    const time = await timeToGo(context, draft);
    if (time === undefined || !(await approvesReports(context))) continue;
    context.wakeAt(time);
    if (time <= context.now) ripe.push({ draft, why: await whyNotRoutine(context, draft) });
  }
  return ripe;
}

export async function publishRoutineReports(context: Context): Promise<void> {
  for (const { draft, why } of await ripeReports(context)) if (!why) await approveByStanding(context, draft);
}

/** What a brief says will become of its reports if the officer does nothing. */
export async function whatSilenceDoes(context: Context, drafts: Draft[]): Promise<string[]> {
  const reports = drafts.filter(isReportToApprove);
  const time = context.now + TIME_TO_OBJECT;
  if (reports.length === 0 || !(await approvesReports({ ...context, now: time }))) return [];
  const sentences = new Set<string>();
  for (const report of reports) {
    const isTooLate = time >= report.expires_at.getTime();
    const why = isTooLate ? "the week ends within 48 hours" : await whyNotRoutine(context, report);
    const it = reports.length > 1 ? draftName(report) : "it";
    sentences.add(
      why
        ? `Your standing approval does not cover ${it}, because ${why}.`
        : `Unless you reply "hold", your standing approval publishes ${it} at ${stamp(time)}.`,
    );
  }
  return [...sentences];
}

/** Notes in each report what has become of its brief. */
export async function noteOnReports(
  { sql }: Context,
  drafts: Draft[],
  news: Partial<Draft["request"]["origin"]>,
): Promise<void> {
  for (const draft of drafts.filter((one) => one.state === "waiting" && isReportToApprove(one)))
    await storeRewritten(sql, {
      ...draft,
      request: { ...draft.request, origin: { ...draft.request.origin, ...news } },
    });
}
