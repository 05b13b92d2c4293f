import once from "lodash/once.js";
import type { Announcement } from "../agora/announcement.js";
import { OverLimit } from "../lib/effort.js";
import { LIMITS } from "../lib/limits.js";
import type { Sentence } from "../mime/text/blocks.js";
import { announced, announcementsOf, clausesIn } from "./attempts.js";
import type { AuthorText } from "./author-text.js";
import { type BlockContext, blockContextOf } from "./block-context.js";
import type { SentenceContext } from "./context.js";
import { looseAttempts } from "./fallback.js";
import { allWords, type Clause, has, type Lexicon, phrasesIn } from "./grammar/index.js";
import { hasKeyword, isWorthParsing, mayHold } from "./grammar/prefilter.js";
import type { ReportSpan } from "./reports.js";
import { republished } from "./republish.js";
import { doubted, inWrittenOrder, withoutRepeats } from "./verdicts.js";

type Setting = Pick<SentenceContext, "language" | "subjectTopics" | "sources" | "author"> & {
  inContext: boolean;
  /** If given, a sentence is read only if it or its list's opener has this. */
  cue?: RegExp | undefined;
  /** The text is a quote that TTttPF performs. */
  quoted?: boolean;
};

export const TOO_MANY = `It has more than ${LIMITS.announcementsPerMessage} announcements.`;
const TOO_LONG = `It has a sentence of more than ${LIMITS.sentenceTokens} words.`;
const IN_REPORT = "It stands within a report, and reports perform nothing.";
const DISOWNED = "The message says that it contains no actions.";

/** A sentence too long to parse is referred if it has "I" shortly before a word of ours. */
function mayAct(sentence: string, lexicon: Lexicon): boolean {
  const openings = sentence.match(/\bI\s[^.]{0,110}|\bCoE\b/gi) ?? [];
  return openings.some((words) => /object|regist|resign|do so|^coe/i.test(words) || hasKeyword(words, lexicon));
}

/** Where "the rest of this message has no actions" takes hold, and whether it claims the whole message. */
function disclaimerIn(body: AuthorText, lexicon: Lexicon): { from: number; whole: boolean } | undefined {
  for (const sentence of body.sentences()) {
    if (!mayHold("disclaimer", sentence.text, lexicon)) continue;
    const words = allWords(body.tokens(sentence).filter(({ type }) => type !== "quoted"));
    const [found] = phrasesIn("disclaimer", words);
    if (!found || has(words, "except", "other", "besides", "if", "?") || blockContextOf(sentence, body).inert) continue;
    return { from: sentence.end, whole: found.facts.disclaims === "all" };
  }
  return undefined;
}

/** Whether the grammar has the whole sense of a clause, and not merely its first words. */
function isUnderstood({ facts, mood, runsOn }: Clause): boolean {
  // Under R869 the words around a mention can make it a registration: "It is time that I become a player".
  if (facts.kind === "register" && mood === "mentioned") return false;
  const inPart = facts.vague || facts.needsTopic || facts.partial || facts.kind === "other-intent";
  return facts.subject !== undefined && !inPart && !(runsOn && !facts.complete);
}

/** An officer may sign off another office's report with an action, but never indents one or files it under a heading. */
function blockContextIn(report: ReportSpan | undefined, sentence: Sentence, body: AuthorText): BlockContext {
  if (!report || sentence.start < report.start || sentence.start >= report.end) return blockContextOf(sentence, body);
  const standsApart = sentence.indent === 0 && !sentence.bulleted && !sentence.block && /^I\b/.test(sentence.text);
  return { inert: Boolean(report.publication) || !standsApart, doubt: IN_REPORT };
}

function referredLoosely(clauses: readonly Clause[], blocks: BlockContext, context: SentenceContext): Announcement[] {
  if (blocks.doubt === IN_REPORT || blocks.listed === "intended") return [];
  const understood = new Set(clauses.filter(isUnderstood).flatMap(({ words }) => words));
  return looseAttempts(context, understood).map((attempt) => announced(attempt, context));
}

/** What one author's own sentences announce, in the order written. */
export function readAuthorText(body: AuthorText, setting: Setting, report?: ReportSpan): Announcement[] {
  const [read, caught]: [Announcement[], Announcement[]] = [[], []];
  const { lexicon, unexplained } = setting.language;
  const disclaimer = once(() => disclaimerIn(body, lexicon));
  const readQuote = (inner: AuthorText): Announcement[] =>
    readAuthorText(inner, { ...setting, sources: [inner.text, ...setting.sources], quoted: true });
  const repeats: { context: SentenceContext; doubt: string | undefined }[] = [];
  for (const [index, sentence] of body.sentences().entries()) {
    const opener = sentence.block?.opener?.text ?? "";
    if (setting.cue && !setting.cue.test(sentence.text) && !setting.cue.test(opener.slice(0, 500))) continue;
    if (!isWorthParsing(sentence.text, opener, setting.inContext, lexicon)) continue;
    if (sentence.start >= (disclaimer()?.from ?? Infinity)) break;
    const blocks = blockContextIn(report, sentence, body);
    if (blocks.inert) continue;
    if (body.isTooLong(sentence) && mayAct(sentence.text, lexicon)) throw new OverLimit(TOO_LONG);
    const context: SentenceContext = { ...setting, body, sentence, index, tokens: body.tokens(sentence) };
    const clauses = clausesIn(context);
    const found = clauses.flatMap((clause) => {
      if (clause.facts.kind !== "republish") return announcementsOf(clause, blocks, context);
      if (clause.mood === "done" && !setting.quoted)
        repeats.push({ context, doubt: clause.facts.doubt ?? blocks.doubt });
      return [];
    });
    if (found.length) read.push(...found);
    else caught.push(...referredLoosely(clauses, blocks, context));
    if (read.length + caught.length > LIMITS.announcementsPerMessage) throw new OverLimit(TOO_MANY);
  }
  // "Wrong list. TTttPF." repeats the quote once, and plainly.
  const repeat = repeats.find(({ doubt }) => !doubt) ?? repeats[0];
  if (repeat) read.push(...republished(repeat.context, readQuote).map((each) => doubted(each, repeat.doubt)));
  if (read.length > LIMITS.announcementsPerMessage) throw new OverLimit(TOO_MANY);
  const kept = withoutRepeats(inWrittenOrder(read), caught, unexplained);
  return kept.map((each) => doubted(each, disclaimer()?.whole ? DISOWNED : undefined));
}
