// Whole downloads. The mail is made as it is sent, so it is never held in memory and never keeps the bot waiting.

import { setImmediate as breathe } from "node:timers/promises";
import libmime from "libmime";
import { allMessages, asMbox } from "../../archive/export.js";
import type { Message } from "../../language/message.js";
import { oneLine, shorten } from "../../lib/layout.js";
import type { App } from "../../runtime/app.js";
import { readStored } from "../../runtime/intake/stored.js";
import type { Mask } from "../../runtime/masking/mask.js";
import { answerTo } from "../../runtime/queries/answers.js";
import { HISTORY } from "../../runtime/queries/history.js";
import type { Parameter } from "../../runtime/queries/query.js";
import type { StoredMessage } from "../../store/messages.js";
import type { Visit } from "../site.js";
import { csvFor, EXCEL } from "./csv.js";

export interface Export {
  path: string;
  summary: string;
  type: string;
  parameters?: Parameter[];
  content(visit: Visit, app: App): Promise<string | AsyncIterable<Uint8Array>>;
}

/** Raw mail hides addresses in its headers, encodings and attachments, so this is built afresh from what is shown. */
function rebuilt(stored: StoredMessage, { text, references }: Message, mask: Mask): Buffer {
  const encoded = (words: string): string => libmime.encodeWord(words, "Q", 52);
  const plain = (words: string): boolean => /^[ -~]*$/.test(words) && !words.includes("=?");
  const bracketed = (id: string): string => `<${mask.ids.shown(id)}>`;
  const author = shorten(oneLine(mask.text(stored.sender_name ?? stored.sender_address ?? "Unknown")), 200);
  // As the lists themselves write it, so that an import takes the sender for unknown and not for one person.
  const from = `${author} via ${stored.list.split("@")[0]}`;
  const subject = oneLine(mask.text(stored.subject));
  const headers = {
    From: `${plain(from) ? JSON.stringify(from) : encoded(from)} <${stored.list}>`,
    To: stored.list,
    Subject: plain(subject) ? subject : encoded(subject),
    Date: stored.time.toUTCString().replace("GMT", "+0000"),
    "Message-ID": bracketed(stored.message_id),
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

async function* maskedMbox({ database, settings }: App, mask: Mask): AsyncGenerator<Buffer> {
  for await (const stored of allMessages(database)) {
    const raw = rebuilt(stored, await readStored(stored, settings.forums), mask);
    yield asMbox({ ...stored, raw, mailbox_stamp: null });
    await breathe();
  }
}

const history = async (visit: Visit): Promise<object[]> => [visit.mask.all(await answerTo(HISTORY, visit))].flat();

export const EXPORTS: Export[] = [
  {
    path: "/export/mail.mbox",
    summary: "All list mail as mboxrd, rebuilt from its decoded and masked text",
    type: "application/mbox",
    content: async ({ mask }, app) => maskedMbox(app, mask),
  },
  {
    path: "/export/history.csv",
    summary: "The whole history, as CSV",
    type: "text/csv",
    parameters: [...(HISTORY.parameters ?? []), EXCEL],
    content: async (visit) => csvFor(visit, HISTORY, await history(visit)),
  },
  {
    path: "/export/history.jsonl",
    summary: "The whole history, one JSON object a line",
    type: "application/jsonl",
    parameters: HISTORY.parameters ?? [],
    content: async (visit) => (await history(visit)).map((line) => `${JSON.stringify(line)}\n`).join(""),
  },
];
