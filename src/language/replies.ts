// A short reply in which nothing was read may still act, by where it stands. It is referred with a guess.
import type { Line } from "../mime/text/lines.js";
import { announced, type Candidate } from "./attempts.js";
import type { Place } from "./author-text.js";
import type { SentenceContext } from "./context.js";
import {
  type Clause,
  type ClauseKind,
  has,
  hasAny,
  isIn,
  isPast,
  phrasesIn,
  qualifiersIn,
  type Token,
} from "./grammar/index.js";
import { clausesInText, isDone } from "./judged.js";
import type { Decision } from "./performed/decide.js";
import { quotesOurReport } from "./readers/claim-of-error.js";
import { quotedIntents } from "./readers/intents.js";
import { quotedResponses } from "./readers/responses.js";
import { isOwnQuote } from "./republish.js";

/** In characters. Someone who writes more than this has room to say what e does. */
const LONGEST_REPLY = 240;
/** In words. A reply as short as "Boo! Too soon" is all feeling, and a longer one may only state a fact. */
const LONGEST_CRY = 6;

/** Whether a message is worth reading as such a reply, whatever its own words. */
export function isShortReply(ownText: string, lines: readonly Line[]): boolean {
  return ownText.length <= LONGEST_REPLY && lines.some(({ origin }) => origin === "quoted");
}

interface ReplyTest {
  /** As `collar parse` shows it. */
  name: string;
  guess: ClauseKind;
  reason: string;
  applies(context: SentenceContext): unknown;
}

/** The reply's words, without its questions. */
function statedIn({ body }: SentenceContext): Token[] {
  return body.sentences().flatMap((sentence) => (sentence.text.endsWith("?") ? [] : body.tokens(sentence)));
}

/** It says that all is well. Where it has a "but", what follows that is what counts. */
function isContent(words: readonly Token[]): boolean {
  const verdict = words.slice(words.findLastIndex(({ text }) => text === "but") + 1);
  const [first] = phrasesIn("contentment", verdict);
  return first !== undefined && !hasAny(verdict.slice(0, first.from), "DISCONTENT");
}

/** It speaks of objecting or of doing so, and the tests have found that it does neither: "I might object later". */
function isTalkOfActing({ body }: SentenceContext): boolean {
  const clauses = clausesInText(body);
  const objects = clauses.some((clause) => clause.facts.kind === "object" && isDone(clause));
  const words = body.words();
  const isAtARemove = !has(words, "i", "me") || hasAny(words, "AT_A_REMOVE") || words.some(isPast);
  return (
    !objects && ((/\bobject/i.test(body.own()) && isAtARemove) || clauses.some(({ facts }) => facts.kind === "do-so"))
  );
}

function mayObject(context: SentenceContext): boolean {
  const { intents, depth } = quotedIntents(context);
  // Where support counts too there is no guessing the side, and the record asks about the reply's thread.
  const onlyObjectionsCount = intents.every(({ tabled }) => tabled && !tabled.responses.support);
  if (depth !== 1 || !onlyObjectionsCount || isOwnQuote(context)) return false;
  if (isContent(statedIn(context)) || isTalkOfActing(context)) return false;
  const words = statedIn(context).filter(({ text }) => !context.body.ownNames().includes(text));
  const onlyAsks = words.length === 0 ? context.body.own().includes("?") : isIn("QUESTION_WORDS", words[0]);
  const isCry = words.filter(({ type }) => type === "word").length <= LONGEST_CRY;
  const isFelt = isCry || hasAny(words, "DISCONTENT") || has(words, "i", "me", "my", "we", "us", "please");
  return isFelt && !onlyAsks;
}

const quotesObjection = (context: SentenceContext): boolean =>
  quotedResponses(context).some(({ facts }) => facts.kind === "object");

function mayJoinIn(context: SentenceContext): boolean {
  const joins = phrasesIn("joining_in", statedIn(context)).length > 0;
  return joins && !isOwnQuote(context) && !isTalkOfActing(context) && quotesObjection(context);
}

function mayWithdraw(context: SentenceContext): boolean {
  const words = context.body.words();
  const standsFirm = hasAny(words, "STANDING_FIRM") || (has(words, "withdraw") && has(words, "not", "if", "will"));
  return !standsFirm && isOwnQuote(context) && quotesObjection(context);
}

/** The intent's author counts the objections or the days, and does not put the deed off. */
function mayCarryOut(context: SentenceContext): boolean {
  const words = context.body.words();
  const counts = has(words, "objection", "objections", "objected", "days") && hasAny(words, "DENYING");
  const isPutOff = has(words, "?", "will", "if", "until", "yet", "far", "withdraw") || qualifiersIn([words]).later;
  return counts && !isPutOff && isOwnQuote(context) && quotedIntents(context).depth === 1;
}

function mayFindFault(context: SentenceContext): boolean {
  const words = context.body.words();
  const namesClaim =
    has(words, "coe") && !hasAny(words, "DENYING") && !hasAny(words, "OTHER_PEOPLE") && !has(words, "?", "my", "'s");
  const complains = namesClaim || (phrasesIn("complaint", words).length > 0 && !isContent(words));
  return complains && !hasAny(words, "ANSWERS_TO_CLAIMS") && quotesOurReport(context);
}

const REPLY_TESTS: ReplyTest[] = [
  {
    name: "under-an-intent",
    guess: "object",
    reason: "It answers an intent, and takes no side that could be read.",
    applies: mayObject,
  },
  {
    name: "under-an-objection",
    guess: "object",
    reason: "It seems to join in another's objection, but does not say so outright.",
    applies: mayJoinIn,
  },
  {
    name: "under-own-objection",
    guess: "withdraw-objection",
    reason: "It follows the sender's own objection, and may withdraw it.",
    applies: mayWithdraw,
  },
  {
    name: "under-own-intent",
    guess: "do-so",
    reason: "It follows the sender's own intent, and may carry it out.",
    applies: mayCarryOut,
  },
  {
    name: "under-a-report",
    guess: "claim-of-error",
    reason: "It answers a report, and may be finding fault with it.",
    applies: mayFindFault,
  },
];

/** `context` is that of the reply's first sentence. */
export function guessReply(context: SentenceContext): Candidate[] {
  const test = REPLY_TESTS.find(({ applies }) => applies(context));
  if (!test) return [];
  const around = { before: [], lead: [], tail: [], runsOn: false, asked: false, qualifiers: qualifiersIn([]) };
  const clause: Clause = { facts: { kind: test.guess }, words: [], ...around };
  const decision: Decision = { verdict: "doubtful", test: test.name, reason: test.reason };
  const attempts = context.language.actions[test.guess]?.read?.(clause, context) ?? [];
  return attempts.map((attempt) => ({
    announcement: announced(attempt, clause, decision, context),
    clause,
    decision,
    footing: "loose",
  }));
}

export const OVER_OWN_ACTION: Decision = {
  verdict: "doubtful",
  test: "over-own-action",
  reason: "It may be meant to perform the quoted action in public, but does not say so.",
};

/** "Again, but publicly" may mean what TTttPF does. It is worth asking only if the quote is the sender's own action. */
export function mayRepeatInPublic({ body }: Place): boolean {
  const words = body.words();
  return phrasesIn("of_the_forum", words).length > 0 && !hasAny(words, "OTHER_PEOPLE") && !has(words, "?", "nttpf");
}
