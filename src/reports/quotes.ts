// Where in its message each quotation stands, so that a link can lead to the very line.
import countBy from "lodash/countBy.js";
import escapeRegExp from "lodash/escapeRegExp.js";
import { digest } from "../lib/hash.js";
import type { Champions, Fact } from "./facts.js";
import { quoted } from "./reader.js";

/** The fragment that names a quotation on its message's page. */
export const anchorOf = (quote: string): string => `q-${digest(quote).slice(0, 10)}`;

export const quoteOfChampion = ([way, person]: Champions["wins"][number]): string =>
  quoted("CHAMPION by", `${way}:`, person);

function quotesOf(fact: Fact): string[] {
  if (fact.type === "rule-histories") return fact.proposals.flatMap(({ quotes }) => Object.values(quotes));
  return fact.type === "champions" ? fact.wins.map(quoteOfChampion) : [fact.quote];
}

export interface QuotedSpan {
  start: number;
  end: number;
  /** More than one where quotations overlap. */
  anchors: string[];
}

/** Pieces that stand further apart than this are a heading and a line far below it. Only the line is marked. */
const MOST_LINES = 12;
/** Each is a search of the whole message. */
const MOST_QUOTES = 1000;

/** A quotation is pieces of the text in order, joined by " / ". Each has its spaces closed up, and may be cut short. */
function spanOf(quote: string, text: string, headingIsShared: boolean): [start: number, end: number] | undefined {
  const found: [number, number][] = [];
  for (const piece of quote.replace(/\.{3}$/, "").split(" / ")) {
    const pattern = new RegExp(escapeRegExp(piece.trim()).replaceAll(" ", "[\\s|]+"), "g");
    pattern.lastIndex = found.at(-1)?.[1] ?? 0;
    const match = pattern.exec(text);
    if (match?.[0]) found.push([match.index, pattern.lastIndex]);
  }
  const first = found[0];
  const last = found.at(-1);
  if (!first || !last) return undefined;
  return headingIsShared || text.slice(first[0], last[0]).split("\n").length > MOST_LINES ? last : [first[0], last[1]];
}

/** In order, and none overlapping. `text` is the whole of the message that the facts were read from. */
export function quotedSpans(facts: Fact[], text: string): QuotedSpan[] {
  const quotes = [...new Set(facts.flatMap(quotesOf))].slice(0, MOST_QUOTES);
  const headings = countBy(quotes, (quote) => quote.split(" / ")[0]);
  const spans = quotes.flatMap((quote): QuotedSpan[] => {
    const span = spanOf(quote, text, (headings[quote.split(" / ")[0] ?? ""] ?? 0) > 1);
    return span ? [{ start: span[0], end: span[1], anchors: [anchorOf(quote)] }] : [];
  });
  const merged: QuotedSpan[] = [];
  for (const span of spans.sort((one, other) => one.start - other.start)) {
    const last = merged.at(-1);
    if (!last || last.end <= span.start) merged.push(span);
    else Object.assign(last, { end: Math.max(last.end, span.end), anchors: [...last.anchors, ...span.anchors] });
  }
  return merged;
}
