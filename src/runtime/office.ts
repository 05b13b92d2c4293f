// What the runtime asks of an office, and what it hands an office in return. Each refers to the other, so they share a file.

import type { Command } from "commander";
import type { Announcement } from "../agora/announcement.js";
import type { Assertion } from "../agora/assertions.js";
import type { Person } from "../agora/directory.js";
import type { Game } from "../agora/game.js";
import type { Language } from "../language/context.js";
import type { Message } from "../language/message.js";
import type { Letter } from "../lib/templates.js";
import type { Instant } from "../lib/time.js";
import type { Law } from "../record/law.js";
import type { Replay } from "../record/replay.js";
import type { Published, Takeover } from "../record/takeover-plan.js";
import type { RecordedFigure } from "../reports/facts.js";
import type { Settings } from "../settings/settings.js";
import type { Sql } from "../store/database.js";
import type { DraftRequest } from "../store/drafts.js";
import type { AgendaItem, Deadline } from "./agenda-item.js";
import type { Circumstance } from "./circumstance.js";
import type { OfficeDisplay } from "./office-display.js";
import type { ReportOptions } from "./public-letter.js";

/** What every duty, command and query is handed. It lasts for one transaction. */
export interface Context {
  sql: Sql;
  now: Instant;
  settings: Settings;
  /** Those that the officer holds, and then those that e audits. */
  offices: Offices;
  /** The command in hand came without a token. */
  unproven?: boolean;
  /** The bot exits once it has done what is due, so nothing should be put off for a few minutes. */
  runsOnce?: boolean;
  /** The record as it stands now, this transaction's own entries included. Any office's shows who is who. */
  replay<G extends Game = Game>(law?: Law<G>): Promise<Replay<G>>;
  /** Has the duties run again then, if that is after `now`. Only the earliest counts, so ask again on each run. */
  wakeAt(at: Instant | Date): void;
}

/** Derives what is owed from the record and the time, so it can run again harmlessly. */
export type Duty = (context: Context) => Promise<void>;

/** Slow work, such as asking a server, which is done outside any transaction. It returns what is then to be stored. */
export type Errand = (signal?: AbortSignal) => Promise<Duty>;

/** What a command returns when the officer has more to do. */
export class Unfinished {
  constructor(readonly message: string) {}
}

/** Returns what it did, in words. A Refusal undoes all of it. One with an `effect` needs no token by mail. */
export type OfficerCommand = ((context: Context) => Promise<string | Unfinished>) & { effect?: "reads" | "drafts" };

/** Adds commands to a program, for the command line and mail alike. Each hands what it has read to `give`. */
export type DefineCommands = (program: Command, give: (command: OfficerCommand) => void | Promise<void>) => void;

export interface PlayersRequest {
  /** The answer goes only to eir contact address. */
  secret?: boolean;
  /** A line that asks for it, besides its word alone. */
  line?: RegExp;
  /** What a player might write instead. It is tried only on mail in which no line asks for anything. */
  inOwnWords?: RegExp;
  answer(context: Context, person: Person | undefined, message: Message): Promise<Letter>;
  /**
   * Takes the mail that a List-Unsubscribe header causes, and says whether this was one. A program sends that mail,
   * from any of its user's addresses, so only its subject counts.
   */
  unsubscribe?(context: Context, subject: string): Promise<boolean>;
}

/** What an office puts before the officer. */
export interface OfficeAgenda<G extends Game> {
  /** The brief's opening sentences. */
  happened(game: G, since: Instant): string;
  agenda(context: Context): Promise<AgendaItem[]>;
  deadlines(game: G): Deadline[];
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
