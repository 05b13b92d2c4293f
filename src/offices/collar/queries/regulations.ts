// The regulations in force, their events, and the editions on record.
import * as z from "zod";
import { NotFound } from "../../../lib/errors.js";
import { type Instant, iso, stamp } from "../../../lib/time.js";
import type { Context } from "../../../runtime/office.js";
import { AT, instantOf } from "../../../runtime/queries/parameters.js";
import type { Asked, Query } from "../../../runtime/queries/query.js";
import { flag, text, titledShape, whole } from "../../../runtime/queries/shapes.js";
import { type BingoEvent, DIFFICULTIES, type Edition, editionAt, isRightNow } from "../bingo/edition.js";
import { BINGO } from "../law.js";
import { pattern } from "./shapes.js";

type WeightedEvent = BingoEvent & { weight: number; rightNow: boolean };

const editionInForce = async ({ replay }: Context, at: Instant): Promise<Edition | undefined> =>
  editionAt((await replay(BINGO)).whole, at);

export async function needEdition(context: Context, at = context.now): Promise<Edition> {
  const edition = await editionInForce(context, at);
  if (edition) return edition;
  throw new NotFound(
    `No regulations are on record for ${stamp(at)}. Run "collar regulations import FILE", with --effective DATE if they were in force earlier.`,
  );
}

/** Without regulations the site lists no events, but a command fails and says why. */
export async function refuseWithoutEdition(asked: Asked): Promise<string[]> {
  await needEdition(asked.context, instantOf(asked));
  return [];
}

export function weightedEventsOf(edition: Edition | undefined): WeightedEvent[] {
  if (!edition) return [];
  return edition.events.map((event) => ({
    ...event,
    weight: edition.weights[event.difficulty],
    rightNow: isRightNow(event),
  }));
}

const eventShape = (): z.ZodRawShape => ({ number: whole, difficulty: z.enum(Object.keys(DIFFICULTIES)), text });

export const EVENTS: Query<WeightedEvent[]> = {
  summary: "the events in force",
  route: "/events",
  command: "regulations events",
  parameters: [AT],
  result: () => titledShape("Event", { ...eventShape(), weight: z.number(), rightNow: flag }),
  list: "whole",
  answer: async (asked) => weightedEventsOf(await editionInForce(asked.context, instantOf(asked))),
  notes: (_, asked) => refuseWithoutEdition(asked),
  columns: ["number", "difficulty", "weight", "rightNow", "text"],
  inTable: ["number", "difficulty", "text"],
};

export const REGULATIONS: Query = {
  summary: "the patterns, events and tables in force",
  route: "/regulations",
  parameters: [AT],
  result: () =>
    titledShape("Regulations", {
      name: text,
      patterns: z.array(pattern),
      events: z.array(z.object(eventShape())),
      eventSets: z.array(z.array(whole)),
      arrangements: z.array(text),
    }),
  async answer(asked) {
    const { name, patterns, events, eventSets, arrangements } = await needEdition(asked.context, instantOf(asked));
    return { name, patterns, events, eventSets, arrangements };
  },
};

export const EDITIONS: Query<object[]> = {
  summary: "the editions on record",
  command: "regulations list",
  list: "whole",
  async answer({ context }) {
    return (await context.replay(BINGO)).whole.editions.map(({ id, from, edition }) => ({
      id: String(id),
      from: iso(from),
      events: edition.events.length,
      name: edition.name,
    }));
  },
  notes: async (rows) => (rows.length === 0 ? ['None is on record. Run "collar regulations import FILE".'] : []),
  columns: ["id", "from", "events", "name"],
};
