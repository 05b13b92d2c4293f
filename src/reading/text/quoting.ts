import { EFFORT, OverLimit } from "../effort.js";
import type { Passage } from "../message.js";
import { footerStart } from "./footer.js";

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

const MARKED = /^[ \t\u00a0]{0,12}(?:[A-Z][A-Za-z]{0,11}(?=> ))?>[ \u00a0]?/;
const WROTE =
  /(?:\b(?:wrote|writes|said|schreef|skrev|escribió|ha scritto)|a écrit|\bschrieb\b.{0,120}|^Quot(?:ing|h) .{1,120})\s?:$/i;
const DATED = /^(?:On|Le|Am|El|Op|At) .*\d/;
const FORWARD =
  /^\s{0,8}(?:-{2,30} ?(?:original message|forwarded message|forwarded by|reply message).{0,120}|begin forwarded message:\s*)$/i;
const FIELD = /^\s{0,8}\*?(?:from|sent|date|to|cc|subject|reply-to):/i;
const DEVICE = /^(?:Sent (?:from|with|via) (?:my |Proton|Mail|Yahoo|Outlook).{0,40}|Get Outlook for .{1,40})$/;
/** A bare `--` is a signature's mark only if no more lines than this follow it. */
const LONGEST_SIGNATURE = 10;

function splitLines(text: string): Line[] {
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

function isBlank(line: Line | undefined): boolean {
  return !line || line.text.trim() === "";
}

function quote(line: Line, inner?: string): void {
  line.voice = "quoted";
  if (inner !== undefined) line.inner = inner;
}

function indentOf(line: Line | undefined): number {
  return line?.text.search(/\S/) ?? 0;
}

/** A name in quotation marks can be wrapped so that its second half looks like anything. */
function wrapsName(first: Line | undefined, second: Line | undefined): boolean {
  const opens = first?.voice === "own" && first.text.startsWith("I ") && first.text.split('"').length === 2;
  return opens && second?.text.split('"').length === 2;
}

function markPrefixed(lines: readonly Line[]): void {
  lines.forEach((line, at) => {
    const marks = MARKED.exec(line.text)?.[0];
    const previous = lines[at - 1];
    if (marks === undefined || wrapsName(previous, line)) return;
    const escapedFrom =
      line.text.startsWith(">From ") && previous?.voice !== "quoted" && !lines[at + 1]?.text.startsWith(">");
    if (!escapedFrom) quote(line, line.text.slice(marks.length));
  });
}

/** A mail program that rewraps a long quoted line can leave its last words unmarked. */
function markStrays(lines: readonly Line[]): void {
  lines.forEach((line, at) => {
    const previous = lines[at - 1];
    if (line.voice !== "own" || previous?.inner === undefined || isBlank(line)) return;
    const cutShort = previous.text.length >= 62 && /[\p{Ll},]$/u.test(previous.text.slice(-2).trimEnd());
    if (!cutShort || lines[at + 1]?.inner === undefined) return;
    if (/^\p{Ll}{2}/u.test(line.text)) quote(line, line.text);
    else line.unsure = true;
  });
}

/** The first line of the attribution that ends at `last`, which may be wrapped over three. */
function attributionStart(lines: readonly Line[], last: number): number {
  for (let at = last; at >= Math.max(0, last - 2); at--) {
    const line = lines[at];
    if (line?.voice !== "own" || isBlank(line) || (at < last && /[.!?]$/.test(line.text) && !DATED.test(line.text)))
      break;
    if (DATED.test(line.text)) return at;
  }
  return last;
}

function nextFilled(lines: readonly Line[], from: number): number {
  let at = from;
  while (at < lines.length && isBlank(lines[at])) at++;
  return at;
}

function quoteWhile(lines: readonly Line[], from: number, holds: (line: Line) => boolean): number {
  let at = from;
  for (let line = lines[at]; line && line.voice !== "trailer" && holds(line); line = lines[++at]) {
    quote(line, line.text.replace(/^\s{0,8}[|:] ?/, ""));
  }
  return at;
}

/** Marks "X wrote:" and whatever it introduces. Returns the next line to look at. */
function markAttributed(lines: readonly Line[], last: number, spokeBefore: (at: number) => boolean): number {
  const first = attributionStart(lines, last);
  const opening = lines[first]?.text ?? "";
  const body = nextFilled(lines, last + 1);
  // "I object. Wren wrote:" begins with words of the author's own.
  const hasOwnWords = !DATED.test(opening) && /(?:^|\s)I (?!wrote|said)|\w\w[.!?] |ttpf|public forum/i.test(opening);
  if (!hasOwnWords) for (const line of lines.slice(first, last + 1)) quote(line);
  const next = lines[body];
  if (next?.voice !== "own") return body;
  if (/^\s{0,8}[|:] /.test(next.text)) return quoteWhile(lines, body, (line) => /^\s{0,8}[|:]/.test(line.text));
  const margin = indentOf(lines[first]);
  if (indentOf(next) > margin) return quoteWhile(lines, body, (line) => isBlank(line) || indentOf(line) > margin);
  const byProgram = DATED.test(opening) || opening.includes("@");
  if (byProgram && spokeBefore(first)) return quoteWhile(lines, body, () => true);
  const after = quoteWhile(lines, body, (line) => !isBlank(line) && line.voice === "own");
  for (let at = after; byProgram && lines[at]?.voice === "own" && !lines[at]?.unsure; at++) {
    Object.assign(lines[at] ?? {}, { unsure: true });
  }
  return after;
}

function beginsForward(lines: readonly Line[], at: number): boolean {
  const text = lines[at]?.text ?? "";
  if (FORWARD.test(text)) return true;
  return (
    /^\s{0,8}\*?From:/.test(text) && lines.slice(at + 1, at + 5).filter((line) => FIELD.test(line.text)).length >= 2
  );
}

/** A forwarded message has no marks and no end, unless its program marked it as a quote. */
function markForward(lines: readonly Line[], first: number): number {
  let at = FORWARD.test(lines[first]?.text ?? "") ? nextFilled(lines, first + 1) : first;
  if (FIELD.test(lines[at]?.text ?? ""))
    while (lines[at]?.voice === "own" && !isBlank(lines[at]) && isHeaderLine(lines, at)) at++;
  for (const line of lines.slice(first, at)) quote(line);
  const body = nextFilled(lines, at);
  if (lines[body]?.voice === "quoted") return body;
  return quoteWhile(lines, at, ({ text }) => !/^-{2,30} ?end (?:of )?(?:forwarded|original) message/i.test(text));
}

function isHeaderLine(lines: readonly Line[], at: number): boolean {
  return [lines[at], lines[at + 1]].some((line) => FIELD.test(line?.text ?? ""));
}

function markUnprefixed(lines: readonly Line[]): void {
  const firstOwn = lines.findIndex((line) => line.voice === "own" && !isBlank(line));
  for (let at = 0; at < lines.length; ) {
    const line = lines[at];
    const end = line?.voice === "own" ? line.text.trimEnd().slice(-160) : "";
    if (end && beginsForward(lines, at)) at = Math.max(at + 1, markForward(lines, at));
    else if (end.endsWith(":") && WROTE.test(end) && !wrapsName(line, lines[at + 1])) {
      at = markAttributed(lines, at, (first) => firstOwn < first);
    } else at++;
  }
}

/** A signature runs to the end, or to the quote that a top-poster leaves beneath it. */
function markSignatures(lines: readonly Line[]): void {
  let signing = false;
  lines.forEach((line, at) => {
    if (line.voice !== "own") signing = false;
    else if (/^--[ \u00a0]$/.test(line.text)) signing = true;
    else if (line.text === "--" && !isBlank(lines[at + 1])) {
      const following = lines.slice(at + 1, at + LONGEST_SIGNATURE + 2);
      signing ||= following.length <= LONGEST_SIGNATURE || following.some(({ voice }) => voice !== "own");
    }
    if (signing || (line.voice === "own" && DEVICE.test(line.text))) line.voice = "trailer";
  });
}

/** Says whose words each line holds. The text is left whole, so that a span can point into it. */
export function readLines(text: string): Line[] {
  const lines = splitLines(text);
  const footer = footerStart(text);
  const written = lines.filter((line) => line.start < footer);
  for (const line of lines.slice(written.length)) line.voice = "trailer";
  markPrefixed(written);
  markStrays(written);
  markUnprefixed(written);
  markSignatures(written);
  return lines;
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
