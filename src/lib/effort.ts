// The work that reading one message may take. It is counted as it is done, since the length of a text says little of
// what parsing it costs.

/** A full ruleset has some 25,000 lines. */
export const EFFORT = { lines: 150_000 } as const;

/** What each step costs, relative to the others. The benchmark's costliest messages show whether these still hold. */
const COSTS = {
  line: 0.8,
  "heading tried": 1.5,
  mark: 0.7,
  sentence: 4,
  character: 0.03,
  token: 2,
  prefilter: 8,
  "word tried": 1,
  "parser state": 1,
  clause: 50,
  "word weighed": 1,
} as const;

/**
 * Reading and filing plain prose costs about 0.12 a character, so this keeps any long message within five times that.
 * A short one is always allowed enough for about a hundred announcements.
 */
const ALLOWED = { perCharacter: 0.27, atLeast: 100_000 } as const;

/** The message is past a limit, and is to be referred unread. The text says which. */
export class OverLimit extends Error {}

/** Reading is synchronous, so one message at a time is being charged. Outside `withinBudget`, none is. */
let left = Infinity;

export function withinBudget<T>(text: string, read: () => T): T {
  const outer = left;
  left = Math.max(ALLOWED.atLeast, ALLOWED.perCharacter * text.length);
  try {
    return read();
  } finally {
    left = outer;
  }
}

export function spend(step: keyof typeof COSTS, times = 1): void {
  left -= COSTS[step] * times;
  if (left < 0) throw new OverLimit("It has too much text that could be game business.");
}
