// Words as the search index holds them. They are cut and stemmed here, not by Postgres, so that both kinds of
// database agree whatever their locale, and excerpts can be marked without asking either.
import { stemmer } from "stemmer";

export const WORD = /[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu;

const LONGEST = 64;
const stems = new Map<string, string>();

export function stemOf(word: string): string {
  let stem = stems.get(word);
  if (stem === undefined) {
    const plain = [
      ...word
        .normalize("NFKD")
        .toLowerCase()
        .replace(/[^\p{L}\p{N}]/gu, ""),
    ]
      .slice(0, LONGEST)
      .join("");
    stem = /^[a-z]+$/.test(plain) ? stemmer(plain) : plain || "0";
    if (stems.size > 100_000) stems.clear();
    // A copy, because a slice would keep its whole message in memory.
    if (word.length <= LONGEST) stems.set(Buffer.from(word).toString(), stem);
  }
  return stem;
}

export function stemsOf(text: string): string[] {
  return (text.match(WORD) ?? []).map(stemOf);
}
