import type { AuthorText } from "../../../language/author-text.js";
import {
  type MentionReader,
  type ReadAction,
  type Reader,
  type SentenceContext,
  UNCLEAR_ENDING,
} from "../../../language/context.js";
import {
  allWords,
  asidesOf,
  has,
  hasAny,
  inside,
  isIn,
  isWeighty,
  isWord,
  phrasesIn,
  withoutAsides,
} from "../../../language/grammar/index.js";
import { clausesIn, isDone, type JudgedMention, mentionsInText } from "../../../language/judged.js";
import { INFERRED } from "../../../language/readers/reference.js";
import { remembered } from "../../../language/remembered.js";
import { shorten } from "../../../lib/layout.js";
import type { Sentence } from "../../../mime/text/blocks.js";
import { eventSquaresOf, type Pattern } from "../bingo/patterns.js";
import { claimedPattern, type Events, eventsOf, type Statement, UNLISTED, UNPLACED } from "./call-particulars.js";

/** A call's particulars and evidence lie within this many sentences of it. */
const [BEFORE, AFTER] = [30, 120];
const LONGEST_EVIDENCE = 8000;
const NOT_CALLED = "It may be a call of bingo, but does not say so outright.";

function readStatement(sentence: Sentence, body: AuthorText): Statement {
  const tokens = body.tokens(sentence);
  const quotedLists = tokens.filter(({ type, written }) => type === "quoted" && /^[\d, ]+$/.test(written)).map(inside);
  const phrases = [withoutAsides(tokens), ...asidesOf(tokens), ...quotedLists].flatMap((words) =>
    phrasesIn("particular", words),
  );
  return { sentence, tokens, found: phrases.map(({ facts }) => facts) };
}

/** Every mention of a call looks through the same sentences. */
const statementsIn = remembered((body: AuthorText) => remembered((each: Sentence) => readStatement(each, body)));

/** The call's own sentence, then those after it, then those before. Two calls that name patterns share nothing. */
function statementsOf({ body, sentence }: SentenceContext): Statement[] {
  const { index } = sentence;
  const between = (from: number, to: number): Statement[] =>
    body.sentences().slice(Math.max(0, from), to).map(statementsIn(body));
  const isWholeCall = (statement: Statement): boolean =>
    statement.found.some(({ axis }) => axis) &&
    clausesIn(body, statement.sentence).some((clause) => clause.facts.kind === "call-bingo" && isDone(clause));
  const own = statementsIn(body)(sentence);
  const [after, before] = [between(index + 1, index + AFTER), between(index - BEFORE, index)];
  if (!isWholeCall(own)) return [own, ...after, ...before];
  const next = after.findIndex(isWholeCall);
  return [own, ...after.slice(0, next < 0 ? undefined : next), ...(before.some(isWholeCall) ? [] : before)];
}

/** A call that plainly lacks its pattern or its events fails by rule. One that may give them in other words is referred. */
function callParticulars(context: SentenceContext): Events & { pattern?: Pattern } {
  const statements = statementsOf(context);
  const claimed = claimedPattern(statements);
  const events = eventsOf(statements, claimed.pattern ? eventSquaresOf(claimed.pattern).length : 4);
  if (events.events) return { ...events, ...(claimed.pattern || claimed.unread ? claimed : UNPLACED) };
  const words = statements.flatMap(({ tokens }) => tokens);
  if (hasAny(words, "MORE_TO_COME")) return { ...claimed, unread: "It says that its particulars are still to come." };
  // Someone who gives the pattern and a plaintext, and goes on to say more, has likely given the events in words.
  if (claimed.pattern && has(words, "<plaintext>") && statements.length > 3) return { ...claimed, ...UNLISTED };
  const isPlaced = statements.some(({ found }) => found.some(({ axis }) => axis));
  const saysSomething = isPlaced || claimed.unread || statements[0]?.found.length;
  return saysSomething ? { ...events, ...claimed } : {};
}

/** What follows the word "Evidence", or else all that the caller wrote from the call on, quotes included. */
function evidenceOf({ body, sentence }: SentenceContext): string {
  const end = body.lines.findLast((line) => line.origin !== "trailer")?.end;
  const rest = body.text.slice(sentence.start, end).slice(0, 2 * LONGEST_EVIDENCE);
  const label = /^[ \t]{0,8}Evidence:[ \t]*\n?/im.exec(rest);
  return shorten(rest.slice(label ? label.index + label[0].length : 0).trimEnd(), LONGEST_EVIDENCE);
}

function callIn(context: SentenceContext): ReadAction & { kind: "call-bingo" } {
  const particulars = callParticulars(context);
  const [evidence, sources] = [evidenceOf(context), context.sources];
  return { kind: "call-bingo", ...particulars, evidence, sources, doubt: particulars.unread };
}

export const readCall: Reader = ({ facts, words, runsOn, tail }, context) => {
  const call = callIn(context);
  if (
    facts.subject !== "self" &&
    facts.subject !== "progressive" &&
    !call.pattern &&
    (facts.subject || words[0]?.inflection)
  )
    return [{ ...call, doubt: NOT_CALLED }];
  const goesOn = runsOn || tail[0]?.text === "'s";
  if (!goesOn || call.pattern) return [call];
  // "I call bingo a waste of time."
  const isOpinion = isIn("OPINIONS", tail[0]);
  return isOpinion && !call.events ? [] : [{ ...call, doubt: UNCLEAR_ENDING }];
};

export const callAgain: Reader = (_, context) => [{ ...callIn(context), doubt: INFERRED }];

/** In "I have a bingo board" and "I call bingo a waste of time", bingo is not what is called. */
export const guessCall: Reader = ({ runsOn, before }, context) => {
  const call = callIn(context);
  const isOnlyHoped = hasAny(before, "TALK") && !call.pattern;
  return runsOn || isOnlyHoped ? [] : [call];
};

/** What a whole message says of a call, apart from any one mention. */
const signsOfCall = remembered((body: AuthorText) => {
  const giving = (what: string): JudgedMention[] => mentionsInText(body).filter(({ facts }) => facts.gives === what);
  const isAnothers = ({ ifWhole }: JudgedMention): boolean => ifWhole.test === "someone-elses";
  const isWithheld = ({ ifWhole }: JudgedMention): boolean => ["negated", "another-time"].includes(ifWhole.test);
  const [claims, patterns, plaintexts] = [giving("claim"), giving("pattern"), giving("plaintext")];
  const fallsShort = patterns.some(({ before, tail }) => hasAny([...before, ...tail], "SHORT_OF_A_LINE"));
  return {
    hasPattern: patterns.length > 0,
    claimed: claims.some((claim) => !claim.facts.vague && claim.decision.verdict === "performed"),
    denied: fallsShort || claims.some(({ ifWhole }) => ifWhole.verdict !== "performed"),
    anothers: [...claims, ...plaintexts].some(isAnothers),
    revealed:
      plaintexts.some((each) => !isAnothers(each) && !isWithheld(each)) ||
      (plaintexts.length === 0 && has(allWords(body.words()), "<plaintext>")),
  };
});

/** "BINGO!" with no particulars, unless it only agrees with someone or heads a paragraph. */
function isShout({ tokens, body, sentence }: SentenceContext): boolean {
  if (!tokens.every((token) => isIn("CHEERING", token))) return false;
  if (hasAny(body.words(), "LINE_WORDS") && !body.quotes().length) return true;
  const loud = sentence.text.includes("BINGO");
  const alone =
    body.sentences().length < 5 && body.sentences().every((each) => each === sentence || each.text.length < 20);
  const agrees = body.quotes().length > 0 && !/bingo/i.test(body.quoteFor(sentence)?.body().text ?? "");
  return loud ? alone || tokens.length > 1 : alone && !agrees;
}

/** A pattern, its events and a plaintext make a call, with any verb or none. */
export const readMentionedCall: MentionReader = (mention, context) => {
  const { facts, words, opening, decision } = mention;
  const { hasPattern, claimed, denied, anothers, revealed } = signsOfCall(context.body);
  const describes = isWord(mention.tail[0], "board", "card", "selection");
  if (describes) return [];
  const saysBingo = facts.gives === "claim" && !facts.vague && has(words, "bingo");
  const isClaim = facts.gives === "claim" && !facts.vague && isDone(mention);
  // Only its owner has a board's plaintext in the bot's own form, and e reveals it only to call.
  const isBots = /^collar-bingo-v\d+:\d/.test(words[0]?.written ?? "");
  if (isBots && !hasPattern && !anothers && !denied && !context.body.own().includes("?"))
    return [{ ...callIn(context), doubt: NOT_CALLED, whole: true }];
  // Beside a plain claim, the other mentions need not be in words that do anything.
  if (facts.gives === "plaintext" || (!isClaim && ((claimed && !saysBingo) || anothers))) return [];
  if (hasPattern && (revealed || saysBingo)) {
    const call = callIn(context);
    const isWhole = revealed && (call.events || call.unread);
    const doubt = call.doubt ?? (isWhole && (claimed || !denied) ? undefined : NOT_CALLED);
    if (
      call.pattern &&
      (isWhole ||
        (saysBingo &&
          (revealed ||
            (call.events && !denied && mention.ifWhole.verdict === "performed" && opening.mood !== "perfect"))))
    )
      return [{ ...call, doubt, whole: true }];
  }
  if (!isClaim || !saysBingo) return [];
  const isPlain = !facts.weak && decision.verdict === "performed";
  if (hasPattern || isPlain || isShout(context)) return [{ ...callIn(context), doubt: NOT_CALLED }];
  // The sender does something to bingo, by a verb that the grammar does not know.
  const isUnread = decision.test === "unknown-verb" && opening.mood === "present" && !opening.rest.some(isWeighty);
  return isUnread
    ? [{ kind: "unknown", doubt: "It looks like bingo business, but its wording could not be read." }]
    : [];
};
