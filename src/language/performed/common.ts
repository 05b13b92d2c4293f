// The tests that hold for any clause, whether it has a verb or is only a mention.
import takeWhile from "lodash/takeWhile.js";
import type { AuthorText } from "../author-text.js";
import { blockContextOf, introduces, UNINTRODUCED } from "../block-context.js";
import {
  allWords,
  asidesOf,
  type Clause,
  has,
  hasAny,
  isIn,
  isPast,
  isWord,
  mayHold,
  phraseAt,
  phrasesIn,
  qualifiersIn,
  runsOnInto,
  type Token,
} from "../grammar/index.js";
import { remembered } from "../remembered.js";
import { withinQuestion } from "./questions.js";
import type { Surroundings, Test } from "./test.js";

const DISCLAIMING = /action|announcement|effect|commentary|discussion|hypothetical|inert/i;
const LISTS_INTENTS =
  /\b(?:(?:object|objections?)\s+to|support)(?:\s+(?:each|all|both|of|the|these|following|intents?))*:$/i;

/** Where "the rest of this message has no actions" takes hold, and whether it claims the whole message. */
const disclaimerIn = remembered((body: AuthorText): { from: number; whole: boolean } | undefined => {
  if (!DISCLAIMING.test(body.own())) return undefined;
  for (const sentence of body.sentences()) {
    if (!DISCLAIMING.test(sentence.text) || !mayHold(sentence.text, "disclaimer")) continue;
    const words = allWords(body.tokens(sentence).filter(({ type }) => type !== "quoted"));
    const [found] = phrasesIn("disclaimer", words);
    if (!found || has(words, "except", "other", "besides", "if", "?") || blockContextOf(sentence, body).inert) continue;
    return { from: sentence.end, whole: found.facts.disclaims === "all" };
  }
  return undefined;
});

/** What a label before a colon makes of the words after it: "For example:", or "Marlo:" in a log. */
export function labelBefore(words: Clause["lead"]): "text" | "speaker" | "actions" | undefined {
  const label = words.slice(0, words.findLastIndex(({ text }) => text === ":") + 1);
  if (label.length === 0) return undefined;
  if (label.length === 2 && has(label, "action", "request", "declaration", "move", "type")) return "actions";
  const kind = has(label, "my") && has(label, "evidence") ? undefined : introduces(label);
  // "All I need to say:" may well be followed by the real thing, where "I wrote:" is not.
  const last = label.slice(label.findLastIndex(({ text }) => text === ",") + 1);
  if (kind === "saying" && has(last, "i") && !last.some(isPast) && !has(last, "if", "would", "you")) return "speaker";
  if (kind && kind !== "heading") return kind === "actions" ? kind : "text";
  if (label[0]?.type === "opaque" || phraseAt("entry_label", label, 0)) return "text";
  const isWordOfAForm =
    isIn("HEADINGS", label[0]) ||
    /^[A-Z]{2,}$/.test(label[0]?.written ?? "") ||
    /(?:[st]ion|ment|less|ly|ever|[ae]nce|ing|\d)$/.test(label[0]?.text ?? "");
  return label.length === 2 && phraseAt("name", label, 0) && !isWordOfAForm ? "speaker" : undefined;
}

/** "If CFJ 4200 is TRUE," with a blank line before its action, or "if it is TRUE" with one after. */
function hasConditionCutOff({ body, sentence }: Surroundings): boolean {
  const [previous, next] = [body.sentences()[sentence.index - 1], body.sentences()[sentence.index + 1]];
  const awaitsAction = /^(?:if|unless|provided|assuming|once)\b(?!.*,\s*I\b).*[^.!?:"”)]$/is.test(
    previous?.text.slice(0, 500) ?? "",
  );
  return awaitsAction || (!/[.!?]$/.test(sentence.text) && /^(?:if|unless|provided)\b[^,]*$/.test(next?.text ?? ""));
}

function isHedgedNearby({ body, sentence: { index }, tokens }: Surroundings): boolean {
  const sentences = body.sentences();
  const earlier = sentences.slice(Math.max(0, index - 5), index);
  if (
    earlier.some((each) => mayHold(each.text, "forethought") && phrasesIn("forethought", body.tokens(each)).length > 0)
  )
    return true;
  // "In that case" follows from a fact, unless the writer has just supposed one.
  const previous = earlier.at(-1)?.text ?? "";
  if (/\bin that case\b/i.test(sentences[index]?.text ?? "") && /\b(?:if|may|might|perhaps)\b|\?$/i.test(previous))
    return true;
  const next = sentences[index + 1];
  const remarks = [...asidesOf(tokens), next && mayHold(next.text, "afterthought") ? body.tokens(next) : []];
  // "Never mind the weather" and "Not really sure" go on to something else.
  const goesOn = (words: readonly Token[], to: number): boolean =>
    isWord(words[to - 1], "mind", "really") && runsOnInto(words[to]) && !isWord(words[to], "that", "i", "it");
  return remarks.some((words) =>
    phrasesIn("afterthought", words).some(({ from, to }) => from <= 3 && !goesOn(words, to)),
  );
}

/** "I am acting on Wren's behalf." does nothing itself, so it is said of the sentence after it. */
function followsAgency({ body, sentence }: Surroundings): boolean {
  const previous = body.sentences()[sentence.index - 1];
  const words = previous && /\bact(?:ing)? (?:for|on|as)\b/i.test(previous.text) ? body.tokens(previous) : [];
  return qualifiersIn([words]).onBehalfOf !== undefined && !hasAny(words, "OTHER_BUSINESS");
}

/** A sentence's words from the "and" before a clause to the next "I" or reason after it. */
function ownStretch({ before, words }: Clause, tokens: readonly Token[]): readonly Token[] {
  const [start, end] = [before.findLast(({ text }) => text === "and")?.offset ?? 0, words.at(-1)?.offset ?? 0];
  const stretch = tokens.filter(({ offset }) => offset >= start);
  return takeWhile(stretch, (token) => token.offset <= end || !(token.text === "i" || isIn("GIVING_REASONS", token)));
}

/** "For Wren, I select a board." A word in lower case is a name only if it ends the move's own words: "i object for wren". */
function isForAnother(clause: Clause, { body, tokens }: Surroundings): boolean {
  const { facts, words } = clause;
  const stretch = facts.informal && !facts.argues ? ownStretch(clause, tokens) : [];
  return phrasesIn("beneficiary", stretch).some(({ facts: { players: [name] = [] }, from, to }) => {
    if (hasAny(stretch.slice(Math.max(0, from - 3), from), "OWING")) return false;
    if (!name) return true;
    const next = stretch[to];
    if (isWord(next, "'s") || next?.type === "number" || body.ownNames().includes(name.toLowerCase())) return false;
    const endsMove = stretch[from - 1]?.offset === words.at(-1)?.offset && !runsOnInto(next) && !name.endsWith("ing");
    return /^\p{Lu}(?!\p{Lu})/u.test(name) || endsMove;
  });
}

/** These come before all others. */
export const SETTING_TESTS: Test[] = [
  { name: "in-a-text", verdict: "not performed", applies: (_, { blocks }) => blocks.inert },
  {
    name: "disclaimed",
    verdict: "not performed",
    applies: (_, { body, sentence }) => sentence.start >= (disclaimerIn(body)?.from ?? Infinity),
  },
  { name: "inside-a-question", verdict: "not performed", applies: (_, place) => withinQuestion(place) === "surely" },
  {
    name: "only-intended",
    verdict: "not performed",
    applies: ({ facts }, { blocks }) => blocks.listed === "intended" && facts.kind !== "intend",
  },
  {
    name: "only-answered",
    verdict: "not performed",
    applies: ({ facts }, { sentence, tokens }) =>
      !facts.subject && !has(tokens, "i") && LISTS_INTENTS.test(sentence.block?.opener?.text.slice(-100) ?? ""),
  },
];

/** The terms on which an action is done. They make it doubtful, however plainly it is worded. */
export const TERMS_TESTS: Test[] = [
  {
    name: "on-behalf",
    verdict: "doubtful",
    reason: "It is done on someone else's behalf, and the record does not show the authority (R2466).",
    applies: ({ qualifiers }, place) => qualifiers.onBehalfOf !== undefined || followsAgency(place),
  },
  {
    name: "for-another",
    verdict: "doubtful",
    reason: "It may be done for someone else.",
    applies: isForAnother,
  },
  {
    name: "as-delegate",
    verdict: "doubtful",
    reason: "It is done as an officer's Delegate, and the record does not show who that is (R2689).",
    applies: ({ qualifiers }) => qualifiers.asDelegate,
  },
  {
    name: "conditional",
    verdict: "doubtful",
    reason: "It depends on a condition that the record cannot settle.",
    applies: ({ facts, qualifiers, lead }, place) =>
      (qualifiers.unsettled && (!facts.argues || facts.kind === "intend" || has(lead, "if", "unless"))) ||
      hasConditionCutOff(place),
  },
  {
    name: "perhaps-in-a-question",
    verdict: "doubtful",
    reason: "It may only be part of a question.",
    applies: (_, place) => withinQuestion(place),
  },
  {
    name: "hedged-nearby",
    verdict: "doubtful",
    reason: "A remark beside it may take it back, or make it conditional.",
    applies: (_, place) => isHedgedNearby(place),
  },
  {
    name: "unclear-block",
    verdict: "doubtful",
    reason: (_, { blocks }) => blocks.doubt,
    applies: (_, { blocks }) => blocks.doubt,
  },
  {
    name: "unintroduced-block",
    verdict: { weak: "doubtful", plain: "doubtful", whole: "performed" },
    reason: UNINTRODUCED,
    applies: (_, { blocks }) => blocks.standsAlone,
  },
  {
    name: "message-disclaimed",
    verdict: "doubtful",
    reason: "The message says that it contains no actions.",
    applies: (_, { body }) => disclaimerIn(body)?.whole,
  },
];

/** This comes last: the grammar knows the wording, and knows it to be unsure. */
export const LOOSE_WORDING: Test = {
  name: "loose-wording",
  verdict: "doubtful",
  reason: ({ facts }) => facts.doubt,
  applies: ({ facts }) => facts.doubt,
};
