// A sentence cut into parts, each with at most one verb of its own: "Sounds fun, | so I'll take a board".
import type { Frame } from "./facts.js";
import { phraseAt } from "./phrases.js";
import type { Token } from "./token.js";
import { has, hasAny, isIn, isNameWord, isPast, isWord } from "./words.js";

/**
 * Besides the grammar's frames: `perfect` and `past` for the writer's own tenses, `order` for "deal me in", `bare` for
 * a verb with no subject, `fragment` for a part with only small words, `statement` for one with some other subject and
 * verb, and `unparsed` for anything else.
 */
type Mood = Frame | "perfect" | "past" | "order" | "bare" | "fragment" | "statement" | "unparsed";

/** How a part begins. */
export interface Opening {
  mood: Mood;
  verb?: Token | undefined;
  /** The words after its verb. */
  rest: readonly Token[];
}

export interface Part {
  /** It is the tokens [from, to) of its sentence. */
  from: number;
  to: number;
  /** The mark or the conjunction before it. */
  joint: Token | undefined;
}

const MARKS = [",", ";", ":", "-", ".", "!", "?", "(", ")", "|", "/", "=", "->"];

function isConjunction(tokens: readonly Token[], at: number): boolean {
  const [previous, token, next] = [tokens[at - 1], tokens[at], tokens[at + 1]];
  if (isWord(previous, "time", "day") && isWord(token, "that")) return false;
  if (isWord(token, "as", "that")) return isWord(next, "i", "it", "you", "the", "there", "my");
  if (isWord(token, "once")) return !isWord(next, "more", "again");
  return isWord(token, "and", "or", "but", "so", "then") || isIn("GIVING_REASONS", token) || isIn("SUPPOSING", token);
}

/** People who dictate or hurry leave out the comma before "I" or "give me". */
function beginsAfresh(tokens: readonly Token[], at: number, from: number): boolean {
  const token = tokens[at];
  if (token?.afterBreak && !isIn("AWAITING_A_WORD", tokens[at - 1])) return true;
  // A capital can begin a remark of one word, as after a stage direction: "*raises hand* Objection."
  const isLastWord = tokens.slice(at + 1).every(({ type }) => type === "mark");
  if (
    isLastWord &&
    /^\p{Lu}/u.test(token?.written ?? "") &&
    isIn("ONE_WORD_REMARKS", token) &&
    isWeighty(tokens[at - 1] as Token) &&
    !isIn("DENYING", tokens[at - 1])
  )
    return true;
  const endsInRemark = isIn("ONE_WORD_REMARKS", token) && isIn("WITHDRAWN", tokens[at + 1]);
  if (endsInRemark && (isIn("FILLERS", tokens[at - 1]) || isWord(tokens[at - 1], "me", "it", "point"))) return true;
  const earlier = tokens.slice(from, at);
  if (isIn("HANDING", token) && isWord(tokens[at + 1], "me")) return !isWord(tokens[at - 1], ...BEFORE_A_VERB);
  if (token?.text !== "i") return isWord(token, "can", "could", "may") && isWord(tokens[at + 1], "i");
  const starts = [from, from + leadingFillers(earlier)];
  const framed = starts.some((start) => (phraseAt("frame", tokens, start)?.to ?? 0) > at && start < at);
  return !framed && !isIn("AUXILIARIES", tokens[at - 1]) && !isIn("QUESTION_WORDS", earlier[0]);
}

const BEFORE_A_VERB = ["to", "you", "please", "not", "never", "will", "can", "could", "would", "should", "collar"];

/** `unbroken` says which tokens lie inside a phrase, and so cannot begin or end a part. */
export function partsOf(tokens: readonly Token[], unbroken: (at: number) => boolean): Part[] {
  const parts: Part[] = [];
  let [from, joint]: [number, Token | undefined] = [0, undefined];
  for (const [at, token] of tokens.entries()) {
    if (unbroken(at)) continue;
    const joins = isWord(token, ...MARKS) || isConjunction(tokens, at);
    if (!joins && (at === from || !beginsAfresh(tokens, at, from))) continue;
    if (at > from) parts.push({ from, to: at, joint });
    [from, joint] = joins ? [at + 1, token] : [at, undefined];
  }
  return from < tokens.length ? [...parts, { from, to: tokens.length, joint }] : parts;
}

function leadingFillers(words: readonly Token[]): number {
  const first = words.findIndex((word) => !isIn("FILLERS", word) && word.type !== "mark");
  return first < 0 ? words.length : first;
}

/** Whether a word says something of its own, and is not one of those that merely join or decorate. */
export function isWeighty(token: Token): boolean {
  return token.type === "word" && !isIn("SMALL_WORDS", token) && !/^[a-z]{3,}ly$/.test(token.text);
}

function afterFrame(frame: Frame, rest: readonly Token[]): Opening {
  const [first, second] = rest;
  const isVerb = first !== undefined && (isWeighty(first) || isIn("TAKING", first));
  if (!isVerb || frame === "giving" || frame === "question") return { mood: frame, rest };
  if (frame !== "present") return { mood: frame, verb: first, rest: rest.slice(1) };
  if (first.text === "have") {
    const participle = rest.findIndex((word, at) => at > 0 && !isIn("FILLERS", word));
    const verb = rest[participle];
    if (isPast(verb) || isWord(verb, "chosen", "gone", "taken", "been"))
      return { mood: "perfect", verb, rest: rest.slice(participle + 1) };
  }
  const past =
    (isPast(first) && !isWord(first, "put", "hit")) ||
    isWord(first, "was", "were", "had", "did") ||
    isWord(second, "was");
  return { mood: past ? "past" : frame, verb: first, rest: rest.slice(1) };
}

/** Whether a word shows its part to have a verb of its own, by its ending or because it is known for one. */
export function isVerbLike(token: Token): boolean {
  if (!isWeighty(token)) return false;
  const known =
    isIn("FINITE", token) || isIn("NOT_TAKING", token) || isIn("TAKING", token) || isIn("OTHER_PEOPLE", token);
  return known || isPast(token) || token.inflection === "s" || /^[a-z]{2,}[^su']s$/.test(token.written);
}

/** "Deal me in", "Put my name down", "Hook a friend up". */
function isOrder([first, second]: readonly Token[], whole: readonly Token[]): boolean {
  if (isWord(first, "gimme") || isWord(second, "me", "us")) return isWeighty(first as Token) || isIn("HANDING", first);
  return isIn("HANDING", first) && has(whole, "me", "us", "mine", "my", "up");
}

/** In a note, the writer leaves out eir own "I": "Going with Collar-draws", "*grabs a board*". */
function moodWithNoSubject(verb: Token): Mood {
  if (verb.inflection || isWord(verb, "going", "need")) return "present";
  return isPast(verb) && !isWord(verb, "put") ? "past" : "bare";
}

/** `words` are a part, or so much of one as stands before a mention. `whole` is all of that part. */
export function openingOf(words: readonly Token[], whole: readonly Token[] = words): Opening {
  const fillers = leadingFillers(words);
  const frame = phraseAt("frame", words, 0) ?? phraseAt("frame", words, fillers);
  if (frame?.facts.frame) return afterFrame(frame.facts.frame, words.slice(frame.to));

  const spoken = words.slice(fillers);
  const [first] = spoken;
  const rest = spoken.slice(1);
  if (!first) return { mood: "fragment", rest };
  if (!hasAny(whole, "FINITE")) {
    if (isOrder(spoken, whole)) return { mood: "order", verb: first, rest };
    const isVerb =
      isIn("TAKING", first) && !(isIn("ALSO_NOUNS", first) && (whole.at(-1) === first || isWord(rest[0], "for", "of")));
    if (isVerb) return { mood: moodWithNoSubject(first), verb: first, rest };
  }
  const addresses = spoken.length === 1 && words === whole && isNameWord(first) && !isPast(first);
  if (addresses || !spoken.some(isWeighty)) return { mood: "fragment", rest: spoken };
  return { mood: spoken.some(isVerbLike) || hasAny(whole, "FINITE") ? "statement" : "unparsed", rest: spoken };
}
