import type { Sql } from "./database.js";
import type { BodyRow } from "./messages.js";

/** What the author of each message wrote, by its arrival number. The raw mail is not fetched. */
export async function ownTextsOf(sql: Sql, arrivals: number[]): Promise<Map<number, string>> {
  if (arrivals.length === 0) return new Map();
  const rows = await sql<BodyRow>("message_bodies").select("id", "own_text").whereRaw("id = ANY(?)", [arrivals]);
  return new Map(rows.map(({ id, own_text }) => [id, own_text]));
}
