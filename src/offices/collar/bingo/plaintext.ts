import { isTableNumber } from "./board.js";
import { EVENTS_ON_A_BOARD } from "./edition.js";

/** One line of ASCII with no spaces, so that no mail program rewraps it. */
export function collarDrawsPlaintext(events: number[], salt: string): string {
  return `collar-bingo-v1:${events.join(",")}:${salt}`;
}

/** The board's events in reading order, or null if the plaintext is not in the bot's form. */
export function readCollarDrawsPlaintext(plaintext: string): number[] | null {
  const events = /^collar-bingo-v1:(\d+(?:,\d+)*):[0-9a-f]{32}$/.exec(plaintext.trim())?.[1]?.split(",").map(Number);
  return events?.length === EVENTS_ON_A_BOARD && new Set(events).size === EVENTS_ON_A_BOARD ? events : null;
}

export function secretDrawPlaintext(a: number, b: number, salt: string): string {
  return `A=${a} B=${b} salt=${salt}`;
}

function stated(letter: "A" | "B", plaintext: string): number | undefined {
  const lower = letter.toLowerCase();
  // A lower-case letter must be followed by "=", ":" or "is". Otherwise "a 12-word salt" would state that A is 12.
  const name = `(?:${letter}["']?(?:[ \\t]*(?:[:=]+|is|equals|->))?|${lower}["']?[ \\t]*(?:[:=]+|is\\b))`;
  const value = `[ \\t]*["'#]?([+-]?\\d+(?:\\.\\d+)?)(?![\\p{L}\\d])`;
  const hedge = `(\\s*(?:or|and|to|plus|minus|times|[,/+*-])\\s*\\d{1,3}(?![\\p{L}\\d]))?`;
  const found = [...plaintext.matchAll(new RegExp(`(?<![\\p{L}\\d])${name}${value}${hedge}`, "gu"))];
  const [only] = found;
  return only && found.length === 1 && !only[2] ? Number(only[1]) : undefined;
}

/** Null unless the plaintext states exactly one A and one B, each from 1 to 100. */
export function readSecretDrawPlaintext(plaintext: string): { a: number; b: number } | null {
  const a = stated("A", plaintext);
  const b = stated("B", plaintext);
  return isTableNumber(a) && isTableNumber(b) ? { a, b } : null;
}
