import sortedIndex from "lodash/sortedIndex.js";
import sortedIndexBy from "lodash/sortedIndexBy.js";
import takeRightWhile from "lodash/takeRightWhile.js";
import type { Block, Sentence } from "../mime/text/blocks.js";
import type { Piece } from "../mime/text/sentences.js";
import type { AuthorText } from "./author-text.js";
import type { Facts } from "./grammar/facts.js";
import { has, phraseAt, phrasesIn, type Qualifiers, qualifiersIn, type Token, withoutAsides } from "./grammar/index.js";
import { remembered } from "./remembered.js";

/** What the blocks around a sentence make of it. */
export interface BlockContext {
  /** It is part of a text that performs nothing, such as a proposal or a report. */
  inert?: boolean;
  inReport?: boolean;
  /** It is in braces or a fence with no words before them, as a form or a shell transcript may be. */
  standsAlone?: boolean;
  doubt?: string | undefined;
  /** It is an item under "I do the following", or under "I intend to", and so needs no subject. */
  listed?: "done" | "intended" | undefined;
  /** Those of the sentences that introduce it. */
  qualifiers?: Qualifiers[];
}

export const UNINTRODUCED = "It is in a block, and the message does not say that the block is performed.";
const ONLY_DATA = /^(?:\S{32,}|A ?=.*)$/;
const IN_REPORT = "It stands within a report, and reports perform nothing.";
const UNENDED = "It follows the text of a proposal, promise or example whose end is not marked.";

/** Whether these words, before a colon or a brace, present what follows as actions or as mere text. */
export function introduces(tokens: readonly Token[]): Facts["introduces"] {
  // In "The wording is odd, but here goes:", only the last clause introduces anything.
  const words = takeRightWhile(
    withoutAsides(tokens),
    (token, at, all) => token.text !== "but" || all[at - 1]?.text !== ",",
  );
  const found = phrasesIn("introduction", words).flatMap(({ facts, to }) =>
    facts.introduces === "saying" && to < words.length - 4 && has(words, "i") ? [] : (facts.introduces ?? []),
  );
  if (found.at(-1) === "actions") return "actions";
  // These only cite a text, or say what is being answered.
  const cites = has(
    words.slice(0, 1),
    "per",
    "pursuant",
    "under",
    "regarding",
    "concerning",
    "re",
    "replying",
    "responding",
  );
  if (
    cites ||
    (has(words.slice(0, 1), "in", "with") &&
      has(words.slice(1, 2), "reply", "response", "answer", "regard", "reference"))
  )
    return undefined;
  return (["script", "saying", "document", "heading"] as const).find((kind) => found.includes(kind));
}

function intends(words: readonly Token[]): boolean {
  const subject = words.findIndex(({ text }) => text === "i");
  return phraseAt("clause", words, Math.max(0, subject))?.facts.kind === "intend";
}

function contextFrom(block: Block, sentence: Piece, opener: readonly Token[]): BlockContext {
  const { shape } = block;
  const words = withoutAsides(
    shape === "inline" ? opener.slice(0, opener.findIndex(({ text }) => text === ":") + 1) : opener,
  );
  const stated = introduces(
    words.filter(({ offset }) => (block.opener?.start ?? 0) + offset < (block.start ?? Infinity)),
  );
  const setOff = shape === "fenced" || (shape === "indented" && !block.first?.bulleted);
  const kind = stated === "heading" && !setOff ? undefined : stated;
  const qualifiers = [{ ...qualifiersIn([words]), methods: [] }];
  const firstPerson = kind === "script" || kind === "saying";
  if (shape === "beyond") return { doubt: kind === "script" ? UNENDED : undefined };
  if (shape === "displayed") return { doubt: firstPerson ? UNINTRODUCED : undefined };
  if (kind === "actions") return { listed: "done", qualifiers };
  if (shape === "inline" && opener.some(({ type }) => type === "quoted")) return {};
  if (shape === "inline") return { doubt: firstPerson ? UNENDED : undefined };
  if (intends(words)) return { listed: "intended", qualifiers };
  // "The Collar sent me this:" has introduced all that it will, once a plaintext or a hash has followed.
  if (shape === "following" && sentence.start !== block.first?.start && ONLY_DATA.test(block.first?.text ?? ""))
    return {};
  if (kind && block.unclosed) return { doubt: UNENDED };
  // A proposal is not written in the first person, so "I" after its first sentence is the sender again.
  if (kind === "document" && shape === "following") return { inert: sentence.start === block.first?.start };
  // "What I meant to say:" may well be followed by the real thing.
  if (kind === "saying" && shape === "following" && has(words, "i")) return { doubt: UNINTRODUCED };
  if (kind) return { inert: true };
  const bareSubject = words.filter(({ type }) => type === "word").length <= 2 && words[0]?.text === "i";
  if (bareSubject) return { listed: "done", qualifiers };
  if (shape === "fenced" && !block.opener) return { qualifiers, standsAlone: true };
  if (shape === "fenced" || (setOff && words.length > 2 && !has(words, "i", "items", "things", "business")))
    return { qualifiers, doubt: UNINTRODUCED };
  return { qualifiers: has(words.slice(0, 1), "i") && !has(words, "behalf") ? [] : qualifiers };
}

const PROPOSAL_HEADER =
  /^[ \t]{0,8}(?:ID|Title|Adoption index|AI|Author|Co-?authors?)(?:\(s\))?:.*\n(?=[ \t]{0,8}(?:Title|Adoption index|AI|Author|Co-?authors?)(?:\(s\))?:)/gim;
const PROPOSAL_END = /^[ \t]{0,8}(?:([-=~`/*_#])\1{4,}|\}+)[ \t]*$/gm;

/** The texts that a proposal's header begins, each running to the next line of marks. One with none has no `end`. */
const proposalsIn = remembered((body: AuthorText): { start: number; end: number | undefined }[] => {
  const ends = [...body.own().matchAll(PROPOSAL_END)].map(({ index }) => index);
  return [...body.own().matchAll(PROPOSAL_HEADER)].map(({ index }) => ({
    start: index,
    end: ends[sortedIndex(ends, index)],
  }));
});

/** A proposal is not written in the first person, so where its end is not marked, "I" is the sender again. */
function isInProposal({ start, text }: Sentence, body: AuthorText): boolean {
  const proposals = proposalsIn(body);
  const proposal = proposals[sortedIndexBy<{ start: number }>(proposals, { start: start + 1 }, "start") - 1];
  if (!proposal) return false;
  return proposal.end === undefined ? !/\b(?:I|me|my)\b/i.test(text) : start < proposal.end;
}

/** An officer may sign off another office's report with an action, but never indents one or files it under a heading. */
function contextInReport({ indent, bulleted, block, text }: Sentence, known: boolean): BlockContext {
  const standsApart = indent === 0 && !bulleted && !block && /^I\b/.test(text);
  return { inert: known || !standsApart, doubt: IN_REPORT, inReport: true };
}

export function blockContextOf(sentence: Sentence, body: AuthorText): BlockContext {
  const { report } = body.setting;
  if (isInProposal(sentence, body)) return { inert: true };
  if (report && sentence.start >= report.start && sentence.start < report.end)
    return contextInReport(sentence, report.known);
  const qualifiers: Qualifiers[] = [];
  const blocks: BlockContext = { qualifiers, doubt: sentence.doubt };
  for (let { block } = sentence, depth = 0; block && depth < 30; block = block.parent, depth++) {
    const own = contextFrom(block, sentence, block.opener ? body.tokens(block.opener) : []);
    if (own.inert) return own;
    blocks.doubt ??= own.doubt;
    if (own.standsAlone) blocks.standsAlone = true;
    blocks.listed = own.listed === "intended" ? own.listed : (blocks.listed ?? own.listed);
    qualifiers.push(...(own.qualifiers ?? []));
  }
  return blocks;
}
