import type { Instant } from "../lib/time.js";
import type { NewEntry } from "../record/entries.js";
import type { Draft, DraftRequest } from "../store/drafts.js";

/** One way to answer a question. */
export interface Choice {
  /**
   * Capitals are blanks, which say what kind of answer is wanted: NICKNAME, TIME, N (a number), HEX (a hash), or prose
   * at the end, as in `deny 12 REASON`. They are filled from the officer's own words.
   */
  command: string;
  /** Completes the command, as in "lets it count". */
  does: string;
  /**
   * The plain answer that gives it. The choice for "yes" is the bot's suggestion, so a question has none if the guess
   * is unsafe, or if the choice could not be undone.
   */
  answer?: "yes" | "no";
  /** Words that name it, such as "collar draws". The command's verb always does. */
  words?: string[];
  /** Fills the command's blank for prose, such as REASON, if the officer gives none. */
  reason?: string;
  /** What it would record, which is needed only to work out the text of `draft`. */
  entries?: NewEntry[];
  /** What it would draft. The brief shows that text, so that one reply can answer and approve. */
  draft?: DraftRequest;
}

/** Something that awaits the officer: a question, a deadline, a draft or news. */
export interface AgendaItem {
  key: string;
  kind: string;
  /** A sentence or two. If the item is a question, they end by asking it. */
  title: string;
  /** The words that it is about, which are printed above the title. */
  quote?: string | undefined;
  /** With `values`, more detail is rendered: by default, from the runtime's template for that kind. */
  template?: string;
  values?: object;
  /** An item with choices is shown as a numbered question. */
  choices?: Choice[];
  /** Nothing that comes of it could change the weekly report, so a standing approval need not wait for it. */
  leavesReport?: boolean;
  /** A kind of draft. Until this item has been told, it goes in any mail that shows such a draft. */
  bearsOn?: string | undefined;
  /** Told once, and then off the agenda. */
  news?: boolean;
  due?: Instant;
  /** Waiting for the brief would hold up the game. With `daily`, its kind causes one mail a day at most. */
  urgent?: "now" | "daily" | undefined;
  /** The subject of the mail, if this item is the cause of one. */
  subject?: string;
  draft?: Draft;
  /** The entry that a bare `accept` or `reject` would mean. */
  entry?: number;
  /** Shown by `collar status`, but not mailed: either it is too early, or the item is about mail that is failing. */
  quiet?: boolean;
  /** Anyone can cause such items, so a flood of them is shown as one summary. `id` is of an entry, or of held mail. */
  bulk?: { of: "entries" | "held"; id: number; from: string | null } | undefined;
}

export interface Deadline {
  key: string;
  kind: string;
  due: Instant;
  /** Completes "By Friday:". */
  task: string;
}
