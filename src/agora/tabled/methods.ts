// The methods by which a tabled action can be done (R1728), and what each requires of its intent (R2124).
import { counted } from "../../lib/layout.js";
import { DAY } from "../../lib/time.js";

export interface TabledMethod {
  /** As the rules write it, such as "without 2 objections". */
  words: string;
  /** How old the intent must be. */
  wait: number;
  /** Whether the withdrawal of an objection holds the action up for 24 hours. */
  needsMaturity: boolean;
  /** Whether supporters are counted. If so, any of them can do the action. */
  countsSupport: boolean;
  allows(supporters: number, objectors: number): boolean;
}

const USUAL_WAIT = 4 * DAY;

export const withoutObjections = (count: number): TabledMethod => ({
  words: `without ${counted(count, "objection")}`,
  wait: USUAL_WAIT,
  needsMaturity: true,
  countsSupport: false,
  allows: (_, objectors) => objectors < count,
});

export const withAgoranConsent = (ratio: number): TabledMethod => ({
  words: `with ${ratio} Agoran consent`,
  wait: USUAL_WAIT,
  needsMaturity: true,
  countsSupport: true,
  allows: (supporters, objectors) => supporters > ratio * objectors,
});

export const withNotice = (): TabledMethod => ({
  words: "with notice",
  wait: USUAL_WAIT,
  needsMaturity: false,
  countsSupport: false,
  allows: () => true,
});
