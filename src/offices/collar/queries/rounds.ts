// Each round of bingo: how long it lasted, who played, and how it was won.
import sortBy from "lodash/sortBy.js";
import * as z from "zod";
import { NotFound } from "../../../lib/errors.js";
import { renderText } from "../../../lib/templates.js";
import { DAY, iso, type Precision } from "../../../lib/time.js";
import { AT, asText, gameShown } from "../../../runtime/queries/parameters.js";
import type { Asked, Query } from "../../../runtime/queries/query.js";
import { entryId, precision, text, time, titledShape, whole } from "../../../runtime/queries/shapes.js";
import { gridLines, type Squares } from "../bingo/board.js";
import type { Pattern } from "../bingo/patterns.js";
import { type Bingo, type Round, valuesOf, type Win } from "../bingo/state.js";
import type { StateSummary } from "../bingo/summary.js";
import { BINGO } from "../law.js";
import { pattern, selection, squares } from "./shapes.js";

interface Winning {
  winner: string | null;
  /** The winning entry of the history, and the message that proves it. */
  call: string | null;
  messageId: string | null;
  pattern: Pattern | null;
  /** The events of that pattern, and the winner's revealed board. */
  events: { number: number; text: string | null }[];
  squares: Squares | null;
}

export interface RoundSummary extends Winning {
  /** Both are null for a win that was entered by hand, in a round that the record lacks. */
  round: number | null;
  began: string | null;
  ended: string | null;
  beganPrecision?: Precision | undefined;
  endedPrecision?: Precision | undefined;
  /** Its length, to a tenth of a day, once it has ended. */
  days: number | null;
  players: string[];
  selections: (StateSummary["selections"][number] & { id: string; at: string })[];
}

function winningOf(game: Bingo, win: Win | null): Winning {
  const item = game.history.find(({ id }) => id === win?.id);
  const said = item?.announcement?.kind === "call-bingo" ? item.announcement : undefined;
  return {
    winner: win?.player.nickname ?? null,
    call: win && String(win.id),
    messageId: item?.source?.messageId ?? item?.cites ?? null,
    pattern: item?.call?.pattern ?? said?.pattern ?? null,
    events: item?.call?.events.map(({ number, text }) => ({ number, text })) ?? [],
    squares: item?.call?.squares ?? null,
  };
}

function summariseRound(game: Bingo, { number, began, ended, win, selections }: Round): RoundSummary {
  return {
    round: number,
    began: iso(began),
    ended: ended === null ? null : iso(ended),
    beganPrecision: game.flips.find(({ at, to }) => at === began && to === "unpaused")?.precision,
    endedPrecision: game.flips.find(({ at, to }) => at === ended && to === "paused")?.precision,
    days: ended === null ? null : Math.round((10 * (ended - began)) / DAY) / 10,
    players: [...new Set(selections.map(({ player }) => player.nickname))],
    ...winningOf(game, win),
    selections: selections.map((one) => ({
      id: String(one.id),
      at: iso(one.at),
      player: one.player.nickname,
      method: one.method,
      ...valuesOf(one, game.at),
    })),
  };
}

function summariseLoneWin(game: Bingo, win: Win): RoundSummary {
  const ending = { ended: iso(win.at), endedPrecision: win.precision };
  return { round: null, began: null, ...ending, days: null, players: [], ...winningOf(game, win), selections: [] };
}

/** Oldest first. */
export function roundsOf(game: Bingo): RoundSummary[] {
  const lone = game.wins.filter(({ id }) => !game.rounds.some(({ win }) => win?.id === id));
  const all = [
    ...lone.map((win) => summariseLoneWin(game, win)),
    ...game.rounds.map((one) => summariseRound(game, one)),
  ];
  return sortBy(all, ({ began, ended }) => began ?? ended);
}

export async function roundAsked(asked: Asked): Promise<RoundSummary> {
  const { number } = asked.given;
  const found = roundsOf(await gameShown(asked, BINGO)).find(({ round }) => round && String(round) === number);
  if (found) return found;
  throw new NotFound(`There has been no round ${number}.`);
}

const shape = (): z.ZodObject =>
  titledShape("Round", {
    round: whole.nullable().describe("Null for a win that was entered by hand, in a round that the record lacks."),
    began: time.nullable(),
    ended: time.nullable(),
    beganPrecision: precision,
    endedPrecision: precision,
    days: z.number().nullable(),
    players: z.array(text),
    winner: text.nullable(),
    call: entryId.nullable(),
    messageId: text.nullable(),
    pattern: pattern.nullable(),
    events: z.array(z.object({ number: whole, text: text.nullable() })),
    squares: squares.nullable(),
    selections: z.array(selection.extend({ id: entryId, at: time })),
  });

const roundsInWords = (rounds: RoundSummary[]): string =>
  renderText("offices/collar/rounds", {
    rounds: rounds.map((round) => ({ ...round, grid: round.squares && gridLines(round.squares) })),
  });

export const ROUNDS: Query<RoundSummary[]> = {
  summary: "each round, with its length, players, winner and revealed board",
  route: "/rounds",
  command: "rounds",
  parameters: [AT],
  result: shape,
  list: "whole",
  answer: async (asked) => roundsOf(await gameShown(asked, BINGO)),
  inWords: roundsInWords,
  columns: "round began ended winner pattern call messageId days players events beganPrecision endedPrecision".split(
    " ",
  ),
  csvRows: (rounds) =>
    rounds.map((round) => ({
      ...round,
      players: round.players.join(", "),
      events: round.events.map(({ number }) => number).join(" "),
    })),
};

export const ONE_ROUND: Query<RoundSummary> = {
  summary: "one round",
  route: "/rounds/{number}",
  command: "rounds",
  keys: [asText("number", "number", "a round's number")],
  parameters: [AT],
  result: shape,
  answer: roundAsked,
  inWords: (round) => roundsInWords([round]),
};
