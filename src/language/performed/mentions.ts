// The tests for a mention: a particular of an action, given with any verb or none. It counts unless the words around it
// deny it, and the more it says by itself, the more it takes to deny it.
import { has, hasAny, isIn, isPast, isVerbLike, isWeighty, isWord, type Mention } from "../grammar/index.js";
import { labelBefore } from "./common.js";
import { DENIAL_TESTS } from "./denials.js";
import { governing, hasMood, verbOf } from "./governing.js";
import type { Strength, Surroundings, Test, Verdict } from "./test.js";

const [NO, DOUBT, YES]: Verdict[] & [Verdict, Verdict, Verdict] = ["not performed", "doubtful", "performed"];
const byStrength = (weak: Verdict, plain: Verdict, whole: Verdict): Record<Strength, Verdict> => ({
  weak,
  plain,
  whole,
});

function isFuture(mention: Mention): boolean {
  const { facts, lead, requested } = mention;
  if (!hasMood(mention, "will") || requested || has([...lead, ...mention.tail], "now", "hereby")) return false;
  const { verb } = governing(mention);
  return (
    isIn("FORMAL", verbOf(mention)) || (!verb && !facts.remark && !facts.method && !isWord(mention.words[0], "have"))
  );
}

/** Whether the verb is one of taking something up. With no verb, there is nothing to object to. */
function takesUp(mention: Mention): boolean {
  const { verb, mood } = governing(mention);
  if (!verb) return true;
  if (verb.text === "have") return mood !== "present" && mood !== "past";
  return isIn("TAKING", verb) || (mood !== "present" && isIn("HANDING", verb));
}

function isTalk(mention: Mention): boolean {
  const { verb } = governing(mention);
  // "I have a full row" is a statement, which the whole of a call can outweigh.
  if (isWord(verb, "have") && mention.facts.weak && !mention.facts.remark) return false;
  const ownVerb = verb !== undefined && (!mention.leansOn || isWord(mention.joint, "and", "or"));
  // In "I threaten to resign", the unknown verb takes the mention's own.
  const governsVerb = isWord(mention.lead.at(-1), "to") && isIn("VERBS", mention.words[0]);
  return ownVerb && (isIn("NOT_TAKING", verb) || isIn("MODALS", verb) || governsVerb) && !takesUp(mention);
}

/** It lies in a part with some other subject, or is itself the subject of a verb: "Collar-draws is simpler". */
function isInStatement({ facts, opening, leansOn, lead, words, tail }: Mention): boolean {
  const verbFollows = hasAny(tail, "FINITE") || isIn("FINITE", leansOn?.words[0]);
  if (opening.mood !== "question" && (verbFollows || hasAny(opening.rest, "FINITE"))) return true;
  // "You got me Collar-draws please" has lost its comma, but it still asks.
  const asks = has(tail.slice(0, 2), "please") && !hasAny(lead, "NOT_TAKING");
  if (opening.mood === "statement" || (opening.mood === "unparsed" && words[0]?.inflection === "s")) return !asks;
  const others = tail.filter((token) => isWeighty(token) && !token.afterBreak);
  // A weak word may only describe the next one, as in "the bingo tables".
  const describes =
    others.length > 0 &&
    ((others[0] === tail[0] && !isIn("PREPOSITIONS", tail[0]) && !isWord(tail[0], "against")) || Boolean(facts.vague));
  if (facts.weak && describes) return true;
  const isSubject = opening.mood === "fragment" || opening.mood === "unparsed";
  return (
    isSubject && !asks && others.some((token) => isVerbLike(token) && (token.inflection || !isIn("TAKING", token)))
  );
}

/** A verb with no subject may be the writer's own shorthand, or advice to others: "Use Collar-draws". */
function bareVerbIs(
  mention: Mention,
  { body, sentence, tokens }: Surroundings,
): "own" | "advice" | "unsure" | undefined {
  const { facts, words, requested } = mention;
  if (!hasMood(mention, "bare")) return undefined;
  if (hasAny(mention.before, "SUPPOSING") && has(mention.before, "you") && !has(words, "me")) return "advice";
  if (facts.remark || has(words, "me") || (requested && !facts.weak)) return "own";
  if (hasAny(tokens, "OTHER_PEOPLE") || has(tokens, "let", "just", "it") || isWord(verbOf(mention), "use", "try"))
    return "advice";
  if (isWord(mention.before[0], "to")) return "advice";
  const isShorthand = isIn("FORMAL", verbOf(mention)) || sentence.bulleted;
  return isShorthand && facts.method && !has(body.words(), "you", "your") ? "own" : "unsure";
}

/** It stands beside words that are not about doing it, or that the grammar could not follow. */
function isInPassing(mention: Mention, place: Surroundings): boolean {
  const { facts, opening, leansOn, requested } = mention;
  if (opening.mood === "unparsed") return !requested;
  if (leansOn) return leansOn.mood === "statement" || !takesUp(mention) || bareVerbIs(mention, place) === "unsure";
  if (opening.mood === "fragment" && !requested && !facts.remark)
    return Boolean(facts.weak) || mention.tail.some((token) => isWeighty(token) && !token.afterBreak);
  return isRemote(mention) || bareVerbIs(mention, place) === "unsure";
}

/** Something else stands between the verb and the mention, as in "I get an error with secret-draw". */
function isRemote({ opening, words }: Mention): boolean {
  if (opening.mood === "statement" || opening.mood === "order" || isIn("FORMAL", opening.verb)) return false;
  const between = [...opening.rest, ...words.slice(0, 1)];
  const link = between.findLastIndex((token) => isIn("PREPOSITIONS", token) || isWord(token, "about"));
  const isMeans = isWord(between[link], "by", "via", "use", "through", "under");
  return !isMeans && between.slice(0, Math.max(0, link)).some(isWeighty);
}

/** "Collar-draws." may answer "Which do you recommend?", or head a part of a long text. */
function mayNotBeARequest({ facts, opening, leansOn, requested, before }: Mention, place: Surroundings): boolean {
  const isBare = opening.mood === "fragment" || (opening.mood === "giving" && isWord(before[0], "it"));
  if (!isBare || leansOn || requested || facts.remark) return false;
  const { body, sentence } = place;
  const question = body.sentences()[sentence.index - 1] ?? body.quoteFor(sentence)?.body().sentences().at(-1);
  const answers = question?.text.endsWith("?") && !has(before, ":");
  return Boolean(answers) || body.sentences().length > 12;
}

export const MENTION_TESTS: Test<Mention>[] = [
  ...DENIAL_TESTS,
  {
    name: "after-a-label",
    verdict: byStrength(NO, NO, DOUBT),
    reason: "It may be an example, and not the sender's own action.",
    applies: ({ before }) => labelBefore(before) === "text",
  },
  {
    name: "question",
    verdict: byStrength(NO, NO, DOUBT),
    reason: "It is worded as a question.",
    applies: (mention) =>
      hasMood(mention, "asking")
        ? isIn("FORMAL", verbOf(mention)) && !mention.requested
        : hasMood(mention, "question") || (mention.asked && !mention.requested),
  },
  {
    name: "another-time",
    verdict: byStrength(NO, NO, DOUBT),
    reason: "It may not be meant to take effect now.",
    applies: (mention, { tokens }) => {
      const { facts, qualifiers } = mention;
      // "I'll have a board" places an order now, on whatever terms.
      const isOrder = isWord(verbOf(mention), "have", "take") && !hasAny(tokens, "AWAITING");
      const putOff = hasMood(mention, "will") && !isOrder && (qualifiers.unsettled || qualifiers.conditions.length > 0);
      return !facts.argues && (qualifiers.later || qualifiers.supposed || putOff);
    },
  },
  {
    name: "hypothetical",
    verdict: byStrength(NO, NO, DOUBT),
    reason: "It says what might be done, and not what is.",
    applies: (mention) => hasMood(mention, "might") || has(mention.tail, "would", "could", "might"),
  },
  {
    name: "talk",
    verdict: byStrength(NO, NO, DOUBT),
    reason: "It gives the particulars, but may only be speaking of them.",
    applies: (mention) =>
      isTalk(mention) ||
      (hasMood(mention, "past") && isIn("FORMAL", verbOf(mention))) ||
      (isIn("FORMAL", mention.words[0]) && isPast(mention.words[0])),
  },
  {
    // Loose words are worth the officer's eye only if the sender is their doer.
    name: "nobodys",
    verdict: NO,
    applies: ({ facts, words, opening, leansOn }) =>
      facts.doubt &&
      !facts.remark &&
      !facts.method &&
      !has(words, "me", "my") &&
      !words[0]?.inflection &&
      ["fragment", "bare", "unparsed"].includes(opening.mood) &&
      leansOn?.mood !== "present",
  },
  {
    name: "advice",
    verdict: byStrength(NO, NO, DOUBT),
    reason: "It may be advice to others.",
    applies: (...all) => bareVerbIs(...all) === "advice",
  },
  {
    name: "statement",
    verdict: byStrength(NO, NO, YES),
    applies: (mention) =>
      isInStatement(mention) ||
      (mention.leansOn?.mood === "statement" && isIn("PREPOSITIONS", mention.lead[0])) ||
      hasMood(mention, "past", "can") ||
      (hasMood(mention, "present") && isWord(mention.opening.verb, "have")) ||
      isIn("GIVING_REASONS", mention.joint) ||
      (hasMood(mention, "perfect") && !takesUp(mention)) ||
      ((hasAny(mention.under, "TALK") || hasAny(mention.under, "SPEECH")) &&
        !has(mention.under, "believe", "guess", "reckon", "regret", "fear")),
  },
  {
    name: "in-passing",
    verdict: byStrength(NO, DOUBT, YES),
    reason: "It does not say that the sender does this.",
    applies: isInPassing,
  },
  {
    name: "not-now",
    verdict: byStrength(NO, DOUBT, YES),
    reason: "It says that the sender has done this, or will, and not that e does it now.",
    applies: (mention) => isFuture(mention) || (hasMood(mention, "perfect") && isIn("FORMAL", verbOf(mention))),
  },
  {
    name: "polite-question",
    verdict: DOUBT,
    reason: "It is worded as a question.",
    applies: (mention) => hasMood(mention, "asking") || mention.asked,
  },
  {
    name: "a-wish",
    verdict: DOUBT,
    reason: "It is worded as a wish, not as an announcement.",
    applies: (mention, { tokens }) =>
      hasMood(mention, "wish") &&
      (!mention.facts.informal ||
        (mention.facts.kind !== "register" && has(tokens.slice(mention.before.length), "but"))),
  },
  {
    name: "perhaps-anothers-words",
    verdict: DOUBT,
    reason: "It may be about someone else.",
    applies: ({ facts, before, lead }, { body }) =>
      !facts.ofAnyone &&
      labelBefore(before) === "speaker" &&
      !has(lead, "i", "me", "my") &&
      !body.ownNames().includes(before[0]?.text ?? ""),
  },
  {
    name: "perhaps-an-answer",
    verdict: byStrength(NO, DOUBT, YES),
    reason: "It may only be an answer to a question, or a heading.",
    applies: mayNotBeARequest,
  },
  {
    name: "unknown-verb",
    verdict: byStrength(DOUBT, DOUBT, YES),
    reason: "Its verb does not show that the sender does this.",
    applies: (mention) =>
      !takesUp(mention) &&
      !isWord(
        mention.lead.findLast((one) => one.text !== "the"),
        "by",
        "via",
        "use",
      ),
  },
];
