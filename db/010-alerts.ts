import type { Knex } from "knex";

export async function up(sql: Knex): Promise<void> {
  await sql.raw(`
    -- Secret: the squares that a player has been told of, or has daubed, give eir board away.
    CREATE TABLE alerts (
      player text PRIMARY KEY,
      wanted boolean NOT NULL,
      stop_code text NOT NULL UNIQUE,
      board jsonb
    );

    -- The subject of a mail to the bot that would stop mail like this one.
    ALTER TABLE outbox ADD unsubscribe text;
  `);
}
