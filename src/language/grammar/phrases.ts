import memoize from "lodash/memoize.js";
import nearley from "nearley";
import { spend } from "../../lib/effort.js";
import { type Facts, factsOf, type Tree } from "./facts.js";
import { rulesFrom, type TerminalSymbol } from "./lookahead.js";
import { mayMatch } from "./prefilter.js";
import type { Token } from "./token.js";

/** The tokens [from, to), and what they say. */
export interface Phrase {
  from: number;
  to: number;
  facts: Facts;
  /** Each way that the grammar can read them; `facts` is the first. */
  readings: () => Facts[];
}

/** These bound the work at each word, so that reading stays linear whatever is written. */
const LONGEST_PHRASE = 60;
const MOST_STATES = 3000;

type Column = ReturnType<nearley.Parser["save"]> & {
  states: unknown[];
  scannable: { rule: { symbols: TerminalSymbol[] }; dot: number }[];
};

/** Hands nearley one token at a time, whole, so that a rule can test more than its text. */
const waiting: Token[] = [];
const feeder = { next: () => waiting.pop(), reset: () => {}, save: () => ({}) } as unknown as nearley.Lexer;

interface Finder {
  /** The parser before any token, which is costly to build and so is kept. */
  begin: (rules: nearley.Grammar) => { parser: nearley.Parser; fresh: Column };
  /** Neighbouring announcements look through the same sentences. */
  found: WeakMap<readonly Token[], Phrase[]>;
}

function accepts(terminal: TerminalSymbol, token: Token): boolean {
  if (terminal.test) return terminal.test(token);
  return terminal.type ? terminal.type === token.type : terminal.literal === token.text;
}

const finderOf = memoize((start: string): Finder => {
  const begin = memoize((rules: nearley.Grammar) => {
    const parser = new nearley.Parser(Object.assign(rules, { start }), { lexer: feeder });
    return { parser, fresh: parser.save() as Column };
  });
  return { begin, found: new WeakMap() };
});

/** nearley's own refusal builds a long report, which costs more than the parse. */
const fits = ({ scannable }: Column, token: Token): boolean =>
  scannable.some(({ rule, dot }) => accepts(rule.symbols[dot] ?? {}, token));

/** The longest phrase of a rule of the grammar that begins at `from`. */
export function phraseAt(start: string, tokens: readonly Token[], from: number): Phrase | null {
  const first = tokens[from];
  if (!first) return null;
  spend("word tried");
  const { parser, fresh } = finderOf(start).begin(rulesFrom(first.text));
  if (!fits(fresh, first)) return null;
  parser.restore(fresh);
  let longest: { to: number; trees: Tree[] } | null = null;
  for (let at = from; at < Math.min(tokens.length, from + LONGEST_PHRASE); at++) {
    const token = tokens[at] as Token;
    const column = parser.save() as Column;
    if (!fits(column, token) || column.states.length > MOST_STATES) break;
    parser.grammar = Object.assign(rulesFrom(tokens[at + 1]?.text), { start });
    waiting.push(token);
    parser.feed("");
    spend("parser state", (parser.save() as Column).states.length);
    if (parser.results.length) longest = { to: at + 1, trees: parser.results };
  }
  if (!longest) return null;
  const { to, trees } = longest;
  return { from, to, facts: factsOf(trees[0] ?? null), readings: () => trees.map(factsOf) };
}

/** Every phrase of this kind, leftmost and longest first, none overlapping. */
export function phrasesIn(start: string, tokens: readonly Token[]): readonly Phrase[] {
  if (!tokens[0]) return [];
  const { found } = finderOf(start);
  const known = found.get(tokens);
  if (known) return known;
  const phrases: Phrase[] = [];
  for (let at = mayMatch(start, tokens) ? 0 : tokens.length; at < tokens.length; ) {
    const phrase = phraseAt(start, tokens, at);
    if (phrase) phrases.push(phrase);
    at = phrase?.to ?? at + 1;
  }
  found.set(tokens, phrases);
  return phrases;
}
