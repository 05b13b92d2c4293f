// What a player whose move was unclear is told to post.
import { inTheseWords, type SuggestWords } from "../../language/context.js";
import { inQuotes, wrap } from "../../lib/layout.js";
import { patternInWords } from "./bingo/patterns.js";
import { selectionMessage } from "./bingo/wording.js";

export const unpausing = inTheseWords("I flip the bingo state to unpaused.");
export const pausing = inTheseWords("Without 2 objections, I flip the bingo state to paused.");
export const intending = inTheseWords("I intend, without 2 objections, to flip the bingo state to paused.");

export const selecting: SuggestWords = ({ announcement: said }) => {
  const { method, fingerprint } = said?.kind === "select" ? said : {};
  const blanks = fingerprint ? {} : { blanks: "the fingerprint of your A and B for FINGERPRINT" };
  const bySecret = { words: selectionMessage(fingerprint ?? "FINGERPRINT").trimEnd(), ...blanks };
  const byCollar = { words: "I select a bingo board by the Collar-draws method." };
  if (method === "collar-draws") return [byCollar];
  return method || fingerprint ? [bySecret] : [byCollar, bySecret];
};

export const drawing: SuggestWords = ({ announcement: said }) => {
  const { player, x, y } = said?.kind === "draw" ? said : {};
  if (player && x && y) return [{ words: `I draw X=${x} and Y=${y} for ${inQuotes(player)}.` }];
  return [{ words: "I draw X=NUMBER and Y=NUMBER for NICKNAME.", blanks: "your numbers, and whom they are for" }];
};

/** The plaintext, and so the board, is known here only if it stood in the caller's own public message. */
export const calling: SuggestWords = ({ call }) => {
  const { pattern, reveal, events = [] } = call ?? {};
  const line = pattern && events.length > 0;
  const claim = line
    ? `${patternInWords(pattern)}: events ${events.map(({ number }) => number).join(", ")}`
    : "PATTERN: events NUMBERS";
  const plaintext = reveal?.plaintext.replace(/\r?\n$/, "") ?? "PLAINTEXT";
  const blanks = [
    ...(line ? [] : ['your line for PATTERN, such as "row 3"', "its events for NUMBERS, with commas between"]),
    ...(reveal ? [] : ["your plaintext for PLAINTEXT"]),
  ].join("; ");
  const words = `${wrap(`I call bingo with ${claim}.`)}\n\nI reveal my plaintext:\n\n${plaintext}`;
  return [{ words, ...(blanks ? { blanks } : {}) }];
};
