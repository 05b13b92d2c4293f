// Sorts the officer's lines into statements: notes, typed commands, answers to questions, and remarks.
import type { OfferedQuestion } from "../../store/tokens.js";
import { readAnswer } from "./answer.js";
import { takesProse, wantsText } from "./blanks.js";
import { hasAny, RETRACTIONS } from "./hedges.js";
import { splitAtLabels } from "./labels.js";
import { CONTACT_DETAILS, type OwnLine } from "./lines.js";
import {
  answerInParagraph,
  answersInSentence,
  namesAnyone,
  questionsMentioned,
  questionsOpened,
  withoutHeading,
} from "./mentions.js";
import { anyOf, lettersOf, type Phrasing, phrasingOf, type Stretch, sentencesOf } from "./phrasing.js";
import { isCourtesy, readClauses } from "./remarks.js";
import type { Situation } from "./situation.js";
import { withCountingInFigures } from "./spelled.js";

export type ReplyPart = (
  | { is: "note"; draft: number | undefined }
  | { is: "command" }
  | { is: "answer"; numbers: number[] | "rest"; publishes: boolean }
  | { is: "remark"; inSignature: boolean; isWholeLine: boolean; isOpening?: boolean }
) & {
  text: string;
  /** Lines directly below it, which may carry it on, or may be a signature that the bot did not know for one. */
  below: string[];
};

const ADD = "(?:add|include|put(?: in)?|with)(?: an?| this| the following)?(?: short| quick| little)?";
const IN_THE_REPORT = "(?: (?:to|in|on) (?:the )?report)?";
const SAYING = "(?: (?:saying|that says|reading))?";
const NOTE = new RegExp(
  String.raw`(?:^|(?<=[.,;!] )|(?<=\bapproved? ))(?:(?:and|also|oh|please|pls|can you|could you),? )*${anyOf(
    String.raw`${ADD} note${IN_THE_REPORT}${SAYING}(?: that\b|:| [-–—]|(?= ["“])|(?<=saying))`,
    // "Add a line saying who won" only describes the words, so a line's must be quoted.
    `${ADD} (?:line|sentence)${IN_THE_REPORT}${SAYING}:?(?= ["“])`,
    String.raw`note(?: (?:on|for|to|in))?(?: (?:the )?report| d(\d+))? ?(?::| [-–—] )`,
  )} *`,
  "i",
);
const WITH_ID = /^[a-z]+ #?([dhm]?)(\d[\dh,-]*)(?=[:.]?(?: |$))/i;
const OF_THE_GAME =
  /§|\b(?:s?he|e|eir|report|boards?|bingo|round|events?|intent|select\w*|players?|claim|petition|rules?)\b/;

const FOR_THE_BOT =
  /^(?:but|p\.? ?s|actually|also|please|can you)\b|\b(?:publish|send(?! me\b(?!.*\b(?:first|before|copy)\b))|approve|draft|wait|hold|fix|typo|wrong|missing)\b/;

/** The entry that a question's commands name. */
export const entriesOf = ({ choices }: OfferedQuestion): number[] =>
  choices.flatMap(({ command }) => Number(/^\w+ (\d+)\b/.exec(command)?.[1]) || []);

/** "Accept 3, 5 and 7" is "accept 3,5,7". */
const tidied = (line: string): string =>
  line
    .replace(/^collar (?=[a-z])/, "")
    .replace(/^A(?:ns(?:wer)? ?)?(?=\d\d?\b)/, "Q")
    .replace(/^(?:q?\d\d?[yn][ ,]*)+$/i, (answers) => answers.replace(/\d(?=[yn])/gi, "$& "))
    .replace(/^["“]([a-z][^"“”]*)["”]\.?$/i, "$1")
    .replace(
      /^(accept|reject|revise) (?:entry |entries )?(#?\d+(?:(?:,? and |, ?| ?[-–] ?| to | (?=\d+(?: \d+)*$))#?\d+)*)/i,
      (_, verb: string, list: string) => {
        const joined = list
          .replaceAll("#", "")
          .replace(/ ?[-–] ?| to /g, "-")
          .replace(/,? and |, ?| /g, ",");
        return `${verb} ${joined}`;
      },
    );

/** In "accept 1", the 1 is a question's number, unless the history has an entry 1. */
function isTyped(line: string, { questions, verbs, isCommand, isInHistory }: Situation): boolean {
  const verb = /^[a-z]+(?=[ .!]|$)/i.exec(line)?.[0].toLowerCase() ?? "";
  if (/^(?:status|help|report)[.!]?$/i.test(line)) return true;
  if (!verbs.includes(verb) || ["approve", "note", "hold"].includes(verb)) return false;
  const [, letter, list] = WITH_ID.exec(line) ?? [];
  if (!list) return !/^(?:accept|reject)$/.test(verb) && isCommand(line.replace(/^(\w+)[.!]$/, "$1"));
  if (letter) return !/^reject d/i.test(line);
  return (list.match(/\d+/g) ?? []).map(Number).some((number) => number > questions.length || isInHistory(number));
}

const isApproval = (phrasing: Phrasing): boolean => {
  const kinds = readClauses(phrasing).map(({ kind }) => kind);
  return (
    !kinds.includes("other") &&
    kinds.includes("approval") &&
    !/^\W*(?:\w+\W+)?go (?:ahead|for it)\W*$/.test(phrasing.plain)
  );
};

export function opensStatement(written: string, situation: Situation): boolean {
  const line = tidied(written.replace(/^[-*•] +/, ""));
  return (
    NOTE.exec(line)?.index === 0 ||
    isTyped(line, situation) ||
    splitAtLabels(line, situation.questions.length)[0]?.numbers !== undefined ||
    isApproval(phrasingOf(line, situation.nicknames))
  );
}

const remark = (text: string, more = {}): ReplyPart => ({
  is: "remark",
  text,
  below: [],
  inSignature: false,
  isWholeLine: false,
  ...more,
});

/** Parts an answer from an approval that ends its line, as in "no, e was joking. The rest looks fine, send it." */
function beforeApproval(text: string, nicknames: string[], isToSeveral: boolean): [answer: string, approval: string] {
  const phrasing = phrasingOf(text, nicknames);
  const clauses = readClauses(phrasing);
  const tail = clauses.slice(Math.max(1, clauses.findLastIndex(({ kind }) => kind === "other") + 1));
  const opening = tail.find(({ kind, start, end }) => {
    const words = phrasing.plain.slice(start, end);
    const isOfTheWhole = /\b(?:rest|report|draft|else|otherwise)\b/.test(phrasing.plain.slice(start - 10, end));
    return (
      (kind === "verdict" && isOfTheWhole) ||
      (kind === "approval" && (isToSeveral || !/^(?:i approve|approved|go (?:ahead|for it))$/.test(words)))
    );
  });
  if (!opening) return [text, ""];
  // All of its sentence goes with it, if none of that is the answer's: "Go ahead and approve."
  const opensSentence = ({ start }: Stretch): boolean =>
    start <= opening.start && /[.!] $/.test(phrasing.plain.slice(0, start));
  const { start } = tail.findLast(opensSentence) ?? opening;
  return [text.slice(0, start).replace(/[\s,;]+$/, ""), text.slice(start)];
}

function answerTo(numbers: number[] | "rest", headed: string, situation: Situation): ReplyPart[] {
  const { questions, nicknames } = situation;
  const written = numbers === "rest" ? headed : withoutHeading(headed, numbers[0] ?? 0, situation);
  // The officer may have copied the question, and answered after it.
  const copied = /^.*\?/.exec(written)?.[0] ?? "";
  const title = lettersOf((Array.isArray(numbers) && questions[(numbers[0] ?? 0) - 1]?.title) || "");
  const isCopied = lettersOf(copied).length > 6 && title.includes(lettersOf(copied));
  const [text, approval] = beforeApproval(
    written.slice(isCopied ? copied.length : 0).trim(),
    nicknames,
    numbers.length > 1,
  );
  // In "yes, and announce it", "it" is what that answer drafts.
  const publishes =
    approval !== "" && !/[.!]["”]?$/.test(text) && !/approve|report|rest|all|everything/i.test(approval);
  return [{ is: "answer", numbers, text, publishes, below: [] }, ...(approval && !publishes ? [remark(approval)] : [])];
}

/** Whether words after a statement are about something else: another question, or what the bot is to do with the draft. */
function changesTheSubject(last: ReplyPart, phrasing: Phrasing, { questions, nicknames }: Situation): boolean {
  if (FOR_THE_BOT.test(phrasing.plain) || /^(?:both|all|the others?)\b/.test(phrasing.plain)) return true;
  // A reason may speak of any board or claim. It takes a name, or an opening such as "And", to leave the question.
  const mayTurn = namesAnyone(phrasing, questions) || /^(?:and|oh|as for|regarding)\b/.test(phrasing.plain);
  const mentioned = mayTurn ? questionsMentioned(phrasing, questions, nicknames) : [];
  const own = last.is === "answer" ? last.numbers : "rest";
  return own !== "rest" && mentioned.some((number) => !own.includes(number));
}

/**
 * A later sentence on an answer's line may leave that question. After a yes, any change of subject does so. A reason may
 * speak of other players, so it ends only where another answer plainly begins.
 */
function labelledAnswer(line: OwnLine, numbers: number[] | "rest", text: string, situation: Situation): ReplyPart[] {
  const [first = "", ...later] = sentencesOf(phrasingOf(text, situation.nicknames));
  const question = numbers === "rest" ? undefined : situation.questions[(numbers[0] ?? 0) - 1];
  const answer = question && later.length > 0 ? readAnswer(question, first, situation) : undefined;
  const [opening] = answerTo(numbers, first, situation);
  const leaves = (sentence: string): boolean => {
    if (answer?.is !== "given" || !opening || !question || numbers === "rest") return false;
    if (!takesProse(answer.choice.command))
      return changesTheSubject(opening, phrasingOf(sentence, situation.nicknames), situation);
    return !wantsText(question) && questionsOpened(sentence, situation).some((one) => !numbers.includes(one));
  };
  const parting = later.findIndex(leaves);
  if (parting < 0 || hasAny(later[parting]?.toLowerCase() ?? "", RETRACTIONS))
    return answerTo(numbers, text, situation);
  const own = [first, ...later.slice(0, parting)].join(" ");
  return [...answerTo(numbers, own, situation), ...fromSentences(line, later.slice(parting).join(" "), situation)];
}

/** Whether words are only courtesies and approvals. "Tansy yes" is made of such words, but is an answer. */
function isHarmless(phrasing: Phrasing): boolean {
  const kinds = readClauses(phrasing).map(({ kind }) => kind);
  return !kinds.includes("other") && !(phrasing.plain.startsWith("§") && kinds.includes("assent"));
}

/** Takes a paragraph, up to its closing courtesies, as one answer. Undefined if it is not plainly one. */
function fromParagraph(sentences: Phrasing[], situation: Situation): ReplyPart[] | undefined {
  const body = sentences.slice(0, sentences.findLastIndex((one) => !isHarmless(one)) + 1);
  if (body.length < 2 || body.some((one) => FOR_THE_BOT.test(one.plain) || isApproval(one))) return undefined;
  const answer = answerInParagraph(
    body.map(({ text }) => text),
    situation,
  );
  const closing = sentences.slice(body.length).map(({ text }) => remark(text));
  return answer && [...answerTo(answer.numbers, answer.text, situation), ...closing];
}

function fromSentences(line: OwnLine, text: string, situation: Situation): ReplyPart[] {
  const { nicknames, questions } = situation;
  const { inSignature } = line;
  const sentences = sentencesOf(phrasingOf(text, nicknames)).map((sentence) => phrasingOf(sentence, nicknames));
  const standsAlone = text === line.text && !line.adjoins && !inSignature;
  const paragraph = standsAlone && fromParagraph(sentences, situation);
  if (paragraph) return paragraph;
  const statements: ReplyPart[] = [];
  for (const sentence of sentences) {
    const last = statements.at(-1);
    const open = last?.is === "answer" && last.numbers !== "rest" ? last : undefined;
    const question = questions[Number(open?.numbers[0]) - 1];
    const isPublic = question !== undefined && wantsText(question);
    const mentions = inSignature || isHarmless(sentence) ? [] : answersInSentence(sentence.text, situation);
    const belongs = open && (!isHarmless(sentence) || (isPublic && isCourtesy(sentence)));
    if (mentions.some(({ numbers }) => String(numbers) !== String(open?.numbers)))
      statements.push(...mentions.flatMap((one) => answerTo(one.numbers, one.text, situation)));
    else if (belongs && open.below.length === 0 && !changesTheSubject(open, sentence, situation))
      open.text += ` ${sentence.text}`;
    // Words for the public are never cut short in silence: the officer is shown them with the doubtful rest.
    else if (belongs && isPublic) open.below.push(sentence.text);
    else statements.push(remark(sentence.text, { inSignature, isWholeLine: sentences.length === 1 }));
  }
  return statements;
}

function noteIn(text: string, draft: string | undefined, { nicknames }: Situation): ReplyPart[] {
  const [, quoted, after] = /^["“]([^"“”]+)["”][.?]?(?:,? (.*))?$/.exec(text) ?? [];
  const isClosed = quoted && (!after || isApproval(phrasingOf(after, nicknames)));
  const [note, approval = ""] = isClosed
    ? [quoted, after]
    : text.split(/(?:(?<=[.!]) (?=approved?\W*$)|,? (?=(?:and |then )+(?:approve|publish|send)(?: it)?\W*$))/i);
  return [
    { is: "note", draft: Number(draft) || undefined, text: note ?? "", below: [] },
    ...(approval ? [remark(approval)] : []),
  ];
}

/** `last` is the statement above, which takes the line if the line only carries it on. */
function statementsOn(line: OwnLine, last: ReplyPart | undefined, situation: Situation): ReplyPart[] {
  const { nicknames, questions } = situation;
  const text = tidied(line.text);
  const note = NOTE.exec(text);
  if (note) {
    const before = text.slice(0, note.index).trim();
    const earlier = before ? statementsOn({ ...line, text: before }, last, situation) : [];
    return [...earlier, ...noteIn(text.slice(note.index + note[0].length), note[1], situation)];
  }
  if (isTyped(text, situation)) {
    const [command = "", approval] = text.split(/(?:[,;]|(?<=[.!])|(?<=\d)) (?=(?:and |then )*approve\W*$)/i);
    return [
      { is: "command", text: command.replace(/^(\w+(?: [\d,-]+)?)[.!]$/, "$1"), below: [] },
      ...(approval ? [remark(approval)] : []),
    ];
  }
  const phrasing = phrasingOf(text, nicknames);
  const isSeparate =
    line.inSignature || opensStatement(text, situation) || isCourtesy(phrasingOf(text, [situation.officer]));
  const isUnderTheSame =
    last?.is === "answer" && line.under !== undefined && String(last.numbers) === String(line.under);
  if (!isSeparate && line.under && !isUnderTheSame) return answerTo([line.under], text, situation);
  const statements = splitAtLabels(text, questions.length).flatMap(({ numbers, text: part }) =>
    numbers ? labelledAnswer(line, numbers, part, situation) : fromSentences(line, part, situation),
  );
  const saysNothingNew =
    statements.every(({ is }) => is === "remark") && readClauses(phrasing).some(({ kind }) => kind === "other");
  if (isSeparate || !saysNothingNew || !last || last.is === "remark" || !(line.adjoins || isUnderTheSame))
    return statements;
  // No signature or disclaimer is a sentence about the game.
  const isPlainlyProse =
    (line.isInline || OF_THE_GAME.test(phrasing.plain)) && /\S \S+ .*[.!]$/.test(text) && !CONTACT_DETAILS.test(text);
  const takesMore = last.is !== "command" || /^(?:reject|deny|respond|undo|ask)\b/i.test(last.text);
  if (isPlainlyProse && takesMore && !changesTheSubject(last, phrasing, situation) && last.below.length === 0)
    last.text += `${/[\p{L}\d]$/u.test(last.text) && last.is !== "command" ? "." : ""} ${text}`;
  else last.below.push(text);
  return [];
}

/** "Entry 13: no" answers the question about that entry. */
function withEntryAsLabel(line: OwnLine, { questions }: Situation): OwnLine {
  const text = line.text.replace(/^entry #?(\d+)\b/i, (label, id) => {
    const index = questions.findIndex((question) => entriesOf(question).includes(Number(id)));
    return index < 0 ? label : `Q${index + 1}`;
  });
  return { ...line, text };
}

/** With no labels at all, a line for each question answers them in order, if every line suits its question. */
function inOrder(lines: OwnLine[], situation: Situation): OwnLine[] {
  const { questions, officer } = situation;
  const isLabelled = ({ text, under }: OwnLine): boolean =>
    under !== undefined || splitAtLabels(text, questions.length).some(({ numbers }) => numbers);
  if (questions.length < 2 || lines.some(isLabelled)) return lines;
  const answers = lines.filter(
    ({ text, inSignature }) =>
      !inSignature && !opensStatement(text, situation) && !isCourtesy(phrasingOf(text, [officer])),
  );
  // One line more, such as "lgtm", is the officer's word on the draft.
  const extra = readClauses(phrasingOf(answers[questions.length]?.text ?? "", [officer])).map(({ kind }) => kind);
  if (answers.length === questions.length + 1 && extra.includes("verdict") && !extra.includes("other")) answers.pop();
  const suits = (question: OfferedQuestion, index: number): boolean => {
    const text = answers[index]?.text ?? "";
    const mentioned = questionsMentioned(phrasingOf(text, situation.nicknames), questions, situation.nicknames);
    const isOfAnother = mentioned.length > 0 && !mentioned.includes(index + 1) && text.includes(" ");
    return !isOfAnother && readAnswer(question, text, situation).is !== "unclear";
  };
  if (answers.length !== questions.length || !questions.every(suits)) return lines;
  return lines.map((line) => (answers.includes(line) ? { ...line, under: answers.indexOf(line) + 1 } : line));
}

export function statementsIn(lines: OwnLine[], situation: Situation): ReplyPart[] {
  const statements: ReplyPart[] = [];
  for (const line of inOrder(
    withCountingInFigures(lines).map((one) => withEntryAsLabel(one, situation)),
    situation,
  ))
    statements.push(...statementsOn(line, statements.at(-1), situation));
  const firstAnswer = statements.findIndex(({ is }) => is === "answer");
  return statements.map((one, place) =>
    one.is === "remark" && place < firstAnswer ? { ...one, isOpening: true } : one,
  );
}
