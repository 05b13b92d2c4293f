// What awaits the Collar, besides what awaits any officer.

import { pendingIn } from "../../agora/game.js";
import type { HistoryItem } from "../../agora/history.js";
import { ratifiesAt } from "../../agora/ratification.js";
import { counted } from "../../lib/layout.js";
import { type Instant, TIMELY } from "../../lib/time.js";
import type { AgendaItem, Deadline } from "../../runtime/agenda-item.js";
import type { Context } from "../../runtime/office.js";
import { outOfOffice } from "../../runtime/officer.js";
import { standingNews } from "./announcing.js";
import { silentRelays } from "./beacon-draws.js";
import type { Bingo, Selection } from "./bingo/state.js";
import { mayBeDrawnByHand } from "./bingo/state.js";
import { evidenceNews } from "./evidence/news.js";
import { BINGO } from "./law.js";
import { callItems } from "./questions/calls.js";
import { drawItems } from "./questions/draws.js";
import { newRoundItems } from "./questions/new-round.js";
import { selectionItems } from "./questions/selections.js";
import { tabledDeadlines, tabledItems } from "./tabling/agenda.js";

export async function collarsAgenda(context: Context): Promise<AgendaItem[]> {
  const { now } = context;
  const game = (await context.replay(BINGO)).at(now);
  const calls = await callItems(context, game);
  if (await outOfOffice(context, BINGO)) return calls;
  const news = [...(await standingNews(context)), ...(await evidenceNews(context))];
  return [
    ...calls,
    ...selectionItems(game, now),
    ...(await drawItems(context, game)),
    ...(await silentRelays(context)),
    ...(await newRoundItems(context, game)),
    ...(await tabledItems(context, game)),
    ...news,
  ];
}

export function whatHappened(game: Bingo, since: Instant): string {
  const lately = game.history.filter(({ at, outcome }) => at >= since && outcome === "effective");
  const selectors = lately.filter(({ kind }) => kind === "select").map(({ player }) => player?.nickname);
  const winners = game.wins.filter(({ id }) => lately.some((item) => item.id === id));
  const boards = game.bingoState === "paused" ? "" : `, with ${counted(game.selections.size, "board")}`;
  const who =
    selectors.length > 5
      ? counted(selectors.length, "player")
      : new Intl.ListFormat("en-GB").format(selectors.map(String));
  return [
    ...(selectors.length > 0 ? [`${who} selected.`] : []),
    ...winners.map(({ player }) => `${player.nickname} won.`),
    ...(selectors.length + winners.length === 0 ? ["Nobody has selected or won since the last brief."] : []),
    `Bingo is ${game.bingoState}${boards}.`,
  ].join(" ");
}

/** A pending call that succeeded would falsify every later report that shows bingo unpaused. */
function ratification(game: Bingo, { id, at }: HistoryItem): Deadline[] {
  const falsifiable = game.reports.filter(({ asOf, bingoState }) => asOf >= at && bingoState !== "paused");
  const times = falsifiable.flatMap((report) => ratifiesAt(report) ?? []);
  const task = `rule on the pending call (entry ${id}), before a report that it could falsify ratifies (Rule 2201).`;
  return times.length > 0 ? [deadline("ratification", id, Math.min(...times), task)] : [];
}

function deadline(kind: string, id: number, due: Instant, task: string): Deadline {
  return { key: `due:${kind}:${id}`, kind, due, task };
}

export function collarsDeadlines(game: Bingo): Deadline[] {
  const draw = ({ id, at, player }: Selection): Deadline =>
    deadline(
      "draw",
      id,
      // A draw that a predecessor left undone is not late the day that the office is taken.
      Math.max(at, game.holders.at(-1)?.since ?? at) + TIMELY,
      `make and announce the draw for ${player.nickname} (entry ${id}; CR2). "draft draws" drafts any announcement afresh.`,
    );
  return [
    ...[...game.selections.values()]
      .filter(({ method, drawn, published }) => !published && (method === "secret-draw" || !drawn))
      .filter((selection) => selection.drawn || !mayBeDrawnByHand(game, selection))
      .map(draw),
    ...tabledDeadlines(game),
    ...pendingIn(game).flatMap((item) => (item.call ? ratification(game, item) : [])),
  ];
}
