import {
  type MentionReader,
  type ReadAction,
  type Reader,
  type SentenceContext,
  UNCLEAR_ENDING,
} from "../../../language/context.js";
import {
  allWords,
  type Clause,
  has,
  hasAny,
  isElsewhere,
  isOurs,
  isWeighty,
  isWord,
  phrasesIn,
  topicsOf,
} from "../../../language/grammar/index.js";
import { isDone, type JudgedMention, mentionsIn } from "../../../language/judged.js";
import {
  followsOtherBusiness,
  messageTopics,
  quotedText,
  quoteTopics,
  sentencesAround,
  speaksOfOurs,
} from "../../../language/surroundings.js";
import type { Hash } from "../../../mime/text/hashes.js";
import { guessBoardSent } from "./draw.js";

/** A fingerprint, or its label, stands within this many sentences of what it belongs to. */
const NEAR = 8;

function distinct(hashes: readonly Hash[]): string[] {
  return [...new Set(hashes.map(({ hex }) => hex))];
}

/** A hash that the sentence holding it, or the one before, gives to another game. */
function isForAnotherGame(hash: Hash, context: SentenceContext): boolean {
  const sentences = sentencesAround(context, NEAR, NEAR);
  const at = sentences.findIndex(({ start, end }) => start <= hash.start && hash.start < end);
  for (const sentence of at < 0 ? [] : sentences.slice(Math.max(0, at - 2), at + 1).reverse()) {
    const topics = topicsOf(context.body.tokens(sentence), context.language);
    if (isOurs(topics) || sentence === context.sentence) return false;
    if (isElsewhere(topics))
      return has(context.body.tokens(sentence), "commit", "commitment", "hash", "fingerprint", "sha", "move", "bid");
  }
  return false;
}

/** The fingerprint that goes with a sentence: the one in it, or else the message's only one. */
function fingerprintFor(context: SentenceContext): { fingerprint?: string; doubt?: string } {
  const { start, end } = context.sentence;
  const all = context.body.hashes().slice(0, 50);
  const inside = distinct(all.filter((hash) => hash.start >= start && hash.start < end));
  const [fingerprint, ...others] = inside.length
    ? inside
    : distinct(all.filter((hash) => !isForAnotherGame(hash, context)));
  if (!fingerprint) return { doubt: "It gives no fingerprint that could be read." };
  return others.length ? { doubt: "It gives more than one fingerprint." } : { fingerprint };
}

/** The methods that the sender names nearby, in words that do not deny them. Those that e asks for outrank the rest. */
function methodsNearby(context: SentenceContext): string[] {
  const mentions = sentencesAround(context, NEAR, NEAR)
    .flatMap((sentence) => mentionsIn(context.body, sentence))
    .filter(
      ({ facts, ifWhole }) =>
        facts.method &&
        (ifWhole.verdict === "performed" ||
          ifWhole.ofTerms ||
          ifWhole.test === "loose-wording" ||
          ifWhole.test === "polite-question"),
    );
  const asked = mentions.filter(isDone);
  return [...new Set((asked.length > 0 ? asked : mentions).flatMap(({ facts }) => facts.method ?? []))];
}

function bySecretDraw(context: SentenceContext): ReadAction {
  return { kind: "select", method: "secret-draw", ...fingerprintFor(context) };
}

function namesIntegers(context: SentenceContext): boolean {
  const words = allWords(context.tokens);
  return phrasesIn("a_and_b", words).some(({ from }) => words[from]?.written === "A");
}

/** CR2 makes the commitment itself the selection, but players commit to things in other games too. */
function readCommitment({ qualifiers }: Clause, context: SentenceContext): ReadAction[] {
  const here = topicsOf(context.tokens, context.language);
  const hashed = context.body.hashes().length > 0;
  const integers = namesIntegers(context);
  if (isElsewhere(here) && !here.has("business")) return [];
  if (!hashed && !integers && !qualifiers.methods.length) return [];
  const ofNumbers = integers || has(context.tokens, "integers", "numbers", "board", "values", "selection");
  const forBingo = here.has("business") || messageTopics(context).has("business");
  if (qualifiers.methods.includes("secret-draw") || (forBingo && (ofNumbers || here.has("business"))))
    return [bySecretDraw(context)];
  if (!integers && !speaksOfOurs(context)) return [];
  const attempt = bySecretDraw(context);
  return [{ ...attempt, doubt: attempt.doubt ?? "It does not say that the commitment is for a bingo board." }];
}

function selectionBy(methods: readonly string[], context: SentenceContext): ReadAction {
  const [method, another] = new Set(methods);
  if (another) return { kind: "select", doubt: "It names both methods." };
  if (method) return method === "secret-draw" ? bySecretDraw(context) : { kind: "select", method: "collar-draws" };
  return { kind: "select", ...fingerprintFor(context), doubt: "It does not say by which method." };
}

/** The methods named in the clause; failing that its sentence; failing that nearby. A commitment implies secret-draw. */
function methodsOf({ facts, qualifiers, tail }: Clause, context: SentenceContext): string[] {
  const stated = [facts.method ?? [], qualifiers.methods].flat();
  const attached = tail.slice(0, 3).find(({ text }) => text === "collar-draws" || text === "secret-draw");
  if (attached && !has(tail, "or", "and") && !facts.method) return [attached.text];
  if (stated.length) return stated;
  const inSentence = phrasesIn("method_phrase", allWords(context.tokens)).flatMap((each) => each.facts.method ?? []);
  const named = inSentence.length ? inSentence : methodsNearby(context);
  const committed = namesIntegers(context) || has(context.body.words(), "commit", "commitment");
  return !named.length && committed && context.body.hashes().length ? ["secret-draw"] : named;
}

/** "A board" is taken for a bingo board, but "a card" and "one" only beside the word bingo or a method. */
function isOfBingo({ facts, qualifiers, runsOn, before, words, tail }: Clause, context: SentenceContext): boolean {
  if (!facts.needsTopic || facts.method || qualifiers.methods.length) return true;
  if (runsOn) return false;
  const topics = topicsOf(context.tokens, context.language);
  if (isWord(words.at(-1), "one")) {
    const earlier = [...sentencesAround(context, 1, -1).flatMap((each) => context.body.tokens(each)), ...before];
    const isBoard = has(earlier, "board", "boards") && speaksOfOurs(context);
    return isBoard || (topics.has("business") && !isWord(tail[0], ":"));
  }
  if (facts.vague) return topics.has("business");
  return speaksOfOurs(context) || !(isElsewhere(topics) || has(tail.slice(0, 1), "of", "for", "from", "in", "to"));
}

function loosenessOf({ facts, runsOn, tail }: Clause, methods: readonly string[]): string | undefined {
  const onlyNamesMethod = facts.vague && !facts.needsTopic && methods[0] === "collar-draws" && !has(tail, "board");
  if (onlyNamesMethod) return "It names a method, but does not say that a board is selected.";
  return runsOn && !/draw|^sha|hash|^fingerprint/.test(tail[0]?.text ?? "") ? UNCLEAR_ENDING : undefined;
}

export const readSelection: Reader = (clause, context) => {
  if (clause.facts.commits) return readCommitment(clause, context);
  if (!isOfBingo(clause, context)) return [];
  const methods = methodsOf(clause, context);
  const attempt = selectionBy(methods, context);
  const looseness = attempt.doubt ? undefined : loosenessOf(clause, methods);
  return [{ ...attempt, doubt: attempt.doubt ?? looseness, loose: Boolean(looseness) }];
};

/** A fingerprint for bingo with no method named can only be for secret-draw. */
function readLoneFingerprint(context: SentenceContext): ReadAction[] {
  const { body } = context;
  const topics = messageTopics(context);
  // A method that is named but denied shows the hash to be an example, or someone else's.
  if (hasAny(body.words(), "METHODS") || (!speaksOfOurs(context) && !topics.has("related"))) return [];
  const isDisowned = mentionsIn(body, context.sentence).some(({ decision }) => decision.test === "negated");
  if (isDisowned || hasAny(body.words(), "SHOWING_HOW") || hasAny(context.tokens, "RECALLING")) return [];
  if (followsOtherBusiness(context) || (isElsewhere(topics) && !topics.has("business"))) return [];
  const attempt = bySecretDraw(context);
  const isCommitment = topics.has("business") && has(body.words(), "commit", "commitment", "board", "selection");
  const doubt =
    isCommitment || namesIntegers(context)
      ? undefined
      : "It gives a fingerprint, but does not say that a board is selected.";
  return [{ ...attempt, doubt: attempt.doubt ?? doubt }];
}

/** Whether a mention of a board, or of bingo, asks for a board. */
function wantsBoard({ facts, words, opening, leansOn }: JudgedMention, context: SentenceContext): boolean {
  const { verb } = leansOn ?? opening;
  if (opening.mood === "giving") return false;
  if (isWord(words[0], "have")) return ["will", "wish", "asking"].includes(opening.mood);
  if (facts.gives === "own board") return isWord(verb, "select", "choose", "pick", "draw", "deal");
  return !facts.needsTopic || speaksOfOurs(context) || !followsOtherBusiness(context);
}

/** A board and a method leave little room for the verb to mean anything else: "I snag a bingo board, Collar-draws". */
function isTakenByAnyVerb({ facts, decision, opening }: JudgedMention, { tokens }: SentenceContext): boolean {
  const isOwn = ["present", "wish", "will", "order"].includes(opening.mood);
  const isUnsure = decision.test === "unknown-verb" && !opening.rest.some(isWeighty);
  const isSolemn = isOwn && has(tokens, "hereby") && ["unknown-verb", "in-passing"].includes(decision.test);
  return facts.gives === "board" && !facts.vague && (isUnsure || isSolemn) && hasAny(allWords(tokens), "METHODS");
}

/** A method makes a selection, with a fingerprint if it is secret-draw, with any verb or none. */
export const readMentionedSelection: MentionReader = (mention, context) => {
  const { facts, tail, lead, opening } = mention;
  const hashes = distinct(context.body.hashes());
  if (hashes.length === 0 && !isDone(mention)) return [];
  // Several fingerprints make a list of other people's.
  if (hashes.length > 2 || (facts.gives === "fingerprint" && hashes.length === 0)) return [];
  if (!facts.method && facts.gives !== "fingerprint" && !wantsBoard(mention, context)) return [];
  const nearby = methodsNearby(context);
  const sent =
    facts.gives === "fingerprint" && !nearby.includes("secret-draw") ? guessBoardSent(hashes[0] ?? "", context) : [];
  if (sent.length > 0) return sent;
  if (facts.gives === "fingerprint" && nearby.length === 0) return readLoneFingerprint(context);
  if (facts.gives === "fingerprint" && !nearby.includes("secret-draw")) return [];
  const compares =
    facts.method &&
    nearby.length > 1 &&
    !mention.requested &&
    (opening.mood === "fragment" || mention.decision.verdict !== "performed");
  if (compares && hashes.length === 0) return [];
  const isHashed = hashes.length > 0 && (facts.gives === "fingerprint" || facts.method === "secret-draw");
  const attempt = isHashed
    ? bySecretDraw(context)
    : selectionBy(facts.method ? [facts.method, ...nearby.filter(() => isDone(mention))] : nearby, context);
  const isRecalled = isHashed && hasAny(context.tokens, "RECALLING");
  const held =
    isRecalled || (facts.vague && facts.method && !isHashed && !hasAny(lead, "FORMAL"))
      ? "It may be about a board that the sender already has."
      : undefined;
  // Whoever asks for Collar-draws has no fingerprint to give.
  const isFingerprinted = facts.method === "collar-draws" && hashes.length > 0 && !has(context.body.words(), "i", "me");
  const several = has([...lead, ...tail], "boards", "cards") ? "It speaks of more than one board." : undefined;
  const doubt =
    attempt.doubt ??
    held ??
    several ??
    (isFingerprinted ? "It may be the fingerprint of a board that was drawn." : undefined);
  return [{ ...attempt, doubt, whole: isHashed || isTakenByAnyVerb(mention, context) }];
};

export const selectAgain: Reader = ({ facts, qualifiers }, context) => [
  selectionBy([facts.method ?? [], qualifiers.methods].flat(), context),
];

/** "Count me in" asks for a board only if the writer's own words are about bingo, or answer a word about boards. */
export const guessSelection: Reader = ({ facts, runsOn }, context) => {
  if (facts.method) return [selectionBy([facts.method], context)];
  const quoted = quotedText(context)?.words() ?? [];
  const isInvited = quoteTopics(context).has("business") && has(quoted, "board", "boards", "unpause", "unpaused");
  return runsOn || !(isInvited || messageTopics(context).has("business"))
    ? []
    : [selectionBy(methodsNearby(context), context)];
};
