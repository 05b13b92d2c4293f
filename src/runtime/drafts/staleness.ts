// The one check that a public text is still true: it is written again from the record, and must come out the same.
// The check is made when the officer approves, and again in the transaction that hands the mail to the server.
import { existsSync } from "node:fs";
import difference from "lodash/difference.js";
import type { Change } from "../../agora/changes.js";
import type { Game } from "../../agora/game.js";
import type { Entry } from "../../record/entries.js";
import { type Replay, replayAgain } from "../../record/replay.js";
import type { Draft } from "../../store/drafts.js";
import { isAhead } from "../clock.js";
import { lastEntryIn, officeWithId } from "../context.js";
import type { Context } from "../office.js";
import { draftTextOf, isWeekly, whyNotOfficers } from "./compose.js";
import { ownTemplatesOf } from "./own-templates.js";

export const STALE = "the game has changed since it was written";

/** The same transaction at another time, with only some of the record. */
function narrowed(context: Context, now: Date, keeps: (entry: Entry) => boolean): Context {
  const replayKept = async (...[law]: Parameters<Context["replay"]>): Promise<Replay> => {
    const from = await context.replay(law);
    return from.entries.every(keeps) ? from : replayAgain(from, from.entries.filter(keeps), context.now);
  };
  return { ...context, now: now.getTime(), replay: replayKept as Context["replay"] };
}

/**
 * Today's record of the instant that a weekly report speaks of. Mail is stamped in whole seconds, so what came in just
 * after the draft can seem to precede it, and is left out. A ruling, though, changes the past whenever it is made.
 */
function atItsOwnTime(context: Context, { created_at, request }: Draft): Context {
  const at = created_at.getTime();
  const seemsEarlier = (entry: Entry): boolean =>
    entry.id > request.origin.lastEntry && entry.at <= at && entry.at >= at - (at % 1000) && !("target" in entry.body);
  return narrowed(context, created_at, (entry) => !seemsEarlier(entry));
}

async function readsTheSame(context: Context, draft: Draft, today: Context): Promise<boolean> {
  const { body, created_at, request } = draft;
  const text = await draftTextOf(today, request);
  if (text === null || text === body) return text !== null;
  if (!request.origin.fromEarlierRelease) return false;
  // An earlier release wrote this draft in other words, so it cannot come out the same. It is still true if today's
  // wording of it is the same with and without the entries that were recorded since.
  const asWritten = narrowed(context, created_at, ({ id }) => id <= request.origin.lastEntry);
  return text === (await draftTextOf(asWritten, request));
}

/** The reports whose ratification has changed the game. */
const ratifiedIn = ({ changes }: Game): Change["id"][] =>
  changes.filter(({ cause }) => cause === "ratification").map(({ id }) => id);

/**
 * Whether something since a weekly report's time would make it mislead: a win, say, or an earlier report that has
 * ratified, and so has changed the figures that this one was worked out from.
 */
export async function isOvertaken(context: Context, draft: Draft): Promise<boolean> {
  const { law, report } = officeWithId(context, draft.request.office);
  const then = (await atItsOwnTime(context, draft).replay(law)).at(draft.created_at.getTime());
  const now = (await context.replay(law)).at(context.now);
  return difference(ratifiedIn(now), ratifiedIn(then)).length > 0 || report.overtaken?.(then, now) === true;
}

/** A weekly report speaks as of its own time. Any other draft speaks as it is published. */
async function isTrue(context: Context, draft: Draft): Promise<boolean> {
  const { request } = draft;
  const office = context.offices.find(({ law }) => law.office.id === request.office);
  if (!office || (await whyNotOfficers(context, office, request))) return false;
  if (!isWeekly(request)) return readsTheSame(context, draft, context);
  return !(await isOvertaken(context, draft)) && readsTheSame(context, draft, atItsOwnTime(context, draft));
}

/** Why a draft may no longer go out, or null if it may. */
export async function whyNotPublishable(context: Context, draft: Draft): Promise<string | null> {
  if (draft.expires_at.getTime() <= context.now) return "it has expired";
  if (isAhead(draft.created_at.getTime(), context.now))
    return "it was written at a time that the clock has yet to reach";
  if (await isTrue(context, draft)) return null;
  return existsSync(ownTemplatesOf(context.settings)) ? `${STALE}, or your template has` : STALE;
}

/** For the bot's frequent look at what waits: a weekly report is not written again until something has happened. */
export async function whyOutOfDate(context: Context, draft: Draft): Promise<string | null> {
  const { request, created_at, expires_at } = draft;
  const isCurrent = expires_at.getTime() > context.now && !isAhead(created_at.getTime(), context.now);
  const isUntouched = isWeekly(request) && isCurrent && (await lastEntryIn(context)) === request.origin.lastEntry;
  return isUntouched && !(await isOvertaken(context, draft)) ? null : whyNotPublishable(context, draft);
}
