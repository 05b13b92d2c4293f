// Mail from the officer's address. A From can be forged, so whatever changes anything also needs a token.
import { Refusal } from "../../errors.js";
import { LIMITS } from "../../limits.js";
import type { Message } from "../../reading/message.js";
import { findDraft } from "../../store/drafts.js";
import { type Grant, spendToken, type Token } from "../../store/tokens.js";
import { wrap } from "../../text/layout.js";
import { renderLetter, renderText } from "../../text/templates.js";
import type { Desk } from "../office.js";
import { carryOut } from "../orders/orders.js";
import { statusOf } from "../status.js";
import { faultOf, mailOfficer } from "../tokens.js";
import { readOrder } from "./commands.js";
import { answerDraft, type Exchange, isAnswer } from "./draft-reply.js";

const paragraphs = (text: string): string =>
  text
    .split("\n")
    .map((line) => wrap(line))
    .join("\n");

/** What a token lets this mail do: a confirmation stands for the commands that it was sent to confirm. */
function expand(commands: string[], grant: Grant | undefined): string[] {
  if (grant?.to === "confirm") return commands.flatMap((command) => (command === "confirm" ? grant.commands : command));
  const entry = grant?.to === "commands" && grant.entry;
  // "Accept my thanks" must not make a winner, so a bare accept takes no free text.
  const bare = /^(accept(?=$| [-—–])|(?:reject|meant)\b(?! +#?\d+[:.,]?(?: |$)))/i;
  return entry ? commands.map((command) => command.replace(bare, `$1 ${entry}`)) : commands;
}

/** A command's result, or null if it is in order but needs a token that the mail lacks. */
async function obey(desk: Desk, command: string, authorised: boolean): Promise<string | null> {
  if (command === "help") return renderText("mail/officer-help", {});
  if (command === "status") return (await statusOf(desk)).text;
  if (command === "confirm")
    return wrap("There is nothing to confirm: this needs a reply to a live request for confirmation.");
  if (command === "reject" || /^approve\b/i.test(command)) {
    return wrap(
      "Nothing was done. To answer a draft, reply to the draft itself, subject kept, with this word alone on a line.",
    );
  }
  const order = readOrder(command);
  if (!authorised && !(order instanceof Refusal)) return null;
  const result = order instanceof Refusal ? order : await carryOut(desk, order);
  return paragraphs(result instanceof Refusal ? `Nothing was done. ${result.message}` : result);
}

export async function takeOfficersMail(
  desk: Desk,
  key: string,
  message: Message,
  written: string[],
  token: Token | undefined,
): Promise<void> {
  const fault = faultOf(token, desk.now);
  const draft = token && (await findDraft(desk.sql, { token: token.token }));
  const tooMany = written.length > LIMITS.commandsPerMessage;
  const commands = tooMany ? [] : written;
  const answers = draft ? commands.filter(isAnswer) : [];
  const answered = draft && answers.length > 0 ? await answerDraft(desk, draft, answers, fault) : [];
  const exchanges: Exchange[] = answered.map(({ command, result }) => ({ command, result: paragraphs(result) }));

  // A draft's token is tied to that text, and authorises nothing else.
  const grant = fault || draft ? undefined : token?.grants;
  const others = expand(
    commands.filter((command) => !answers.includes(command)),
    token?.grants.to === "commands" ? token.grants : grant,
  );
  const unconfirmed: string[] = [];
  for (const command of others) {
    const result = await obey(desk, command, grant !== undefined);
    if (result === null) unconfirmed.push(command);
    exchanges.push({ command, result: result ?? "Not done yet: this needs your confirmation." });
  }
  const spent = token !== undefined && grant !== undefined && others.length > 0;
  if (spent) await spendToken(desk.sql, token.token, "used");

  const letter = renderLetter("mail/results", {
    exchanges: exchanges.map(({ command, result }) => ({ commands: command.split("\n"), result })),
    confirm: unconfirmed.length > 0,
    why: fault ?? "a draft's token approves only that draft",
    tooMany: tooMany && LIMITS.commandsPerMessage,
    renewed: spent,
  });
  const renewal = grant?.to === "commands" ? grant : ({ to: "commands" } as const);
  const next: Grant | undefined =
    unconfirmed.length > 0 ? { to: "confirm", commands: unconfirmed } : spent ? renewal : undefined;
  // What a forger could provoke is capped; what a token has paid for is not.
  const reply = !spent && (fault !== null || answers.length === 0);
  await mailOfficer(desk, key, letter, { grant: next, reply, inReplyTo: message.messageId });
}
