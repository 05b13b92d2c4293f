// What a list's notice means for the officer. It is told in our own words, since the list's hold secret links.
import type { Message } from "../../language/message.js";
import type { Instant } from "../../lib/time.js";
import { isDigest } from "../../mime/notice.js";
import type { Sql } from "../../store/database.js";
import { draftsIn } from "../../store/drafts.js";
import { findMail, moveMail } from "../../store/outbox.js";
import { clearTrouble, noteTrouble } from "../../store/troubles.js";

const HELD = /awaits? moderat|(?:held|pending|awaiting|queued) (?:for )?(?:moderat|approval)|is being held/i;
const REJECTED = /\brejected\b|not (?:been )?approved|not allowed to post/i;
const CUT_OFF =
  /(?:have been|were|are now) (?:unsubscribed|removed)|(?:membership|subscription|delivery)\b.{0,200}\bdisabled|\bis bouncing|probe message/i;

export const DIGEST_REMEDY =
  'Nothing in a digest is read. Turn digest mode off for the bot\'s address, and run "collar fetch" to bring in the posts that it missed.';

const partOf = (list: string): string => `list ${list}`;
const unspaced = (text: string): string => text.replace(/\s+/g, "");

export async function takeNotice(sql: Sql, list: string, { subject, text }: Message, now: Instant): Promise<void> {
  if (isDigest(subject))
    return noteTrouble(sql, partOf(list), `The list has sent the bot a digest. ${DIGEST_REMEDY}`, now);
  // A welcome can say anything further down.
  if (/^welcome\b/i.test(subject)) return;
  const words = `${subject} ${text.slice(0, 600)}`.replace(/\s+/g, " ");
  const held = HELD.test(words);
  const rejected = !held && REJECTED.test(words);
  const fate = held ? "awaits moderator approval" : rejected ? "was rejected" : "was not passed on";
  const whole = unspaced(subject + text);
  for (const draft of await draftsIn(sql, ["approved"])) {
    const mail = await findMail(sql, { draft: draft.id, recipient: list });
    // In any language, a notice about a post repeats its subject.
    if (!mail || !whole.includes(unspaced(mail.subject))) continue;
    const change = { state: rejected ? "failed" : "unknown", problem: `the list says that it ${fate}` } as const;
    if (await moveMail(sql, mail.id, ["sent", "unknown"], change, now)) return;
  }
  const news =
    held || rejected
      ? `a post from the bot's address ${fate}. Ask the list's moderator, and check that COLLAR_FROM is subscribed`
      : CUT_OFF.test(words) && "it has stopped sending to the bot, or soon will. Renew the bot's subscription";
  if (news)
    await noteTrouble(sql, partOf(list), `The list says that ${news}. Its notice is in the bot's mailbox.`, now);
}

/** A post shows that the list is sending again. */
export const notePost = (sql: Sql, list: string): Promise<void> => clearTrouble(sql, partOf(list));
