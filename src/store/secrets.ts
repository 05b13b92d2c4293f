import type { Instant } from "../lib/time.js";
import type { Sql } from "./database.js";

/** Every token that could still be used, the officer's and Zendo's alike. */
export async function unexpiredTokens(sql: Sql, now: Instant): Promise<string[]> {
  const officers = sql("tokens").select("token").where("expires_at", ">", new Date(now));
  const rows: { token: string }[] = await officers.unionAll(sql("zendo_tokens").select("token"));
  return rows.map(({ token }) => token);
}

/** The SHA-256 of every token on record, by which a mask can know one. The tokens themselves stay in the database. */
export async function tokenDigests(sql: Sql): Promise<Set<string>> {
  const { rows } = await sql.raw<{ rows: { digest: string }[] }>(
    `SELECT encode(sha256(token::bytea), 'hex') AS digest
     FROM (SELECT token FROM tokens UNION ALL SELECT token FROM zendo_tokens) AS issued`,
  );
  return new Set(rows.map(({ digest }) => digest));
}
