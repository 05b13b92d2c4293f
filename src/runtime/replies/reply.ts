// What a mail from the officer asks for. Reading it changes nothing.
//
// lines.ts finds the officer's own lines, and statements.ts sorts them, with labels.ts and mentions.ts to say which
// question each answers. orders.ts then reads each command and each answer, by way of answer.ts, and
// unlabelled.ts reads what is left.

import union from "lodash/union.js";
import type { Mail } from "../../mime/mail.js";
import { ownLines } from "./lines.js";
import { questionsMentioned } from "./mentions.js";
import type { OfficersReply } from "./officers-reply.js";
import { takeAnswer, takeAnswerToTheRest, takeCommand, withLinesBelow } from "./orders.js";
import { phrasingOf } from "./phrasing.js";
import { isReservation, isRuling } from "./remarks.js";
import type { Situation } from "./situation.js";
import { opensStatement, statementsIn } from "./statements.js";
import { takeRemarks } from "./unlabelled.js";

export function readOfficersReply(mail: Pick<Mail, "text" | "passages">, situation: Situation): OfficersReply {
  const { officer, fromName, nicknames, questions } = situation;
  const signsAs = [officer, ...(fromName ? [fromName] : [])];
  const lines = ownLines(mail, {
    signsAs,
    nicknames,
    questions,
    opensStatement: (line) => opensStatement(line, situation),
  });
  const statements = statementsIn(lines, situation);
  const reply: OfficersReply = { orders: [], notes: [], misread: [], reservations: [], remarks: [] };
  const named = statements.flatMap((one) => (one.is === "answer" && one.numbers !== "rest" ? one.numbers : []));
  for (const statement of statements) {
    if (statement.is === "command") takeCommand(reply, statement, situation);
    if (statement.is === "note")
      reply.notes.push({ draft: statement.draft, text: withLinesBelow(reply, statement.text, statement, true) });
    if (statement.is !== "answer") continue;
    if (statement.numbers === "rest") takeAnswerToTheRest(reply, statement, named, situation);
    else for (const number of statement.numbers) takeAnswer(reply, statement, number, situation);
  }
  reply.reservations.push(
    ...reply.remarks.filter((text) => [isReservation, isRuling].some((is) => is(phrasingOf(text, nicknames).plain))),
  );
  const remarks = statements.filter((one) => one.is === "remark");
  takeRemarks(reply, remarks, remarks.length === statements.length, situation);
  // Words that were not understood, and speak of a question that is still open, were probably its answer.
  const answered = [...named, ...reply.orders.map(({ answers }) => answers?.number)];
  const speaksOfOpenQuestion = (text: string): boolean =>
    questionsMentioned(phrasingOf(text, nicknames), questions, nicknames).some((one) => !answered.includes(one));
  reply.reservations = union(reply.reservations, reply.remarks.filter(speaksOfOpenQuestion));
  return reply;
}
