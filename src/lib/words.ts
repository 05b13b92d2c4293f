// Words as the search index holds them. They are cut and stemmed here, not by Postgres, so that both kinds of
// database agree whatever their locale, and excerpts can be marked without asking either.
import deburr from "lodash/deburr.js";
import { stemmer } from "stemmer";

/** Bounded, since a word of millions of letters would overflow the stack. */
export const WORD = /[\p{L}\p{N}][\p{L}\p{N}\p{M}]{0,9999}/gu;

const LONGEST = 64;
const stems = new Map<string, string>();

/** In lower case, without accents, and with letters such as ø, ł and ß as people type them on an English keyboard. */
export function folded(text: string): string {
  return deburr(text.normalize("NFKD").toLowerCase()).replace(/\p{M}+/gu, "");
}

function lettersAndDigitsOf(word: string): string {
  if (word.length <= LONGEST && /^[a-zA-Z0-9]+$/.test(word)) return word.toLowerCase();
  const letters = folded(word.slice(0, 4 * LONGEST)).match(/[\p{L}\p{N}]/gu) ?? ["0"];
  return letters.slice(0, LONGEST).join("");
}

export function stemOf(word: string): string {
  let stem = stems.get(word);
  if (stem === undefined) {
    // V8 keeps a long slice's whole message in memory, so the cache takes a copy.
    const own = word.length > 12 ? Buffer.from(word).toString() : word;
    const plain = lettersAndDigitsOf(own);
    stem = /^[a-z]+$/.test(plain) ? stemmer(plain) : plain;
    if (stems.size > 100_000) stems.clear();
    if (own.length <= LONGEST) stems.set(own, stem);
  }
  return stem;
}

export function stemsOf(text: string): string[] {
  return (text.toLowerCase().match(WORD) ?? []).map(stemOf);
}

/** Unstemmed words between single spaces, so that a phrase is a substring. Much cheaper than stemming. */
export function spacedWords(text: string): string {
  if (!/\P{ASCII}/u.test(text)) return ` ${text.toLowerCase()} `.replace(/[^a-z0-9]{2,}|[^a-z0-9 ]/g, " ");
  return ` ${folded(text)} `.replace(/[^\p{L}\p{N}]{1,9999}/gu, " ");
}
