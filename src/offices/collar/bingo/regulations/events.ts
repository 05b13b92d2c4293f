import attempt from "lodash/attempt.js";
import * as z from "zod";
import { Refusal } from "../../../../lib/errors.js";
import { oneLine } from "../../../../lib/layout.js";
import { type FileLine, faultAt } from "../../../../lib/lines.js";
import { type BingoEvent, DIFFICULTIES, type Difficulty, EVENTS_ON_A_BOARD, type Weights } from "../edition.js";

const TAGS = Object.keys(DIFFICULTIES) as Difficulty[];
const EVENT = /^(?:(\d+)[.):,;]?\s*)?(V[ED]|[EMD]|(?:very\s+)?(?:easy|difficult)|medium)(?:\s*[:,;]\s*|\s+)(\S.*)$/i;
const FORM =
  'Write an event as a number (optional), a difficulty (VE, E, M, D or VD) and its text: "12 M a rule is repealed".';

const indentOf = (line: FileLine): number => line.text.length - line.text.trimStart().length;

export function difficultyNamed(word: string): Difficulty | undefined {
  const name = oneLine(word).toUpperCase();
  return TAGS.find((tag) => tag === name || DIFFICULTIES[tag].toUpperCase() === name);
}

const LEVEL = "V[ED]|[EMD]|(?:Very )?(?:Easy|Difficult)|Medium";
const ANY_CASE = `${LEVEL}|(?:[vV]ery )?(?:easy|difficult)|medium`;
const LEADING = new RegExp(
  `^(?:(\\d{1,3})[.):]? )?(?:(${LEVEL}) (?:- )?|[([](${ANY_CASE})[)\\]]:? |(${ANY_CASE})(?::| -) )(\\S.*)$`,
);
const TRAILING = new RegExp(`^(.*\\S) [([](?:difficulty:? )?(${ANY_CASE})[)\\]]$`);

/**
 * Reads one event, whose number and difficulty may be left out. A leading number with no difficulty after it is taken
 * as part of the text, unless it is the number that the officer has `named`.
 */
export function readEventWords(
  words: string,
  named?: string,
): { number?: number | undefined; difficulty?: Difficulty | undefined; text: string } {
  const [, number, ...rest] = LEADING.exec(words) ?? [];
  const [level, text] = rest.filter(Boolean);
  if (level && text) return { number: number ? Number(number) : undefined, difficulty: difficultyNamed(level), text };
  const [, before = words, after] = TRAILING.exec(words) ?? [];
  const unnumbered = named ? before.replace(new RegExp(`^0*${Number(named)}[.):] `), "") : before;
  return { difficulty: after ? difficultyNamed(after) : undefined, text: unnumbered };
}

/**
 * The CSV's columns for the weight and for "right now". They follow from the difficulty and the text, so they are
 * dropped.
 */
const WEIGHT_AND_RIGHT_NOW = /(?<=^"?\d+"?[,;\t]"?\w+"?[,;\t])"?[\d.,]+"?[,;\t]"?(?:true|false)"?[,;\t]/i;

/** A line of `regulations events`, in any of its formats, as the plain line that it stands for. */
function plainLine(line: FileLine): FileLine {
  if (line.text.startsWith("{")) {
    const event = z.object({ number: z.number(), difficulty: z.string(), text: z.string() });
    const { data } = event.safeParse(attempt(JSON.parse, line.text));
    return data ? { ...line, text: `${data.number} ${data.difficulty} ${data.text}` } : line;
  }
  const text = line.text.replace(WEIGHT_AND_RIGHT_NOW, "");
  const [, number, level, quoted] = /^"?(\d+)"?[,;\t]"?(\w+)"?[,;\t]"(.*)"$/.exec(text) ?? [];
  return { ...line, text: quoted ? `${number} ${level} ${quoted.replaceAll('""', '"')}` : text };
}

/** One event a line. In a numbered list any other line continues the last; otherwise only an indented one does. */
export function readEvents(lines: FileLine[]): BingoEvent[] {
  const events: BingoEvent[] = [];
  let last: { event: BingoEvent; line: FileLine; numbered: boolean } | undefined;
  for (const line of lines
    .filter(({ text }) => !/^\s*(#|$)|^\W*number\W+difficulty\W+(weight\W+rightNow\W+)?text\W*$/i.test(text))
    .map(plainLine)) {
    const text = oneLine(line.text);
    const [, written, tag, wording = ""] = EVENT.exec(text) ?? [];
    if (tag && (written || !last?.numbered)) {
      const number = written ? Number(written) : (last?.event.number ?? 0) + 1;
      if (events.some((event) => event.number === number)) {
        throw faultAt(line, `there is already an event ${number}. Give each event its own number.`);
      }
      const twin = events.find((event) => event.text === wording);
      last = {
        event: { number, difficulty: difficultyNamed(tag) ?? "M", text: wording },
        line,
        numbered: Boolean(written),
      };
      events.push(last.event);
      if (twin && !lines.some((next) => next.number === line.number + 1 && indentOf(next) > indentOf(line) + 2)) {
        throw faultAt(line, `this repeats event ${twin.number}. Remove one of them.`);
      }
    } else if (last && continues(line, last.line, last.numbered && last.event.number)) {
      last.event.text += ` ${text}`;
    } else {
      throw faultAt(line, `"${text}" is not an event. ${FORM}`);
    }
  }
  if (events.length >= EVENTS_ON_A_BOARD) return events;
  throw new Refusal(`there are ${events.length} events, and a board needs ${EVENTS_ON_A_BOARD}. Add more.`);
}

function continues(line: FileLine, above: FileLine, numberAbove: number | false): boolean {
  if (numberAbove === false) return indentOf(line) > indentOf(above);
  const [, number, word = ""] = /^\s*(\d+)\s+(\S+)/.exec(line.text) ?? [];
  const deep = indentOf(line) > indentOf(above) + 4;
  // A wrapped event may go on with a number, as in "7 parties". But if that is the next event's number, the line is a
  // new event whose difficulty was mistyped.
  return !number || (!/^[A-Z]{1,2}$/.test(word) && (deep || Number(number) !== numberAbove + 1));
}

/** The weights that CR3 states, as in "Very Easy (1/9x)". */
export function readWeights(prose: string): Partial<Weights> {
  const weights: Partial<Weights> = {};
  const stated = /((?:very )?(?:easy|difficult)|medium) \(([1-9]\d*(?:\.\d+)?|0\.\d*[1-9])(?:\/([1-9]\d*))?x\)/gi;
  for (const [, name = "", above, below = "1"] of prose.matchAll(stated)) {
    weights[difficultyNamed(name) ?? "M"] = Number(above) / Number(below);
  }
  return weights;
}
