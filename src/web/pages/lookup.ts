// What fills the pages that look things up.

import sortBy from "lodash/sortBy.js";
import { NotFound, WrongCall } from "../../lib/errors.js";
import { headlineOf, type LookedUp, lookUp, whatToLookUp } from "../../runtime/queries/lookup.js";
import { holdersAt } from "../../runtime/queries/lookups/office.js";
import { asReference } from "../../runtime/queries/lookups/references.js";
import * as rule from "../../runtime/queries/lookups/rule.js";
import { LOOKUP_KINDS } from "../../runtime/queries/lookups/table.js";
import { instantOf } from "../../runtime/queries/parameters.js";
import { messagesWithIds } from "../../store/messages.js";
import { holdsMail, type Visit } from "../site.js";

/** Unless the visitor chooses another, a rule is compared with its edition before. */
async function withDifference(visit: Visit, answer: LookedUp): Promise<LookedUp> {
  if (answer.kind !== "rule" || visit.given.since) return answer;
  const { editions, time } = rule.result.parse(answer);
  const since = editions.filter((edition) => edition.time <= time).at(-2)?.time;
  return since ? lookUp({ ...visit, given: { ...visit.given, since } }) : answer;
}

/** An exported site gives no answer out of mail that it does not hold. */
async function refuseUnheld(visit: Visit, { messageId }: LookedUp): Promise<void> {
  const copies = visit.exported && messageId ? await messagesWithIds(visit.context.sql, [messageId]) : [];
  if (copies.length > 0 && !copies.some(({ id }) => holdsMail(visit, id))) throw new NotFound("It is not exported.");
}

/** Mail links to every number that it names, so finding nothing is an ordinary answer here, and not an error. */
export async function lookup(visit: Visit): Promise<object> {
  const { given } = visit;
  if (!given.key) {
    const offices = sortBy(await holdersAt(visit.context, instantOf(visit)), "office");
    return { kinds: LOOKUP_KINDS, offices };
  }
  const subject = { kinds: LOOKUP_KINDS, kind: given.kind, key: given.key };
  try {
    Object.assign(subject, asReference(given.key) ?? whatToLookUp(given));
    const asked = { ...visit, given: { ...given, kind: subject.kind, key: subject.key } };
    const answer = await withDifference(asked, await lookUp(asked));
    await refuseUnheld(visit, answer);
    return { ...subject, answer, headline: headlineOf(answer) };
  } catch (error) {
    if (error instanceof NotFound && !visit.exported) return { ...subject, none: error.message };
    if (error instanceof WrongCall) return { ...subject, problem: error.message };
    throw error;
  }
}
