// The methods by which a tabled action can be done (R1728), and what each requires of its intent (R2124).

import { counted } from "../../lib/layout.js";
import { DAY } from "../../lib/time.js";
import type { TabledMethod } from "../intent.js";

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
