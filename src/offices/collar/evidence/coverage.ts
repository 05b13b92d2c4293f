// How many secret-draw boards have a winning pattern that reports could prove whole.
import { eventsIn, secretDrawBoard } from "../bingo/board.js";
import type { Edition } from "../bingo/edition.js";
import { areOpposites, detectorFor } from "./detect.js";

export interface Coverage {
  regulations: string;
  /** The events that can be shown, and not only suggested. */
  provableEvents: number[];
  boards: number;
  provableBoards: number;
  /** From 0 to 1. */
  share: number;
}

export function coverageOf(edition: Edition): Coverage {
  const { name, events, eventSets, arrangements, patterns } = edition;
  const provable = new Set(
    events.filter(({ text }) => detectorFor(text)?.best === "shown").map(({ number }) => number),
  );
  const opposites = events.flatMap((one) =>
    events.filter((other) => areOpposites(one.text, other.text)).map((other) => [one.number, other.number]),
  );
  const canBeProved = (line: number[]): boolean =>
    line.every((event) => provable.has(event)) &&
    !opposites.some((pair) => pair.every((event) => line.includes(event)));
  let provableBoards = 0;
  for (let a = 1; a <= eventSets.length; a++) {
    for (let b = 1; b <= arrangements.length; b++) {
      const { squares } = secretDrawBoard(edition, { a, b, x: 0, y: 0 });
      if (patterns.some((pattern) => canBeProved(eventsIn(squares, pattern)))) provableBoards++;
    }
  }
  const boards = eventSets.length * arrangements.length;
  return { regulations: name, provableEvents: [...provable], boards, provableBoards, share: provableBoards / boards };
}
