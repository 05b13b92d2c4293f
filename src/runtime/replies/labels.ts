// Which question a stretch of words answers, by its number: "Q2", "2.", "yes to 1 and 2".
import range from "lodash/range.js";
import { anyOf } from "./phrasing.js";
import { withLabelsInFigures } from "./spelled.js";

interface LabelledWords {
  /** `rest` is every question that is not answered by name. Undefined for words with no label. */
  numbers: number[] | "rest" | undefined;
  text: string;
}

/** Words that bring in a label, as in "Regarding Q2" or "As for Tansy". */
export const AS_FOR = anyOf(
  "as (?:for|to|regards)|regarding|concerning|with (?:regard|respect) to",
  "(?:in |my )?(?:answer|reply|response) to|re|for|on|about",
);

const Q = String.raw`q(?:uestion|n)?s?\.? ?#?`;
const NUMBER = String.raw`(?:${Q}|#)?\d{1,9}(?![\w@]|[-./]\d+[-./]\d)`;
const LIST = `${NUMBER}(?:(?:,? and |, ?| ?[&+/] ?|[-–]| to | through )${NUMBER})*`;
const ALL =
  "all(?: of them| (?:two|three|four|five|six|\\d+)| (?:the |your )?(?:questions|suggestions|others|rest))?|everything(?: else)?|(?:the )?(?:rest|others)";
const PLAIN_ANSWER = "yes|yep|yeah|y|ok|okay|no|nope|n|accept|reject|deny|count|skip";

/** "Yes to 1 and 2" becomes "Q1 and 2: yes", so that every label comes before its answer. */
function withLabelsFirst(line: string, count: number): string {
  // Among more than two questions, "both" means two that have just been named.
  const rest = count > 2 ? ALL : `${ALL}|both`;
  const opensWithLabel = new RegExp(String.raw`^\(?${NUMBER}`, "i").test(line);
  const verb = opensWithLabel ? [] : [`(accept|reject|deny|count|skip|approve(?= q))(?= )`];
  const answer = anyOf("(yes|ok|okay|no|agreed?) (?:to|on|for|with)", ...verb);
  return line
    .replace(
      new RegExp(String.raw`(^|[.,;] | and | but )${answer} (?:(${LIST})|(${rest})(?=\W*$|[.,;]))`, "gi"),
      (...found: string[]) => {
        const [, before = "", word, ...others] = found;
        const [imperative, list] = opensWithLabel ? [undefined, others[0]] : others;
        const label = list ? `Q${list.replace(new RegExp(`^(?:${Q}|#)`, "i"), "")}` : "Q*";
        return `${before.replace(/ (?:and|but) /, ", ")}${label}: ${word ?? imperative}`;
      },
    )
    .replace(new RegExp(`(^|[.,;] )(?:${rest}):? (yes|no)\\b`, "gi"), "$1Q*: $2");
}

function questionNumbersIn(list: string): number[] {
  return [...list.matchAll(/(\d+)(?:(?:[-–]| to | through )\D*(\d+))?/g)].flatMap(([, first, last = first]) =>
    range(Number(first), Math.min(Number(last), Number(first) + 100) + 1),
  );
}

const LABEL = new RegExp(
  String.raw`(?<=^|[.,;!] ?|\b(?:${PLAIN_ANSWER}) |(?<!\b(?:see|in|as|like|to|of|under|with|than)) (?=q\d))(?:(?:and|${AS_FOR}):? )*[(\[]?(q\*|${LIST})([.):\]=,]*(?: ?[-–—:>]+(?= |\p{L}))?) *(?:is(?: as follows)?: *)?`,
  "giu",
);

/** Splits a line before each label. `count` is how many questions there are. */
export function splitAtLabels(written: string, count: number): LabelledWords[] {
  const line = withLabelsFirst(withLabelsInFigures(written), count);
  const parts: LabelledWords[] = [];
  let open: { numbers: LabelledWords["numbers"]; start: number } = { numbers: undefined, start: 0 };
  const labelled = new Set<number>();
  for (const { 0: label, 1: list = "", 2: mark, index } of line.matchAll(LABEL)) {
    const isRest = list.endsWith("*");
    const listed = questionNumbersIn(list);
    // In "Q5, 41 and 8" only the first number is a question's.
    const first = /^\D*\d+\W*/.exec(line.slice(index))?.[0] ?? label;
    const [numbers, length] = listed.every((one) => one <= count)
      ? [listed, label.length]
      : [listed.slice(0, 1), first.length];
    const answersPlainly = new RegExp(String.raw`^(?:${PLAIN_ANSWER})\b`, "i").test(line.slice(index + length));
    const [number = 0] = numbers;
    const previous = Array.isArray(open.numbers) ? (open.numbers.at(-1) ?? count) : count;
    const isNext = number > previous && number <= count;
    const opensLine = index === 0 && (answersPlainly || (number >= 1 && number <= count));
    // In the middle of a line, a bare number is a label only if it goes on from the last, and has an answer after it.
    const skipsNone = isNext && range(previous + 1, number).every((one) => labelled.has(one));
    const follows = skipsNone && /^\p{L}/u.test(line.slice(index + length));
    const isMarked = isNext && (answersPlainly || /^[.):]/.test(mark ?? "")) && index + length < line.length;
    if (!/^q/i.test(list) && !opensLine && !follows && !isMarked) continue;
    parts.push({ numbers: open.numbers, text: line.slice(open.start, index).replace(/[\s,;]+$/, "") });
    for (const one of numbers) labelled.add(one);
    open = { numbers: isRest ? "rest" : numbers, start: index + length };
  }
  parts.push({ numbers: open.numbers, text: line.slice(open.start) });
  return parts.filter(({ numbers, text }) => numbers || text);
}
