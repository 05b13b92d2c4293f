// What a player's tool daubs from. It is the same for everyone, so asking for it says nothing of any board.
import * as z from "zod";
import { gameAt } from "../../../runtime/queries/parameters.js";
import type { Query } from "../../../runtime/queries/query.js";
import { text, titledShape, whole } from "../../../runtime/queries/shapes.js";
import { DIFFICULTIES } from "../bingo/edition.js";
import { BINGO } from "../law.js";
import { type PublicFacts, publicFacts } from "../play/public-facts.js";
import { evidenceRowShape } from "./evidence.js";

export function playShape(): z.ZodObject {
  const rows = z.array(evidenceRowShape());
  const numbers = z.array(whole);
  const selection = { player: text.nullable(), fingerprint: text.nullable() };
  const edition = z.object({
    name: text,
    published: whole.nullable(),
    amended: whole.nullable(),
    patterns: z.array(text),
    unreadPatterns: z.array(text).optional(),
    weights: z.object(Object.fromEntries(Object.keys(DIFFICULTIES).map((name) => [name, z.number()]))),
    events: z.array(z.object({ number: whole, difficulty: text, text })),
    eventSets: z.array(numbers),
    arrangements: z.array(text),
  });
  return titledShape("Play", {
    bingoState: z.enum(["paused", "unpaused"]).optional(),
    players: z.array(text),
    edition: edition.optional(),
    patterns: z.array(z.object({ name: text, words: text, squares: z.array(numbers) })),
    selections: z.array(z.object({ ...selection, method: text, x: whole.nullable(), y: whole.nullable() })),
    idle: z.array(z.object({ ...selection, why: z.enum(["ended", "pending", "failed"]), round: whole, reason: text })),
    evidence: rows,
    personal: z.array(z.object({ player: text, results: rows })),
  });
}

export const PLAY: Query<PublicFacts> = {
  summary: "all that a player's tool needs to daub a board: the tables, the selections and the evidence",
  route: "/play",
  result: playShape,
  answer: async (asked) => publicFacts(asked.context, await gameAt(asked, BINGO), asked.mask.text),
};
