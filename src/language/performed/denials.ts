// The tests by which the words around a mention or a hint deny it outright, however much it says by itself.
import {
  has,
  hasAny,
  isIn,
  isMainSubject,
  isNameWord,
  isPast,
  isWord,
  type Mention,
  type Token,
} from "../grammar/index.js";
import { hasMood } from "./governing.js";
import type { Surroundings, Test } from "./test.js";

/** The words around it, without its own. */
const around = ({ lead, tail }: Mention): Token[] => [...lead, ...tail];

function isNegated(mention: Mention): boolean {
  const { lead, tail, under, leansOn, opening } = mention;
  const deniedAfter = has(tail, "not", "never") && hasAny(tail, "FINITE");
  const leansOnDenial = leansOn?.verb && has(leansOn.words, "not", "never") && hasAny(leansOn.words, "TAKING");
  const doubted = has(under, "not", "doubt", "deny") && !has(under, "believe");
  // A wish's own words may hold "nothing": "Nothing would please me more than to".
  const spoken = opening.mood === "wish" ? [opening.verb ?? [], opening.rest].flat() : lead;
  const unticked = isWord(mention.before.at(-2), "(") && isWord(mention.before.at(-1), ")");
  return unticked || hasAny(spoken, "DENYING") || deniedAfter || Boolean(leansOnDenial) || doubted;
}

function isAnothers({ facts, lead, tail, opening, leansOn }: Mention, { body }: Surroundings): boolean {
  if (facts.ofAnyone) return false;
  const isOthersName = (token: Token | undefined): boolean =>
    token !== undefined && isNameWord(token) && !isIn("OFFICES", token) && !body.ownNames().includes(token.text);
  const namesOwner = (words: readonly Token[]): boolean =>
    words.some((token, at) => token.text === "'s" && isOthersName(words[at - 1]) && !isWord(words[at - 1], "let"));
  // In "could you deal me in", the other person is only the one who is asked.
  const own =
    opening.verb || opening.mood === "asking" || opening.mood === "giving"
      ? opening.rest
      : [...lead, ...tail.slice(0, 1)];
  const ofOthers = (words: readonly Token[]): boolean =>
    namesOwner(words) ||
    words.some((token, at) => isIn("OTHER_PEOPLE", token) && !isWord(words[at - 1], "thank", "hi", "hello", "hey"));
  const leansOnOthers =
    leansOn?.mood === "statement" &&
    (namesOwner(leansOn.words) || (isIn("OTHER_PEOPLE", leansOn.words[0]) && !has(leansOn.words, "me")));
  return (
    (ofOthers(own) && !has(own, "me", "my")) ||
    Boolean(leansOnOthers) ||
    (isWord(tail[0], "of") && isOthersName(tail[1]) && /^\p{Lu}\p{Ll}/u.test(tail[1]?.written ?? ""))
  );
}

/** It lies in a condition, or in a clause such as "the day I call bingo". */
function isInSubordinatePart({ joint, leansOn, under, lead, words }: Mention): boolean {
  if (isIn("SUPPOSING", joint) || isIn("SUPPOSING", leansOn?.joint)) return true;
  if (isWord(joint, "that") && isWord(under.at(-1), "now")) return true;
  const [first] = [...lead, ...words];
  if (joint || under.length === 0 || first?.text !== "i" || isIn("TALK", under.at(-1))) return false;
  return !isMainSubject([...under, first], under.length);
}

/** "Please unpause bingo." Only a move in a game, or a registration, can be made by asking for it. */
function asksAnother(mention: Mention): boolean {
  const { facts, words, requested, opening } = mention;
  const namesOfficer = hasAny(opening.rest, "OFFICES") && !has(opening.rest, "as");
  const asks = (requested && !hasMood(mention, "wish")) || hasMood(mention, "asking", "order") || namesOfficer;
  return asks && !facts.informal && !facts.ofAnyone && !has(words, "me", "my");
}

/** What follows a claim of error or a CFJ in its paragraph, or in the next, only argues for it. */
function isGrounds({ facts }: Mention, { body, sentence }: Surroundings): boolean {
  const earlier = body.sentences().slice(Math.max(0, sentence.index - 4), sentence.index + 1);
  const argued = earlier.filter(({ paragraph }) => paragraph >= sentence.paragraph - 1);
  return !facts.argues && argued.some((each) => has(body.tokens(each), "coe") || /\bI CFJ\b|^CFJ:/i.test(each.text));
}

/** A bare method that only answers for the past: "Yes, last week. Secret-draw." */
function answersForThePast(mention: Mention, { body, sentence }: Surroundings): boolean {
  const { opening, requested, before, tail, facts } = mention;
  const isBare = opening.mood === "fragment" && !requested && before.length + tail.length === 0;
  if (!isBare || !facts.method || body.hashes().length > 0) return false;
  const previous = body.sentences()[sentence.index - 1] ?? body.quoteFor(sentence)?.body().sentences().at(-1);
  return /\b(?:last \w+|ago|yesterday)\W*$|\b(?:did|was)\b.*\?$/.test(previous?.text ?? "");
}

function isOfThePast(mention: Mention, place: Surroundings): boolean {
  if (answersForThePast(mention, place)) return true;
  const words = [...mention.under, ...around(mention), ...(mention.leansOn?.words ?? [])];
  const inPast =
    hasMood(mention, "past", "perfect") ||
    Boolean(mention.facts.vague) ||
    words.some(isPast) ||
    isPast(mention.words[0]);
  const thanks = has(mention.lead, "thanks", "thank") && has(mention.lead, "for");
  return thanks || has(around(mention), "was", "were", "had") || (inPast && hasAny(words, "PAST_TIMES"));
}

export const DENIAL_TESTS: Test<Mention>[] = [
  { name: "in-a-report", verdict: "not performed", applies: (_, { blocks }) => blocks.inReport },
  { name: "grounds", verdict: "not performed", applies: isGrounds },
  { name: "negated", verdict: "not performed", applies: isNegated },
  { name: "subordinate", verdict: "not performed", applies: isInSubordinatePart },
  { name: "someone-elses", verdict: "not performed", applies: isAnothers },
  { name: "asks-another", verdict: "not performed", applies: asksAnother },
  { name: "past", verdict: "not performed", applies: isOfThePast },
];
