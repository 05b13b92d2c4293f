import { EFFORT, OverLimit } from "../effort.js";
import type { Passage } from "../message.js";

export interface Line {
  start: number;
  /** After its newline. */
  end: number;
  text: string;
  voice: Passage["voice"];
  /** For a quoted line, its text with one level of quoting taken off. Absent on an attribution. */
  inner?: string;
  /** An own line that may really belong to a quote whose marks were lost. */
  unsure?: boolean;
}

export function splitLines(text: string): Line[] {
  let start = 0;
  const pieces = text.split("\n", EFFORT.lines + 1);
  if (pieces.length > EFFORT.lines) throw new OverLimit(`It has more than ${EFFORT.lines} lines.`);
  if (pieces.at(-1) === "") pieces.pop();
  return pieces.map((piece) => {
    const line: Line = { start, end: Math.min(text.length, start + piece.length + 1), text: piece, voice: "own" };
    start = line.end;
    return line;
  });
}

export function isBlank(line: Line | undefined): boolean {
  return !line || line.text.trim() === "";
}

export function quote(line: Line, inner?: string): void {
  line.voice = "quoted";
  if (inner !== undefined) line.inner = inner;
}

/** A name in quotation marks can be wrapped so that its second half looks like anything. */
export function wrapsName(first: Line | undefined, second: Line | undefined): boolean {
  const opens = first?.voice === "own" && first.text.startsWith("I ") && first.text.split('"').length === 2;
  return opens && second?.text.split('"').length === 2;
}

export function passagesOf(lines: readonly Line[]): Passage[] {
  const passages: Passage[] = [];
  for (const { start, end, voice } of lines) {
    const last = passages.at(-1);
    if (last?.voice === voice) last.end = end;
    else passages.push({ start, end, voice });
  }
  return passages;
}
