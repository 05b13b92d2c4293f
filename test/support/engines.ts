// Starting the embedded database takes a second, so each test worker keeps its engines running and lends them out.
import { cpSync, mkdtempSync } from "node:fs";
import { join } from "node:path";
import { inject, onTestFinished } from "vitest";
import { openDatabase, type Sql } from "../../src/store/database.js";
import { migrate } from "../../src/store/migrate.js";

/** All that a test could have changed, other than rows. */
const SHAPE = `SELECT md5(string_agg(part, ' ' ORDER BY part)) AS shape FROM (
  SELECT concat(oid, relname, relnatts) AS part FROM pg_class WHERE oid >= 16384
  UNION ALL SELECT concat(attrelid, attname, atttypid, attnotnull, atthasdef) FROM pg_attribute WHERE attrelid >= 16384
  UNION ALL SELECT concat(oid, tgenabled) FROM pg_trigger
  UNION ALL SELECT concat(oid) FROM pg_constraint WHERE oid >= 16384
  UNION ALL SELECT concat(oid, xmin) FROM pg_proc WHERE oid >= 16384
  UNION ALL SELECT concat(oid, xmin) FROM pg_namespace
) AS parts`;

const shapeOf = async (sql: Sql) => (await sql.raw(SHAPE)).rows[0].shape;

/** The shape of a new record, and the statements that bring back its rows and counters. */
async function snapshot(sql: Sql) {
  const statements = ["SET LOCAL session_replication_role = replica"];
  for (const table of await sql("pg_tables").where({ schemaname: "public" }).pluck("tablename")) {
    statements.push(`DELETE FROM ${table}`);
    const [{ rows }] = await sql(table).select(sql.raw(`quote_literal(json_agg(${table})) AS rows`));
    if (rows) statements.push(`INSERT INTO ${table} SELECT * FROM json_populate_recordset(NULL::${table}, ${rows})`);
  }
  for (const { sequencename, last_value, start_value } of await sql("pg_sequences")) {
    statements.push(`SELECT setval('${sequencename}', ${last_value ?? start_value}, ${last_value !== null})`);
  }
  return { shape: await shapeOf(sql), refill: statements.join(";") };
}

/** The engine lives as long as this worker. Its folder is removed when the run ends. */
async function startEngine() {
  const empty = inject("emptyDatabase");
  const home = mkdtempSync(join(inject("enginesFolder"), "engine-"));
  cpSync(empty, join(home, "database"), { recursive: true });
  const database = await openDatabase({ home });
  return { home, database, fresh: await database.read(snapshot) };
}

type Engine = Awaited<ReturnType<typeof startEngine>>;
const idle: Engine[] = [];

/** Migrating is slow, so the schema is made afresh only after a test that changed it. */
async function empty(engine: Engine) {
  await engine.database.read((sql) => sql.raw("RESET ALL; DISCARD TEMP; SET synchronous_commit = off"));
  await engine.database.write(async (sql) => {
    if ((await shapeOf(sql)) === engine.fresh.shape) return void (await sql.raw(engine.fresh.refill));
    const schemas = await sql("pg_namespace").whereRaw("nspname !~ '^(pg_|information_schema$)'").pluck("nspname");
    for (const schema of schemas) await sql.raw("DROP SCHEMA ?? CASCADE", schema);
    await sql.raw("CREATE SCHEMA public");
    await migrate(sql);
    engine.fresh = await snapshot(sql);
  });
}

/** The home of a running engine with an empty record, which is the test's alone until it ends. */
export async function borrowEngine() {
  const engine = idle.pop() ?? (await startEngine());
  await empty(engine);
  onTestFinished(() => void idle.push(engine));
  return engine.home;
}
