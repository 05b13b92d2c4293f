// A Collar-draws board, as its player sees it.
import { sha256Hex } from "../../agora/fingerprint.js";
import { inQuotes } from "../../lib/layout.js";
import { type Letter, renderLetter } from "../../lib/templates.js";
import type { Context } from "../../runtime/context.js";
import { findBoard } from "../../store/boards.js";
import { gridLines, layOut } from "./bingo/board.js";
import { editionAt, eventOf } from "./bingo/edition.js";
import { PATTERNS, patternsInWords } from "./bingo/patterns.js";
import { readCollarDrawsPlaintext } from "./bingo/plaintext.js";
import { type Selection, valuesOf } from "./bingo/state.js";
import { callMessage } from "./bingo/wording.js";
import { BINGO } from "./law.js";

/** Undefined unless the bot drew the board that is in force. */
export async function plaintextOf({ sql }: Context, selection: Selection): Promise<string | undefined> {
  const plaintext = await findBoard(sql, selection.id);
  return plaintext && sha256Hex(plaintext) === valuesOf(selection).fingerprint ? plaintext : undefined;
}

export async function boardLetter(context: Context, selection: Selection, plaintext: string): Promise<Letter> {
  const edition = editionAt((await context.replay(BINGO)).whole, context.now);
  const events = readCollarDrawsPlaintext(plaintext) ?? [];
  const squares = layOut(events);
  return renderLetter("offices/collar/mail/board", {
    selection,
    plaintext,
    fingerprint: sha256Hex(plaintext),
    grid: gridLines(squares),
    events: events
      .toSorted((one, other) => one - other)
      .map((number) => ({
        label: `${String(number).padStart(4)}  `,
        text: eventOf(edition, number)?.text ?? "(no longer an event)",
      })),
    patterns: [...patternsInWords(edition?.patterns ?? PATTERNS), ...(edition?.unreadPatterns ?? []).map(inQuotes)],
    example: callMessage({ plaintext, squares, pattern: edition?.patterns[0] ?? "row-1", edition }).split("\n\n")[0],
  });
}
