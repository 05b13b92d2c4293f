import type { Knex } from "knex";

/** The columns that end each view: the message that shows the row, and whether it is only a lead. */
const BASIS = "time, message_id, CASE WHEN note IS NULL THEN 'shown' ELSE 'lead' END AS certainty, note";
const timeOf = (milliseconds: string): string => `to_timestamp((${milliseconds})::float8 / 1000)`;
const namesOf = (list: string): string => `ARRAY(SELECT jsonb_array_elements_text(${list}))`;

export async function up(sql: Knex): Promise<void> {
  await sql.raw(`
    -- Derived: the reports that no revision has replaced, by arrival number, each with any reason to doubt it.
    CREATE TABLE standing_reports (id integer PRIMARY KEY, office text NOT NULL, doubt text);

    CREATE VIEW reported_facts AS
      SELECT id, office, time, message_id, fact->>'type' AS type, fact, coalesce(doubt, fact->>'unsure') AS note
      FROM standing_reports JOIN facts USING (id) JOIN messages USING (id),
        jsonb_array_elements(facts.json::jsonb->'facts') AS fact;

    -- OFFSET 0 makes a view read-only.
    CREATE VIEW archive.proposals AS
      SELECT (fact->>'proposal')::integer AS proposal, fact->>'title' AS title, fact->>'author' AS author,
        fact->>'outcome' AS outcome, (fact->>'adoptionIndex')::numeric AS adoption_index,
        ${namesOf("fact->'voters'->'for'")} AS votes_for, ${namesOf("fact->'voters'->'against'")} AS votes_against,
        ${namesOf("fact->'voters'->'present'")} AS votes_present, ${BASIS}
      FROM reported_facts WHERE office = 'Assessor' AND type = 'resolution' OFFSET 0;

    CREATE VIEW archive.cfjs AS
      WITH called AS (
        SELECT DISTINCT ON (fact->'cfj') * FROM reported_facts WHERE office = 'Arbitor' AND type = 'case'
        ORDER BY fact->'cfj', note IS NULL DESC, time DESC
      ), judged AS (
        -- Gazettes repeat a judgement, and give only its day. The case file is preferred.
        SELECT DISTINCT ON (fact->'cfj', fact->'verdict', (fact->>'at')::bigint / 86400000) *
        FROM reported_facts WHERE office = 'Arbitor' AND type = 'judgement'
        ORDER BY fact->'cfj', fact->'verdict', (fact->>'at')::bigint / 86400000,
          note IS NULL DESC, fact->'until' IS NULL DESC, time
      )
      SELECT cfj, statement, caller, called, judge, verdict, judged, ${BASIS} FROM (
        SELECT (coalesce(j.fact, c.fact)->>'cfj')::integer AS cfj,
          coalesce(c.fact, j.fact)->>'statement' AS statement, c.fact->>'caller' AS caller,
          ${timeOf("c.fact->>'at'")} AS called, nullif(j.fact->>'judge', '') AS judge, j.fact->>'verdict' AS verdict,
          ${timeOf("j.fact->>'at'")} AS judged, coalesce(j.time, c.time) AS time,
          coalesce(j.message_id, c.message_id) AS message_id, CASE WHEN j.id IS NULL THEN c.note ELSE j.note END AS note
        FROM called AS c FULL JOIN judged AS j ON c.fact->>'cfj' = j.fact->>'cfj'
      ) AS cases OFFSET 0;

    CREATE VIEW archive.rules AS
      SELECT (listed->>0)::integer AS rule, (listed->>3)::integer AS revision, listed->>2 AS title,
        (listed->>1)::numeric AS power,
        (SELECT btrim(array_to_string((string_to_array(own_text, E'\\n'))[(listed->>4)::integer:(listed->>5)::integer], E'\\n'), E'\\n')
          FROM message_bodies WHERE message_bodies.id = reported_facts.id) AS text,
        ${timeOf("fact->>'at'")} AS as_of, ${BASIS}
      FROM reported_facts, jsonb_array_elements(fact->'rules') AS listed
      WHERE office = 'Rulekeepor' AND type = 'ruleset';

    CREATE VIEW archive.offices AS
      SELECT fact->>'office' AS office, fact->'names'->>0 AS holder, ${timeOf("fact->>'since'")} AS since,
        ${timeOf("fact->>'at'")} AS as_of, ${BASIS}
      FROM reported_facts WHERE office = 'ADoP' AND type = 'officeholder' OFFSET 0;

    CREATE VIEW archive.players AS
      SELECT fact->>'person' AS player, ${timeOf("stay->>0")} AS registered, ${timeOf("stay->>1")} AS deregistered,
        ${BASIS}
      FROM reported_facts, jsonb_array_elements(fact->'stays') AS stay
      WHERE office = 'Registrar' AND type = 'registration' OFFSET 0;

    CREATE VIEW archive.holdings AS
      SELECT fact->>'person' AS player, fact->>'of' AS asset, nullif(held->>0, '') AS type,
        (held->>1)::numeric AS amount, ${timeOf("fact->>'at'")} AS as_of, ${BASIS}
      FROM reported_facts, jsonb_array_elements(fact->'amounts') AS held WHERE type = 'holding' OFFSET 0;
  `);
}
