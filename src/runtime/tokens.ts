// Tokens travel in subjects, which every mail program keeps in a reply.
import type { Letter } from "../lib/templates.js";
import { WEEK } from "../lib/time.js";
import { queueMail } from "../store/outbox.js";
import { findToken, type Grant, issueToken, type MailToken } from "../store/tokens.js";
import type { Context } from "./office.js";

export const TOKEN_LIFE = WEEK;

export const withToken = (subject: string, token: string): string => `${subject} [${token}]`;

/** Some programs fold a long subject in the middle of a word. */
const candidatesIn = (subject: string): string[] =>
  subject
    .toLowerCase()
    .replace(/\s+/g, "")
    .match(/(?<=\[)[0-9a-f]{32}|[0-9a-f]{32}/g) ?? [];

export const holdsToken = (subject: string): boolean => candidatesIn(subject).length > 0;

export const tokenIn = ({ sql }: Context, subject: string): Promise<MailToken | undefined> =>
  findToken(sql, candidatesIn(subject));

/** Why a token is no good, or null if it is. */
export function faultOf(token: MailToken | undefined, now: number): string | null {
  if (!token) return "the subject holds no token of mine";
  if (token.spent === "leaked") return "the token in the subject has appeared on a list";
  if (token.spent === "used") return "the token in the subject has been used already";
  if (token.spent) return "the token in the subject is from before the record was restored";
  return token.expires_at.getTime() <= now ? "the token in the subject has expired" : null;
}

/** To the address in the settings, and never to one that a message offers. */
export async function mailOfficer(
  { sql, now, settings }: Context,
  key: string,
  letter: Letter,
  options: { grant?: Grant | undefined; reply?: boolean; inReplyTo?: string; html?: string | undefined } = {},
): Promise<boolean> {
  const { grant, ...rest } = options;
  const subject = grant ? withToken(letter.subject, await issueToken(sql, grant, now + TOKEN_LIFE)) : letter.subject;
  const to = settings.need("COLLAR_OFFICER").address;
  return queueMail(sql, { key, audience: "officer", to, subject, body: letter.body, ...rest }, now);
}
