// A proposal that passes and changes no rule. It is shown when its text orders no change, and the next full ruleset
// records none. One that tries to change a rule and fails is arguable, and stays a lead.

import { isoDay } from "../../../../lib/time.js";
import type { Resolution, RuleHistories } from "../../../../reports/facts.js";
import type { Cited } from "../../../../reports/known-facts.js";
import { takesAccountOf } from "../../../../reports/resolutions.js";
import { type Detector, type Finding, type FindingDetails, finding, type Inquiry } from "../finding.js";
import { adopted, isTooWeakFor, powerOf, ruleIn } from "./proposals.js";

type Text = NonNullable<Resolution["text"]>;

/** Whether the next full ruleset bears out a text that orders no change. */
function borneOut(editions: Cited<RuleHistories>[], resolution: Resolution, text: Text): FindingDetails {
  if (text.mayChangeRules) return { doubt: "no order to change a rule was found, but its wording might make one" };
  for (const { fact, source } of editions) {
    const ruleset = source.facts.find((each) => each.type === "ruleset");
    if (!ruleset || !takesAccountOf(ruleset, resolution) || fact.from > resolution.at) continue;
    // A repeal would leave no history, so each rule that the text names must still be there.
    const gone = text.mentions.find((rule) => !ruleIn(ruleset, { rule }));
    if (gone) return { doubt: `it names rule ${gone}, which is not in the next full ruleset` };
    if (editions.some((each) => each.fact.named.includes(resolution.proposal)))
      return { doubt: "a rule's history names it" };
    return { remark: `it orders no rule change, and the full ruleset of ${isoDay(fact.at)} records none` };
  }
  return { doubt: "it orders no rule change, but no full ruleset has confirmed that yet" };
}

function changingNoRule(inquiry: Inquiry): Finding[] {
  const editions = inquiry.facts.of("rule-histories").filter(({ doubt }) => !doubt);
  const credited = new Set(editions.at(-1)?.fact.proposals.map(({ proposal }) => proposal));
  return adopted(inquiry).flatMap((cited) => {
    const { fact } = cited;
    const subject = `P${fact.proposal}`;
    if (!fact.text || credited.has(fact.proposal)) return [];
    const { instructions } = fact.text;
    if (instructions.length === 0) return finding(inquiry, cited, { subject, ...borneOut(editions, fact, fact.text) });
    const allFail = instructions.every(
      (each) => each.verb !== "enact" && isTooWeakFor(fact, powerOf(inquiry, fact, each) ?? 0),
    );
    const doubt = "its adoption index is below the power of each rule that it would change";
    return allFail ? finding(inquiry, cited, { subject, doubt }) : [];
  });
}

export const NO_RULE_CHANGE: Detector[] = [
  {
    text: /^a proposal passes that (?:doesn't|does not) amend enact or repeal any rules?$/,
    best: "shown",
    find: changingNoRule,
  },
];
