import { stemOf, WORD } from "../../lib/words.js";

export interface Excerpt {
  excerpt: string;
  /** The matching words in `excerpt`, each as [start, end). */
  highlights: [number, number][];
}

export interface Sought {
  /** Each as its stems. */
  phrases: string[][];
  /** Words with signs, in lower case. */
  signed: string[];
}

/** Signs that make another word of it: C++, C#, $5, 100% or --as-cran. */
const SIGNED =
  /(?<![\p{L}\p{N}-])(?:(?:--|[#$])[\p{L}\p{N}]+(?:-[\p{L}\p{N}]+)*)|(?<![\p{L}\p{N}])[\p{L}\p{N}]+(?:\+\+|[+#%](?![\p{L}\p{N}]))/gu;

export function signedWordsIn(text: string): { word: string; index: number }[] {
  return [...text.matchAll(SIGNED)].map(({ 0: word, index }) => ({ word: word.toLowerCase(), index }));
}

const signedMatches = (text: string, { signed }: Sought): ReturnType<typeof signedWordsIn> =>
  signed.length > 0 ? signedWordsIn(text).filter(({ word }) => signed.includes(word)) : [];

const BEFORE = 60;
const LENGTH = 220;
const MARGIN = 150;

/** Where the first signed word or else the first whole phrase begins, if there is one. */
export function firstMatch(text: string, sought: Sought): number | undefined {
  const { phrases } = sought;
  const [signed] = signedMatches(text, sought);
  if (signed) return signed.index;
  const recent: { stem: string; index: number }[] = [];
  for (const word of phrases.length > 0 ? text.matchAll(WORD) : []) {
    recent.push({ stem: stemOf(word[0]), index: word.index });
    const found = phrases.find((phrase) =>
      phrase.every((stem, place) => recent.at(place - phrase.length)?.stem === stem),
    );
    if (found) return recent.at(-found.length)?.index ?? 0;
  }
  return undefined;
}

/** The stretch round the first match, widened to whole words, and whether text was left out before and after it. */
function around(text: string, sought: Sought, margin: number): [string, boolean, boolean] {
  const from = Math.max(0, (firstMatch(text, sought) ?? 0) - BEFORE);
  let start = Math.max(0, from - margin);
  let end = from + LENGTH + margin;
  for (const limit = start - MARGIN; start > Math.max(0, limit) && /\S/.test(text.charAt(start - 1)); ) start--;
  for (const limit = end + MARGIN; end < limit && /\S/.test(text.charAt(end)); ) end++;
  return [text.slice(start, end), start > 0, /\S/.test(text.slice(end, end + MARGIN))];
}

/** `show` is given a wider stretch than is kept, so that a mask never meets half an address. */
export function excerptOf(text: string, sought: Sought, show: (text: string) => string): Excerpt {
  const [middle, cutBefore, cutAfter] = around(show(around(text, sought, MARGIN)[0]), sought, 0);
  const excerpt = `${cutBefore ? "… " : ""}${middle.replace(/[\s\p{Cc}\p{Cs}]+/gu, " ").trim()}${cutAfter ? " …" : ""}`;
  const wanted = new Set(sought.phrases.flat());
  const words = [...excerpt.matchAll(WORD)].filter(([word]) => wanted.has(stemOf(word)));
  const signed = signedMatches(excerpt, sought).map(({ word, index }): [number, number] => [
    index,
    index + word.length,
  ]);
  const plain = words
    .map(({ 0: word, index }): [number, number] => [index, index + word.length])
    .filter(([start]) => !signed.some(([from, to]) => from <= start && start < to));
  return { excerpt, highlights: [...signed, ...plain].sort(([one], [other]) => one - other) };
}
