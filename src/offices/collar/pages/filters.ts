// What the pages' templates need to draw a card.
import type { Squares } from "../bingo/board.js";
import { PATTERNS, type Pattern, patternInWords, squaresOf } from "../bingo/patterns.js";

/** Rows of squares, each marked if the pattern runs through it. */
function daubed(squares: Squares | undefined, pattern: Pattern | null): object[][] {
  const line = pattern ? squaresOf(pattern) : [];
  const five = [0, 1, 2, 3, 4];
  return five.map((row) =>
    five.map((column) => ({
      event: squares?.[row]?.[column],
      free: row === 2 && column === 2,
      daubed: line.some(([down, across]) => down === row && across === column),
    })),
  );
}

/** Where to rule a line through a pattern, on a card five units square. One that is no straight line gets none. */
function strokeOf(pattern: Pattern): string {
  if (pattern === "x") return strokeOf("diagonal-down") + strokeOf("diagonal-up");
  const squares = squaresOf(pattern).map(([row, column]) => `${column + 0.5} ${row + 0.5}`);
  return PATTERNS.includes(pattern) ? `M${squares[0]}L${squares[4]}` : "";
}

export const FILTERS = { in_words: patternInWords, daubed, stroke: strokeOf };
