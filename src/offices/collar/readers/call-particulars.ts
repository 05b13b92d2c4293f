import maxBy from "lodash/maxBy.js";
import sortBy from "lodash/sortBy.js";
import {
  allWords,
  type Facts,
  has,
  hasAny,
  phraseAt,
  phrasesIn,
  type Token,
  withoutAsides,
} from "../../../language/grammar/index.js";
import type { Sentence } from "../../../mime/text/blocks.js";
import { PATTERNS, type Pattern, patternOf } from "../bingo/patterns.js";

/** A sentence of a call, and the patterns and lists of numbers in it. */
export interface Statement {
  sentence: Sentence;
  tokens: readonly Token[];
  found: readonly Facts[];
}

export interface Events {
  events?: number[];
  unread?: string;
}

const FEWEST = 3;
export const UNPLACED = { unread: "Its pattern could not be read." };
export const UNLISTED: Events = { unread: "Its events are not given as one list of numbers." };

/** A list a little off its pattern's size is still a list, and fails by rule. */
function isList(events: readonly number[], squares: number): boolean {
  const [fewest, most] = [Math.min(FEWEST, squares), Math.max(5, squares) + 1];
  return events.length >= fewest && events.length <= most && events.every((event) => event < 1000);
}

function listsIn(statements: readonly Statement[], squares: number): Facts[] {
  return statements.flatMap(({ found }) => found.filter(({ events = [] }) => isList(events, squares)));
}

function eventNumbersIn(facts: readonly Facts[]): number[] {
  return [...new Set(facts.flatMap(({ events }) => events ?? []))];
}

function agree(lists: readonly Facts[]): boolean {
  return new Set(lists.map(({ events = [] }) => events.toSorted().join())).size === 1;
}

/** The numbers that begin a statement's lines. One that a wrapped sentence merely left there is passed over. */
function itemsIn({ sentence, tokens: all }: Statement): Facts[] {
  const tokens = withoutAsides(all);
  return tokens.flatMap(({ offset, afterBreak }, at) => {
    const beginsLine = at === 0 || /\n\s*$/.test(sentence.text.slice(Math.max(0, offset - 30), offset));
    const item = beginsLine ? phraseAt("item", tokens, at) : null;
    if (!item) return [];
    const [last, next] = [tokens[item.to - 1], tokens[item.to]];
    const setOff = next?.type !== "word" || next.offset - (last?.end ?? 0) > 1;
    return item.facts.labelled || setOff || at === 0 || afterBreak ? item.facts : [];
  });
}

/** Events given one to a line: "#36 - ...", "36: ...", or "36) ..." where the numbers do not simply count. */
function itemised(statements: readonly Statement[], squares: number): number[] {
  const items = statements.flatMap(itemsIn);
  const bullets = statements.flatMap(({ sentence }) => sentence.number ?? []);
  const counting = bullets.every((number, at) => number <= Math.max(5, squares) && number > (bullets[at - 1] ?? 0));
  const labelled = eventNumbersIn(items.filter((item) => item.labelled));
  return [labelled, counting ? [] : bullets, eventNumbersIn(items)].find((events) => isList(events, squares)) ?? [];
}

/** A list that is short of its line, beside other numbers or an "and", was probably read only in part. */
function isCutShort(events: readonly number[], squares: number, statements: readonly Statement[]): boolean {
  const holder = statements.find(({ found }) => found.some((facts) => facts.events === events));
  if (events.length >= squares || !holder) return false;
  const last = holder.tokens.findLastIndex(({ text }) => Number(text) === events.at(-1));
  const goesOn = holder.tokens.slice(last + 1, last + 3).some(({ type }) => type === "word");
  return goesOn || eventNumbersIn(holder.found).length > events.length;
}

/** The call's sentence, its pattern's or the one after either lists things in words, which may be its events. */
function listsInWords(statements: readonly Statement[]): boolean {
  const isCentral = (at: number): boolean => at === 0 || Boolean(statements[at]?.found.some(({ axis }) => axis));
  return statements.some(({ sentence: { text } }, at) => {
    const isLongList = (text.match(/[,;]\s+\p{L}/gu) ?? []).length >= FEWEST;
    return isCentral(at) ? isLongList || /:\s+\p{L}[^,]*,/u.test(text) : isLongList && isCentral(at - 1);
  });
}

/** A call whose numbers are just as many as its pattern has events can mean nothing else by them, unless it gives dates. */
function scattered(statements: readonly Statement[], squares: number): Events | undefined {
  const written = sortBy(statements, ({ sentence }) => sentence.index);
  const events = written.flatMap(({ found }) => found.flatMap((facts) => facts.events ?? []));
  const isPlaced = statements.some(({ found }) => found.some(({ axis }) => axis));
  const mayBeOther = statements.some(({ tokens }) => hasAny(allWords(tokens), "MONTHS") || has(tokens, "not", "or"));
  const fits = events.length === squares && new Set(events).size === squares && events.every((event) => event < 100);
  return isPlaced && fits && !mayBeOther ? { events } : undefined;
}

/** `statements` begins with the call's own sentence. `squares` is how many events its pattern holds. */
export function eventsOf(statements: readonly Statement[], squares: number): Events {
  const lists = listsIn(statements, squares);
  const besidePattern = listsIn(
    statements.filter(({ found }) => found.some(({ axis }) => axis)),
    squares,
  );
  const best = [listsIn(statements.slice(0, 1), squares), lists.filter(({ labelled }) => labelled), besidePattern].find(
    (some) => some.length,
  );
  if (best && !agree(best)) return { unread: "It lists more than one set of events." };
  const stated = best?.[0]?.events;
  if (stated && !isCutShort(stated, squares, statements)) return { events: stated };
  if (stated) return scattered(statements, squares) ?? UNLISTED;

  const items = itemised(statements, squares);
  const isGrid = lists.length > 1 && lists.some(({ events }) => events?.[0] === items[0]);
  const mentioned = eventNumbersIn(statements.flatMap(({ found }) => found.filter(({ labelled }) => labelled)));
  const pieced = [isGrid ? [] : items, agree(lists) ? eventNumbersIn(lists) : [], mentioned];
  const events = pieced.find(({ length }) => length >= squares && length <= Math.max(5, squares));
  if (events) return { events };
  const only = scattered(statements, squares);
  if (only) return only;
  const numbered = eventNumbersIn(statements.flatMap(({ found }) => found)).length >= FEWEST;
  const described = statements.some(
    ({ sentence, tokens }) => sentence.bulleted || has(tokens, "events", "conditions", "event", "squares"),
  );
  return numbered || described || listsInWords(statements) ? UNLISTED : {};
}

/** "The third line" is a row unless its sentence shows it to be a column, and a diagonal goes by the corners named. */
function placedBy(facts: Facts, { tokens }: Statement): Facts {
  const words = allWords(tokens);
  if (facts.axis === "line")
    return { ...facts, axis: has(words, "vertical", "vertically", "column", "down") ? "column" : "row" };
  if (facts.axis !== "diagonal") return facts;
  const corners = phrasesIn("corner", words);
  // "Upward" alone is read from the left, as a page is.
  const slopes = facts.line || has(words, "left", "right") ? [] : phrasesIn("slope", words);
  const [line, other] = new Set((corners.length > 0 ? corners : slopes).map((each) => each.facts.line));
  return line && !other ? { ...facts, line } : facts;
}

function patternIn({ axis, line, backwards, squares = [] }: Facts): Pattern | undefined {
  if (axis === "line" || axis === "unplaced") return undefined;
  if (axis === "squares") return patternOf(squares);
  if (axis !== "row" && axis !== "column" && axis !== "diagonal") return axis;
  if (!line) return undefined;
  if (axis === "diagonal") return line === 1 ? "diagonal-down" : "diagonal-up";
  return `${axis}-${backwards ? 6 - line : line}` as Pattern;
}

/** Squares may only spell out part of a pattern that is named, and diagonals an X. */
function patternsIn(statements: readonly Statement[]): Pattern[] {
  const found = statements.flatMap((statement) =>
    statement.found.filter(({ axis }) => axis).map((each) => placedBy(each, statement)),
  );
  const named = found.filter(({ axis }) => axis !== "squares");
  const isCross = named.some(({ axis }) => axis === "x");
  const meant = named.length > 0 ? named.filter(({ axis }) => !isCross || axis !== "diagonal") : found;
  return [...new Set(meant.flatMap((facts) => patternIn(facts) ?? []))];
}

/**
 * The pattern is taken from the call's own sentence, which comes first. Failing that, from one that says "pattern".
 * Failing that, from the last to name a line, if it lists events too. Failing that, from any.
 */
export function claimedPattern(statements: readonly Statement[]): { pattern?: Pattern; unread?: string } {
  const labelled = statements.filter(({ tokens }) => has(tokens, "pattern"));
  const firm = statements.filter(({ tokens }) => !has(tokens, "nearly", "almost", "away", "not", "would", "?"));
  const last = maxBy(
    firm.filter(({ found }) => found.some(({ axis }) => axis)),
    ({ sentence }) => sentence.index,
  );
  const listing = last && listsIn([last], FEWEST).length > 0 ? [last] : [];
  // Beside a line, "my full card" is only the board.
  const lines = patternsIn(firm).filter((one) => PATTERNS.includes(one));
  // A call "on that diagonal" may be spelt out elsewhere, but not by a row or a column.
  const isDiagonal = statements[0]?.found.some(({ axis }) => axis === "diagonal");
  const elsewhere = [patternsIn(labelled), patternsIn(listing), lines, patternsIn(firm)].map((some) =>
    some.filter((one) => !isDiagonal || !/^(?:row|column)-/.test(one)),
  );
  const [pattern, another] = [patternsIn(statements.slice(0, 1)), ...elsewhere].find(({ length }) => length) ?? [];
  if (another) return { unread: "It names more than one pattern." };
  const named = statements.flatMap(({ found }) => found.flatMap(({ axis }) => axis ?? []));
  if (named.includes("unplaced")) return UNPLACED;
  const oriented = statements.some(({ tokens }) => hasAny(allWords(tokens), "DIRECTIONS"));
  if (pattern && !oriented && named.every((axis) => axis === "line"))
    return { pattern, unread: "It does not say whether its line is a row or a column." };
  if (pattern) return { pattern };
  if (statements.some(({ found }) => found.some(({ axis }) => axis)))
    return { unread: "It does not say which diagonal." };
  const placed = statements.some(({ tokens }) => hasAny(tokens, "PLACES"));
  return placed ? UNPLACED : {};
}
