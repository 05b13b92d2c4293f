// The Rulekeepor's short and full logical rulesets.

import { oneLine } from "../../lib/layout.js";
import type { Instant } from "../../lib/time.js";
import { asOf } from "../dates.js";
import type { Fact, RuleWords } from "../facts.js";
import { before, type FactsRead, quoted, type Reader, sections, wordsOf } from "../reader.js";
import { readHistories } from "./rule-histories.js";

const RULE = /^Rule (\d+)\/\d+ \(Power ?= ?(\d+(?:\.\d+)?)\) *\n+(.*(?:\n\w.*(?=\n *\n +\S))?)/gm;

/** Null when nothing marks the end of the text, which may then be cut short. */
function textOf(body: string): string | null {
  const history = /^History: *$/m.exec(body)?.index;
  const end = history ?? [...before(body, /^={20,}/m).matchAll(/^-{20,}/gm)].at(-1)?.index;
  return end === undefined ? null : body.slice(0, end);
}

function wordsByRule(rules: { number: number; text: string }[]): RuleWords["words"] {
  const seen = new Set<string>();
  return rules.map(({ number, text }) => {
    const fresh = wordsOf(text).filter((word) => !seen.has(word));
    for (const word of fresh) seen.add(word);
    return [number, fresh.join(" ")];
  });
}

function readRuleset(text: string, published: Instant, full: boolean): FactsRead {
  const found = sections(text, RULE);
  const rules = found.map(({ head, body }) => {
    const own = textOf(body);
    const [number, power, title] = [Number(head[1]), Number(head[2]), oneLine(head[3] ?? "")];
    const revision = Number(/\/(\d+)/.exec(head[0])?.[1]);
    return {
      number,
      power,
      title,
      revision,
      text: own ?? body,
      closed: own !== null,
      rest: body.slice(own?.length ?? 0),
    };
  });
  const top = text.slice(0, found[0]?.head.index);
  const stated = /Number\s+of\s+rules\s+currently\s+enacted:\s*(\d+)/i.exec(top);
  if (rules.length === 0) return { facts: [], drift: "it has no rule's heading" };
  const count = Number(stated?.[1] ?? rules.length);
  const highest = /Highest\s+ID'd\s+Proposal\s+Passed:\s*(\d+)/i.exec(top)?.[1];
  const date = /Date of this ruleset:.*/i.exec(top)?.[0] ?? "";
  const said = { ...asOf(top, published), quote: quoted(date, stated?.[0] ?? found[0]?.head[0] ?? "") };

  const facts: Fact[] = [
    {
      type: "ruleset",
      ...said,
      count,
      highestProposal: highest ? Number(highest) : null,
      rules: rules.map(({ number, power, title, revision }) => [number, power, title, revision]),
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

export const shortRuleset: Reader = {
  office: "Rulekeepor",
  kind: "short ruleset",
  subject: /short logical ruleset|\bslr\b/i,
  heading: /^ *THE SHORT LOGICAL RULESET/im,
  read: (text, published) => readRuleset(text, published, false),
};

export const fullRuleset: Reader = {
  office: "Rulekeepor",
  kind: "full ruleset",
  subject: /full logical ruleset|\bflr\b/i,
  heading: /^ *THE FULL LOGICAL RULESET/im,
  read: (text, published) => readRuleset(text, published, true),
};
