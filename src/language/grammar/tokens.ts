import once from "lodash/once.js";
import moo from "moo";
import { spend } from "../../lib/effort.js";
import { remembered } from "../remembered.js";
import { standardWords } from "./spelling.js";
import type { Inflection, Token } from "./token.js";
import { isIn, wordList, wordTable } from "./words.js";

/** Mail programs wrap at about 72 columns, so a line shorter than this was ended on purpose. */
const SHORT_LINE = 56;
const LETTER = String.raw`A-Za-z0-9\u00c0-\u1fff\u3040-\ud7ff`;

function anyOf(...patterns: RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join("|"));
}

const scanner = moo.compile({
  // A smiley is no bracket, and Outlook puts a word's link after it: board<https://example.org>.
  space: { match: /\s+|[:;]-?[()DP](?!\S)|<(?:https?|mailto):[^\s<>]+>/, lineBreaks: true },
  quoted: {
    match: anyOf(
      /(?<!\d)["“„][^"“”]*["”“]/,
      /`[^`]+`/,
      /«[^«»]*»/,
      /(?<![A-Za-z0-9])['‘](?!s\b)(?:[^'‘’]|['’](?=[a-z]))+['’](?![A-Za-z])/,
    ),
    lineBreaks: true,
  },
  aside: { match: anyOf(/\((?:[^()]|\([^()]*\))*\)/, /\[[^[\]]*\]/), lineBreaks: true },
  // The digits in these are nobody's events.
  plaintext: [/[a-z]+-[a-z]+-v\d\S*/, /[Ss]alt ?[=:] ?\S+/, /[ABab] ?= ?\d+/],
  hash: /(?:0x)?[0-9a-fA-F]{32,}(?![A-Za-z0-9])/,
  opaque: [/https?:\/\/\S+/, /\d{4}-\d\d-\d\d/, /\d+[.:]\d+(?![\d,])/],
  word: [
    /(?<!\S)[+-]1(?![\d\w])/,
    /(?:[A-Za-z]-){3,}[A-Za-z]\b/,
    /[eE]\.g\.?/,
    /[cC]\.[oO]\.[eE]\.?/,
    /['’]s\b/,
    /[A-Za-z][A-Za-z.]{0,30}\.(?=['’]s\b)/,
    /[C-HJ-WZ]\.(?![A-Za-z]{2})/,
    new RegExp(`[${LETTER}]+(?:['’][A-Za-z]+)?`),
  ],
  mark: [/->|→|-{2,}/, /[^\s]/],
});

const EMOJI = /^[\p{Cs}\p{So}]$/u;
const JOINED = new Map(Object.entries({ "e.g.": "e.g", "→": "->" }));

/** Emphasis, and the hyphen inside a word, mean nothing. */
function isSilent(mark: string, offset: number, source: string): boolean {
  const [before, after] = [source.charAt(offset - 1), source.charAt(offset + 1)];
  if (mark === ".") return /\p{Ll}/u.test(before) && /\p{Ll}/u.test(after);
  if (/^['’]$/.test(mark)) return /[a-z]{2}in$/.test(source.slice(Math.max(0, offset - 4), offset));
  if (/^[-‐‑–]$/.test(mark)) return /\p{L}/u.test(before) && /[\p{L}\n]/u.test(after);
  return /^[*_~]$/.test(mark) ? /[^\s,]/.test(before + after) : /^[\p{Cs}\p{So}\p{Mn}\p{Cf}]$/u.test(mark);
}

/** One term in quotation marks is that term, as in: to "registered". */
function termIn(inner: string): string {
  const words = inner.length > 30 ? [] : tokenise(inner).filter(({ text }) => !".,!".includes(text));
  const term = words.length === 1 ? (words[0]?.text ?? "") : "";
  return wordList("QUOTABLE").has(term) ? term : "<quoted>";
}

type TokenParts = [type: Token["type"], text: string, written: string, inflection?: Inflection | undefined];

function partsOfWord(written: string): TokenParts[] {
  if (/^\d+$/.test(written)) return [["number", written, written]];
  if (/^['’]/.test(written)) return [["word", "'s", written]];
  const words = standardWords(written.replace(/(?<=^.|[^.]{2})\.$/, ""));
  const stem = words.length > 1 ? written.replace(/['’][a-z]+$/i, "") : written;
  return words.map(([word, inflection], at) => ["word", JOINED.get(word) ?? word, at ? written : stem, inflection]);
}

function readingsOf({ type, text, offset }: moo.Token, source: string): TokenParts[] {
  if (type === "word") return partsOfWord(text);
  if (type === "quoted") return [[type, termIn(text.slice(1, -1)), text.slice(1, -1)]];
  if (type === "aside") return [[type, "<aside>", text.slice(1, -1)]];
  if (type === "opaque" || type === "hash" || type === "plaintext") return [["opaque", `<${type}>`, text]];
  if (type !== "mark" || isSilent(text, offset, source)) return [];
  return [[type, /^[-‐‑–—]+$/.test(text) ? "-" : (JOINED.get(text) ?? text), text]];
}

/** Whether a line is a new remark or a sign-off, where the writer has left out the full stop before it. */
function isNewRemark(line: string, previousLength: number): boolean {
  const signsOff =
    /^(?:\p{Lu}[\p{L}\d]*(?: \p{Lu}[\p{L}\d]*)?|[\p{L}\d]+|(?:Thanks|Cheers|Best|Regards),\s+\S+)$/u.test(line);
  return signsOff || (previousLength < SHORT_LINE && /^(?:[\p{Lu}\d]|i |my )/u.test(line));
}

export function tokenise(source: string): Token[] {
  const tokens: Token[] = [];
  spend("character", source.length);
  let lineStart = 0;
  let afterBreak = false;
  // Scanned in full first, because a quotation is tokenised by the same scanner.
  for (const scanned of Array.from(scanner.reset(source))) {
    spend("token");
    const { offset } = scanned;
    const end = offset + scanned.text.length;
    const joiner = /^\w[-_.][^'’]$/.test(source.slice(offset - 2, offset + 1)) ? source[offset - 1] : undefined;
    for (const [type, text, written, inflection] of readingsOf(scanned, source)) {
      tokens.push({ type, text, written, offset, end, inflection, afterBreak, joiner });
      afterBreak = false;
    }
    // People put an emoji where a full stop would be.
    if (scanned.type === "mark" && EMOJI.test(scanned.text)) afterBreak = true;
    if (!scanned.lineBreaks) continue;
    afterBreak = scanned.type === "space" && isNewRemark(source.slice(end, end + 40), offset - lineStart);
    lineStart = offset + scanned.text.lastIndexOf("\n") + 1;
  }
  return withTerms(tokens, source);
}

/** The words of an aside or a quotation. */
export const inside = remembered(({ written }: Token): Token[] => tokenise(written));

export const withoutAsides = remembered((tokens: readonly Token[]): readonly Token[] =>
  tokens.some(({ type }) => type === "aside") ? tokens.filter(({ type }) => type !== "aside") : tokens,
);

/** With the words inside brackets and quotation marks set free. */
export const allWords = remembered((tokens: readonly Token[]): Token[] =>
  tokens.flatMap((token) => (token.type === "aside" || token.type === "quoted" ? inside(token) : token)),
);

/** The words inside each pair of brackets. */
export function asidesOf(tokens: readonly Token[]): (readonly Token[])[] {
  return tokens.flatMap((token) => (token.type === "aside" ? [withoutAsides(inside(token))] : []));
}

export const termOpeners = once(() => new Set([...wordTable("TERMS").keys()].map((term) => term.split(" ")[0] ?? "")));

/** "The Collar draws X and Y" has a subject and its verb, where "the Collar draws method" has a term. */
function isSubjectAndVerb(tokens: readonly Token[], at: number): boolean {
  const [before, , verb, after] = [-1, 0, 1, 2].map((step) => tokens[at + step]);
  const isVerb = verb?.inflection === "s" || isIn("VERBS", verb);
  const follows = after !== undefined && !isIn("AFTER_A_TERM", after) && !after.afterBreak;
  return before?.text === "the" && isIn("OFFICES", tokens[at]) && isVerb && !verb?.joiner && follows;
}

/** Joins the words of each term that the grammar lists, such as "claim of error", into one token. */
function withTerms(tokens: readonly Token[], source: string): Token[] {
  const terms = wordTable("TERMS");
  const merged: Token[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at] as Token;
    const two = termOpeners().has(token.text) ? `${token.text} ${tokens[at + 1]?.text}` : "";
    const three = `${two} ${tokens[at + 2]?.text}`;
    const text = two && (terms.get(three) ?? terms.get(two));
    if (!text || isSubjectAndVerb(tokens, at)) {
      merged.push(token);
      continue;
    }
    at += terms.has(three) ? 2 : 1;
    const { end, inflection } = tokens[at] as Token;
    const written = source.slice(token.offset, end);
    merged.push({ ...token, text, end, written, inflection: text.endsWith("e") ? inflection : undefined });
  }
  return merged;
}
