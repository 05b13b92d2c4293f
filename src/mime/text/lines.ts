import { EFFORT, OverLimit, spend } from "../../lib/effort.js";
import type { Passage } from "../mail.js";

export interface Line {
  start: number;
  /** After its newline. */
  end: number;
  text: string;
  origin: Passage["voice"];
  /** For a quoted line, its text with one level of quoting taken off. Absent on an attribution. */
  inner?: string;
  /** An own line that may really belong to a quote whose marks were lost. */
  unsure?: boolean;
  /** It has no marks, and is judged only by the heading above it. The parent message can overrule that. */
  presumed?: "forward" | "reply" | "between";
}

/** Phones drop the line break before their signature, a separator or an attribution. */
const GLUED =
  /(?<=[^\s>"“'(])(?=Sent from )|(?<=[^\s>|-] ?)(?=-{4,10} ?\p{L}[\p{L} ]{3,40}-{4,10} ?\p{L}{1,12} ?:)|(?<=^[^>]{0,200}\p{L}{2}[.!?] ?)(?=\p{Lu}\p{Ll} [^<>]{0,12}\d[^<>]{4,80}<[^<>]{1,80}@)/u;

export function splitLines(text: string): Line[] {
  let start = 0;
  const pieces = text.split("\n", EFFORT.lines + 1);
  if (pieces.length > EFFORT.lines) throw new OverLimit(`It has more than ${EFFORT.lines} lines.`);
  spend("line", pieces.length);
  if (pieces.at(-1) === "") pieces.pop();
  const lines: Line[] = [];
  for (const piece of pieces) {
    const parts = /Sent from |----|@/.test(piece) && !/^\s*[>|]/.test(piece) ? piece.split(GLUED) : [piece];
    for (const part of parts) {
      const end = start + part.length;
      lines.push({ start, end: text[end] === "\n" ? end + 1 : end, text: part, origin: "own" });
      start = lines.at(-1)?.end ?? end;
    }
  }
  return lines;
}

export function nextFilled(lines: readonly Line[], from: number): number {
  let at = from;
  while (at < lines.length && isBlank(lines[at])) at++;
  return at;
}

export function isBlank(line: Line | undefined): boolean {
  return !line || line.text.trim() === "";
}

export function quote(line: Line, inner?: string): void {
  line.origin = "quoted";
  if (inner !== undefined) line.inner = inner;
}

/** A name in quotation marks can be wrapped so that its second half looks like anything. */
export function wrapsName(first: Line | undefined, second: Line | undefined): boolean {
  const opens = first?.origin === "own" && first.text.startsWith("I ") && first.text.split('"').length === 2;
  return opens && second?.text.split('"').length === 2;
}

/** With `sureOnly`, what may be a quote counts as one: a command cannot be referred, as an announcement can. */
export function passagesOf(lines: readonly Line[], sureOnly: boolean): Passage[] {
  const passages: Passage[] = [];
  for (const { start, end, unsure, origin: judged } of lines) {
    const origin = sureOnly && unsure && judged === "own" ? "quoted" : judged;
    const last = passages.at(-1);
    if (last?.voice === origin) last.end = end;
    else passages.push({ start, end, voice: origin });
  }
  return passages;
}
