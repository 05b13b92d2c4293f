import type { Knex } from "knex";

/** The first release mailed each draft and each question by itself. Such a mail becomes a brief of that one thing. */
export async function up(sql: Knex): Promise<void> {
  await sql.raw(`
    UPDATE tokens SET
      grants = jsonb_build_object('to', 'brief', 'brief', jsonb_build_object(
        'drafts', jsonb_build_array(drafts.id), 'named', '[]'::jsonb, 'questions', '[]'::jsonb, 'told', '[]'::jsonb)),
      spent = replace(spent, 'withdrawn', 'used')
    FROM drafts WHERE drafts.token = tokens.token AND drafts.request->'origin' IS NULL;
    UPDATE tokens SET grants = jsonb_build_object('to', 'brief', 'brief', jsonb_build_object(
      'drafts', '[]'::jsonb, 'named', '[]'::jsonb, 'told', '[]'::jsonb, 'questions', jsonb_build_array(jsonb_build_object(
        'key', 'pending:' || (grants->>'entry'), 'entry', grants->'entry', 'choices', jsonb_build_array(
          jsonb_build_object('command', 'accept ' || (grants->>'entry')),
          jsonb_build_object('command', 'reject ' || (grants->>'entry') || ' REASON'))))))
    WHERE grants->>'to' = 'commands' AND grants->'entry' IS NOT NULL;
    ALTER TABLE drafts DROP token, DROP basis, ADD in_reply_to text;
    ALTER TABLE outbox ADD html text;
  `);
}

/** A draft with no origin was mailed as it was written, and rests on the entries recorded by then. */
export async function carryOver(sql: Knex): Promise<void> {
  await sql.raw(`
    DELETE FROM tokens WHERE grants->>'to' = 'draft';
    INSERT INTO duties_done SELECT 'draft:' || id, created_at FROM drafts WHERE request->'origin' IS NULL
      ON CONFLICT DO NOTHING;
    UPDATE drafts SET request = request || jsonb_build_object('origin', jsonb_build_object(
      'unproven', false, 'lastEntry', (SELECT coalesce(max(id), 0) FROM entries WHERE recorded_at <= drafts.created_at)))
    WHERE request->'origin' IS NULL;
    UPDATE drafts SET request = jsonb_set(request, '{origin,fromEarlierRelease}', 'true');
  `);
}
