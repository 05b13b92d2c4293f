// The bot's tokens are 32 hex digits. So are salts and checksums, which must show.
import { hash } from "node:crypto";
import type { Hidden } from "./hidden.js";

const SHOWN = "[token hidden]";
const LENGTH = 32;
/** As in a subject, which mail programs fold anywhere. */
const IN_BRACKETS = /\[(?:[\s>]{0,12}[0-9a-f]){32}[\s>]{0,12}\]/gi;
/** Hex that stands alone, perhaps wrapped. In a link or a Message-ID it is something else. */
const BARE = /(?<![\p{L}\p{N}/])[0-9a-f]{1,128}(?:[ \r]{0,2}\n[> \t]{0,12}[0-9a-f]{1,128}){0,3}(?![\p{L}\p{N}@])/giu;
/** The record forgets some tokens, such as those from before a restore. The words before one may still give it away. */
const CALLED_A_TOKEN = /(?:\btoken\b|Subject: ).{0,60}$/i;

/** `issued` holds the SHA-256 of each token on record. */
export function* tokensIn(text: string, issued: ReadonlySet<string>): Generator<Hidden> {
  for (const { 0: token, index } of text.matchAll(IN_BRACKETS))
    yield { start: index, end: index + token.length, shown: SHOWN };
  for (const { 0: run, index } of text.matchAll(BARE)) {
    if (run.length < LENGTH) continue;
    const parts = [...run.matchAll(/\w+/g)].map(({ 0: digits, index: at }) => ({ digits, start: index + at }));
    const joined = (some: typeof parts): string => some.map(({ digits }) => digits.toLowerCase()).join("");
    const isCalledOne = CALLED_A_TOKEN.test(text.slice(Math.max(0, index - 80), index));
    for (const [first, { start }] of parts.entries()) {
      const some = parts.map((_, last) => parts.slice(first, last + 1)).find((one) => joined(one).length === LENGTH);
      const last = some?.at(-1);
      if (some && last && (isCalledOne || issued.has(hash("sha256", joined(some)))))
        yield { start, end: last.start + last.digits.length, shown: SHOWN };
    }
  }
}
