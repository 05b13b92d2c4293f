// What the officer's reply comes to, once it has been read.
import type { OfferedChoice, OfferedQuestion } from "../../store/tokens.js";

export interface Order {
  /** The officer's own words, for quoting back. */
  said: string;
  command: string;
  /** The question that it answers, if any. */
  answers?: { number: number; question: OfferedQuestion; choice: OfferedChoice };
  /** The answer itself says to publish what it drafts. */
  publishes?: boolean;
}

export interface OfficersReply {
  orders: Order[];
  notes: { draft: number | undefined; text: string }[];
  /** `announcements` leaves out the reports. Numbers name drafts. */
  approves?: "all" | "announcements" | number[];
  rejects?: "shown" | number[];
  confirms?: boolean;
  /** It puts a question off, which needs no answer from the bot. */
  putsOff?: boolean;
  /** What was meant as an answer, but was not understood. `number` is the question's. */
  misread: { said: string; why: string; number?: number }[];
  /** Remarks that may ask for something else first. They hold back an approval. */
  reservations: string[];
  /** Other words that were not understood. */
  remarks: string[];
  /** It is not certain which words are for the public, so the officer must see them first. */
  mustBeShown?: boolean;
}
