// How two editions differ.

import isEqual from "lodash/isEqual.js";
import without from "lodash/without.js";
import { counted, inQuotes } from "../../../lib/layout.js";
import { type BingoEvent, DIFFICULTIES, type Edition, eventOf } from "./edition.js";
import { patternsInWords } from "./patterns.js";

interface EditionDifference {
  events: { number: number; was: BingoEvent | undefined; is: BingoEvent | undefined }[];
  /** Patterns, in words. */
  added: string[];
  removed: string[];
  tables: boolean;
  weights: boolean;
}

function patternsOnlyIn(one: Edition, other: Edition): string[] {
  return [
    ...patternsInWords(one.patterns.filter((pattern) => !other.patterns.includes(pattern))),
    ...(one.unreadPatterns ?? []).filter((words) => !other.unreadPatterns?.includes(words)),
  ];
}

export function differenceOf(before: Edition, after: Edition): EditionDifference {
  const numbers = new Set([...before.events, ...after.events].map(({ number }) => number));
  return {
    events: [...numbers]
      .sort((one, other) => one - other)
      .map((number) => ({ number, was: eventOf(before, number), is: eventOf(after, number) }))
      .filter(({ was, is }) => !isEqual(was, is)),
    added: patternsOnlyIn(after, before),
    removed: patternsOnlyIn(before, after),
    tables: !isEqual([before.eventSets, before.arrangements], [after.eventSets, after.arrangements]),
    weights: !isEqual(before.weights, after.weights),
  };
}

const described = ({ text, difficulty }: BingoEvent): string => `${inQuotes(text)} (${DIFFICULTIES[difficulty]})`;

function eventLine({ number, was, is }: EditionDifference["events"][number], { eventSets }: Edition): string {
  const sets = eventSets.filter((set) => set.includes(number)).length;
  if (was && is) return `Event ${number}: from ${described(was)} to ${described(is)}.`;
  if (is) return `New event ${number}: ${described(is)}.${sets ? "" : " It is in none of CR2's event sets."}`;
  const left = sets ? ` Its number stays in ${counted(sets, "event set")} of CR2, with no event to satisfy.` : "";
  return `No more event ${number}: ${was ? described(was) : ""}.${left}`;
}

/** Lines that are as true of a change proposed as of one made. `only` keeps those that bear on a board's events. */
export function editionChangesInWords(before: Edition, after: Edition, only?: number[]): string[] {
  const { events, added, removed, tables, weights } = differenceOf(before, after);
  const onBoard = events.filter(({ number, was, is }) => only?.includes(number) && was?.text !== is?.text);
  const wereRepealed = before.repealed ?? [];
  const areRepealed = after.repealed ?? [];
  return [
    ...without(areRepealed, ...wereRepealed).map((id) => `No more ${id}, without which bingo cannot be played.`),
    ...without(wereRepealed, ...areRepealed).map((id) => `${id} in force again.`),
    ...added.map((words) => `New winning pattern: ${inQuotes(words)}.`),
    ...removed.map((words) => `No more a winning pattern: ${inQuotes(words)}.`),
    ...(only ? onBoard : events).map((event) => eventLine(event, after)),
    ...(tables && !only ? ["New tables in CR2, and so new secret-draw boards."] : []),
    ...(weights && !only ? ["New weights for the difficulties."] : []),
  ];
}
