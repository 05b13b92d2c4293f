// The game at one instant, as one office sees it, and the history that led to it. Each office adds its own state.

import { BEGINNING, DAY, type Instant, type Precision, weekStart } from "../lib/time.js";
import type { Citation, Source } from "./announcement.js";
import type { Change, SwitchSetting } from "./changes.js";
import type { Directory, Person } from "./directory.js";
import type { HistoryItem } from "./history.js";
import type { Intent } from "./intent.js";
import type { Doubt, Doubtable } from "./ratification.js";
import type { RegistrarsReport } from "./registrar.js";

export interface OfficeName {
  /** In settings, commands and entries. */
  id: string;
  /** As the rules write it. */
  title: string;
  /** The rule that makes the office. */
  rule: string;
}

/** What a published report says. An office declares its own fields. */
export interface Reported {
  revision: boolean;
  /** In a revision of the bot's: the minute of the report that it revises, and the claims that it answers. */
  answers?: { report: Instant; claims: Citation[] };
  /** It is an office's monthly report, and not its weekly one. */
  monthly?: true;
  /** In the Registrar's weekly report. */
  roster?: RegistrarsReport;
}

export interface Report extends Reported, Doubtable {
  id: number;
  at: Instant;
  by: Person;
  source: Source;
  asOf: Instant;
  /** Such as 2026w33. Officers number weeks in different ways, so it is the one in its own subject, if that has any. */
  week: string;
  /** The id of the report that it revises. */
  revises: number | null;
  claims: ClaimOfError[];
}

export interface ClaimOfError extends Doubt {
  id: number;
  by: Person;
  text: string;
  report: number | null;
  messageId: string | null;
}

export interface Citizenship {
  player: boolean;
  since: Instant;
  /** `report`: a Registrar's report says so, but only to the day. `intent`: another player deregistered em. */
  how: "announcement" | "intent" | "report" | "hand";
  id: number;
  /** What it was until `since`. */
  earlier?: Citizenship | undefined;
}

export interface Game {
  at: Instant;
  office: OfficeName;
  directory: Directory;
  /** Oldest first; a null person is a vacancy. */
  holders: { id: number; since: Instant; person: Person | null; precision?: Precision }[];
  /** Who acts for the holder during eir vacation, if the officer has said. */
  delegate?: Person | null;
  /** When the list last spoke of a vacation or a Delegate for this office, as far as the record has been told. */
  vacationMentioned?: Instant;
  speaker: Person | null;
  /** Set while Agora's Festivity may be above zero (R2480). */
  festival: { since: Instant } | null;
  /** Every intent for one of this office's tabled actions, oldest first. */
  intents: Intent[];
  citizenship: ReadonlyMap<Person, Citizenship>;
  /** Each switch that has been set, by its id, and then by whose it is. Read them through `Switch`. */
  switches: ReadonlyMap<string, ReadonlyMap<Person | null, SwitchSetting>>;
  /** The highest value that each of the game's numbers has had. */
  highest: Record<string, number>;
  /** How the switches came to be as they are, oldest first. It has what the rules did by themselves too. */
  changes: Change[];
  /** The beginning of the last week whose weekly changes have been made. */
  week: Instant;
  reports: Report[];
  claims: ClaimOfError[];
  history: HistoryItem[];
  /** The Message-IDs of accepted deputisations. Each such message can act for the office. */
  deputyMessages: string[];
  /** Imports that a later one replaced before they were approved. */
  superseded: number[];
}

export function newGame(office: OfficeName, directory: Directory): Game {
  return {
    at: Number.POSITIVE_INFINITY,
    office,
    directory,
    holders: [],
    speaker: null,
    festival: null,
    intents: [],
    citizenship: new Map(),
    switches: new Map(),
    highest: {},
    changes: [],
    week: weekStart(BEGINNING),
    reports: [],
    claims: [],
    history: [],
    deputyMessages: [],
    superseded: [],
  };
}

export const holderOf = (game: Game): Person | null => game.holders.at(-1)?.person ?? null;
export const isPlayer = (game: Game, person: Person): boolean => game.citizenship.get(person)?.player ?? false;
/** Undefined for a time before the record knows anything of em. */
export function wasPlayerAt(game: Pick<Game, "citizenship">, person: Person, at: Instant): boolean | undefined {
  let then = game.citizenship.get(person);
  while (then && then.since > at) then = then.earlier;
  return then?.player;
}
export const playersOf = (game: Game): Person[] => game.directory.people.filter((person) => isPlayer(game, person));
/** The history is in order of time. */
export const itemsSince = ({ history }: Game, at: Instant): HistoryItem[] =>
  history.slice(history.findLastIndex((item) => item.at < at) + 1);
export const pendingIn = (game: Game): HistoryItem[] => game.history.filter(({ outcome }) => outcome === "pending");
/** The revision of an earlier week's report is not this week's. */
export const reportedThisWeek = (game: Game): boolean =>
  game.reports.some(({ at, asOf, revision, monthly }) => !monthly && (revision ? asOf : at) >= weekStart(game.at));

/** The latest instant that a report can speak of. A date alone covers that whole day, and a time its whole second. */
export const speaksUntil = ({ at, asOf }: Pick<Report, "at" | "asOf">): Instant =>
  Math.min(at, asOf + (asOf % DAY === 0 ? DAY : 1000) - 1);

/** The histories of several offices' games, with what they share given once. */
export function jointHistory(games: Game[]): HistoryItem[] {
  return [...new Map(games.flatMap(({ history }) => history).map((item) => [item.id, item])).values()];
}
