import type { Announcement } from "../agora/announcement.js";
import type { Assertion } from "../agora/assertions.js";
import type { Game } from "../agora/game.js";
import type { Language } from "../language/context.js";
import type { Instant } from "../lib/time.js";
import type { Law } from "../record/law.js";
import type { Replay } from "../record/replay.js";
import type { Published, Takeover } from "../record/takeover-plan.js";
import type { RecordedFigure } from "../reports/facts.js";
import type { OfficeAgenda } from "./agenda/item.js";
import type { Circumstance } from "./circumstances/circumstance.js";
import type { DefineCommands } from "./commands/command.js";
import type { Context, Duty, Errand } from "./context.js";
import type { OfficeDrafts } from "./drafts/composition.js";
import type { OfficeDisplay } from "./office-display.js";
import type { PlayersRequest } from "./private-mail/request.js";

export interface Office<G extends Game = Game> extends OfficeAgenda<G>, OfficeDrafts<G>, OfficeDisplay<G> {
  law: Law<G>;
  language: Language;
  /** It is in COLLAR_AUDIT: the officer does not hold it, and only checks its reports. */
  isAudited?: true;
  /** False until the record has what the office cannot be kept without. */
  isSetUp?(game: G): boolean;
  /** Each value that its figures have had up to `at`. Another office may rest evidence on them. */
  figures?(from: Replay<G>, at: Instant): RecordedFigure[];
  /** What a report asserts, if its text has more than its entry holds for `law.assertions`. */
  assertionsIn?(report: Published, game: G): Assertion<G>[];
  /** What a takeover reads from its reports, besides who held it. */
  takeover?: Takeover<G>;
  /** The messages that matter to it whatever they say, besides replies to its reports. */
  circumstances?: Circumstance<G>[];
  /** Done in this order, and only while the officer holds the office. */
  duties: Duty[];
  /** Those that are due now. Asked after the duties, and on the same terms. */
  errands?(context: Context): Promise<Errand[]>;
  /** Done in the transaction that records live mail, for what no crash may part from it. */
  onRecording?(context: Context, said: Announcement[]): Promise<void>;
  commands: DefineCommands;
  /** Its lines in the help that the officer gets by mail. */
  help(): string;
  /** What a player can ask for by private mail, by its word. */
  requests: Record<string, PlayersRequest>;
}

export type Offices = [Office, ...Office[]];

export const languagesOf = (offices: Offices): Language[] => offices.map(({ language }) => language);
