// What a Collar's report states, whoever wrote it.
import type { Outcome } from "../../../../agora/history.js";
import type { Timed } from "../../../../lib/time.js";
import type { BingoState, DrawValues, Method } from "../../bingo/state.js";

export interface StatedSelection extends DrawValues {
  player: string;
  method?: Method;
  time?: Timed | undefined;
  /** The first and last of its lines. */
  lines: [number, number];
}

export interface StatedWin {
  player: string;
  time: Timed | null;
}

export interface StatedFlip {
  to: BingoState;
  time: Timed;
}

/** Something tried, and what came of it. */
export interface StatedAttempt {
  kind: string;
  player: string | null;
  time: Timed | null;
  outcome: Outcome;
  reason?: string;
}

export interface ReportedBingo {
  /** The bot's times are right to the minute, and its lists leave nothing out. */
  byBot: boolean;
  state: BingoState | null;
  since: Timed | null;
  /** Null if it does not say who has a board. */
  selections: StatedSelection[] | null;
  wins: StatedWin[];
  attempts: StatedAttempt[];
  /** Words that seem to state something, and could not be read. */
  unread: string[];
}
