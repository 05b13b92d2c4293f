// The officer hears, once, of each rule that the bot applies and that has been amended or is gone.
import { AGORAN_RULES } from "../../agora/rules.js";
import { stamp } from "../../lib/time.js";
import type { AgendaItem } from "../agenda-item.js";
import { changedRules } from "../changed-rules.js";
import { heldIn } from "../context.js";
import type { Context } from "../office.js";

export async function amendedRules(context: Context): Promise<AgendaItem[]> {
  const held = heldIn(context);
  if (held.length === 0) return [];
  const changed = await changedRules(context, AGORAN_RULES, ...held.map(({ law }) => law.revisions));
  return changed.map(({ rule, applied, revision, published }) => {
    const which = `the ruleset of ${stamp(published)}`;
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
