// Players' requests. Whatever concerns a player goes to eir contact address, whoever asked.

import type { Message } from "../../language/message.js";
import { inTurn } from "../../lib/in-turn.js";
import { LIMITS } from "../../lib/limits.js";
import { useAllowance } from "../../store/allowances.js";
import { countMailTo, queueMail } from "../../store/outbox.js";
import { heldIn } from "../context.js";
import type { Context, PlayersRequest } from "../office.js";
import { playersQuery, queryWordsOf } from "../queries/by-mail.js";
import { REPORT_REQUEST } from "./report-request.js";

/** An office's own request comes before a query of the same name. */
function answerers({ offices }: Context, word: string): PlayersRequest[] {
  if (word === "report") return [REPORT_REQUEST];
  const own = offices.flatMap(({ requests }) => (Object.hasOwn(requests, word) && requests[word]) || []);
  return own.length === 0 && queryWordsOf(offices).includes(word) ? [playersQuery(word)] : own;
}

const requestsOf = ({ offices }: Context): [string, PlayersRequest][] =>
  offices.flatMap(({ requests }) => Object.entries(requests));

/** From the body's own lines or, failing those, the subject. */
export function requestsIn(context: Context, { ownText, subject }: Message): string[] {
  const request = (line: string): string[] => {
    const word =
      /^\s*([a-z]+(?=[.!?]?\s*$| (?:--|[—–])[a-z]| (?:#?\d+|latest)\s*$)|check(?=\s*[:,]| I\b)|(?:search|lookup)(?=[: ]))/i
        .exec(line)?.[1]
        ?.toLowerCase();
    if (word && answerers(context, word).length > 0) return [word];
    return requestsOf(context).flatMap(([name, request]) => (request.line?.test(line.slice(0, 200)) ? name : []));
  };
  const inBody = ownText.split("\n").flatMap(request);
  return [...new Set(inBody.length > 0 ? inBody : request(subject))];
}

/** What a player's mail asks for, when no line of it is a request. An action sent here by mistake gets the help. */
function requestInOwnWords(context: Context, { ownText, subject, wouldAnnounce }: Message): string {
  if (wouldAnnounce.some(({ certainty }) => certainty === "clear")) return "help";
  // A reply's subject is the bot's own.
  const words = `${ownText.slice(0, 2000)}\n${/^\s*re:|\[/i.test(subject) ? "" : subject}`;
  const requests: [string, PlayersRequest][] = [...requestsOf(context), ["report", REPORT_REQUEST]];
  return requests.find(([, { inOwnWords }]) => inOwnWords?.test(words))?.[0] ?? "help";
}

/** Whether this was the mail that a List-Unsubscribe header causes. */
export async function takeUnsubscription(context: Context, { subject }: Message): Promise<boolean> {
  for (const [, { unsubscribe }] of requestsOf(context)) if (await unsubscribe?.(context, subject)) return true;
  return false;
}

export async function takePlayersMail(
  context: Context,
  key: string,
  message: Message,
  requests: string[],
): Promise<void> {
  const { sql, now } = context;
  const { address } = message.sender;
  if (!address || heldIn(context).length === 0) return;
  const game = (await context.replay()).at(now);
  const person = game.directory.ownerOf(address, now) ?? undefined;
  // A stranger's unasked-for mail is most likely spam, with a forged sender.
  const asked: string[] = requests.length === 0 && person ? [requestInOwnWords(context, message)] : requests;
  for (const request of asked) {
    if (!person && (await useAllowance(sql, "strangers", LIMITS.repliesToStrangersPerDay, now)) === null) return;
    const known = answerers(context, request);
    const to = person && known.some(({ secret }) => secret) ? person.contact : address;
    // Anyone can write in a player's name, so a request that could not be answered must not change anything either.
    if (!to || (await countMailTo(sql, to, now, { reply: true })) >= LIMITS.repliesPerAddressPerDay) continue;
    const mail = { key: `${key}:${request}`, audience: "player", reply: true, inReplyTo: message.messageId } as const;
    // Where two offices know the word, both answer in one mail.
    const letters = await inTurn(known, ({ answer }) => answer(context, person, message));
    const body = letters.map((letter) => letter.body).join("\n");
    const html = letters.length === 1 ? letters[0]?.html : undefined;
    if (letters[0]) await queueMail(sql, { ...mail, ...letters[0], to, body, html }, now);
  }
}
