import type { Instant } from "../lib/time.js";

type Forum = "public" | "discussion" | "private";

/** List addresses, in lower case. */
export interface Forums {
  public: readonly string[];
  discussion: readonly string[];
}

/** The message that a reply answers. */
export interface Parent {
  text: string;
  /** `sender` is the reply's own sender. */
  by: "sender" | "another" | "bot";
}

export type ReplyHeaders = Pick<Mail, "forum" | "references" | "sender" | "subject">;
export type ParentFinder = (reply: ReplyHeaders) => Promise<Parent | undefined>;

export interface ReadingContext {
  forums: Forums;
  /** The list to assume when there is no List-Id. */
  assumedList?: string | undefined;
  /** The mailbox's own stamp: IMAP's internal date, or an mbox's From_ line. */
  mailboxStamp?: Instant | undefined;
  /** From the list's own archive, where X-List-Received-Date is true and pipermail's habits are undone. */
  fromArchive?: boolean | undefined;
  /** Asked only when the parent could change the reading. */
  parentOf?: ParentFinder | undefined;
}

/** A stretch of a message's text: [start, end). */
export interface Passage {
  start: number;
  end: number;
  /** `trailer` is a signature or a list's footer. */
  voice: "own" | "quoted" | "trailer";
}

/** One raw message, apart from what it does in the game. No string in it holds a NUL or a lone surrogate. */
export interface Mail {
  /** With no angle brackets; derived from the content when the header is missing. */
  messageId: string;
  /** The Message-ID that the list, or Outlook, gave it in place of the author's. Replies name this one. */
  alias: string | null;
  /** Where the list says that its archive has it (RFC 5064). */
  archiveUrl: string | null;
  /** Hex. The same for the list's copy, the archive's and a second list's; different for another body. */
  bodyDigest: string;
  forum: Forum;
  /** The forum's address; null for private mail. */
  list: string | null;
  /** The list whose software sent this to the bot alone. Such mail is private and automatic. */
  noticeFrom: string | null;
  /** Game time; null when there is no usable stamp at all. */
  time: Instant | null;
  /** The two stamps that `time` was chosen from. */
  date: Instant | null;
  receipt: Instant | null;
  /** The author, with the address in lower case. */
  sender: { address: string | null; name: string | null };
  subject: string;
  /** Ancestors' Message-IDs, oldest first, ending with the parent's. */
  references: string[];
  /** The whole body as plain text, with LF line ends. */
  text: string;
  /** In order, and covering all of `text`. */
  passages: Passage[];
  /** The `own` passages, with their lines kept. */
  ownText: string;
  /** It is from pipermail's monthly text, which garbles `@` and every letter beyond ASCII. */
  lossy: boolean;
  /** Sent by a machine: an out-of-office reply, a bounce or another bot's notice. */
  automatic: boolean;
  /** For a notice of failed (not merely delayed) delivery: the Message-IDs that it mentions, and its diagnosis. */
  bounce: { messageIds: string[]; reason: string } | null;
}
