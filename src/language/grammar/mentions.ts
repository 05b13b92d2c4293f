// The particulars that a sentence gives with any verb or none, and the words around each.
import { spend } from "../../lib/effort.js";
import { type Clause, runsOnInto } from "./clauses.js";
import { isWeighty, type Opening, openingOf, type Part, partsOf } from "./parts.js";
import { type Phrase, phrasesIn } from "./phrases.js";
import { awaits, qualifiersIn } from "./qualifiers.js";
import type { Token } from "./token.js";
import { inside } from "./tokens.js";
import { has, hasAny, isIn, isWord } from "./words.js";

/** Its `lead` and `tail` are the rest of its own part of the sentence. */
export interface Mention extends Clause {
  opening: Opening;
  /** The word that begins its part, such as "because" or "if". */
  joint: Token | undefined;
  /** A part with no verb takes its sense from its neighbour, as in "I'll have a board, Collar-draws". */
  leansOn?: (Opening & { words: readonly Token[]; joint: Token | undefined }) | undefined;
  /** The words of a part that runs straight into its own, as "I doubt" does in "I doubt I have bingo". */
  under: readonly Token[];
  /** Its part says "please" or "for me". */
  requested: boolean;
}

/** Brackets set a part off, as commas do. */
function withAsidesOpened(tokens: readonly Token[]): Token[] {
  return tokens.flatMap((token) => {
    if (token.type !== "aside") return token;
    const bracket = (text: string): Token => ({ ...token, type: "mark", text });
    const words = inside(token).map((word) => ({ ...word, offset: token.offset, end: token.end }));
    return [bracket("("), ...words, bracket(")")];
  });
}

/** "Quill picks Collar-draws", from Quill, reads as "I pick Collar-draws". */
function inFirstPerson(tokens: Token[], ownNames: readonly string[]): Token[] {
  return tokens.map((token, at) => {
    const next = tokens[at + 1];
    const acts = next?.inflection === "s" || isWord(next, "would", "will", "hereby", "has", "is");
    if (acts && ownNames.includes(token.text)) return { ...token, text: "i" };
    const ofOwn = ownNames.includes(tokens[at - 1]?.text ?? "");
    return ofOwn && isWord(token, "has", "is") ? { ...token, text: token.text === "is" ? "am" : "have" } : token;
  });
}

const isReasonOrCondition = ({ joint }: Part): boolean =>
  isIn("GIVING_REASONS", joint) || isIn("SUPPOSING", joint) || isWord(joint, "as");

/** The part whose verb a verbless part belongs to: the last one before it, or the next if it leads up to that. */
function neighbourOf(part: Part, parts: readonly Part[], tokens: readonly Token[]): Mention["leansOn"] {
  const described = (each: Part): Required<Mention>["leansOn"] & object => {
    const words = tokens.slice(each.from, each.to);
    return { words, joint: each.joint, ...openingOf(words) };
  };
  const at = parts.indexOf(part);
  for (let earlier = at - 1; earlier >= 0; earlier--) {
    if (isWord(parts[earlier + 1]?.joint, "so", "but", "!", ".", "?")) break;
    const previous = parts[earlier] as Part;
    const neighbour = described(previous);
    if (
      neighbour.mood !== "fragment" &&
      neighbour.mood !== "unparsed" &&
      !isWord(previous.joint, "(") &&
      !isReasonOrCondition(previous)
    )
      return neighbour;
  }
  const next = parts
    .slice(at + 1)
    .find((each) => !isWord(each.joint, "(") && tokens.slice(each.from, each.to).some(isWeighty));
  if (!next || isReasonOrCondition(next)) return undefined;
  const leadsUp =
    isIn("PREPOSITIONS", tokens[part.from]) || isIn("FINITE", tokens[next.from]) || isWord(next.joint, ":");
  return leadsUp ? described(next) : undefined;
}

/** "I push the boulder and take Collar-draws": a bare verb has the subject and the tense of the one before. */
function withSharedSubject(opening: Opening, part: Part, parts: readonly Part[], tokens: readonly Token[]): Opening {
  if (opening.mood !== "bare") return opening;
  const earlier = parts.slice(0, parts.indexOf(part)).map(({ from, to }) => openingOf(tokens.slice(from, to)));
  const { mood = "bare" } = earlier.findLast((each) => !["bare", "fragment", "unparsed"].includes(each.mood)) ?? {};
  return mood === "statement" && !isWord(part.joint, "and", "then", ")") ? opening : { ...opening, mood };
}

/** A mention may begin with its own subject, as "I am now a player" does, or with its own verb. */
function openingBefore([first]: readonly Token[], lead: readonly Token[], whole: readonly Token[]): Opening {
  const opening = openingOf(first?.text === "i" ? [...lead, first] : lead, whole);
  if (opening.mood !== "fragment" || !isIn("VERBS", first) || first?.inflection) return opening;
  return { ...opening, mood: isWord(lead.at(-1), "to") ? "statement" : "bare" };
}

function mentionOf({ from, to, facts }: Phrase, parts: readonly Part[], tokens: readonly Token[]): Mention {
  spend("word weighed", tokens.length);
  const at = Math.max(
    0,
    parts.findLastIndex((each) => each.from <= from),
  );
  const part = parts[at] ?? { from, to, joint: undefined };
  const [lead, words, tail] = [tokens.slice(part.from, from), tokens.slice(from, to), tokens.slice(to, part.to)];
  const whole = [...lead, ...words, ...tail];
  // "I'd be grateful if you would deal me in" asks, and supposes nothing.
  const isCourtesy =
    isWord(part.joint, "if") && isWord(lead[0], "you") && isWord(lead[1], "would", "could") && has(whole, "me");
  const skipped = isCourtesy ? 2 : 0;
  const opening = withSharedSubject(
    openingBefore(words, lead.slice(skipped), whole.slice(skipped)),
    part,
    parts,
    tokens,
  );
  const requested = has(whole, "please", "me") || isWord(tokens[part.to + 1], "please");
  const neighbour = opening.mood === "fragment" && !requested ? neighbourOf(part, parts, tokens) : undefined;
  // A remark stands by itself, unless it turns out to be the subject of a verb.
  const leansOn = !facts.remark || isIn("FINITE", neighbour?.words[0]) ? neighbour : undefined;
  const previous = parts[at - 1];
  const runsIn = previous && !tokens[part.from]?.afterBreak && (!part.joint || isWord(part.joint, "that"));

  const { later, supposed } = qualifiersIn([
    whole,
    leansOn?.words ?? [],
    opener(parts, at, tokens),
    labelOf(tokens.slice(0, from)),
  ]);
  const reach = withinReach(parts, at, tokens);
  const terms = qualifiersIn([reach]);
  const unsettled = terms.unsettled || awaits(reach);
  const isLastClause = !parts.slice(at + 1).some((each) => hasAny(tokens.slice(each.from, each.to), "FINITE"));
  return {
    facts,
    before: tokens.slice(0, from),
    lead,
    words,
    tail,
    runsOn: runsOnInto(tokens[to]),
    asked: tokens.at(-1)?.text === "?" && (isLastClause || opening.mood === "asking"),
    qualifiers: { ...terms, later: Boolean(later), supposed: Boolean(supposed), unsettled },
    opening,
    joint: isCourtesy ? undefined : part.joint,
    leansOn,
    under: runsIn ? tokens.slice(previous.from, previous.to) : [],
    requested,
  };
}

/** A condition bears on all that follows it, but on what precedes it only as far back as the last main verb. */
function withinReach(parts: readonly Part[], at: number, tokens: readonly Token[]): readonly Token[] {
  const isMain = (part: Part): boolean =>
    !isReasonOrCondition(part) && openingOf(tokens.slice(part.from, part.to)).verb !== undefined;
  const next = parts.slice(at + 1).find(isMain);
  return next ? tokens.slice(0, next.from) : tokens;
}

/** A short heading such as "To do next week:" bears on all of its sentence. */
function labelOf(before: readonly Token[]): readonly Token[] {
  const label = before.slice(0, before.findIndex(({ text }) => text === ":") + 1);
  return label.length <= 6 && !has(label, "i") ? label : [];
}

/** A few words that lead up to a part, such as "Next round," or "For example,". */
function opener(parts: readonly Part[], at: number, tokens: readonly Token[]): readonly Token[] {
  const previous = parts[at - 1];
  const words = previous ? tokens.slice(previous.from, previous.to) : [];
  return words.length <= 3 && !has(words, "i") ? words : [];
}

/** `ownNames` are the words by which the writer may speak of emself. */
export function mentionsOf(all: readonly Token[], ownNames: readonly string[], rule: "mention" | "hint"): Mention[] {
  const tokens = inFirstPerson(withAsidesOpened(all), ownNames);
  const phrases = phrasesIn(rule, tokens);
  if (phrases.length === 0) return [];
  const isInside = (at: number): boolean => phrases.some(({ from, to }) => from < at && at < to);
  const parts = partsOf(tokens, isInside);
  return phrases.map((phrase) => mentionOf(phrase, parts, tokens));
}
