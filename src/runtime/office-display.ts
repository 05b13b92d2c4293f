import type { Game } from "../agora/game.js";
import type { Instant } from "../lib/time.js";

import type { DefineCommands } from "./commands/command.js";

/** A figure over time, oldest first. */
export interface Series {
  label: string;
  points: [at: Instant, value: number][];
}

/** How an office shows its game on the site and at the command line. */
export interface OfficeDisplay<G extends Game> {
  /** The state: as outside scripts get it, and in words. */
  summarise(game: G): object;
  /** The summary as CSV: its columns, and the field that holds the rows if it is not one row itself. */
  csv: { columns: string[]; of?: string };
  describe(game: G): string;
  /** The top of its page on the site. Without this, the page shows `describe`. */
  page?(game: G): { headline: string; lede: string; facts: [name: string, value: string | number][]; series?: Series };
  status(game: G): object;
  /** Commands that only read, as mail takes them. The command line has its own, with more forms of output. */
  lookups?: DefineCommands;
}
