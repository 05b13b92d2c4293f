// The shape of a report's reader, and the small pieces that readers share.

import { oneLine, shorten } from "../lib/layout.js";
import type { Instant } from "../lib/time.js";
import type { Fact } from "./facts.js";

export interface FactsRead {
  facts: Fact[];
  /** For a report that is about something other than a week. */
  covers?: string;
  /** What is amiss with the report as a whole, as a clause. It makes every fact unsure. */
  drift?: string | undefined;
}

export interface ReportReader {
  office: string;
  kind: string;
  /** Words in a subject that, with the office's name in brackets, say that this is the report. */
  subject: RegExp;
  /** Words near the top that say so, whatever the subject. */
  heading: RegExp;
  read(text: string, published: Instant): FactsRead;
}

/** A message's own text, as every reader expects it. */
export const tidied = (ownText: string): string => ownText.replace(/\r/g, "").replace(/\u00a0/g, " ");

const QUOTE_CHARACTERS = 300;

export function quoted(...pieces: string[]): string {
  return shorten(pieces.map(oneLine).filter(Boolean).join(" / "), QUOTE_CHARACTERS);
}

/** Each match of a global pattern, with the text from its end to the next match. */
export function sections(text: string, heading: RegExp): { head: RegExpExecArray; body: string }[] {
  const heads = [...text.matchAll(heading)];
  return heads.map((head, index) => ({ head, body: text.slice(head.index + head[0].length, heads[index + 1]?.index) }));
}

/** The text after the first match, or nothing. */
export function after(text: string, heading: RegExp): string {
  const found = heading.exec(text);
  return found ? text.slice(found.index + found[0].length) : "";
}

/** The text up to the first match, or all of it. */
export function before(text: string, ending: RegExp): string {
  return text.slice(0, ending.exec(text)?.index);
}

/** The distinct runs of letters in a text, in lower case. */
export function distinctWordsIn(text: string): string[] {
  return [...new Set(text.toLowerCase().match(/\p{L}+/gu))];
}

export const NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");
