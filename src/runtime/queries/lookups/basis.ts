import * as z from "zod";
import { WrongCall } from "../../../lib/errors.js";
import { iso } from "../../../lib/time.js";
import type { Cited } from "../../../reports/known-facts.js";
import * as shape from "../shapes.js";

export const basisShape = z.object({
  time: shape.time.describe("When the message was sent."),
  messageId: z.string().nullable().describe("The message that shows it. Null for what the officer entered by hand."),
  certainty: z.enum(["shown", "lead"]),
  note: z.string().nullable().describe("Why it is only a lead, or what else a reader should know."),
});

export type Basis = z.infer<typeof basisShape>;

/** `moreDoubt` is any reason, besides the fact's own, why the answer may be wrong. */
export function basisOf({ source, doubt }: Pick<Cited, "source" | "doubt">, moreDoubt?: string | false | null): Basis {
  const note = doubt || moreDoubt || null;
  return { time: iso(source.time), messageId: source.messageId, certainty: note ? "lead" : "shown", note };
}

/** The officer's own word if there is any, and otherwise anyone's. */
export function officialIfAny<Each extends Pick<Cited, "official">>(all: Each[]): Each[] {
  const official = all.filter((each) => each.official);
  return official.length > 0 ? official : all;
}

export function numberIn(key: string, example: string): number {
  if (/^\d{1,6}$/.test(key)) return Number(key);
  throw new WrongCall(`Give its number, as in "${example}".`);
}
