// The demos, by the game that each plays. They are loaded only when they are played.
import type { Office } from "../runtime/office.js";

export const DEMOS = {
  bingo: () => import("./bingo.js"),
  absurdor: () => import("./absurdor.js"),
  zendo: () => import("./zendo.js"),
};

export type DemoName = keyof typeof DEMOS;

export const USUAL_DEMO: DemoName = "bingo";

/** The one that shows an office, or else the usual one. */
export const demoFor = ({ law }: Office): DemoName =>
  Object.hasOwn(DEMOS, law.office.id) ? (law.office.id as DemoName) : USUAL_DEMO;
