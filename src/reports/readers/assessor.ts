// The Assessor's resolution of proposals: a summary table, a block for each decision, and the adopted texts.

import { oneLine } from "../../lib/layout.js";
import type { Instant } from "../../lib/time.js";
import type { ProposalText, Resolution } from "../facts.js";
import { after, before, quoted, type ReportReader, sections } from "../reader.js";
import { readProposalText } from "./proposal-text.js";

const TEXTS_BEGIN = /^ *(?:The\s+full\s+text\s+of\s+each|\/{10,})/im;
const BLOCK = /^ *PROPOSAL\s+(\d{3,5})[A-Z]?\b/gm;
const FIELD =
  /^ *(AUTHOR|CLASS|CHAMBER|SPONSORED|FOR|AGAINST|PRESENT|BALLOTS|AI|POPULARITY|OUTCOME)\s*(?:\((\d+|F\/A)\))?:/gm;
const OTHER_FIELD = /\n *[A-Z][A-Z ]{2,30}(?:\(\d+\))?:/;
const MOST_PROPOSALS = 500;

interface AdoptedText {
  title: string | null;
  body: string;
  /** No closing line follows it. */
  mayBeCutShort: boolean;
}

function readTexts(text: string): Map<number, AdoptedText> {
  const texts = new Map<number, AdoptedText>();
  const all = sections(text, /^ *\/{10,}\s+ID: *(\d+)/gm);
  for (const [place, { head, body }] of all.entries()) {
    const title = /^ *Title: *(.+)/m.exec(before(body, /\n *\n/))?.[1] ?? null;
    const fields = /^.*(?:\n *(?:Title|Adoption index|Author|Co-?authors?(?:\(s\))?):.*)*/i;
    const mayBeCutShort = place === all.length - 1 && !/^ *\/{10,}/m.test(body);
    if (!texts.has(Number(head[1]))) texts.set(Number(head[1]), { title, body: after(body, fields), mayBeCutShort });
  }
  return texts;
}

function textOf({ body, mayBeCutShort }: AdoptedText): ProposalText {
  const text = readProposalText(body);
  return { ...text, mayChangeRules: text.mayChangeRules || mayBeCutShort };
}

/** A name can end in a mark of voting strength. */
function votersIn(list = ""): string[] {
  const names = oneLine(before(list, OTHER_FIELD)).split(/ *, */);
  return names.map((name) => name.replace(/[~!@#$%^&*+]+$/, "")).filter(Boolean);
}

function outcomeIn(text: string): Resolution["outcome"] {
  if (/^FAILED[\s_]+QUORUM\b/.test(text)) return "FAILED QUORUM";
  if (/^ADOPTED *(?:\n|$)/.test(text)) return "ADOPTED";
  return /^REJECTED\b/.test(text) ? "REJECTED" : null;
}

function readBlock(proposal: number, block: string, table: string, at: Instant, adopted?: AdoptedText): Resolution {
  const fields = sections(block, FIELD);
  const field = (name: string): (typeof fields)[number] | undefined => fields.find(({ head }) => head[1] === name);
  const outcome = outcomeIn(field("OUTCOME")?.body.trimStart() ?? "");
  const written = /^\((.*)\)$/.exec(oneLine(block.slice(0, fields[0]?.head.index)))?.[1];
  const title = written ?? adopted?.title ?? null;
  const [, strengthFor, strengthAgainst] = /^\s*(\d+)\/(\d+)/.exec(field("AI")?.body ?? "") ?? [];
  const index = /AI\s*=\s*(\d+(?:\.\d+)?)/.exec(field("AI")?.body ?? "")?.[1];

  const faults: string[] = [];
  const votes = (name: string, strength = "0"): number | null => {
    const found = field(name);
    const count = Number(found?.head[2] ?? Number.NaN);
    const nobody = before(found?.body ?? "", OTHER_FIELD).trim() === "";
    if (Number.isNaN(count)) faults.push(`has no count of votes ${name}`);
    else if (nobody !== (count === 0) || (count === 0 && strength !== "0")) {
      faults.push(`has a count of votes ${name} that disagrees with its tally`);
    }
    return Number.isNaN(count) ? null : count;
  };
  const counts = { for: votes("FOR", strengthFor), against: votes("AGAINST", strengthAgainst) };
  if (!outcome) faults.push("has no outcome");
  if (new Set(fields.map(({ head }) => head[1])).size < fields.length) faults.push("runs into another's block");
  const row = new RegExp(`^ *${proposal}\\w? .* (ADOPTED|REJECTED|FAILED QUORUM) *$`, "m").exec(table)?.[1];
  if (outcome && row && row !== outcome) faults.push("has another outcome in the summary");

  const lines = ["FOR", "AGAINST"].map((name) => field(name)?.head[0] ?? "");
  return {
    type: "resolution",
    at,
    quote: quoted(`PROPOSAL ${proposal}${title ? ` (${title})` : ""}`, ...lines, outcome ? `OUTCOME: ${outcome}` : ""),
    proposal,
    title,
    outcome,
    author: field("AUTHOR")?.body.trim().split("\n")[0]?.trim() || null,
    votes: counts,
    voters: {
      for: votersIn(field("FOR")?.body),
      against: votersIn(field("AGAINST")?.body),
      present: votersIn(field("PRESENT")?.body),
    },
    adoptionIndex: index ? Number(index) : null,
    text: adopted && outcome === "ADOPTED" ? textOf(adopted) : null,
    ...(faults[0] && { unsure: `proposal ${proposal} ${faults[0]}` }),
  };
}

export const assessor: ReportReader = {
  office: "Assessor",
  kind: "resolution",
  subject: /resolution of proposal/i,
  heading: /^ *RESOLUTION OF PROPOSALS?\b|hereby resolve the Agoran decisions? to adopt/im,
  read(text, published) {
    const decisions = before(text, TEXTS_BEGIN);
    const texts = readTexts(text.slice(decisions.length));
    const blocks = sections(decisions, BLOCK);
    if (blocks.length > MOST_PROPOSALS) return { facts: [], drift: `it has more than ${MOST_PROPOSALS} proposals` };
    const table = decisions.slice(0, blocks[0]?.head.index);
    const facts = blocks.map(({ head, body }) =>
      readBlock(Number(head[1]), body, table, published, texts.get(Number(head[1]))),
    );
    if (facts.length === 0) return { facts, drift: "it has no block for any proposal" };
    const numbers = facts.map(({ proposal }) => proposal);
    for (const fact of facts) {
      if (numbers.indexOf(fact.proposal) !== numbers.lastIndexOf(fact.proposal)) {
        fact.unsure ??= `proposal ${fact.proposal} has two blocks`;
      }
    }
    const resolves = /\bI\s+(?:hereby\s+)?resolve\b/i.test(table);
    return {
      facts,
      covers: numbers.map((number) => `P${number}`).join(" "),
      drift: resolves ? undefined : 'it does not say "I hereby resolve"',
    };
  },
};
