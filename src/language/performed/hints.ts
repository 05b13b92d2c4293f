// The tests for a hint: the bare words of an action, in a sentence of which nothing else was read. It is never performed.
import { has, hasAny, isIn, isWeighty, isWord, type Mention } from "../grammar/index.js";
import { labelBefore } from "./common.js";
import { DENIAL_TESTS } from "./denials.js";
import { hasMood } from "./governing.js";
import type { Test } from "./test.js";

/** The writer speaks of emself, in the present or in a wish. */
function isOwnAndPresent(hint: Mention): boolean {
  const { facts, lead, tail, opening } = hint;
  if (hint.leansOn) return false;
  if (hasMood(hint, "will"))
    return (facts.informal && !isIn("FORMAL", hint.words[0])) || has([...lead, ...tail], "now", "hereby");
  if (facts.remark) return lead.every((word) => isIn("FILLERS", word));
  if (hasMood(hint, "giving", "order")) return Boolean(facts.informal);
  return opening.mood === "present" || opening.mood === "wish";
}

/** It is governed by a verb that does nothing, as in "I dream of calling bingo" and "I hope I have bingo". */
function isOnlyTalk({ facts, opening, words, under, qualifiers }: Mention): boolean {
  const verb = isWord(words[0], "hereby") ? words[1] : opening.verb;
  if (hasAny(under, "SPEECH") || (hasAny(under, "TALK") && !has(under, "think", "believe", "reckon"))) return true;
  if (facts.kind === "intend" && qualifiers.tabled && isIn("PLANNING", verb)) return false;
  if (facts.method && isIn("OTHER_OFFICES_VERBS", verb)) return false;
  return isIn("NOT_TAKING", verb) || isIn("MODALS", verb);
}

/** The verb has some other object, as in "I submit a proposal to resign", but not in "I use my right to resign". */
function isOfSomethingElse({ facts, opening: { rest } }: Mention): boolean {
  const allowed = isWord(rest[0], "my") || facts.kind === "object" ? 1 : 0;
  return rest.filter(isWeighty).length > allowed;
}

export const HINT_TESTS: Test<Mention>[] = [
  ...DENIAL_TESTS,
  { name: "after-a-label", verdict: "not performed", applies: ({ before }) => labelBefore(before) === "text" },
  { name: "question", verdict: "not performed", applies: ({ asked }) => asked },
  {
    name: "another-time",
    verdict: "not performed",
    applies: ({ qualifiers }) =>
      qualifiers.later || qualifiers.supposed || qualifiers.unsettled || qualifiers.conditions.length > 0,
  },
  { name: "not-the-sender", verdict: "not performed", applies: (hint) => !isOwnAndPresent(hint) },
  { name: "talk", verdict: "not performed", applies: (hint) => isOnlyTalk(hint) || isOfSomethingElse(hint) },
  {
    name: "only-a-hint",
    verdict: "doubtful",
    reason: "It seems meant as an action, but its wording could not be read in full.",
    applies: () => true,
  },
];
