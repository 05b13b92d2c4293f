import type { Knex } from "knex";

export async function up(sql: Knex): Promise<void> {
  await sql.raw(`
    ALTER TABLE inbox
      ADD list text,
      DROP CONSTRAINT inbox_state_check,
      ADD CHECK (state IN ('new', 'waiting', 'admitted', 'private', 'done', 'held', 'unreadable'));
    ALTER TABLE messages ADD lossy boolean;
  `);
}

/** Marks what was imported from pipermail's monthly text, whose messages begin with their From and declare no type. */
export async function carryOver(sql: Knex): Promise<void> {
  await sql.raw(`
    UPDATE messages SET lossy = true WHERE id IN (
      SELECT id FROM message_bodies, split_part(encode(substring(raw FOR 4000), 'escape'), E'\\n\\n', 1) AS header
      WHERE imported AND header ~ '^From: [^<\\n]*( at | \\()' AND header !~* '\\n(to|received|content-type):'
    )
  `);
}
