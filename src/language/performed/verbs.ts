// The tests for an action that is named by its verb: whether the sender does it, here and now, or only speaks of it.
import takeWhile from "lodash/takeWhile.js";
import {
  has,
  hasAny,
  isIn,
  isMainSubject,
  isPast,
  isVerbLike,
  isWord,
  phrasesIn,
  type Token,
  type VerbClause,
} from "../grammar/index.js";
import { labelBefore } from "./common.js";
import type { Surroundings, Test } from "./test.js";

const NO_SUBJECT = "It does not say that the sender does this.";
const UNCERTAIN = "It is not certain that the sender does this, here and now.";

const isGerund = (words: readonly Token[]): boolean => words.slice(0, 2).some(({ inflection }) => inflection === "ing");
const isLabel = ({ facts }: VerbClause): boolean => Boolean(facts.label && !facts.subject);

/** "CoE:" makes a claim, while "your CoE" only speaks of one. */
function isLabelSpokenOf({ facts, qualifiers, doer, before, lead, words, tail }: VerbClause): boolean {
  const plural = words.at(-1)?.text === "coe" && words.at(-1)?.written.endsWith("s");
  if (hasAny(before.slice(-2), "BEFORE_A_MENTION") || plural || has(lead, "?")) return true;
  if (isWord(tail[0], ":") && words.at(-1)?.text === "coe") return false;
  // "My intent to pause has two objections" tables nothing.
  if (facts.kind === "intend" && facts.vague && (!qualifiers.tabled || hasAny(tail, "FINITE"))) return true;
  // "Small CoE on the report" has only an adjective before it.
  const [adjective, ...more] = before.filter((word) => !isWord(word, "a", "one", "s", ".") && !isIn("HEADINGS", word));
  const isHeaded = isWord(tail[0], "on", "against", "re", "regarding", "from", ",", "-");
  const isDescribed =
    isHeaded && more.length === 0 && !isIn("DENYING", adjective) && !(adjective && isVerbLike(adjective));
  return (doer !== "omitted" && !isDescribed) || (isWord(tail.at(-1), "?") && !has(tail, ":"));
}

/** "I am pleased to announce that I resign", or "Sorry to say I object". */
function isProclaimed({ before }: VerbClause): boolean {
  const telling = phrasesIn("telling", before).find(({ to }) => to === before.length);
  const isTold = telling ?? (isWord(before.at(-1), "that") && hasAny(before, "PROCLAIMING"));
  const frame = before.slice(telling ? before.findLastIndex(({ text }) => text === ",") + 1 : 0, telling?.from);
  const isUnreal = telling !== undefined && (hasAny(frame, "ADVISING_ON_WORDS") || frame.some(isPast));
  return Boolean(isTold) && !isUnreal && !has(frame, "not", "if", "?");
}

/**
 * Many harmless frames end in "that" or "while": "I hope it's fine that I resign". Unless the frame has a sign of
 * another speaker, time or mood, the officer is asked.
 */
function mayOnlyBeFramed({ before, words, tail, runsOn, asked }: VerbClause): boolean {
  if (!isWord(words[0], "i") || !isWord(before.at(-1), "that", "while", "where") || runsOn || asked) return false;
  const frame = before.slice(before.findLastIndex(({ type }) => type === "mark") + 1);
  const isTalk = frame[1]?.text !== "hope" && (isIn("TALK", frame[1]) || isIn("OTHER_BUSINESS", frame[1]));
  const isOwn = isWord(frame[0], "i", "it", "this", "do") && !isTalk;
  const isRemote = hasAny(frame, "SUPPOSING") || hasAny(frame, "ADVISING_ON_WORDS") || frame.some(isPast);
  return isOwn && !isRemote && !hasAny(tail, "FINITE") && !(isWord(before.at(-1), "that") && hasAny(frame, "DENYING"));
}

/** "I think I'd like a board", or "I'm afraid I object". */
function isMusing({ facts, before, lead }: VerbClause): boolean {
  const thinks = isWord(before.at(-2), "i") && isWord(before.at(-1), "think", "guess", "suppose", "believe");
  return (
    (thinks && (facts.subject === "wish" || (Boolean(facts.informal) && isWord(before.at(-1), "guess", "suppose")))) ||
    isWord(lead.at(-1), "afraid", "sorry")
  );
}

/** Its "I" is inside another clause, as in "whether I resign". */
function isSubordinate(clause: VerbClause): boolean {
  const { facts, before, words } = clause;
  if (facts.subject === "third" || facts.subject === "passive") return isIn("SUBORDINATORS", before.at(-1));
  if (isWord(words[0], "we")) return before.length > 0 || !facts.informal || Boolean(facts.needsTopic);
  if (!isWord(words[0], "i") || isProclaimed(clause) || isMusing(clause)) return false;
  return !isMainSubject([...before, ...words], before.length);
}

/** "I am selecting" has the verb's -ing form, and in "I have trouble selecting", "trouble" is no player. */
function isMisparsed({ facts, words }: VerbClause): boolean {
  if (facts.subject === "progressive")
    return !words.some(({ inflection }) => inflection === "ing") && !has(words, "opposed");
  return isWord(words[1], "have", "make") && Boolean(facts.onBehalfOf) && words.slice(2).some((one) => one.inflection);
}

function governorOf(clause: VerbClause): Token | undefined {
  const { governor, lead } = clause;
  // With several words between them, the two are separate sentences that have lost their stop.
  if (governor && lead.length - lead.indexOf(governor) > 5) return undefined;
  return isIn("OTHER_BUSINESS", governor) || isProclaimed(clause) || isMusing(clause) ? undefined : governor;
}

/** "I suspect I resign too soon", or "E said, I resign". */
function isReported(clause: VerbClause): boolean {
  const { lead } = clause;
  const governor = governorOf(clause);
  if (mayOnlyBeFramed(clause)) return false;
  if (governor) return isIn("TALK", governor) || isPast(governor) || has(lead, "not", "sure");
  return isIn("SPEECH", lead.at(-2)) && !has(lead, "that", "as", "like", "enough", "being");
}

/** "Pass this and I resign." */
function isUltimatum({ lead }: VerbClause): boolean {
  const joined = lead.length > 2 && isWord(lead.at(-1), "and", "or") && lead.at(-2)?.type !== "mark";
  const states = has(lead, "i", "is", "'s", "are", "has", "have", "was") || lead.some(isPast);
  return joined && (!states || has(lead, "either"));
}

/** A verb that shares a subject shares the first verb's tense too: "I will vote and deregister". */
function sharedTense({ shared, words }: VerbClause): "real" | "unreal" | "unsure" {
  if (!shared) return "real";
  const { between, first, afterInfinitive } = shared;
  const isInfinitive = (token: Token, at: number, words: readonly Token[]): boolean =>
    token.text === "to" && !isWord(words[at + 1], "the", "these", "this");
  const promised = between.some((token, at) => isIn("PROMISING", token) && between.slice(at).some(isInfinitive));
  const anothers = between.some((token, at) => at > 0 && isIn("ENABLING", token) && !isWord(between[at - 1], "i"));
  if (promised || anothers || afterInfinitive || first?.kind === "intend") return "unreal";
  if (first) return first.subject === "wish" && !first.informal ? "unsure" : "real";
  const verb = between.find(({ text }) => !/ly$|^(?:hereby|also|then|now|first)$/.test(text));
  const lists = isWord(verb, ":") || (has(between, "following") && has(between.slice(0, 2), "do", "perform"));
  if (isIn("OTHER_BUSINESS", verb) || isWord(verb, "act") || lists) return "real";
  const embeds = hasAny(between, "EMBEDDING");
  // "I was away, but now object" has turned to the present, and a bare verb cannot share the perfect.
  const turns = isWord(words[0], "therefore", "thus", "so", "now") && !isWord(verb, "will", "would", "might");
  const isPerfect = isWord(verb, "have") && isPast(between[1]);
  if (isWord(words[0], "hereby") || (!embeds && (turns || isPerfect || isIn("COURTESIES", verb)))) return "real";
  if (turns) return "unsure";
  if (isWord(verb, "am", "have", "do"))
    return embeds ? "unreal" : isWord(between[1], "the") || isWord(between.at(-2), ",") ? "real" : "unsure";
  if (isIn("MODALS", verb)) return "unreal";
  if (isIn("TALK", verb) || isPast(verb)) return embeds ? "unreal" : "unsure";
  return embeds ? "unsure" : "real";
}

/** "Deputising for the Herald, I publish", and "I publish it by deputisation for the Herald". */
function isMeans({ facts, before, words }: VerbClause, { tokens }: Surroundings): boolean {
  if (facts.kind !== "deputise" || facts.subject) return false;
  const subject = tokens.findIndex((_, at) => isMainSubject(tokens, at));
  const performs = subject >= 0 && !isIn("MODALS", tokens[subject + 1]) && !has(tokens, "intend", "?", "not");
  return performs && (has(words, "deputisation") || (before.length === 0 && isGerund(words)));
}

/** "Quill registers", sent or signed by Quill. */
function isByOwnName({ before, words }: VerbClause, { body }: Surroundings): boolean {
  const names = body.ownNames();
  const at = before.findIndex(({ text }) => names.includes(text));
  if (at < 0) return false;
  const between = before.slice(at).filter(({ text, type }) => type === "word" && !names.includes(text));
  const proclaimed = has(before, "known", "notice", "announce", "declare");
  if (!proclaimed && hasAny(before.slice(0, at), "SUBORDINATORS")) return false;
  const wishes = between.length <= 3 && has(between, "wish", "want", "like") && !has(between, "not");
  return wishes || (between.length === 0 && words.some(({ inflection }) => inflection === "s"));
}

/** "Tansy hereby registers" may be the sender by a name that we do not know. */
function isByAnother(clause: VerbClause, place: Surroundings): "surely" | "perhaps" | undefined {
  const { doer, facts, words, qualifiers } = clause;
  const [named] = facts.subject === "passive" && facts.kind ? (facts.players ?? []) : [];
  if (named) return place.body.ownNames().includes(named.toLowerCase()) ? undefined : "surely";
  if (doer !== "other" || isLabel(clause) || isByOwnName(clause, place) || isMeans(clause, place)) return undefined;
  // So may "The Collar flips it", with nothing after it to make it a general truth.
  const byOffice =
    clause.before.length === 2 && isIn("OFFICES", clause.before[1]) && !clause.tail.some(({ type }) => type === "word");
  const solemn = byOffice || has(words, "hereby") || qualifiers.onBehalfOf !== undefined;
  return solemn && words.some(({ inflection }) => inflection === "s") ? "perhaps" : "surely";
}

/** With no subject, it must be an item in the sender's list of actions, or a note such as "Registering!" */
function withoutSubject(clause: VerbClause, place: Surroundings): "listed" | "note" | "command" | "talk" | undefined {
  const { doer, facts, words, lead, tail, runsOn } = clause;
  const { sentence, body, blocks } = place;
  if (doer !== "omitted" || isLabel(clause)) return undefined;
  if ((blocks.listed || labelBefore(lead) === "actions") && words[0]?.inflection !== "s") return "listed";
  if (isMeans(clause, place)) return "note";
  const opener = sentence.block?.opener?.text ?? "";
  const planned = /\b(?:will|would|should|might|could|plan|vote|want|need)\b|'ll/.test(opener);
  const underOwnHeading = sentence.bulleted && /^I\b/.test(opener) && !planned;
  const states =
    runsOn ||
    hasAny(
      takeWhile(tail, ({ text }) => text !== ":"),
      "STATING",
    ) ||
    has(lead, "please", "just", "or", "not");
  if (
    states ||
    (lead.length > 2 && (!isGerund(words) || hasAny(lead, "FINITE"))) ||
    (sentence.block && !underOwnHeading) ||
    facts.vague ||
    facts.partial
  )
    return "talk";
  if (isGerund(words)) return facts.kind === "do-so" ? "command" : "note";
  const brief = underOwnHeading || body.sentences().length <= 2;
  return brief && (facts.informal || facts.owner) ? "command" : "talk";
}

/** "Tomorrow I resign", "For example, I register", "I'd like to resign if I ever can". */
function isForAnotherTime({ facts, words, lead, qualifiers }: VerbClause): boolean {
  if (has(words, "hereby") || facts.argues) return false;
  if (facts.subject !== "wish" && facts.subject !== "progressive" && !facts.doubt) {
    const isFramed = phrasesIn("qualifier", lead)
      .filter((phrase) => phrase.facts.later || phrase.facts.supposed)
      .some(({ from, to }) => to === lead.length || lead.slice(0, from).every((token) => isIn("OPENING", token)));
    return isFramed && !has(lead, "effective", "tonight");
  }
  return Boolean(qualifiers.later || qualifiers.supposed || (qualifiers.unsettled && !facts.informal));
}

/** A passive with no "hereby" may only report the state of things: "Bingo is now unpaused." */
function isPlainPassive({ facts }: VerbClause): boolean {
  return facts.subject === "passive" && !facts.hereby && !facts.informal;
}

/** "I'd like to object, but I can't." */
function isWishedInVain({ facts, words }: VerbClause, { tokens }: Surroundings): boolean {
  const later = tokens.filter(({ offset }) => offset > (words.at(-1)?.offset ?? 0));
  return facts.subject === "wish" && facts.kind !== "register" && has(later, "but", "though", "however");
}

export const VERB_TESTS: Test<VerbClause>[] = [
  {
    name: "after-a-label",
    verdict: "not performed",
    applies: (clause) =>
      labelBefore(clause.lead) === "text" &&
      !has(clause.words, "hereby") &&
      !(isLabel(clause) && has(clause.lead, "report")),
  },
  { name: "only-named", verdict: "not performed", applies: (clause) => isLabel(clause) && isLabelSpokenOf(clause) },
  { name: "another-sense", verdict: "not performed", applies: isMisparsed },
  {
    name: "subordinate",
    verdict: "not performed",
    applies: (clause) =>
      isSubordinate(clause) &&
      !mayOnlyBeFramed(clause) &&
      !(has(clause.words, "hereby") && clause.before.at(-1)?.type === "word"),
  },
  { name: "reported", verdict: "not performed", applies: (clause) => !isLabel(clause) && isReported(clause) },
  {
    name: "a-threat",
    verdict: "not performed",
    applies: (clause) => isUltimatum(clause) && has(clause.lead, "more", "another"),
  },
  {
    name: "shares-a-tense",
    verdict: "not performed",
    applies: (clause) => !isLabel(clause) && sharedTense(clause) === "unreal",
  },
  { name: "not-the-sender", verdict: "not performed", applies: (...all) => isByAnother(...all) === "surely" },
  { name: "no-subject", verdict: "not performed", applies: (...all) => withoutSubject(...all) === "talk" },
  { name: "another-time", verdict: "not performed", applies: isForAnotherTime },
  {
    name: "asks-if-right",
    verdict: "not performed",
    applies: ({ asked, facts, qualifiers }, { tokens }) =>
      asked &&
      ((qualifiers.unsettled && isWord(tokens[0], "if")) ||
        isWord(tokens[0], "so") ||
        isWord(tokens.at(-2), "right", "correct") ||
        facts.subject === "passive"),
  },
  {
    name: "perhaps-later",
    verdict: "doubtful",
    reason: "It may not be meant to take effect now.",
    applies: ({ facts, qualifiers }) => (qualifiers.later || qualifiers.supposed) && !facts.argues,
  },
  {
    name: "a-wish",
    verdict: "doubtful",
    reason: "It is worded as a wish, not as an announcement.",
    applies: (clause, place) =>
      (clause.facts.subject === "wish" && !clause.facts.informal) || isWishedInVain(clause, place),
  },
  {
    name: "question-mark",
    verdict: "doubtful",
    reason: "It ends in a question mark.",
    applies: ({ asked, facts }) => asked && !(facts.argues && facts.label),
  },
  {
    name: "perhaps-anothers-words",
    verdict: "doubtful",
    reason: "It may be reporting someone else's words.",
    applies: (clause) =>
      !isLabel(clause) &&
      ["speaker", "text"].includes(labelBefore(clause.lead) ?? "") &&
      !has(clause.tail, "you", "your"),
  },
  {
    name: "doer-unnamed",
    verdict: "doubtful",
    reason: NO_SUBJECT,
    applies: (clause, place) =>
      isByAnother(clause, place) || isPlainPassive(clause) || withoutSubject(clause, place) === "command",
  },
  {
    name: "unsure-sentence",
    verdict: "doubtful",
    reason: UNCERTAIN,
    applies: (clause) => {
      const { lead, words } = clause;
      const cites = has(lead, "according") && !has(lead, "rule", "rules", "regulation", "plan", "intent");
      const unsure =
        isSubordinate(clause) || governorOf(clause) || isUltimatum(clause) || sharedTense(clause) === "unsure";
      return !isLabel(clause) && (cites || unsure || isWord(words[0], "we"));
    },
  },
];
