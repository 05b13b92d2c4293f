// Which proposals changed which rules, from the histories in the full ruleset.

import { oneLine } from "../../lib/layout.js";
import { DAY, findDate, type Instant } from "../../lib/time.js";
import { onDay } from "../dates.js";
import type { ProposalsChanges, RuleHistories } from "../facts.js";
import { after, before, quoted } from "../reader.js";

/** Each edition repeats every change since 1993. Older ones are left to older editions, to keep the facts small. */
const KEPT = 400 * DAY;
const ENTRY =
  /\n(?=(?:Amended|Enacted|Created|Re-?enacted|Repealed|Retitled|Renumbered|Power changed|Mutated|Infected|Null-amended|Initial|Assigned)\b)/;
const CHANGE = /^(Amended|Enacted|Created) ?(?:\(\d+\))? by (?:P|Proposal )(\d+)\b/;
const DATE_AT_END = /, (\d\d? \w{3,9} \d{4})$/;

/** The entries of a rule's history, oldest first. `rest` is what follows the rule's text. */
export function historyEntries(rest: string): string[] {
  const history = before(after(rest, /^History: *$/m), /^(?:Annotations:|-{20,})/m);
  return history.split(ENTRY).map(oneLine).filter(Boolean);
}

export const dateOfEntry = (entry: string): Instant | null => findDate(DATE_AT_END.exec(entry)?.[1] ?? "");

export function readHistories(
  rules: { number: number; revision: number; power: number; rest: string }[],
  published: Instant,
): Pick<RuleHistories, "from" | "proposals" | "named"> {
  const from = published - KEPT;
  const proposals = new Map<number, ProposalsChanges>();
  const named = new Set<number>();
  for (const rule of rules.toSorted((one, other) => other.power - one.power)) {
    // The heading gives today's power, so the history is read backwards to find the power at each change.
    let power: number | null = rule.power;
    for (const entry of historyEntries(rule.rest).reverse()) {
      const [, was, became] = /^Power changed from ([\d.]+) to ([\d.]+)/.exec(entry) ?? [];
      if (was && Number(became) === power) power = Number(was);
      else if (/^(?:Re-?enacted|Repealed|Mutated)|\bpower changed\b/i.test(entry)) power = null;
      const day = dateOfEntry(entry);
      const [, change, number] = CHANGE.exec(entry) ?? [];
      if (change && day !== null && day < from) break;
      for (const [, each] of entry.matchAll(/\b(?:P|Proposal )(\d{4,5})\b/g)) named.add(Number(each));
      if (!change || day === null) continue;
      const [proposal, verb] = [Number(number), change === "Amended" ? "amend" : "enact"] as const;
      const changes = proposals.get(proposal) ?? {
        proposal,
        ...onDay(day, published),
        amend: [],
        enact: [],
        quotes: {},
      };
      proposals.set(proposal, changes);
      changes.quotes[verb] ??= quoted(`Rule ${rule.number}/${rule.revision}`, entry);
      if (!changes[verb].some(([each]) => each === rule.number)) changes[verb].push([rule.number, power]);
    }
  }
  return { from, proposals: [...proposals.values()], named: [...named] };
}
