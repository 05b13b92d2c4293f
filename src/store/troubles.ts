// What is failing now, one row a part (mailbox, smtp, slack...), for `collar status` and the health route.
import type { Instant } from "../lib/time.js";
import { askOnce } from "./ask-once.js";
import type { Sql } from "./database.js";

export interface Trouble {
  part: string;
  /** The cause and the remedy. Never a secret. */
  message: string;
  since: Instant;
}

export async function noteTrouble(sql: Sql, part: string, message: string, now: Instant): Promise<void> {
  await sql("troubles")
    .insert({ part, message, since: new Date(now) })
    .onConflict("part")
    .merge(["message"]);
}

export async function clearTrouble(sql: Sql, part: string): Promise<void> {
  await sql("troubles").where({ part }).delete();
}

export async function listTroubles(sql: Sql): Promise<Trouble[]> {
  const rows = await askOnce(sql, "troubles", "all", () =>
    sql<{ part: string; message: string; since: Date }>("troubles").orderBy("part"),
  );
  return rows.map((row) => ({ ...row, since: row.since.getTime() }));
}
