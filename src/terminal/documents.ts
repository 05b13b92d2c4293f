import { readMessage } from "../language/read-message.js";
import { decodeText, NOT_UTF8 } from "../lib/decode.js";
import { Refusal } from "../lib/errors.js";
import { belowHeaders, faultAt, linesOf } from "../lib/lines.js";
import { withoutArmour } from "../mime/as-seen.js";
import { splitMessage } from "../mime/headers.js";
import type { Terminal } from "./terminal.js";

/** Reads a document that the user brings, as plain text or as the saved mail that carried it. */
export async function readDocument<T>(
  terminal: Pick<Terminal, "readFile">,
  path: string,
  read: (text: string) => T,
): Promise<T> {
  const bytes = await terminal.readFile(path);
  const isMail = splitMessage(bytes).headers.has("content-type");
  const text = isMail
    ? (await readMessage(bytes, { forums: { public: [], discussion: [] } })).text
    : withoutArmour(decodeText(bytes).replaceAll("\r\n", "\n"));
  try {
    const damaged = belowHeaders(linesOf(text)).find((line) => line.text.includes("\ufffd"));
    if (damaged) throw faultAt(damaged, NOT_UTF8);
    return read(text);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const where = isMail ? `${path} (the mail's body)` : path;
    throw new Refusal(`${where}${error.message.startsWith("line ") ? "," : ":"} ${error.message}`);
  }
}
