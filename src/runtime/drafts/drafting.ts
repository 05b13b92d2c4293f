// Keeps the drafts in step with the game and the calendar.
import { reportedThisWeek } from "../../agora/game.js";
import { oneLine } from "../../lib/layout.js";
import { renderLetter } from "../../lib/templates.js";
import { DAY, HOUR, type Instant, MINUTE, weekStart } from "../../lib/time.js";
import { isBotsMessageId } from "../../mime/identity.js";
import type { Law } from "../../record/law.js";
import { type Draft, draftsIn, moveDraft } from "../../store/drafts.js";
import { possibleCopies, type StoredMessage } from "../../store/messages.js";
import { findMail, moveMail } from "../../store/outbox.js";
import type { Context } from "../office.js";
import { mailOfficer } from "../tokens.js";
import { draftTextOf, isWeekly } from "./compose.js";
import { draftName, isUnproven, redraft, retire, writeDraft } from "./lifecycle.js";
import { STALE, whyNotPublishable, whyOutOfDate } from "./staleness.js";
import { approvesReports, TIME_TO_OBJECT } from "./standing-approval.js";

/** A draft counts as published when the list sends it back, whatever the SMTP server said. */
export async function noteListCopies({ sql, now }: Context): Promise<void> {
  for (const draft of await draftsIn(sql, ["approved"])) {
    const mail = await findMail(sql, { draft: draft.id });
    const copies = await possibleCopies(sql, draft.message_id, draft.subject, draft.created_at.getTime() - MINUTE);
    // Some servers rewrite the Message-ID. The list's copy is then known by its words, if the bot did try to send the
    // mail. A copy of another draft can have the same words, and proves nothing about this one.
    const hasItsWords = ({ message_id, own_text }: StoredMessage): boolean =>
      !isBotsMessageId(message_id) && oneLine(own_text).includes(oneLine(draft.body));
    if (!copies.some((copy) => copy.message_id === draft.message_id || (mail?.attempts && hasItsWords(copy)))) continue;
    await moveDraft(sql, draft.id, "published");
    if (mail)
      await moveMail(sql, mail.id, ["queued", "sending", "unknown", "failed"], { state: "sent", problem: null }, now);
  }
}

/** An approval can be overtaken while its mail waits for the server. */
export async function withdrawOvertaken(context: Context): Promise<void> {
  for (const draft of await draftsIn(context.sql, ["approved"])) {
    const flaw =
      (await findMail(context.sql, { draft: draft.id, state: "queued" })) && (await whyNotPublishable(context, draft));
    if (flaw && !(await redraft(context, draft, flaw))) {
      await mailOfficer(
        context,
        `withdrawn:${draft.id}`,
        renderLetter("runtime/mail/withdrawn", { name: draftName(draft), flaw }),
      );
    }
  }
}

export async function refreshWaiting(context: Context, patience = HOUR): Promise<void> {
  for (const draft of await draftsIn(context.sql, ["waiting"])) {
    const flaw = await whyOutOfDate(context, draft);
    // A burst of changes should cost the officer one new draft, not one each. An approval meanwhile is refused.
    const young = context.now - draft.created_at.getTime() < patience;
    if (!flaw || (flaw.startsWith(STALE) && young && (await draftTextOf(context, draft.request)))) continue;
    await (isUnproven(draft) ? retire(context, draft, "replaced") : redraft(context, draft, flaw, false));
  }
}

/**
 * A rejected draft counts as drafted. The officer is reminded of the deadline, but is not sent the same draft again.
 */
export const draftsSince = async ({ sql }: Context, since: Instant): Promise<Draft[]> =>
  (await draftsIn(sql, ["waiting", "approved", "published", "rejected"], since)).filter(
    ({ state, request }) => !request.origin.unproven || state === "approved" || state === "published",
  );

const FRIDAY = 4;

/**
 * When this week's report is drafted, and the weekly brief goes. Under a standing approval that is Friday at the latest,
 * so that the officer's time to object ends within the report's week.
 */
export async function briefTime(context: Context): Promise<Instant> {
  const monday = weekStart(context.now);
  const day = context.settings.get("COLLAR_REPORT_DAY") ?? 0;
  const friday = monday + FRIDAY * DAY;
  const isBroughtForward = day > FRIDAY && (await approvesReports({ ...context, now: friday + TIME_TO_OBJECT }));
  return isBroughtForward ? friday : monday + day * DAY;
}

export async function draftReportIfDue(context: Context, law: Law): Promise<void> {
  const { now } = context;
  if (now < (await briefTime(context))) return;
  if (reportedThisWeek((await context.replay(law)).at(now))) return;
  const drafts = await draftsSince(context, weekStart(now));
  if (!drafts.some((draft) => isWeekly(draft.request) && draft.request.office === law.office.id))
    await writeDraft(context, { kind: "report", office: law.office.id });
}
