// A proposal, as the Assessor resolved it.
import * as z from "zod";
import { NotFound } from "../../../lib/errors.js";
import type { Instant } from "../../../lib/time.js";
import { isoDay } from "../../../lib/time.js";
import type { ChangedRule } from "../../../reports/facts.js";
import { resolutions } from "../../../reports/resolutions.js";
import { knownFacts } from "../../known-facts.js";
import type { Context } from "../../office.js";
import * as shape from "../shapes.js";
import { basisOf, basisShape, numberIn, officialIfAny } from "./basis.js";

const names = z.array(z.string());

export const result = z.object({
  proposal: shape.whole,
  title: z.string().nullable(),
  author: z.string().nullable(),
  outcome: z.string().nullable().describe("As the Assessor wrote it, such as ADOPTED."),
  adoptionIndex: z.number().nullable(),
  votes: z.object({ for: names, against: names, present: names }),
  amended: z.array(shape.whole).describe("The rules whose histories in the latest full ruleset say that it did."),
  enacted: z.array(shape.whole),
  ...basisShape.shape,
});

const numbersOf = (rules: ChangedRule[] = []): number[] => rules.map(([rule]) => rule).sort((a, b) => a - b);

export async function find(context: Context, key: string, at: Instant): Promise<z.infer<typeof result>> {
  const proposal = numberIn(key, "proposal 9356");
  const facts = await knownFacts(context, at);
  const cited = officialIfAny(resolutions(facts).filter(({ fact }) => fact.proposal === proposal)).at(-1);
  if (!cited) throw new NotFound(`The archive has no resolution of proposal ${proposal} up to ${isoDay(at)}.`);
  const { title, author, outcome, adoptionIndex, voters } = cited.fact;
  const claim = facts.claimsAgainst(cited.source).find(({ deed }) => deed.what?.includes(String(proposal)));
  const changes = facts
    .of("rule-histories")
    .flatMap(({ fact, doubt }) => (doubt ? [] : fact.proposals))
    .findLast((each) => each.proposal === proposal);
  return {
    proposal,
    title,
    author,
    outcome,
    adoptionIndex,
    votes: voters,
    amended: numbersOf(changes?.amend),
    enacted: numbersOf(changes?.enact),
    ...basisOf(cited, claim && `${facts.names.senderOf(claim.source)} has made a claim of error about it`),
  };
}
