// Mail from the officer's address. A From can be forged, so whatever changes anything also needs a token.
// Success gets no answer: the list's copy is the receipt.
import memoize from "lodash/memoize.js";
import type { Message } from "../../language/message.js";
import { Refusal } from "../../lib/errors.js";
import { LIMITS } from "../../lib/limits.js";
import { renderLetter, renderText } from "../../lib/templates.js";
import { useAllowance } from "../../store/allowances.js";
import { type Brief, findToken, type Grant, type MailToken, spendToken } from "../../store/tokens.js";
import { mailWhatWasAsked } from "../agenda/asked-for.js";
import { wholeHistory } from "../context.js";
import type { Context } from "../office.js";
import { lineAsking } from "../queries/by-mail.js";
import type { OfficersReply } from "../replies/officers-reply.js";
import { readOfficersReply } from "../replies/reply.js";
import { faultOf, mailOfficer, withToken } from "../tokens.js";
import { type Authority, authorityOf } from "./authority.js";
import { readCommand, verbsOf } from "./commands.js";
import { type Exchange, refused } from "./exchange.js";
import { obeyReply } from "./obeying.js";

async function readOfficersMail(
  context: Context,
  message: Message,
  token: MailToken | undefined,
  brief: Brief | undefined,
): Promise<OfficersReply> {
  const { now, offices, settings } = context;
  if (message.ownText.length > LIMITS.replyCharacters) {
    const why = `One mail can hold ${LIMITS.replyCharacters} characters of your own words at most.`;
    return { orders: [], notes: [], misread: [{ said: "...", why }], reservations: [], remarks: [] };
  }
  const officer = settings.need("COLLAR_OFFICER").nickname;
  const { people } = (await context.replay()).record.directory;
  const history = await wholeHistory(context);
  return readOfficersReply(message, {
    now,
    officer,
    fromName: message.sender.name,
    nicknames: [...new Set([officer, ...people.map(({ nickname }) => nickname)])],
    questions: brief?.questions ?? [],
    showsDrafts: (brief?.drafts.length ?? 0) > 0,
    asksToConfirm: token?.grants.to === "confirm",
    verbs: verbsOf(offices),
    isCommand: memoize((line) => !(readCommand(offices, line) instanceof Refusal)),
    isInHistory: (entry) => history.some(({ id }) => id === entry),
  });
}

/** Adds the commands that the mail stands for without spelling them out. `inSubject` is what its subject asks for. */
function withImplied(
  reply: OfficersReply,
  token: MailToken | undefined,
  { fault, brief }: Authority,
  inSubject: string[],
): OfficersReply {
  const isConfirmed = reply.confirms && reply.reservations.length === 0 && !fault;
  // Without a draft to answer, a note asks for the report with that note in it.
  const answersDraft = reply.approves || reply.orders.some(({ answers }) => answers?.choice.draft);
  const isNoteAlone = !brief || (brief.drafts.length === 0 && !answersDraft);
  const implied = [
    ...(isConfirmed && token?.grants.to === "confirm" ? token.grants.commands : []),
    ...(isNoteAlone ? reply.notes.map(({ text }) => `note: ${text}`) : []),
    ...(!brief && Array.isArray(reply.rejects) ? reply.rejects.map((id) => `reject D${id}`) : []),
    ...(!token && reply.orders.length + reply.notes.length === 0 ? inSubject : []),
  ];
  const { rejects, ...rest } = reply;
  return {
    ...rest,
    ...(rejects && (brief || rejects === "shown") ? { rejects } : {}),
    notes: isNoteAlone ? [] : reply.notes,
    orders: [...reply.orders, ...implied.map((command) => ({ said: command, command }))],
  };
}

async function obeyUnlessTooMany(
  context: Context,
  reply: OfficersReply,
  token: MailToken | undefined,
  authority: Authority,
): Promise<Exchange[]> {
  const most = LIMITS.commandsPerMessage;
  if (reply.orders.length > most)
    return [refused("...", `One mail can hold ${most} commands at most. Send them in parts.`)];
  const exchanges = await obeyReply(context, reply, authority);
  const isConfirmable = token?.grants.to === "confirm" && !authority.fault;
  if (reply.confirms && !isConfirmable)
    exchanges.push(
      refused("confirm", "There is nothing to confirm: this needs a reply to a live request for confirmation."),
    );
  return exchanges;
}

/** `requests` are what the subject asks for, if the body has no command. */
export async function takeOfficersMail(
  context: Context,
  key: string,
  message: Message,
  token: MailToken | undefined,
  requests: string[],
): Promise<void> {
  const { sql, now } = context;
  const authority = await authorityOf(context, message.subject, token);
  const { fault, brief, isAnswerable } = authority;
  const inSubject = requests.map((word) => lineAsking(word, message));
  const reply = withImplied(await readOfficersMail(context, message, token, brief), token, authority, inSubject);
  const exchanges = await obeyUnlessTooMany(context, reply, token, authority);
  const fated = (fate: Exchange["fate"]): Exchange[] => exchanges.filter((one) => one.fate === fate);
  const isSpent = token !== undefined && exchanges.some(({ authorised }) => authorised);
  if (isSpent) await spendToken(sql, token.token, "used");

  // Asking for the report afresh asks for the whole brief. Any other answer stands in for the mail that was answered.
  const wantsBrief = reply.orders.some(({ command }) => /^draft(?: report)?(?: --|$)/i.test(command));
  const earlier = isAnswerable && !wantsBrief ? brief : undefined;
  const inReplyTo = message.messageId;
  // Words that were not understood may have been the approval, and silence would then read as success.
  const doubts = [...new Set([...reply.reservations, ...reply.remarks])];
  const mayHaveApproved = doubts.length > 0 && !reply.approves && !reply.rejects && (earlier?.drafts.length ?? 0) > 0;
  if ((exchanges.length > 0 || reply.putsOff) && fated("done").length === exchanges.length && !mayHaveApproved) {
    await mailWhatWasAsked(context, { text: "", inReplyTo, brief: earlier });
    return;
  }

  // A forger or an auto-responder could provoke the other answers, so they are capped. Each kind has a cap of its own,
  // so that spam of one kind does not silence the others.
  const unconfirmed = fated("unconfirmed").flatMap(({ command }) => command ?? []);
  const isOutdated = fated("outdated").length > 0;
  const isPaid = !fault && (isSpent || fated("read").length > 0 || reply.approves !== undefined);
  const about = unconfirmed.length > 0 || isOutdated ? "command" : (fated("read")[0]?.said.split(" ")[0] ?? "nothing");
  const allowance = `officer:${fault ? "unproven" : "proven"}:${about.toLowerCase()}`;
  const left = isPaid ? Infinity : await useAllowance(sql, allowance, LIMITS.repliesPerAddressPerDay, now);
  if (left === null) return;
  const isLast = left === 0 && fault !== null;

  const unread = exchanges.length === 0 || mayHaveApproved ? doubts : null;
  const text = renderText("runtime/mail/exchanges", {
    // What needs the officer's attention comes first.
    exchanges: exchanges.filter(({ fate }) => fate !== "done"),
    done: fated("done"),
    unread,
    whyUnread: message.unread,
    hasQuestions: earlier?.questions.length,
  });
  const goesAlone = unconfirmed.length > 0 || isLast;
  if (!goesAlone && (await mailWhatWasAsked(context, { text, inReplyTo, brief: earlier }, isOutdated))) return;

  // A token that is still good goes back in the answer, so that the answer can be replied to in the first mail's place.
  const kept = token && unconfirmed.length === 0 && !faultOf(await findToken(sql, [token.token]), now) ? token : null;
  const confirmation: Grant | undefined = unconfirmed.length > 0 ? { to: "confirm", commands: unconfirmed } : undefined;
  const letter = renderLetter("runtime/mail/results", {
    results: text,
    confirm: confirmation !== undefined,
    why: fault,
    goesOn: kept?.grants,
    last: isLast,
  });
  const subject = kept ? withToken(letter.subject, kept.token) : letter.subject;
  const grant: Grant | undefined = confirmation ?? (isSpent || isLast ? { to: "commands" } : undefined);
  await mailOfficer(context, key, { ...letter, subject }, { grant, inReplyTo });
}
