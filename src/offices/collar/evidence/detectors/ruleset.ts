// What the Rulekeepor's publications show: the rules as they stand, and Emergency Regulations.
import type { Resolution, Ruleset, RuleWords } from "../../../../reports/facts.js";
import type { Cited } from "../../../../reports/known-facts.js";
import { resolutions } from "../../../../reports/resolutions.js";
import { type Detector, type Finding, finding, findingNow, type Inquiry } from "../finding.js";
import { leadsFromDeeds } from "./announced.js";

function isPrime(number: number): boolean {
  for (let factor = 2; factor * factor <= number; factor++) if (number % factor === 0) return false;
  return number > 1;
}

/** The holder's edition of the latest date, which need not be the last one sent. */
function latest<Said extends Ruleset | RuleWords>(all: Cited<Said>[]): Cited<Said> | undefined {
  const official = all.filter((each) => each.official);
  return (official.length > 0 ? official : all).toSorted((one, other) => one.fact.at - other.fact.at).at(-1);
}

interface RulesetQuestion<Said extends Ruleset | RuleWords> {
  edition: Cited<Said> | undefined;
  holds: boolean;
  /** Whether an adopted text could change the answer. */
  bears: (text: NonNullable<Resolution["text"]>) => boolean;
}

/** The latest edition's answer, as a lead either way if a proposal that it does not include could change it. */
function rightNow<Said extends Ruleset | RuleWords>(
  inquiry: Inquiry,
  { edition, holds, bears }: RulesetQuestion<Said>,
): Finding[] {
  if (!edition) return [];
  const { facts } = inquiry;
  const highest = edition.source.facts.find((fact) => fact.type === "ruleset")?.highestProposal ?? Infinity;
  const since = resolutions(facts).filter(
    ({ fact }) =>
      (fact.outcome ?? "ADOPTED") === "ADOPTED" &&
      ((fact.until ?? fact.at) > edition.fact.at || fact.proposal > highest) &&
      (!fact.text || bears(fact.text)),
  );
  if (!holds) {
    const doubt = "the latest ruleset says otherwise, but does not include this proposal";
    return since.flatMap((cited) => finding(inquiry, cited, { subject: `P${cited.fact.proposal}`, doubt }));
  }
  const unread = facts.drifted.find(
    ({ report, time }) => time > edition.source.time && /ruleset|resolution/.test(report?.kind ?? ""),
  );
  const doubt =
    (since[0] && `proposal ${since[0].fact.proposal} has passed since, and may have changed it`) ||
    (unread && `a later ${unread.report?.kind} could not be read in full`);
  return findingNow(inquiry, edition, { doubt });
}

function ruleWith({ words }: RuleWords, word: string): number | undefined {
  return words.find(([, each]) => each.includes(word))?.[0];
}

function containing(inquiry: Inquiry, word: string, wanted: boolean): Finding[] {
  const edition = latest(inquiry.facts.of("rule-words"));
  const rule = edition && ruleWith(edition.fact, word);
  const found = rightNow(inquiry, {
    edition,
    holds: (rule !== undefined) === wanted,
    bears: ({ words, instructions }) =>
      words.includes(word) || (rule !== undefined && instructions.some((each) => (each.rule ?? rule) === rule)),
  });
  const where = rule === undefined ? `no rule has "${word}"` : `rule ${rule} has "${word}"`;
  return found.map((each) => (each.subject ? each : { ...each, note: `${where}; ${each.note}` }));
}

export const RULESET: Detector[] = [
  {
    text: /^right now a (prime|non-prime) number of rules exists?$/,
    best: "shown",
    answers: (kind) => ["is the number of rules prime", kind === "prime"],
    find(inquiry, kind) {
      const edition = latest(inquiry.facts.of("ruleset"));
      return rightNow(inquiry, {
        edition,
        holds: isPrime(edition?.fact.count ?? 0) === (kind === "prime"),
        bears: ({ instructions, words }) =>
          instructions.some(({ verb }) => verb !== "amend") || /\b(?:repeal|(?:re)?enact)(?:ed)?\b/.test(words),
      });
    },
  },
  {
    text: /^right now (?:1|one) or more rules contain "(\p{L}+)" in their text$/u,
    best: "shown",
    answers: (word) => [`does a rule have ${word}`, true],
    find: (inquiry, word) => containing(inquiry, word, true),
  },
  {
    text: /^right now no rules contain "(\p{L}+)" in their text$/u,
    best: "shown",
    answers: (word) => [`does a rule have ${word}`, false],
    find: (inquiry, word) => containing(inquiry, word, false),
  },
  {
    text: /^the prime minister (?:has enacted|enacts) an emergency regulation$/,
    best: "shown",
    find: (inquiry) => [
      // Only the Prime Minister can enact one (R2614), unless a proposal does.
      ...inquiry.facts.of("emergency-regulation").flatMap((cited) =>
        finding(inquiry, cited, {
          subject: cited.fact.id,
          doubt: /^(?:P|Proposal |R|Rule )\d/.test(cited.fact.by) && "it was not enacted by a person",
        }),
      ),
      ...leadsFromDeeds(inquiry, "enact-emergency-regulation"),
    ],
  },
  {
    text: /^a switch defined by the rules has the value "([^"]+)"$/,
    best: "lead",
    find(inquiry, value) {
      const edition = latest(inquiry.facts.of("rule-words"));
      const rule = edition && ruleWith(edition.fact, value);
      return [
        ...leadsFromDeeds(inquiry, "flip-switch", ({ what }) => !!what?.toLowerCase().includes(value)),
        ...(edition && rule ? finding(inquiry, edition, { doubt: `rule ${rule} has the word "${value}"` }) : []),
      ];
    },
  },
];
