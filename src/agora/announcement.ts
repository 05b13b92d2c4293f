import type { Instant } from "../lib/time.js";

/**
 * What can be attempted, by kind. A field is absent when the message does not give it.
 * An office declares its own kinds beside their judges.
 */
export interface Actions {
  register: { nickname?: string };
  deregister: object;
  /** `blanket`: it covers all offices or all intents, and so may not concern this office at all. */
  resign: { blanket?: boolean };
  /** `unnamed`: it says whose intent, but not what for. */
  object: { blanket?: boolean; unnamed?: boolean };
  "withdraw-objection": { blanket?: boolean; unnamed?: boolean };
  deputise: { temporary?: boolean };
  /** `about` may show which report it doubts. `report` is the officer's word on that. */
  "claim-of-error": { about?: Allusions; report?: number };
  "deny-claim": { cites?: Citation };
  "withdraw-claim": object;
  /** `person`: whom it names, if not the office. */
  petition: { person?: string };
  unknown: object;
}

/** The words around a claim of error, and the line that dates the report that it quotes. */
export interface Allusions {
  words: string;
  quoted?: string;
}

/** How the bot's public mail names a claim of error. `number` tells apart those of one minute. */
export interface Citation {
  by: string;
  at: Instant;
  number: number;
}

export type Kind = keyof Actions;
export type Action = { [K in Kind]: { kind: K } & Actions[K] }[Kind];

/** The name of a condition that the record can settle (R2518). Any other makes its announcement doubtful. */
export type Condition = string;

export type Announcement = Action & {
  certainty: "clear" | "doubtful";
  /** Why it is doubtful. */
  reason?: string;
  /** The doubt is not about what is done, but about whom it is done for, or when it happens. */
  doubtAbout?: "actor" | "time";
  /** The sentence as read, on one line. */
  text: string;
  /** Where the sentence stands in the message's text: [start, end). */
  span?: [number, number];
  onBehalfOf?: string;
  conditions?: Condition[];
  /** For an intent: the author's sentence that puts a condition on it (R1728). */
  proviso?: string;
  /** It was not read from the words, but guessed from the circumstance of this name. */
  noticed?: string;
  /** The id of the office that it concerns. Registering and deregistering concern them all, and name none. */
  office?: string;
};

/**
 * The fields that no comparison of two announcements counts: its words, where they stand, and why it is doubtful.
 * The keys of stored entries leave these out, so never remove one, nor add one that a release has stored.
 */
export const INCIDENTAL_FIELDS = ["text", "span", "reason", "doubtAbout", "sources", "evidence"];

export type AnnouncementOf<K extends Kind> = Announcement & { kind: K };

/** The message that an entry was read from. */
export interface Source {
  messageId: string;
  /** The stored arrival number, which orders equal stamps. */
  arrival: number;
  address: string | null;
  name: string | null;
  parentId: string | null;
  /** Only for what may concern a report: the messages above it, oldest first, and its subject. */
  thread?: string[];
  subject?: string;
  date: Instant | null;
  receipt: Instant | null;
  /** Its author writes of a Delegate or a vacation, and so may be acting for an officer (R2689). */
  speaksOfDelegate?: true;
  /** Seen in the mailbox, rather than imported. */
  live: boolean;
  /** Only for live mail: when it reached the mailbox. No sender can choose this time. */
  delivered?: Instant;
  /** Only for live mail: `receipt` is the list's own stamp, on mail that the bot's provider vouched for. */
  receiptVouched?: boolean;
}

export type Delivery = Pick<Source, "delivered" | "receiptVouched">;
