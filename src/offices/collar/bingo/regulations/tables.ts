import { type FileLine, faultAt } from "../../../../lib/lines.js";
import { EVENTS_ON_A_BOARD, LETTERS, TABLE_SIZE } from "../edition.js";

const AGAIN = "Compare it with the Rulekeepor's text.";

interface Row {
  line: FileLine;
  label: number;
  words: string[];
}

function checkNumbering(rows: Row[], heading: FileLine, what: string): void {
  rows.forEach(({ line, label }, index) => {
    if (label !== index + 1) throw faultAt(line, `${what} ${index + 1} should stand here, not ${label}. ${AGAIN}`);
  });
  if (rows.length === TABLE_SIZE) return;
  throw faultAt(rows.at(-1)?.line ?? heading, `the table ends at ${what} ${rows.length}, not ${TABLE_SIZE}. ${AGAIN}`);
}

export function readEventSets(heading: FileLine, lines: FileLine[], isEvent: (number: number) => boolean): number[][] {
  const rows: Row[] = [];
  for (const line of lines) {
    const [, label, rest = ""] = /^\s*(?:(\d+)\s*\))?\s*(.*)$/.exec(line.text) ?? [];
    if (label) rows.push({ line, label: Number(label), words: [] });
    if (label || /^\d/.test(rest)) rows.at(-1)?.words.push(...rest.split(/\s+/).filter(Boolean));
  }
  checkNumbering(rows, heading, "event set");
  return rows.map(({ line, label, words }) => {
    const set = words.map(Number);
    const fault = (problem: string): Error => faultAt(line, `event set ${label} ${problem}. ${AGAIN}`);
    const stray = words.find((word) => !/^\d+$/.test(word) || !isEvent(Number(word)));
    const repeated = set.find((number, index) => set.indexOf(number) !== index);
    if (stray) throw fault(`holds ${stray}, which is not an event in CR3`);
    if (set.length !== EVENTS_ON_A_BOARD) throw fault(`has ${set.length} events, not ${EVENTS_ON_A_BOARD}`);
    if (repeated !== undefined) throw fault(`holds event ${repeated} twice`);
    return set;
  });
}

export function readArrangements(heading: FileLine, lines: FileLine[]): string[] {
  const rows = lines.flatMap((line) => {
    const [label = "", ...words] = line.text.trim().split(/\s+/);
    return /^\d+$/.test(label) ? [{ line, label: Number(label), words }] : [];
  });
  checkNumbering(rows, heading, "arrangement");
  return rows.map(({ line, label, words }) => {
    const letters = words.join("");
    if (letters[12] === "." && [...letters].sort().join("") === `.${LETTERS}`) return letters;
    throw faultAt(line, `arrangement ${label} must hold each of A to X once, with "." in the centre. ${AGAIN}`);
  });
}
