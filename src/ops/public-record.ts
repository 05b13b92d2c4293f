// The record that anyone may have, as the rows of a backup. It has the entries, the list mail and the watches, and
// none of the tables that hold secrets. Each address is replaced, everywhere, by the same made-up one, so that the
// record still knows who sent what.

import isPlainObject from "lodash/isPlainObject.js";
import mapValues from "lodash/mapValues.js";
import type { Announcement } from "../agora/announcement.js";
import type { Game } from "../agora/game.js";
import type { HistoryItem } from "../agora/history.js";
import { mailToShare, rebuilt } from "../archive/masked-mail.js";
import type { Message } from "../language/message.js";
import { digest } from "../lib/hash.js";
import type { App } from "../runtime/app.js";
import { wholeHistory } from "../runtime/context.js";
import { readStored } from "../runtime/intake/stored.js";
import { firstWordOf, type StandIn } from "../runtime/masking/addresses.js";
import { withHidden } from "../runtime/masking/hidden.js";
import { type Mask, maskFor } from "../runtime/masking/mask.js";
import type { Context } from "../runtime/office.js";
import { findMessage, type StoredMessage } from "../store/messages.js";
import { PUBLIC_COPY } from "../store/notes.js";
import { type EntryJson, publicTables } from "../store/public-tables.js";
import type { Rows } from "./backup.js";

declare module "../runtime/office-display.js" {
  interface OfficeDisplay<G extends Game> {
    /** Fields that an announcement needs once its words are masked, if it is to be judged as it was. */
    keptThroughMasking?(item: HistoryItem, mask: (text: string) => string): object | undefined;
  }
}

const MESSAGE_IDS = ["messageId", "parentId", "thread", "cites"];
const HASH = /^[0-9a-f]{32,}$/;

interface Masking {
  mask: Mask;
  standIn: StandIn;
}

/** They are numbered as they are met. A hash would let a reader confirm a guess at an address. */
function standIns(lists: readonly string[]): StandIn {
  const given = new Map(lists.map((list) => [list, list]));
  return (written) => {
    const address = written.toLowerCase();
    if (address.endsWith("@masked.invalid")) return address;
    const standIn = given.get(address) ?? `${firstWordOf(address)}${given.size - lists.length + 1}@masked.invalid`;
    given.set(address, standIn);
    return standIn;
  };
}

function maskedJson(value: unknown, masking: Masking, field = ""): unknown {
  if (Array.isArray(value)) return value.map((one) => maskedJson(one, masking, field));
  if (isPlainObject(value)) return mapValues(value as object, (one, name) => maskedJson(one, masking, name));
  // A fingerprint can have the same length as a token, and must stay whole for its plaintext to match.
  if (typeof value !== "string" || field === "fingerprint") return value;
  if (field === "address") return masking.standIn(value);
  return MESSAGE_IDS.includes(field) ? masking.mask.ids.shown(value) : masking.mask.text(value);
}

/** Masking changes the length of a message's text, and so moves the sentence that an entry was read from. */
async function movedSpan(context: Context, mask: Mask, arrival: number, { span }: Announcement): Promise<object> {
  const stored = span && (await findMessage(context.sql, arrival));
  if (!span || !stored) return {};
  const { text } = await readStored(stored, context.settings.forums);
  const hidden = mask.find(text);
  return { span: span.map((end) => withHidden(text, hidden, { end }).length) };
}

async function maskedEntry(context: Context, masking: Masking, row: EntryJson, item?: HistoryItem): Promise<object> {
  const { mask } = masking;
  let { body } = row;
  if ("announcement" in body && body.announcement) {
    const kept = item ? context.offices.map((office) => office.keptThroughMasking?.(item, mask.text)) : [];
    const moved = "source" in body && (await movedSpan(context, mask, body.source.arrival, body.announcement));
    body = { ...body, announcement: Object.assign({}, body.announcement, moved, ...kept) };
  }
  // A key only has to be unique. One that is a hash was made from the sender's address, and would confirm a guess at it.
  const key = row.key && (HASH.test(row.key) || mask.text(row.key) !== row.key) ? `masked:${row.id}` : row.key;
  return { ...row, key, body: maskedJson(body, masking) };
}

/** What is derived from the text is left empty, since a restore works it out again. */
function maskedMessage(
  stored: StoredMessage,
  message: Message,
  { mask, standIn }: Masking,
): [head: object, body: object] {
  const { id, forum, list, time, date_stamp, receipt_stamp, lossy, mailbox_stamp, imported } = stored;
  const sender_address = stored.sender_address && standIn(stored.sender_address);
  const raw = rebuilt(stored, message, mask, sender_address);
  const message_id = mask.ids.shown(stored.message_id);
  const head = {
    id,
    message_id,
    root_id: message_id,
    forum,
    // The digest of the real text would confirm a guess at an address in it.
    body_digest: `masked:${id}`,
    list,
    time,
    date_stamp,
    receipt_stamp,
    lossy,
  };
  const content = { sha256: digest(raw), raw: `\\x${raw.toString("hex")}` };
  return [
    { ...head, sender_address, subject: mask.text(stored.subject), words: "", plain_name: "" },
    { id, ...content, mailbox_stamp, imported, own_text: "", quoted_words: "" },
  ];
}

/** `only` narrows the mail to those arrival numbers. */
export async function* publicRows(app: App, only?: ReadonlySet<number>): Rows {
  const standIn = standIns(app.settings.lists);
  const masking = { mask: maskFor(app.settings.lists, standIn), standIn };
  const { mask } = masking;
  const { entries, watches, archiveUrls, items } = await app.read(async (context) => {
    const tables = await publicTables(context.sql);
    await mask.catchUp(context);
    return { ...tables, items: new Map((await wholeHistory(context)).map((item) => [item.id, item])) };
  });
  const row = (table: string, value: object): [string, string] => [table, JSON.stringify(value)];
  for (const name of ["refile", PUBLIC_COPY]) yield row("notes", { name, value: true });
  for (const entry of entries)
    yield row("entries", await app.read((context) => maskedEntry(context, masking, entry, items.get(entry.id))));
  for (const watch of watches) yield row("watches", { ...watch, query: mask.text(watch.query) });
  for (const one of archiveUrls)
    if (only?.has(one.id) !== false && mask.text(one.url) === one.url) yield row("archive_urls", one);

  // A restore loads the rows of one table together, so each table's are sent in batches.
  let bodies: [string, string][] = [];
  for await (const [stored, message] of mailToShare(app, only)) {
    const [head, body] = maskedMessage(stored, message, masking);
    yield row("messages", head);
    if (bodies.push(row("message_bodies", body)) < 100) continue;
    yield* bodies;
    bodies = [];
  }
  yield* bodies;
}
