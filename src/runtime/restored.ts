// After a restore the mailbox is read again, and it holds replies to mail that the restored record knows nothing of.
import type { Message } from "../language/message.js";
import type { Instant } from "../lib/time.js";
import type { InboxRow } from "../store/inbox.js";
import { readNote, writeNote } from "../store/notes.js";
import type { Context } from "./office.js";

export const restoredAt = ({ sql }: Context): Promise<Instant | undefined> => readNote<Instant>(sql, "restored");

/** Whether a mail was written or delivered before the restore. A Date header has only whole seconds. */
export async function isFromBeforeRestore(context: Context, { date }: Message, inbox: InboxRow): Promise<boolean> {
  const restored = await restoredAt(context);
  const delivered = (inbox.mailbox_stamp ?? inbox.received_at).getTime();
  return restored !== undefined && Math.min(delivered, date ?? delivered) <= restored - 1000;
}

export async function noteReplyLeftUndone(context: Context): Promise<void> {
  await writeNote(context.sql, "reply-left-undone", await restoredAt(context));
}

/** The time of the restore after which one of the officer's old replies turned up, if any did. */
export const replyLeftUndone = ({ sql }: Context): Promise<Instant | undefined> =>
  readNote<Instant>(sql, "reply-left-undone");
