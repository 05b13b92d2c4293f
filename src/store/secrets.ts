import type { Instant } from "../lib/time.js";
import type { Sql } from "./database.js";

/** Every token that could still be used, the officer's and Zendo's alike. */
export async function unexpiredTokens(sql: Sql, now: Instant): Promise<string[]> {
  const officers = sql("tokens").select("token").where("expires_at", ">", new Date(now));
  const rows: { token: string }[] = await officers.unionAll(sql("zendo_tokens").select("token"));
  return rows.map(({ token }) => token);
}
