const FIVE = [1, 2, 3, 4, 5] as const;
type OneToFive = (typeof FIVE)[number];

/**
 * Rows count from the top, columns from the left; `diagonal-down` starts top left. A shape with no name of its own is
 * its squares in reading order, each a column's letter and a row, as in `squares-b1-i1-b2-i2`.
 */
export type Pattern =
  | `row-${OneToFive}`
  | `column-${OneToFive}`
  | "diagonal-down"
  | "diagonal-up"
  | "four-corners"
  | "x"
  | "full-card"
  | `squares-${string}`;

/** [row, column], from zero. */
export type Square = [number, number];

/** The twelve lines. */
export const PATTERNS: readonly Pattern[] = [
  ...FIVE.map((line) => `row-${line}` as const),
  ...FIVE.map((line) => `column-${line}` as const),
  "diagonal-down",
  "diagonal-up",
];
export const NAMED_PATTERNS: readonly Pattern[] = [...PATTERNS, "four-corners", "x", "full-card"];
export const PATTERN_NAME = new RegExp(`^(?:${NAMED_PATTERNS.join("|")}|squares(?:-[bingo][1-5])+)$`);

const EVERY_SQUARE = FIVE.flatMap((row) => FIVE.map((column): Square => [row - 1, column - 1]));
const isFree = ([row, column]: Square): boolean => row === 2 && column === 2;
export const squareName = ([row, column]: Square): string => `${"bingo"[column]}${row + 1}`;

function covers(pattern: Pattern, [row, column]: Square): boolean {
  if (pattern === "full-card") return true;
  if (pattern === "four-corners") return row % 4 === 0 && column % 4 === 0;
  if (pattern === "x") return row === column || row + column === 4;
  return pattern.split("-").includes(squareName([row, column]));
}

/** A line runs from its left or top end; any other pattern is in reading order. */
export function squaresOf(pattern: Pattern): Square[] {
  if (!PATTERNS.includes(pattern)) return EVERY_SQUARE.filter((square) => covers(pattern, square));
  const line = Number(pattern.slice(-1)) - 1;
  return [0, 1, 2, 3, 4].map((step) => {
    if (pattern === "diagonal-down") return [step, step];
    if (pattern === "diagonal-up") return [4 - step, step];
    return pattern.startsWith("row") ? [line, step] : [step, line];
  });
}

/** Those that hold an event. */
export const eventSquaresOf = (pattern: Pattern): Square[] => squaresOf(pattern).filter((square) => !isFree(square));

/** The one name of the pattern that these squares make, with or without the free one. */
export function patternOf(names: readonly string[]): Pattern | undefined {
  const held = EVERY_SQUARE.filter((square) => !isFree(square))
    .map(squareName)
    .filter((name) => names.includes(name));
  const isIt = (pattern: Pattern): boolean =>
    eventSquaresOf(pattern).map(squareName).sort().join() === held.toSorted().join();
  return held.length === 0 ? undefined : (NAMED_PATTERNS.find(isIt) ?? `squares-${held.join("-")}`);
}

/** Each once and in one order, so that two editions can be compared. */
export function inOrder(patterns: readonly Pattern[]): Pattern[] {
  const named = NAMED_PATTERNS.filter((pattern) => patterns.includes(pattern));
  return [...new Set([...named, ...patterns.toSorted()])];
}

const WORDS: Partial<Record<Pattern, string>> = {
  "diagonal-down": "the diagonal from top left to bottom right",
  "diagonal-up": "the diagonal from bottom left to top right",
  "four-corners": "the four corners",
  x: "an X",
  "full-card": "a full card",
};

export function patternInWords(pattern: Pattern): string {
  const [kind, ...parts] = pattern.split("-");
  return WORDS[pattern] ?? `${kind} ${parts.join(", ").toUpperCase()}`;
}

/** With "any row" for all five, and the like. */
export function patternsInWords(patterns: readonly Pattern[]): string[] {
  const words = patterns.map((pattern) => {
    const [kind = ""] = pattern.split("-");
    const family = PATTERNS.filter((line) => line.startsWith(kind));
    return family.length > 0 && family.every((line) => patterns.includes(line))
      ? `any ${kind}`
      : patternInWords(pattern);
  });
  return [...new Set(words)];
}
