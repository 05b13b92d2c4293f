import { spend } from "../../lib/effort.js";
import type { Line } from "./lines.js";
import { longQuotationsIn } from "./long-quotations.js";

/** The author's own text, cut into sentences and the marks that set blocks off from them. */
export interface Piece {
  type: "sentence" | "open" | "close" | "fence";
  start: number;
  end: number;
  text: string;
  /** If a block stands in the middle of it: its text, at the same length, with that block as an empty quotation. */
  masked?: string;
  paragraph: number;
  /** Of the line on which it begins. */
  indent: number;
  bulleted: boolean;
  /** It is the first thing written after a quote. */
  belowQuote: boolean;
  /** For the first sentence of a numbered item. */
  number?: number | undefined;
  /** Why an action in it could not be taken at its word. */
  doubt?: string | undefined;
}

const FENCE = /^\s*(?:([-=~`/*_#"+^%])\1{2,}[a-z]{0,12}|(?:- ){4,}-?|-{2,9} ?(?:begin|end|cut|8<|snip)\b.{0,60})\s*$/i;
const BULLET = /^\s*(?:[-*•+–]|\(?(?:\d\d?|[a-h])[.)])[ \t\u00a0]+(?=\S)/;
const NEW_SENTENCE =
  /^\s*(?:I\b(?! column)|If |CoE|COE|T+[Tt]*PF|P\.?S\b|#\d|(?:Event|Condition|Square) #?\d|[\p{Lu}\d"][^\s:]{0,20}(?: [^\s:]{1,20})?: )/u;
const UNFINISHED =
  /(?:[,(=&-]|\b(?:and|or|but|so|then|if|unless|when|whenever|whether|before|after|until|once|that|because|since|as|the|a|an|to|of|for|by|with|on|in|my|I|say|says|said|think|do|can|should|could|would|will|how|why|where|which|what|while|though|although|than|case|imagine|hope|guess|not|time|suppose|assuming|provided|hereby|is|are))\s*$/i;
const AWAITS_NUMBER = /(?:\d(?:[,;]|,? and| \d+)|=|\b(?:row|column|events?|is|and|[xy]:))$/i;
export const OPENS_CONDITION =
  /^(?:if|unless|when|whenever|once|provided|assuming|suppose|imagine|should|acting|on behalf|without|tomorrow|next)\b/i;
const ABBREVIATION =
  /(?:\b(?:e\.g|i\.e|cf|vs|viz|mr|mrs|ms|dr|approx|c\.o\.e|p\.s|the h|hon)|\b(?:no|col|reg|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)(?=\. ?\d))\.(?: ?\d)?$/i;
const MARKS = new RegExp(
  [
    String.raw`(?<![\p{L}\d"])"(?:[^"]{0,800})"`,
    "“[^“”]{0,800}”",
    "`[^`]{1,800}`",
    String.raw`(?<![^\s(])['‘]\p{L}(?:[^'‘’]|['’](?=\p{Ll})){0,400}['’](?!\p{L})`,
    String.raw`(?<![:;])\((?:[^()]|\([^()]{0,200}\)){0,800}\)`,
    String.raw`\[[^[\]]{0,2000}\]`,
    String.raw`[.!?…]{1,20}[*_]?(?=\s|$)`,
    String.raw`[{}\n]`,
  ].join("|"),
  "gu",
);
const IN_BRACKETS = "It is in square brackets, which usually hold a comment.";
const AFTER_QUOTATION = "It begins inside a long quotation.";
const IN_QUOTE = "It may be part of a quote whose marks were lost.";

function endsAtLineBreak(sentence: string, nextLine: string, inList: boolean): boolean {
  const ending = sentence.slice(-40).trimEnd();
  // "23, 19 and" can be wrapped before "16. I reveal", which then looks like a numbered item.
  if (!inList && /^\d/.test(nextLine) && AWAITS_NUMBER.test(ending)) return false;
  if (ending.endsWith(":") || BULLET.test(nextLine)) return true;
  const columns = /\S {3,}\S/.test(sentence.slice(-100).split("\n").at(-1) ?? "");
  return columns || (NEW_SENTENCE.test(nextLine) && !UNFINISHED.test(ending) && !OPENS_CONDITION.test(sentence));
}

/** An initial, as in "For J. I draw", or an abbreviation. */
function goesOnAfterStop(sentence: string, after: string): boolean {
  const ending = sentence.slice(-12);
  const initial = /(?:^|[\s,])[C-HJ-WZ]\.$/.test(ending);
  if (initial && !ABBREVIATION.test(ending))
    return /^\s*(?:[\p{Ll}(]|[XY] ?=)/u.test(after) || /^(?:for|acting|on)\b/i.test(sentence);
  if (/(?:\.\.|…)$/.test(ending) || /[\d,] \.$/.test(ending))
    return /^\s*[\p{Ll}\d]/u.test(after) && !/^\s*i\b/.test(after);
  // German and Danish write "the second" as "the 2.".
  if (/\b(?:obj|(?:the|my) \d)\.$/i.test(ending)) return /^\s*\p{Ll}/u.test(after);
  return ABBREVIATION.test(ending) || ABBREVIATION.test(ending + after.slice(0, 2));
}

type Cut = Pick<Piece, "type" | "start" | "end" | "doubt">;

function* cutParagraph(text: string, offset: number, doubt?: string, nested = false): Generator<Cut> {
  let from = 0;
  let inList = false;
  const skipSpace = (at: number): void => {
    const bullet = at === 0 || text[at - 1] === "\n" ? BULLET.exec(text.slice(at, at + 100))?.[0] : undefined;
    inList ||= /\d/.test(bullet ?? "");
    from = at + (bullet?.length ?? 0);
    while (/[^\S\n]/.test(text.charAt(from))) from++;
  };
  const upTo = (end: number): Cut[] =>
    end > from ? [{ type: "sentence", start: offset + from, end: offset + end, doubt }] : [];
  skipSpace(0);
  for (const { 0: mark, index } of text.matchAll(MARKS)) {
    spend("mark");
    if (index < from) continue;
    const end = index + mark.length;
    const [sentence, after] = [text.slice(from, end), text.slice(end, end + 100)];
    const enclosing = mark.length > 1 && !/^[.!?…]/.test(mark);
    const closesSentence = enclosing && /[.!?].$/.test(mark.slice(-2)) && /^\s*(?:$|[\p{Lu}[(]|i )/u.test(after);
    if (mark === "{" || mark === "}") {
      yield* upTo(index);
      yield { type: mark === "{" ? "open" : "close", start: offset + index, end: offset + end };
    } else if (mark === "\n") {
      if (index > from && !endsAtLineBreak(text.slice(from, index), after, inList)) continue;
      yield* upTo(index);
    } else if (
      index === from &&
      /^[[(]/.test(mark) &&
      !nested &&
      (closesSentence || /^\.?[ \t]*(?:\n|$)/.test(after))
    ) {
      yield* cutParagraph(mark.slice(1, -1), offset + index + 1, mark.startsWith("[") ? IN_BRACKETS : doubt, true);
    } else if (enclosing ? closesSentence : !goesOnAfterStop(sentence, after)) yield* upTo(end);
    else continue;
    skipSpace(end);
  }
  yield* upTo(text.length);
}

function* paragraphsOf(lines: readonly Line[]): Generator<Line[]> {
  let paragraph: Line[] = [];
  for (const line of lines) {
    const written = line.origin === "own" && line.text.trim() !== "";
    const fence = written && line.text.length < 200 && FENCE.test(line.text);
    if (written && !fence) paragraph.push(line);
    else if (paragraph.length) {
      yield paragraph;
      paragraph = [];
    }
    if (fence) yield [line];
  }
  if (paragraph.length) yield paragraph;
}

/** `text` holds only the author's own words, with all else blanked. */
export function piecesOf(text: string, lines: readonly Line[]): Piece[] {
  const pieces: Piece[] = [];
  const quotations = longQuotationsIn(text).reverse();
  let [paragraph, passed] = [0, 0];
  for (const group of paragraphsOf(lines)) {
    const [start, end] = [group[0]?.start ?? 0, group.at(-1)?.end ?? 0];
    const whole = text.slice(start, end);
    const isFence = whole.length <= 200 && group.length === 1 && FENCE.test(whole);
    let at = 0;
    paragraph++;
    let belowQuote = false;
    for (; (lines[passed]?.start ?? start) < start; passed++) belowQuote ||= lines[passed]?.origin === "quoted";
    for (const cut of isFence ? [{ type: "fence", start, end } as Cut] : cutParagraph(whole, start)) {
      while ((group[at]?.end ?? end) <= cut.start && at < group.length - 1) at++;
      const line = group[at] as Line;
      const lineStart = line.text.slice(0, 100);
      const bullet = BULLET.exec(lineStart)?.[0];
      const digits = bullet?.replace(/\D/g, "");
      const written = text.slice(cut.start, cut.end).trimEnd();
      while ((quotations.at(-1)?.end ?? Infinity) <= cut.start) quotations.pop();
      const { start: opening = Infinity, end: closing = 0 } = quotations.at(-1) ?? {};
      const quoted = opening < cut.start;
      if (!written || (quoted && cut.end <= closing + 1)) continue;
      spend("sentence");
      pieces.push({
        type: cut.type,
        start: cut.start,
        end: cut.start + written.length,
        text: written,
        paragraph,
        indent: lineStart.search(/\S/),
        bulleted: bullet !== undefined,
        belowQuote: belowQuote && pieces.at(-1)?.paragraph !== paragraph,
        number: digits && cut.start === line.start + (bullet?.length ?? 0) ? Number(digits) : undefined,
        doubt: cut.doubt ?? (line.unsure ? IN_QUOTE : undefined) ?? (quoted ? AFTER_QUOTATION : undefined),
      });
    }
  }
  return pieces;
}
