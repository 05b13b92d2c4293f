// The bot applies one edition of the rules, so the officer hears when the Rulekeepor publishes another.
import { AGORAN_RULES, RULESET_DATE } from "../../agora/rules.js";
import { stamp } from "../../lib/time.js";
import { ofLatestReport } from "../../reports/known-facts.js";
import type { Context } from "../context.js";
import { knownFacts } from "../known-facts.js";
import type { AgendaItem } from "./item.js";

/** One line for each rule that is amended or gone. Each is told once. */
export async function amendedRules(context: Context): Promise<AgendaItem[]> {
  const [ruleset] = ofLatestReport((await knownFacts(context, context.now)).of("ruleset"));
  if (!ruleset) return [];
  const { fact, source } = ruleset;
  const published = new Map(fact.rules.map(([rule, , , revision]) => [rule, revision]));
  // A rule is not gone just because a ruleset is cut short, or is older than the rule.
  const listsEveryRule = fact.count === published.size && source.time >= RULESET_DATE;
  const tables = [AGORAN_RULES, ...context.offices.map(({ law }) => law.revisions)];
  const which = `the ruleset of ${stamp(source.time)}`;
  return tables.flatMap(Object.entries).flatMap(([rule, applied]) => {
    const revision = published.get(Number(rule));
    if (revision === undefined ? !listsEveryRule : revision <= applied) return [];
    const change =
      revision === undefined ? `is gone from ${which}` : `has been amended: ${which} has revision ${revision}`;
    return {
      key: `amended:${rule}/${revision ?? "gone"}`,
      kind: "amended",
      title: `Rule ${rule} ${change}. The bot still applies revision ${applied}, so check its work, and look for a newer release.`,
      news: true,
    };
  });
}
