// What the runtime asks of an office (`Office`), and what it hands an office in return (`Context`).
// Each refers to the other, so they share a file.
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
  /** The offices that the officer holds, and then those that e audits. */
  offices: Offices;
  /** The command came by mail without a token, so nothing proves that the officer sent it. */
  unproven?: boolean;
  /** The bot exits once it has done what is due, so nothing should be put off for a few minutes. */
  runsOnce?: boolean;
  /**
   * The record as it stands now, this transaction's own entries included, as one office's law reads it. Leave out the
   * law if you only need to know who is who, which is the same for every office.
   */
  replay<G extends Game = Game>(law?: Law<G>): Promise<Replay<G>>;
  /** Asks for the duties to run again at a later time. Only the earliest is kept, so ask again on each run. */
  wakeAt(at: Instant | Date): void;
}

/** Something that the bot does by itself. It goes by the record and the time, so it can safely run again. */
export type Duty = (context: Context) => Promise<void>;

/** Slow work, such as asking a server, which is done outside any transaction. It returns what is then to be stored. */
export type Errand = (signal?: AbortSignal) => Promise<Duty>;

/** What a command returns when the officer has more to do. */
export class Unfinished {
  constructor(readonly message: string) {}
}

/**
 * Returns what it did, in words. If it throws a Refusal, all that it did is undone. `effect` marks one that only reads
 * or only drafts. A forger could do no harm with that, so by mail it needs no token.
 */
export type OfficerCommand = ((context: Context) => Promise<string | Unfinished>) & { effect?: "reads" | "drafts" };

/** Adds commands to a program, for the command line and mail alike. Each hands what it has read to `give`. */
export type DefineCommands = (program: Command, give: (command: OfficerCommand) => void | Promise<void>) => void;

/** Something that a player can ask an office for by private mail, such as "status". */
export interface PlayersRequest {
  /** The answer goes only to the player's contact address, whatever address asked. */
  secret?: boolean;
  /** Another way to ask for it, besides a line that holds only its word. */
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
interface OfficeAgenda<G extends Game> {
  /** The brief's opening sentences. */
  happened(game: G, since: Instant): string;
  agenda(context: Context): Promise<AgendaItem[]>;
  deadlines(game: G): Deadline[];
}

/**
 * The public mail that an office writes. A draft is written again as it leaves, and goes only if it reads the same.
 * So the same record and request must always give the same text.
 */
interface OfficeDrafts<G extends Game> {
  report: {
    /** Fetches what the report needs besides the game. `write` gets it as `gathered`. */
    gather?(context: Context, game: G): Promise<object | undefined>;
    write(game: G, options: ReportOptions): Letter;
    /** Whether a report that was true when it was drafted would mislead if it were published now. */
    overtaken?(then: G, now: G): boolean;
    /** The values that the rules require, each with a description. The officer's own template must use them. */
    requires?: Record<string, string>;
    /** Whether the report is meant to make this announcement, as the Collar's announces the draws that it lists. */
    lists(said: Announcement): boolean;
  };
  /** The office's other kinds of public mail. Each refuses if there is nothing to say, or saying it would be wrong. */
  drafts: Record<
    string,
    Pick<AgendaItem, "urgent"> & {
      /** If it is approved together with a report, it is sent second, since it would make the report out of date. */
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
  /** The officer has it only by default, and shows no sign of keeping it. It is as if audited, but nothing is claimed. */
  isIdle?: true;
  /** False until the record has what the office cannot be kept without. */
  isSetUp?(game: G): boolean;
  /** Each value that its figures have had up to `at`. Another office may rest evidence on them. */
  figures?(from: Replay<G>, at: Instant): RecordedFigure[];
  /** What a report asserts, if its text has more than its entry holds for `law.assertions`. */
  assertionsIn?(report: Published, game: G): Assertion<G>[];
  /** What a takeover reads from its reports, besides who held it. */
  takeover?: Takeover<G>;
  /** The messages that the officer must hear of whatever they say. Replies to a report need not be listed. */
  circumstances?: Circumstance<G>[];
  /** Done in this order, and only while the officer holds the office. */
  duties: Duty[];
  /** The errands that are due now. This is asked after the duties, and only while the officer holds the office. */
  errands?(context: Context): Promise<Errand[]>;
  /** Runs in the same transaction that records live mail, so that a crash cannot leave one done without the other. */
  onRecording?(context: Context, said: Announcement[]): Promise<void>;
  commands: DefineCommands;
  /** Its lines in the help that the officer gets by mail. */
  help(): string;
  /** What a player can ask for by private mail, by its word. */
  requests: Record<string, PlayersRequest>;
}

export type Offices = [Office, ...Office[]];

export const languagesOf = (offices: Offices): Language[] => offices.map(({ language }) => language);
