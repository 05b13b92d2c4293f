// A draw is stored, tied to its selection, before anyone is told. Nothing ever draws for that selection again.

import { sha256Hex } from "../../agora/fingerprint.js";
import { holderOf, pendingIn } from "../../agora/game.js";
import { randomHex, secureChance } from "../../lib/random.js";
import { isEntry } from "../../record/entries.js";
import { firstRunAt } from "../../runtime/backlog.js";
import type { Context } from "../../runtime/office.js";
import { restoredAt } from "../../runtime/restored.js";
import { appendEntries } from "../../store/entries.js";
import { fixRounds } from "./beacon/fixing.js";
import { drawBoard, drawTableNumber } from "./bingo/chance.js";
import { editionAt } from "./bingo/edition.js";
import { collarDrawsPlaintext } from "./bingo/plaintext.js";
import type { Bingo, DrawValues, FixedRound, Selection } from "./bingo/state.js";
import { precedesTerm } from "./bingo/state.js";
import { BINGO } from "./law.js";
import { storeBoard } from "./store/boards.js";

/** Why the bot will not draw by itself. */
export type Hesitation =
  | "before-first-run"
  | "before-term"
  | "before-restore"
  | "unseen"
  | "drawn-before"
  | "amendment"
  | "no-regulations"
  | "no-address";

export interface OwedDraw {
  selection: Selection;
  hesitation: Hesitation | null;
  /** The round that it waits for, unless the officer has asked for local dice. */
  fixed: FixedRound | undefined;
}

function drawnBefore({ player }: Selection, game: Bingo): boolean {
  return game.history.some(
    (line) => line.player === player && line.round === game.rounds.length && game.draws.has(line.id),
  );
}

/** A board drawn meanwhile might hold an event that is gone. */
const eventsInDoubt = (game: Bingo): boolean =>
  pendingIn(game).some((item) => {
    const named = item.announcement?.kind === "amend" ? item.announcement.regulations : [];
    const overtaken = game.editions.some(({ from, amendment }) => !amendment && from > item.at && from <= game.at);
    return (
      item.kind === "amend" &&
      item.player === holderOf(game) &&
      !overtaken &&
      (named.length === 0 || named.includes("CR3"))
    );
  });

export async function owedDraws(context: Context): Promise<OwedDraw[]> {
  const { record, at, whole } = await context.replay(BINGO);
  const game = at(context.now);
  // A draw dated a moment ahead of this clock has still been made.
  const undrawn = [...game.selections.values()].filter(({ id, player, drawn }) => {
    const latest = whole.selections.get(player);
    return !drawn && latest?.id === id && !latest.published;
  });
  if (undrawn.length === 0) return [];
  const firstRun = await firstRunAt(context);
  const restored = (await restoredAt(context)) ?? Number.NEGATIVE_INFINITY;
  const allowed = record.entries.filter((entry) => isEntry(entry, "draw-allowed"));
  const hesitation = (selection: Selection): Hesitation | null => {
    const { id, source, method, player } = selection;
    // If the officer allowed a draw before the backup was made, e is asked again. The bot may have drawn since that
    // backup.
    if (!allowed.some(({ body, recordedAt }) => body.selection === id && recordedAt >= restored)) {
      if (selection.at < firstRun) return "before-first-run";
      if (selection.at < restored) return "before-restore";
      if (!source?.live) return "unseen";
      if (precedesTerm(game, selection)) return "before-term";
      if (drawnBefore(selection, game)) return "drawn-before";
      if (method === "collar-draws" && eventsInDoubt(game)) return "amendment";
    }
    if (method === "secret-draw") return null;
    if (!editionAt(game, context.now)) return "no-regulations";
    return player.contact ? null : "no-address";
  };
  const fixed = ({ id }: Selection): FixedRound | undefined =>
    allowed.some(({ body, recordedAt }) => body.selection === id && body.local && recordedAt >= restored)
      ? undefined
      : game.fixedRounds.get(id)?.at(-1);
  return undrawn.map((selection) => ({ selection, hesitation: hesitation(selection), fixed: fixed(selection) }));
}

export function sealOf(selection: number, { x, y, fingerprint }: DrawValues): string {
  return sha256Hex(JSON.stringify([selection, x, y, fingerprint]));
}

/** `signature` is drand's, for values from the beacon. */
export async function storeDraw(
  { sql, now }: Context,
  { id, at }: Selection,
  values: DrawValues,
  signature?: string,
): Promise<void> {
  const body = {
    type: "drawn",
    selection: id,
    values,
    seal: sealOf(id, values),
    ...(signature ? { signature } : {}),
  } as const;
  await appendEntries(sql, [{ at: Math.max(at, now), key: `drawn:${id}`, body }], now);
}

export async function drawLocally(context: Context, selection: Selection): Promise<void> {
  if (selection.method === "secret-draw")
    return storeDraw(context, selection, { x: drawTableNumber(secureChance), y: drawTableNumber(secureChance) });
  const edition = editionAt((await context.replay(BINGO)).whole, context.now);
  if (!edition) return;
  const plaintext = collarDrawsPlaintext(drawBoard(edition.events, edition.weights, secureChance), randomHex());
  await storeBoard(context.sql, selection.id, plaintext);
  await storeDraw(context, selection, { fingerprint: sha256Hex(plaintext) });
}

export async function drawWhatIsOwed(context: Context): Promise<void> {
  await fixRounds(context);
  for (const { selection, hesitation, fixed } of await owedDraws(context)) {
    if (!hesitation && !fixed) await drawLocally(context, selection);
  }
}
