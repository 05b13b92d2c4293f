// What the officer says with no question's number on it: eir word on the drafts, or the answer to an only question.
import { readAnswer } from "./answer.js";
import { wantsText } from "./blanks.js";
import type { OfficersReply } from "./officers-reply.js";
import { takeAnswer } from "./orders.js";
import { phrasingOf } from "./phrasing.js";
import { isAfterthought, isReservation, isRuling, readClauses, type SortedClause } from "./remarks.js";
import type { Situation } from "./situation.js";
import type { ReplyPart } from "./statements.js";

type UnlabelledWords = ReplyPart & { is: "remark" };

const REJECTION =
  /^(?:no,? )?(?:(?:please |i )?(?:reject|drop|discard|scrap)(?: (?:it|this|(?:the|this) (?:report|draft))| (d\d+(?:(?:,| and) d\d+)*))?|rejected)(?:[\s,.!]*(?:thanks|thank you|please)?[.!]?$|(?:[:,.]| [-–—]) (?!(?:but )?(?:only )?(?:if|unless) )[^?]+$)/i;
const CONFIRMATION = /^(?:yes,? )?(?:i )?confirm(?:ed)?(?:,? (?:thanks|thank you|please))?[.!]?$/i;
const YES = /^(?:yes|yep|yeah|ok|okay|sure|go ahead|do it)(?:,? (?:thanks|thank you|please|go ahead|do it))?[.!]?$/i;

const HOLD =
  /^(?:no,? )?(?:please )?(?:hold(?: it| on| off| the report)?|stop(?: it)?|wait|not yet|(?:do not|don't) (?:publish|send)(?: it| this| the report)?(?: yet)?)(?:,? please)?[.!]*$/i;
/**
 * The officer says that e will be away. An out-of-office reply says that too, so the bot only tells em of the `away`
 * command.
 */
const GOING_AWAY =
  /^(?:(?:also|ps|btw|fyi)\W+)?I(?:['’]m| am|['’]ll be| will be) (?:going )?(?:away|off|on (?:holiday|vacation|leave))\b[^?]*\b(?:until|till|for|from)\b/i;

const draftsNamedIn = (text: string): number[] => [...text.matchAll(/\bd(\d+)\b/gi)].map(([, id]) => Number(id));

interface ReadRemark extends UnlabelledWords {
  plain: string;
  clauses: SortedClause[];
}

const has = (remarks: ReadRemark[], kind: SortedClause["kind"]): boolean =>
  remarks.some(({ clauses }) => clauses.some((clause) => clause.kind === kind));
const clauseTextsOf = ({ plain, clauses }: ReadRemark, kind: SortedClause["kind"]): string[] =>
  clauses.filter((clause) => clause.kind === kind).map(({ start, end }) => plain.slice(start, end));

/**
 * Takes words with no question number as the answer to a petition. They may have been meant only for the bot, so the
 * officer is shown the draft before it is published.
 */
function takeOnlyText(reply: OfficersReply, remarks: ReadRemark[], situation: Situation): ReadRemark[] {
  const words = remarks.filter((one) => !one.inSignature && has([one], "other"));
  const text = words.map((one) => one.text).join(" ");
  if (text.split(" ").length < 3 || /\b(?:publish|report|draft)/i.test(text)) return [];
  takeAnswer(reply, { is: "answer", numbers: [1], text, publishes: false, below: [] }, 1, situation);
  reply.mustBeShown = true;
  return words;
}

/**
 * A mail with one question needs no label on its answer. Beside a draft, though, a bare "yes" or "accept" could be
 * meant for either, and counts only if the draft is approved in other words. Returns the remarks that it used up.
 */
function takeOnlyAnswer(reply: OfficersReply, remarks: ReadRemark[], situation: Situation): ReadRemark[] {
  const { questions, showsDrafts } = situation;
  const [question] = questions;
  if (!question || questions.length > 1) return [];
  if (wantsText(question)) return takeOnlyText(reply, remarks, situation);
  const isOfTheDraft = (one: ReadRemark): boolean =>
    showsDrafts &&
    (/\b(?:publish|send|approve|draft)/.test(one.plain) || has([one], "approval") || has([one], "verdict"));
  const words = remarks.filter((one) => !one.inSignature && !(isOfTheDraft(one) && !/\bcount\b/.test(one.plain)));
  const parts = words.flatMap(({ text, clauses }) => {
    const kept = clauses.filter(({ kind }) => kind !== "courtesy" && kind !== "approval");
    const first = kept[0];
    const last = kept.at(-1);
    return first && last ? text.slice(first.start, last === clauses.at(-1) ? undefined : last.end) : [];
  });
  const text = parts.map((part) => (/[.!?]$/.test(part) || parts.length === 1 ? part : `${part}.`)).join(" ");
  const answer = readAnswer(question, text, situation);
  if (answer.is !== "given" || answer.by === "run-on") return [];
  const isBare = answer.by === "word" || answer.by === "opinion" || /^\W*(?:accept|reject)(?:ed)?\W*$/i.test(text);
  if (showsDrafts && isBare && !has(remarks, "approval")) {
    reply.misread.push({ said: text, why: "That could answer Q1, or be your word on the draft.", number: 1 });
    return words;
  }
  takeAnswer(reply, { is: "answer", numbers: [1], text, publishes: false, below: [] }, 1, situation);
  return words;
}

export function takeRemarks(
  reply: OfficersReply,
  written: UnlabelledWords[],
  isAllSaid: boolean,
  situation: Situation,
): void {
  const { asksToConfirm, nicknames, questions, showsDrafts, verbs } = situation;
  const remarks: ReadRemark[] = [];
  for (const remark of written) {
    const phrasing = phrasingOf(remark.text, nicknames);
    // If the mail asked one question, "reject" answers it, provided that the reply approves the draft or there was no
    // draft. Otherwise "reject" is about the draft.
    const mayAnswer = questions.length === 1 && (!showsDrafts || written.some(({ text }) => /\bapprove/i.test(text)));
    const rejection = !mayAnswer && !remark.inSignature && REJECTION.exec(remark.text);
    if (rejection) reply.rejects = rejection[1] ? draftsNamedIn(rejection[1]) : "shown";
    else if (showsDrafts && HOLD.test(remark.text) && written.length === 1)
      reply.orders.push({ said: remark.text, command: "hold" });
    else if (GOING_AWAY.test(remark.text) && !/\b(?:publish|report|wait|hold)/i.test(remark.text))
      reply.orders.push({ said: remark.text, command: "away" });
    else if (CONFIRMATION.test(remark.text) && questions.length !== 1) reply.confirms = true;
    else if (asksToConfirm && isAllSaid && YES.test(remark.text)) reply.confirms = true;
    else remarks.push({ ...remark, plain: phrasing.plain, clauses: readClauses(phrasing) });
  }
  const isAnswered = reply.orders.some(({ answers }) => answers) || reply.misread.length > 0;
  const used = isAnswered ? [] : takeOnlyAnswer(reply, remarks, situation);
  const rest = remarks.filter((one) => !used.includes(one));
  const unknown = rest.filter((one) => has([one], "other") && (!one.inSignature || isAfterthought(one.plain)));
  const approval = remarks.flatMap((one) => clauseTextsOf(one, "approval")).join(" ");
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
    else if (questions.length > 0 && isRuling(plain)) reply.reservations.push(text);
    else if (
      inSignature ||
      /\.\.|…|\?(?!\w)/.test(plain) ||
      isReservation(clauseTextsOf(remark, "other").join(", "), remark.isOpening)
    )
      reply.reservations.push(text);
    else reply.remarks.push(text);
  }
}
