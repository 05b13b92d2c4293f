// What an exported site shows: the moment, and the mail.
import groupBy from "lodash/groupBy.js";
import max from "lodash/max.js";
import { ratifiesAt } from "../../agora/ratification.js";
import { LAPSES_AFTER } from "../../agora/tabled/intents.js";
import { NotFound } from "../../lib/errors.js";
import { inTurn } from "../../lib/in-turn.js";
import { type Instant, weekStart } from "../../lib/time.js";
import { sourceOf } from "../../record/entries.js";
import { casesOf } from "../../runtime/agenda/cases.js";
import { messageIdsIn } from "../../runtime/archive-urls.js";
import { replaysIn } from "../../runtime/context.js";
import { UNMASKED } from "../../runtime/masking/mask.js";
import type { Context } from "../../runtime/office.js";
import { answerTo } from "../../runtime/queries/answers.js";
import { messagesWithIds, usualCopy } from "../../store/messages.js";
import { messagesBefore } from "../../store/threads.js";
import { endpointsOf, fitsInAFile } from "../api/endpoints.js";
import { IN_BRACKETS } from "../views/pieces.js";

/** The last moment at which anything changed. Pages are dated then, so that they stay the same until the next change. */
export async function lastChange(context: Context): Promise<Instant> {
  const { sql, now } = context;
  const [latestMail] = await messagesBefore(sql, null, 1, now);
  const moments = (await replaysIn(context)).flatMap(({ entries, whole }) => [
    ...entries.flatMap(({ at, recordedAt }) => [at, recordedAt]),
    ...whole.reports.flatMap((report) => ratifiesAt(report) ?? []),
    ...whole.intents.map(({ at }) => at + LAPSES_AFTER + 1),
  ]);
  return max([weekStart(now), latestMail?.time.getTime() ?? 0, ...moments.filter((at) => at <= now)]) ?? now;
}

/** The arrival numbers of the messages that the record and the evidence cite. */
export async function citedMail(context: Context): Promise<Set<number>> {
  const { entries } = await context.replay();
  const inTheRecord = entries.flatMap(({ body }) => [
    ...(body.cites ? [body.cites] : []),
    // A call gives its evidence by Message-ID.
    ...("announcement" in body ? (JSON.stringify(body).match(IN_BRACKETS) ?? []) : []),
  ]);
  const queries = endpointsOf(context.offices).filter(fitsInAFile);
  const answers = await inTurn(queries, (query) =>
    answerTo(query, { context, given: {}, mask: UNMASKED }).catch((error: unknown) => {
      if (!(error instanceof NotFound)) throw error;
    }),
  );
  const cases = await inTurn(context.offices, (office) => casesOf(context, office));
  const ids = [...inTheRecord, ...messageIdsIn([answers, cases.flat().filter(({ about }) => about)])];
  const copies = groupBy(await messagesWithIds(context.sql, ids), "message_id");
  return new Set([
    ...entries.flatMap((entry) => sourceOf(entry)?.arrival ?? []),
    ...Object.values(copies).flatMap((some) => usualCopy(some)?.id ?? []),
  ]);
}
