// A draft's life: written, then approved, rejected or replaced. The brief shows it to the officer.
import { Refusal } from "../../lib/errors.js";
import { randomHex } from "../../lib/random.js";
import { WEEK, weekStart } from "../../lib/time.js";
import {
  type Draft,
  type DraftRequest,
  draftsIn,
  insertDraft,
  moveDraft,
  type Origin,
  storeRewritten,
} from "../../store/drafts.js";
import { findMail, moveMail, queueMail } from "../../store/outbox.js";
import { lastEntryIn } from "../context.js";
import type { Context } from "../office.js";
import { compose, draftTextOf, isWeekly } from "./compose.js";
import { isOvertaken, whyNotPublishable } from "./staleness.js";

export const draftName = ({ id }: Pick<Draft, "id">): string => `D${id}`;

/** An answer's subject is its thread's, which would not say what the draft is. */
const ANSWER_TITLES: Record<string, string> = {
  denial: "Answer to a claim of error",
  response: "Answer to a petition",
};

/** It names the office, unless that is the only one held or the first of several. */
export const titleOf = ({ offices }: Pick<Context, "offices">, { kind, subject, request }: Draft): string =>
  ANSWER_TITLES[kind] ?? subject.replace(/^\[(\w+)\] /, request.office === offices[0].law.office.id ? "" : "$1's ");

/** Such a draft replaces no other, and is shown only in a mail of its own. */
export const isUnproven = ({ request, state }: Draft): boolean => state === "waiting" && request.origin.unproven;

/** Whether a new draft makes an old one needless. */
export function covers(request: DraftRequest, old: DraftRequest): boolean {
  if (request.office !== old.office || request.claim !== old.claim || request.entry !== old.entry) return false;
  if (request.selections) return request.selections.some((id) => old.selections?.includes(id));
  return request.kind === old.kind || (isWeekly(request) && isWeekly(old));
}

/** Ends a draft that has not gone out, with the mail that was to publish it. */
export async function retire({ sql, now }: Context, draft: Draft, state: "rejected" | "replaced"): Promise<void> {
  await moveDraft(sql, draft.id, state);
  const mail = await findMail(sql, { draft: draft.id });
  if (mail) await moveMail(sql, mail.id, ["queued", "failed", "unknown"], { state: "closed" }, now);
}

async function retireCovered(context: Context, request: DraftRequest): Promise<void> {
  for (const old of await draftsIn(context.sql, ["waiting"])) {
    if (covers(request, old.request) && (!context.unproven || isUnproven(old))) await retire(context, old, "replaced");
  }
}

/** Writes a draft, in place of any that it covers. */
export async function writeDraft(
  context: Context,
  request: DraftRequest,
  origin: Pick<Origin, "asked" | "why"> = {},
): Promise<Draft> {
  const { sql, now, settings, unproven = false } = context;
  const { subject, body, inReplyTo = null, templateFault } = await compose(context, request);
  await retireCovered(context, request);
  // A report counts for the week in which it is published. Any other draft may wait a week for the brief.
  const expires = isWeekly(request) ? weekStart(now) + WEEK : now + 2 * WEEK;
  const host = (settings.get("COLLAR_ADDRESS") ?? settings.need("COLLAR_OFFICER").address).split("@")[1];
  return insertDraft(sql, {
    subject,
    body,
    in_reply_to: inReplyTo,
    kind: request.kind,
    state: "waiting",
    created_at: new Date(now),
    expires_at: new Date(expires),
    message_id: `collar.${randomHex().slice(0, 24)}@${host}`,
    request: { ...request, origin: { ...origin, templateFault, unproven, lastEntry: await lastEntryIn(context) } },
  });
}

/** Replaces a flawed draft with a fresh one, if there is still something to say. */
export async function redraft(context: Context, draft: Draft, flaw: string, asked = true): Promise<Draft | null> {
  await retire(context, draft, "replaced");
  if ((await draftTextOf(context, draft.request)) === null) return null;
  const why = `Draft ${draftName(draft)} was not published, because ${flaw}.`;
  return writeDraft(context, draft.request, { asked, why });
}

/** Writes a waiting draft again under the same name, as the officer's own answers and note have made it. */
export async function rewrite(context: Context, draft: Draft, note = draft.request.note): Promise<Draft> {
  // A weekly report keeps its time, so that it gains nothing that the officer has not seen or said.
  const keepsItsTime = isWeekly(draft.request) && !(await isOvertaken(context, draft));
  const created_at = keepsItsTime ? draft.created_at : new Date(context.now);
  const origin = { ...draft.request.origin, fromEarlierRelease: false, lastEntry: await lastEntryIn(context) };
  const request = { ...draft.request, ...(note ? { note } : {}), origin };
  const { body } = await compose({ ...context, now: created_at.getTime() }, request);
  const rewritten = { ...draft, created_at, request, body };
  await storeRewritten(context.sql, rewritten);
  return rewritten;
}

/** The only way into the outbox for public mail. Returns what came of it, in words. */
export async function approve(context: Context, draft: Draft): Promise<{ sent: boolean; result: string }> {
  const { sql, now, settings } = context;
  const name = `Draft ${draftName(draft)}`;
  if (draft.state !== "waiting")
    throw new Refusal(`${name} has been ${draft.state} already, so nothing more was sent.`);
  const flaw = await whyNotPublishable(context, draft);
  if (flaw) {
    const fresh = await redraft(context, draft, flaw);
    const next = fresh
      ? `A new draft, ${draftName(fresh)}, is on its way to you.`
      : "It is no longer needed, or no longer possible.";
    return { sent: false, result: `${name} was not published, because ${flaw}. ${next}` };
  }
  await moveDraft(sql, draft.id, "approved");
  await retireCovered(context, draft.request);
  const { id, subject, body, message_id: messageId } = draft;
  const mail = { to: settings.reportTo, subject, body, messageId, inReplyTo: draft.in_reply_to ?? undefined };
  await queueMail(sql, { ...mail, key: `publish:${id}`, audience: "public", draft: id }, now);
  return {
    sent: true,
    result: `${name} is approved, and goes to ${settings.reportTo}. It counts as published when the list sends it back.`,
  };
}
