import type { Announcement } from "../../agora/announcement.js";
import type { Game } from "../../agora/game.js";
import type { Letter } from "../../lib/templates.js";
import type { Instant } from "../../lib/time.js";
import type { Replay } from "../../record/replay.js";
import type { DraftRequest } from "../../store/drafts.js";
import type { AgendaItem } from "../agenda/item.js";
import type { Context } from "../context.js";

export interface PublicLetter extends Letter {
  /** The Message-ID of the post that it answers. */
  inReplyTo?: string | undefined;
  /** It is a revision that would only say again what the published report says. */
  repeats?: boolean;
  /** Why the officer's own template was refused, and the shipped one used. */
  templateFault?: string;
}

export interface ReportOptions {
  note?: string | undefined;
  revision?: boolean;
  /** For its template: the report revised, the claims answered, and the lines that differ. */
  revises?: object;
  gathered?: object | undefined;
}

/**
 * The public mail that an office writes. A draft is written again as it leaves, and goes only if it reads the same.
 * So the same record and request must always give the same text.
 */
export interface OfficeDrafts<G extends Game> {
  report: {
    /** What it says beyond the game. */
    gather?(context: Context, game: G): Promise<object | undefined>;
    write(game: G, options: ReportOptions): Letter;
    /** Whether what has happened since would make it mislead. */
    overtaken?(then: G, now: G): boolean;
    /** The values that the rules require of it, which the officer's own template must use. Each says what it is. */
    requires?: Record<string, string>;
    lists(said: Announcement): boolean;
  };
  /** Its own kinds of public mail. Each refuses if there is nothing to say, or saying it would be wrong. */
  drafts: Record<
    string,
    Pick<AgendaItem, "urgent"> & {
      /** Approved with a report, it goes second, since it would make the report mislead. */
      afterReport?: boolean;
      request(game: G): Omit<DraftRequest, "office">;
      compose(from: Replay<G>, request: DraftRequest, now: Instant): Letter;
    }
  >;
}
