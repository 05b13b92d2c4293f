// Some messages matter whatever they say, such as a reply to an open intent. A circumstance picks such messages out,
// so that the officer hears of them even when their words gave no announcement.
import type { Action, Source } from "../agora/announcement.js";
import type { Person } from "../agora/directory.js";
import type { Game } from "../agora/game.js";
import type { HistoryItem } from "../agora/history.js";
import type { Instant } from "../lib/time.js";
import type { AgendaItem } from "./agenda-item.js";

/** A message on one of the lists, by someone other than the officer. */
export interface ListPost {
  at: Instant;
  isPublic: boolean;
  /** With its subject, and the messages above it in its thread. */
  source: Source & { subject: string; thread: string[] };
  /** Undefined if the address is not on the roster. */
  sender: Person | undefined;
  /** Its author's own words. */
  text: string;
  /** What it has put in this office's history. */
  items: HistoryItem[];
}

export type Notice =
  /** It could change an outcome. The guess enters the record as a doubtful announcement, for the officer to rule on. */
  | { guess: Action; reason: string }
  /** It cannot, and gets a line in the brief. The words complete "Quill", as in "replied to the report of Monday". */
  | (Pick<AgendaItem, "bearsOn"> & { remark: string; showAll?: boolean });

/** For a remark. */
export const IN_DISCUSSION = "on the discussion list, where nothing counts";

export interface Circumstance<G extends Game = Game> {
  /** Stored with each guess. */
  name: string;
  /** The time of the earliest message that could matter now. Undefined if none could. */
  since(game: G): Instant | undefined;
  /** Undefined if the circumstance does not apply to this message, or the message has been dealt with. */
  notice(post: ListPost, game: G): Notice | undefined;
  /** How to put a guess to the officer, given the usual question about it. Without this, the office's agenda does so. */
  ask?(item: HistoryItem, usual: AgendaItem): AgendaItem;
}
