import type { Knex } from "knex";

export async function up(sql: Knex): Promise<void> {
  await sql.raw(`
    -- Where the list's own archive has a message, by arrival number.
    CREATE TABLE archive_urls (id integer PRIMARY KEY, url text NOT NULL);

    CREATE OR REPLACE VIEW archive.messages AS
      SELECT id AS arrival, message_id, forum, list, time, date_stamp, receipt_stamp, sender_address, sender_name,
        subject, parent_id, root_id, own_text, raw, url AS archive_url
      FROM messages JOIN message_bodies USING (id) LEFT JOIN archive_urls USING (id) OFFSET 0;
  `);
}

/** Takes the Archived-At header of the mail that is stored already, if it is in the list's own domain. */
export async function carryOver(sql: Knex): Promise<void> {
  const field = String.raw`(?i)\nArchived-At:\s*<(https?://[\w.-]+(?::\d+)?/[\w\s%./:=?&@#+~-]+)>`;
  await sql.raw(
    String.raw`
    INSERT INTO archive_urls
    SELECT id, regexp_replace(url, '\s', '', 'g')
    FROM messages JOIN message_bodies USING (id),
      replace(encode(substring(raw FOR 20000), 'escape'), E'\r', '') AS beginning,
      substring(E'\n' || split_part(beginning, E'\n\n', 1) FROM ?) AS url
    WHERE '.' || lower(substring(url FROM '//([^:/]+)')) LIKE '%.' || split_part(list, '@', 2)`,
    [field],
  );
}
