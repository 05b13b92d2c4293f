// Numbers as people dictate them.
import { anyOf } from "./phrasing.js";

const SMALL = [
  ...["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve", "thirteen"],
  ...["fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"],
];
const TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"];
const ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"];

const placeIn = (words: string[], word = ""): number => words.indexOf(word.toLowerCase()) + 1;

const SPELLED = new RegExp(
  String.raw`\b(?:(${anyOf(...TENS)})(?:[- ](${anyOf(...SMALL.slice(0, 9))}))?|(${anyOf(...SMALL)}))\b`,
  "gi",
);

/** "Forty-one and eight" is "41 and 8". */
export const inFigures = (text: string): string =>
  text.replace(SPELLED, (_, tens?: string, unit?: string, small?: string) =>
    String(tens ? 10 * (placeIn(TENS, tens) + 1) + placeIn(SMALL, unit) : placeIn(SMALL, small)),
  );

const NAMED = new RegExp(
  String.raw`(?:\b(?:question|answer)(?: number)?|(?<=^|[.,;] )number) (${anyOf(...SMALL)})\b`,
  "gi",
);
const RANKED = new RegExp(
  String.raw`(?<=^|[.;] )(?:in (?:answer|reply) )?(?:(?:to|for|on) )?(?:the |your )?(${anyOf(...ORDINALS)})(?: question|(?: one)?(?=[,:] (?:yes|no)\b))`,
  "gi",
);

/** "Number two" and "in answer to the second question" are "Q2". */
export const withLabelsInFigures = (line: string): string =>
  line
    .replace(NAMED, (_, word) => `Q${placeIn(SMALL, word)}`)
    .replace(RANKED, (_, word) => `Q${placeIn(ORDINALS, word)}`);

/** A bare "One" is a label only if a later line opens with "Two", and so on. */
export function withCountingInFigures<Line extends { text: string }>(lines: Line[]): Line[] {
  let next = 1;
  const counted = lines.map((line) => {
    const [opening = ""] = /^[a-z]+(?=\W)/i.exec(line.text) ?? [];
    return placeIn(SMALL, opening) === next ? { ...line, text: line.text.replace(opening, `Q${next++}`) } : line;
  });
  return next > 2 ? counted : lines;
}
