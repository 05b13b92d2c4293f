// Finished games of Zendo. The record knows people by address or Slack id, so each field is picked, and they are named.

import * as z from "zod";
import { NotFound } from "../../lib/errors.js";
import { AT, asText, instantOf } from "../../runtime/queries/parameters.js";
import type { Asked, Query } from "../../runtime/queries/query.js";
import { flag, text, time, titledShape, whole } from "../../runtime/queries/shapes.js";
import type { Guess } from "../game.js";
import { playerOf } from "./play.js";
import { listGames, type PublicGame, type PublicPattern, showGame } from "./public.js";

interface ZendoView extends Pick<PublicGame, "number" | "place" | "mode" | "startedAt" | "endedAt" | "rule"> {
  master: string;
  students: string[];
  winner: string | null;
  board: Omit<PublicPattern, "vote">[];
  guesses: Guess[];
}

function viewOf(game: PublicGame, { mask }: Asked): ZendoView {
  function nameOf(person: string): string {
    const name = game.names[person] ?? "someone";
    // Someone whose mail gave no name is known by the part of eir address before the @, perhaps with a number after it.
    const isLocalPart = person.includes("@") && playerOf(person, null).name === name.replace(/ \d+$/, "");
    return isLocalPart ? mask.text(person) : name;
  }
  const { number, place, mode, startedAt, endedAt, rule } = game;
  return {
    number,
    place,
    mode,
    startedAt,
    endedAt,
    rule,
    master: nameOf(game.master),
    students: game.students.map(nameOf),
    winner: game.winner && nameOf(game.winner),
    board: game.board.map(({ number, items, shown, names, meetsRule, by, origin }) => {
      return { number, items, shown, names, meetsRule, by: nameOf(by), origin };
    }),
    guesses: game.guesses.map(({ number, by, text, verdict, pattern }) => {
      return { number, by: nameOf(by), text, verdict, pattern };
    }),
  };
}

/** Newest first. */
export async function finishedGames(asked: Asked): Promise<ZendoView[]> {
  const games = (await listGames(asked.context.sql)).filter(({ finished }) => finished);
  return games
    .filter(({ endedAt }) => !asked.given.at || Date.parse(endedAt ?? "") <= instantOf(asked))
    .map((game) => viewOf(game, asked));
}

export async function namedGame(asked: Asked): Promise<ZendoView> {
  const { context, given } = asked;
  const game = /^\d+$/.test(given.number ?? "") ? await showGame(context.sql, Number(given.number)) : null;
  if (game?.finished) return viewOf(game, asked);
  throw new NotFound(`There is no finished game ${given.number}. A game appears here when it ends.`);
}

const shape = (): z.ZodObject =>
  titledShape("ZendoGame", {
    number: whole,
    place: z.enum(["mail", "slack"]),
    mode: z.enum(["friendly", "competitive"]),
    startedAt: time,
    endedAt: time.nullable(),
    rule: text.nullable(),
    master: text,
    students: z.array(text),
    winner: text.nullable(),
    board: z.array(
      z.object({
        number: whole,
        items: z.array(text),
        shown: text,
        names: text,
        meetsRule: flag,
        by: text,
        origin: text,
      }),
    ),
    guesses: z.array(z.object({ number: whole, by: text, text, verdict: text, pattern: whole.nullable() })),
  });

export const ZENDO_QUERIES: Query[] = [
  {
    summary: "finished games of Zendo, newest first",
    route: "/zendo",
    parameters: [AT],
    result: shape,
    list: "whole",
    answer: finishedGames,
    columns: ["number", "place", "mode", "startedAt", "endedAt", "master", "winner", "rule"],
  },
  {
    summary: "one finished game of Zendo",
    route: "/zendo/{number}",
    keys: [asText("number", "number", "a game's number")],
    result: shape,
    answer: namedGame,
  },
];
