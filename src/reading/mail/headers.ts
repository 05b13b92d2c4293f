import libmime from "libmime";
import { Refusal } from "../../errors.js";
import { decodeText, storable } from "./charset.js";

/** Unfolded but otherwise raw values, topmost first, by lower-case name. */
export type Headers = ReadonlyMap<string, readonly string[]>;

export interface Split {
  headers: Headers;
  body: Buffer;
  /** The message without a leading byte-order mark or From_ line. */
  whole: Buffer;
}

/** No real header comes near this; the libraries that read them are not all linear. */
const LONGEST_VALUE = 16_384;
const FIELD = /^([!-9;-~]{1,200})[ \t]{0,8}:/;
const MAIL_FIELDS = ["from", "to", "date", "subject", "message-id", "received", "list-id", "content-type", "sender"];
const NEWLINE = 0x0a;

function withoutPreamble(raw: Buffer): Buffer {
  let at = raw[0] === 0xef && raw[1] === 0xbb && raw[2] === 0xbf ? 3 : 0;
  while (raw[at] === NEWLINE || raw[at] === 0x0d) at++;
  if (/^>?From (?! *:)/.test(raw.toString("latin1", at, at + 12))) at = raw.indexOf(NEWLINE, at) + 1 || raw.length;
  return raw.subarray(at);
}

function headerEnd(whole: Buffer): [end: number, bodyStart: number] {
  for (let at = whole.indexOf(NEWLINE); at >= 0; at = whole.indexOf(NEWLINE, at + 1)) {
    if (whole[at + 1] === NEWLINE) return [at, at + 2];
    if (whole[at + 1] === 0x0d && whole[at + 2] === NEWLINE) return [at, at + 3];
  }
  return [whole.length, whole.length];
}

export function splitMessage(raw: Buffer): Split {
  const whole = withoutPreamble(raw);
  if (!whole.length) throw new Refusal("This is empty, not a mail message. Give a whole message, with its headers.");
  const [end, bodyStart] = headerEnd(whole);
  const headers = new Map<string, string[]>();
  for (const field of storable(decodeText(whole.subarray(0, end))).split(/\n(?![ \t])/)) {
    const [label, name] = FIELD.exec(field) ?? [];
    if (!label || !name) continue;
    const value = field.slice(label.length, LONGEST_VALUE).replace(/[\r\n]/g, "");
    const values = headers.get(name.toLowerCase()) ?? [];
    values.push(storable(value.trim()));
    headers.set(name.toLowerCase(), values);
  }
  if (!MAIL_FIELDS.some((name) => headers.has(name))) {
    throw new Refusal(
      "This is not a mail message: it has no header such as From or Date. Give a whole message, with its headers.",
    );
  }
  return { headers, body: whole.subarray(bodyStart), whole };
}

export function header(headers: Headers, name: string): string {
  return headers.get(name)?.[0] ?? "";
}

/** With RFC 2047's encoded words decoded, on one line. */
export function decoded(value: string): string {
  const text = value.includes("=?") ? storable(libmime.decodeWords(value)) : value;
  return text.replace(/[\s\p{Cc}]+/gu, " ").trim();
}

/** Blanks out comments, which nest, and hands each quoted string to `quoted`. Anyone can write anything in either. */
export function withoutComments(value: string, quoted: (inner: string) => string = () => '""'): string {
  if (!/["(]/.test(value)) return value;
  let plain = "";
  let inner: string | null = null;
  let depth = 0;
  for (let at = 0; at < value.length; at++) {
    const character = value.charAt(at);
    if (character === "\\" && (depth || inner !== null)) at++;
    else if (inner !== null && character === '"') [plain, inner] = [plain + quoted(inner), null];
    else if (inner !== null) inner += character;
    else if (character === "(") depth++;
    else if (character === ")" && depth) plain += --depth ? "" : " ";
    else if (character === '"' && !depth) inner = "";
    else if (!depth) plain += character;
  }
  return plain;
}
