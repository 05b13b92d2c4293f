// Mails the officer the drafts that e has just asked for, and the results of eir reply.

import { type Draft, draftsIn } from "../../store/drafts.js";
import { markDone, notDone } from "../../store/duties.js";
import type { Brief } from "../../store/tokens.js";
import { refreshWaiting } from "../drafts/drafting.js";
import { isUnproven } from "../drafts/lifecycle.js";
import type { Context } from "../office.js";
import { sendBrief } from "./brief.js";
import { agendaOf, draftKey } from "./items.js";
import { draftsOf, mailable, showsReport, tell, withdrawUnsent } from "./telling.js";

export interface Results {
  text: string;
  inReplyTo: string;
  /**
   * The mail that the officer replied to, if it is still open to replies. A reply to the new mail then answers its
   * questions too.
   */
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
    // The officer need not read this mail, so any other item in it is still told in the next brief.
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
