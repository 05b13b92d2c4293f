// What a message does in the game, once its bytes have been opened.
import groupBy from "lodash/groupBy.js";
import type { Announcement } from "../agora/announcement.js";
import { Refusal } from "../lib/errors.js";
import { BEGINNING, type Instant } from "../lib/time.js";
import type { ReadingContext } from "../mime/mail.js";
import { type OpenedMail, openMail } from "../mime/open-mail.js";
import { withAtSigns } from "../mime/pipermail.js";
import { passagesOf } from "../mime/text/lines.js";
import { listOf, type ReadingOptions, readReply } from "./announcements.js";
import type { Importer, Message, Publication } from "./message.js";
import { doubted, notReadInFull } from "./verdicts.js";
import { whyUnheard } from "./wordless.js";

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

export async function readOpened(
  { mail, body }: OpenedMail,
  { languages, explain, fromArchive, parentOf }: Pick<ReadingContext, "fromArchive" | "parentOf"> & ReadingOptions,
): Promise<Message> {
  const { forum, references, sender, subject, text, time } = mail;
  const isPublic = forum === "public";
  // Nobody is nudged over an archive, so what its discussions would announce is not worth the time.
  const originsOnly = fromArchive && !isPublic;
  const reply = { forum, references, sender, subject };
  const reading = await readReply({ text, asSent: body.asSent }, reply, originsOnly, parentOf, { languages, explain });
  const passages = passagesOf(reading.lines, forum === "private");
  const ownText = passages.flatMap(({ start, end, voice }) => (voice === "own" ? text.slice(start, end) : [])).join("");

  const { hasFiles = false } = body;
  const isBlank = isPublic && !/\S/.test(ownText) && (hasFiles || passages.every(({ voice }) => voice !== "quoted"));
  const unread = body.unread ?? reading.overLimit ?? (isBlank ? whyUnheard(subject, hasFiles, languages ?? []) : null);
  let found: Announcement[] = reading.announcements;
  if (isPublic && unread) found = [...found, notReadInFull(unread, languages?.[0]?.id)];
  if (isPublic && time === null) found = found.map((each) => doubted(each, NO_TIME));
  if (mail.lossy) found = found.map(fromLossyCopy);
  const { announcements = [], amending = [], procedure = [] } = groupBy(found, (each) => listOf(each, languages ?? []));
  return {
    passages,
    ownText,
    announcements: isPublic ? announcements : [],
    amending: isPublic ? amending : [],
    procedure: isPublic ? procedure : [],
    wouldAnnounce: isPublic ? [] : announcements,
    deeds: isPublic ? reading.deeds : [],
    decisions: reading.decisions,
    heardBy: (languages ?? []).flatMap(({ id, hearsEveryPost }) => (hearsEveryPost ? id : [])),
    publication: published(reading.publication, ownText, time ?? BEGINNING),
    unread,
    ...mail,
  };
}

/** How one raw message reads. Throws a Refusal only if the bytes are not a mail message at all. */
export async function readMessage(raw: Buffer, context: ReadingContext & ReadingOptions): Promise<Message> {
  return readOpened(await openMail(raw, context), context);
}
