// The Collar's game: the bingo state, rounds, selections and wins.
import type { Source } from "../../../agora/announcement.js";
import type { Person } from "../../../agora/directory.js";
import type { Game } from "../../../agora/game.js";
import type { Instant, Timed } from "../../../lib/time.js";
import type { EditionInForce } from "./edition.js";

export type Method = "collar-draws" | "secret-draw";
export type BingoState = "paused" | "unpaused";

/** A secret-draw selection is answered with X and Y; a Collar-draws one, with a fingerprint. */
export interface DrawValues {
  x?: number;
  y?: number;
  fingerprint?: string;
}

/** `signature` is drand's, for values that came from the beacon. */
export type Draw = DrawValues & { at: Instant; signature?: string };

/** The round of drand that answers a secret-draw selection, and what goes into X and Y with it. */
export interface FixedRound {
  round: number;
  /** What it is reckoned from: the selection's game time, or else when the officer let it count. */
  time: Instant;
  fingerprint: string;
  /** The selection reached the list only after this round was public, so it cannot be used. */
  late?: boolean;
}

export interface Selection extends Timed {
  id: number;
  player: Person;
  method: Method;
  source: Source | null;
  /** The player's own fingerprint, for secret-draw. */
  commitment: string | null;
  /** The bot's own draw. It is given even in a game at an earlier instant, so check its time. */
  drawn: Draw | null;
  /** The first values that were published for it. If they differ from the bot's draw, these count. */
  published: Draw | null;
  /** The same player's later attempts in this round. */
  repeats: { id: number; at: Instant; source: Source | null }[];
}

export interface Round {
  number: number;
  began: Instant;
  ended: Instant | null;
  win: Win | null;
  /** The valid call that ended it with no winner, because the caller had a blot (R2556). */
  impureCall?: Win;
  selections: Selection[];
}

export interface Win extends Timed {
  /** The call, or the entry by hand. */
  id: number;
  player: Person;
}

export interface Bingo extends Game {
  bingoState: BingoState;
  /** Every flip, oldest first. */
  flips: (Timed & { id: number; to: BingoState })[];
  /** The selections in force. */
  selections: ReadonlyMap<Person, Selection>;
  rounds: Round[];
  wins: Win[];
  /** Selections that came in after a draw for the same player, yet claim to be earlier. */
  latecomers: number[];
  /** The calls that the officer has accepted as an impure person's. */
  impureCalls: ReadonlySet<number>;
  /** Every edition imported, whatever the instant, and those made by amendment so far. */
  editions: EditionInForce[];
  /** Every draw of the bot's on record, whatever the instant, by selection. */
  draws: ReadonlyMap<number, Draw>;
  /** The drand rounds fixed for each selection, oldest first. Only the last one counts. */
  fixedRounds: ReadonlyMap<number, FixedRound[]>;
}

/** The successful call that ended a round, whether or not it won. */
export const lastCall = (round: Round | undefined): Win | undefined => round?.win ?? round?.impureCall;

export const precedesTerm = ({ holders }: Bingo, { at }: Selection): boolean => at < (holders.at(-1)?.since ?? 0);

/** Whether a draw that the record lacks may have been made all the same, out of the bot's sight. */
export const mayBeDrawnByHand = (game: Bingo, selection: Selection): boolean =>
  !selection.source?.live || precedesTerm(game, selection);

export const flippedAt = (game: Bingo): Instant | null => game.flips.at(-1)?.at ?? null;

/** A selection's fingerprint, X and Y at an instant: each null until it is drawn. */
export function valuesOf(
  selection: Selection,
  at: Instant = Number.POSITIVE_INFINITY,
): { fingerprint: string | null; x: number | null; y: number | null } {
  const draw = selection.published ?? (selection.drawn && selection.drawn.at <= at ? selection.drawn : null);
  return { fingerprint: selection.commitment ?? draw?.fingerprint ?? null, x: draw?.x ?? null, y: draw?.y ?? null };
}

export function sameDraw(one: DrawValues, other: DrawValues): boolean {
  return one.x === other.x && one.y === other.y && one.fingerprint === other.fingerprint;
}
