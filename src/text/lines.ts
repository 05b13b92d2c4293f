// The one reader of files that people bring: reports, regulations, event lists and settings.
import iconv from "iconv-lite";
import { Refusal } from "../errors.js";

export interface Line {
  /** From 1, as an editor counts. */
  number: number;
  text: string;
}

/** UTF-8, UTF-16 or, failing those, Windows-1252. */
export function decodeText(bytes: Buffer): string {
  const mark = bytes.toString("hex", 0, 2);
  if (mark === "fffe" || mark === "feff" || (bytes.length > 3 && bytes[1] === 0 && bytes[3] === 0)) {
    return iconv.decode(bytes, "utf-16");
  }
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return iconv.decode(bytes, "windows-1252");
  }
}

/** Lines with any kind of ending, invisible characters dropped, odd spaces made plain and trailing ones cut. */
export function linesOf(text: string): Line[] {
  return text.split(/\r*\n|\r/).map((line, index) => ({
    number: index + 1,
    text: line
      .replace(/[\ufeff\u200b]|[^\P{Cc}\t]/gu, "")
      .replace(/\p{Zs}/gu, " ")
      .trimEnd(),
  }));
}

/** Drops mail headers that stand above the text. */
export function belowHeaders(lines: Line[]): Line[] {
  const start = lines.findIndex(({ text }) => text !== "");
  const isHeader = (text: string): boolean => /^(From |[A-Za-z][\w-]*:)/.test(text);
  if (!isHeader(lines[start]?.text.trim() ?? "")) return lines;
  const gap = lines.findIndex(({ text }, index) => index > start && text === "");
  const block = lines.slice(start, gap < 0 ? start : gap);
  const isMail =
    block.every(({ text }) => isHeader(text) || /^\s/.test(text)) &&
    block.some(({ text }) => /^\s*(from|subject|date|to):/i.test(text));
  return isMail ? lines.slice(gap) : lines;
}

export function faultAt(line: Line, problem: string): Refusal {
  return new Refusal(`line ${line.number}: ${problem}`);
}
