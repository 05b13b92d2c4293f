// The actions that a sentence names by their verbs, and how each stands in it.
import { spend } from "../../lib/effort.js";
import type { Facts } from "./facts.js";
import { isBreak, isMainSubject, leadOf, tailEnd } from "./main-clauses.js";
import { type Phrase, phrasesIn } from "./phrases.js";
import { type Qualifiers, qualifiersIn, qualifiersOf } from "./qualifiers.js";
import type { Token } from "./token.js";
import { withoutAsides } from "./tokens.js";
import { hasAny, isAdverb, isIn } from "./words.js";

/** Some words that could be an action, in their sentence. */
export interface Clause {
  facts: Facts;
  /** All of the sentence before it. */
  before: readonly Token[];
  /** Those words before it that bear on it. */
  lead: readonly Token[];
  words: readonly Token[];
  /** From its end to the next main clause. */
  tail: readonly Token[];
  /** The very next word could change its sense, as in "I register my displeasure". */
  runsOn: boolean;
  /** It is the last clause of a sentence that ends in a question mark. */
  asked: boolean;
  qualifiers: Qualifiers;
}

export interface VerbClause extends Clause {
  /**
   * `stated`: it has a subject of its own. `shared`: it follows another verb of the writer's, as in "I vote and
   * deregister". `omitted`: nothing is its subject, as in a list. `other`: it follows some other words directly.
   */
  doer: "stated" | "shared" | "omitted" | "other";
  /** For a shared subject: the words between that and this verb, and the action that they begin with, if known. */
  shared?: { between: readonly Token[]; first: Facts | undefined; afterInfinitive: boolean };
  /** The verb of an earlier clause that runs straight into this one, as in "I suspect I resign too soon". */
  governor?: Token | undefined;
}

/** Of the words between a shared subject and its later verb, those that bear on that verb. */
function sharedWords(shared: readonly Token[]): readonly Token[] {
  const bearsOnAll = shared[1]?.text === "," || shared[1]?.text === "act";
  const joint = shared.findLastIndex((token) => isIn("COORDINATORS", token));
  return bearsOnAll ? shared : shared.slice(Math.max(0, joint));
}

export function runsOnInto(next: Token | undefined): boolean {
  if (!next || next.type === "mark" || next.type === "opaque" || next.afterBreak) return false;
  return !isIn("NO_CHANGE_OF_SENSE", next) && !isAdverb(next);
}

function doerOf(
  tokens: readonly Token[],
  { from, facts }: Phrase,
  subject: number,
  earlier: readonly Phrase[],
): Pick<VerbClause, "doer" | "shared"> {
  if (facts.subject) return { doer: "stated" };
  // In "I deputise for the Collar to unpause bingo", the deputy does both.
  const last = earlier.at(-1);
  const isDeputys = last?.facts.kind === "deputise" && last.to === from - 1 && tokens[last.to]?.text === "to";
  const joined = isDeputys || isBreak(tokens[from - 1]) || isIn("COORDINATORS", tokens[from]);
  if (subject < 0)
    return { doer: joined || tokens.slice(0, from).every((word) => isIn("FILLERS", word)) ? "omitted" : "other" };
  if (!joined || tokens[from]?.inflection) return { doer: "other" };
  const first = earlier.find((phrase) => phrase.from === subject);
  const between = tokens.slice(first?.to ?? subject + 1, from);
  const afterInfinitive =
    earlier.some((phrase) => phrase.from > subject && tokens[phrase.from - 1]?.text === "to") &&
    first?.facts.kind !== "deputise";
  return { doer: "shared", shared: { between, first: first?.facts, afterInfinitive } };
}

function clauseOf(all: readonly Token[], phrase: Phrase, earlier: readonly Phrase[]): VerbClause {
  const tokens = withoutAsides(all);
  spend("word weighed", tokens.length);
  const { from, to, facts } = phrase;
  const subject = facts.subject ? from : tokens.findLastIndex((_, at) => at < from && isMainSubject(tokens, at));
  const start = subject < 0 ? from : subject;
  const { words: lead, governor } = leadOf(tokens, start);
  const end = tailEnd(tokens, to);
  const [before, words, tail] = [tokens.slice(0, from), tokens.slice(from, to), tokens.slice(to, end)];
  const [left, right] = [tokens[start - lead.length - 1]?.offset ?? -1, tokens[end]?.offset ?? Infinity];
  const asides = all.filter(({ type, offset }) => type === "aside" && offset > left && offset < right);
  const qualifiers = qualifiersOf({ lead: [...lead, ...sharedWords(tokens.slice(start, from))], words, tail, asides });
  const asked = end === tokens.length && tokens.at(-1)?.text === "?";
  const doer = doerOf(tokens, phrase, subject, earlier);
  return { facts, before, lead, words, tail, runsOn: runsOnInto(tail[0]), asked, qualifiers, governor, ...doer };
}

/** `rule` is `clause` for the offices' actions, and `noted` for the deeds that the evidence looks for. */
export function verbClausesOf(all: readonly Token[], rule: "clause" | "noted"): VerbClause[] {
  const phrases = phrasesIn(rule, withoutAsides(all));
  return phrases.map((phrase, at) => clauseOf(all, phrase, phrases.slice(0, at)));
}

/** A remark that stands for a whole clause, such as "TTttPF" or "Me too". */
export function remarkOf(all: readonly Token[]): VerbClause | undefined {
  const tokens = withoutAsides(all);
  const isPadding = (token: Token, at: number, rest: readonly Token[]): boolean => {
    const isApologisedTo = rest[at - 1]?.text === "sorry";
    return (
      (token.type === "mark" && token.text !== "?") ||
      isIn("FILLERS", token) ||
      isApologisedTo ||
      Boolean(token.afterBreak)
    );
  };
  const remark = phrasesIn("remark", tokens).findLast(({ from, to, facts }) => {
    const rest = [...tokens.slice(0, from), ...tokens.slice(to)];
    return facts.alone ? rest.every(isPadding) : !hasAny(rest, "ADVISING");
  });
  if (!remark) return undefined;
  const words = tokens.slice(remark.from, remark.to);
  const standsAlone = { before: [], lead: [], tail: [], runsOn: false, asked: false, qualifiers: qualifiersIn([]) };
  return { facts: { ...remark.facts, subject: "self" }, words, doer: "stated", ...standsAlone };
}
