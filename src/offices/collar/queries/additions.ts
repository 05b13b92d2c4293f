// What bingo adds to the answers that every office gives: to an entry's explanation, and to a player's summary.
import * as z from "zod";
import type { HistoryItem } from "../../../agora/history.js";
import { renderText } from "../../../lib/templates.js";
import { iso } from "../../../lib/time.js";
import type { Office } from "../../../runtime/office.js";
import { flag, text, time, whole } from "../../../runtime/queries/shapes.js";
import { gridLines } from "../bingo/board.js";
import type { Bingo } from "../bingo/state.js";
import { pattern, squares } from "./shapes.js";

function callAndBeacon({ call, beacon }: HistoryItem): object {
  return {
    call: call ? { ...call, since: call.since === null ? null : iso(call.since) } : null,
    ...(beacon && { beacon }),
  };
}

function itemShape(): z.ZodRawShape {
  const called = z.array(z.object({ number: whole, text: text.nullable(), rightNow: flag }));
  const call = z.object({
    reveal: z.object({ plaintext: text, algorithm: text, form: text }).optional(),
    squares: squares.optional(),
    pattern: pattern.optional(),
    events: called,
    since: time.nullable(),
    edition: text.optional(),
    atSelection: z.object({ edition: text, squares, events: called }).optional(),
  });
  const pair = z.object({ x: whole, y: whole });
  const beacon = z.object({
    round: whole,
    selected: time,
    time,
    due: time,
    fingerprint: text,
    source: z.enum(["beacon", "local", "by-hand"]).nullable(),
    proof: pair.extend({ signature: text, randomness: text }).optional(),
    differs: z.object({ beacon: pair, published: pair }).optional(),
  });
  return { call: call.nullable(), beacon: beacon.optional() };
}

export const ABOUT_ITEM: NonNullable<Office<Bingo>["aboutItem"]> = {
  shape: itemShape,
  fields: callAndBeacon,
  inWords: (item) =>
    renderText("offices/collar/explain", {
      entry: callAndBeacon(item),
      grid: item.call?.squares && gridLines(item.call.squares),
    }),
};

export const ABOUT_PLAYER: NonNullable<Office<Bingo>["aboutPlayer"]> = {
  shape: () => ({ hasBoard: flag, boards: whole, calls: whole, wins: whole }),
  fields: (game, person) => ({
    hasBoard: game.selections.has(person),
    boards: game.rounds.filter(({ selections }) => selections.some(({ player }) => player === person)).length,
    calls: game.history.filter(({ player, kind }) => player === person && kind === "call-bingo").length,
    wins: game.wins.filter(({ player }) => player === person).length,
  }),
};
