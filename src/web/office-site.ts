// What an office adds to the site. One that adds nothing gets a page made from its state.
import type { Game } from "../agora/game.js";
import type { Office, Offices } from "../runtime/office.js";
import type { Visit } from "./site.js";

declare module "../runtime/office-display.js" {
  interface OfficeDisplay<G extends Game> {
    /** Loaded only when a site is served. */
    site?(): Promise<OfficeSite>;
  }
}

export interface PageDefinition {
  /** With keys in braces. */
  path: string;
  /** Below templates/pages/, or else below templates/. */
  template: string;
  /** The template's values, which are then masked. With a `problem` among them, the status is 400. */
  fill(visit: Visit): Promise<object>;
  /** A wrong parameter gives the page as it is with none, with the `problem`, and what was `typed` for its form. */
  showsProblems?: true;
}

/** A file that is served as it is. */
export interface Asset {
  path: string;
  /** Within the package. */
  file: string;
  type: string;
}

export interface OfficeSite {
  /** What the office keeps, and the rules that say so. */
  game?: { name: string; rules: string };
  front?: Omit<PageDefinition, "path">;
  pages?: PageDefinition[];
  feeds?: (PageDefinition & { title: string })[];
  /** Its places in the menu, by their paths. A `leading` one is a button. */
  menu?: { path: string; label: string; leading?: boolean }[];
  /** A style sheet among these is added to every page. */
  assets?: Asset[];
  filters?: Record<string, (...given: never[]) => unknown>;
  /** Its history can be narrowed to a round, and each round has a page. */
  hasRounds?: boolean;
  /** A template that shows what the office adds to an entry's explanation. */
  onEntry?: string;
  /** A part of each player's page. */
  onPlayer?: { template: string; fill(visit: Visit, nickname: string): Promise<object> };
  /** Of what the office adds to a player's summary: the counts that the table of players shows, and the flags. */
  playerCounts?: { field: string; label: string }[];
  playerFlags?: { field: string; label: string }[];
}

export interface OfficeOnSite extends OfficeSite {
  office: Office;
  /** Where its front page is. */
  home: string;
}

/** The first office's front page is the site's. */
export const officesOnSite = (offices: Offices): Promise<OfficeOnSite[]> =>
  Promise.all(
    offices.map(async (office, place) => ({
      ...(await office.site?.()),
      office,
      home: place === 0 ? "/" : `/${office.law.office.id}`,
    })),
  );
