// Proposals that change rules. Passing is not changing: a text only suggests, and the Rulekeepor's histories prove.

import { counted } from "../../../../lib/layout.js";
import { DAY } from "../../../../lib/time.js";
import type { ChangedRule, Instruction, Resolution } from "../../../../reports/facts.js";
import { resolutions } from "../../../../reports/resolutions.js";
import { type Detector, type Finding, finding, type Inquiry } from "../finding.js";
import { adopted, FULL_POWER, powerOf, ruleMeant } from "./proposals.js";
import { repealsShown } from "./repeals.js";

type Verb = Instruction["verb"];
const VERBS: Record<string, Verb> = { amending: "amend", creating: "enact", enacting: "enact", repealing: "repeal" };

/** The histories' dates have been out by a week or more. */
const DATES_ERR_BY = 14 * DAY;
const ONLY_ATTEMPTED = "this is what its text attempts, and a change can fail";

/** `suggests` gives the words of a text that suggest the event, if any do. */
function attempts(inquiry: Inquiry, suggests: (resolution: Resolution) => string | undefined | false): Finding[] {
  return adopted(inquiry).flatMap((cited) => {
    const { fact } = cited;
    const words = fact.text && suggests(fact);
    if (!words) return [];
    const subject = `P${fact.proposal}`;
    return finding(inquiry, cited, { subject, doubt: `${words}; ${ONLY_ATTEMPTED}` });
  });
}

/** What the full rulesets credit to each proposal, where `enough` holds of it. */
function recorded(inquiry: Inquiry, verb: Verb, enough: (rules: ChangedRule[]) => boolean): Finding[] {
  if (verb === "repeal") return repealsShown(inquiry, enough);
  const { facts } = inquiry;
  const editions = facts.of("rule-histories");
  const seen = new Set<number>();
  return editions.toReversed().flatMap((edition) =>
    edition.fact.proposals.flatMap((changes) => {
      const { proposal } = changes;
      if (!enough(changes[verb]) || seen.has(proposal)) return [];
      if (!edition.doubt) seen.add(proposal);
      // The Rulekeepor sometimes corrects a rule's history, so a change counts only if later rulesets still show it. A
      // rule that has since been repealed is in none of them, and that is no correction.
      const later = editions.filter(
        ({ official, source, fact }) => official && source.time > edition.source.time && fact.from <= changes.at,
      );
      const kept = changes[verb].filter(([rule]) =>
        later.every(({ fact, source }) => {
          const credited = fact.proposals.find((each) => each.proposal === proposal)?.[verb];
          const rules = source.facts.find((each) => each.type === "ruleset")?.rules;
          return credited?.some(([each]) => each === rule) || !rules?.some(([each]) => each === rule);
        }),
      );
      const decisions = resolutions(facts).filter(({ fact, official }) => official && fact.proposal === proposal);
      const passed = decisions.find(({ fact }) => fact.outcome === "ADOPTED");
      const doubt =
        (!enough(kept) && "a later ruleset no longer records all of it") ||
        passed?.doubt ||
        (!passed && decisions.some(({ fact }) => fact.outcome === "REJECTED") && "the Assessor says it was rejected") ||
        (!passed &&
          (changes.at < inquiry.since + DATES_ERR_BY ||
            Math.min(changes.at + DATES_ERR_BY, edition.source.time) > inquiry.at) &&
          "only the ruleset dates it, and its dates can be wrong");
      const rules = changes[verb].map(([rule, power]) => `${rule}${power === null ? "" : ` (power ${power})`}`);
      return finding(
        inquiry,
        { ...edition, fact: { ...edition.fact, quote: changes.quotes[verb] ?? edition.fact.quote } },
        {
          subject: `P${proposal}`,
          when: passed?.fact ?? changes,
          doubt,
          remark: `the histories show it ${verb}ing ${rules.length === 1 ? "rule" : "rules"} ${rules.join(", ")}`,
        },
      );
    }),
  );
}

function changingPowerfulRule(inquiry: Inquiry, doing: string, above: string): Finding[] {
  const [verb = "amend", limit] = [VERBS[doing], Number(above)];
  const attempted = attempts(inquiry, (resolution) => {
    const index = resolution.adoptionIndex ?? FULL_POWER;
    if (index <= limit && index < FULL_POWER) return false;
    const instructions = resolution.text?.instructions ?? [];
    // Where a rule's power is unknown, the adoption index hints at it: authors ask for no more than they need.
    const plain = instructions.find(
      (each) => each.verb === verb && (powerOf(inquiry, resolution, each) ?? index) > limit,
    );
    if (plain || verb !== "amend") return plain && `it says "${plain.quote}"`;
    const named = resolution.text?.mentions.find(
      (rule) =>
        !instructions.some((each) => each.rule === rule) &&
        (ruleMeant(inquiry, resolution, { rule })?.[1] ?? 0) > limit,
    );
    return named !== undefined && `it names rule ${named}`;
  });
  return [...recorded(inquiry, verb, (rules) => rules.some(([, power]) => (power ?? 0) > limit)), ...attempted];
}

function changingManyRules(inquiry: Inquiry, doing: string, above: string): Finding[] {
  const [verb = "amend", limit] = [VERBS[doing], Number(above)];
  const attempted = attempts(inquiry, (resolution) => {
    const { instructions = [], mentions = [] } = resolution.text ?? {};
    const own = instructions.filter((each) => each.verb === verb);
    const targets = own.map((each, place) =>
      verb === "enact" ? place : (each.rule ?? ruleMeant(inquiry, resolution, each)?.[0] ?? each.title ?? place),
    );
    const count = new Set(targets).size;
    if (count > limit) return `it would ${verb} ${counted(count, "rule")}`;
    const several = own.find((each) => each.several);
    if (several) return `it says "${several.quote}"`;
    const unread = mentions.filter((rule) => !instructions.some((each) => each.rule === rule));
    return (
      verb !== "enact" && count > 0 && count + unread.length > limit && `it names ${counted(mentions.length, "rule")}`
    );
  });
  return [...recorded(inquiry, verb, (rules) => rules.length > limit), ...attempted];
}

const DOING = Object.keys(VERBS).join("|");
const powerful = new RegExp(`^a proposal passes (${DOING}) a rule of power (?:>|greater than) ?(\\d+(?:\\.\\d+)?)$`);
const many = new RegExp(`^a proposal passes (${DOING}) more than (\\d+) rules?$`);

export const RULE_CHANGES: Detector[] = [
  { text: powerful, best: "shown", find: changingPowerfulRule },
  { text: many, best: "shown", find: changingManyRules },
];
