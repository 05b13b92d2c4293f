// Where the main clauses of a sentence begin and end.

import { phraseAt } from "./phrases.js";
import type { Token } from "./token.js";
import { has, isIn } from "./words.js";

export function isBreak(token: Token | undefined): boolean {
  return isIn("COORDINATORS", token) || isIn("BREAKS", token);
}

/** An "I" that heads a main clause, unlike the one in "if I can" or "every time I object". */
export function isMainSubject(tokens: readonly Token[], at: number): boolean {
  if (tokens[at]?.text !== "i") return false;
  const [third, second, before] = [tokens[at - 3], tokens[at - 2], tokens[at - 1]];
  if (isIn("OCCASIONS", before))
    return !isIn("WHICH_OCCASION", second) || third?.text === "just" || third?.text === "for" || third?.text === "in";
  // "If I can I resign": the first clause ends with its auxiliary, which inverts nothing.
  if (second?.text === "i" && has([before as Token], "can", "may", "do", "have", "am", "must")) return true;
  if (before?.text === "why" && has([second ?? before], "is", "'s")) return true;
  if (before?.text === "not" && third?.text === "i") return true;
  if (before?.text === "that" && has([second ?? before], "with", "after", "said", "of")) return true;
  return !isIn("SUBORDINATORS", before) && !isIn("QUOTE_MARKS", before);
}

function beginsClause(tokens: readonly Token[], at: number): boolean {
  const next = tokens[isBreak(tokens[at]) ? at + 1 : at];
  return isIn("OPENERS", next) || next?.text === "will" || (isIn("OTHER_BUSINESS", next) && !next?.inflection);
}

function opensWithCondition(tokens: readonly Token[]): boolean {
  const facts = phraseAt("qualifier", tokens, 0)?.facts;
  return Boolean(facts?.unsettled || facts?.condition || facts?.supposed);
}

export interface Lead {
  words: Token[];
  /** The verb of an earlier clause that runs straight into this one, as in "I suspect I resign too soon". */
  governor?: Token | undefined;
}

/** The words before a subject that bear on its clause: those that open the sentence, and those that open the clause. */
export function leadOf(tokens: readonly Token[], subject: number): Lead {
  const first = tokens.slice(0, subject).findLastIndex(({ text }) => text === ";") + 1;
  const before = tokens.slice(first, subject);
  const earlier = before.findIndex((_, at) => isMainSubject(before, at));
  const contrast = before.findLastIndex(
    (token, at) => isIn("CONTRASTS", token) && (token.text !== "so" || isBreak(before[at - 1])),
  );
  const opening = opensWithCondition(before) ? 0 : contrast + 1;
  if (earlier < 0) return { words: before.slice(opening) };
  const joint = before.findLastIndex(
    (token, at) =>
      at > earlier && isIn("COORDINATORS", token) && (isBreak(before[at - 1]) || beginsClause(tokens, first + at + 1)),
  );
  const words = [...before.slice(opening, earlier), ...before.slice(Math.max(earlier, joint + 1, opening))];
  const runsIn = joint < 0 && contrast < earlier && !isBreak(before.at(-1));
  return { words, governor: runsIn ? before[earlier + 1] : undefined };
}

/** In dictation, a new sentence can begin with no stop before it: "I object I'd like to keep playing". */
function beginsUnstopped(tokens: readonly Token[], at: number): boolean {
  return (
    isMainSubject(tokens, at) &&
    tokens[at - 1]?.type === "word" &&
    has(tokens.slice(at + 1, at + 2), "would", "will", "am", "have", "want", "think", "do", "only", "just")
  );
}

/** "I object, I could win if…" and "I object, and woe betide you if…" go on to something that has its own terms. */
function beginsAfterComma(tokens: readonly Token[], at: number): boolean {
  const next = tokens[at + 1];
  if (next?.type !== "word" || has([next], "only", "then", "to", "this", "that", "mean", "guess", "think"))
    return false;
  const joins =
    tokens[at]?.text === "and" ||
    (isIn("RUNNING_ON", tokens[at]) && !has(tokens.slice(at), "effect", "effective", "only"));
  return joins ? !phraseAt("qualifier", tokens, at + 1) : isMainSubject(tokens, at);
}

/** Where the words that bear on a deed end, and the next clause or an explanation begins. */
export function tailEnd(tokens: readonly Token[], from: number): number {
  const end = tokens.findIndex((token, at) => {
    if (at < from) return false;
    if (beginsUnstopped(tokens, at) && !isBreak(tokens[at - 1])) return true;
    if (isIn("EXPLAINING", token)) return !has(tokens.slice(at + 1, at + 2), "only");
    if (token.text === "," && has(tokens.slice(at + 2, at + 3), "you") && isIn("MODALS", tokens[at + 1])) return true;
    const next = tokens[at + 1];
    if (token.text === "as" && next?.text === "i") return !has(tokens.slice(at - 1, at), "long", "soon");
    if (tokens[at - 1]?.text === "," && beginsAfterComma(tokens, at)) return true;
    if (token.text === "-")
      return next?.type === "word" && next.text !== "but" && !phraseAt("qualifier", tokens, at + 1);
    if (isIn("CONTRASTS", token) && isBreak(tokens[at - 1]))
      return !has(tokens.slice(at + 1, at + 2), "only", "not", "long");
    return isIn("COORDINATORS", token) && tokens[at - 1]?.text !== "if" && beginsClause(tokens, at + 1);
  });
  return end < 0 ? tokens.length : end;
}
