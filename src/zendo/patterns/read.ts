import nearley from "nearley";
import rules from "../../generated/zendo.js";
import { ZENDO_LIMITS } from "../../lib/limits.js";
import { canonical, isCustom, thumbOf } from "./emoji.js";
import { isEmoji, type Token, tokensOf } from "./lexer.js";
import type { EmojiPattern, Term } from "./pattern.js";

type FaultKind =
  | "empty"
  | "too-long"
  | "too-many"
  | "word"
  | "bare-number"
  | "count-range"
  | "count-without-item"
  | "unknown-shortcode"
  | "thumb"
  | "empty-compound"
  | "nested-compound"
  | "unclosed-compound"
  | "unopened-compound";

/** What is wrong with a pattern, and the text cut in three around the place. */
export interface Fault {
  kind: FaultKind;
  before: string;
  at: string;
  after: string;
}

export interface Dialect {
  /** Whether an unknown shortcode is a workspace's own emoji, or a mistake. */
  customEmoji: boolean;
}

type PatternOrFault = { pattern: EmojiPattern } | { fault: Fault };

/** What the grammar builds. */
interface Parsed {
  count: Token | null;
  token: Token;
  parts?: Parsed[];
}

type Flaw = [FaultKind, Token | undefined];

const grammar = nearley.Grammar.fromCompiled(rules);

export function readPattern(written: string, dialect: Dialect): PatternOrFault {
  const text = written.replace(/[\s\p{Cc}]+/gu, " ").trim();
  if (text.length > ZENDO_LIMITS.patternCharacters) return faultIn("", ["too-long", undefined]);
  const tokens = tokensOf(text);
  const parsed = parse(text, tokens);
  if ("flaw" in parsed) return faultIn(text, parsed.flaw);
  const flaw = badToken(tokens, dialect) ?? excess(parsed.terms);
  if (flaw) return faultIn(text, flaw);
  return { pattern: { shown: withEmoji(tokens), terms: parsed.terms.map(termOf) } };
}

function parse(text: string, tokens: Token[]): { terms: Parsed[] } | { flaw: Flaw } {
  const parser = new nearley.Parser(grammar);
  // nearley's own account of an error is slow to write, and of no use to a player.
  Object.assign(parser, { reportError: () => "" });
  try {
    const [terms] = parser.feed(text).results as Parsed[][];
    if (terms) return { terms };
  } catch (error) {
    if (!(error instanceof Error && "token" in error)) throw error;
  }
  return { flaw: diagnose(tokens, parser.current) };
}

/** Why the parser could not take the token at `index`, or could not end there. */
function diagnose(tokens: Token[], index: number): Flaw {
  const token = tokens[index];
  const previous = tokens[index - 1];
  const bracket = tokens.slice(0, index).findLast(({ type }) => type === "open" || type === "close");
  if (token?.type === "word" || token?.type === "mark") return ["word", token];
  if (previous?.type === "number") return ["bare-number", previous];
  if (token?.type === "open") return ["nested-compound", token];
  if (previous?.type === "times") return ["count-without-item", tokens[index - 2]];
  if (token?.type === "close") return [previous?.type === "open" ? "empty-compound" : "unopened-compound", token];
  if (token) return ["word", token];
  return bracket ? ["unclosed-compound", bracket] : ["empty", undefined];
}

function badToken(tokens: Token[], dialect: Dialect): Flaw | null {
  for (const token of tokens) {
    const count = token.type === "number" ? Number(token.text) : 1;
    if (count < 1 || count > ZENDO_LIMITS.count) return ["count-range", token];
    if (!isEmoji(token)) continue;
    if (thumbOf(token.text) !== null) return ["thumb", token];
    if (isCustom(canonical(token.text)) && !dialect.customEmoji) return ["unknown-shortcode", token];
  }
  return null;
}

const countOf = (term: Parsed): number => Number(term.count?.text ?? 1);

/** The first term that takes a pattern, or a compound in it, past the limit. */
function excess(terms: Parsed[]): Flaw | null {
  let total = 0;
  for (const term of terms) {
    total += countOf(term);
    if (total > ZENDO_LIMITS.items) return ["too-many", term.token];
    const inside = excess(term.parts ?? []);
    if (inside) return inside;
  }
  return null;
}

function termOf(term: Parsed): Term {
  const emoji = term.parts?.flatMap((part) => Array<string>(countOf(part)).fill(canonical(part.token.text)));
  return { count: countOf(term), emoji: emoji ?? [canonical(term.token.text)] };
}

function withEmoji(tokens: Token[]): string {
  const shown = (token: Token): string => (token.text.includes(":") ? canonical(token.text) : token.text);
  const endOf = (token: Token | undefined): number => (token ? token.offset + token.text.length : 0);
  return tokens.map((token, at) => (token.offset > endOf(tokens[at - 1]) ? " " : "") + shown(token)).join("");
}

function faultIn(text: string, [kind, token]: Flaw): PatternOrFault {
  const start = token?.offset ?? text.length;
  const at = token?.text ?? "";
  return { fault: { kind, before: text.slice(0, start), at, after: text.slice(start + at.length) } };
}
