// The one reader of files that people bring: reports, regulations, event lists and settings.
import { Refusal } from "./errors.js";
import { fieldNames } from "./fields.js";

export interface FileLine {
  /** From 1, as an editor counts. */
  number: number;
  text: string;
}

/** Lines with any kind of ending, invisible characters dropped, odd spaces made plain and trailing ones cut. */
export function linesOf(text: string): FileLine[] {
  return text.split(/\r*\n|\r/).map((line, index) => ({
    number: index + 1,
    text: line
      .replace(/[\ufeff\u200b]|[^\P{Cc}\t]/gu, "")
      .replace(/\p{Zs}/gu, " ")
      .trimEnd(),
  }));
}

export function countLines(bytes: Buffer): number {
  let lines = 0;
  for (let at = bytes.indexOf(10); at >= 0; at = bytes.indexOf(10, at + 1)) lines++;
  return lines;
}

/** Drops mail headers that stand above the text. */
export function belowHeaders(lines: FileLine[]): FileLine[] {
  const start = lines.findIndex(({ text }) => text !== "");
  const gap = lines.findIndex(({ text }, index) => index > start && text === "");
  const block = lines.slice(start, Math.max(start, gap)).map(({ text }) => text);
  const indent = block[0]?.search(/\S/);
  const names = fieldNames(block.map((text) => text.slice(indent)).join("\n"));
  const isMail = !names.includes("") && names.some((name) => ["from", "subject", "date", "to"].includes(name));
  return isMail ? lines.slice(gap) : lines;
}

export function faultAt(line: FileLine, problem: string): Refusal {
  return new Refusal(`line ${line.number}: ${problem}`);
}
