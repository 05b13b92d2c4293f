// Players' requests. Whatever concerns a player goes to eir contact address, whoever asked.

import type { Message } from "../../language/message.js";
import { inTurn } from "../../lib/in-turn.js";
import { LIMITS } from "../../lib/limits.js";
import { useAllowance } from "../../store/allowances.js";
import { queueMail } from "../../store/outbox.js";
import type { Context } from "../context.js";
import type { Office } from "../office.js";
import { playersQuery, queryWordsOf } from "../queries/by-mail.js";

/** An office's own request comes before a query of the same name. */
function answerers({ offices }: Context, word: string): Office["requests"][string][] {
  const own = offices.flatMap(({ requests }) => (Object.hasOwn(requests, word) && requests[word]) || []);
  return own.length === 0 && queryWordsOf(offices).includes(word) ? [playersQuery(word)] : own;
}

/** From the body's own lines or, failing those, the subject. */
export function requestsIn(context: Context, { ownText, subject }: Message): string[] {
  const request = (line: string): string[] => {
    const word =
      /^\s*([a-z]+(?=[.!?]?\s*$| (?:--|[—–])[a-z]| (?:#?\d+|latest)\s*$)|check(?=\s*[:,]| I\b)|(?:search|lookup)(?=[: ]))/i
        .exec(line)?.[1]
        ?.toLowerCase();
    return word && answerers(context, word).length > 0 ? [word] : [];
  };
  const inBody = ownText.split("\n").flatMap(request);
  return [...new Set(inBody.length > 0 ? inBody : request(subject))];
}

export async function takePlayersMail(
  context: Context,
  key: string,
  message: Message,
  requests: string[],
): Promise<void> {
  const { sql, now } = context;
  const { address } = message.sender;
  if (!address) return;
  const game = (await context.replay()).at(now);
  const person = game.directory.ownerOf(address, now) ?? undefined;
  // A stranger's unasked-for mail is most likely spam, with a forged sender.
  const asked: string[] = requests.length === 0 && person ? ["help"] : requests;
  for (const request of asked) {
    if (!person && (await useAllowance(sql, "strangers", LIMITS.repliesToStrangersPerDay, now)) === null) return;
    const known = answerers(context, request);
    const to = person && known.some(({ secret }) => secret) ? person.contact : address;
    const mail = { key: `${key}:${request}`, audience: "player", reply: true, inReplyTo: message.messageId } as const;
    // Where two offices know the word, both answer in one mail.
    const letters = await inTurn(to ? known : [], ({ answer }) => answer(context, person, message));
    const body = letters.map((letter) => letter.body).join("\n");
    if (to && letters[0]) await queueMail(sql, { ...mail, to, subject: letters[0].subject, body }, now);
  }
}
