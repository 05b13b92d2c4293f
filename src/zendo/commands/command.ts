import type { Mode } from "../game.js";
import type { MoveOf } from "../moves/move.js";
import type { Dialect, Fault } from "../patterns/read.js";

/** What a line says, before anyone has looked at the game. */
export type Said =
  | MoveOf<"leave" | "students" | "pass" | "abandon" | "offer" | "regrade" | "guess">
  | MoveOf<"correct" | "wrong" | "contradicted" | "example">
  /** `mode` is null if it cannot be read. */
  | { kind: "start"; mode: Mode | null }
  | { kind: "join"; game: number | undefined }
  | { kind: "rule"; text: string; game: number | undefined }
  | { kind: "help" | "board" }
  | { kind: "skip"; who: string | undefined }
  /** A vote or a grade, depending on who says it. Null for both thumbs at once. */
  | { kind: "thumb"; meetsRule: boolean | null; number: number | undefined }
  /** `talk` marks one that is more likely conversation than a try at a pattern. */
  | { kind: "fault"; fault: Fault; talk: boolean };

export type Command = Said & {
  line: string;
  /** Whether the line began with "zendo". */
  addressed: boolean;
};

export interface Speaker extends Dialect {
  /** A thumb before a pattern is its label if the Master wrote it. From a student, it is a mistake in the pattern. */
  isMaster: boolean;
}
