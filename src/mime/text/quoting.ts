import type { Parent } from "../mail.js";
import { footerStart } from "./footer.js";
import { BETWEEN_ARROWS } from "./headings.js";
import { isBlank, type Line, quote, splitLines, wrapsName } from "./lines.js";
import { markRepeats } from "./repeats.js";
import { markUnprefixed } from "./unmarked-quotes.js";

const MARKED = /^[ \t\u00a0]{0,12}(?:[A-Z][A-Za-z]{0,11}(?=> ))?>[ \u00a0]?/;
const DEVICE = /^(?:Sent (?:from|with|via) (?:my |Proton|Mail|Yahoo|Outlook).{0,40}|Get Outlook for .{1,40})$/;
/** PGP's signature is left in the text only where it is damaged or quoted. */
const SIGNATURE = /^(?:--[ \u00a0]|-----BEGIN PGP SIGNATURE-----)$/;
/** A bare `--` is a signature's mark only if no more lines than this follow it. */
const LONGEST_SIGNATURE = 10;

function markPrefixed(lines: readonly Line[]): void {
  lines.forEach((line, at) => {
    const marks = MARKED.exec(line.text)?.[0];
    const previous = lines[at - 1];
    if (marks === undefined || wrapsName(previous, line) || BETWEEN_ARROWS.test(line.text)) return;
    const escapedFrom =
      line.text.startsWith(">From ") && previous?.origin !== "quoted" && !lines[at + 1]?.text.startsWith(">");
    if (!escapedFrom) quote(line, line.text.slice(marks.length));
  });
}

/** A mail program that rewraps a long quoted line can leave its last words unmarked. */
function markStrays(lines: readonly Line[]): void {
  lines.forEach((line, at) => {
    const previous = lines[at - 1];
    if (line.origin !== "own" || previous?.inner === undefined || isBlank(line)) return;
    const cutShort = previous.text.length >= 62 && /[\p{Ll},]$/u.test(previous.text.slice(-2).trimEnd());
    if (!cutShort || lines[at + 1]?.inner === undefined) return;
    if (/^\p{Ll}{2}/u.test(line.text)) quote(line, line.text);
    else line.unsure = true;
  });
}

/** A signature runs to the end, or to the quote that a top-poster leaves beneath it. */
function markSignatures(lines: readonly Line[]): void {
  let signing = false;
  lines.forEach((line, at) => {
    if (line.origin !== "own") signing = false;
    else if (SIGNATURE.test(line.text)) signing = true;
    else if (line.text === "--" && !isBlank(lines[at + 1])) {
      const following = lines.slice(at + 1, at + LONGEST_SIGNATURE + 2);
      signing ||= following.length <= LONGEST_SIGNATURE || following.some(({ origin }) => origin !== "own");
    }
    if (signing || (line.origin === "own" && DEVICE.test(line.text))) line.origin = "trailer";
  });
}

const REPORT_TITLE = /^THE .{1,40} REPORT\b/;
const UNDERLINE = /^(?:={40,}|-{40,})$/;

/**
 * In a message that is a report from its first line, only the last section can lead into a quote that has no marks.
 * Above that, a line with a date and a Message-ID, or one that ends in "wrote:", is the report's own.
 */
function whereQuotesCanBegin(lines: readonly Line[]): readonly Line[] {
  const isReport = REPORT_TITLE.test(lines[0]?.text ?? "") && UNDERLINE.test(lines[1]?.text ?? "");
  if (!isReport) return lines;
  return lines.slice(lines.findLastIndex(({ text, origin }) => origin === "own" && UNDERLINE.test(text)) - 1);
}

/** Says whose words each line holds. The text is left whole, so that a span can point into it. */
export function readLines(text: string, parent?: Parent): Line[] {
  const lines = splitLines(text);
  const footer = footerStart(text);
  const written = lines.filter((line) => line.start < footer);
  for (const line of lines.slice(written.length)) line.origin = "trailer";
  markPrefixed(written);
  markStrays(written);
  const open = whereQuotesCanBegin(written);
  markUnprefixed(open);
  if (parent) markRepeats(open, parent);
  markSignatures(written);
  return lines;
}
