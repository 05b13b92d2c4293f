// These queries have no route, since they show games in play and name people by address. The API has its own.
import type { Command } from "commander";
import { Refusal, WrongCall } from "../../lib/errors.js";
import { renderText } from "../../lib/templates.js";
import type { Parameter, Query } from "../../runtime/queries/query.js";
import { queryCommands } from "../../terminal/queries.js";
import type { Terminal } from "../../terminal/terminal.js";

const games = (): Promise<typeof import("../../zendo/host/public.js")> => import("../../zendo/host/public.js");

const NUMBER: Parameter<number> = {
  name: "number",
  takes: "number",
  about: "a game's number",
  read(text) {
    if (/^\d+$/.test(text)) return Number(text);
    throw new WrongCall('Name a game by its number, as in "collar zendo show 1".');
  },
};

const ALL_GAMES: Query<object[]> = {
  summary: "list the games, newest first",
  command: "zendo list",
  list: "whole",
  async answer({ context }) {
    const { listGames } = await games();
    return (await listGames(context.sql)).map(({ board, ...game }) => {
      const { number, place, mode, phase, startedAt, endedAt, master, winner, rule } = game;
      return { number, place, mode, phase, startedAt, endedAt, master, winner, patterns: board.length, rule };
    });
  },
  notes: async (rows) => (rows.length === 0 ? ["None."] : []),
  columns: ["number", "place", "mode", "phase", "startedAt", "master", "winner", "patterns", "rule"],
};

const ONE_GAME: Query = {
  summary: "print a game; its rule only once it is over",
  command: "zendo show",
  keys: [NUMBER],
  async answer({ context, given: { number = "" } }) {
    const { showGame } = await games();
    const game = await showGame(context.sql, NUMBER.read(number));
    if (game) return game;
    throw new Refusal(`There is no Zendo game ${number}. "collar zendo list" shows those that there are.`);
  },
  inWords: (game) => renderText("zendo/show", { game }),
};

export function zendoCommands(program: Command, terminal: Terminal): void {
  program.command("zendo").description("look at games of emoji Zendo");
  queryCommands(program, terminal, [ALL_GAMES, ONE_GAME]);
}
