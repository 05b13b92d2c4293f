// Mail that anyone may have. Raw mail hides addresses in its headers, encodings and attachments, so each message is
// built afresh from its decoded and masked text.
import { setImmediate as breathe } from "node:timers/promises";
import libmime from "libmime";
import type { Message } from "../language/message.js";
import { oneLine, shorten } from "../lib/layout.js";
import type { App } from "../runtime/app.js";
import { readStored } from "../runtime/intake/stored.js";
import type { Mask } from "../runtime/masking/mask.js";
import type { StoredMessage } from "../store/messages.js";
import { allMessages, asMbox } from "./export.js";

const encoded = (words: string): string => libmime.encodeWord(words, "Q", 52);
const isPlain = (words: string): boolean => /^[ -~]*$/.test(words) && !words.includes("=?");

/** With no stand-in for the sender's address, it is as the lists write it, and an import takes the sender for unknown. */
function fromField({ sender_name, sender_address, list }: StoredMessage, mask: Mask, standIn?: string | null): string {
  const author = shorten(oneLine(mask.text(sender_name ?? (standIn ? "" : (sender_address ?? "Unknown")))), 200);
  const name = standIn ? author : `${author} via ${list.split("@")[0]}`;
  return `${isPlain(name) ? JSON.stringify(name) : encoded(name)} <${standIn ?? list}>`;
}

export function rebuilt(
  stored: StoredMessage,
  { text, references }: Message,
  mask: Mask,
  standIn?: string | null,
): Buffer {
  const bracketed = (id: string): string => `<${mask.ids.shown(id)}>`;
  const subject = oneLine(mask.text(stored.subject));
  const headers = {
    From: fromField(stored, mask, standIn),
    To: stored.list,
    Subject: isPlain(subject) ? subject : encoded(subject),
    Date: stored.time.toUTCString().replace("GMT", "+0000"),
    "Message-ID": bracketed(stored.alias_id ?? stored.message_id),
    "X-Orig-Message-Id": stored.alias_id && bracketed(stored.message_id),
    "In-Reply-To": stored.parent_id && bracketed(stored.parent_id),
    References: references.map(bracketed).join(" "),
    "MIME-Version": "1.0",
    "Content-Type": "text/plain; charset=utf-8",
    "Content-Transfer-Encoding": "8bit",
  };
  const lines = Object.entries(headers).flatMap(([name, value]) =>
    value ? libmime.foldLines(`${name}: ${value}`) : [],
  );
  return Buffer.from(`${lines.join("\n")}\n\n${mask.text(text)}`);
}

/** Each stored message with its reading, or only those with these arrival numbers. It lets other work in between. */
export async function* mailToShare(
  { database, settings }: App,
  only?: ReadonlySet<number>,
): AsyncGenerator<[StoredMessage, Message]> {
  for await (const stored of allMessages(database)) {
    if (only && !only.has(stored.id)) continue;
    yield [stored, await readStored(stored, settings.forums)];
    await breathe();
  }
}

export async function* maskedMbox(app: App, mask: Mask, only?: ReadonlySet<number>): AsyncGenerator<Buffer> {
  for await (const [stored, message] of mailToShare(app, only))
    yield asMbox({ ...stored, raw: rebuilt(stored, message, mask), mailbox_stamp: null });
}
