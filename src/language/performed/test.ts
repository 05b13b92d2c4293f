import type { Place } from "../author-text.js";
import type { BlockContext } from "../block-context.js";
import type { Clause } from "../grammar/index.js";

export type Verdict = "performed" | "doubtful" | "not performed";

/**
 * How much a mention says by itself. A `weak` one, such as "bingo", is common in talk. A `plain` one, such as
 * "Collar-draws", names one action. A `whole` one stands in a message that has all of an action's particulars, and of
 * a kind that nobody gives in passing, such as a fingerprint.
 */
export type Strength = "weak" | "plain" | "whole";

/** A clause's sentence, and what the blocks around that make of it. */
export interface Surroundings extends Place {
  blocks: BlockContext;
}

/** One row of the table that decides whether a clause is performed. */
export interface Test<C extends Clause = Clause> {
  /** As `collar parse` shows it. */
  name: string;
  applies(clause: C, surroundings: Surroundings): unknown;
  /** What follows if it applies. For a mention, that can depend on its strength. */
  verdict: Verdict | Record<Strength, Verdict>;
  /** What the officer and the sender are told, if it makes the clause doubtful. */
  reason?: string | ((clause: C, surroundings: Surroundings) => string | undefined);
}
