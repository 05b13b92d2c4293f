// What a game stores of an intent (R1728). The rules for using one are in tabled/.
import type { Instant } from "../lib/time.js";
import type { Announcement, AnnouncementOf, Kind } from "./announcement.js";
import type { Person } from "./directory.js";

export interface TabledMethod {
  /** As the rules write it, such as "without 2 objections". */
  words: string;
  /** How old the intent must be. */
  wait: number;
  /** Whether the withdrawal of an objection holds the action up for 24 hours. */
  needsMaturity: boolean;
  /** Whether supporters are counted. If so, any of them can do the action. */
  countsSupport: boolean;
  allows(supporters: number, objectors: number): boolean;
}

/** An office's declaration of one tabled action. `K` is the kind of announcement that tables its intent. */
export interface TabledAction<K extends Kind = Kind> {
  /** Completes "the intent to", as in "pause bingo". */
  infinitive: string;
  method: TabledMethod;
  /** Who can do it. An officer can also use the intents of eir predecessors. */
  by: "officer" | "player";
  /** Two intents with one key are to do the same thing. By default, all intents for this action are. */
  keyOf?(intended: AnnouncementOf<K>): string;
  /** Whether a support, an objection or the action itself could mean this intent, by the particulars that it gives. */
  fits?(intended: AnnouncementOf<K>, said: Announcement): boolean;
}

/** One player's support or objection. */
export interface Stance {
  by: Person;
  at: Instant;
  withdrawn: Instant | null;
}

export interface Intent<K extends Kind = Kind> {
  id: number;
  at: Instant;
  by: Person;
  action: TabledAction<K>;
  /** The announcement that tabled it. */
  said: AnnouncementOf<K>;
  key: string;
  /** The Message-IDs of its own message, and then of those that support it or object to it. */
  thread: string[];
  supports: Stance[];
  objections: Stance[];
  carriedOut: boolean;
}
