// Something that a player can ask an office for by private mail.
import type { Person } from "../../agora/directory.js";
import type { Message } from "../../language/message.js";
import type { Letter } from "../../lib/templates.js";
import type { Context } from "../context.js";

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
