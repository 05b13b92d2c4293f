import type { Command } from "commander";
import { Refusal, WrongCall } from "../../lib/errors.js";
import { renderText } from "../../lib/templates.js";
import { type Format, withFormats, withJson } from "../../terminal/formats.js";
import type { Terminal } from "../../terminal/terminal.js";

const games = (): Promise<typeof import("../../zendo/host/public.js")> => import("../../zendo/host/public.js");

async function list(terminal: Terminal, format: Format): Promise<void> {
  const { listGames } = await games();
  const rows = (await terminal.withContext(({ sql }) => listGames(sql))).map(({ board, ...game }) => {
    const { number, place, mode, phase, startedAt, endedAt, master, winner, rule } = game;
    return { number, place, mode, phase, startedAt, endedAt, master, winner, patterns: board.length, rule };
  });
  const columns = ["number", "place", "mode", "phase", "startedAt", "master", "winner", "patterns", "rule"] as const;
  terminal.printRows(format, rows, columns);
}

async function show(terminal: Terminal, written: string, format: Format): Promise<void> {
  if (!/^\d+$/.test(written)) throw new WrongCall('Name a game by its number, as in "collar zendo show 1".');
  const { showGame } = await games();
  const game = await terminal.withContext(({ sql }) => showGame(sql, Number(written)));
  if (!game) throw new Refusal(`There is no Zendo game ${written}. "collar zendo list" shows those that there are.`);
  terminal.printResult(format, game, () => renderText("zendo/show", { game }));
}

export function zendoCommands(program: Command, terminal: Terminal): void {
  const zendo = program.command("zendo").description("look at games of emoji Zendo");
  withFormats(zendo.command("list")).description("list the games, newest first").action(terminal.runs(list));
  withJson(zendo.command("show <number>"))
    .description("print a game; its rule only once it is over")
    .action(terminal.runs(show));
}
