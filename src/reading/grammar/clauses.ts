import type { Facts } from "./facts.js";
import { type Phrase, phraseAt, phrasesIn } from "./phrases.js";
import { type Qualifiers, qualifiersOf } from "./qualifiers.js";
import { type Token, withoutAsides } from "./tokens.js";
import { COORDINATORS, isIn, MODALS, OTHER_BUSINESS, PREPOSITIONS, SUBORDINATORS, wordSet } from "./words.js";

/** A deed that the grammar found, and how it stands in its sentence. */
export interface Clause {
  facts: Facts;
  /** `mentioned`: spoken of but not done. `bare`: it has no subject, as in a list. */
  mood: "done" | "mentioned" | "bare";
  doubt?: string | undefined;
  lead: Token[];
  words: Token[];
  /** From its end to the next main clause. */
  tail: Token[];
  /** The very next word could change its sense, as in "I register my displeasure". */
  runsOn: boolean;
  qualifiers: Qualifiers;
}

const HARMLESS_NEXT = wordSet(`please too also again now hereby today immediately effective which this thanks right here
  myself instead anyway specifying committing commit revealing naming claim if unless provided assuming when once while
  tomorrow next later following thereby just though respectively regardless accordingly already forthwith formally`);
const PAUSES = wordSet(", : - ...");
const CONTRASTS = wordSet("but so therefore thus hence");
const QUOTE_MARKS = wordSet(`" “ ' ‘ \` >`);
const PROMISING = wordSet(
  "pledge promise propose proposal intend intent plan petition ask urge want hope need agree consent",
);

function isBreak(token: Token | undefined): boolean {
  return isIn(COORDINATORS, token) || isIn(PAUSES, token);
}

/** An "I" that heads a main clause, unlike the one in "if I can". */
function isMainSubject(tokens: readonly Token[], at: number): boolean {
  const before = tokens[at - 1];
  const nowThat = before?.text === "so" && tokens[at - 2]?.text === "do";
  return tokens[at]?.text === "i" && (nowThat || !(isIn(SUBORDINATORS, before) || isIn(QUOTE_MARKS, before)));
}

function opensWithCondition(tokens: readonly Token[]): boolean {
  const facts = phraseAt("qualifier", tokens, 0)?.facts;
  return Boolean(facts?.unsettled || facts?.condition || facts?.supposed);
}

/** The words before a subject that bear on its clause: those that open the sentence, and those that open the clause. */
function leadOf(tokens: readonly Token[], subject: number): { lead: Token[]; reported: boolean } {
  const before = tokens.slice(tokens.slice(0, subject).findLastIndex(({ text }) => text === ";") + 1, subject);
  const earlier = before.findIndex((_, at) => isMainSubject(before, at));
  if (earlier < 0) {
    const contrast = before.findLastIndex(
      (token, at) => isIn(CONTRASTS, token) && (token.text !== "so" || isBreak(before[at - 1])),
    );
    return { lead: opensWithCondition(before) ? before : before.slice(contrast + 1), reported: false };
  }
  const joint = before.findLastIndex(
    (token, at) =>
      at > earlier &&
      isIn(COORDINATORS, token) &&
      (isBreak(before[at - 1]) || beginsClause(tokens, subject - before.length + at + 1)),
  );
  const reported = joint < 0 && !isIn(OTHER_BUSINESS, before[earlier + 1]) && !isBreak(before.at(-1));
  return { lead: [...before.slice(0, earlier), ...before.slice(joint < 0 ? earlier : joint + 1)], reported };
}

function beginsClause(tokens: readonly Token[], at: number): boolean {
  const next = isBreak(tokens[at]) ? at + 1 : at;
  const opener = ["i", "if", "also", "unless", "act"].includes(tokens[next]?.text ?? "");
  return opener || (isIn(OTHER_BUSINESS, tokens[next]) && !tokens[next]?.inflection);
}

function tailEnd(tokens: readonly Token[], from: number): number {
  for (let at = from; at < tokens.length; at++) {
    const token = tokens[at] as Token;
    const onlyIf = token.text === "but" && ["only", "not"].includes(tokens[at + 1]?.text ?? "");
    const hedges = ["though", "although", "because", "since", "which"].includes(token.text);
    if (token.text === ";" || hedges || (isIn(CONTRASTS, token) && !onlyIf && isBreak(tokens[at - 1]))) return at;
    if (isIn(COORDINATORS, token) && tokens[at - 1]?.text !== "if" && beginsClause(tokens, at + 1)) return at;
  }
  return tokens.length;
}

type Standing = Pick<Clause, "mood" | "doubt"> & { subject: number };

/** "I push the boulder and select a board": a verb with no subject borrows the last one. */
function borrowedSubject(tokens: readonly Token[], { from }: Phrase, done: readonly Phrase[]): Standing {
  const subject = tokens.slice(0, from).findLastIndex((_, at) => isMainSubject(tokens, at));
  const before = tokens[from - 1];
  const joined = isBreak(before) || isIn(COORDINATORS, tokens[from]) || before?.text === ";";
  if (subject < 0) return { mood: from === 0 || joined ? "bare" : "mentioned", subject: from };
  if (!joined || tokens[from]?.inflection) return { mood: "mentioned", subject };
  const governing = done.find((phrase) => phrase.from === subject);
  const between = tokens.slice(governing?.to ?? subject + 1, from);
  const verb = between.find(({ text }) => !/ly$|^(?:hereby|also|then|now|first)$/.test(text));
  const intended = governing?.facts.kind?.includes("intend") || governing?.facts.kind === "other-intent";
  const promised = between.some(
    (token, at) => isIn(PROMISING, token) && between.slice(at).some(({ text }) => text === "to"),
  );
  const unreal =
    !governing &&
    (isIn(MODALS, verb) || isIn(SUBORDINATORS, verb) || verb?.text === "am" || /ed$/.test(verb?.text ?? ""));
  if (intended || promised || unreal) return { mood: "mentioned", subject };
  const known = governing || isIn(OTHER_BUSINESS, verb) || verb?.text === "act";
  return {
    mood: "done",
    subject,
    doubt: known ? undefined : "It is not certain that the sender is the one who does this.",
  };
}

function ownSubject(tokens: readonly Token[], { from, to, facts }: Phrase): Standing {
  const inflected = tokens.slice(from, from + 4).some(({ inflection }, at) => inflection === "ing" && from + at < to);
  const isMain = tokens[from]?.text !== "i" || isMainSubject(tokens, from);
  if (!isMain || (facts.subject === "progressive" && !inflected)) return { mood: "mentioned", subject: from };
  return { mood: "done", subject: from };
}

function clauseOf(all: readonly Token[], tokens: readonly Token[], phrase: Phrase, earlier: readonly Phrase[]): Clause {
  const { from, to, facts } = phrase;
  const standing = facts.subject ? ownSubject(tokens, phrase) : borrowedSubject(tokens, phrase, earlier);
  const { lead, reported } = leadOf(tokens, standing.subject);
  const shared = tokens.slice(standing.subject, from);
  const insertion =
    shared[1]?.text === "," || shared[1]?.text === "act"
      ? shared
      : shared.slice(
          Math.max(
            0,
            shared.findLastIndex((token) => isIn(COORDINATORS, token)),
          ),
        );
  const [words, end, next] = [tokens.slice(from, to), tailEnd(tokens, to), tokens[to]];
  const tail = tokens.slice(to, end);
  const [left, right] = [
    lead.length ? tokens[standing.subject - 1]?.offset : words[0]?.offset,
    tokens[end]?.offset ?? Infinity,
  ];
  const asides = all.filter(
    ({ type, offset }) =>
      type === "aside" && offset < right && offset >= (tokens[standing.subject - 1] ? (left ?? 0) : 0),
  );
  const goesOn = next !== undefined && next.type !== "mark" && !next.afterBreak && next.type !== "opaque";
  const runsOn = goesOn && ![PREPOSITIONS, COORDINATORS, HARMLESS_NEXT].some((words) => isIn(words, next));
  const asked = end === tokens.length && tokens.at(-1)?.text === "?";
  return {
    facts,
    mood: reported ? "mentioned" : standing.mood,
    doubt: standing.doubt ?? (asked ? "It ends in a question mark." : undefined),
    lead,
    words,
    tail,
    runsOn,
    qualifiers: qualifiersOf({ lead: [...lead, ...insertion], words, tail, asides }),
  };
}

export function clausesOf(all: readonly Token[]): Clause[] {
  const tokens = withoutAsides(all);
  const phrases = phrasesIn("clause", tokens);
  return phrases.map((phrase, at) => clauseOf(all, tokens, phrase, phrases.slice(0, at)));
}
