// The one pass over an author's sentences, for every office and for the evidence.
import type { Announcement } from "../agora/announcement.js";
import { OverLimit } from "../lib/effort.js";
import { oneLine, shorten } from "../lib/layout.js";
import { LIMITS } from "../lib/limits.js";
import type { Sentence } from "../mime/text/blocks.js";
import { type Candidate, readClause, readMention } from "./attempts.js";
import type { AuthorText, Place } from "./author-text.js";
import { chosen } from "./candidates.js";
import type { Language, SentenceContext } from "./context.js";
import { type Clause, hasKeyword, isWorthParsing, mayHold } from "./grammar/index.js";
import { blocksAround, clausesIn, isDone, type JudgedClause, mentionsIn, notedIn } from "./judged.js";
import type { Decided, UndatedDeed } from "./message.js";
import type { Decision } from "./performed/decide.js";
import { deedsOf } from "./readers/deeds.js";
import { republished } from "./republish.js";
import { doubted, inWrittenOrder } from "./verdicts.js";

interface Setting extends Pick<SentenceContext, "subject" | "sources"> {
  languages: readonly Language[];
  /** The message or its subject has one of the offices' keywords. */
  inContext: boolean;
  /** The text is a quote that TTttPF performs. */
  quoted?: boolean;
}

export interface TextReading {
  announcements: Announcement[];
  deeds: UndatedDeed[];
  decisions: Decided[];
}

export const TOO_MANY = `It has more than ${LIMITS.announcementsPerMessage} announcements.`;
const TOO_LONG = `It has a sentence of more than ${LIMITS.sentenceTokens} words.`;

/** A sentence too long to parse is referred if it has "I" shortly before a word of ours. */
function mayAct({ text }: Sentence): boolean {
  const openings = text.match(/\bI\s[^.]{0,110}|\bCoE\b/gi) ?? [];
  return openings.some((words) => /object|regist|resign|do so|^coe/i.test(words) || hasKeyword(words));
}

/** These tests find only that a verb's doer is unclear, which the looser reading of a mention may make out. */
const DOER_UNCLEAR = ["not-the-sender", "no-subject", "only-named", "subordinate", "doer-unnamed"];

/** Whether the grammar has the whole sense of a clause, so that no mention inside it can mean anything more. */
function isUnderstood(clause: JudgedClause): boolean {
  const { facts, runsOn, decision } = clause;
  if (DOER_UNCLEAR.includes(decision.test)) return facts.subject !== undefined && !facts.informal;
  const inPart = facts.vague || facts.needsTopic || facts.pronoun || facts.partial || (runsOn && !facts.complete);
  return !isDone(clause) || !inPart;
}

const overlap = (one: Clause, other: Clause): boolean =>
  one.words.some(({ offset }) => other.words.some((word) => word.offset === offset));

function decided({ sentence }: Place, clause: Clause | undefined, { verdict, test }: Decision): Decided {
  const words = clause?.words.map(({ written }) => written).join(" ");
  const found = clause && { words: shorten(oneLine(words ?? ""), 100), kind: clause.facts.kind ?? clause.facts.deed };
  return { sentence: shorten(oneLine(sentence.text.slice(0, 400)), 200), ...found, verdict, test };
}

/** What one sentence may announce, for each office. */
function candidatesIn(place: Place, setting: Setting, decisions: Decided[]): Candidate[][] {
  const { body, sentence } = place;
  const clauses = clausesIn(body, sentence);
  const understood = clauses.filter(isUnderstood);
  // An intent or a claim of error may go on to speak of anything.
  const arguing = clauses.find((clause) => clause.facts.argues && isDone(clause))?.words[0]?.offset ?? Infinity;
  const mentions = mentionsIn(body, sentence).filter(
    (mention) => (mention.words[0]?.offset ?? 0) < arguing && !understood.some((clause) => overlap(clause, mention)),
  );
  const found = setting.languages.map((language, at) => {
    const context: SentenceContext = { ...place, language, subject: setting.subject, sources: setting.sources };
    const isOurs = ({ facts }: Clause): boolean => at === 0 || !/^(?:de)?register$/.test(facts.kind ?? "");
    return [
      ...clauses.filter(isOurs).map((clause) => ({ clause, read: readClause(clause, context) })),
      ...mentions.filter(isOurs).map((clause) => ({ clause, read: readMention(clause, context) })),
    ];
  });
  for (const clause of [...clauses, ...mentions]) {
    const [candidate] = found.flat().flatMap((each) => (each.clause === clause ? each.read : []));
    decisions.push(decided(place, clause, candidate?.decision ?? clause.decision));
  }
  return found.map((ofOffice) => ofOffice.flatMap(({ read }) => read));
}

/** What one author's own sentences announce, in the order written. */
export function readAuthorText(body: AuthorText, setting: Setting): TextReading {
  const { languages, inContext, quoted, subject } = setting;
  const candidates = languages.map((): Candidate[] => []);
  const [deeds, decisions]: [UndatedDeed[], Decided[]] = [[], []];
  const repeats: { place: Place; doubt: string | undefined }[] = [];
  for (const sentence of body.sentences()) {
    const { report } = body.setting;
    if (report?.known && sentence.start >= report.start && sentence.start < report.end) continue;
    const mayAnnounce =
      languages.length > 0 && isWorthParsing(sentence.text, sentence.block?.opener?.text ?? "", inContext);
    const mayBeNoted = !quoted && mayHold(sentence.text, "may_be_noted");
    if (!mayAnnounce && !mayBeNoted) continue;
    if (blocksAround(body, sentence).inert) {
      decisions.push(
        decided({ body, sentence, tokens: [] }, undefined, { verdict: "not performed", test: "in-a-text" }),
      );
      continue;
    }
    if (body.isTooLong(sentence) && mayAct(sentence)) throw new OverLimit(TOO_LONG);
    const place = body.place(sentence);
    if (mayBeNoted)
      deeds.push(
        ...notedIn(place)
          .filter(isDone)
          .flatMap((clause) => deedsOf(clause, place, subject)),
      );
    if (!mayAnnounce) continue;
    for (const [at, found] of candidatesIn(place, setting, decisions).entries()) candidates[at]?.push(...found);
    const repeat = clausesIn(body, sentence).find((clause) => clause.facts.kind === "republish" && isDone(clause));
    if (repeat && !quoted) repeats.push({ place, doubt: repeat.decision.reason });
  }
  const announcements = languages.flatMap((language, at) =>
    chosen(candidates[at] ?? [], language).map(({ announcement }) => announcement),
  );
  // "Wrong list. TTttPF." repeats the quote once, and plainly.
  const repeat = repeats.find(({ doubt }) => !doubt) ?? repeats[0];
  if (repeat) {
    const readQuote = (inner: AuthorText): Announcement[] =>
      readAuthorText(inner, { ...setting, sources: [inner.text, ...setting.sources], quoted: true }).announcements;
    const isNew = ({ kind }: Announcement): boolean => !announcements.some((own) => own.kind === kind);
    announcements.push(
      ...republished(repeat.place, readQuote)
        .filter(isNew)
        .map((each) => doubted(each, repeat.doubt)),
    );
  }
  return { announcements: inWrittenOrder(announcements), deeds, decisions };
}
