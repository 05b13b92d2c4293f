import { isUtf8 } from "node:buffer";
import iconv from "iconv-lite";

/** Labels that mail programs put on text of any kind. */
const UNRELIABLE = /^(?:|(?:us-?)?ascii|utf-?8|unknown.*|x-unknown)$/i;

function decodeAs(bytes: Buffer, charset: string): string | null {
  if (/^(?:iso-?8859-1|latin-?1)$/i.test(charset)) return iconv.decode(bytes, "windows-1252");
  try {
    return /^iso-2022/i.test(charset) ? new TextDecoder(charset).decode(bytes) : iconv.decode(bytes, charset);
  } catch {
    return null;
  }
}

/** Text in the declared character set; failing that UTF-8, or else Windows-1252. */
export function decodeText(bytes: Buffer, charset = ""): string {
  const declared = UNRELIABLE.test(charset) ? null : decodeAs(bytes, charset);
  if (declared !== null) return declared;
  const text = bytes.toString("utf8");
  const damagedUtf8 = (): boolean => /[^\0-\x7f\ufffd]/.test(text) && /^utf/i.test(charset);
  return isUtf8(bytes) || damagedUtf8() ? text : iconv.decode(bytes, "windows-1252");
}

/** Without what Postgres refuses: NUL and lone surrogates. */
export function storable(text: string): string {
  return text.replaceAll("\0", "").replace(/\p{Cs}/gu, "\ufffd");
}
