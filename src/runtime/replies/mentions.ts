// Answers that have no number, and say whom or what they are about: "Count Tansy's board", "For J.: Gladly".
import escapeRegExp from "lodash/escapeRegExp.js";
import intersection from "lodash/intersection.js";
import union from "lodash/union.js";
import type { OfferedQuestion } from "../../store/tokens.js";
import { readAnswer } from "./answer.js";
import { INSTRUCTION, wantsText } from "./blanks.js";
import { AS_FOR } from "./labels.js";
import { anyOf, clausesOf, type Phrasing, phrasingOf } from "./phrasing.js";
import { isCourtesy } from "./remarks.js";
import type { Situation } from "./situation.js";
import { THINGS } from "./stance.js";

export interface Mention {
  numbers: number[];
  text: string;
}

/** Nouns that tell questions apart, each with the words that a question's title uses for it. */
const TOPICS: [said: RegExp, asked: RegExp][] = [
  [/\b(?:claim|coe)\b/, /\bclaim/],
  [/\bpetition/, /\bpetition/],
  [/\b(?:address|sender|stranger|spam\w*)\b|@/, /@/],
  [/\b(?:board|selection)\b/, /\bboard|\bselect/],
  [/\bobjection/, /\bobject/],
  [/\b(?:call|win)\b/, /\bcall/],
  [/\b(?:round|unpause)\b/, /\bnew round/],
  [/\b(?:drew|rolled|dice)\b|\bx\b.*\by\b/, /\bx and y\b/],
  [/\bamend/, /\bamend/],
  [/\bregist|\broster\b|^(?:and |please )*add\b/, /\bregist/],
];

/**
 * The name that a stranger gave, if the words use it. A stranger can take any word for a name, so it must stand where
 * only a name would.
 */
function strangerIn(text: string, title: string): string[] {
  const name = /@\S+ \("(\p{Lu}[^"]{2,})"\)/u.exec(title)?.[1];
  if (!name) return [];
  const asName = String.raw`(?<=[\p{L},] ["“]?)${escapeRegExp(name)}\b|^["“]?${escapeRegExp(name)}["”]?(?='s| is | can |:| [-–—])`;
  return new RegExp(asName, "u").test(text) ? [name] : [];
}

/** Whether some words name anyone: a player, or a stranger who is asked about. */
export const namesAnyone = ({ text, names }: Phrasing, questions: OfferedQuestion[]): boolean =>
  names.length > 0 || questions.some(({ title = "" }) => strangerIn(text, title).length > 0);

/** The questions that some words are most plainly about: one, or one for each player whom they name. */
export function questionsMentioned(
  { text, plain, names }: Phrasing,
  questions: OfferedQuestion[],
  nicknames: string[],
): number[] {
  const scored = questions.map(({ title = "" }, index) => {
    const asked = phrasingOf(title, nicknames);
    const shared = union(intersection(asked.names, names), strangerIn(text, title));
    const topics = TOPICS.filter(([said, topic]) => said.test(plain) && topic.test(asked.plain));
    const isAnothers = names.length > 0 && asked.names.length > 0 && shared.length === 0;
    return { number: index + 1, shared, score: isAnothers ? 0 : shared.length + 1.5 * topics.length };
  });
  const best = scored.filter(({ score }) => score > 0 && score === Math.max(...scored.map((one) => one.score)));
  const oneEach = new Set(best.flatMap(({ shared }) => shared)).size === best.length;
  return best.length === 1 || oneEach ? best.map(({ number }) => number) : [];
}

const numbersIn = (text: string, { questions, nicknames }: Situation): number[] =>
  questionsMentioned(phrasingOf(text, nicknames), questions, nicknames);

/** Only these may follow a name in a heading. In "Marlo is wrong - sorry", the words before the dash are the answer. */
const NOUN = `(?:${THINGS}|petition|question|address|dice|draws?|numbers)`;
const MATTER = String.raw`(?:the )?(?:§+(?:'s?)?(?: ${NOUN})?(?: for §+| is(?=:))?|[^\s:?]+)`;
const HEADING = new RegExp(
  `^(?:and )?${anyOf(
    `(?:(?:${AS_FOR}|to):? )?${MATTER}(?: ?[:?]| [-–—]+)`,
    `(?:${AS_FOR}|to) ${MATTER},?(?= ${INSTRUCTION} )`,
  )} +`,
);
const TELLS = /^(?:and |please |you can )*(?:tell|reply to|respond to) §+/;
const LISTED = `§+(?:'s?(?: (?:${THINGS})\\b)?)?`;
const LIST = new RegExp(`${LISTED}(?:, ${LISTED})*,? and ${LISTED}`);
const PICKS_ONE = /\b(?:only|one|first|second|former|latter|not both)\b/;

/** "Count Tansy's and Marlo's" is read as "Count Tansy's", for each. "Count Tansy's, not Marlo's" is no such list. */
function ofEachListed({ text, plain }: Phrasing, situation: Situation): Mention | undefined {
  const list = LIST.exec(plain);
  if (!list) return undefined;
  const [before, after] = [text.slice(0, list.index), text.slice(list.index + list[0].length)];
  const items = text.slice(before.length, text.length - after.length).split(/,? and |, /);
  const numbers = items.flatMap((item) => numbersIn(item, situation));
  const isPlain = new Set(numbers).size === items.length && numbers.length === items.length;
  const isOfOthers = numbersIn(text, situation).some((number) => !numbers.includes(number));
  if (!isPlain || isOfOthers || PICKS_ONE.test(before + after)) return undefined;
  return { numbers, text: before + items[0] + after };
}

/** The answer after a heading that says which question it is for: "Tansy - count it", "Tell J. that it must wait". */
function headedAnswerIn(words: string, situation: Situation): Mention | undefined {
  const { plain } = phrasingOf(words, situation.nicknames);
  const heading = HEADING.exec(plain)?.[0];
  const numbers = numbersIn(words.slice(0, (heading ?? TELLS.exec(plain)?.[0] ?? "").length), situation);
  const question = situation.questions[(numbers[0] ?? 0) - 1];
  if (!question || !(heading || wantsText(question))) return undefined;
  return { numbers, text: words.slice(heading?.length ?? 0) };
}

/** Drops a heading, so that it is not published. It is kept if it may be the answer, as in "Spam - obviously". */
export function withoutHeading(words: string, number: number, situation: Situation): string {
  const question = situation.questions[number - 1];
  const headed = headedAnswerIn(words, situation);
  if (!question || !headed?.numbers.includes(number)) return words;
  const heading = phrasingOf(words.slice(0, words.length - headed.text.length), situation.nicknames);
  const wantsName = question.choices.some(({ command }) => command.includes("NICKNAME"));
  const mayBeTheAnswer =
    heading.names.length > 0 ? wantsName : !wantsText(question) && !namesAnyone(heading, [question]);
  return mayBeTheAnswer ? words : headed.text;
}

/** The questions that a sentence answers from its first words, as no reason would. */
export function questionsOpened(sentence: string, situation: Situation): number[] {
  const [clause] = clausesOf(phrasingOf(sentence, situation.nicknames));
  const opening = sentence.slice(clause?.start, clause?.end);
  return (headedAnswerIn(sentence, situation) ?? oneAnswerIn(opening, situation))?.numbers ?? [];
}

/** Words that are all about one matter, or that give one ruling on a list of them. */
function oneAnswerIn(words: string, situation: Situation): Mention | undefined {
  const phrasing = phrasingOf(words, situation.nicknames);
  if (isCourtesy(phrasing)) return undefined;
  const headed = headedAnswerIn(words, situation);
  if (headed) return headed;
  const numbers = numbersIn(words, situation);
  const mention = ofEachListed(phrasing, situation) ?? (numbers.length === 1 ? { numbers, text: words } : undefined);
  const isDecided = mention?.numbers.every((number) => {
    const asked = situation.questions[number - 1];
    const answer = asked && !wantsText(asked) ? readAnswer(asked, mention.text, situation) : undefined;
    return answer?.is === "given" && answer.by !== "run-on";
  });
  return isDecided ? mention : undefined;
}

/** Cuts a sentence before each clause that turns to another question: "Tansy yes, Quill no". */
function cutByMatter(sentence: string, situation: Situation): string[] {
  const starts = [0];
  let matter: string | undefined;
  for (const { start, end } of clausesOf(phrasingOf(sentence, situation.nicknames))) {
    const next = String(numbersIn(sentence.slice(start, end), situation));
    if (next && matter && next !== matter) starts.push(start);
    matter = next || matter;
  }
  return starts.map((start, at) => sentence.slice(start, starts[at + 1]).replace(/^(?:and|but) |[\s,]+$/g, ""));
}

/** A sentence is several answers only if every part of it is one. */
export function answersInSentence(sentence: string, situation: Situation): Mention[] {
  const whole = oneAnswerIn(sentence, situation);
  const question = situation.questions[(whole?.numbers[0] ?? 0) - 1];
  if (whole && question && wantsText(question)) return [whole];
  const parts = cutByMatter(sentence, situation).map((part) => oneAnswerIn(part, situation));
  if (parts.length > 1 && parts.every((part) => part !== undefined)) return parts;
  return whole ? [whole] : [];
}

/**
 * Sentences that speak of one question only may name it in one and decide it in another. The decision must be one that
 * could not be meant for the draft, as "Reject it" could: it gives figures, or says whether the matter counts.
 */
export function answerInParagraph(sentences: string[], situation: Situation): Mention | undefined {
  const [number, another] = new Set(sentences.flatMap((sentence) => numbersIn(sentence, situation)));
  const question = situation.questions[(number ?? 0) - 1];
  const text = sentences.join(" ");
  if (!number || !question || another || wantsText(question)) return undefined;
  if (phrasingOf(text, situation.nicknames).names.length > 1) return undefined;
  const answer = readAnswer(question, text, situation);
  if (answer.is !== "given") return undefined;
  const saysIfItCounts =
    answer.by !== "name" && /\bcount(?:s|ed|ing)?(?: it| that| this)?(?: one)?[.,!]/i.test(`${text}.`);
  return saysIfItCounts || / N\b/.test(answer.choice.command) ? { numbers: [number], text } : undefined;
}
