// From a body to all that it announces and publishes.
import isEqual from "lodash/isEqual.js";
import once from "lodash/once.js";
import type { Announcement } from "../agora/announcement.js";
import { storable } from "../lib/decode.js";
import { OverLimit, withinBudget } from "../lib/effort.js";
import { LIMITS } from "../lib/limits.js";
import type { Parent, ParentFinder, ReplyHeaders } from "../mime/mail.js";
import type { Line } from "../mime/text/lines.js";
import { readLines } from "../mime/text/quoting.js";
import { AuthorText, type TextSetting } from "./author-text.js";
import type { Language } from "./context.js";
import { hasKeyword, mayAnnounce, tokenise } from "./grammar/index.js";
import type { Importer, Publication, UndatedDeed } from "./message.js";
import { readAuthorText, type TextReading, TOO_MANY } from "./read-author-text.js";
import { isShortReply } from "./replies.js";
import { othersReport, type ReportSpan } from "./reports.js";
import { inWrittenOrder, notReadInFull } from "./verdicts.js";

interface Written {
  text: string;
  /** The text before format=flowed was undone. */
  asSent: string;
  subject: string;
  author?: TextSetting["author"];
  parent?: Parent | undefined;
  languages: readonly Language[];
  explain?: boolean | undefined;
}

export interface ReadingOptions {
  /** Those of the offices that are switched on. With none, a message announces nothing. */
  languages?: readonly Language[] | undefined;
  /** Whether to fill in the message's `decisions`. */
  explain?: boolean | undefined;
}

interface BodyReading extends TextReading {
  lines: readonly Line[];
  publication: Publication<Importer> | null;
  overLimit: string | null;
}

const MAY_REPORT = /report|registra|regulation|ruleset|resolution/i;

/** The report in the author's own lines. One office's own report outranks one that another office would import. */
function reportIn(own: readonly Line[], ownText: string, { subject, languages }: Written): ReportSpan | undefined {
  const found = languages.flatMap(({ report }) => report.find(own, subject, ownText) ?? []);
  const ofAnOffice = found.find(({ publication }) => publication && "office" in publication);
  return (
    ofAnOffice ??
    found[0] ??
    othersReport(
      own,
      subject,
      languages.map(({ id }) => id),
    )
  );
}

/** What a report's own lines supply, such as the draws that it lists. */
function suppliedBy(report: ReportSpan | undefined): Announcement[] {
  const { supplies, publication } = report ?? {};
  if (!supplies || !publication || !("office" in publication)) return [];
  return supplies.map((each) => ({ ...each, office: publication.office }));
}

/** Fills `reading` in as it goes, since a publication stands even if reading the rest passes a limit. */
function readInto(reading: BodyReading, written: Written): void {
  const { text, asSent, subject, author, languages, explain } = written;
  const own = reading.lines.filter(({ origin }) => origin === "own");
  const ownText = own.map((line) => line.text).join("\n");
  const inContext = hasKeyword(subject, languages) || hasKeyword(text, languages);
  const mayReport = inContext || MAY_REPORT.test(subject) || MAY_REPORT.test(ownText);
  const report = mayReport ? reportIn(own, ownText, written) : undefined;
  reading.publication = report?.publication ?? null;
  const supplied = suppliedBy(report);
  const isReply = inContext && !report && isShortReply(ownText, reading.lines);
  if (supplied.length === 0 && !isReply && !mayAnnounce(ownText, inContext, languages)) return;

  const span = report && { start: report.start, end: report.end, known: report.publication !== null };
  const body = new AuthorText(text, reading.lines, { author, report: span });
  const subjectWords = once(() => tokenise(subject.slice(0, 300).replace(/[[\]]/g, " ")));
  const sources = [...new Set([text, asSent])];
  const read = readAuthorText(body, { languages, inContext, isReply, subject: subjectWords, sources, explain });
  const announcements = inWrittenOrder([...read.announcements, ...supplied]);
  if (announcements.length > LIMITS.announcementsPerMessage) throw new OverLimit(TOO_MANY);
  Object.assign(reading, read, { announcements });
  if (announcements.some(({ kind }) => report?.onlyProposedBy?.includes(kind))) reading.publication = null;
}

/** What a body announces and publishes. With `originsOnly`, just whose words each line holds. */
function readText(written: Written, originsOnly = false): BodyReading {
  const { text } = written;
  const lines: Line[] = [{ start: 0, end: text.length, text, origin: "own" }];
  const reading: BodyReading = {
    lines,
    announcements: [],
    deeds: [],
    decisions: [],
    publication: null,
    overLimit: null,
  };
  try {
    withinBudget(text, () => {
      reading.lines = readLines(text, written.parent);
      if (!originsOnly) readInto(reading, written);
    });
  } catch (error) {
    if (!(error instanceof OverLimit)) throw error;
    reading.overLimit = error.message;
  }
  return reading;
}

/** Whether knowing the parent could change what a reading announces. */
function turnsOnParent({ lines, announcements, publication }: BodyReading, { subject, languages }: Written): boolean {
  if (announcements.length > 0 || publication) return true;
  const presumed = lines.flatMap((line) => (line.presumed ? line.text : [])).join("\n");
  return presumed !== "" && mayAnnounce(presumed, hasKeyword(`${subject}\n${presumed}`, languages), languages);
}

/** Reads a body by its layout, and again beside its parent if that could matter, as it always does to a command. */
export async function readReply(
  { text, asSent }: Pick<Written, "text" | "asSent">,
  reply: ReplyHeaders,
  originsOnly = false,
  parentOf?: ParentFinder,
  { languages = [], explain }: ReadingOptions = {},
): Promise<BodyReading> {
  const { forum, references, subject, sender } = reply;
  const written = { text, asSent, subject, author: sender, languages, explain };
  const alone = readText(written, originsOnly);
  if (!parentOf || originsOnly) return alone;
  const needsParent = forum === "private" || (references.length > 0 && turnsOnParent(alone, written));
  const parent = needsParent && (await parentOf(reply));
  if (!parent || (!alone.overLimit && isEqual(readLines(text, parent), alone.lines))) return alone;
  return readText({ ...written, parent });
}

/** Which of a message's lists an announcement belongs in. `collar parse` keeps them apart. */
export function listOf(
  { kind }: Announcement,
  languages: readonly Language[],
): "announcements" | "amending" | "procedure" {
  if (languages.some(({ amending }) => amending?.includes(kind))) return "amending";
  return kind === "petition" || kind.endsWith("-claim") ? "procedure" : "announcements";
}

/** What a bare body would announce in a public forum. */
export function readSentences(body: string, languages: readonly Language[]): Announcement[] {
  const text = storable(body.replace(/\r\n?/g, "\n"));
  const { announcements, overLimit } = readText({ text, asSent: text, subject: "", languages });
  return overLimit
    ? [notReadInFull(overLimit)]
    : announcements.filter((each) => listOf(each, languages) !== "procedure");
}

/** The deeds in a stored message, for when the evidence is rebuilt. */
export function readDeeds(subject: string, ownText: string): UndatedDeed[] {
  return readText({ text: ownText, asSent: ownText, subject, languages: [] }).deeds;
}
