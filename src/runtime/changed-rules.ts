// The bot applies one edition of the rules. This finds those of them that the Rulekeepor's latest ruleset has changed.
import { type Revisions, RULESET_DATE } from "../agora/rules.js";
import type { Instant } from "../lib/time.js";
import { ofLatestReport } from "../reports/known-facts.js";
import { knownFacts } from "./known-facts.js";
import type { Context } from "./office.js";

interface OutdatedRule {
  rule: string;
  applied: number;
  /** Undefined if the rule is gone. */
  revision: number | undefined;
  /** When the ruleset that shows it was published. */
  published: Instant;
}

export async function changedRules(context: Context, ...tables: Revisions[]): Promise<OutdatedRule[]> {
  const [ruleset] = ofLatestReport((await knownFacts(context, context.now)).of("ruleset"));
  if (!ruleset) return [];
  const { fact, source } = ruleset;
  const revisions = new Map(fact.rules.map(([rule, , , revision]) => [rule, revision]));
  // A rule is not gone just because a ruleset is cut short, or is older than the rule.
  const listsEveryRule = fact.count === revisions.size && source.time >= RULESET_DATE;
  return tables.flatMap(Object.entries).flatMap(([rule, applied]) => {
    const revision = revisions.get(Number(rule));
    const isChanged = revision === undefined ? listsEveryRule : revision > applied;
    return isChanged ? { rule, applied, revision, published: source.time } : [];
  });
}
