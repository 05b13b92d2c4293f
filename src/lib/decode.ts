import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

/** A file's text: UTF-8, or UTF-16 with its byte-order mark. Bytes that are neither come out as U+FFFD. */
export const decodeText = (bytes: Buffer): string => legacyHookDecode(bytes, "utf-8");

export const NOT_UTF8 = "it holds a character that is not in UTF-8. Save the file as UTF-8, or retype that character.";

/** Without what Postgres refuses: NUL and lone surrogates. */
export function storable(text: string): string {
  return text.replaceAll("\0", "").replace(/\p{Cs}/gu, "\ufffd");
}
