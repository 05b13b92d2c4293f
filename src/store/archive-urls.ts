// Where the list's own archive has each message. That is how Agorans cite mail.
import type { Sql } from "./database.js";

export interface ArchivedMessage {
  messageId: string;
  url: string;
}

/** From the messages' own headers, by arrival number. An address that is known already stands. */
export async function noteArchiveUrls(sql: Sql, rows: { id: number; url: string }[]): Promise<void> {
  if (rows.length > 0) await sql("archive_urls").insert(rows).onConflict("id").ignore();
}

/** From the list's archive itself, so these replace what a header said. Mail that is not stored is passed over. */
export async function setArchiveUrls(sql: Sql, found: ArchivedMessage[]): Promise<void> {
  await sql.raw(
    `INSERT INTO archive_urls
     SELECT DISTINCT ON (id) id, url FROM unnest(?::text[], ?::text[]) AS found (named, url)
       JOIN messages ON named IN (message_id, alias_id)
     ON CONFLICT (id) DO UPDATE SET url = excluded.url`,
    [found.map(({ messageId }) => messageId), found.map(({ url }) => url)],
  );
}

/** Only the first public copy speaks for a Message-ID, since anyone can send a later message under the same one. */
export async function archiveUrlsOf(sql: Sql, messageIds: string[]): Promise<Map<string, string>> {
  if (messageIds.length === 0) return new Map();
  const { rows } = await sql.raw<{ rows: { message_id: string; url: string | null }[] }>(
    `SELECT DISTINCT ON (message_id) message_id, url FROM messages LEFT JOIN archive_urls USING (id)
     WHERE message_id = ANY(?) AND EXISTS (SELECT FROM archive_urls) ORDER BY message_id, forum = 'public' DESC, id`,
    [messageIds],
  );
  return new Map(rows.flatMap(({ message_id, url }) => (url ? [[message_id, url]] : [])));
}

/** The stored messages that these addresses name. */
export async function archivedAt(sql: Sql, urls: string[]): Promise<ArchivedMessage[]> {
  if (urls.length === 0) return [];
  return sql("archive_urls")
    .join("messages", "messages.id", "archive_urls.id")
    .select("message_id AS messageId", "url")
    .whereRaw("url = ANY(?)", [urls])
    .orderBy("messages.id");
}
