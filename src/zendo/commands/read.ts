// A post or a mail, read as commands. Mail programs break long lines, so those are joined up again first.
import { ZENDO_LIMITS } from "../limits.js";
import type { Command, Speaker } from "./command.js";
import { isPatternPiece, isTalk, readLine } from "./line.js";

/** Mail programs wrap at 72 columns or a little more. */
const FULL_LINE = 68;
const SIGNATURE = /^(?:--|__+|sent (?:from|with|via) .*|get outlook for .*)$/i;
const SIGN_OFF =
  /^(?:[-–—~]+ ?\p{L}.{0,30}|(?:thanks|thank you|thx|cheers|best|(?:best |kind )?(?:regards|wishes)|yours|good luck|have fun)(?:[,!.].{0,30})?)$/iu;

export function readCommands(text: string, speaker: Speaker): Command[] {
  const read = text.slice(0, ZENDO_LIMITS.textCharacters).split("\n", ZENDO_LIMITS.lines);
  const all = read.map((line) => line.replace(/[\s\p{Cc}\p{Cs}\u200b]+/gu, " ").trim());
  const signature = all.findIndex((line) => SIGNATURE.test(line));
  const lines = signature < 0 ? all : all.slice(0, signature);
  // Whoever starts a game is its Master from the first line.
  const starts = lines.some((line) => /^\W*zendo\W+start\b/i.test(line));
  const reader = { ...speaker, isMaster: speaker.isMaster || starts };
  return inOrder(unwrap(lines, reader).flatMap((line) => readLine(line, reader)));
}

function unwrap(lines: string[], speaker: Speaker): string[] {
  const joined: string[] = [];
  for (const [index, line] of lines.entries()) {
    const above = joined.at(-1);
    if (above && line && continues(above, lines[index - 1] ?? "", line, speaker)) {
      joined[joined.length - 1] = `${above} ${line}`;
    } else if (line || !/(?:guess|rule):$/i.test(above ?? "")) joined.push(line);
  }
  return joined;
}

/** Whether `line` is the rest of `above`, which ended with the line `last`. */
function continues(above: string, last: string, line: string, speaker: Speaker): boolean {
  const [open] = readLine(above, speaker);
  const pushedDown = last.length + 1 + (line.split(" ")[0]?.length ?? 0) > FULL_LINE;
  if (open?.kind === "guess" || open?.kind === "rule") {
    const [next] = readLine(line, speaker);
    const unfinished = pushedDown && !/[.!?]$/.test(last);
    if (!next || (next.kind === "fault" && next.talk)) return unfinished || !SIGN_OFF.test(line);
    // The end of a long guess may happen to be "no", or an emoji and a question mark.
    const weak = next.kind === "thumb" || next.kind === "offer" || next.kind === "fault";
    return unfinished && weak && open.kind === "guess";
  }
  if (/[?？]$/.test(above)) return false;
  if (open?.kind === "example") return isPatternPiece(line);
  if (open?.kind === "thumb") return speaker.isMaster && open.number === undefined && isPatternPiece(line);
  if (open && open.kind !== "fault") return false;
  // Half of a faulty pattern must not be played as if it were the whole.
  if (pushedDown && !isTalk(above)) return !isTalk(line) || /[?？]$/.test(line);
  return isPatternPiece(above) && (isPatternPiece(line.replace(/[?？].*/, "")) || /^[?？]$/.test(line));
}

/** A vote may be asked for above its pattern. */
function inOrder(commands: Command[]): Command[] {
  const [first, second, ...rest] = commands;
  const isPattern = second?.kind === "offer" || (second?.kind === "fault" && !second.talk);
  return first?.kind === "students" && isPattern ? [second, first, ...rest] : commands;
}
