// The one way into the archive and the record, for live mail, imports and the demo alike.

import type { Delivery } from "../../agora/announcement.js";
import type { Message } from "../../language/message.js";
import { digest } from "../../lib/hash.js";
import { BEGINNING, type Instant } from "../../lib/time.js";
import { folded, spacedWords, stemsOf } from "../../lib/words.js";
import { withoutFooters } from "../../mime/text/footer.js";
import type { NewEntry } from "../../record/entries.js";
import type { MessageFacts } from "../../reports/facts.js";
import type { Sql } from "../../store/database.js";
import { appendEntries } from "../../store/entries.js";
import { insertFacts, touchFacts } from "../../store/facts.js";
import type { RawMail } from "../../store/inbox.js";
import {
  fillInSender,
  insertMessages,
  type MessageRow,
  messagesWithIds,
  type NewMessage,
} from "../../store/messages.js";
import { indexOf } from "../../store/search.js";
import { factsIn } from "./facts.js";
import { spendTokensIn } from "./leaks.js";
import { readingsOf } from "./readings.js";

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
    words: indexOf(stemsOf(ownText), stemsOf(subject), !isReply),
    sha256: digest(raw),
    raw,
    mailbox_stamp: dateOf(stamp),
    imported,
    own_text: ownText,
    quoted_words: spacedWords(withoutFooters(others.join("\n"))),
  };
  return { message, row, facts: factsIn(row) };
}

const keyOf = (row: Pick<MessageRow, "message_id" | "forum" | "body_digest">): string =>
  `${row.forum} ${row.body_digest} ${row.message_id}`;

/** Stores those not stored before, with what they announce, and returns how many that was. */
export async function fileMail(sql: Sql, filings: Filing[], now: Instant): Promise<number> {
  const stored = await messagesWithIds(
    sql,
    filings.flatMap(({ row }) => [row.message_id, ...(row.parent_id ? [row.parent_id] : [])]),
  );
  const known = new Map(
    stored.flatMap((row) =>
      [row.message_id, row.alias_id ?? row.message_id].map((id) => [keyOf({ ...row, message_id: id }), row]),
    ),
  );
  const fresh = new Map<string, Filing>();
  const entries: NewEntry[] = [];
  for (const filing of filings) {
    const key = keyOf(filing.row);
    const address = filing.row.sender_address;
    const old = known.get(key);
    // Of two copies, the one that shows its sender is the better.
    if (!old && (!fresh.has(key) || (address && !fresh.get(key)?.row.sender_address))) fresh.set(key, filing);
    if (!old || old.sender_address || !address) continue;
    await fillInSender(sql, old.id, address);
    await touchFacts(sql, old.id);
    if (readingsOf(filing.message, old.id, false).length > 0) {
      entries.push({
        at: old.time.getTime(),
        body: { type: "sender", arrival: old.id, address },
        key: `sender:${old.id}`,
      });
    }
  }
  const added = [...fresh.values()];
  const arrivals = await insertMessages(
    sql,
    added.map(({ row }) => row),
  );
  await insertFacts(
    sql,
    added.map(({ facts }, index) => ({ id: arrivals[index] ?? 0, facts })),
  );
  // The record knows a parent by the Message-ID that it is stored under, whichever one the reply names.
  const rows = new Map([...stored, ...added.map(({ row }) => row)].map((row) => [row.message_id, row]));
  const storedAs = new Map([...rows.values()].map((row) => [row.alias_id, row.message_id]));
  for (const [index, { message, row, delivery }] of added.entries()) {
    const named = message.references.map((id) => storedAs.get(id) ?? id);
    // Some programs name only the parent, which may know more of the thread.
    const parent = named.length === 1 ? rows.get(named[0] ?? "") : undefined;
    const references = parent?.parent_id ? [parent.root_id, parent.parent_id, ...named] : named;
    entries.push(...readingsOf({ ...message, references }, arrivals[index] ?? 0, !row.imported, delivery));
  }
  await appendEntries(sql, entries, now);
  await spendTokensIn(
    sql,
    filings.map(({ row, message }) => ({ raw: row.raw, message })),
    now,
  );
  return added.length;
}
