// Whether a clause is performed is decided by an ordered table of named tests. The first test that says "not
// performed" decides. Failing that, the first that says "doubtful" does. If none applies, the clause is performed.
import { spend } from "../../lib/effort.js";
import type { Clause, Mention, VerbClause } from "../grammar/index.js";
import { LOOSE_WORDING, SETTING_TESTS, TERMS_TESTS } from "./common.js";
import { HINT_TESTS } from "./hints.js";
import { MENTION_TESTS } from "./mentions.js";
import type { Strength, Surroundings, Test, Verdict } from "./test.js";
import { VERB_TESTS } from "./verbs.js";

export interface Decision {
  verdict: Verdict;
  /** The name of the test that decided, or "nothing-against". */
  test: string;
  reason?: string | undefined;
  /** The doubt is about the action's terms, so no plainer words elsewhere in the message can remove it. */
  ofTerms?: boolean;
}

export const TESTS_FOR_VERBS: Test<VerbClause>[] = [...SETTING_TESTS, ...TERMS_TESTS, ...VERB_TESTS, LOOSE_WORDING];
export const TESTS_FOR_MENTIONS: Test<Mention>[] = [...SETTING_TESTS, ...TERMS_TESTS, ...MENTION_TESTS, LOOSE_WORDING];
export const TESTS_FOR_HINTS: Test<Mention>[] = [...SETTING_TESTS, ...HINT_TESTS];

const PERFORMED: Decision = { verdict: "performed", test: "nothing-against" };

/** The decision for each strength, which is known only when the action's reader has found its particulars. */
export function decide<C extends Clause>(
  table: readonly Test<C>[],
  clause: C,
  surroundings: Surroundings,
): (strength: Strength) => Decision {
  spend("clause");
  const applying: Test<C>[] = [];
  for (const test of table) {
    if (!test.applies(clause, surroundings)) continue;
    applying.push(test);
    if (test.verdict === "not performed") break;
  }
  return (strength) => {
    const says = (wanted: Verdict): Test<C> | undefined =>
      applying.find(({ verdict }) => (typeof verdict === "string" ? verdict : verdict[strength]) === wanted);
    const [denial, doubt] = [says("not performed"), says("doubtful")];
    if (denial) return { verdict: "not performed", test: denial.name };
    if (!doubt) return PERFORMED;
    const reason = typeof doubt.reason === "function" ? doubt.reason(clause, surroundings) : doubt.reason;
    return {
      verdict: "doubtful",
      test: doubt.name,
      reason,
      ofTerms: TERMS_TESTS.some(({ name }) => name === doubt.name),
    };
  };
}
