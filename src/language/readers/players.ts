// The players whom an action is done to.
import type { Place } from "../author-text.js";
import { type Clause, phraseAt, tokenise } from "../grammar/index.js";

/** A list of players is no longer than the roster, nor its lines than this. */
const [LONGEST_LIST, LONGEST_LINE] = [120, 100];
const BULLET = /^\s*(?:[-*•+–]|\d\d?[.)])\s+/;

/** A line of a list holds one name, which may have spaces in it, or several with commas between. */
function namesOn(line: string): string[] {
  const written = line
    .replace(BULLET, "")
    .replace(/\s[([].*|\s{2,}.*|\s-\s.*/, "")
    .trim();
  const several = /^["“]|,|\band\b/.test(written) ? phraseAt("others", tokenise(written), 0)?.facts.players : undefined;
  return several ?? (written ? [written] : []);
}

/** Those that the clause names, or else those listed after its colon or on the lines beneath it. */
export function playersIn({ facts, tail }: Clause, { body, sentence }: Place): string[] {
  const colon = tail.findIndex(({ text }) => text === ":");
  const named = facts.players ?? (colon < 0 ? undefined : phraseAt("others", tail, colon + 1)?.facts.players);
  if (named) return named;
  const below = body.own().slice(sentence.end, sentence.end + LONGEST_LIST * LONGEST_LINE);
  const [first = "", ...rest] = below.replace(/^\s*\n/, "").split("\n");
  const isItem = (line: string): boolean => line.trim() !== "" && BULLET.test(line) === BULLET.test(first);
  const end = [first, ...rest].findIndex((line) => !isItem(line) && !(BULLET.test(first) && line.trim() === ""));
  return [first, ...rest]
    .slice(0, end < 0 ? undefined : end)
    .filter(isItem)
    .flatMap(namesOn);
}
