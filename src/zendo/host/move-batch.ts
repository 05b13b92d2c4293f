import type { Instant } from "../../lib/time.js";
import type { Sql } from "../../store/database.js";
import { addGame, allEvents, appendEvents, endGame } from "../../store/zendo-games.js";
import { decideMove } from "../decide.js";
import { type GameEvent, isSecretEvent, type Started } from "../events.js";
import { begin, evolve, gameFrom } from "../evolve.js";
import { isOver, type Mode, type ZendoGame } from "../game.js";
import type { Move, Player, Refused } from "../moves/move.js";

/** One action in one game: the moves of a mail, a post or a reaction. Nothing is stored until `save`. */
export class MoveBatch {
  readonly before: ZendoGame;
  /** What this action has brought about. */
  readonly events: GameEvent[] = [];

  private constructor(
    public game: ZendoGame,
    /** 0 until a new game is saved. */
    public number: number,
    private readonly position: number,
    private readonly channel: string | null = null,
  ) {
    this.before = game;
  }

  static async resume(sql: Sql, number: number): Promise<MoveBatch> {
    const record = await allEvents<GameEvent>(sql, number);
    const game = gameFrom(record);
    if (!game) throw new Error(`Zendo game ${number} has no record.`);
    return new MoveBatch(game, number, record.length);
  }

  /** `channel` is null for a game by mail. */
  static start(master: Player, mode: Mode, channel: string | null): MoveBatch {
    const started: Started = { kind: "started", mode, master: master.person, name: master.name };
    const batch = new MoveBatch(begin(started), 0, 0, channel);
    batch.events.push(started);
    return batch;
  }

  move(player: Player, move: Move): Refused | null {
    const decision = decideMove(this.game, { ...player, name: distinctName(this.game, player) }, move);
    if (!Array.isArray(decision)) return decision;
    this.events.push(...decision);
    this.game = decision.reduce(evolve, this.game);
    return null;
  }

  async save(sql: Sql, now: Instant): Promise<void> {
    this.number ||= await addGame(sql, this.channel, now);
    await appendEvents(sql, this.number, this.position, this.events, isSecretEvent, now);
    if (isOver(this.game) && !isOver(this.before)) await endGame(sql, this.number, now);
  }
}

/** So that nobody passes for the Master, or for another student. */
function distinctName(game: ZendoGame, { person, name }: Player): string {
  const taken = new Set(Object.values(game.names).map((each) => each.toLowerCase()));
  let distinct = name;
  for (let count = 2; taken.has(distinct.toLowerCase()); count++) distinct = `${name} ${count}`;
  return game.names[person] ?? distinct;
}
