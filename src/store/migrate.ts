import type { Knex } from "knex";
import { MIGRATIONS } from "../../db/index.js";
import { Refusal } from "../errors.js";

type Migration = (typeof MIGRATIONS)[number];

const migrationSource: Knex.MigrationSource<Migration> = {
  getMigrations: async () => MIGRATIONS,
  getMigrationName: ({ name }) => name,
  getMigration: async ({ up }) => ({ up, down: () => Promise.reject(new Error("Migrations are not reversible.")) }),
};

export function refuseNewer(applied: string[], what: string): void {
  const unknown = applied.filter((name) => !MIGRATIONS.some((migration) => migration.name === name));
  if (unknown.length === 0) return;
  throw new Refusal(
    `${what} comes from a newer release of Collar (it has ${unknown.join(", ")}), and was left untouched. Upgrade Collar to open it.`,
  );
}

export async function isMigrated(sql: Knex): Promise<boolean> {
  const { rows } = await sql.raw<{ rows: { found: string | null }[] }>(
    "SELECT to_regclass('knex_migrations') AS found",
  );
  const applied: string[] = rows[0]?.found ? await sql("knex_migrations").pluck("name") : [];
  refuseNewer(applied, "This database");
  return applied.length === MIGRATIONS.length;
}

/** Runs in the caller's transaction, so a kill leaves neither half a schema nor knex's own lock behind. */
export async function migrate(sql: Knex): Promise<void> {
  await sql.migrate.latest({ migrationSource });
}
