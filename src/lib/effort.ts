// The work that reading one message may take. It is counted as it is done, since the length of a text says little of
// what parsing it costs.

/** A full ruleset has some 25,000 lines and 10,000 sentences, of which few need parsing. */
export const EFFORT = { lines: 300_000, sentences: 100_000 } as const;

/** What each step costs, in units of about a microsecond. `npm run bench` shows whether these still hold. */
const COSTS = {
  character: 0.02,
  token: 1,
  sentence: 4,
  prefilter: 8,
  "word tried": 0.3,
  "word weighed": 1,
  "parser state": 0.5,
} as const;

/** Every message is allowed enough for any real announcement, and a long one more, in step with its length. */
const ALLOWED = { always: 100_000, perCharacter: 1 } as const;

/** The message is past a limit, and is to be referred unread. The text says which. */
export class OverLimit extends Error {}

/** Reading is synchronous, so one message at a time is being charged. Outside `withinBudget`, none is. */
let left = Infinity;

export function withinBudget<T>(text: string, read: () => T): T {
  const outer = left;
  left = ALLOWED.always + ALLOWED.perCharacter * text.length;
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
