// The bot's tokens are 32 hex digits. So are salts and MD5 fingerprints, which must show, and only the words before tell.
import type { Hidden } from "./hidden.js";

const SHOWN = "[token hidden]";
const LENGTH = 32;
/** As in a subject, which mail programs fold anywhere. */
const IN_BRACKETS = /\[(?:[\s>]{0,12}[0-9a-f]){32}[\s>]{0,12}\]/gi;
/** Hex that stands alone, perhaps wrapped. In a link or a Message-ID it is something else. */
const BARE = /(?<![\p{L}\p{N}/])[0-9a-f]{1,128}(?:[ \r]{0,2}\n[> \t]{0,12}[0-9a-f]{1,128}){0,3}(?![\p{L}\p{N}@])/giu;
const OF_A_BOARD =
  /(?:salt|nonce|md5|hash|fingerprint|plaintext|reveal|\bB ?[=:] ?\d|\d,\d+:)(?:(?!token|subject|report|zendo).){0,60}$/is;
const LONGER_HASHES = [64, 96, 128];

export function* tokensIn(text: string): Generator<Hidden> {
  for (const { 0: token, index } of text.matchAll(IN_BRACKETS))
    yield { start: index, end: index + token.length, shown: SHOWN };
  for (const { 0: run, index } of text.matchAll(BARE)) {
    if (run.length < LENGTH) continue;
    const before = text.slice(Math.max(0, index - 80), index);
    const parts = [...run.matchAll(/\w+/g)].map(({ 0: part, index: at }) => ({
      start: index + at,
      length: part.length,
    }));
    const digits = (some: typeof parts): number => some.reduce((sum, { length }) => sum + length, 0);
    if (OF_A_BOARD.test(before) || (LONGER_HASHES.includes(digits(parts)) && !/token/i.test(before))) continue;
    for (const [first, { start }] of parts.entries()) {
      const last = parts.find((_, place) => digits(parts.slice(first, place + 1)) === LENGTH);
      if (last) yield { start, end: last.start + last.length, shown: SHOWN };
    }
  }
}
