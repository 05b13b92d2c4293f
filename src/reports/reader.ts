// The shape of a report's reader, and the small pieces that readers share.

import { oneLine, shorten } from "../lib/layout.js";
import { DAY, findDate, type Instant } from "../lib/time.js";
import type { DatedQuote, Fact } from "./facts.js";

export type When = Pick<DatedQuote, "at" | "until">;

export interface FactsRead {
  facts: Fact[];
  /** For a report that is about something other than a week. */
  covers?: string;
  /** What is amiss with the report as a whole, as a clause. It makes every fact unsure. */
  drift?: string | undefined;
}

export interface Reader {
  office: string;
  kind: string;
  /** Words in a subject that, with the office's name in brackets, say that this is the report. */
  subject: RegExp;
  /** Words near the top that say so, whatever the subject. */
  heading: RegExp;
  read(text: string, published: Instant): FactsRead;
}

const QUOTE_CHARACTERS = 300;

export function quoted(...pieces: string[]): string {
  return shorten(pieces.map(oneLine).filter(Boolean).join(" / "), QUOTE_CHARACTERS);
}

/** A whole day, as far as it had gone when the words were published. */
export function onDay(day: Instant, published: Instant): When {
  return { at: Math.min(day, published), until: Math.min(day + DAY - 1, published) };
}

/** The time that a report speaks of: the date near its top, or else when it was published. */
export function asOf(text: string, published: Instant): When {
  const top = text.slice(0, 1200);
  const labelled = /\b(?:date of this \w+|date:|as of)[\s\S]{0,40}/i.exec(top)?.[0];
  const lines = labelled
    ? [oneLine(labelled)]
    : top.split("\n", 12).filter((line) => !/\b(?:last|previous|ratif\w+)\b/i.test(line));
  const line = lines.find((each) => findDate(each) !== null) ?? "";
  const day = findDate(line);
  if (day === null) return { at: published };
  const [, hours, minutes] = /\b(\d\d):(\d\d)(?::\d\d)? UTC/.exec(line) ?? [];
  if (hours) return { at: Math.min(published, day + (Number(hours) * 60 + Number(minutes)) * 60_000) };
  return published < day + DAY ? { at: published } : onDay(day, published);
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
export function wordsOf(text: string): string[] {
  return [...new Set(text.toLowerCase().match(/\p{L}+/gu))];
}

export const NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");
