// For designing the next round: how long rounds last, and which events happen often, never, or decide games.
import sortBy from "lodash/sortBy.js";
import * as z from "zod";
import { inTurn } from "../../../lib/in-turn.js";
import { renderText } from "../../../lib/templates.js";
import { AT, gameAt } from "../../../runtime/queries/parameters.js";
import type { Asked, Query } from "../../../runtime/queries/query.js";
import { flag, text, titledShape, whole } from "../../../runtime/queries/shapes.js";
import { type BingoEvent, editionAt } from "../bingo/edition.js";
import { evidenceFor } from "../evidence/evidence.js";
import type { EvidenceRow } from "../evidence/rows.js";
import { BINGO } from "../law.js";
import { type RoundSummary, roundsOf } from "./rounds.js";

/** The evidence is worked out afresh for each round, so only the latest are looked at. */
const MOST_ROUNDS = 24;

/** Each count is of rounds. */
interface EventRecord extends BingoEvent {
  /** A report shows it, or it was in the winning pattern. */
  happened: number;
  /** It had only a lead. */
  leads: number;
  /** It was in the winning pattern. */
  won: number;
  /** If not, then only a win shows that it happened. */
  watched: boolean;
}

interface Statistics {
  rounds: number;
  won: number;
  /** Of the rounds that have ended. */
  days: { shortest: number; median: number; longest: number } | null;
  lengths: { round: number; days: number; winner: string | null }[];
  /** How many of the latest rounds the events are counted over, with the one under way. */
  roundsCounted: number;
  /** Those in force, the commonest first. */
  events: EventRecord[];
}

function spreadOf(lengths: number[]): Statistics["days"] {
  const sorted = sortBy(lengths);
  const shortest = sorted[0];
  const longest = sorted.at(-1);
  if (shortest === undefined || longest === undefined) return null;
  const middle = (sorted.length - 1) / 2;
  const median = ((sorted[Math.floor(middle)] ?? 0) + (sorted[Math.ceil(middle)] ?? 0)) / 2;
  return { shortest, median: Math.round(10 * median) / 10, longest };
}

/** Events are renumbered between editions, so an old win's events are known by their words. */
function recordOf(event: BingoEvent, rounds: { round: RoundSummary; results: EvidenceRow[] }[]): EventRecord {
  const each = rounds.map(({ round, results }) => ({
    status: results.find((row) => row.event === event.number)?.status,
    won: round.events.some((called) => called.text === event.text),
  }));
  return {
    ...event,
    happened: each.filter(({ status, won }) => won || status === "shown").length,
    leads: each.filter(({ status, won }) => !won && status === "lead").length,
    won: each.filter(({ won }) => won).length,
    watched: each.some(({ status }) => status !== "unwatched"),
  };
}

export async function statisticsAsked(asked: Asked): Promise<Statistics> {
  const game = await gameAt(asked, BINGO);
  const events = editionAt(game, game.at)?.events ?? [];
  const rounds = roundsOf(game).filter(({ round }) => round !== null);
  const lengths = rounds.flatMap(({ round, days, winner }) => (round && days !== null ? { round, days, winner } : []));
  const counted = await inTurn(rounds.slice(-MOST_ROUNDS), async (round) => {
    const since = Date.parse(round.began ?? "");
    const at = round.ended ? Date.parse(round.ended) : game.at;
    return { round, results: (await evidenceFor(asked.context, { since, at, events, hindsight: true })).results };
  });
  const records = counted.length > 0 ? events.map((event) => recordOf(event, counted)) : [];
  return {
    rounds: rounds.length,
    won: rounds.filter(({ winner }) => winner).length,
    days: spreadOf(lengths.map(({ days }) => days)),
    lengths,
    roundsCounted: counted.length,
    events: sortBy(records, [({ happened }) => -happened, ({ leads }) => -leads]),
  };
}

/** The events, under the headings that a reader wants. One may stand under "deciding" and another heading too. */
export function groupsOf({ events, roundsCounted }: Statistics): Record<string, EventRecord[]> {
  const isOften = ({ happened }: EventRecord): boolean => 2 * happened >= roundsCounted;
  const isUnseen = ({ happened, leads }: EventRecord): boolean => happened + leads === 0;
  return {
    deciding: sortBy(
      events.filter(({ won }) => won > 0),
      ({ won }) => -won,
    ),
    often: events.filter(isOften),
    sometimes: events.filter((event) => !isOften(event) && !isUnseen(event)),
    never: events.filter((event) => isUnseen(event) && event.watched),
    unwatched: events.filter((event) => isUnseen(event) && !event.watched),
  };
}

const shape = (): z.ZodObject =>
  titledShape("Statistics", {
    rounds: whole,
    won: whole,
    days: z.object({ shortest: z.number(), median: z.number(), longest: z.number() }).nullable(),
    lengths: z.array(z.object({ round: whole, days: z.number(), winner: text.nullable() })),
    roundsCounted: whole.describe("How many of the latest rounds the events are counted over."),
    events: z.array(
      z.object({
        number: whole,
        difficulty: text,
        text,
        happened: whole.describe("The rounds in which a report shows it, or it was in the winning pattern."),
        leads: whole.describe("The rounds in which it had only a lead."),
        won: whole.describe("The rounds in which it was in the winning pattern."),
        watched: flag,
      }),
    ),
  });

export const STATISTICS: Query<Statistics> = {
  summary: "how long rounds last, and which events happen often, never, or decide games",
  route: "/statistics",
  command: "statistics",
  parameters: [AT],
  result: shape,
  answer: statisticsAsked,
  inWords: (found) => renderText("offices/collar/statistics", { ...found, groups: groupsOf(found) }),
  columns: ["number", "difficulty", "text", "happened", "leads", "won", "watched"],
  csvRows: ({ events }) => events,
};
