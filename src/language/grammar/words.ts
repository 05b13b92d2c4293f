// The grammar's lists of words: its rules that are named in capitals.
import memoize from "lodash/memoize.js";
import { WORD_LISTS } from "../../generated/word-lists.js";
import type { Token } from "./token.js";

type ListName = keyof typeof WORD_LISTS;

export const wordList = memoize((name: ListName): ReadonlySet<string> => new Set(WORD_LISTS[name]));

/** A list whose entries have the form `written=meant`. */
export const wordTable = memoize(
  (name: ListName): ReadonlyMap<string, string> =>
    new Map(WORD_LISTS[name].map((entry) => entry.split("=") as [string, string])),
);

export function isIn(list: ListName, token: Token | undefined): boolean {
  return token !== undefined && wordList(list).has(token.text);
}

/** A list as a terminal of the grammar. */
export function inList(list: ListName): { words: string[]; test: (token: Token) => boolean } {
  return { words: WORD_LISTS[list], test: (token) => isIn(list, token) };
}

export function hasAny(tokens: readonly Token[], list: ListName): boolean {
  const words = wordList(list);
  return tokens.some(({ text }) => words.has(text));
}

export function has(tokens: readonly Token[], ...words: string[]): boolean {
  return tokens.some(({ text }) => words.includes(text));
}

export function isWord(token: Token | undefined, ...words: string[]): boolean {
  return token !== undefined && words.includes(token.text);
}

/** In lower case and not too short, since Molly and Emily are names. */
export function isAdverb({ written }: Token): boolean {
  return /^[a-z]{4,}ly$/.test(written);
}

export function isPast(verb: Token | undefined): boolean {
  return isIn("IRREGULAR_PAST", verb) || /[^e]ed$/.test(verb?.text ?? "");
}

/** Whether a word could be part of a player's or an office's name. */
export function isNameWord(token: Token): boolean {
  const common = isIn("ORDINARY", token) || isIn("PREPOSITIONS", token) || isIn("MODALS", token);
  const initial = /^\p{Lu}\.$/u.test(token.written);
  return token.type === "word" && (initial || !common) && !(token.afterBreak && token.written.length < 2);
}
