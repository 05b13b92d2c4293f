// The time that a report speaks of. Every reader of a report, and the record, takes it from here.

import { oneLine } from "../lib/layout.js";
import { DAY, findDate, type Instant, isoDay, readInstant } from "../lib/time.js";
import type { DatedQuote } from "./facts.js";

export type When = Pick<DatedQuote, "at" | "until">;

interface StatedTime {
  at: Instant;
  /** False where only a day is given, and `at` is its start. */
  hasTimeOfDay: boolean;
}

const TIME_OF_DAY = /(?<![\d:])\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?: ?[+-]\d\d(?::?\d\d)?\b)?/;
/** After a time of day, these show that it is on a 12-hour clock, or in a zone whose name could mean several offsets. */
const OTHER_CLOCK = /^ ?(?:[apAP]\.?[mM]\b|(?:UTC|GMT) ?[+-]|(?!GMT)[A-Z]{1,3}T\b)/;
const LABEL = /\b(?:date of this \w+|date:|as of)[\s\S]{0,40}/gi;
const ANOTHER_REPORT = /\b(?:last|previous|ratif\w+)\b/i;
const TOP_CHARACTERS = 1200;
const TOP_LINES = 12;

/** The first date in these lines, with the time of day that stands beside it. A time with no zone is in UTC. */
export function firstTimeIn(lines: string[]): StatedTime | null {
  for (const line of lines) {
    const day = findDate(line);
    if (day === null) continue;
    const time = TIME_OF_DAY.exec(line);
    const isPlain = time && !OTHER_CLOCK.test(line.slice(time.index + time[0].length));
    const exact = isPlain ? readInstant(`${isoDay(day)} ${time[0]}`) : null;
    return { at: exact ?? day, hasTimeOfDay: exact !== null };
  }
  return null;
}

/** The time after a label such as "Date of this report:" or "as of". */
export function labelledTime(text: string): StatedTime | null {
  // A date can wrap onto the next line, but what follows a whole date there is something else.
  const spans = [...text.matchAll(LABEL)].flatMap(([words]) => [words.split("\n")[0] ?? "", oneLine(words)]);
  return firstTimeIn(spans);
}

/** A whole day, as far as it had gone when the words were published. */
export function onDay(day: Instant, published: Instant): When {
  return { at: Math.min(day, published), until: Math.min(day + DAY - 1, published) };
}

/** The date near a report's top, or else the time when it was published. */
export function asOf(text: string, published: Instant): When {
  const top = text.slice(0, TOP_CHARACTERS);
  const opening = top.split("\n", TOP_LINES).filter((line) => !ANOTHER_REPORT.test(line));
  const stated = labelledTime(top) ?? firstTimeIn(opening);
  if (!stated) return { at: published };
  if (stated.hasTimeOfDay) return { at: Math.min(published, stated.at) };
  return published < stated.at + DAY ? { at: published } : onDay(stated.at, published);
}
