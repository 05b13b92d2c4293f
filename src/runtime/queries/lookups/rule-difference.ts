// How a rule's wording changed between two rulesets.
import { diffWords } from "diff";
import * as z from "zod";
import * as shape from "../shapes.js";
import type { result as ruleShape } from "./rule.js";

type RuleAsShown = z.infer<typeof ruleShape>;

export const differenceShape = z
  .object({
    revision: shape.whole,
    title: z.string(),
    power: z.number(),
    time: shape.time,
    messageId: z.string().nullable(),
    changes: z.array(z.object({ text: z.string(), change: z.enum(["kept", "added", "removed"]) })),
  })
  .describe("The rule as it was at `since`, and the changes that turn its text into the present one.");

/** Rulekeepors wrap their lines differently, so each paragraph is compared as one line. */
const unwrapped = (text: string): string =>
  text
    .split(/\n\s*\n/)
    .map((paragraph) => paragraph.replace(/\s+/g, " ").trim())
    .join("\n\n");

export function differenceBetween(earlier: RuleAsShown, later: RuleAsShown): z.infer<typeof differenceShape> {
  const { revision, title, power, time, messageId } = earlier;
  const changes = diffWords(unwrapped(earlier.text), unwrapped(later.text)).map(({ value, added, removed }) => ({
    text: value,
    change: added ? ("added" as const) : removed ? ("removed" as const) : ("kept" as const),
  }));
  return { revision, title, power, time, messageId, changes };
}
