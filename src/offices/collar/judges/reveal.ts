// From a call's text to the caller's board.
import type { AnnouncementOf } from "../../../agora/announcement.js";
import { findReveal, type RevealSearch } from "../../../agora/fingerprint.js";
import type { Check, HistoryItem } from "../../../agora/history.js";
import { check, refer } from "../../../agora/judgement.js";
import { layOut, type Squares, secretDrawBoard } from "../bingo/board.js";
import type { Edition } from "../bingo/edition.js";
import { readCollarDrawsPlaintext, readSecretDrawPlaintext } from "../bingo/plaintext.js";
import { type Selection, valuesOf } from "../bingo/state.js";

/** A draw may have been made by hand, or lost with a backup, so the want of one fails no call. */
export const NO_DRAW = "The record has no draw for eir selection, so the bot cannot tell what board e had, if any.";

const NO_SOURCES: readonly string[] = [];
const KNOWN_LENGTHS = [32, 40, 56, 64, 96, 128];

// Every replay meets every call again, and the search is the only costly step.
const searches = new WeakMap<readonly string[], Map<string, RevealSearch>>();

function search(sources: readonly string[], fingerprint: string): RevealSearch {
  const known = searches.get(sources) ?? new Map<string, RevealSearch>();
  const found = known.get(fingerprint) ?? findReveal(sources, fingerprint);
  searches.set(sources, known.set(fingerprint, found));
  return found;
}

export function checkReveal(said: AnnouncementOf<"call-bingo">, fingerprint: string): { check: Check } & RevealSearch {
  const { sources = NO_SOURCES, lossy, maskedMatch } = said;
  const found = maskedMatch ? { match: maskedMatch, exhaustive: true } : search(sources, fingerprint);
  const { match, exhaustive } = found;
  const doubt = (detail: string): ReturnType<typeof checkReveal> => ({
    ...found,
    check: refer("reveal", "R2681", detail),
  });
  if (match?.weak) return doubt(`The plaintext matches only under ${match.algorithm}, where collisions can be made.`);
  if (!match && lossy)
    return doubt(
      "No plaintext matches, but this copy is from the archive's monthly text, which garbles some characters. Import the message as it was sent, and the bot checks it again.",
    );
  if (!match && !exhaustive) return doubt("The message is too long to search in full for the plaintext.");
  if (!match && !KNOWN_LENGTHS.includes(fingerprint.length)) return doubt("The fingerprint is of no known kind.");
  const ifSo = `The plaintext matches eir fingerprint under ${match?.algorithm}, as ${match?.form}.`;
  const ifNot = "Nothing in the message is the plaintext of eir fingerprint.";
  return { ...found, check: check("reveal", "R2702, CR2", match !== null, ifSo, ifNot) };
}

/** A plaintext with an address in it no longer matches its fingerprint once it is masked, so the match is kept. */
export function matchToKeep({ call, checks }: HistoryItem, mask: (text: string) => string): object | undefined {
  if (!call?.reveal || mask(call.reveal.plaintext) === call.reveal.plaintext) return undefined;
  const weak = checks.some(({ name, verdict }) => name === "reveal" && verdict === "refer");
  return { maskedMatch: { ...call.reveal, weak } };
}

/** The board that a plaintext gives under an edition, or else why it gives none. */
export function boardOf(selection: Selection, plaintext: string, edition: Edition): Squares | Check {
  if (selection.method === "collar-draws") {
    const events = readCollarDrawsPlaintext(plaintext);
    return events
      ? layOut(events)
      : refer("board", "CR2", "The plaintext is not in the bot's form: read the board by eye.");
  }
  const secret = readSecretDrawPlaintext(plaintext);
  if (!secret) return refer("board", "CR2", "The plaintext does not state exactly one A and one B from 1 to 100.");
  const { x, y } = valuesOf(selection);
  if (x === null || y === null) return refer("board", "CR2", NO_DRAW);
  return secretDrawBoard(edition, { ...secret, x, y }).squares;
}
