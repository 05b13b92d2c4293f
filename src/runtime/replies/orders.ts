// Turns the officer's commands and answers into orders, or says why one was not understood.
import type { OfferedChoice, OfferedQuestion } from "../../store/tokens.js";
import { readAnswer } from "./answer.js";
import { takesProse, wantsText } from "./blanks.js";
import { RETRACTIONS } from "./hedges.js";
import type { OfficersReply } from "./officers-reply.js";
import type { Situation } from "./situation.js";
import { entriesOf, type ReplyPart } from "./statements.js";

/** Whether a typed command is an offered one: it has the same verb, and each name and number that the offer has. */
function isOfferedAs({ command }: OfferedChoice, typed: string): boolean {
  const [verb, ...words] = typed
    .toLowerCase()
    .replaceAll("#", "")
    .split(/[:.,]? +|[:.,]$/);
  const [offered, ...fixed] = command.split(" ").filter((word) => !/^(?:[A-Z]+|--.*)$/.test(word));
  return verb === offered && fixed.every((word) => words.includes(word.toLowerCase().replace(/\.$/, "")));
}

/** Lines below public words go into a draft, which is then shown. They never go straight into the record. */
export function withLinesBelow(reply: OfficersReply, words: string, { below }: ReplyPart, isDrafted: boolean): string {
  if (below.length > 0 && isDrafted) reply.mustBeShown = true;
  else reply.remarks.push(...below);
  return isDrafted ? [words, ...below].join(" ") : words;
}

export function takeCommand(reply: OfficersReply, statement: ReplyPart, { questions }: Situation): void {
  const said = statement.text;
  const command = withLinesBelow(reply, said, statement, /^(?:deny|respond)\b/i.test(said));
  const offers = (question: OfferedQuestion): OfferedChoice | undefined =>
    question.choices.find((choice) => isOfferedAs(choice, said));
  const index =
    /--overrule/.test(said) || (/^\S+ \d+,/.test(said) && !/^revise/i.test(said)) ? -1 : questions.findIndex(offers);
  const question = questions[index];
  const choice = questions[index] && offers(questions[index]);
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

export function takeAnswer(
  reply: OfficersReply,
  statement: ReplyPart & { is: "answer" },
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
  if (answer.is === "left open") {
    reply.putsOff = true;
    return void reply.remarks.push(...statement.below);
  }
  if (new RegExp(String.raw`^(?:\w+,? )?${RETRACTIONS}\b`, "i").test(statement.below[0] ?? ""))
    return void reply.misread.push({ said, why: "The line below it may take it back.", number });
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
export function takeAnswerToTheRest(
  reply: OfficersReply,
  statement: ReplyPart & { is: "answer" },
  named: number[],
  situation: Situation,
): void {
  const rest = situation.questions
    .map((question, index) => ({ question, index, answer: readAnswer(question, statement.text, situation) }))
    .filter(({ question, index }) => !named.includes(index + 1) && !wantsText(question));
  if (rest.length > 0 && rest.every(({ answer }) => answer.is === "unclear"))
    reply.misread.push({ said: `${statement.text} to all`, why: "Answer each of these questions by its number." });
  for (const { question, index, answer } of rest) {
    if (answer.is !== "given") continue;
    if (!question.wins) takeAnswer(reply, statement, index + 1, situation);
    else
      reply.misread.push({
        said: `${statement.text} to all`,
        why: "A win must be ruled on by itself.",
        number: index + 1,
      });
  }
}
