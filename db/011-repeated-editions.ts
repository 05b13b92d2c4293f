import type { Knex } from "knex";

export async function up(): Promise<void> {}

/** The first release recorded the same regulations again each time that they were imported. Those entries are undone. */
export async function carryOver(sql: Knex): Promise<void> {
  await sql.raw(`
    WITH imports AS (
      SELECT id, recorded_at, (body->'edition') - 'published' AS edition, (body->>'effective')::bigint AS effective
      FROM entries
      WHERE body->>'type' = 'regulations'
        AND id NOT IN (SELECT (body->>'target')::integer FROM entries WHERE body->>'type' = 'undo')
    ), compared AS (
      SELECT id, recorded_at,
        edition = lag(edition) OVER earlier AS is_same,
        coalesce(effective >= lag(effective) OVER earlier, effective IS NULL AND lag(effective) OVER earlier IS NULL) AS is_later
      FROM imports WINDOW earlier AS (ORDER BY id)
    )
    INSERT INTO entries (at, recorded_at, body)
    SELECT recorded_at, recorded_at, jsonb_build_object(
      'type', 'undo', 'target', id, 'by', 'an upgrade', 'reason', 'It only repeated the regulations before it.')
    FROM compared WHERE is_same AND is_later ORDER BY id
  `);
}
