// A repealed rule leaves no history. So a repeal is shown by three things together: an adopted proposal orders it, the
// ruleset before has the rule, and the ruleset after does not.
import { DAY, isoDay } from "../../../../lib/time.js";
import type { ChangedRule, ListedRule, Resolution, Ruleset } from "../../../../reports/facts.js";
import type { Cited } from "../../../../reports/known-facts.js";
import { resolutions, takesAccountOf } from "../../../../reports/resolutions.js";
import { type Finding, finding, type Inquiry } from "../finding.js";
import { adopted, isTooWeakFor, ruleIn } from "./proposals.js";

/** Across a longer gap in the archive, too much else could have removed the rule. */
const RULESETS_WITHIN = 62 * DAY;

interface Editions {
  before: Cited<Ruleset>;
  after: Cited<Ruleset>;
  later: Cited<Ruleset>[];
}

function editionsAround({ facts }: Inquiry, resolution: Resolution): Editions | undefined {
  const sound = facts.of("ruleset").filter(({ doubt }) => !doubt);
  const inOrder = sound.toSorted((one, other) => one.fact.at - other.fact.at);
  const before = inOrder.findLast(({ fact }) => (fact.until ?? fact.at) < resolution.at);
  const [after, ...later] = inOrder.filter(({ fact }) => takesAccountOf(fact, resolution));
  if (!before || !after) return undefined;
  const isNear = ({ fact }: Cited<Ruleset>): boolean => Math.abs(fact.at - resolution.at) < RULESETS_WITHIN;
  return isNear(before) && isNear(after) ? { before, after, later } : undefined;
}

function orderedRepealed({ text }: Resolution, ruleset: Ruleset): ListedRule[] {
  const repeals = text?.instructions.filter(({ verb }) => verb === "repeal") ?? [];
  const rules = repeals.map((instruction) => ruleIn(ruleset, instruction));
  return [...new Set(rules.filter((rule) => rule !== undefined))];
}

/** The rules that this proposal, and nothing else that is known, repealed. */
function repealedBy({ facts }: Inquiry, resolution: Resolution, { before, after, later }: Editions): ChangedRule[] {
  const meanwhile = resolutions(facts)
    .filter(({ fact, official }) => official && fact.outcome === "ADOPTED")
    .map(({ fact }) => fact)
    .filter((other) => other.at <= after.fact.at && !takesAccountOf(before.fact, other));
  const others = meanwhile.filter(({ proposal }) => proposal !== resolution.proposal);
  return orderedRepealed(resolution, before.fact).flatMap((listed): ChangedRule[] => {
    const [rule, power, , revision] = listed;
    const remains = ruleIn(after.fact, { rule }) !== undefined;
    const hasRival = others.some((other) => orderedRepealed(other, before.fact).includes(listed));
    // A rule that is enacted again gets a new revision. One that is back unchanged was never repealed.
    const isBack = later.some(({ fact }) => ruleIn(fact, { rule })?.[3] === revision);
    if (remains || hasRival || isBack || isTooWeakFor(resolution, power)) return [];
    const powerMayDiffer = meanwhile.some(({ text }) => text?.changesPower);
    return [[rule, powerMayDiffer ? null : power]];
  });
}

/** Each adopted proposal whose repeals are shown, and are `enough`. */
export function repealsShown(inquiry: Inquiry, enough: (rules: ChangedRule[]) => boolean): Finding[] {
  return adopted(inquiry).flatMap((cited) => {
    const { fact } = cited;
    const editions = fact.text?.instructions.some(({ verb }) => verb === "repeal") && editionsAround(inquiry, fact);
    const repealed = editions ? repealedBy(inquiry, fact, editions) : [];
    if (!editions || !enough(repealed)) return [];
    const { before, after } = editions;
    const numbers = repealed.map(([rule]) => rule);
    const claim = inquiry.facts
      .claimsAgainst(after.source)
      .find(({ deed }) => [fact.proposal, ...numbers].some((number) => deed.what?.includes(String(number))));
    const rules = numbers.length === 1 ? `rule ${numbers[0]} is` : `rules ${numbers.join(", ")} are`;
    return finding(inquiry, cited, {
      subject: `P${fact.proposal}`,
      doubt: claim && `${inquiry.facts.names.senderOf(claim.source)} has made a claim of error about the repeal`,
      remark: `${rules} in the ruleset of ${isoDay(before.fact.at)}, and gone from that of ${isoDay(after.fact.at)}`,
    });
  });
}
