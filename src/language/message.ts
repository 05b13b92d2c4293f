import type { Announcement } from "../agora/announcement.js";
import type { Reported } from "../agora/game.js";
import type { Instant } from "../lib/time.js";
import type { Mail } from "../mime/mail.js";
import type { Import } from "../record/entries.js";
import type { Deed } from "../reports/facts.js";
import type { Verdict } from "./performed/test.js";

/** What importing a report would change, or why it cannot be read. */
export type Imported = { of: Import["type"]; change: Import | null; problem?: string };
export type Importer = { of: Import["type"]; read(text: string, sent: Instant): Import };

/** A report that the message's author publishes in it. */
export type Publication<Import = Imported> =
  /** An office's own, with its id. */
  | ({ kind: string; asOf?: Instant; office: string } & Reported)
  /** One to import, once the officer approves. */
  | { kind: string; imports: Import };

/** A deed that the evidence looks for, before the time of its message is put on it. */
export type UndatedDeed = Omit<Deed, "at">;

/** Whether some words are performed, and the name of the test that decided. */
export interface Decided {
  sentence: string;
  /** The words that could be an action, and its kind. Absent if the whole sentence was passed over. */
  words?: string;
  kind?: string | undefined;
  verdict: Verdict;
  test: string;
}

/** How one raw message reads. */
export interface Message extends Mail {
  /** What it attempts. Empty unless the forum is public. */
  announcements: Announcement[];
  /** Likewise, of amending an office's regulations: intents, support, objections and amendments. */
  amending: Announcement[];
  /** What it would attempt in a public forum. Empty if the forum is public, or it is from an archive. */
  wouldAnnounce: Announcement[];
  publication: Publication | null;
  /** The ids of the offices that note every post, whatever it says. */
  heardBy: string[];
  /** Its petitions, and its denials and withdrawals of claims of error. */
  procedure: Announcement[];
  /** What its sender does in other offices' business, which may be evidence. */
  deeds: UndatedDeed[];
  /** Empty unless they were asked for. */
  decisions: Decided[];
  /**
   * Why it was not read in full, in a sentence for its sender: it is past a limit, or its body is in a form that cannot
   * be read. If public, it then has a doubtful announcement too.
   */
  unread: string | null;
}
