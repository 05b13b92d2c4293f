// Winning patterns as a regulation words them. Every word must be accounted for, or the pattern is left unread.
import { oneLine } from "../../../../lib/layout.js";
import type { FileLine } from "../../../../lib/lines.js";
import type { Edition } from "../edition.js";
import { inOrder, PATTERN_NAME, PATTERNS, type Pattern, patternOf, squareName } from "../patterns.js";

const FILLER =
  /\b(?:the|an?|all|of|in|on|at|any|one|single|same|squares?|spaces?|cells?|shaped?|pattern|formed|made|by|along|that|make|form|forming|making|up|from|i\.?e|its|board's|long|main|complete|(?:including|plus|and|with|through) the free)\b/g;
const BOARD = "(?:card|board|grid|house)";
const SHAPES: [RegExp, string][] = [
  [/^(?:(?:five|5|full|whole|entire|horizontal) )*rows?$|^(?:five |5 )?horizontal lines?$/, "row"],
  [/^(?:(?:five|5|full|whole|entire|vertical) )*columns?$|^(?:five |5 )?vertical lines?$/, "column"],
  [/^(?:(?:five|5|full|either|two|corner to corner) )*diagonals?$/, "diagonal"],
  [new RegExp(`^(?:(?:four|4) ){0,2}(?:outer )?corners?(?: ${BOARD})?$`), "four-corners"],
  [/^(?:nine |9 )?(?:(?:letter |big )?x|both (?:corner to corner )?diagonals(?: (?:at once|together))?)$/, "x"],
  [
    new RegExp(
      `^(?:(?:every|25|24|twenty five|twenty four)(?: (?:whole |entire )?${BOARD})?|(?:(?:full|whole|entire) )?${BOARD}|black ?out|cover ?all)$`,
    ),
    "full-card",
  ],
  [/^diagonal (?:top|upper) left to (?:bottom|lower) right$/, "diagonal-down"],
  [
    /^diagonal (?:(?:bottom|lower) left to (?:top|upper) right|(?:top|upper) right to (?:bottom|lower) left)$/,
    "diagonal-up",
  ],
];
const PLACES = [
  "first top left leftmost 1",
  "second 2",
  "third middle center centre 3",
  "fourth 4",
  "fifth last bottom right rightmost 5",
];
const ONE_LINE = /^(?:five |5 )?(?:(row|column) ([1-5])|([a-z]+) (row|column))$/;
const SQUARE =
  /\b([bingo][1-5])\b|\br(?:ow)? ?([1-5]),? ?c(?:ol(?:umn)?)? ?([1-5])\b|\b(top|upper|bottom|lower)[ -](left|right)(?: corner)?\b|\b(?:cent(?:er|re)|free)\b/g;

/** "Any corner" is not the four, and "all rows" could be one pattern or five. */
const UNSURE =
  /\b(?:any|one|a|single) (?:of )?(?:the )?(?:four |4 )?(?:corners?|squares?|spaces?|cells?)\b(?![ -]to[ -])|^(?:all (?:of )?(?:the )?(?:five )?(?:rows|columns|diagonals)|(?:the )?two diagonals)$/;

const plain = (words: string): string => oneLine(words.replace(FILLER, " ").replace(/["“”'.,;()-]/g, " "));

function namedSquares(words: string): Pattern[] | undefined {
  if (!/^(?:and ?|& ?)*$/.test(plain(words.replace(SQUARE, " ")))) return undefined;
  const names = [...words.matchAll(SQUARE)].map(([, name, row, column, edge, side]) => {
    if (edge) return squareName([/top|upper/.test(edge) ? 0 : 4, side === "left" ? 0 : 4]);
    return name ?? squareName([Number(row ?? 3) - 1, Number(column ?? 3) - 1]);
  });
  const pattern = patternOf(names);
  return pattern && [pattern];
}

function shapeIn(words: string): Pattern[] | undefined {
  const bare = /^all (?:of )?(?:the )?(?:squares|spaces|cells)$/.test(words) ? "every" : plain(words);
  const [, axis, number, place, placedAxis] = ONE_LINE.exec(bare) ?? [];
  const line = PLACES.findIndex((names) => names.split(" ").includes(number ?? place ?? "")) + 1;
  const name = line ? `${axis ?? placedAxis}-${line}` : SHAPES.find(([wording]) => wording.test(bare))?.[1];
  if (!name || UNSURE.test(words)) return namedSquares(words);
  return PATTERN_NAME.test(name) ? [name as Pattern] : PATTERNS.filter((one) => one.startsWith(name));
}

/** Undefined if the words are not wholly understood. */
export function readPatternWords(text: string): Pattern[] | undefined {
  const words = oneLine(text.toLowerCase()).replace(/[,;.]?(?: or| and)?$/, "");
  if (words.length > 300) return undefined;
  if (PATTERN_NAME.test(words)) return words.startsWith("squares") ? namedSquares(words) : [words as Pattern];
  const whole = shapeIn(words);
  if (whole) return whole;
  // "An X (both diagonals)", or "Postage stamp: B1, I1, B2, I2". A gloss that is not understood may narrow the pattern.
  const [, title, gloss] = /^([^:(]+?) ?(?::|\(| - |, (?:i\.e\.|that is),?) ?(.+?)\)?$/.exec(words) ?? [];
  if (title && gloss) {
    const titled = shapeIn(title);
    const glossed = shapeIn(gloss);
    const isTitle = !titled && /^(?:\S+ ?){1,3}$/.test(title) && !/\b(?:any|not?|except|two|three|\d)\b/.test(title);
    return titled?.join() === glossed?.join() || isTitle ? glossed : undefined;
  }
  const either = words.split(/,? or /).flatMap((part, _, all) => (all.length > 1 ? part.split(", ") : []));
  const each = either.map((part) => (/\b[bingo]\d/.test(part) ? undefined : shapeIn(part)));
  return each.length > 0 && each.every(Boolean) ? each.flatMap((some) => some ?? []) : undefined;
}

const BULLET = /^\s*(?:[*•-]|\(?[a-z]\)|\(?\d+\))\s+/;
const NUMBERED = /^\s*\w\.\s+/;
const INTRODUCTION = /\bwinning patterns?\b[^:.]*(?::|\b(?:are|is)\b)/i;

/** Each item of the list, and any paragraph after it, since that may add a pattern too. */
function itemsIn(lines: FileLine[]): string[] {
  const opening = lines.findIndex(({ text }) => text.endsWith(":") && /pattern|following/i.test(text));
  const bulleted = lines.findIndex(({ text }) => BULLET.test(text));
  const first = bulleted >= 0 ? bulleted : opening + 1;
  if (first === 0 && bulleted < 0) {
    const [, stated = ""] = oneLine(lines.map(({ text }) => text).join(" ")).split(INTRODUCTION);
    return stated.split(";").map(oneLine).filter(Boolean);
  }
  const items: string[][] = [];
  for (const [index, { text }] of lines.entries()) {
    if (index < first || text === "") continue;
    if (index === first || BULLET.test(text) || NUMBERED.test(text) || lines[index - 1]?.text === "") items.push([]);
    items.at(-1)?.push(text.replace(BULLET, "").replace(NUMBERED, ""));
  }
  return items.map((item) => oneLine(item.join(" ")));
}

export type Patterns = Pick<Edition, "patterns" | "unreadPatterns">;

function patternsAmong(wordings: string[]): Patterns {
  const unread = wordings.filter((words) => !readPatternWords(words));
  const patterns = inOrder(wordings.flatMap((words) => readPatternWords(words) ?? []));
  return { patterns, unreadPatterns: unread.length > 0 ? unread : undefined };
}

export const readPatterns = (cr1: FileLine[]): Patterns => patternsAmong(itemsIn(cr1));
