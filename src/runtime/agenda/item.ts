import type { Game } from "../../agora/game.js";
import type { Instant } from "../../lib/time.js";
import type { NewEntry } from "../../record/entries.js";
import type { Draft, DraftRequest } from "../../store/drafts.js";

import type { Context } from "../context.js";

/** One way to answer a question. */
export interface Choice {
  /** Capitals stand for the officer's own words, as in `deny 12 REASON`. */
  command: string;
  /** Completes the command, as in "lets it count". */
  does: string;
  /** What it would record, and what it would draft. The brief shows the result, so that one reply can approve that. */
  entries?: NewEntry[];
  draft?: DraftRequest;
}

/** Something that awaits the officer: a question, a deadline, a draft or news. */
export interface AgendaItem {
  key: string;
  kind: string;
  /** One short sentence, for the brief's first screen. */
  title: string;
  /** With `values`, the detail is rendered: by default, from the runtime's template for that kind. */
  template?: string;
  values?: object;
  /** They make it a numbered question. The first is the one suggested. */
  choices?: Choice[];
  /** Told once, and then off the agenda. */
  news?: boolean;
  due?: Instant;
  /** Waiting for the brief would hold up the game. With `daily`, its kind causes one mail a day at most. */
  urgent?: "now" | "daily" | undefined;
  /** Of a mail that it causes. */
  subject?: string;
  draft?: Draft;
  /** The entry that a bare `accept` or `reject` would mean. */
  entry?: number;
  /** Shown by `collar status`, but not mailed: not yet, or because mail is what is failing. */
  quiet?: boolean;
  /** Anyone can cause any number of these, so many are summarised. `id` is an entry's, or held mail's. */
  bulk?: { of: "entries" | "held"; id: number; from: string | null } | undefined;
}

export interface Deadline {
  key: string;
  kind: string;
  due: Instant;
  /** Completes "By Friday:". */
  task: string;
}

/** What an office puts before the officer. */
export interface OfficeAgenda<G extends Game> {
  /** The brief's opening sentences. */
  happened(game: G, since: Instant): string;
  agenda(context: Context): Promise<AgendaItem[]>;
  deadlines(game: G): Deadline[];
}
