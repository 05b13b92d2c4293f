// List mail by date and by thread. Every query here goes by an index, so none slows as the archive grows.
import type { Instant } from "../lib/time.js";
import type { Sql } from "./database.js";
import { MESSAGE_COLUMNS, type MessageRow } from "./messages.js";

/** Newest first, from just before the message with this arrival number, and none later than `until`. */
export function messagesBefore(
  sql: Sql,
  arrival: number | null,
  limit: number,
  until: Instant | null,
  only?: ReadonlySet<number>,
): Promise<MessageRow[]> {
  const latest = sql("messages").select(MESSAGE_COLUMNS).orderByRaw("time DESC, id DESC").limit(limit);
  if (only) latest.whereRaw("id = ANY(?)", [[...only]]);
  if (until !== null) latest.where("time", "<=", new Date(until));
  if (arrival === null) return latest;
  return latest.whereRaw("(time, id) < ((SELECT time FROM messages WHERE id = ?), ?)", [arrival, arrival]);
}

const MOST_STEPS = 40;

/**
 * Up to `most` messages of a thread, oldest first. A mail program that names only the parent starts a new root, so the
 * search spreads from each message found.
 */
export async function threadAround(
  sql: Sql,
  message: MessageRow,
  most: number,
): Promise<{ rows: MessageRow[]; whole: boolean }> {
  const found = new Map([[message.id, message]]);
  const asked = new Set<string>();
  const unasked = (): string[] =>
    [...found.values()]
      .flatMap((row) => [row.root_id, row.message_id, row.alias_id ?? row.message_id])
      .filter((id) => !asked.has(id));
  let ids = unasked();
  for (let step = 0; ids.length > 0 && found.size <= most && step < MOST_STEPS; step++) {
    // OFFSET 0 keeps the planner from answering the LIMIT with a scan in the hope of early matches.
    const kin = sql("messages")
      .select(MESSAGE_COLUMNS)
      .whereRaw("root_id = ANY(:ids) OR message_id = ANY(:ids) OR alias_id = ANY(:ids)", { ids });
    const rows: MessageRow[] = await sql
      .from(sql.raw("(? OFFSET 0) AS kin", [kin]))
      .orderByRaw("time, id")
      .limit(most + 1);
    for (const id of ids) asked.add(id);
    for (const row of rows) found.set(row.id, row);
    ids = unasked();
  }
  const rows = [...found.values()].slice(0, most);
  return {
    rows: rows.sort((one, other) => one.time.getTime() - other.time.getTime() || one.id - other.id),
    whole: ids.length === 0 && found.size <= most,
  };
}
