// Which of the Assessor's resolutions stand.
import { WEEK } from "../lib/time.js";
import type { Resolution, Ruleset } from "./facts.js";
import type { Cited, KnownFacts } from "./known-facts.js";

const standing = new WeakMap<KnownFacts, Cited<Resolution>[]>();

/**
 * The resolutions that stand. A proposal that failed quorum can be voted on again, and then both decisions count.
 * Any other second resolution corrects the first, and either may be the one that took effect.
 */
export function resolutions(facts: KnownFacts): Cited<Resolution>[] {
  const known = standing.get(facts);
  if (known) return known;
  const all: Cited<Resolution>[] = [];
  const latest = new Map<number, number>();
  for (const cited of facts.of("resolution")) {
    const { fact, source, official } = cited;
    const place = latest.get(fact.proposal) ?? -1;
    const earlier = all[place];
    if (!official) {
      // A stranger's version adds nothing to the Assessor's own.
      if (!earlier) all.push(cited);
    } else if (
      !earlier ||
      (earlier.fact.outcome === "FAILED QUORUM" && !source.report?.revision && fact.at - earlier.source.time >= WEEK)
    ) {
      latest.set(fact.proposal, all.push(cited) - 1);
    } else all[place] = { ...cited, fact: { ...fact, at: earlier.fact.at, until: fact.at } };
  }
  standing.set(facts, all);
  return all;
}

/** The Rulekeepor can take days to catch up, and says how far e has got. */
export function takesAccountOf(ruleset: Ruleset, { at, until = at, proposal }: Resolution): boolean {
  return ruleset.at > until && (ruleset.highestProposal ?? proposal) >= proposal;
}
