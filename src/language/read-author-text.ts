// The one pass over an author's sentences, for every office and for the evidence.
import type { Announcement } from "../agora/announcement.js";
import { OverLimit } from "../lib/effort.js";
import { LIMITS } from "../lib/limits.js";
import type { Sentence } from "../mime/text/blocks.js";
import type { Candidate } from "./attempts.js";
import { type AuthorText, OPENING_SENTENCES, type Place } from "./author-text.js";
import { chosen } from "./candidates.js";
import type { Language } from "./context.js";
import { hasKeyword, isWorthParsing, mayHold } from "./grammar/index.js";
import { blocksAround, isDone, notedIn } from "./judged.js";
import type { Decided, UndatedDeed } from "./message.js";
import { type MessageSetting, passedOver, readSentence, type SentenceReading } from "./read-sentence.js";
import { deedsOf } from "./readers/deeds.js";
import { guessReply, mayRepeatInPublic, OVER_OWN_ACTION } from "./replies.js";
import { republished } from "./republish.js";
import { doubted, inWrittenOrder } from "./verdicts.js";

interface AuthorSetting extends MessageSetting {
  /** It is a short reply, which may act by where it stands. */
  isReply?: boolean;
  /** The text is a quote that TTttPF performs. */
  quoted?: boolean;
  /** Whether to list how each clause was decided. */
  explain?: boolean | undefined;
}

export interface TextReading {
  announcements: Announcement[];
  deeds: UndatedDeed[];
  decisions: Decided[];
}

export const TOO_MANY = `It has more than ${LIMITS.announcementsPerMessage} announcements.`;
const TOO_LONG = `It has a sentence of more than ${LIMITS.sentenceTokens} words.`;
/** Far into a long text, such as a thesis, only a sentence with one of these can act. */
const FIRST_PERSON = /(?<!["“])\b(?:I|me|my|hereby|CoE|claim of error|t{2,}pf|judged)\b/i;

/** A sentence too long to parse is referred if it has "I" shortly before a word of ours. */
function mayAct({ text }: Sentence, languages: readonly Language[]): boolean {
  const openings = text.match(/\bI\s[^.]{0,110}|\bCoE\b/gi) ?? [];
  return openings.some((words) => /object|regist|resign|do so|^coe/i.test(words) || hasKeyword(words, languages));
}

/** Whether a sentence can be passed over at a glance, for where it stands. */
function isOutOfPlace({ index, start, text, block }: Sentence, { setting: { report } }: AuthorText): boolean {
  if (report && start >= report.start && start < report.end) return report.known || !text.startsWith("I");
  return index >= OPENING_SENTENCES && !FIRST_PERSON.test(text) && !/^I\b/.test(block?.opener?.text ?? "");
}

/** What one author's own sentences announce, in the order written. */
export function readAuthorText(body: AuthorText, setting: AuthorSetting): TextReading {
  const { languages, inContext, quoted, subject, explain } = setting;
  const readings: SentenceReading[] = [];
  const deeds: UndatedDeed[] = [];
  const explained: (() => Decided[])[] = [];
  for (const sentence of body.sentences()) {
    if (isOutOfPlace(sentence, body)) continue;
    const mayBeNoted = !quoted && mayHold(sentence.text, "may_be_noted");
    const opener = sentence.block?.opener?.text ?? "";
    const mayAnnounce = languages.length > 0 && isWorthParsing(sentence.text, opener, inContext, languages);
    if (!mayAnnounce && !mayBeNoted) continue;
    if (blocksAround(body, sentence).inert) {
      if (explain) explained.push(() => [passedOver(sentence)]);
      continue;
    }
    if (body.isTooLong(sentence) && mayAct(sentence, languages)) throw new OverLimit(TOO_LONG);
    const place = body.place(sentence);
    const noted = mayBeNoted ? notedIn(place).filter(isDone) : [];
    deeds.push(...noted.flatMap((clause) => deedsOf(clause, place, subject)));
    if (!mayAnnounce) continue;
    const reading = readSentence(place, setting);
    readings.push(reading);
    if (explain) explained.push(reading.decisions);
  }
  const announcements = announcedIn(readings, setting);
  if (announcements.length === 0 && setting.isReply) {
    for (const { announcement, decision } of guessedFromQuote(body, setting)) {
      const { text: sentence, kind } = announcement;
      announcements.push(announcement);
      if (explain) explained.push(() => [{ sentence, kind, verdict: decision.verdict, test: decision.test }]);
    }
  }
  return { announcements: inWrittenOrder(announcements), deeds, decisions: explained.flatMap((each) => each()) };
}

/** What the sentences do in their own words, then what they repeat from a quote, and then what they only hint at. */
function announcedIn(readings: readonly SentenceReading[], setting: AuthorSetting): Announcement[] {
  const { languages, quoted } = setting;
  const announcedBy = (bySentence: readonly Candidate[][][]): Announcement[] =>
    languages.flatMap((language, at) => {
      const candidates = bySentence.flatMap((byOffice) => byOffice[at] ?? []);
      return chosen(candidates, language).map(({ announcement }) => announcement);
    });
  const own = announcedBy(readings.map(({ candidates }) => candidates));
  const repeated = quoted ? [] : repeatedFromQuote(readings, setting);
  const read = [...own, ...repeated.filter(({ kind }) => !own.some((each) => each.kind === kind))];
  const hinted = announcedBy(readings.map(({ guesses }) => guesses()));
  return [...read, ...hinted.filter((guess) => !read.some((each) => explains(each, guess, languages)))];
}

/** Whether a guess may only be speaking of something that the message was read to do. */
function explains(read: Announcement, guess: Announcement, languages: readonly Language[]): boolean {
  const isPart = languages.some(({ actions }) => actions[guess.kind]?.partOf?.includes(read.kind));
  return isPart || guess.kind === "unknown" || read.kind === guess.kind || read.span?.[0] === guess.span?.[0];
}

function performedAgain(place: Place, setting: AuthorSetting): Announcement[] {
  return republished(place, (inner) => {
    const sources = [inner.text, ...setting.sources];
    return readAuthorText(inner, { ...setting, sources, quoted: true, isReply: false }).announcements;
  });
}

/** "Wrong list. TTttPF." repeats the quote once, and plainly. */
function repeatedFromQuote(readings: readonly SentenceReading[], setting: AuthorSetting): Announcement[] {
  const repeats = readings.flatMap(({ place, republishing }) => (republishing ? { place, ...republishing } : []));
  const repeat = repeats.find(({ reason }) => !reason) ?? repeats[0];
  return repeat ? performedAgain(repeat.place, setting).map((each) => doubted(each, repeat.reason)) : [];
}

/** What a short reply may do, when none of its words was read. */
function guessedFromQuote(body: AuthorText, setting: AuthorSetting): Pick<Candidate, "announcement" | "decision">[] {
  const { languages, subject, sources, inContext } = setting;
  const [first] = body.sentences();
  if (!first) return [];
  const place = body.place(first);
  // What is doubtful even as a repeat is someone else's, or was unclear the first time.
  const repeated = mayRepeatInPublic(place) ? performedAgain(place, setting) : [];
  const own = repeated.filter(({ certainty }) => certainty === "clear");
  if (own.length > 0)
    return own.map((each) => ({ announcement: doubted(each, OVER_OWN_ACTION.reason), decision: OVER_OWN_ACTION }));
  return languages.flatMap((language) => guessReply({ ...place, language, subject, sources, inContext }));
}
