import { stemOf, WORD } from "../text/words.js";

export interface Excerpt {
  excerpt: string;
  /** The matching words in `excerpt`, each as [start, end). */
  highlights: [number, number][];
}

const BEFORE = 60;
const LENGTH = 220;

/** Where the first whole phrase begins, or 0. */
function firstMatch(text: string, phrases: string[][]): number {
  const recent: { stem: string; index: number }[] = [];
  for (const word of phrases.length > 0 ? text.matchAll(WORD) : []) {
    recent.push({ stem: stemOf(word[0]), index: word.index });
    const found = phrases.find((phrase) =>
      phrase.every((stem, place) => recent.at(place - phrase.length)?.stem === stem),
    );
    if (found) return recent.at(-found.length)?.index ?? 0;
  }
  return 0;
}

/** `show` is applied to whole words only, so a mask never meets half an address. */
export function excerptOf(text: string, phrases: string[][], show: (text: string) => string): Excerpt {
  const match = firstMatch(text, phrases);
  let start = Math.max(0, match - BEFORE);
  let end = Math.min(text.length, start + LENGTH);
  while (start > 0 && match - start < 400 && /\S/.test(text.charAt(start - 1))) start--;
  while (end < text.length && end - match < 600 && /\S/.test(text.charAt(end))) end++;
  const middle = show(text.slice(start, end))
    .replace(/[\s\p{Cc}\p{Cs}]+/gu, " ")
    .trim();
  const excerpt = `${start > 0 ? "… " : ""}${middle}${text.slice(end, end + 20).trim() ? " …" : ""}`;
  const wanted = new Set(phrases.flat());
  const words = [...excerpt.matchAll(WORD)].filter(([word]) => wanted.has(stemOf(word)));
  return { excerpt, highlights: words.map(({ 0: word, index }) => [index, index + word.length]) };
}
