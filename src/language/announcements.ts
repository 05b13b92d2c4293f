import isEqual from "lodash/isEqual.js";
import once from "lodash/once.js";
import type { Announcement } from "../agora/announcement.js";
import { storable } from "../lib/decode.js";
import { Budget, OverLimit } from "../lib/effort.js";
import { LIMITS } from "../lib/limits.js";
import type { Parent, ParentFinder, Reply } from "../mime/mail.js";
import type { Line } from "../mime/text/lines.js";
import { readLines } from "../mime/text/quoting.js";
import { AuthorText } from "./author-text.js";
import type { Language } from "./context.js";
import { couldBeOurs, hasKeyword, tokenise, topicsOf } from "./grammar/index.js";
import type { Importer, Message, Publication } from "./message.js";
import { readAuthorText, TOO_MANY } from "./read-author-text.js";
import { othersReport } from "./reports.js";
import { inWrittenOrder, notReadInFull } from "./verdicts.js";

interface Written {
  text: string;
  /** The text before format=flowed was undone. */
  asSent: string;
  subject: string;
  author?: Message["sender"] | undefined;
  parent?: Parent | undefined;
  languages: readonly Language[];
}

interface MessageReading {
  lines: readonly Line[];
  announcements: Announcement[];
  amending: Announcement[];
  publication: Publication<Importer> | null;
  overLimit: string | null;
}

/** The publication is known first, and stands even if reading the rest passes a limit. */
type OfficeReading = {
  publication: Publication<Importer> | null;
  read: () => Announcement[];
  readAmending: () => Announcement[];
};

/** A reply as short as this may take all its sense from its quote. */
const SHORT_REPLY = 400;

function readFor(language: Language, written: Written, lines: readonly Line[]): OfficeReading {
  const { text, asSent, subject, author, languages } = written;
  const { lexicon, office, business, id } = language;
  const own = lines.filter(({ origin }) => origin === "own");
  const ownText = own.map((line) => line.text).join("\n");
  const inContext = hasKeyword(text, lexicon) || hasKeyword(subject, lexicon);
  const mayReport = /report|registra|regulation|ruleset/i.test(ownText) || /report/i.test(subject);
  const report =
    (mayReport || inContext ? language.report.find(own, subject, ownText) : undefined) ??
    (mayReport ? othersReport(own, subject, office) : undefined);
  const performedIn = (tongue: Language, inContext: boolean, cue?: RegExp): Announcement[] => {
    const { lexicon } = tongue;
    const subjectTopics = once(() => topicsOf(tokenise(subject.slice(0, 300).replace(/[[\]]/g, " "), lexicon)));
    const setting = { language: tongue, subjectTopics, sources: [...new Set([text, asSent])], author, inContext, cue };
    return readAuthorText(new AuthorText(text, lines, lexicon, new Budget(business)), setting, report);
  };
  const readAmending = (): Announcement[] => {
    const { amending } = language;
    // What an office's report says performs nothing.
    const live = own.filter(({ start }) => !report || start < report.start || start >= report.end);
    const liveText = report ? live.map((line) => line.text).join("\n") : ownText;
    if (!amending?.cue.test(liveText.length < SHORT_REPLY ? text : liveText)) return [];
    const inContext = [text, subject].some((words) => hasKeyword(words, amending.lexicon));
    // The lists are full of support for other business. Under a long quote of that, it is not worth recording.
    if (!inContext && text.length - ownText.length > SHORT_REPLY && !amending.anywhere.test(text)) return [];
    // With no keyword in the message, only a sentence with a cue of its own is read.
    const cue = inContext ? undefined : amending.cue;
    const cued = liveText.split("\n\n").filter((paragraph) => cue?.test(paragraph) ?? true);
    if (!couldBeOurs(cued.join("\n\n"), inContext, amending.lexicon)) return [];
    const found = performedIn({ ...language, ...amending, tabled: undefined, unexplained: undefined }, inContext, cue);
    return found.map((each) => ({ ...each, office: id }));
  };
  const read = (): Announcement[] => {
    if (!couldBeOurs(ownText, inContext, lexicon)) return [];
    const performed = performedIn(language, inContext);
    const supplied = report?.supplies?.(own.filter(({ start }) => start >= report.start && start < report.end)) ?? [];
    const all = [...performed, ...supplied];
    if (all.length > LIMITS.announcementsPerMessage) throw new OverLimit(TOO_MANY);
    // Citizenship is the same for every office, so only the first reports it.
    return all.flatMap((each) => {
      if (/^(?:de)?register$/.test(each.kind)) return language === languages[0] ? each : [];
      return { ...each, office: id };
    });
  };
  return { publication: report?.publication ?? null, read, readAmending };
}

/** What a body announces and publishes. With `originsOnly`, just whose words each line holds. */
function readText(written: Written, originsOnly = false): MessageReading {
  const { text, languages } = written;
  const unread: Line = { start: 0, end: text.length, text, origin: "own" };
  const reading: MessageReading = {
    lines: [unread],
    announcements: [],
    amending: [],
    publication: null,
    overLimit: null,
  };
  try {
    reading.lines = readLines(text, written.parent);
    if (originsOnly) return reading;
    const readings = languages.map((language) => readFor(language, written, reading.lines));
    reading.publication = readings.find(({ publication }) => publication)?.publication ?? null;
    reading.announcements = inWrittenOrder(readings.flatMap(({ read }) => read()));
    reading.amending = readings.flatMap(({ readAmending }) => readAmending());
    // The text that an amendment gives is no edition until the amendment works.
    if (
      reading.amending.some(({ kind }) => /^(?:intend-)?amend$/.test(kind)) &&
      reading.publication?.kind === "regulations"
    )
      reading.publication = null;
  } catch (error) {
    if (!(error instanceof OverLimit)) throw error;
    reading.overLimit = error.message;
  }
  return reading;
}

/** Whether knowing the parent could change what a reading announces. */
function turnsOnParent(
  { lines, announcements, amending, publication }: MessageReading,
  { subject, languages }: Written,
): boolean {
  if (announcements.length || amending.length || publication) return true;
  const presumed = lines.flatMap((line) => (line.presumed ? line.text : [])).join("\n");
  const all = `${subject}\n${presumed}`;
  return presumed !== "" && languages.some(({ lexicon }) => couldBeOurs(presumed, hasKeyword(all, lexicon), lexicon));
}

/** Reads a body by its layout, and again beside its parent if that could matter, as it always does to a command. */
export async function readReply(
  { text, asSent }: Pick<Written, "text" | "asSent">,
  reply: Reply,
  originsOnly = false,
  parentOf?: ParentFinder,
  languages: readonly Language[] = [],
): Promise<MessageReading> {
  const { forum, references, subject, sender } = reply;
  const written = { text, asSent, subject, author: sender, languages };
  const alone = readText(written, originsOnly);
  if (!parentOf || originsOnly) return alone;
  const needsParent = forum === "private" || (references.length > 0 && turnsOnParent(alone, written));
  const parent = needsParent && (await parentOf(reply));
  if (!parent || (!alone.overLimit && isEqual(readLines(text, parent), alone.lines))) return alone;
  return readText({ ...written, parent });
}

/** What a bare body would announce in a public forum. */
export function readSentences(body: string, languages: readonly Language[]): Announcement[] {
  const text = storable(body.replace(/\r\n?/g, "\n"));
  const { announcements, amending, overLimit } = readText({ text, asSent: text, subject: "", languages });
  return overLimit ? [notReadInFull(overLimit)] : inWrittenOrder([...announcements, ...amending]);
}
