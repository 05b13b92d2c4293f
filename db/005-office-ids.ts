import type { Knex } from "knex";

export async function up(): Promise<void> {}

/** Earlier releases named every office but the Collar. Entries cannot change, so `loadEntries` names theirs. */
export async function carryOver(sql: Knex): Promise<void> {
  await sql.raw(`
    UPDATE drafts SET request = '{"office": "collar"}'::jsonb || request;
    INSERT INTO notes VALUES ('read-for', '[""]') ON CONFLICT (name) DO NOTHING;
    UPDATE notes SET value = replace(value::text, '""', '"collar"')::jsonb WHERE name = 'read-for';
  `);
}
