// Fills the blanks of an offered command, such as NICKNAME in "who pip@example.org NICKNAME", from plain words.
import type { Instant } from "../../lib/time.js";
import { timesIn } from "../../lib/written-times.js";
import type { OfferedQuestion } from "../../store/tokens.js";
import { DISOWNS } from "./hedges.js";
import { anyOf, CLAUSE_END, clausesOf, NAME, type Phrasing } from "./phrasing.js";
import { inFigures } from "./spelled.js";

const PROSE_BLANK = / (?:REASON|TEXT|SENTENCE|CHANGE|HOW)$/;
const PARTICULAR = /(?:--(\w+) )?\b(NICKNAME|TIME|HEX|N)\b/g;

export const takesProse = (command: string): boolean => PROSE_BLANK.test(command);
/** A question that is answered in words for the public, whatever they are. */
export const wantsText = ({ choices }: OfferedQuestion): boolean =>
  choices.some(({ command }) => command.endsWith(" TEXT"));
export const takesParticulars = (command: string): boolean => command.search(PARTICULAR) >= 0;

/** What a blank can be filled from, besides the words themselves. */
export interface Circumstances {
  officer: string;
  now: Instant;
}

const BEFORE_NAME = anyOf(
  "^(?:and |so |yes |oh |i think |i believe )?",
  String.raw`(?:'s|=|\b(?:is|was|its|thats|must be|will be|would be|'ll be|as|from|called|named|add|player)|\b(?:belongs|add(?: it)?|link(?: it)?) to) ?`,
);
const AFTER_NAME = anyOf(
  String.raw`'s?(?:${CLAUSE_END}|(?: \S+){0,2} (?:address|e-?mail|mail|account|alias|alt|phone|one)(?:es|s)?\b)`,
  String.raw`(?!'| (?:may|might|will|would|should|can|could|knows?|says?|said)\b)`,
);
const IDENTIFIES = new RegExp(
  `^(?:(?!${DISOWNS}).)*?${BEFORE_NAME}(?:(?:just|only|really|actually|definitely|clearly|obviously|also|our|one of) )*"?${NAME}(?!§)${AFTER_NAME}`,
);

/** Whether a name is given as the answer. "Ask Marlo" and "Marlo's brother" only mention one. */
const identifies = (phrasing: Phrasing): boolean =>
  !phrasing.plain.includes("§") ||
  clausesOf(phrasing).some(({ start, end }) => IDENTIFIES.test(phrasing.plain.slice(start, end).trim()));

function nicknameIn(phrasing: Phrasing, { officer }: Circumstances, mayBeNew: boolean): string | undefined {
  const { text, plain, names } = phrasing;
  if (/\b(?:not|isn't|or) §/.test(plain)) return undefined;
  if (names.length === 1) return identifies(phrasing) ? names[0] : undefined;
  if (/^(?:(?:that|it)(?:'s| is| was) )?(?:me|mine|my \w+(?: \w+)?)\W*$/.test(plain)) return officer;
  const introduced =
    /\b(?:as|called|named|name is|nickname|player|add)[,:]? "?(?!as\b|called\b)(\p{Lu}[^\s,"]*?|\S+?(?=\W*$))"?[.,!]?(?=\s|$)/u;
  return mayBeNew && names.length === 0 ? introduced.exec(text)?.[1] : undefined;
}

function timeIn({ text, plain }: Phrasing, { now }: Circumstances): string | undefined {
  const [date, another] = timesIn(text, now);
  if (date) return another ? undefined : text.slice(date.start, date.end);
  return /\b(?:\d{4}w\d\d|week \d\d?|(?:last|this) week|previous|the \d\d?(?:st|nd|rd|th))\b/.exec(plain)?.[0];
}

/**
 * Numbers go to their blanks in order, unless they are labelled with the options' names, as in "Y=8, X=41". Without
 * labels they must stand together. Dates and times of day are passed over.
 */
function numbersForBlanks(phrasing: Phrasing, options: (string | undefined)[], now: Instant): string[] | undefined {
  const undated = timesIn(phrasing.text, now)
    .reduceRight((words, { start, end }) => `${words.slice(0, start)}¤${words.slice(end)}`, phrasing.plain)
    .replace(/\b\d\d?:\d\d\b/g, "¤");
  const plain = /\d/.test(undated) ? undated : inFigures(undated);
  if (new RegExp(String.raw`(?:${DISOWNS}|\bentries)[^,.;:\d]*\d`).test(plain)) return undefined;
  const labelled = options.map(
    (option) =>
      new RegExp(String.raw`\b(\d+) (?:for|as) ${option}\b`).exec(plain)?.[1] ??
      new RegExp(String.raw`\b${option}\b\s*(?:[=:]|is|was|of)?\s*(\d+)\b`).exec(plain)?.[1],
  );
  if (labelled.every((number) => number !== undefined)) return labelled;
  const numbers = plain.match(/(?<![\w-])\d{1,9}(?![\w-])/g) ?? [];
  const standTogether = new RegExp(numbers.join(String.raw`(?:\W|and|then)+`)).test(plain);
  return numbers.length === options.length && standTogether ? numbers : undefined;
}

/** The command with its particulars filled in, or undefined if the words do not give each of them exactly once. */
export function withParticulars(
  command: string,
  phrasing: Phrasing,
  known: Circumstances,
  mayBeNew: boolean,
): string | undefined {
  const blanks = [...command.matchAll(PARTICULAR)];
  const options = blanks.filter(([, , blank]) => blank === "N").map(([, option]) => option);
  const numbers = options.length > 0 ? numbersForBlanks(phrasing, options, known.now) : [];
  const hashes = phrasing.text.replace(/(?<=[0-9a-f]{16}) (?=[0-9a-f]{8})/gi, "").match(/\b[0-9a-f]{32,128}\b/gi);
  const nickname = nicknameIn(phrasing, known, mayBeNew);
  const readers: Record<string, () => string | undefined> = {
    NICKNAME: () => nickname && `"${nickname}"`,
    TIME: () => timeIn(phrasing, known),
    HEX: () => (hashes?.length === 1 ? hashes[0] : undefined),
    N: () => numbers?.shift(),
  };
  const values = blanks.map(([, , blank = ""]) => readers[blank]?.());
  if (values.includes(undefined)) return undefined;
  return command.replace(PARTICULAR, (_, option) => `${option ? `--${option} ` : ""}${values.shift()}`);
}

const TO_THE_PLAYER = "(?: to (?:§+|him|her|them|em))?";
/** Words that tell the bot what to say, and are no part of what is said. */
export const INSTRUCTION = `(?:please |just |you can |you may )*${anyOf(
  "tell (?:§+|him|her|them|em)(?: from me)?",
  `(?:reply|respond|answer|say)${TO_THE_PLAYER}(?: with| saying| as follows)?(?=[:,]| ¤| that\\b)`,
  `(?:my|the) (?:answer|reply|response)${TO_THE_PLAYER}(?: is)?(?: as follows)?(?=:| ¤)`,
  "(?:publish|post) (?:this|the following)(?: answer| reply| response)?(?=:)",
  "say|reason(?=:)",
)}[:,]?(?: that\\b)?`;

/** Words for the public, as a sentence. "Tell em that it is too late" is an instruction, and only its end is meant. */
export function asSentence({ text, plain }: Phrasing): string {
  const start = new RegExp(String.raw`^(?:${INSTRUCTION}|because|since)\s+`).exec(plain)?.[0].length ?? 0;
  const words = text
    .slice(start)
    .replace(/^["“]([^"“”]*)["”]\.?$/, "$1")
    .replace(/[\s,;:–—-]+$|(?<=^[^(]*)\)\.?$/, "");
  const capitalised = plain[start] === "§" ? words : words.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());
  return /[\p{L}\d]$/u.test(capitalised) && !/\S+:\/\/\S+$/.test(capitalised) ? `${capitalised}.` : capitalised;
}

/** Two hyphens stop a word of the prose from being taken for an option. */
export const withProse = (command: string, prose: string): string =>
  command.replace(PROSE_BLANK, () => (prose ? ` ${/(?:^| )[-–—]+\w/.test(prose) ? "-- " : ""}${prose}` : ""));
