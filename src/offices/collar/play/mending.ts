// A plaintext that has come to a little harm can be found again, since its fingerprint tells the right guess.
import { sha256Hex } from "../../../agora/fingerprint.js";

export type Damage = "retyped" | "cut-short" | "salt" | "number";

const HEX = [..."0123456789abcdef"];
const PREFIX = "collar-bingo-v1:";
export const SALT_LENGTH = 32;
/** How many lost digits are guessed. Each one more takes 16 times as long. */
const MOST_LOST = 3;
/** The browser tries every candidate again at each keystroke. */
const MOST_CANDIDATES = 20;

/** One of the two forms that the bot and this tool write, with what a phone or a mail program did to it undone. */
export interface Tidied {
  method: "collar-draws" | "secret-draw";
  /** All that comes before the salt. */
  head: string;
  salt: string;
}

export function tidyPlaintext(given: string): Tidied | null {
  const text = given
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\p{Pd}/gu, "-")
    .replace(/\p{Cf}|^[ >]+/gmu, "");
  // A wrapped salt goes on in the next line. Words after it do not belong to it.
  const salt = String.raw`([0-9a-z]*(?:[ \t]*\r?\n?[0-9a-f]+(?![a-z]))*)`;
  const secret = new RegExp(String.raw`\ba ?= ?(\d+)\s*b ?= ?(\d+)\s*salt ?=\s*${salt}`).exec(text);
  const board = new RegExp(
    String.raw`collar\s*-?\s*bingo\s*-?\s*v1:?([\d,\s]*):?\s*${salt}|((?:\d+,\s*){9,}\d+):${salt}`,
  ).exec(text);
  const bare = (part = ""): string => part.replace(/\s/g, "");
  if (board)
    return {
      method: "collar-draws",
      head: `${PREFIX}${bare(board[1] ?? board[3])}:`,
      salt: bare(board[2] ?? board[4]),
    };
  return secret && { method: "secret-draw", head: `A=${secret[1]} B=${secret[2]} salt=`, salt: bare(secret[3]) };
}

/** Each plaintext that a longer text may hold, such as a note with one for each round. The last comes first. */
export function candidatesIn(given: string): string[] {
  const starts = [...given.matchAll(/collar\W{0,3}bingo\W{0,3}v1|\ba ?= ?\d/gi)].map(({ index }) => index);
  const parts = starts.map((start, place) => given.slice(start, starts[place + 1]));
  return parts.length > 1 ? parts.slice(-MOST_CANDIDATES).reverse() : [given];
}

function* endings(salt: string): Generator<string> {
  if (salt.length === SALT_LENGTH) yield salt;
  else for (const digit of HEX) yield* endings(salt + digit);
}

function* guesses({ head, salt }: Tidied): Generator<[Damage, string]> {
  yield ["retyped", head + salt];
  const lost = SALT_LENGTH - salt.length;
  if (lost > 0 && lost <= MOST_LOST) for (const whole of endings(salt)) yield ["cut-short", head + whole];
  for (let at = 0; Math.abs(lost) <= 1 && at < salt.length; at++) {
    const before = salt.slice(0, at);
    const after = salt.slice(lost === 1 ? at : at + 1);
    for (const digit of lost === -1 ? [""] : HEX) yield ["salt", head + before + digit + after];
  }
  for (const { 0: number, index } of lost === 0 ? head.matchAll(/(?<!v)\d+/g) : []) {
    for (let other = 1; other <= 100; other++)
      yield ["number", head.slice(0, index) + other + head.slice(index + number.length) + salt];
  }
}

export function mend(
  given: Tidied,
  fingerprints: Set<string | null>,
): { damage: Damage; plaintext: string; fingerprint: string } | null {
  for (const [damage, plaintext] of guesses(given)) {
    const fingerprint = sha256Hex(plaintext);
    if (fingerprints.has(fingerprint)) return { damage, plaintext, fingerprint };
  }
  return null;
}
