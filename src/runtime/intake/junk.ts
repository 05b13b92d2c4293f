// The bot reads one folder, so a post that its provider files as junk is never read. The officer is told of it.
import { forumOf } from "../../mime/forum.js";
import { header, splitMessage } from "../../mime/headers.js";
import { idsIn } from "../../mime/identity.js";
import type { Forums } from "../../mime/mail.js";
import type { Sql } from "../../store/database.js";
import { messagesWithIds } from "../../store/messages.js";
import { readNote, writeNote } from "../../store/notes.js";
import type { JunkMail } from "../../transport/mail/mailbox.js";

export interface JunkedPost {
  folder: string;
  messageId: string;
}

const NOTE = "junk";

export function postsAmong(junk: JunkMail[], forums: Forums): JunkedPost[] {
  return junk.flatMap(({ folder, head }) => {
    const { headers } = splitMessage(head);
    const messageId = idsIn(header(headers, "message-id"))[0] ?? "";
    return forumOf(headers, { forums }).list ? { folder, messageId } : [];
  });
}

/** Leaves out those that reached the archive some other way. */
export async function notArchived(sql: Sql, posts: JunkedPost[]): Promise<JunkedPost[]> {
  if (posts.length === 0) return [];
  const stored = await messagesWithIds(
    sql,
    posts.map(({ messageId }) => messageId),
  );
  const archived = new Set(stored.flatMap(({ message_id, alias_id }) => [message_id, alias_id]));
  return posts.filter(({ messageId }) => !archived.has(messageId));
}

export const noteJunk = (sql: Sql, posts: JunkedPost[]): Promise<void> => writeNote(sql, NOTE, posts);

/** As the running bot last saw them. */
export async function unreadJunk(sql: Sql): Promise<JunkedPost[]> {
  return notArchived(sql, (await readNote<JunkedPost[]>(sql, NOTE)) ?? []);
}

export function junkRemedy(folder: string): string {
  return `Move that mail from "${folder}" to the inbox, and the bot reads it. Then add a filter so that list mail is never filed as junk.`;
}
