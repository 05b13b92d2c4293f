// From a message's bytes to its envelope and its text. Nothing here knows the game, or whose words the text holds.
import { storable } from "../lib/decode.js";
import { Refusal } from "../lib/errors.js";
import { LIMITS } from "../lib/limits.js";
import { bounceOf, isAutomatic } from "./automatic.js";
import { type MailBody, readBody, unreadBody } from "./body.js";
import { forumOf } from "./forum.js";
import { decoded, header, isMail, splitMessage } from "./headers.js";
import { archiveUrlOf, digestOf, messageIdOf, originalIdOf, referencesOf } from "./identity.js";
import type { Mail, ReadingContext } from "./mail.js";
import { noticeFrom } from "./notice.js";
import { isFromPipermail } from "./pipermail.js";
import { senderOf } from "./sender.js";
import { stampsOf } from "./stamps.js";
import { footerStart } from "./text/footer.js";
import { wrappedPost } from "./wrapping.js";

export interface OpenedMail {
  mail: Omit<Mail, "passages" | "ownText">;
  body: Pick<MailBody, "asSent" | "unread" | "hasFiles">;
}

/** A bounce says what it has to say at its top; the rest is the returned message. */
const NOTICE_BYTES = 256 * 1024;
const TOO_LARGE = `It is larger than ${LIMITS.messageBytes / 1024 / 1024} MB.`;
const EMPTY = "empty, not a mail message";

/** Throws a Refusal only if the bytes are not a mail message at all. */
export async function openMail(raw: Buffer, context: ReadingContext): Promise<OpenedMail> {
  const delivered = splitMessage(raw.subarray(0, LIMITS.messageBytes));
  const fault = delivered.whole.length ? "not a mail message: it has no header such as From or Date" : EMPTY;
  if (!isMail(delivered)) throw new Refusal(`This is ${fault}. Give a whole message, with its headers.`);
  const { headers } = delivered;
  const named = forumOf(headers, context);
  const notifier = noticeFrom(headers, named.list, context.forums);
  const { forum, list } = notifier ? ({ forum: "private", list: null } as const) : named;
  const outerBody = raw.length > LIMITS.messageBytes ? unreadBody(TOO_LARGE) : await readBody(delivered);
  const wrapped = list ? wrappedPost(delivered, outerBody, list, context) : null;
  const split = wrapped ?? delivered;
  const { text, written, asSent, unread, hasFiles } = wrapped ? await readBody(wrapped) : outerBody;

  const stamps = stampsOf(headers, list, context);
  const sender = senderOf(split.headers, context.forums);
  const subject = decoded(header(headers, "subject"));
  const automatic = notifier !== null || isAutomatic(split.headers, subject);
  const notice = (): string => `${text}\n${storable(split.body.toString("utf8", 0, NOTICE_BYTES))}`;
  const bodyDigest = digestOf(
    written ? written.slice(0, footerStart(written)) : split.body.toString("base64", 0, NOTICE_BYTES),
  );
  const content = { sender, date: stamps.date, subject, bodyDigest, text };
  const deliveredAs = messageIdOf(headers, content);
  const messageId = originalIdOf(split.headers) ?? (wrapped ? messageIdOf(wrapped.headers, content) : deliveredAs);
  const mail = {
    messageId,
    alias: deliveredAs === messageId ? null : deliveredAs,
    archiveUrl: list && archiveUrlOf(headers, list),
    bodyDigest,
    forum,
    list,
    noticeFrom: notifier,
    time: stamps.time,
    date: stamps.date,
    receipt: stamps.receipt,
    sender,
    subject,
    references: referencesOf(split.headers),
    text,
    lossy: Boolean(context.fromArchive) && isFromPipermail(headers),
    automatic,
    bounce: automatic ? bounceOf(headers, subject, notice) : null,
  };
  return { mail, body: { asSent, unread, hasFiles } };
}
