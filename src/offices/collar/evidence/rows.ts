// The evidence as JSON, and as a call cites it. The browser runs this too.

export interface FindingRow {
  certainty: "shown" | "lead";
  /** Such as P9297, CFJ4049, ER5 or a nickname. */
  subject: string | null;
  time: string;
  /** When its message was sent. */
  published: string;
  /** Null only for a figure that the officer entered in the record. */
  messageId: string | null;
  /** Its address in the list's own archive, where that is known. */
  archiveUrl?: string;
  sender: string | null;
  quote: string;
  /** The fragment that marks the quotation on the message's page. */
  anchor: string | null;
  /** Why it is only a lead, or what else a reader should know. */
  note: string | null;
}

export interface EvidenceRow {
  event: number;
  text: string;
  status: "shown" | "lead" | "none" | "unwatched";
  /** It is unwatched only because no player was named. */
  needsPlayer: boolean;
  /** Proofs first, then the latest first. */
  findings: FindingRow[];
}

/** It leaves out the quote, which on the list would be the caller's own words, and might act. */
export function citation({ subject, time, messageId, archiveUrl, sender }: FindingRow): string {
  const where = messageId ? `in ${sender ? `${sender}'s ` : ""}message <${messageId}>` : "in the bot's record";
  return [subject, time.slice(0, 10), where, archiveUrl].filter(Boolean).join(", ");
}
