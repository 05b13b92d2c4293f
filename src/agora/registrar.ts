// What the Registrar's weekly report says. A report stored by an earlier release lacks the optional fields.
import type { Instant } from "../lib/time.js";

export interface ListedPlayer {
  nickname: string;
  address: string;
  registered: Instant;
  active?: boolean;
  activityChanged?: Instant;
}

export interface ListedForum {
  /** "Public", "Discussion" or "Foreign". */
  publicity: string;
  address: string;
  /** What it is for, and how to join it. */
  description: string;
}

export interface RegistrarsReport {
  /** The start of the day that it speaks for. */
  date: Instant;
  players: ListedPlayer[];
  /** The nickname of the Registrar, as its heading gives it. */
  registrar?: string;
  forums?: ListedForum[];
}
