// Drafts the announcements that the Collar owes. Under eir standing approval, those of X and Y go out at once.
import { type Instant, MINUTE, stamp } from "../../lib/time.js";
import { isEntry } from "../../record/entries.js";
import type { AgendaItem } from "../../runtime/agenda-item.js";
import { backlogEnds, precedesRestore, recentItems } from "../../runtime/backlog.js";
import { draftsSince } from "../../runtime/drafts/drafting.js";
import { writeDraft } from "../../runtime/drafts/lifecycle.js";
import { approveByStanding, hasStandingApproval } from "../../runtime/drafts/standing-approval.js";
import type { Context } from "../../runtime/office.js";
import { notDone } from "../../store/duties.js";
import { lastCall, type Selection } from "./bingo/state.js";
import { unannounced } from "./drafts.js";
import { BINGO } from "./law.js";

/**
 * Several draws are announced in one post. It goes when no new draw has come for 90 seconds, or when the first has
 * waited for four minutes.
 */
function postTime(selections: Selection[]): Instant {
  const times = selections.map(({ drawn }) => drawn?.at ?? 0);
  return Math.min(Math.max(...times) + 1.5 * MINUTE, Math.min(...times) + 4 * MINUTE);
}

async function publishDraws(context: Context, owed: Selection[]): Promise<void> {
  if (context.now < postTime(owed)) return context.wakeAt(postTime(owed));
  const selections = owed.map(({ id }) => id);
  await approveByStanding(context, await writeDraft(context, { office: "collar", kind: "draws", selections }));
}

export async function announceDraws(context: Context): Promise<void> {
  const game = (await context.replay(BINGO)).at(context.now);
  const drawn = unannounced(game);
  const drafts = drawn.length > 0 ? await draftsSince(context, game.rounds.at(-1)?.began ?? 0) : [];
  const owed = drawn.filter(({ id }) => !drafts.some(({ request }) => request.selections?.includes(id)));
  if (owed.length === 0) return;
  // The bot that made the backup may have announced these since.
  const restored = await precedesRestore(context, Math.min(...owed.map((selection) => selection.drawn?.at ?? 0)));
  if (hasStandingApproval(context, "draws") && !restored) return publishDraws(context, owed);
  const waiting = drafts.filter(({ state }) => state === "waiting");
  const unseen = await notDone(
    context.sql,
    waiting.map(({ id, request }) => ({ key: `draft:${id}`, selections: request.selections ?? [] })),
  );
  const selections = [...unseen.flatMap((draft) => draft.selections), ...owed.map(({ id }) => id)];
  await writeDraft(context, { office: "collar", kind: "draws", selections });
}

/** A win needs no announcement once a report has told of it, or a new round has begun. */
export async function draftWin(context: Context): Promise<void> {
  const game = (await context.replay(BINGO)).at(context.now);
  const win = lastCall(game.rounds.at(-1));
  const call = win && (await recentItems(context, BINGO)).find(({ id }) => id === win.id);
  const ruled = call?.rulings.at(-1)?.at;
  if (!call || !ruled || game.reports.some(({ at }) => at > ruled)) return;
  if (!(await draftsSince(context, call.at)).some(({ request }) => request.kind === "win" && request.entry === call.id))
    await writeDraft(context, { office: "collar", kind: "win", entry: call.id });
}

export async function standingNews(context: Context): Promise<AgendaItem[]> {
  const { entries, whole } = await context.replay(BINGO);
  const since = await backlogEnds(context);
  const uses = entries
    .filter((entry) => isEntry(entry, "standing-approval"))
    .filter(({ at, body }) => body.selections && at >= since);
  return uses.map(({ id, at, body }) => {
    const players = whole.history
      .filter((item) => body.selections?.includes(item.id))
      .map(({ player }) => player?.nickname);
    const title = `X and Y for ${players.join(", ")} went out on your standing approval, ${stamp(at)}.`;
    return { key: `standing:${id}`, kind: "standing-approval", title, news: true };
  });
}
