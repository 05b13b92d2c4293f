// The officer's searches, each tied to the text of an event.
import { askOnce } from "../../../store/ask-once.js";
import type { Sql } from "../../../store/database.js";

interface Watch {
  id: number;
  event: string;
  query: string;
}

export function allWatches(sql: Sql): Promise<Watch[]> {
  return askOnce(sql, "watches", "all", () => sql("watches").select("id", "event", "query").orderBy("id"));
}

export async function insertWatch(sql: Sql, watch: Omit<Watch, "id">): Promise<number> {
  const [row] = await sql("watches").insert(watch).returning("id");
  return row.id;
}

export async function deleteWatch(sql: Sql, id: number): Promise<Watch | undefined> {
  const [row] = await sql("watches").where({ id }).delete().returning(["id", "event", "query"]);
  return row;
}
