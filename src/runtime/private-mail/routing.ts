// Routes private mail.

import type { Message } from "../../language/message.js";
import { causeOf } from "../../lib/errors.js";
import { renderLetter } from "../../lib/templates.js";
import { splitMessage } from "../../mime/headers.js";
import { addressesIn } from "../../mime/sender.js";
import { findDraft } from "../../store/drafts.js";
import type { InboxRow } from "../../store/inbox.js";
import { findMail, moveMail } from "../../store/outbox.js";
import { backlogEnds } from "../backlog.js";
import type { Context } from "../office.js";
import { isOfficersAddress } from "../officer.js";
import { queryWordsOf } from "../queries/by-mail.js";
import { isFromBeforeRestore, noteReplyLeftUndone } from "../restored.js";
import { faultOf, mailOfficer, tokenIn } from "../tokens.js";
import { takeOfficersMail } from "./from-officer.js";
import { requestsIn, takePlayersMail } from "./from-player.js";

/** Only someone who saw our mail knows its Message-ID, so a bounce that names one is believed. */
export async function takeBounce({ sql, now }: Context, { bounce }: Message): Promise<void> {
  for (const id of bounce?.messageIds.slice(0, 20) ?? []) {
    const mail = await findMail(sql, { message_id: id });
    const problem = `it bounced (${causeOf(bounce?.reason)})`;
    if (!mail) continue;
    // Once the list has carried it, anyone knows its ID.
    const unpublished = mail.draft === null || (await findDraft(sql, { id: mail.draft }))?.state === "approved";
    if (unpublished) await moveMail(sql, mail.id, ["sent", "unknown"], { state: "failed", problem }, now);
  }
}

/** Private mail that a person wrote. */
export async function takePrivateMail(context: Context, message: Message, inbox: InboxRow): Promise<void> {
  if (!context.settings.has("COLLAR_OFFICER")) return;
  const key = `reply:${inbox.id}`;
  const token = await tokenIn(context, message.subject);
  // A mailbox's old contents were answered long ago, or are past answering.
  if (!token && (inbox.mailbox_stamp ?? inbox.received_at).getTime() < (await backlogEnds(context))) return;
  // A copy of a post, by Cc, is the list's business.
  if (!token && copiedToList(context, inbox)) return;
  const { address } = message.sender;
  const requests = requestsIn(context, message);
  if (await isOfficersAddress(context, address)) {
    // Carrying it out again, or even offering to, could repeat a ruling that the officer has since thought better of.
    const isLive = !faultOf(token, context.now);
    if (!isLive && (await isFromBeforeRestore(context, message, inbox))) return noteReplyLeftUndone(context);
    const commands = ["help", "status", "report", ...queryWordsOf(context.offices)];
    const asPlayer = token ? [] : requests.filter((request) => !commands.includes(request));
    if (asPlayer.length > 0) return takePlayersMail(context, key, message, asPlayer);
    return takeOfficersMail(context, key, message, token, requests);
  }
  if (token && !faultOf(token, context.now)) {
    await mailOfficer(context, key, renderLetter("runtime/mail/stray-token", { address }), { reply: true });
    return;
  }
  if (!token) await takePlayersMail(context, key, message, requests);
}

function copiedToList({ settings }: Context, { raw }: InboxRow): boolean {
  const { headers } = splitMessage(raw ?? Buffer.alloc(0));
  const aimed = addressesIn(headers, "to", "cc").some((address) => settings.lists.includes(address));
  return aimed || headers.has("list-id") || headers.has("list-unsubscribe");
}
