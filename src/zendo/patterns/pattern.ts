import { nameOf } from "./emoji.js";

/** So many copies of one item. An item of several emoji is a compound. */
export interface Term {
  count: number;
  emoji: string[];
}

export interface EmojiPattern {
  /** As typed, but on one line and with shortcodes turned into emoji. */
  shown: string;
  terms: Term[];
}

function expand(pattern: EmojiPattern, write: (emoji: string[]) => string): string[] {
  return pattern.terms.flatMap((term) => Array<string>(term.count).fill(write(term.emoji)));
}

const asItem = (parts: string[]): string => (parts.length > 1 ? `(${parts.join(" ")})` : parts.join(""));

/** In the order typed, with counts expanded and one entry for a compound. */
export function itemsOf(pattern: EmojiPattern): string[] {
  return expand(pattern, asItem);
}

/** Counts matter and order does not, inside a compound or out. */
export function samePattern(one: EmojiPattern, other: EmojiPattern): boolean {
  const key = (pattern: EmojiPattern): string => String(expand(pattern, (emoji) => asItem(emoji.toSorted())).sort());
  return key(one) === key(other);
}

export function hasCompound(pattern: EmojiPattern): boolean {
  return pattern.terms.some((term) => term.emoji.length > 1);
}

/** For a reader whose mail program draws emoji badly: "2x banana, (elephant + ear)". */
export function namesOf(pattern: EmojiPattern): string {
  const counts = new Map<string, number>();
  for (const { count, emoji } of pattern.terms) {
    const name = emoji.length > 1 ? `(${emoji.map(nameOf).join(" + ")})` : emoji.map(nameOf).join("");
    counts.set(name, (counts.get(name) ?? 0) + count);
  }
  return [...counts].map(([name, count]) => (count > 1 ? `${count}x ${name}` : name)).join(", ");
}
