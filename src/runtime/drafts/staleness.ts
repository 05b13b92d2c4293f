// Whether a draft may still go out.
import type { Game } from "../../agora/game.js";
import type { Entry } from "../../record/entries.js";
import { type Replay, replay } from "../../record/replay.js";
import type { Draft } from "../../store/drafts.js";
import { findToken } from "../../store/tokens.js";
import { isAhead } from "../clock.js";
import { type Context, officeWithId } from "../context.js";
import { outOfOffice } from "../officer.js";
import { composeIfPossible, isWeekly, reportBasis } from "./compose.js";

export const STALE = "the game has changed since it was written";

/**
 * Mail is stamped in whole seconds, so what came in after a draft, within its second, can seem to precede it.
 * A ruling, though, changes the past whenever it is made.
 */
function gameWhenWritten({ now }: Context, from: Replay, { created_at, request }: Draft): Game {
  const at = created_at.getTime();
  const lastEntry = request.origin?.lastEntry ?? Number.POSITIVE_INFINITY;
  const seemsEarlier = (entry: Entry): boolean =>
    entry.id > lastEntry && entry.at <= at && entry.at >= at - (at % 1000) && !("target" in entry.body);
  if (!from.entries.some(seemsEarlier)) return from.at(at);
  const before = from.entries.filter((entry) => !seemsEarlier(entry));
  return replay(from.law, before, now).at(at);
}

/** A report speaks as of its own time. Any other draft speaks as it is published. */
async function isStale(context: Context, draft: Draft): Promise<boolean> {
  if (!isWeekly(draft.request)) return (await composeIfPossible(context, draft.request))?.basis !== draft.basis;
  const office = officeWithId(context, draft.request.office);
  if (await outOfOffice(context, office.law)) return true;
  const from = await context.replay(office.law);
  const then = gameWhenWritten(context, from, draft);
  return reportBasis(office, then) !== draft.basis || office.report.overtaken?.(then, from.at(context.now)) === true;
}

/** Why a draft may no longer go out, or null if it may. */
export async function whyNotPublishable(context: Context, draft: Draft): Promise<string | null> {
  if (draft.expires_at.getTime() <= context.now) return "it has expired";
  if (isAhead(draft.created_at.getTime(), context.now))
    return "it was written at a time that the clock has yet to reach";
  if ((await findToken(context.sql, [draft.token]))?.spent === "leaked") return "its token has appeared on a list";
  return (await isStale(context, draft)) ? STALE : null;
}
