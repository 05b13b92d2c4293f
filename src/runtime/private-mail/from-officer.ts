// Mail from the officer's address. A From can be forged, so whatever changes anything also needs a token.
// Success gets no answer: the list's copy is the receipt.
import type { Message } from "../../language/message.js";
import { LIMITS } from "../../lib/limits.js";
import { renderLetter, renderText } from "../../lib/templates.js";
import { useAllowance } from "../../store/allowances.js";
import { findToken, type Grant, spendToken, type Token } from "../../store/tokens.js";
import { mailWhatWasAsked } from "../agenda/scheduler.js";
import type { Context } from "../context.js";
import { lineAsking } from "../queries/by-mail.js";
import { faultOf, mailOfficer, withToken } from "../tokens.js";
import { authorityOf } from "./authority.js";
import { withQuestionsNamed } from "./numbered-answers.js";
import { obeyAll } from "./obeying.js";
import { readReply } from "./reply.js";

/** A confirmation stands for the commands that it was sent to confirm, and a bare ruling for the mail's one entry. */
function expand(commands: string[], grant: Grant | undefined, fault: string | null): string[] {
  if (grant?.to === "confirm" && !fault) return commands.flatMap((one) => (one === "confirm" ? grant.commands : one));
  const entry = grant && "entry" in grant && grant.entry;
  // "Accept my thanks" must not make a winner, so a bare accept takes no free text.
  const bare = /^(accept(?=$| [-—–])|(?:reject|meant)\b(?! +(?:#?\d[\d,-]*|d\d+)[:.]?(?: |$)))/i;
  return entry ? commands.map((command) => command.replace(bare, `$1 ${entry}`)) : commands;
}

/** `requests` are what the subject asks for, if the body has no command. */
export async function takeOfficersMail(
  context: Context,
  key: string,
  message: Message,
  token: Token | undefined,
  requests: string[],
): Promise<void> {
  const { sql, now, offices, settings } = context;
  const authority = await authorityOf(context, message.subject, token);
  const { fault, brief } = authority;
  const text = brief ? withQuestionsNamed(brief, message.ownText) : message.ownText;
  const reply = readReply(offices, text, settings.need("COLLAR_OFFICER").nickname);
  const tooMany = reply.commands.length > LIMITS.commandsPerMessage;
  const inSubject = requests.map((word) => lineAsking(word, message));
  const commands = tooMany ? [] : reply.commands.length > 0 || token ? reply.commands : inSubject;
  const exchanges = await obeyAll(context, expand(commands, token?.grants, fault), authority);
  const fated = (fate: string): string[] => exchanges.filter((one) => one.fate === fate).map(({ command }) => command);
  const spent = token !== undefined && exchanges.some(({ authorised }) => authorised);
  if (spent) await spendToken(sql, token.token, "used");
  if (exchanges.length > 0 && fated("done").length === exchanges.length && !reply.unclear.answer) {
    await mailWhatWasAsked(context);
    return;
  }

  // A forger or an auto-responder could provoke the rest. Each kind has its own cap, so that spam uses up only its own.
  const asked = fated("read")[0]?.split(" ")[0];
  const unconfirmed = fated("unconfirmed");
  const paid = !fault && (spent || fated("read").length > 0 || commands.includes("approve"));
  const kind = `${fault ? "unproven" : "proven"}:${unconfirmed.length + fated("outdated").length > 0 ? "command" : (asked ?? "nothing")}`;
  const left = paid ? Infinity : await useAllowance(sql, `officer:${kind}`, LIMITS.repliesPerAddressPerDay, now);
  if (left === null) return;
  const last = left === 0 && fault !== null;

  const results = renderText("runtime/mail/exchanges", {
    exchanges: exchanges.map(({ command, result }) => ({ commands: command.split("\n"), result })),
    unclear: reply.unclear,
    tooMany: tooMany && LIMITS.commandsPerMessage,
  });
  const answer = { text: results, inReplyTo: message.messageId };
  const alone = unconfirmed.length > 0 || last;
  if (!alone && (await mailWhatWasAsked(context, answer, fated("outdated").length > 0))) return;

  // A token that is still good goes back in the answer, so that the answer can be replied to in the first mail's place.
  const kept = token && unconfirmed.length === 0 && !faultOf(await findToken(sql, [token.token]), now) ? token : null;
  const renewal: Grant = spent && ["brief", "commands"].includes(token.grants.to) ? token.grants : { to: "commands" };
  const confirmation: Grant | undefined = unconfirmed.length > 0 ? { to: "confirm", commands: unconfirmed } : undefined;
  const letter = renderLetter("runtime/mail/results", {
    results,
    confirm: confirmation !== undefined,
    why: fault,
    goesOn: kept?.grants ?? (spent ? renewal : null),
    last,
  });
  const subject = kept ? withToken(letter.subject, kept.token) : letter.subject;
  const grant = confirmation ?? (spent || last ? renewal : undefined);
  await mailOfficer(context, key, { ...letter, subject }, { grant, inReplyTo: message.messageId });
}
