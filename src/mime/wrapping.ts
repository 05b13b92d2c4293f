// Mailman's "Wrap Message" delivers a post inside a message of the list's own. A forward has the same shape.
import { MINUTE } from "../lib/time.js";
import type { MailBody } from "./body.js";
import { forumOf } from "./forum.js";
import { decoded, header, isMail, type Split, splitMessage } from "./headers.js";
import type { ReadingContext } from "./mail.js";
import { addressesIn, senderOf } from "./sender.js";
import { stampsOf } from "./stamps.js";
import { withoutFooters } from "./text/footer.js";

/** Without what a list adds or moves. "Fwd:" stays. */
const topicOf = ({ headers }: Split): string =>
  decoded(header(headers, "subject")).replace(
    /\b(?:BUS|OFF|DIS|R[Ee]):|\[(?!F[Ww])[^\]]{1,60}\]|\(no subject\)|\s/g,
    "",
  );

/** The enclosed message, if it is the post itself: the list wrote the outer one, with the same author, subject and date. */
export function wrappedPost(outer: Split, body: MailBody, list: string, context: ReadingContext): Split | null {
  if (!body.enclosed || addressesIn(outer.headers, "from")[0] !== list) return null;
  const inner = splitMessage(body.enclosed);
  const [shown, author] = [senderOf(outer.headers, context.forums), senderOf(inner.headers, context.forums)];
  const sameAuthor = shown.address ? shown.address === author.address : !author.name || shown.name === author.name;
  const sameList = !inner.headers.has("list-id") || forumOf(inner.headers, context).list === list;
  const [wrapped, written] = [outer, inner].map(({ headers }) => stampsOf(headers, list, context).date);
  // An old Mailman dates the wrapper itself. Words beside a message of another date are a forwarder's.
  const soonAfter = !wrapped || !written || Math.abs(wrapped - written) <= 15 * MINUTE;
  const sameDate = wrapped === written || (soonAfter && !withoutFooters(body.text).trim());
  return isMail(inner) && sameAuthor && sameList && sameDate && topicOf(outer) === topicOf(inner) ? inner : null;
}
