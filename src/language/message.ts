import type { Announcement } from "../agora/announcement.js";
import type { Reported } from "../agora/game.js";
import type { Instant } from "../lib/time.js";
import type { Mail } from "../mime/mail.js";
import type { Import } from "../record/entries.js";

/** What importing a report would change, or why it cannot be read. */
export type Imported = { of: Import["type"]; change: Import | null; problem?: string };
export type Importer = { of: Import["type"]; read(text: string, sent: Instant): Import };

/** A report that the message's author publishes in it. */
export type Publication<Import = Imported> =
  /** An office's own, with its id. */
  | ({ kind: string; asOf?: Instant; office: string } & Reported)
  /** One to import, once the officer approves. */
  | { kind: string; imports: Import };

/** How one raw message reads. */
export interface Message extends Mail {
  /** What it attempts. Empty unless the forum is public. */
  announcements: Announcement[];
  /** Likewise, of amending an office's regulations: intents, support, objections and amendments. */
  amending: Announcement[];
  /** What it would attempt in a public forum. Empty if the forum is public, or it is from an archive. */
  wouldAnnounce: Announcement[];
  publication: Publication | null;
  /** Its petitions, and its denials and withdrawals of claims of error. */
  procedure: Announcement[];
  /**
   * Why it was not read in full, in a sentence for its sender: it is past a limit, or its body is in a form that cannot
   * be read. If public, it then has a doubtful announcement too.
   */
  unread: string | null;
}
