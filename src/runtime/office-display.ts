import type { ZodRawShape, ZodType } from "zod";
import type { Person } from "../agora/directory.js";
import type { Game } from "../agora/game.js";
import type { HistoryItem } from "../agora/history.js";
import type { Instant } from "../lib/time.js";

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
  page?(game: G): {
    headline: string;
    lede: string;
    facts: [name: string, value: string | number][];
    series?: Series;
    table?: { columns: string[]; rows: string[][] };
  };
  /** What it adds to `collar status`: fields of the JSON, and a line of the text. */
  status?(game: G): { fields: object; line: string };
  /** The shape of the summary, for OpenAPI. */
  stateShape?: ZodType;
  /** What a page calls each of its kinds of entry, such as "Push of the boulder". */
  labels?: Record<string, string>;
  /** What it adds to the explanation of an entry. */
  aboutItem?: { shape(): ZodRawShape; fields(item: HistoryItem): object; inWords(item: HistoryItem): string };
  /** What it adds to the summary of a player. */
  aboutPlayer?: { shape(): ZodRawShape; fields(game: G, person: Person): object };
}
