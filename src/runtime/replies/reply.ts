// What a mail from the officer asks for. Reading it changes nothing.
import type { Mail } from "../../mime/mail.js";
import type { OfferedChoice, OfferedQuestion } from "../../store/tokens.js";
import { readAnswer } from "./answer.js";
import { takesProse } from "./blanks.js";
import { ownLines } from "./lines.js";
import { type Clause, isAfterthought, isReservation, readClauses } from "./remarks.js";
import { entriesOf, opensStatement, type Situation, type Statement, statementsIn } from "./statements.js";
import { wordingOf } from "./wording.js";

export interface Order {
  /** The officer's own words, for quoting back. */
  said: string;
  command: string;
  /** The question that it answers, if any. */
  answers?: { number: number; question: OfferedQuestion; choice: OfferedChoice };
  /** The answer itself says to publish what it drafts. */
  publishes?: boolean;
}

export interface Reply {
  orders: Order[];
  notes: { draft: number | undefined; text: string }[];
  /** `announcements` leaves out the reports. Numbers name drafts. */
  approves?: "all" | "announcements" | number[];
  rejects?: "shown" | number[];
  confirms?: boolean;
  /** What was meant as an answer, but was not understood. `number` is the question's. */
  misread: { said: string; why: string; number?: number }[];
  /** Remarks that may ask for something else first. They hold back an approval. */
  reservations: string[];
  /** Other words that were not understood. */
  remarks: string[];
  /** Words for the public ran on into a line that may be a signature, so the officer must see them first. */
  mustBeShown?: boolean;
}

type Remark = Statement & { is: "remark" };

const REJECTION =
  /^(?:no,? )?(?:(?:please |i )?(?:reject|drop|discard|scrap)(?: (?:it|this|(?:the|this) (?:report|draft))| (d\d+(?:(?:,| and) d\d+)*))?|rejected)(?:[\s,.!]*(?:thanks|thank you|please)?[.!]?$|(?:[:,.]| [-–—]) (?!(?:but )?(?:only )?(?:if|unless) )[^?]+$)/i;
const CONFIRMATION = /^(?:yes,? )?(?:i )?confirm(?:ed)?(?:,? (?:thanks|thank you|please))?[.!]?$/i;

const HOLD =
  /^(?:no,? )?(?:please )?(?:hold(?: it| on| off| the report)?|stop(?: it)?|wait|not yet|(?:do not|don't) (?:publish|send)(?: it| this| the report)?(?: yet)?)(?:,? please)?[.!]*$/i;
/** An out-of-office reply says this too, so it only earns the officer a word on the command. */
const GOING_AWAY =
  /^(?:(?:also|ps|btw|fyi)\W+)?I(?:['’]m| am|['’]ll be| will be) (?:going )?(?:away|off|on (?:holiday|vacation|leave))\b[^?]*\b(?:until|till|for|from)\b/i;

const draftsNamedIn = (text: string): number[] => [...text.matchAll(/\bd(\d+)\b/gi)].map(([, id]) => Number(id));
const headOf = (command: string): string =>
  /^\S+ #?[^\s:,]+/.exec(command.toLowerCase())?.[0].replace(/#|\.$/g, "") ?? "";

/** Lines below public words go into a draft, which is then shown. They never go straight into the record. */
function withLinesBelow(reply: Reply, words: string, { below }: Statement, isDrafted: boolean): string {
  if (below.length > 0 && isDrafted) reply.mustBeShown = true;
  else reply.remarks.push(...below);
  return isDrafted ? [words, ...below].join(" ") : words;
}

function takeCommand(reply: Reply, statement: Statement, { questions }: Situation): void {
  const said = statement.text;
  const command = withLinesBelow(reply, said, statement, /^(?:deny|respond)\b/i.test(said));
  const offers = (question: OfferedQuestion): OfferedChoice | undefined =>
    question.choices.find((choice) => headOf(choice.command) === headOf(said));
  const index =
    /--overrule/.test(said) || (/^\S+ \d+,/.test(said) && !/^revise/i.test(said)) ? -1 : questions.findIndex(offers);
  const [question, choice] = [questions[index], questions[index] && offers(questions[index])];
  const number = Number(/^(?:accept|reject|deny|respond|revise|meant|move|draw) (\d+)(?![\d,-])/i.exec(said)?.[1]);
  const isOffered = questions.some((one) => entriesOf(one).includes(number));
  if (number <= questions.length && !isOffered)
    reply.misread.push({ said, why: `That names entry ${number}, and may mean Q${number}.`, number });
  else
    reply.orders.push({
      said,
      command,
      ...(question && choice ? { answers: { number: index + 1, question, choice } } : {}),
    });
}

function takeAnswer(
  reply: Reply,
  statement: Statement & { is: "answer" },
  written: number,
  situation: Situation,
): void {
  const { questions } = situation;
  const number =
    written <= questions.length ? written : questions.findIndex((one) => entriesOf(one).includes(written)) + 1;
  const question = questions[number - 1];
  const said = `Q${number || written} ${statement.text}`;
  if (!question)
    return void reply.misread.push({ said, why: `The mail that you answered has no question Q${written}.` });
  const answer = readAnswer(question, statement.text, situation);
  if (answer.is === "unclear") return void reply.misread.push({ said, why: answer.why, number });
  if (answer.is === "left open") return void reply.remarks.push(...statement.below);
  const { choice } = answer;
  const earlier = reply.orders.find(({ answers }) => answers?.number === number);
  if (earlier?.command === answer.command) return;
  if (earlier) {
    reply.orders.splice(reply.orders.indexOf(earlier), 1);
    return void reply.misread.push({ said, why: "That question was answered twice, in different ways.", number });
  }
  const command = withLinesBelow(reply, answer.command, statement, !!choice.draft && takesProse(choice.command));
  reply.orders.push({ said, command, answers: { number, question, choice }, publishes: statement.publishes });
}

/** "Yes to all" skips a question that has no such answer, and never makes a winner. */
function takeAnswerToTheRest(
  reply: Reply,
  statement: Statement & { is: "answer" },
  named: number[],
  situation: Situation,
): void {
  for (const [index, question] of situation.questions.entries()) {
    const answer = readAnswer(question, statement.text, situation);
    if (named.includes(index + 1) || answer.is !== "given") continue;
    if (!question.wins) takeAnswer(reply, statement, index + 1, situation);
    else
      reply.misread.push({
        said: `${statement.text} to all`,
        why: "A win must be ruled on by itself.",
        number: index + 1,
      });
  }
}

interface ReadRemark extends Remark {
  plain: string;
  clauses: Clause[];
}

const has = (remarks: ReadRemark[], kind: Clause["kind"]): boolean =>
  remarks.some(({ clauses }) => clauses.some((clause) => clause.kind === kind));
const wordsOf = ({ plain, clauses }: ReadRemark, kind: Clause["kind"]): string[] =>
  clauses.filter((clause) => clause.kind === kind).map(({ start, end }) => plain.slice(start, end));

/**
 * A mail with one question needs no label on its answer. Beside a draft, though, a bare "yes" or "accept" could be
 * meant for either, and counts only if the draft is approved in other words. Returns the remarks that it used up.
 */
function takeOnlyAnswer(reply: Reply, remarks: ReadRemark[], situation: Situation): ReadRemark[] {
  const { questions, showsDrafts } = situation;
  const [question] = questions;
  if (!question || questions.length > 1 || question.choices.some(({ command }) => command.endsWith(" TEXT"))) return [];
  const isOfTheDraft = (one: ReadRemark): boolean =>
    showsDrafts &&
    (/\b(?:publish|send|approve|draft)/.test(one.plain) || has([one], "approval") || has([one], "verdict"));
  const words = remarks.filter((one) => !one.inSignature && !(isOfTheDraft(one) && !/\bcount\b/.test(one.plain)));
  const parts = words.flatMap(({ text, clauses }) => {
    const kept = clauses.filter(({ kind }) => kind !== "courtesy" && kind !== "approval");
    const [first, last] = [kept[0], kept.at(-1)];
    return first && last ? text.slice(first.start, last === clauses.at(-1) ? undefined : last.end) : [];
  });
  const text = parts.map((part) => (/[.!?]$/.test(part) || parts.length === 1 ? part : `${part}.`)).join(" ");
  const answer = readAnswer(question, text, situation);
  if (answer.is !== "given") return [];
  const isBare = answer.by === "word" || answer.by === "opinion" || /^\W*(?:accept|reject)(?:ed)?\W*$/i.test(text);
  if (showsDrafts && isBare && !has(remarks, "approval")) {
    reply.misread.push({ said: text, why: "That could answer Q1, or be your word on the draft.", number: 1 });
    return words;
  }
  takeAnswer(reply, { is: "answer", numbers: [1], text, publishes: false, below: [] }, 1, situation);
  return words;
}

function takeRemarks(reply: Reply, written: Remark[], isAllSaid: boolean, situation: Situation): void {
  const { nicknames, questions, showsDrafts, verbs } = situation;
  const remarks: ReadRemark[] = [];
  for (const remark of written) {
    const wording = wordingOf(remark.text, nicknames);
    const rejection = (showsDrafts || questions.length !== 1) && !remark.inSignature && REJECTION.exec(remark.text);
    if (rejection) reply.rejects = rejection[1] ? draftsNamedIn(rejection[1]) : "shown";
    else if (showsDrafts && HOLD.test(remark.text) && written.length === 1)
      reply.orders.push({ said: remark.text, command: "hold" });
    else if (GOING_AWAY.test(remark.text) && !/\b(?:publish|report|wait|hold)/i.test(remark.text))
      reply.orders.push({ said: remark.text, command: "away" });
    else if (CONFIRMATION.test(remark.text) && questions.length !== 1) reply.confirms = true;
    else remarks.push({ ...remark, plain: wording.plain, clauses: readClauses(wording) });
  }
  const isAnswered = reply.orders.some(({ answers }) => answers) || reply.misread.length > 0;
  const used = isAnswered ? [] : takeOnlyAnswer(reply, remarks, situation);
  const rest = remarks.filter((one) => !used.includes(one));
  const unknown = rest.filter((one) => has([one], "other") && (!one.inSignature || isAfterthought(one.plain)));
  const approval = remarks.flatMap((one) => wordsOf(one, "approval")).join(" ");
  // "Looks good" approves only if nothing else is said of the draft, and "ok" only if it is all that is said.
  const isVerdict = has(rest, "verdict") || (has(rest, "assent") && isAllSaid && questions.length === 0);
  if (approval || (showsDrafts && isVerdict && unknown.length === 0)) {
    const named = draftsNamedIn(approval);
    const isAnnouncement =
      /\b(?:announce|win)/.test(approval) && !/approve|publish|report|all|everything/.test(approval);
    reply.approves = named.length > 0 ? named : isAnnouncement ? "announcements" : "all";
  }
  for (const remark of unknown) {
    const { text, plain, inSignature, isWholeLine } = remark;
    // A mistyped command is passed on, so that its own error is told.
    const isMistyped =
      isWholeLine &&
      verbs.includes(/^[a-z]+(?= )/.exec(text)?.[0] ?? "") &&
      !/^(?:approve|accept|reject|note)\b/.test(text);
    if (isMistyped) reply.orders.push({ said: text, command: text });
    else if (inSignature || /\.\.|…|\?(?!\w)/.test(plain) || isReservation(wordsOf(remark, "other").join(", ")))
      reply.reservations.push(text);
    else reply.remarks.push(text);
  }
}

export function readReply(mail: Pick<Mail, "text" | "passages">, situation: Situation): Reply {
  const { officer, fromName, nicknames, questions } = situation;
  const signsAs = [officer, ...(fromName ? [fromName] : [])];
  const lines = ownLines(mail, {
    signsAs,
    nicknames,
    questions,
    opensStatement: (line) => opensStatement(line, situation),
  });
  const statements = statementsIn(lines, situation);
  const reply: Reply = { orders: [], notes: [], misread: [], reservations: [], remarks: [] };
  const named = statements.flatMap((one) => (one.is === "answer" && one.numbers !== "rest" ? one.numbers : []));
  for (const statement of statements) {
    if (statement.is === "command") takeCommand(reply, statement, situation);
    if (statement.is === "note")
      reply.notes.push({ draft: statement.draft, text: withLinesBelow(reply, statement.text, statement, true) });
    if (statement.is !== "answer") continue;
    if (statement.numbers === "rest") takeAnswerToTheRest(reply, statement, named, situation);
    else for (const number of statement.numbers) takeAnswer(reply, statement, number, situation);
  }
  reply.reservations.push(...reply.remarks.filter((text) => isReservation(wordingOf(text, nicknames).plain)));
  const remarks = statements.filter((one) => one.is === "remark");
  takeRemarks(reply, remarks, remarks.length === statements.length, situation);
  return reply;
}
