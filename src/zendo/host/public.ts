// Games as anyone may see them. They are folded without the table of secrets, so none can slip out here.
import { iso } from "../../lib/time.js";
import type { Sql } from "../../store/database.js";
import { findGame, findGames, type GameRow, publicEvents } from "../../store/zendo-games.js";
import type { GameEvent } from "../events.js";
import { gameFrom } from "../evolve.js";
import { isOver, type Laid, type PersonId, presentStudents, stonesOf, type ZendoGame } from "../game.js";
import { itemsOf, namesOf } from "../patterns/pattern.js";

export interface PublicPattern extends Pick<Laid, "number" | "meetsRule" | "by" | "origin"> {
  /** Counts expanded, and one entry for a compound. */
  items: string[];
  /** As typed. */
  shown: string;
  /** The emoji in words. */
  names: string;
  /** The students' vote, if one was called. Its ballots are empty until it closes. */
  vote: { open: boolean; ballots: Record<PersonId, boolean> } | null;
}

/** People are addresses or Slack user ids: a page shows their `names`, which never hold a whole address. */
export interface PublicGame extends Pick<ZendoGame, "mode" | "phase" | "master" | "names" | "guesses" | "winner"> {
  number: number;
  place: "mail" | "slack";
  finished: boolean;
  startedAt: string;
  endedAt: string | null;
  /** Those still playing, in turn order. */
  students: PersonId[];
  /** Null until the game is over, and then too if the Master lodged none. */
  rule: string | null;
  /** The graded patterns. */
  board: PublicPattern[];
  /** The patterns that await a grade. */
  waiting: PublicPattern[];
  stones: Record<PersonId, number>;
  turn: PersonId | null;
}

/** Every game, live or finished, newest first. */
export async function listGames(sql: Sql): Promise<PublicGame[]> {
  return describe(sql, await findGames(sql));
}

export async function showGame(sql: Sql, number: number): Promise<PublicGame | null> {
  const row = await findGame(sql, number);
  return (row && (await describe(sql, [row]))[0]) ?? null;
}

async function describe(sql: Sql, rows: GameRow[]): Promise<PublicGame[]> {
  const numbers = rows.map((row) => row.number);
  const records = await publicEvents<GameEvent>(sql, numbers);
  return rows.flatMap((row) => {
    const game = gameFrom(records.get(row.number) ?? []);
    return game ? [publicGame(row, game)] : [];
  });
}

function publicGame(row: GameRow, game: ZendoGame): PublicGame {
  const patterns = game.patterns.map(publicPattern);
  return {
    number: row.number,
    place: row.channel === null ? "mail" : "slack",
    mode: game.mode,
    phase: game.phase,
    finished: isOver(game),
    startedAt: iso(row.started_at.getTime()),
    endedAt: row.ended_at && iso(row.ended_at.getTime()),
    master: game.master,
    students: presentStudents(game).map((student) => student.person),
    names: game.names,
    rule: game.rule,
    board: patterns.filter((laid) => laid.meetsRule !== null),
    waiting: patterns.filter((laid) => laid.meetsRule === null),
    guesses: game.guesses.filter((guess) => guess.verdict !== "withdrawn"),
    stones: stonesOf(game),
    turn: game.turn?.student ?? null,
    winner: game.winner,
  };
}

function publicPattern({ number, pattern, meetsRule, by, origin, vote }: Laid): PublicPattern {
  const words = { items: itemsOf(pattern), shown: pattern.shown, names: namesOf(pattern) };
  return { number, ...words, meetsRule, by, origin, vote: vote && { open: vote.open, ballots: vote.ballots } };
}
