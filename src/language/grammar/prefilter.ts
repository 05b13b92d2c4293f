// A cheap test before the grammar, generated from it (prefilter.ne). Most list mail stops here.
import memoize from "lodash/memoize.js";
import once from "lodash/once.js";
import { needs, places } from "../../generated/agoran.js";
import { KEYWORDS_BY_OFFICE } from "../../generated/word-lists.js";
import { spend } from "../../lib/effort.js";
import { listedSpellings, standardWords } from "./spelling.js";
import type { Token } from "./token.js";
import { termOpeners } from "./tokens.js";
import { wordTable } from "./words.js";

/** What the generated tests may ask of a text. */
interface Words {
  /** By a word's place in the grammar's `places`: a test asks hundreds of times. */
  has: Uint8Array;
  pairs(first: string[], second: string[]): boolean;
}

/** A text can hold a rule only if it has one of the `anchors` and passes the test. */
type Need = { anchors: ReadonlySet<string>; test(words: Words): unknown };
type Rule = keyof typeof needs;

/** A sentence longer than this, with nothing personal in it, is the prose of a rule or a thesis. */
const LONGEST_FRAGMENT = 90;
const WORD = /c\.o\.e|[a-z]+(?:['’][a-z]+|\d+)?|[+-]1\b/g;
const ASIDE = /\((?:[^()]|\([^()]*\))*\)|\[[^[\]]*\]/g;
const BETWEEN_SENTENCES = /\n\n|[.?!](?<=[a-z]{4}.)\s+(?=[A-Z])/;
/** A few words between stops or line ends, which may be a whole remark such as "Objection!". */
const BRIEF = /(?<=^|[\n.!?([])[^\n.!?([]{4,30}(?=$|[\n.!?([])/g;
const HASH = /[0-9a-f]{32}/i;

/** Spellings that no list can hold. */
const IRREGULAR = /['’]|tpf/;

const wordsFor = (written: string): string[] => standardWords(written).map(([word]) => word);

/** Each spelling that stands for another word, so that most words need only one look-up. */
const respellings = once(() => new Map(listedSpellings().map((written) => [written, wordsFor(written)])));

function spelt(text: string): string[] {
  const [known, lower] = [respellings(), text.toLowerCase()];
  const isRegular = !IRREGULAR.test(lower);
  const words: string[] = [];
  for (const written of lower.match(WORD) ?? []) {
    const meant = isRegular || !IRREGULAR.test(written) ? known.get(written) : wordsFor(written);
    if (meant) words.push(...meant);
    else words.push(written);
  }
  return words;
}

const termsByWords = once(() =>
  [...wordTable("TERMS")].map(([parts, term]) => ({ parts: parts.match(/'?[a-z]+/g) ?? [], term })),
);

/** One array serves every test, since each ends before the next begins. The last place is for all other words. */
const wordsPresent = once(() => new Uint8Array(places.size + 1));

/** `inOrder` gives the words as the grammar would meet them, if that differs. */
function meetsNeeds(
  rules: readonly Rule[],
  words: readonly string[],
  inOrder = (): readonly string[] => words,
): boolean {
  const anchored = rules
    .map((rule): Need => needs[rule])
    .filter(({ anchors }) => words.some((word) => anchors.has(word)));
  if (anchored.length === 0) return false;
  spend("prefilter");
  const has = wordsPresent().fill(0);
  for (const word of words) has[places.get(word) ?? places.size] = 1;
  const sequence = once(inOrder);
  const pairs: Words["pairs"] = (first, second) =>
    sequence().some((word, at, all) => first.includes(word) && second.includes(all[at + 1] ?? ""));
  return anchored.some(({ test }) => test({ has, pairs }));
}

/** Several rules are tried on each sentence, one after another. */
let latest = { text: "", words: [] as string[] };

/** A text's words, and then the terms that they could spell. */
function wordsAndTermsIn(text: string): string[] {
  if (text === latest.text) return latest.words;
  const words = spelt(text);
  const opensTerm = words.some((word) => termOpeners().has(word));
  const terms = opensTerm ? termsByWords().filter(({ parts }) => parts.every((part) => words.includes(part))) : [];
  latest = { text, words: terms.length > 0 ? [...words, ...terms.map(({ term }) => term)] : words };
  return latest.words;
}

/** Whether a text has the words that any of these rules needs. */
export function mayHold(text: string, ...rules: Rule[]): boolean {
  const words = wordsAndTermsIn(text);
  // The grammar reads across an aside.
  return meetsNeeds(rules, words, () => (/[([]/.test(text) ? [...words, ...spelt(text.replace(ASIDE, " "))] : words));
}

/** Whether a rule is worth parsing for in these tokens. Only the costly rules have a test. */
export function mayMatch(rule: string, tokens: readonly Token[]): boolean {
  if (!(rule in needs)) return true;
  return meetsNeeds(
    [rule as Rule],
    tokens.filter(({ type }) => type !== "mark").map(({ text }) => text),
  );
}

/** A keyword may be mistyped, or drawn out or spelt with hyphens, as in a shout. */
const keywordOf = memoize((office: string): RegExp => {
  const keywords = KEYWORDS_BY_OFFICE[office] ?? [];
  const shouted = keywords.map((word) =>
    `${[...word].join("{1,9}-?")}{1,9}`.replaceAll(" {1,9}", "\\s?").replace("#", "\\d"),
  );
  const mistyped = listedSpellings().filter((written) => keywords.includes(wordsFor(written)[0] ?? ""));
  return new RegExp(`(?<![a-z\\d])(?:${[...shouted, ...mistyped].join("|")})(?![a-z])`, "i");
});

type OfficeIds = readonly { id: string }[];

export function hasKeyword(text: string, offices: OfficeIds): boolean {
  return offices.some(({ id }) => keywordOf(id).test(text));
}

const hasRemark = (text: string): boolean => text.match(BRIEF)?.some((each) => mayHold(each, "whole_remark")) ?? false;

/** Whether an author's whole text is worth cutting into sentences. `inContext`: the message has a keyword. */
export function mayAnnounce(text: string, inContext: boolean, offices: OfficeIds): boolean {
  if (inContext && (hasKeyword(text, offices) || HASH.test(text))) return true;
  const rule = inContext ? "in_context" : "anywhere";
  return text.split(BETWEEN_SENTENCES).some((each) => mayHold(each, rule, "may_be_noted")) || hasRemark(text);
}

/** `opener` introduces the list that the sentence is in, and may supply its subject. */
export function isWorthParsing(sentence: string, opener: string, inContext: boolean, offices: OfficeIds): boolean {
  if (inContext && HASH.test(sentence)) return true;
  const hasWords =
    (inContext && hasKeyword(sentence, offices)) || mayHold(sentence, inContext ? "in_context" : "anywhere");
  if (!hasWords && !hasRemark(sentence)) return false;
  return sentence.length <= LONGEST_FRAGMENT || mayHold(`${opener.slice(0, 500)} ${sentence}`, "personal");
}
