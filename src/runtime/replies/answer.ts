// Reads an answer against the question that it answers. The question's choices say what it can mean.
import escapeRegExp from "lodash/escapeRegExp.js";
import type { OfferedChoice, OfferedQuestion } from "../../store/tokens.js";
import { asSentence, type Circumstances, takesParticulars, takesProse, withParticulars, withProse } from "./blanks.js";
import { CONDITIONS, DEFERRALS, DISOWNS, hasAny, IN_CONFIDENCE, RETRACTIONS } from "./hedges.js";
import { AS_FOR } from "./labels.js";
import { anyOf, CLAUSE_END, clausesOf, lengthAt, type Phrasing, phrasingOf } from "./phrasing.js";
import { isCourtesy } from "./remarks.js";
import { type Echoes, LEAD_IN, OBJECT, type Signal, signalsIn, stanceOf } from "./stance.js";

type AnswerRead =
  | { is: "given"; choice: OfferedChoice; command: string; by: Signal["by"] | "name" }
  | { is: "left open" }
  | { is: "unclear"; why: string };

export interface AnswerSetting extends Circumstances {
  nicknames: string[];
}

const SKIPS = String.raw`^(?:skip(?: it| this(?: one)?)?|pass|later|tbd|leave (?:it|this|that)(?: one)?(?: open| pending)?(?: for now)?|)[\s.!-]*$`;
const BY_HAND = String.raw`^i(?:'ll| will) (?:reply|answer|respond|handle|deal|do)\b.*\b(?:myself|by hand|directly|on the list|later)\W*$`;
/** To any other question these put the answer off. To a petition they could be the answer. */
const PUTS_OFF = String.raw`^(?:hmm\W+)?(?:skip|leave (?:it|this|that)\b(?! out)|not (?:yet|now|this week)|next week|no (?:idea|clue)|(?:i )?(?:don't|do not) know|dunno|never heard of|(?:i'm )?not sure|(?:i'll|i will|let me|(?:i )?need to|still) (?:look|check|think|find out|get back|come back|decide))`;
/** These tell the bot what to do with a petition, and are no answer to its maker. */
const LEAVES_UNANSWERED = new RegExp(
  `^(?:please )?(?:skip|ignore|leave|say nothing|(?:don't|do not) (?:answer|reply|respond)(?: to)?)(?: it| this| that)?(?: one)?(?:${CLAUSE_END}| (?:for now|until|till|open|yet))`,
);
const CONDITION = new RegExp(String.raw`^(?:but )?(?:only )?(?:${CONDITIONS}|once|when|after|pending)\b`);
const HEDGE = new RegExp(
  String.raw`\?|\.\.|…|\b(?:${CONDITIONS}|maybe|perhaps|not sure|wait|hold|except|(?:apart from|other than)(?! that)|tomorrow)\b`,
);
const OF_SOME_EVENTS = /^\W*(?:yes|yeah|yep),? (?:(?:for|to|on) )?(?:the (?:first|last)|most|some|partly|mostly)\b/;
const NOT_DECIDED = "That may put the answer off, or take it back.";
const SAYS_WHICH =
  "(?:(?:s?he|e|they|§+|it|that)(?: clearly| obviously| just)?(?:'s| is| was| wants?| wanted| means| meant)? |make it |give \\S+ |count it as |use )?(?:an? |the )?";

const verbOf = ({ command }: OfferedChoice): string => command.split(" ")[0] ?? "";
const unclear = (why: string): AnswerRead => ({ is: "unclear", why });

/** "Count it?" and "Open a new round?" can be answered with their own verbs, and "Add em?" with a name that it quotes. */
function verbAsked(title: string): string | undefined {
  const verb = /(?:^|[.:] )([A-Z][a-z]+) [^.?]*\?[^?]*$/.exec(title)?.[1]?.toLowerCase();
  if (!verb || /^(?:is|are|was|were|did|does|do|has|have|should|shall|wh\w+|how|your)$/.test(verb)) return undefined;
  const name = /"([\p{L}\d ]+)"\. [^"]*$/u.exec(title)?.[1]?.toLowerCase();
  const where = /\bem( to [a-z ]+)\?/.exec(title)?.[1] ?? "";
  return name ? `${verb}(?: (?:${name}|${OBJECT})(?:${where})?)?` : verb;
}

function echoesOf({ title = "" }: OfferedQuestion): Echoes {
  const [, auxiliary, subject] = /(?:^|[.:"] )(Is|Does) (e|it) [^.?]*\?/.exec(title) ?? [];
  const statement = auxiliary && `${subject === "e" ? "(?:s?he|e)" : "it"} ${auxiliary.toLowerCase()}`;
  return { verb: verbAsked(title), statement };
}

/** After a "no", the words must fill a clause: "no, secret draw" names a choice, and a reason may mention anything. */
function isNamedByWords({ words = [] }: OfferedChoice, phrasing: Phrasing, mustFill: boolean): boolean {
  if (words.length === 0) return false;
  const phrase = anyOf(...words.map((one) => escapeRegExp(one.toLowerCase()).replace(/\\?[- ]/g, "[- ]?")));
  // "Nothing" names a choice only at the end of its clause: "nothing wrong with it" is the opposite.
  const name = `${phrase}(?<!nothing(?= ))`;
  const pattern = mustFill
    ? `^(?:so |but |and )?${SAYS_WHICH}${name}(?: \\w+)?$`
    : `^(?:(?!${DISOWNS}).)*?\\b${name}\\b(?! (?:once|when|after)\\b| (?:is|was|would be)(?:n't| not| wrong))`;
  return clausesOf(phrasing).some(({ start, end }) =>
    new RegExp(pattern).test(phrasing.plain.slice(start, end).trim()),
  );
}

/** Where the words after the command's own verb begin, if a clause opens with that verb. */
function afterVerb(choice: OfferedChoice, phrasing: Phrasing, until: number): number | undefined {
  const { command } = choice;
  const follows = takesProse(command) || takesParticulars(command) ? "(?![a-z'])" : CLAUSE_END;
  const verb = `(?:(?:s?he|e|they|§+) (?=meant))?(?!meant it\\b)${verbOf(choice)}(?: (?:for )?${OBJECT}(?=${CLAUSE_END}))?(?: now| again)?`;
  const pattern = new RegExp(`${LEAD_IN}${verb}${follows}[\\s,;:.!–—-]*`, "y");
  const starts = [until, ...clausesOf(phrasing).map(({ start }) => start)].filter((start) => start <= until);
  const start = starts.findLast((one) => lengthAt(pattern, phrasing.plain, one) > 0);
  return start === undefined ? undefined : start + lengthAt(pattern, phrasing.plain, start);
}

interface Heard {
  question: OfferedQuestion;
  phrasing: Phrasing;
  setting: AnswerSetting;
}

function give(
  { phrasing, setting }: Heard,
  choice: OfferedChoice,
  by: Signal["by"] | "name",
  prose: string,
): AnswerRead {
  const filled = withParticulars(choice.command, phrasing, setting, by === "name");
  if (filled === undefined) return unclear(`That does not give all that "${choice.command}" needs.`);
  const words = phrasingOf(prose.trim(), setting.nicknames);
  if (takesProse(filled)) {
    if (IN_CONFIDENCE.test(words.plain)) return unclear("Those words would be published, and seem not meant to be.");
    const putsOff = new RegExp(`^(?:${DEFERRALS}|${RETRACTIONS}|(?:wait|hold on|hang on)${CLAUSE_END})`);
    if (filled.endsWith("REASON") && putsOff.test(words.plain)) return unclear(NOT_DECIDED);
    const isHedged = CONDITION.test(words.plain) || /^\?|^[^,.]*\?/.test(words.plain.slice(0, 12));
    if (isHedged && !filled.endsWith("TEXT")) return unclear("That reads as a question or a condition.");
    const sentence = !/[\p{L}\d]/u.test(words.text)
      ? (choice.reason ?? "")
      : filled.endsWith("HOW")
        ? words.plain.replace(/\W+$/, "")
        : asSentence(words);
    return { is: "given", choice, by, command: withProse(filled, sentence) };
  }
  // "It is vague, but count it" ends on its decision. "Yes, but…" does not.
  const but = phrasing.plain.search(/\bbut\b/);
  const isDecidedAfter = (): boolean =>
    signalsIn(phrasing).later.some(({ start }) => start >= but) ||
    isNamedByWords(choice, phrasingOf(phrasing.text.slice(but), setting.nicknames), true);
  const endsOnBut = but >= 0 && !isDecidedAfter();
  if (HEDGE.test(phrasing.plain) || CONDITION.test(words.plain) || endsOnBut)
    return unclear("That reads as a question or a condition.");
  if (hasAny(phrasing.plain, DEFERRALS, RETRACTIONS)) return unclear(NOT_DECIDED);
  return { is: "given", choice, by, command: filled };
}

/** A question that wants words for the public, such as a petition: whatever the officer writes is the answer. */
function readText(heard: Heard, choice: OfferedChoice): AnswerRead {
  const { question, phrasing } = heard;
  const { opening, rest } = signalsIn(phrasing);
  const isBare =
    rest === phrasing.plain.length && /^\W*(?:yes|y|ok|okay|sure|fine|no|nope|as suggested)\b/.test(phrasing.plain);
  if (isBare) return stanceOf(opening) === "yes" ? give(heard, choice, "word", "") : { is: "left open" };
  if (LEAVES_UNANSWERED.test(phrasing.plain)) return { is: "left open" };
  const other = question.choices.find(
    (one) => one !== choice && phrasing.text.length < 50 && isNamedByWords(one, phrasing, false),
  );
  if (other) return give(heard, other, "name", "");
  const prefix = new RegExp(`^${verbOf(choice)}\\b(?! to\\b)[:,]?\\s*`).exec(phrasing.plain)?.[0] ?? "";
  return give(heard, choice, "name", phrasing.text.slice(prefix.length));
}

/** A verdict in the middle has its reason after it. One at the end, as in "It never happened, so no", has it before. */
function reasonAround({ text, plain }: Phrasing, verdict: Signal | undefined): string {
  if (!verdict || verdict.by === "opinion") return text;
  const after = text.slice(verdict.end).replace(/^[\s,;:.!(–—-]+/, "");
  if (after.split(" ").length > 2) return after;
  const onlyNamesTheMatter = new RegExp(String.raw`^(?:${AS_FOR} )?${OBJECT}\W*$`).test(plain.slice(0, verdict.start));
  return onlyNamesTheMatter ? "" : text.slice(0, verdict.start);
}

export function readAnswer(question: OfferedQuestion, text: string, setting: AnswerSetting): AnswerRead {
  const { choices } = question;
  const phrasing = phrasingOf(text.trim(), setting.nicknames);
  const heard = { question, phrasing, setting };
  if (new RegExp(anyOf(SKIPS, BY_HAND)).test(phrasing.plain)) return { is: "left open" };
  const inWords = choices.find(({ command }) => command.endsWith(" TEXT"));
  if (inWords) return readText(heard, inWords);

  const { opening, later, rest } = signalsIn(phrasing, echoesOf(question));
  const signals = [...opening, ...later];
  const stance = stanceOf(signals);
  if (stance === "both") return unclear("That reads as both a yes and a no.");
  if (new RegExp(PUTS_OFF).test(phrasing.plain.slice(rest)) && stance !== "yes" && rest === 0)
    return { is: "left open" };
  const lastClause = phrasing.plain.slice(clausesOf(phrasing).at(-1)?.start).replace(/^so /, "");
  if (!stance && /^(?:skip|leave)\b.*\b(?:open|pending|for now)\W*$/.test(lastClause)) return { is: "left open" };
  // A call's mail comes unasked, so "ok, checking" may only say that it has arrived.
  const onlyAcknowledges = signals.length === 1 && /^\W*(?:ok|okay|sure)\b/.test(phrasing.plain);
  if (question.wins && OF_SOME_EVENTS.test(phrasing.plain)) return unclear("That speaks of only some of the events.");
  if (question.wins && onlyAcknowledges && !isCourtesy(phrasingOf(phrasing.text.slice(rest), setting.nicknames)))
    return unclear(NOT_DECIDED);
  const written = opening.length > 0 ? phrasing.text.slice(rest) : reasonAround(phrasing, later[0]);
  const isRunOn = opening.at(-1)?.by === "run-on";
  if (isRunOn && HEDGE.test(phrasing.plain)) return unclear("That reads as a question or a condition.");
  const reason = isRunOn ? "" : written;

  // Figures outrank any other words: "41 and 8, so none is owed" must not bring a new draw.
  const byFigures = choices.find(
    ({ command }) => / (?:N|HEX)\b/.test(command) && withParticulars(command, phrasing, setting, false),
  );
  if (byFigures) return give(heard, byFigures, "verb", reason);

  const named = choices.filter((choice) => isNamedByWords(choice, phrasing, stance === "no"));
  const [byWords, rival] = named.filter((choice) => stance !== "yes" || choice.answer !== "no");
  if (rival) return unclear("That names more than one of its answers.");
  // After a "yes", words that only mention another choice may be a remark, or may be a correction.
  const overridesYes = stance === "yes" && choices.some((choice) => choice.answer === "yes" && choice !== byWords);
  if (byWords && overridesYes && !isNamedByWords(byWords, phrasing, true))
    return unclear("That says yes, but also mentions another of its answers.");
  if (byWords) return give(heard, byWords, "name", reason);

  const byParticulars = choices.find(
    ({ command }) => takesParticulars(command) && withParticulars(command, phrasing, setting, false),
  );
  const wantsOnlyThose = !choices.some(({ answer }) => answer === "yes") || (!stance && text.length < 50);
  const saysMore = stance === "no" && choices.some(({ answer, command }) => answer === "no" && takesProse(command));
  if (byParticulars && wantsOnlyThose && !saysMore) return give(heard, byParticulars, "verb", reason);

  // Of several choices with one verb, the plainest is meant.
  for (const choice of choices.toSorted(
    (one, other) => Number(takesParticulars(one.command)) - Number(takesParticulars(other.command)),
  )) {
    const start = afterVerb(choice, phrasing, rest);
    const isContradicted = stance === "no" && choice.answer === "yes";
    if (start !== undefined && !isContradicted)
      return give(heard, choice, "verb", phrasing.text.slice(Math.max(start, rest)));
  }

  const isClaim = choices.some((choice) => verbOf(choice) === "revise");
  if (isClaim && signals.every(({ by }) => by === "opinion") && /^it\b/.test(phrasing.plain))
    return unclear('"It" could be the claim or the report.');

  const plain = choices.find(({ answer }) => answer === stance && stance);
  const by = signals.some((signal) => signal.by === "verb") ? "verb" : (signals[0]?.by ?? "word");
  if (plain) return give(heard, plain, by, reason);
  if (stance === "no" && choices.some(({ answer }) => answer === "yes")) return { is: "left open" };
  return unclear(stance ? "It has no answer that a yes or a no could safely mean." : "That is not one of its answers.");
}
