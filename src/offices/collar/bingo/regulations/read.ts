// Reads CR1 to CR3 out of a code of regulations as the Rulekeepor publishes it.

import { Refusal } from "../../../../lib/errors.js";
import { oneLine } from "../../../../lib/layout.js";
import { belowHeaders, type FileLine, faultAt, linesOf } from "../../../../lib/lines.js";
import { findDate, type Instant } from "../../../../lib/time.js";
import type { RegulationId } from "../amendment.js";
import { gridLines, secretDrawBoard } from "../board.js";
import { type BingoEvent, type Edition, eventOf, USUAL_WEIGHTS } from "../edition.js";
import { readEvents, readWeights } from "./events.js";
import { type Patterns, readPatterns } from "./patterns.js";
import { readArrangements, readEventSets } from "./tables.js";

interface Regulation {
  heading: FileLine;
  name: string;
  text: FileLine[];
  history: FileLine[];
}

const HEADING = /^\s*(?:Regulation\s+|(?=CR))([A-Z]+\d+)(\/\d+)?\s*$/;
const IDS = ["CR1", "CR2", "CR3"] as const;
const WHOLE = "Check that the text is whole.";
const proseOf = (lines: FileLine[]): string => oneLine(lines.map(({ text }) => text).join(" "));

function upTo(lines: FileLine[], end: RegExp): FileLine[] {
  const index = lines.findIndex(({ text }) => end.test(text));
  return index < 0 ? lines : lines.slice(0, index);
}

function findRegulation(lines: FileLine[], id: string): Regulation | undefined {
  const start = lines.findIndex(({ text }) => HEADING.exec(text)?.[1] === id);
  const heading = lines[start];
  if (!heading) return undefined;
  const whole = upTo(upTo(lines.slice(start + 1), HEADING), /^\s*(-{20,}|={20,}|--|Annotations:)$/);
  const text = upTo(whole, /^\s*History:$/);
  return { heading, name: id + (HEADING.exec(heading.text)?.[2] ?? ""), text, history: whole.slice(text.length) };
}

const lacking = (id: string): Refusal =>
  new Refusal(
    `there is no regulation ${id} in it. Give the Rulekeepor's code of regulations (the ACORN) as plain text, or one regulation under its heading, such as "Regulation CR3".`,
  );

/** The lines under a lettered heading, such as "D. Secret-draw method event sets". */
function section({ heading, name, text }: Regulation, title: string): [FileLine, FileLine[]] {
  const lettered = new RegExp(`^[A-Z]\\. .*\\b${title}$`, "i");
  const start = text.findIndex((line) => lettered.test(oneLine(line.text)));
  const found = text[start];
  if (!found) throw faultAt(heading, `${name} has no section headed "${title}". ${WHOLE}`);
  return [found, upTo(text.slice(start + 1), /^\s*[A-Z]\.\s/)];
}

function readCr1({ heading, text }: Regulation): Patterns {
  if (!/\b5 ?(x|×|by) ?5\b/i.test(proseOf(text)))
    throw faultAt(heading, "CR1 does not say 5x5. Collar knows only 5x5 boards with a free centre.");
  const read = readPatterns(text);
  if (read.patterns.length === 0 && !read.unreadPatterns)
    throw faultAt(heading, `CR1 lists no winning patterns. ${WHOLE}`);
  return read;
}

/** The example guards against tables that were damaged on the way, or that Collar reads differently from their author. */
function checkExample({ heading, text }: Regulation, tables: Pick<Edition, "eventSets" | "arrangements">): void {
  const prose = proseOf(text);
  const [a, b, x, y] = ["A", "B", "X", "Y"].map((name) => Number(new RegExp(`\\b${name} ?= ?(\\d+)`).exec(prose)?.[1]));
  const start = text.findIndex((line) => /resulting\s+board/i.test(line.text));
  const shown = text.slice(start + 1).filter((line) => line.text !== "");
  if (start < 0 || !a || !b || !x || !y) {
    throw faultAt(heading, `CR2 has no worked example, with A, B, X, Y and a "Resulting board". ${WHOLE}`);
  }
  gridLines(secretDrawBoard(tables, { a, b, x, y }).squares).forEach((row, index) => {
    const line = shown[index] ?? heading;
    const problem = `the worked example disagrees with the tables, which give "${oneLine(row)}". Mend one or the other.`;
    if (oneLine(line.text).replace(/\b0+(?=\d)/g, "") !== oneLine(row)) throw faultAt(line, problem);
  });
}

function lastDate(lines: FileLine[]): Instant | null {
  const dates = lines.flatMap(({ text }) => findDate(oneLine(text)) ?? []);
  return dates.length > 0 ? dates.reduce((last, date) => Math.max(last, date)) : null;
}

/** Where a regulation's end is not marked, the writer's own words may follow the last event. */
function eventLines(cr3: Regulation): FileLine[] {
  const [, lines] = section(cr3, "events");
  const last = lines.findLastIndex(({ text }) => /^\s*\d+[.):]?\s+\S/.test(text));
  const gap = lines.findIndex(({ text }, index) => last >= 0 && index > last && text === "");
  return gap < 0 || cr3.history.length > 0 ? lines : lines.slice(0, gap);
}

/** Whichever of CR1 to CR3 a document holds. `mayLack` says which of the tables' events need not be in it. */
export function readRegulations(
  document: string,
  mayLack: (event: number) => boolean,
): { regulations: RegulationId[]; parts: Partial<Edition> } {
  const lines = linesOf(document);
  const [cr1, cr2, cr3] = IDS.map((id) => findRegulation(lines, id));
  if (!cr1 && !cr2 && !cr3) throw lacking("CR1");
  const events = cr3 && readEvents(eventLines(cr3));
  const isEvent = (number: number): boolean => mayLack(number) || !!events?.some((one) => one.number === number);
  const tables = cr2 && {
    eventSets: readEventSets(...section(cr2, "event sets"), isEvent),
    arrangements: readArrangements(...section(cr2, "arrangements")),
  };
  if (cr2 && tables) checkExample(cr2, tables);
  const weights = cr3 && { ...USUAL_WEIGHTS, ...readWeights(proseOf(cr3.text)) };
  return {
    regulations: IDS.filter((id) => findRegulation(lines, id)),
    parts: { ...(cr1 && readCr1(cr1)), ...(weights && events && { weights, events }), ...tables },
  };
}

interface Options {
  /** The edition that fills in for a regulation left out, given the date of the document's last amendment. */
  inForce?: (amended: Instant | null) => Edition | undefined;
  /** The events that the tables may hold though CR3 does not. */
  repealed?: (event: number) => boolean;
}

export function readEdition(document: string, { inForce, repealed = () => false }: Options = {}): Edition {
  const lines = linesOf(document);
  const found = IDS.map((id) => findRegulation(lines, id));
  const published = lastDate(lines.filter(({ text }) => /^\s*Date\s+of\s+this\b/i.test(text)));
  const amended = lastDate(found.flatMap((regulation) => regulation?.history ?? []));
  const missing = IDS.find((_, index) => !found[index]);
  // A dated printing of the code has all three regulations, so one that lacks any has been cut short.
  if (missing && (published !== null || !found.some(Boolean))) throw lacking(missing);
  const base = missing && inForce?.(amended);
  if (missing && !base)
    throw new Refusal(
      `there is no regulation ${missing} in it, nor on record for that date. Import all of CR1 to CR3 first.`,
    );
  const { parts } = readRegulations(document, (event) => repealed(event) || (!found[2] && !!eventOf(base, event)));
  const name = found.map((regulation, index) => regulation?.name ?? base?.name.split(", ")[index]).join(", ");
  const { repealed: gone = [], ...kept } = base || {};
  const still = gone.filter((id) => !findRegulation(lines, id));
  return { ...kept, ...parts, ...(still.length > 0 && { repealed: still }), name, published, amended } as Edition;
}

/** A list of events: bare, or as CR3 of a code of regulations. */
export function readEventList(document: string): BingoEvent[] {
  const lines = linesOf(document);
  const cr3 = findRegulation(lines, "CR3");
  return readEvents(cr3 ? eventLines(cr3) : belowHeaders(lines));
}
