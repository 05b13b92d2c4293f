import type { Condition, Kind } from "../../agora/announcement.js";
import type { IntentResponse } from "../../agora/tabled/responses.js";
import type { Deed } from "../../reports/facts.js";
import type { Token } from "./token.js";

/** An announcement's own kind, or a form of words that a common reader turns into one. */
export type ClauseKind = Kind | IntentResponse | "intend" | "do-so" | "do-the-same" | "republish" | "schedule";

/** How the words before a mention begin. frame.ne gives the wordings. */
export type Frame = "present" | "wish" | "will" | "can" | "might" | "asking" | "question" | "giving";

/** All that a phrase of the common grammar can say. An office declares its own facts beside its readers. */
export interface Facts {
  kind?: ClauseKind;
  /** The id of the office whose grammar, business or report this is. */
  owner?: string;
  subject?: "self" | "progressive" | "wish" | "third" | "passive";
  hereby?: boolean;
  frame?: Frame;
  /** Why it must be referred even when it is plainly meant. */
  doubt?: string;

  /** A wish or a bare verb is enough to do it, as with a move in a game. */
  informal?: boolean;
  /** It may go on to say anything, such as "if" or "next week", as an intent or a claim of error does. */
  argues?: boolean;
  /** It is the office's only if the office's business is being spoken of. */
  needsTopic?: boolean;
  /** It says only "it" or "the game" for the office's business. */
  pronoun?: boolean;
  /** Its words have everyday uses too. */
  vague?: boolean;
  /** It is a heading, such as "CoE:", and needs no subject. */
  label?: boolean;
  /** It counts only as a whole sentence. */
  alone?: boolean;
  /** The rule matches only the deed's first words, and its reader looks for the rest. */
  partial?: boolean;
  /** Its reader accounts for any words that follow it. */
  complete?: boolean;
  /** A mention that is as common in talk as in action, such as "bingo". */
  weak?: boolean;
  /** A mention that makes a whole remark with no verb, such as "Objection!" */
  remark?: boolean;
  /** A mention that is meant to be about another person, as a draw is. */
  ofAnyone?: boolean;

  /** Which intent or office is meant. */
  target?: "named" | "officer" | "all" | "all-quoted" | "other" | "unnamed";
  /** The action that an intent is for. */
  intended?: Kind;
  /** Its method (R1728): "without 2", "with notice" or "with consent". */
  tabled?: string;
  objections?: number;
  /** Offices by their ids, and players by their names as written. */
  offices?: string[];
  players?: string[];
  method?: string;
  temporary?: boolean;
  condition?: Condition;
  /** The action that a condition speaks of, which a following "I do so" takes. */
  antecedent?: Kind;
  unsettled?: boolean;
  later?: boolean;
  supposed?: boolean;
  onBehalfOf?: string;
  asDelegate?: boolean;
  nickname?: string;
  spendies?: number;
  card?: number;

  /** For the evidence. */
  deed?: Deed["deed"];
  /** The deed counts only with its fee, which is its `number`. */
  paid?: boolean;
  /** Its players are listed after it. */
  listed?: boolean;
  what?: string;
  number?: number;

  introduces?: "actions" | "script" | "saying" | "document" | "heading";
  disclaims?: "rest" | "all";
  /** `business` is what an office tracks, and `related` is a word of that which has other uses too. */
  topic?: "business" | "related" | "office" | "report";
}

/** What nearley builds: tokens and facts, nested as the rules were. */
export type Tree = Token | Facts | number | null | readonly Tree[];

function leaves(tree: Tree, found: (Token | Facts)[] = []): (Token | Facts)[] {
  if (Array.isArray(tree)) for (const part of tree) leaves(part, found);
  else if (tree && typeof tree === "object") found.push(tree as Token | Facts);
  return found;
}

function tokensIn(tree: Tree): Token[] {
  return leaves(tree).filter((leaf) => "offset" in leaf);
}

/** A rule's own facts come after its parts', and so prevail. Lists are joined. */
export function factsOf(tree: Tree): Facts {
  const facts: Record<string, unknown> = {};
  for (const leaf of leaves(tree)) {
    if ("offset" in leaf) continue;
    for (const [key, value] of Object.entries(leaf))
      facts[key] = Array.isArray(value) ? ([] as unknown[]).concat(facts[key] ?? [], value) : value;
  }
  return facts;
}

export function is(facts: Facts): (parts: Tree) => Tree {
  return (parts) => [parts, facts];
}

/** An action that needs an intent first. */
export function tabledAction(kind: Kind, facts: Facts = {}): (parts: Tree) => Tree {
  return is({ kind, intended: kind, ...facts });
}

/** The build wraps this round whatever an office adds to a common rule. */
export function ownedBy(owner: string, meaning = (parts: Tree): Tree => parts): (parts: Tree) => Tree {
  return (parts) => [{ owner }, meaning(parts)];
}

function asWritten(parts: Tree): string {
  const words = tokensIn(parts).map(({ written, joiner }, at) => (at ? (joiner ?? " ") : "") + written);
  return words.join("").replace(/\s+/g, " ").trim();
}

export function named(field: keyof Facts): (parts: Tree) => Facts {
  return (parts) => ({ [field]: asWritten(parts) });
}

export function namedAmong(field: keyof Facts): (parts: Tree) => Facts {
  return (parts) => ({ [field]: [asWritten(parts)] });
}

export function numbered(field: keyof Facts): (parts: Tree) => Facts {
  return (parts) => ({ [field]: Number(tokensIn(parts)[0]?.text) });
}

export function listed(field: keyof Facts): (parts: Tree) => Facts {
  return (parts) => ({ [field]: [Number(tokensIn(parts)[0]?.text)] });
}

export function oneOf(words: string): { words: string[]; test: (token: Token) => boolean } {
  const set = new Set(words.split(/\s+/));
  return { words: [...set], test: ({ text }) => set.has(text) };
}

export function allBut(words: string): { test: (token: Token) => boolean } {
  const set = new Set(words.split(/\s+/));
  return { test: ({ text }) => !set.has(text) };
}

/** Tells the compiled grammar which `%names` are kinds of token. The parser is fed tokens ready made. */
export const lexer = { has: (name: string): boolean => name === "number" || name === "quoted" };
