// Which proposals changed which rules, from the histories in the full ruleset.

import { oneLine } from "../../lib/layout.js";
import { DAY, findDate, type Instant } from "../../lib/time.js";
import { onDay } from "../dates.js";
import type { RuleHistories } from "../facts.js";
import { after, before, quoted } from "../reader.js";

/** Each edition repeats every change since 1993. Older ones are left to older editions, to keep the facts small. */
const KEPT = 400 * DAY;
const ENTRY =
  /\n(?=(?:Amended|Enacted|Created|Re-?enacted|Repealed|Retitled|Renumbered|Power changed|Mutated|Infected|Null-amended|Initial|Assigned)\b)/;
const CHANGE = /^(Amended|Enacted|Created) ?(?:\(\d+\))? by (?:P|Proposal )(\d+)\b/;
const DATE_AT_END = /, (\d\d? \w{3,9} \d{4})$/;

export function readHistories(
  rules: { number: number; power: number; rest: string }[],
  published: Instant,
): Pick<RuleHistories, "from" | "proposals"> {
  const from = published - KEPT;
  const proposals = new Map<number, RuleHistories["proposals"][number]>();
  for (const rule of rules.toSorted((one, other) => other.power - one.power)) {
    const history = before(after(rule.rest, /^History: *$/m), /^(?:Annotations:|-{20,})/m);
    // The heading gives today's power, so the history is read backwards to find the power at each change.
    let power: number | null = rule.power;
    for (const entry of history.split(ENTRY).map(oneLine).reverse()) {
      const [, was, became] = /^Power changed from ([\d.]+) to ([\d.]+)/.exec(entry) ?? [];
      if (was && Number(became) === power) power = Number(was);
      else if (/^(?:Re-?enacted|Repealed|Mutated)|\bpower changed\b/i.test(entry)) power = null;
      const [, verb, number] = CHANGE.exec(entry) ?? [];
      const day = number ? findDate(DATE_AT_END.exec(entry)?.[1] ?? "") : null;
      if (day === null) continue;
      if (day < from) break;
      const proposal = Number(number);
      const quote = quoted(`Rule ${rule.number}`, entry);
      const changes = proposals.get(proposal) ?? { proposal, ...onDay(day, published), quote, amend: [], enact: [] };
      proposals.set(proposal, changes);
      const list = verb === "Amended" ? changes.amend : changes.enact;
      if (!list.some(([each]) => each === rule.number)) list.push([rule.number, power]);
    }
  }
  return { from, proposals: [...proposals.values()] };
}
