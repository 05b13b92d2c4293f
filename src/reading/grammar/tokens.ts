import moo from "moo";
import { type Inflection, standardWords } from "./spelling.js";

export interface Token {
  type: "word" | "number" | "quoted" | "aside" | "opaque" | "mark";
  /** What the grammar's literals match. */
  text: string;
  /** As written; for a quotation or an aside, what is inside it. */
  written: string;
  offset: number;
  end: number;
  inflection?: Inflection | undefined;
  /** It begins a line, and the line before ended too early to have been wrapped. */
  afterBreak?: boolean;
  /** The hyphen or underscore that ties it to the word before, which a name keeps. */
  joiner?: string | undefined;
}

/** Mail programs wrap at about 72 columns, so a line shorter than this was ended on purpose. */
const SHORT_LINE = 56;
const LETTER = String.raw`A-Za-z0-9\u00c0-\u1fff\u3040-\ud7ff`;

function anyOf(...patterns: RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join("|"));
}

const scanner = moo.compile({
  space: { match: /[\s\u200b-\u200d]+/, lineBreaks: true },
  quoted: {
    match: anyOf(/["“„][^"“”]*["”“]/, /`[^`]+`/, /«[^«»]*»/, /['‘](?!s\b)(?:[^'‘’]|['’](?=[a-z]))+['’](?![A-Za-z])/),
    lineBreaks: true,
  },
  aside: { match: anyOf(/\((?:[^()]|\([^()]*\))*\)/, /\[[^[\]]*\]/), lineBreaks: true },
  // A plaintext, a link, a date or a salt: its digits are nobody's events.
  opaque: [
    /collar-bingo-v\d\S*/,
    /https?:\/\/\S+/,
    /\d{4}-\d\d-\d\d/,
    /\d+[.:]\d+(?![\d,])/,
    /[Ss]alt ?[=:] ?\S+/,
    /[AB] ?= ?\d+/,
  ],
  word: [
    /[eE]\.g\.?/,
    /[cC]\.[oO]\.[eE]\.?/,
    /['’]s\b/,
    /[C-HJ-WZ]\.(?![A-Za-z]{2})/,
    new RegExp(`[${LETTER}]+(?:['’][A-Za-z]+)?`),
  ],
  mark: [/->|→|-{2,}/, /[^\s]/],
});

/** Terms of several words, which players hyphenate or not. */
const TERMS = new Map(
  Object.entries({
    "bingo state": "bingo-state",
    "bingo status": "bingo-state",
    "secret draw": "secret-draw",
    "collar draw": "collar-draws",
    "collar drawn": "collar-draws",
    "collar 's draw": "collar-draws",
    "claim of error": "coe",
    "claim of errors": "coe",
    "un pause": "unpause",
    "un paused": "unpaused",
    "de register": "deregister",
    "re register": "reregister",
    "re send": "resend",
    "w / o": "without",
  }),
);
const JOINED = new Map(
  Object.entries({
    "e.g.": "e.g",
    "c.o.e.": "coe",
    "c.o.e": "coe",
    collardraws: "collar-draws",
    secretdraw: "secret-draw",
    "→": "->",
  }),
);
const QUOTABLE = /^(?:(?:un)?paused|(?:un)?registered|bingo(?:-state)?|collar(?:-draws)?|secret-draw|free|[bingo])$/;
const METHOD_NOUN = /^(?:method|option|way|style|route|approach|procedure|one|selection|bingo|board|please|[.,;!])?$/;

/** "The Collar draws X and Y" names no method. */
function isVerb(tokens: readonly Token[], at: number, source: string): boolean {
  const [before, collar, draws, after] = [-1, 0, 1, 2].map((step) => tokens[at + step]);
  const spaced = /^\s+$/.test(source.slice(collar?.end, draws?.offset));
  const asked = ["have", "let", "ask", "request", "that"].includes(tokens[at - 2]?.text ?? "");
  return before?.text === "the" && spaced && (asked || !METHOD_NOUN.test(after?.text ?? ""));
}

function withTerms(tokens: readonly Token[], source: string): Token[] {
  const merged: Token[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at] as Token;
    const two = `${token.text} ${tokens[at + 1]?.text}`;
    const length = TERMS.has(two) ? 2 : 3;
    const text = TERMS.get(two) ?? TERMS.get(`${two} ${tokens[at + 2]?.text}`);
    if (!text || (text === "collar-draws" && isVerb(tokens, at, source))) {
      merged.push(token);
      continue;
    }
    at += length - 1;
    const { end, inflection } = tokens[at] as Token;
    merged.push({
      ...token,
      text,
      end,
      written: source.slice(token.offset, end),
      inflection: text.endsWith("e") ? inflection : undefined,
    });
  }
  return merged;
}

/** Emphasis, and the hyphen inside a word, mean nothing. */
function isSilent(mark: string, offset: number, source: string): boolean {
  const [before, after] = [source.charAt(offset - 1), source.charAt(offset + 1)];
  if (/^[-‐‑–]$/.test(mark)) return /\p{L}/u.test(before) && /[\p{L}\n]/u.test(after);
  return /^[*_~]$/.test(mark) ? /[^\s,]/.test(before + after) : /^[\p{Cs}\p{So}\p{Mn}\p{Cf}]$/u.test(mark);
}

/** One term in quotation marks is that term, as in: to "unpaused". */
function termIn(inner: string): string {
  const words = inner.length > 30 ? [] : tokenise(inner).filter(({ type }) => type !== "mark");
  const term = words.length === 1 ? (words[0]?.text ?? "") : "";
  return QUOTABLE.test(term) ? term : "<quoted>";
}

export function tokenise(source: string): Token[] {
  const tokens: Token[] = [];
  let lineStart = 0;
  let afterBreak = false;
  for (const { type, text: written, offset } of [...scanner.reset(source)]) {
    const place = { offset, end: offset + written.length, written, afterBreak };
    const inner = written.slice(1, -1);
    const count = tokens.length;
    if (type === "quoted") tokens.push({ ...place, type, text: termIn(inner), written: inner });
    else if (type === "aside") tokens.push({ ...place, type, text: "<aside>", written: inner });
    else if (type === "opaque") tokens.push({ ...place, type, text: "<opaque>" });
    else if (type === "word" && /^\d+$/.test(written)) tokens.push({ ...place, type: "number", text: written });
    else if (type === "word") {
      const words = /^['’]/.test(written) ? [["'s"] as const] : standardWords(written.replace(/^(.)\.$/, "$1"));
      for (const [word, inflection] of words) {
        const stem = words.length > 1 && tokens.length === count ? written.replace(/['’][a-z]+$/i, "") : written;
        const joiner = /[-_]/.exec(source.charAt(offset - 1))?.[0];
        tokens.push({ ...place, type, text: JOINED.get(word) ?? word, inflection, written: stem, joiner });
      }
    } else if (type === "mark" && !isSilent(written, offset, source)) {
      tokens.push({ ...place, type, text: /^[-‐‑–—]+$/.test(written) ? "-" : (JOINED.get(written) ?? written) });
    }
    if (tokens.length > count) afterBreak = false;
    const newline = written.lastIndexOf("\n");
    if (newline < 0) continue;
    afterBreak = type === "space" && offset - lineStart < SHORT_LINE;
    lineStart = offset + newline + 1;
  }
  return withTerms(tokens, source);
}

export function withoutAsides(tokens: readonly Token[]): Token[] {
  return tokens.filter(({ type }) => type !== "aside");
}

/** The words inside each pair of brackets. */
export function asidesOf(tokens: readonly Token[]): Token[][] {
  return tokens.flatMap(({ type, written }) => (type === "aside" ? [withoutAsides(tokenise(written))] : []));
}
