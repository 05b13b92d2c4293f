import takeWhile from "lodash/takeWhile.js";
import type { Condition } from "../../agora/announcement.js";
import type { Facts } from "./facts.js";
import { isVerbLike } from "./parts.js";
import { phrasesIn } from "./phrases.js";
import type { Token } from "./token.js";
import { asidesOf } from "./tokens.js";
import { has, hasAny, isIn, isPast, isWord } from "./words.js";

/** What the words around a deed say of it. */
export interface Qualifiers
  extends Pick<
    Facts,
    "unsettled" | "later" | "supposed" | "tabled" | "temporary" | "onBehalfOf" | "asDelegate" | "antecedent"
  > {
  conditions: Condition[];
  /** The offices whose records its conditions ask about. */
  askedOf: string[];
  methods: string[];
}

/** A condition is settled only if it is the whole of it, unlike "if I can get a discount" or "if registered or active". */
function endsCleanly(tokens: readonly Token[], to: number): boolean {
  const [next, second] = [tokens[to], tokens[to + 1]];
  const joined = isIn("COORDINATORS", second) && second?.text !== "then" && tokens.length > to + 2;
  if (next?.text === ",") return second?.text !== "or" && !joined;
  return !next || isIn("ENDS_CONDITION", next) || Boolean(next.afterBreak);
}

/** "If A and B" is read as "if A, if B". */
function withConditionsApart(tokens: readonly Token[]): Token[] {
  const first = tokens.findIndex(({ text }) => text === "if");
  const comma = tokens.findIndex(({ text }, at) => at > first && text === ",");
  return tokens.flatMap((token, at) => {
    const joins =
      first >= 0 && at > first && (comma < 0 || at < comma) && token.text === "and" && tokens[at + 1]?.text !== "only";
    if (!joins) return token;
    return [{ ...token, text: "," }, ...(tokens[at + 1]?.text === "if" ? [] : [{ ...token, text: "if" }])];
  });
}

/** A sentence that opens with "After two long years," looks back, unless it names something that is yet to happen. */
function isOver(tokens: readonly Token[]): boolean {
  const phrase = takeWhile(tokens, (token) => !isWord(token, ",", "i"));
  const looksBack = phrase.some(isPast) || hasAny(phrase, "LOOKING_BACK");
  return looksBack || !(isWord(phrase[1], "the", "this", "next") || phrase.slice(2).some(isVerbLike));
}

/** "Once the proposal passes" is a condition too. */
export function awaits(tokens: readonly Token[]): boolean {
  // "After 4 days with no objection" tells of a wait that is over.
  const waited = has(tokens, "no") && has(tokens, "objection", "objections") && has(tokens, "days", "week");
  // "Were it to pass, I resign" and "Pending the vote, I resign" have no "if".
  if (isWord(tokens[0], "were", "had", "pending") && !isWord(tokens[1], "a", "to", "enough")) return true;
  return tokens.some((token, at) => {
    const next = tokens[at + 1];
    const afterEvent =
      token.text === "after" &&
      !waited &&
      !(at === 0 && isOver(tokens)) &&
      !hasAny(tokens.slice(at + 1, at + 3), "METHODS") &&
      !/ing$/.test(next?.written ?? "");
    // "Upon the adoption of this" awaits an event, where "upon the diagonal" does not.
    if (
      token.text === "upon" &&
      !tokens.slice(at + 1, at + 3).some(({ text }) => /(?:ion|ment|age|ing|ipt)$/.test(text))
    )
      return false;
    if (isWord(tokens[at - 1], "for") || isWord(next, "possible")) return false;
    return (isIn("AWAITING", token) || afterEvent) && next !== undefined && !isIn("AFTER_THOUGHT", next);
  });
}

export function qualifiersIn(stretches: readonly (readonly Token[])[]): Qualifiers {
  const found: Qualifiers = { conditions: [], askedOf: [], methods: [] };
  for (const tokens of stretches.map(withConditionsApart)) {
    for (const { facts, to } of phrasesIn("qualifier", tokens)) {
      const { condition, method, owner, ...rest } = facts;
      if (condition && owner) found.askedOf.push(owner);
      Object.assign(found, rest);
      if (method && !found.methods.includes(method)) found.methods.push(method);
      if (condition && !endsCleanly(tokens, to)) found.unsettled = true;
      else if (condition && !found.conditions.includes(condition)) found.conditions.push(condition);
    }
  }
  return found;
}

/** Explanations may say "if" or "tomorrow" freely, so only a remark that opens with a qualifier is one. */
function qualifying(aside: readonly Token[]): readonly Token[] {
  const opens = phrasesIn("qualifier", aside).some(({ from, facts }) => from <= 2 && !facts.later && !facts.supposed);
  return opens ? aside : aside.filter((token) => isIn("METHODS", token));
}

/** Without a reason or a purpose, whose "soon" and "never" say nothing of the deed. A condition in it stays. */
function withoutReasons(tokens: readonly Token[]): readonly Token[] {
  const from = tokens.findIndex(
    (token, at) => isIn("REASONING", token) || (token.text === "so" && tokens[at + 1]?.text === "that"),
  );
  const comma = tokens.findIndex(({ text }, at) => at > from && text === ",");
  const to = comma < 0 ? tokens.length : comma;
  const reason = tokens.slice(from, to);
  return from < 0 ? tokens : tokens.filter((token) => !reason.includes(token) || !isIn("TIMING", token));
}

/** In "I object, there is a vote tomorrow", the time belongs to the later verb. */
function withoutOthersTimes(tail: readonly Token[]): readonly Token[] {
  const verb = tail.findIndex((token) => isIn("FINITE", token) || isWord(token, "i", "see"));
  if (verb < 0 || has(tail, "effect", "effective", "only", "as") || hasAny(tail, "SUPPOSING")) return tail;
  return tail.filter((token, at) => at < verb || !(isIn("TIMING", token) || isIn("PAST_TIMES", token)));
}

export function qualifiersOf(parts: Record<"lead" | "words" | "tail" | "asides", readonly Token[]>): Qualifiers {
  // After a colon come the evidence or the grounds, which qualify nothing.
  const colon = parts.tail.findIndex(({ text }) => text === ":");
  const [lead, tail] = [
    withoutReasons(parts.lead),
    withoutOthersTimes(withoutReasons(parts.tail.slice(0, colon < 0 ? undefined : colon))),
  ];
  const grounds = colon < 0 ? [] : parts.tail.slice(colon + 1);
  const last = grounds.findLastIndex(({ text }) => text === ",");
  const remarks = [grounds.slice(last + 1), ...asidesOf(parts.asides)].map(qualifying);
  const found = qualifiersIn([lead, parts.words, tail, ...remarks]);
  // In "As is my custom when I return:", the time belongs to the custom.
  const sinceLabel = isWord(lead[0], "as")
    ? lead.slice(lead.findLastIndex((token) => isWord(token, ":", ",")) + 1)
    : lead;
  return awaits(sinceLabel) || awaits(tail) ? { ...found, unsettled: true } : found;
}
