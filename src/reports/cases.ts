// One case's judgements, from case files and gazettes that repeat them.
import { DAY } from "../lib/time.js";
import type { CaseJudged } from "./facts.js";
import type { Cited, KnownFacts } from "./known-facts.js";

/** In the order given. A gazette dates a judgement only to the day, so the case file's exact time is preferred. */
export function judgementsOf(facts: KnownFacts, cfj: number): Cited<CaseJudged>[] {
  const all = facts.of("judgement").filter(({ fact }) => fact.cfj === cfj);
  const exact = all.filter(({ fact, doubt }) => fact.until === undefined && !doubt);
  const repeats = ({ fact }: Cited<CaseJudged>): boolean =>
    fact.until !== undefined &&
    exact.some((each) => each.fact.verdict === fact.verdict && Math.abs(each.fact.at - fact.at) < 2 * DAY);
  return all.filter((each) => !repeats(each)).sort((one, other) => one.fact.at - other.fact.at);
}
