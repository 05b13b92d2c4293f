import { MINUTE } from "../../lib/time.js";
import type { RawMail } from "../../store/inbox.js";

/** The header of a message in a junk folder. */
export interface JunkMail {
  folder: string;
  head: Buffer;
}

/** How many of a junk folder's newest messages are looked at, and how often. */
export const JUNK = { sample: 200, every: 5 * MINUTE, name: /(?:^|[./])(?:junk|spam|bulk)(?: ?e?-?mail)?$/i };

/** Where a watched mailbox puts what it finds. */
export interface Intake {
  /** How far this mailbox was read before. */
  cursor<T>(name: string): Promise<T | undefined>;
  /** Stores the mail and moves the cursor, both or neither. */
  store(mails: RawMail[], name: string, cursor: unknown): Promise<void>;
  /** What the junk folders now hold. */
  junk(mails: JunkMail[]): Promise<void>;
  /** Everything that the mailbox holds is stored. */
  caughtUp(): Promise<void>;
}

/** A mailbox is only ever read: nothing in it is deleted, moved or flagged. */
export interface Mailbox {
  /** Runs until the signal. It throws a Refusal if the mailbox fails, and can then be called again. */
  watch(intake: Intake, signal: AbortSignal): Promise<void>;
  /** Counts the messages, or refuses. */
  probe(): Promise<number>;
  /** The last messages to arrive. Their bodies may be left out. */
  newest(count: number): Promise<Buffer[]>;
  junk(): Promise<JunkMail[]>;
}
