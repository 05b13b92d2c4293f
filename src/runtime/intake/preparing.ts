// Makes a message ready to be filed. It works out the row to store, the words to index and the facts to keep.
import type { Delivery } from "../../agora/announcement.js";
import type { Message } from "../../language/message.js";
import { digest } from "../../lib/hash.js";
import { BEGINNING, type Instant } from "../../lib/time.js";
import { folded, spacedWords, stemsOf } from "../../lib/words.js";
import { withoutFooters } from "../../mime/text/footer.js";
import type { MessageFacts } from "../../reports/facts.js";
import type { RawMail } from "../../store/inbox.js";
import type { NewMessage } from "../../store/messages.js";
import { indexOf } from "../../store/search.js";
import { factsIn } from "./facts.js";

/** List mail with all the work done that needs no database. */
export interface Filing {
  message: Message;
  row: NewMessage;
  facts: MessageFacts | null;
  delivery?: Delivery;
}

const dateOf = (at: Instant | null): Date | null => (at === null ? null : new Date(at));

/** An index entry holds about 2,700 bytes. */
const indexable = (id: string): string => (Buffer.byteLength(id) > 1000 ? `${digest(id)}@long.invalid` : id);

export function prepareFiling({ raw, stamp }: RawMail, read: Message, imported: boolean): Filing {
  const message = { ...read, messageId: indexable(read.messageId), references: read.references.map(indexable) };
  const { messageId, references, subject, text, passages } = message;
  const others = passages.filter(({ voice }) => voice !== "own").map(({ start, end }) => text.slice(start, end));
  const ownText = withoutFooters(message.ownText);
  const isReply = references.length > 0 || /(^|\s)(re|fwd?):/i.test(subject);
  const row: NewMessage = {
    message_id: messageId,
    alias_id: message.alias && indexable(message.alias),
    forum: message.forum === "public" ? "public" : "discussion",
    body_digest: message.bodyDigest,
    list: message.list ?? "",
    root_id: references[0] ?? messageId,
    parent_id: references.at(-1) ?? null,
    time: new Date(message.time ?? BEGINNING),
    date_stamp: dateOf(message.date),
    receipt_stamp: dateOf(message.receipt),
    sender_address: message.sender.address,
    sender_name: message.sender.name,
    // What follows an @ is left out, or a visitor to the site could spell an address out a letter at a time.
    plain_name: folded(message.sender.name?.split("@")[0] ?? ""),
    subject,
    lossy: message.lossy,
    words: indexOf(stemsOf(ownText), stemsOf(subject), !isReply),
    sha256: digest(raw),
    raw,
    mailbox_stamp: dateOf(stamp),
    imported,
    own_text: ownText,
    quoted_words: spacedWords(withoutFooters(others.join("\n"))),
  };
  return { message, row, facts: factsIn(row, message.deeds) };
}
