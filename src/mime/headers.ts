import takeWhile from "lodash/takeWhile.js";
import { storable } from "../lib/decode.js";
import { libmime, mailsplit } from "../lib/mime-libraries.js";

/** By lower-case name. Values are unfolded but otherwise raw, topmost first. */
export interface Headers {
  has(name: string): boolean;
  get(name: string): string[];
  /** The values of one field that stand above the first of another. */
  above(name: string, other: string): string[];
}

/** `whole` is the message without a leading byte-order mark or empty lines. */
export type Split = { headers: Headers; body: Buffer; whole: Buffer };

/** No real header comes near this; the libraries that read them are not all linear. */
const LONGEST_FIELD = 16_384;
/** The splitter refuses a message with more. */
const LONGEST_HEADER = 1024 * 1024;
const MAIL_FIELDS = ["from", "to", "date", "subject", "message-id", "received", "list-id", "content-type", "sender"];

const valueIn = (line: string): string =>
  storable(line.slice(line.indexOf(":") + 1, LONGEST_FIELD).replace(/[\r\n]/g, "")).trim();

export function splitMessage(raw: Buffer): Split {
  const whole = raw.subarray(/^(?:\xef\xbb\xbf)?[\r\n]*/.exec(raw.toString("latin1", 0, 1000))?.[0].length);
  const top = whole.includes("\n\n") ? whole.subarray(0, whole.indexOf("\n\n") + 2) : whole;
  const end = top.includes("\n\r\n") ? top.indexOf("\n\r\n") + 3 : top.length;
  const fields = new (mailsplit().Headers)(whole.subarray(0, Math.min(end, LONGEST_HEADER)));
  const names = new Set(fields.getList().map(({ key }) => key));
  const has = (name: string): boolean => names.has(name);
  const get = (name: string): string[] => (has(name) ? fields.get(name).map(valueIn) : []);
  const above = (name: string, other: string): string[] =>
    takeWhile(fields.getList(), ({ key }) => key !== other).flatMap(({ key, line }) =>
      key === name ? valueIn(line) : [],
    );
  return { headers: { has, get, above }, body: whole.subarray(end), whole };
}

export const isMail = ({ headers }: Split): boolean => MAIL_FIELDS.some(headers.has);

export const header = (headers: Headers, name: string): string => headers.get(name)[0] ?? "";

/** With RFC 2047's encoded words decoded, on one line. */
export function decoded(value: string): string {
  const text = value.includes("=?") ? storable(libmime().decodeWords(value)) : value;
  return text.replace(/[\s\p{Cc}]+/gu, " ").trim();
}

/** Blanks out comments, which nest, and hands each quoted string to `quoted`. Anyone can write anything in either. */
export function withoutComments(value: string, quoted: (inner: string) => string = () => '""'): string {
  if (!/["(]/.test(value)) return value;
  let plain = "";
  let inner: string | null = null;
  let depth = 0;
  const pieces = value.match(/["()\\]|(?<=\\).|[^"()\\]+/gs) ?? [];
  for (let at = 0; at < pieces.length; at++) {
    const piece = pieces[at];
    if (piece === "\\" && (depth || inner !== null)) at++;
    else if (inner !== null && piece === '"') [plain, inner] = [plain + quoted(inner), null];
    else if (inner !== null) inner += piece;
    else if (piece === "(") depth++;
    else if (piece === ")" && depth) plain += --depth ? "" : " ";
    else if (piece === '"' && !depth) inner = "";
    else if (!depth) plain += piece;
  }
  return plain;
}
