// The shapes of bingo's answers, for OpenAPI.
import * as z from "zod";
import { entryId, precision, text, time, titledShape, whole } from "../../../runtime/queries/shapes.js";
import { PATTERN_NAME } from "../bingo/patterns.js";

export const pattern = z.string().regex(PATTERN_NAME);
export const squares = z
  .array(z.array(whole.nullable()))
  .describe("Five rows of five events; null is the free square.");

export const selection = z.object({
  player: text,
  method: z.enum(["collar-draws", "secret-draw"]),
  fingerprint: text.nullable(),
  x: whole.nullable(),
  y: whole.nullable(),
});

export const STATE_SHAPE = titledShape("State", {
  at: time,
  bingoState: z.enum(["paused", "unpaused"]),
  since: time.nullable(),
  precision,
  collar: text.nullable(),
  selections: z.array(selection),
  pending: z.array(z.object({ id: entryId, kind: text, player: text.nullable(), reason: text })),
  wins: z.array(z.object({ player: text, at: time, precision })),
});
