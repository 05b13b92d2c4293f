// The Rulekeepor's short and full logical rulesets.

import { oneLine } from "../../lib/layout.js";
import type { Instant } from "../../lib/time.js";
import { asOf } from "../dates.js";
import type { Fact, RuleWords } from "../facts.js";
import { before, distinctWordsIn, type FactsRead, quoted, type ReportReader, sections } from "../reader.js";
import { readHistories } from "./rule-histories.js";

const RULE = /^Rule (\d+)\/(\d+) \(Power ?= ?(\d+(?:\.\d+)?)\) *\n+(.*(?:\n\w.*(?=\n *\n +\S))?)/gm;
const FIRST_RULE = new RegExp(RULE.source, "m");

/** Null when nothing marks the end of the text, which may then be cut short. */
function textOf(body: string): string | null {
  const history = /^History: *$/m.exec(body)?.index;
  const end = history ?? [...before(body, /^={20,}/m).matchAll(/^-{20,}/gm)].at(-1)?.index;
  return end === undefined ? null : body.slice(0, end);
}

function wordsByRule(rules: { number: number; text: string }[]): RuleWords["words"] {
  const seen = new Set<string>();
  return rules.map(({ number, text }) => {
    const fresh = distinctWordsIn(text).filter((word) => !seen.has(word));
    for (const word of fresh) seen.add(word);
    return [number, fresh.join(" ")];
  });
}

export interface PrintedRule {
  number: number;
  revision: number;
  power: number;
  title: string;
  text: string;
  /** Something marks the end of its text. */
  closed: boolean;
  /** What follows its text: in the full ruleset, its history and annotations. */
  rest: string;
  /** The lines that its text runs between, counted from 1. */
  lines: [from: number, to: number];
}

const lineEndsIn = (text: string): number => text.split("\n").length - 1;

export function readRules(text: string): PrintedRule[] {
  let line = 1 + lineEndsIn(before(text, FIRST_RULE));
  return sections(text, RULE).map(({ head, body }) => {
    const own = textOf(body);
    const titleLine = line + lineEndsIn(head[0]);
    line = titleLine + lineEndsIn(body);
    return {
      number: Number(head[1]),
      revision: Number(head[2]),
      power: Number(head[3]),
      title: oneLine(head[4] ?? ""),
      text: own ?? body,
      closed: own !== null,
      rest: body.slice(own?.length ?? 0),
      lines: [titleLine + 1, titleLine + lineEndsIn((own ?? body).trimEnd())],
    };
  });
}

function readRuleset(text: string, published: Instant, full: boolean): FactsRead {
  const rules = readRules(text);
  const top = before(text, FIRST_RULE);
  const stated = /Number\s+of\s+rules\s+currently\s+enacted:\s*(\d+)/i.exec(top);
  if (rules.length === 0) return { facts: [], drift: "it has no rule's heading" };
  const count = Number(stated?.[1] ?? rules.length);
  const highest = /Highest\s+ID'd\s+Proposal\s+Passed:\s*(\d+)/i.exec(top)?.[1];
  const date = /Date of this ruleset:.*/i.exec(top)?.[0] ?? "";
  const said = { ...asOf(top, published), quote: quoted(date, stated?.[0] ?? `Rule ${rules[0]?.number}`) };

  const facts: Fact[] = [
    {
      type: "ruleset",
      ...said,
      count,
      highestProposal: highest ? Number(highest) : null,
      rules: rules.map(({ number, power, title, revision, lines }) => [number, power, title, revision, ...lines]),
    },
    { type: "rule-words", ...said, words: wordsByRule(rules) },
  ];
  if (full) facts.push({ type: "rule-histories", ...said, ...readHistories(rules, published) });

  const distinct = new Set(rules.map(({ number }) => number)).size;
  const open = rules.find(({ closed }) => !closed);
  if (!stated) return { facts, drift: "it does not say how many rules there are" };
  if (count !== rules.length || count !== distinct) {
    return { facts, drift: `it says that there are ${count} rules, but has ${rules.length} headings` };
  }
  return { facts, drift: open && `the text of rule ${open.number} has no end` };
}

export const shortRuleset: ReportReader = {
  office: "Rulekeepor",
  kind: "short ruleset",
  subject: /short logical ruleset|\bslr\b/i,
  heading: /^ *THE SHORT LOGICAL RULESET/im,
  read: (text, published) => readRuleset(text, published, false),
};

export const fullRuleset: ReportReader = {
  office: "Rulekeepor",
  kind: "full ruleset",
  subject: /full logical ruleset|\bflr\b/i,
  heading: /^ *THE FULL LOGICAL RULESET/im,
  read: (text, published) => readRuleset(text, published, true),
};
