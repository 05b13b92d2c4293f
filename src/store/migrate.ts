import type { Knex } from "knex";
import { MIGRATIONS } from "../../db/index.js";
import { Refusal } from "../lib/errors.js";
import { encodingFault } from "./server-faults.js";

const migrationSource: Knex.MigrationSource<(typeof MIGRATIONS)[number]> = {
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

async function appliedTo(sql: Knex): Promise<string[]> {
  const { found } = await sql.first(sql.raw("to_regclass('knex_migrations') AS found"));
  return found ? sql("knex_migrations").pluck("name") : [];
}

export async function isMigrated(sql: Knex): Promise<boolean> {
  const applied = await appliedTo(sql);
  refuseNewer(applied, "This database");
  return applied.length === MIGRATIONS.length;
}

/** Brings rows that were written under the `applied` migrations up to date. Mail is refiled at the next opening. */
export async function upgradeRows(sql: Knex, applied: string[]): Promise<void> {
  for (const { name, carryOver } of MIGRATIONS) if (!applied.includes(name)) await carryOver?.(sql);
  if (applied.length === 0 || !MIGRATIONS.some(({ name, refiles }) => refiles && !applied.includes(name))) return;
  await sql("notes").insert({ name: "refile", value: "true" }).onConflict("name").ignore();
}

/** Runs in the caller's transaction, so a kill leaves neither half a schema nor knex's own lock behind. */
export async function migrate(sql: Knex): Promise<void> {
  // A record that is already there must still open, if only to be backed up.
  const fault = (await sql.schema.hasTable("knex_migrations")) ? null : await encodingFault(sql);
  if (fault) throw new Refusal(fault);
  const applied = await appliedTo(sql);
  await sql.migrate.latest({ migrationSource });
  await upgradeRows(sql, applied);
}
