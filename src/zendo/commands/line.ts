import { thumbOf } from "../patterns/emoji.js";
import { isEmoji, type Token, tokensOf } from "../patterns/lexer.js";
import type { EmojiPattern } from "../patterns/pattern.js";
import { readPattern } from "../patterns/read.js";
import type { Command, Said, Speaker } from "./command.js";
import { readWords } from "./words.js";

const ADDRESS = /^[*_`"“]*zendo\b[:,]? ?/i;
const WORDING = /^[*_]*(?:(?:my|i|the) )?(guess|rule)(?: #?(\d{1,9}))?(?: is)?[*_]* ?[:：](?:[*_]+(?= |$))?(.*)$/i;
const SCORER = String.raw`[([]?(students|master)(?: to)?(?: vote| grades?| scores?)?(?:,? please)?[)\]]?`;
const OFFER = new RegExp(`^(?:${SCORER}[:,]? ?)?(.*?)(?: ${SCORER})? ?[?？]{1,9}(?:[ ,-]{0,3}${SCORER}[.!]?)?$`, "i");
const LABEL = /^(?:(?:no|wrong|incorrect)[,:.!]? )?(?:counter-?example:? )?/i;

const thumb = (token: Token | undefined): boolean | null => (isEmoji(token) ? thumbOf(token.text) : null);

/** The commands on one line, in which runs of space have been made single. None if it is talk. */
export function readLine(line: string, speaker: Speaker): Command[] {
  const addressed = ADDRESS.test(line);
  const text = line.replace(ADDRESS, "");
  const said = wording(text) ?? words(text, addressed) ?? example(text, speaker) ?? offer(text, speaker) ?? [];
  return said.map((each) => ({ ...each, line, addressed }));
}

function wording(text: string): Said[] | null {
  const [, kind, game, rest = ""] = WORDING.exec(text) ?? [];
  if (!kind) return null;
  if (kind.toLowerCase() === "guess") return [{ kind: "guess", text: rest.trim() }];
  return [{ kind: "rule", text: rest.trim(), game: game === undefined ? undefined : Number(game) }];
}

function words(text: string, addressed: boolean): Said[] | null {
  if (text.length > 300) return null;
  let spelled = text;
  for (const token of tokensOf(spelled).reverse()) {
    if (thumb(token) === null) continue;
    const before = spelled.slice(0, token.offset);
    const after = spelled.slice(token.offset + token.text.length);
    spelled = `${before} ${thumb(token) ? "yes" : "no"} ${after}`;
  }
  const said = readWords(spelled.replace(/ +/g, " ").replace(/\b(yes|no)(?:[,!]? \1\b)+/gi, "$1"), addressed);
  return said && [said];
}

function example(text: string, speaker: Speaker): Said[] | null {
  const labelled = text.replace(LABEL, "");
  const found = speaker.isMaster && (labelBefore(labelled) ?? labelAfter(labelled));
  if (!found) return null;
  return patternIn(found.written, speaker, (pattern) => [{ kind: "example", pattern, meetsRule: found.meetsRule }]);
}

interface Labelled {
  meetsRule: boolean;
  written: string;
}

function labelBefore(text: string): Labelled | null {
  const [label] = tokensOf(text);
  const meetsRule = thumb(label);
  if (!label || meetsRule === null) return null;
  // A colon after the label is punctuation, unless it opens a shortcode.
  const written = text.slice(label.offset + label.text.length).replace(/^ ?[:=-](?![\w+-]+:)|[?？.]$/g, "");
  return { meetsRule, written };
}

/** Talk often ends in a thumb too, so the line must begin as a pattern does. */
export function labelAfter(text: string): Labelled | null {
  const tokens = tokensOf(text.replace(/[.!]$/, ""));
  const first = tokens[0];
  const label = tokens.at(-1);
  const meetsRule = thumb(label);
  if (!label || meetsRule === null || thumb(first) !== null || first?.type === "word" || first?.type === "mark")
    return null;
  const before = tokens.slice(0, -1).findLast((token) => token.type !== "mark");
  return { meetsRule, written: text.slice(0, (before?.offset ?? 0) + (before?.text.length ?? 0)) };
}

function offer(text: string, speaker: Speaker): Said[] | null {
  const found = OFFER.exec(text);
  if (!found) return null;
  const [, before, written = "", within, after] = found;
  const vote: Said[] = /students/i.test(`${before} ${within} ${after}`) ? [{ kind: "students" }] : [];
  return patternIn(written, speaker, (pattern) => [{ kind: "offer", pattern }, ...vote]);
}

function patternIn(text: string, speaker: Speaker, use: (pattern: EmojiPattern) => Said[]): Said[] {
  const reading = readPattern(text, speaker);
  return "pattern" in reading ? use(reading.pattern) : [{ kind: "fault", fault: reading.fault, talk: isTalk(text) }];
}

/** "Shall we get 🍕 after this?" is talk, while "🐘 with very big ears?" and "two 🐘?" deserve a hint. */
export function isTalk(text: string): boolean {
  if (/^:[\w+-]{2}/.test(text)) return false;
  const tokens = tokensOf(text);
  const emoji = tokens.filter(isEmoji).length;
  const words = tokens.filter((token) => token.type === "word").length;
  if (words === 0) return !tokens.some((token) => token.type !== "mark");
  return emoji === 0 || (!isEmoji(tokens[0]) && words > 2 && words > emoji);
}

/** Emoji, counts and brackets alone, not led by a thumb: what a line in the middle of a wrapped pattern looks like. */
export function isPatternPiece(text: string): boolean {
  const tokens = tokensOf(text.replace(/[?？]$/, ""));
  const foreign = tokens.some((token) => token.type === "word" || token.type === "mark");
  return !foreign && (tokens.some(isEmoji) || /\d ?[x×]$/i.test(text)) && thumb(tokens[0]) === null;
}

export function isLabelled(text: string): boolean {
  return labelBefore(text) !== null;
}
