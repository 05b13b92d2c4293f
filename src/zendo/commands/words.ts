// The commands that are words alone. Each must fill its line, so that talk is never taken for one.
import type { Said } from "./command.js";

const NUMBER = String.raw`(?:(?:pattern|game|number|no\.?) ?)?#?(\d{1,9})`;
const YES = "yes|yep|yeah";
const NO = "no|nope";
const PRAISE = "well done|congratulations|congrats|you win";

const numberIn = (text: string | undefined): number | undefined => (text === undefined ? undefined : Number(text));
const isYes = (word = ""): boolean => new RegExp(`^(?:${YES})$`).test(word);

function start(words = ""): Said {
  const mode = words.replace(/\b(?:an?|the|new|game|mode|rules|in|with|please)\b|[ ,:()]/g, "") || "friendly";
  return { kind: "start", mode: mode === "friendly" || mode === "competitive" ? mode : null };
}

type Form = [source: string, read: (...groups: (string | undefined)[]) => Said];

const FORMS: Form[] = [
  [`(?:i )?join(?: ${NUMBER})?`, (game) => ({ kind: "join", game: numberIn(game) })],
  [`(?:i )?leave(?: ${NUMBER}| the game)?`, () => ({ kind: "leave" })],
  [`(?:i )?abandon(?: ${NUMBER}| the game)?`, () => ({ kind: "abandon" })],
  ["(?:i )?pass", () => ({ kind: "pass" })],
  ["students(?:(?: to)? vote)?(?:,? please)?", () => ({ kind: "students" })],
  ["help", () => ({ kind: "help" })],
  ["board|status", () => ({ kind: "board" })],
  [String.raw`skip(?: (\S+(?: \S+){0,3}))?`, (who) => ({ kind: "skip", who })],
  [`correct(?:[,.!]+ (?:${PRAISE})(?:,? \\p{L}+)?)?`, () => ({ kind: "correct" })],
  ["wrong|incorrect", () => ({ kind: "wrong" })],
  [`(?:(?:no|wrong)[,:.]? )?contradicted by ${NUMBER}`, (number) => ({ kind: "contradicted", number: Number(number) })],
  [
    `regrade ${NUMBER}(?::? (?:as |to )?(${YES}|${NO}))?`,
    (number, word) => ({ kind: "regrade", number: Number(number), meetsRule: word ? isYes(word) : undefined }),
  ],
  [
    `(?:(?:i )?vote:? )?(${YES}|${NO})(?: (?:to |on |for )?${NUMBER})?`,
    (word, number) => ({ kind: "thumb", meetsRule: isYes(word), number: numberIn(number) }),
  ],
  [
    `(?:grade )?${NUMBER}[:.]? (${YES}|${NO})`,
    (number, word) => ({ kind: "thumb", meetsRule: isYes(word), number: Number(number) }),
  ],
  ["yes,? it (?:does|meets the rule)", () => ({ kind: "thumb", meetsRule: true, number: undefined })],
  ["no,? it does(?: not|n['’]t)(?: meet the rule)?", () => ({ kind: "thumb", meetsRule: false, number: undefined })],
  [`(?:${YES}) (?:${NO})|(?:${NO}) (?:${YES})`, () => ({ kind: "thumb", meetsRule: null, number: undefined })],
];
const ADDRESSED_FORMS: Form[] = [["start(?:[ :](.*))?", start], ["", () => ({ kind: "help" })], ...FORMS];

const compile = (forms: Form[]): [RegExp, Form[1]][] =>
  forms.map(([source, read]) => [RegExp(`^(?:${source})$`, "u"), read]);
const BARE = compile(FORMS);
const ADDRESSED = compile(ADDRESSED_FORMS);

/** `line` has its thumbs spelled as yes and no, and has lost any leading "zendo". */
export function readWords(line: string, addressed: boolean): Said | null {
  const plain = line.toLowerCase().replace(/^[*_`"“ ]+|[*_`"”.!, ]+$/g, "");
  for (const [form, read] of addressed ? ADDRESSED : BARE) {
    const found = form.exec(plain);
    if (found) return read(...found.slice(1));
  }
  return null;
}
