import type { Knex } from "knex";

export async function up(sql: Knex): Promise<void> {
  await sql.raw(`
    -- Secret: it holds the bot's password for each list. The address is the bot's.
    CREATE TABLE subscriptions (address text, list text, state jsonb NOT NULL, PRIMARY KEY (address, list));
  `);
}
