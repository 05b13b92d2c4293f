// What the archive shows of a proposal, a CFJ, a rule, an office, a player or a message.

import * as z from "zod";
import { WrongCall } from "../../lib/errors.js";
import { oneLine } from "../../lib/layout.js";
import { renderText } from "../../lib/templates.js";
import type { Basis } from "./lookups/basis.js";
import { asReference } from "./lookups/references.js";
import { differenceBetween, differenceShape } from "./lookups/rule-difference.js";
import { LOOKUP_KINDS, LOOKUPS, type LookupKind } from "./lookups/table.js";
import { AT, asChoice, asInstant, asText, givenAs, instantOf } from "./parameters.js";
import type { Asked, Given, Query } from "./query.js";

export type LookedUp = Basis & { kind: LookupKind };

const KINDS = LOOKUP_KINDS.join(", ");
const KIND = { ...asText("kind", "kind", KINDS), schema: { type: "string", enum: LOOKUP_KINDS } };
const KEY = { ...asText("key", "key", "its number, its name or its Message-ID"), isOptional: true };
const SINCE = asInstant("since", "for a rule: also how its text has changed since then");

/** A reference such as P9356 says its kind itself. */
export function whatToLookUp({ kind: written = "", key: named = "" }: Given): { kind: LookupKind; key: string } {
  const key = named.replace(/^["“](.*)["”]$/, "$1");
  const reference = asReference(`${written} ${key}`);
  if (reference) return reference;
  const kind = asChoice("kind", KINDS, LOOKUP_KINDS).read(written);
  if (!key) throw new WrongCall(`Say which ${kind}, as in "lookup rule 2683" or "lookup office assessor".`);
  const inKey = asReference(key);
  return inKey?.kind === kind ? inKey : { kind, key };
}

export async function lookUp(asked: Asked): Promise<LookedUp> {
  const { kind, key } = whatToLookUp(asked.given);
  const at = instantOf(asked);
  const since = givenAs(asked, SINCE);
  if (since === undefined) return { kind, ...(await LOOKUPS[kind].find(asked.context, key, at)) };
  if (kind !== "rule") throw new WrongCall("since compares two editions of a rule. For anything else, give at.");
  if (since > at) throw new WrongCall('The dates are in the wrong order: "since" is after "at". Swap them.');
  const later = await LOOKUPS.rule.find(asked.context, key, at);
  const difference = differenceBetween(await LOOKUPS.rule.find(asked.context, key, since), later);
  const compared = { ...later, difference };
  return { kind, ...compared };
}

/** The answer in a sentence. */
export const headlineOf = (answer: LookedUp): string => oneLine(renderText("runtime/queries/lookup-headline", answer));

const shapeOf = (kind: LookupKind): z.ZodObject =>
  z.object({
    kind: z.literal(kind),
    ...LOOKUPS[kind].result.shape,
    ...(kind === "rule" && { difference: differenceShape.optional() }),
  });

export const LOOKUP: Query<LookedUp> = {
  summary: "what the archive shows of a proposal, CFJ, rule, office, player or message",
  route: "/lookup/{kind}/{key}",
  command: "lookup",
  keys: [KIND, KEY],
  parameters: [AT, SINCE],
  result: () => z.union(LOOKUP_KINDS.map(shapeOf)).meta({ title: "Lookup" }),
  answer: lookUp,
  inWords(answer, { site, mask }) {
    const words = mask.text(renderText("runtime/queries/lookup", { ...answer, headline: headlineOf(answer) }));
    return `${words}\n${renderText("runtime/queries/lookup-basis", { ...answer, site })}`;
  },
  columns: ({ given }) => Object.keys(LOOKUPS[whatToLookUp(given).kind].result.shape),
};
