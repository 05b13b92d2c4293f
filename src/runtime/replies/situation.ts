// What the reader knows of the mail that is being answered, and of the record.
import type { OfferedQuestion } from "../../store/tokens.js";
import type { AnswerSetting } from "./answer.js";

export interface Situation extends AnswerSetting {
  questions: OfferedQuestion[];
  /** Whether "approve" alone would publish something. */
  showsDrafts: boolean;
  /** Whether the mail asked the officer to confirm some commands. */
  asksToConfirm?: boolean;
  /** The name in the officer's From line. */
  fromName?: string | null;
  /** The first words of the commands that mail takes. */
  verbs: string[];
  isCommand(line: string): boolean;
  isInHistory(entry: number): boolean;
}
