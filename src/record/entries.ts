// The append-only record. These shapes are stored as JSON: add to them, and never change what a field means.
import type { Announcement, Source } from "../agora/announcement.js";
import type { Claim } from "../agora/directory.js";
import type { OfficeName, Reported } from "../agora/game.js";
import type { DoubtAnswer } from "../agora/ratification.js";
import type { RegistrarsReport } from "../agora/registrar.js";
import type { Instant, Precision } from "../lib/time.js";

/** What an import of somebody's published text brings, by type. An office declares its own. */
export interface Imports {
  roster: { report: RegistrarsReport };
}

/** What the officer, or the bot for em, enters, by type. An office declares its own. */
export interface OfficeEntries extends Imports {
  identity: { nickname: string | null; address: string | null; use: Claim["use"] };
  /** `reported`: a report shows it, so a later report can change it. */
  citizenship: { nickname: string; player: boolean; reported?: true };
  holder: { nickname: string | null };
  delegate: { nickname: string | null };
  /** The officer may be On Vacation from now on, by the message that it cites if there is one. */
  vacation: object;
  speaker: { nickname: string | null };
  /** Agora's Festivity, as a message on the list or the officer gives it. */
  festivity: { value: number };
  /** Done outside the bot's sight. With no nickname it was the officer's doing, and is taken on trust. */
  entered: { nickname: string | null; announcement: Announcement };
  /** An acceptance settles every referral, but only the failed checks named in `overrules`. */
  ruling: { target: number; verdict: "accept" | "reject"; overrules: string[] };
  /** A correction of what an announcement says, or who said it. A null announcement means that it says nothing. */
  meaning: { target: number; announcement?: Announcement | null; nickname?: string; reread?: boolean };
  /** A later copy of the message showed the sender that the first had scrambled. */
  sender: { arrival: number; address: string };
  answer: { target: number; how: DoubtAnswer };
  /** Someone sent a public message. It is recorded only for an office that must know who has been silent. */
  posted: { address: string; messageId: string };
  undo: { target: number };
}

type Typed<Shapes> = { [T in keyof Shapes]: { type: T } & Shapes[T] }[keyof Shapes];
export type Import = Typed<Imports>;
export type OfficeEntry = Typed<OfficeEntries>;

/** What is read from list mail. */
export type FromMail =
  | { type: "announcement"; source: Source; announcement: Announcement }
  | ({ type: "report"; source: Source; asOf: Instant | null } & Reported)
  /** An import that awaits the officer's approval. `change` is null if it is unreadable. */
  | { type: "proposal"; source: Source; of: Import["type"]; change: Import | null; problem?: string };

export type Body = (FromMail | OfficeEntry) & {
  /** The id of the office that it concerns. */
  office?: string;
  /** Who entered it, and why. */
  by?: string;
  reason?: string;
  /** The Message-ID that a takeover worked it out from. */
  cites?: string;
  /** Of the entry's time. */
  precision?: Precision;
  /** Taken from the settings, so the record still counts as empty. */
  seed?: boolean;
};

export interface NewEntry {
  /** Game time. */
  at: Instant;
  body: Body;
  /** An entry whose key was used before is not appended. */
  key?: string;
}

export interface Entry<B = Body> {
  id: number;
  at: Instant;
  recordedAt: Instant;
  body: B;
}

export type EntryOf<T extends Body["type"]> = Entry<Body & { type: T }>;

export function isEntry<T extends Body["type"]>(entry: Entry, ...types: T[]): entry is EntryOf<T> {
  return (types as string[]).includes(entry.body.type);
}

export const sourceOf = ({ body }: Entry): Source | null => ("source" in body ? body.source : null);

/** The id of the office that an entry concerns. Most types of entry need to name none. */
export const officeOf = (body: Body): string | undefined =>
  ("announcement" in body ? body.announcement?.office : undefined) ?? body.office;

/** Who is a player concerns every office. */
export function isShared(body: Body): boolean {
  const kind = ("announcement" in body && body.announcement?.kind) || (body.type === "proposal" ? body.of : body.type);
  return ["roster", "citizenship", "speaker", "festivity", "register", "deregister"].includes(kind);
}

/** An entry that names no office is shown to each, and an office ignores the types that are not its own. */
export function concerns({ id }: OfficeName, body: Body): boolean {
  return isShared(body) || (officeOf(body) ?? id) === id;
}
