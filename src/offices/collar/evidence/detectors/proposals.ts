// What the detectors of rule changes share: the adopted proposals, and the rules that their texts mean.
import type { Instruction, ListedRule, Resolution, Ruleset } from "../../../../reports/facts.js";
import type { Cited } from "../../../../reports/known-facts.js";
import { resolutions } from "../../../../reports/resolutions.js";
import type { Inquiry } from "../finding.js";

/** A proposal of this power can change any rule (R2140). */
export const FULL_POWER = 3;

/** Those adopted since the window opened. */
export function adopted({ facts, since }: Inquiry): Cited<Resolution>[] {
  return resolutions(facts).filter(({ fact }) => fact.outcome === "ADOPTED" && (fact.until ?? fact.at) >= since);
}

export function ruleIn({ rules }: Ruleset, { rule, title }: Partial<Instruction>): ListedRule | undefined {
  return rules.find(([number, , name]) => (rule ? number === rule : name.toLowerCase() === title?.toLowerCase()));
}

/** The rule that an instruction means, in the last ruleset before the resolution or else the first after it. */
export function ruleMeant(
  { facts }: Inquiry,
  { at }: Resolution,
  target: Partial<Instruction>,
): ListedRule | undefined {
  const rulesets = facts.of("ruleset").filter(({ official }) => official);
  const nearest = [rulesets.findLast(({ fact }) => fact.at <= at), rulesets.find(({ fact }) => fact.at > at)];
  return nearest.map((ruleset) => ruleset && ruleIn(ruleset.fact, target)).find(Boolean);
}

export function powerOf(inquiry: Inquiry, resolution: Resolution, instruction: Instruction): number | undefined {
  const { title, power } = instruction;
  const enacted = title ? resolution.text?.instructions.find((each) => each.power && each.title === title) : undefined;
  return power ?? enacted?.power ?? ruleMeant(inquiry, resolution, instruction)?.[1];
}

export function isTooWeakFor({ adoptionIndex }: Resolution, power: number): boolean {
  return adoptionIndex !== null && adoptionIndex < FULL_POWER && power > adoptionIndex;
}
