// The plaintext of a Collar-draws board.
import { sha256Hex } from "../../agora/fingerprint.js";
import type { Context } from "../../runtime/office.js";
import { type Selection, valuesOf } from "./bingo/state.js";
import { findBoard } from "./store/boards.js";

/** Undefined unless the bot drew the board that is in force. */
export async function plaintextOf({ sql }: Context, selection: Selection): Promise<string | undefined> {
  const plaintext = await findBoard(sql, selection.id);
  return plaintext && sha256Hex(plaintext) === valuesOf(selection).fingerprint ? plaintext : undefined;
}
