import type { Instant } from "../../../lib/time.js";
import type { Pattern } from "./patterns.js";

export const DIFFICULTIES = { VE: "Very Easy", E: "Easy", M: "Medium", D: "Difficult", VD: "Very Difficult" } as const;
export type Difficulty = keyof typeof DIFFICULTIES;
export type Weights = Record<Difficulty, number>;

/** CR3's weights, for an edition that does not state its own. */
export const USUAL_WEIGHTS: Weights = { VE: 1 / 9, E: 1 / 3, M: 1, D: 1 / 3, VD: 1 / 9 };

export const TABLE_SIZE = 100;
export const EVENTS_ON_A_BOARD = 24;
export const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWX";

export interface BingoEvent {
  number: number;
  difficulty: Difficulty;
  text: string;
}

/** CR1 to CR3, as data. */
export interface Edition {
  /** Such as "CR1/0, CR2/3, CR3/2". */
  name: string;
  published: Instant | null;
  /** The last date in the three regulations' histories. */
  amended: Instant | null;
  patterns: Pattern[];
  /** CR1's words for any that could not be read. */
  unreadPatterns?: string[] | undefined;
  weights: Weights;
  events: BingoEvent[];
  /** Entry 1 comes first. */
  eventSets: number[][];
  /** 25 characters each, in reading order, with "." for the free square. */
  arrangements: string[];
  /** Those of CR1 to CR3 that have been repealed, and not enacted again. */
  repealed?: string[];
}

export function eventOf(edition: Edition | undefined, number: number): BingoEvent | undefined {
  return edition?.events.find((event) => event.number === number);
}

/** A "right now" event must hold at the call; any other, at some time since the unpause (CR3). */
export function isRightNow(event: Pick<BingoEvent, "text">): boolean {
  return /\bright now\b/i.test(event.text);
}

/** Whether two editions make the same game, whatever their dates. */
export function sameGame(one: Edition, other: Edition): boolean {
  const game = ({ patterns, unreadPatterns, weights, events, eventSets, arrangements, repealed }: Edition): string => {
    const weighted = events.map(({ number, difficulty, text }) => [number, weights[difficulty], text]);
    return JSON.stringify([patterns, unreadPatterns, weighted, eventSets, arrangements, repealed]);
  };
  return game(one) === game(other);
}

export interface EditionInForce {
  id: number;
  from: Instant;
  edition: Edition;
  /** Made by an amendment on the list, and not imported. */
  amendment?: boolean;
}

/** The latest edition at an instant, even if some of it has been repealed. Editions come oldest first. */
export function lastEditionAt({ editions }: { editions: EditionInForce[] }, at: Instant): Edition | undefined {
  return editions.findLast(({ from }) => from <= at)?.edition;
}

/** The edition by which bingo is played at an instant. The game needs all three regulations. */
export function editionAt(game: { editions: EditionInForce[] }, at: Instant): Edition | undefined {
  const edition = lastEditionAt(game, at);
  return edition?.repealed ? undefined : edition;
}
