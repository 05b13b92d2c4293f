const COLUMNS = 72;
/** What a phone shows without breaking a line. */
export const PHONE_COLUMNS = 44;

/** Users' text on one line, with nothing in it that a terminal, header or text direction would obey. */
export function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, " ").trim();
}

export function shorten(text: string, most: number): string {
  const characters = [...text.slice(0, 2 * most + 2)];
  return characters.length > most ? `${characters.slice(0, most - 3).join("")}...` : text;
}

/**
 * Fills lines to 72 columns. A short quotation is kept whole, so that no line begins inside a player's name.
 * A word too long for a line is cut, at 64 so that hashes break evenly, unless it is a link.
 */
export function wrap(text: string, first = "", rest = " ".repeat(first.length), columns = COLUMNS): string {
  const room = columns - Math.max(first.length, rest.length);
  const piece = new RegExp(`.{1,${Math.min(64, room)}}`, "gu");
  const words = (oneLine(text).match(/\(?"[^" ][^"]{0,60}"\S*|\S+/g) ?? [])
    .flatMap((word) => (word.length > room ? word.split(" ") : [word]))
    .flatMap((word) => (word.length > room && !word.includes("://") ? (word.match(piece) ?? []) : [word]));
  const lines: string[] = [];
  for (const word of words) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + 1 + word.length <= columns) lines[lines.length - 1] = `${last} ${word}`;
    else lines.push((last === undefined ? first : rest) + word);
  }
  return lines.join("\n").trimEnd();
}

/** A player's words inside the officer's own: in quotation marks that they cannot close. */
export function inQuotes(text: string): string {
  return `"${oneLine(text).replace(/["“”„‟«»＂]/g, "'")}"`;
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** Such as "a, b and c". */
export const inWordsAll = (parts: string[]): string =>
  parts.length > 1 ? `${parts.slice(0, -1).join(", ")} and ${parts.at(-1)}` : parts.join();

/** Rows whose cells line up in a monospaced font. */
export function inColumns(rows: string[][]): string {
  const length = (cell = ""): number => [...cell].length;
  const widths = (rows[0] ?? []).map((_, column) => Math.max(...rows.map((row) => length(row[column]))));
  const padded = (cell: string, column: number): string => cell + " ".repeat((widths[column] ?? 0) - length(cell));
  return rows.map((row) => row.map(padded).join("  ").trimEnd()).join("\n");
}

const PLAIN_NAME = /^[\p{L}\p{N}][\p{L}\p{M}\p{N}_.'’-]*(?: [\p{L}\p{N}][\p{L}\p{M}\p{N}_.'’-]*){0,2}$/u;
const ACTING =
  /^(?:i|we|me|my|coe|cfj|t+pf|bingo|hereby|wins?|won|is|by|and|none|vacant|(?:de)?regist.*|resign.*|deputi.*|object.*|support.*|inten[dt].*|(?:un)?paus.*|select.*|calls?|(?:.*-)?draws?|vot(?:e|es|ing)|den(?:y|ies|ied)|withdr.*|transfer.*|push.*|i['’].*)\W*$/i;

/** A nickname in the officer's public words. It is put in quotation marks only if it could read as an action. */
export function asName(nickname: string): string {
  const isPlain = PLAIN_NAME.test(nickname) && !nickname.split(" ").some((word) => ACTING.test(word));
  return isPlain ? nickname : inQuotes(nickname);
}
