// An office's law is one edition of its rules, so the officer hears when the Rulekeepor publishes a later one.
import { stamp } from "../../lib/time.js";
import { ofLatestReport } from "../../reports/known-facts.js";
import type { Context } from "../context.js";
import { knownFacts } from "../known-facts.js";
import type { Office } from "../office.js";
import type { AgendaItem } from "./item.js";

export async function amendedRules(context: Context, { law }: Office): Promise<AgendaItem[]> {
  if (!law.revisions) return [];
  const [ruleset] = ofLatestReport((await knownFacts(context, context.now)).of("ruleset"));
  if (!ruleset) return [];
  const { fact, source } = ruleset;
  return Object.entries(law.revisions).flatMap(([rule, applied]) => {
    const [, , , revision = 0] = fact.rules.find(([number]) => number === Number(rule)) ?? [];
    if (revision <= applied) return [];
    return {
      key: `amended:${rule}/${revision}`,
      kind: "amended",
      title: `Rule ${rule} has been amended: the ruleset of ${stamp(source.time)} has revision ${revision}.`,
      news: true,
      values: { rule, revision, applied, office: law.office.title, messageId: source.messageId },
    };
  });
}
