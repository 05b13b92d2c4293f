// One thing that the officer asked for, and what came of it.
import { Refusal } from "../../lib/errors.js";
import { wrap } from "../../lib/layout.js";
import { underSavepoint } from "../commands/all.js";
import type { Context } from "../office.js";
import { type OfficerCommand, Unfinished } from "../office.js";

export interface Exchange {
  /** The officer's own words. */
  said: string;
  result: string;
  /** Only `done` needs no answer. `outdated`: the mail that e answered is out of date, so e needs a new one. */
  fate: "done" | "read" | "failed" | "outdated" | "unconfirmed";
  /** Whether it used the token's authority. */
  authorised?: boolean;
  /** What a confirmation would carry out. */
  command?: string;
}

/** The drafts that were answered have gone, so the officer needs to see those that wait now. */
export class Outdated extends Unfinished {}

export function exchange(said: string, fate: Exchange["fate"], result: string): Exchange {
  const paragraphs = result.split("\n").map((line) => wrap(line));
  return { said, fate, result: paragraphs.join("\n") };
}

export const refused = (said: string, why: string): Exchange => exchange(said, "failed", `Nothing was done. ${why}`);

export async function run(context: Context, said: string, command: OfficerCommand): Promise<Exchange> {
  const result = await underSavepoint(context, command);
  const authorised = !context.unproven;
  if (result instanceof Refusal) return refused(said, result.message);
  if (result instanceof Unfinished)
    return { ...exchange(said, result instanceof Outdated ? "outdated" : "failed", result.message), authorised };
  return command.effect === "reads"
    ? { said, result, fate: "read" }
    : { ...exchange(said, "done", result), authorised };
}
