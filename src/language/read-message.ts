import groupBy from "lodash/groupBy.js";
import type { Announcement } from "../agora/announcement.js";
import { storable } from "../lib/decode.js";
import { Refusal } from "../lib/errors.js";
import { LIMITS } from "../lib/limits.js";
import { BEGINNING, type Instant } from "../lib/time.js";
import { bounceOf, isAutomatic } from "../mime/automatic.js";
import { readBody, unreadBody } from "../mime/body.js";
import { forumOf } from "../mime/forum.js";
import { decoded, header, isMail, splitMessage } from "../mime/headers.js";
import { archiveUrlOf, digestOf, messageIdOf, originalIdOf, referencesOf } from "../mime/identity.js";
import type { ReadingContext } from "../mime/mail.js";
import { noticeFrom } from "../mime/notice.js";
import { isFromPipermail, withAtSigns } from "../mime/pipermail.js";
import { senderOf } from "../mime/sender.js";
import { stampsOf } from "../mime/stamps.js";
import { footerStart } from "../mime/text/footer.js";
import { passagesOf } from "../mime/text/lines.js";
import { wrappedPost } from "../mime/wrapping.js";
import { type ReadingOptions, readReply } from "./announcements.js";
import { type Importer, listOf, type Message, type Publication } from "./message.js";
import { doubted, notReadInFull } from "./verdicts.js";

/** A bounce says what it has to say at its top; the rest is the returned message. */
const NOTICE_BYTES = 256 * 1024;
const TOO_LARGE = `It is larger than ${LIMITS.messageBytes / 1024 / 1024} MB.`;
const EMPTY = "empty, not a mail message";
const NO_TIME = "The message has no usable date, so its place in the game is unknown.";

function published(found: Publication<Importer> | null, ownText: string, sent: Instant): Publication | null {
  if (!found || !("imports" in found)) return found;
  const { kind, imports } = found;
  try {
    return { kind, imports: { of: imports.of, change: imports.read(ownText, sent) } };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { kind, imports: { of: imports.of, change: null, problem: error.message } };
  }
}

/** An announcement that reveals a plaintext keeps the texts in which to look for it. These ones are garbled. */
function fromLossyCopy(announcement: Announcement): Announcement {
  if (!("sources" in announcement) || !announcement.sources) return announcement;
  const sources = new Set(announcement.sources.flatMap((text) => [text, ...withAtSigns(text)]));
  return { ...announcement, sources: [...sources], lossy: true };
}

/** How one raw message reads. Throws a Refusal only if the bytes are not a mail message at all. */
export async function readMessage(
  raw: Buffer,
  { languages, explain, ...context }: ReadingContext & ReadingOptions,
): Promise<Message> {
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
  const body = wrapped ? await readBody(wrapped) : outerBody;

  const stamps = stampsOf(headers, list, context);
  const sender = senderOf(split.headers, context.forums);
  const subject = decoded(header(headers, "subject"));
  const automatic = notifier !== null || isAutomatic(split.headers, subject);
  const { text, written } = body;
  const bodyDigest = digestOf(
    written ? written.slice(0, footerStart(written)) : split.body.toString("base64", 0, NOTICE_BYTES),
  );
  // Nobody is nudged over an archive, so what its discussions would announce is not worth the time.
  const originsOnly = context.fromArchive && forum !== "public";
  const references = referencesOf(split.headers);
  const reply = { forum, references, sender, subject };
  const reading = await readReply(body, reply, originsOnly, context.parentOf, { languages, explain });
  const passages = passagesOf(reading.lines, forum === "private");
  const ownText = passages.flatMap(({ start, end, voice }) => (voice === "own" ? text.slice(start, end) : [])).join("");

  const unread = body.unread ?? reading.overLimit;
  let found: Announcement[] = reading.announcements;
  if (forum === "public" && unread) found = [...found, notReadInFull(unread, languages?.[0]?.id)];
  if (forum === "public" && stamps.time === null) found = found.map((each) => doubted(each, NO_TIME));
  const lossy = Boolean(context.fromArchive) && isFromPipermail(headers);
  if (lossy) found = found.map(fromLossyCopy);
  const { announcements = [], amending = [], procedure = [] } = groupBy(found, listOf);
  const isPublic = forum === "public";
  const notice = (): string => `${text}\n${storable(split.body.toString("utf8", 0, NOTICE_BYTES))}`;
  const content = { sender, date: stamps.date, subject, bodyDigest, text };
  const deliveredAs = messageIdOf(headers, content);
  const messageId = originalIdOf(split.headers) ?? (wrapped ? messageIdOf(wrapped.headers, content) : deliveredAs);
  return {
    messageId,
    alias: deliveredAs === messageId ? null : deliveredAs,
    archiveUrl: archiveUrlOf(headers),
    bodyDigest,
    forum,
    list,
    noticeFrom: notifier,
    ...stamps,
    sender,
    subject,
    references,
    text,
    passages,
    ownText,
    lossy,
    automatic,
    bounce: automatic ? bounceOf(headers, subject, notice) : null,
    announcements: isPublic ? announcements : [],
    amending: isPublic ? amending : [],
    procedure: isPublic ? procedure : [],
    wouldAnnounce: isPublic ? [] : announcements,
    deeds: isPublic ? reading.deeds : [],
    decisions: reading.decisions,
    heardBy: (languages ?? []).flatMap(({ id, hearsEveryPost }) => (hearsEveryPost ? id : [])),
    publication: published(reading.publication, ownText, stamps.time ?? BEGINNING),
    unread,
  };
}
