import type { Topic } from "./facts.js";
import { phrasesIn } from "./phrases.js";
import { type Token, tokenise } from "./tokens.js";

/** With the words inside brackets and quotation marks set free. */
export function allWords(tokens: readonly Token[]): Token[] {
  return tokens.flatMap((token) =>
    token.type === "aside" || token.type === "quoted" ? tokenise(token.written) : token,
  );
}

export function topicsOf(tokens: readonly Token[]): Set<Topic> {
  return new Set(phrasesIn("topic", allWords(tokens)).flatMap(({ facts }) => facts.topic ?? []));
}

export function isOurs(topics: ReadonlySet<Topic>): boolean {
  return topics.has("bingo") || topics.has("collar") || topics.has("our-report");
}

export function isElsewhere(topics: ReadonlySet<Topic>): boolean {
  return topics.has("elsewhere") || topics.has("other-report");
}

export function has(tokens: readonly Token[], ...words: string[]): boolean {
  return tokens.some(({ text }) => words.includes(text));
}

/** Whether the words could be about pausing bingo. */
export function touchesPause(tokens: readonly Token[]): boolean {
  const words = allWords(tokens);
  const ending =
    has(words, "bingo", "round") &&
    has(words, "end", "ending", "stop", "stopping", "halt", "freeze", "reset", "suspend");
  return ending || has(words, "pause", "paused", "bingo-state");
}
