// A call for judgement, as it stood at some time. A later case file can say what had happened by then.
import * as z from "zod";
import { NotFound } from "../../../lib/errors.js";
import { type Instant, iso, isoDay } from "../../../lib/time.js";
import { judgementsOf } from "../../../reports/cases.js";
import type { CaseCalled, Fact } from "../../../reports/facts.js";
import type { Cited } from "../../../reports/known-facts.js";
import { knownFacts } from "../../known-facts.js";
import type { Context } from "../../office.js";
import * as shape from "../shapes.js";
import { basisOf, basisShape, numberIn, officialIfAny } from "./basis.js";

export const result = z.object({
  cfj: shape.whole,
  statement: z.string().nullable(),
  caller: z.string().nullable(),
  called: shape.time.nullable(),
  judge: z.string().nullable(),
  verdict: z.string().nullable().describe("Null while it has not been judged."),
  judged: shape.time.nullable(),
  ...basisShape.shape,
});

export async function find(context: Context, key: string, at: Instant): Promise<z.infer<typeof result>> {
  const cfj = numberIn(key, "cfj 4049");
  const facts = await knownFacts(context, Math.max(at, context.now));
  const lastBy = <Said extends Fact & Pick<CaseCalled, "cfj">>(all: Cited<Said>[]): Cited<Said> | undefined =>
    officialIfAny(all.filter(({ fact }) => fact.cfj === cfj && fact.at <= at))
      .toSorted((one, other) => one.fact.at - other.fact.at)
      .at(-1);
  const called = lastBy(facts.of("case"));
  const assigned = lastBy(facts.of("case-assigned"));
  const judged = lastBy(judgementsOf(facts, cfj));
  const reopened = lastBy(facts.of("case-reopened"));
  const announced = facts.deeds("judge").findLast(({ fact }) => fact.number === cfj && fact.at <= at);
  const known = {
    cfj,
    statement: called?.fact.statement ?? judged?.fact.statement ?? null,
    caller: called?.fact.caller ?? null,
    called: called ? iso(called.fact.at) : null,
  };
  const openedAgain = reopened && reopened.fact.at > (judged?.fact.at ?? 0) ? reopened.fact.at : null;
  if (announced && (!judged || (openedAgain && announced.fact.at > openedAgain))) {
    const { what = null, at: when } = announced.fact;
    const judgement = { judge: facts.names.senderOf(announced.source), verdict: what, judged: iso(when) };
    return { ...known, ...judgement, ...basisOf(announced, "the Arbitor has not recorded this judgement") };
  }
  if (judged) {
    const { judge, verdict, at: when } = judged.fact;
    const doubt = openedAgain !== null && `the case was reopened on ${isoDay(openedAgain)}`;
    return { ...known, judge: judge || null, verdict, judged: iso(when), ...basisOf(judged, doubt) };
  }
  const open = assigned ?? called;
  if (!open) throw new NotFound(`The archive has nothing of CFJ ${cfj} up to ${isoDay(at)}.`);
  return { ...known, judge: assigned?.fact.judge ?? null, verdict: null, judged: null, ...basisOf(open) };
}
