import { isBlank, type Line, quote, wrapsName } from "./lines.js";

const WROTE =
  /(?:\b(?:wrote|writes|said|schreef|skrev|escribió|ha scritto)|a écrit|\bschrieb\b.{0,120}|^Quot(?:ing|h) .{1,120})\s?:$/i;
const DATED = /^(?:On|Le|Am|El|Op|At) .*\d/;
const FORWARD =
  /^\s{0,8}(?:-{2,30} ?(?:original message|forwarded message|forwarded by|reply message).{0,120}|begin forwarded message:\s*)$/i;
const FIELD = /^\s{0,8}\*?(?:from|sent|date|to|cc|subject|reply-to):/i;

function indentOf(line: Line | undefined): number {
  return line?.text.search(/\S/) ?? 0;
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

/** Marks attributions, and the quotes that have no `>`: indented, forwarded, or simply left beneath. */
export function markUnprefixed(lines: readonly Line[]): void {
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
