import type { MessageRow } from "../store/messages.js";

interface Placed {
  row: MessageRow;
  depth: number;
}

/** Each reply under its parent, with one copy of each message. Rows come oldest first. */
export function inThreadOrder(rows: MessageRow[]): Placed[] {
  const byId = new Map<string, MessageRow>();
  for (const row of rows) {
    const first = byId.get(row.message_id) ?? byId.get(row.alias_id ?? "") ?? row;
    byId.set(row.message_id, first).set(row.alias_id ?? row.message_id, first);
  }
  const parentOf = (row: MessageRow): MessageRow | undefined =>
    [row.parent_id, row.root_id].map((id) => byId.get(id ?? "")).find((other) => other && other !== row);
  const all = [...new Set(byId.values())];
  const parents = new Map(all.map((row) => [row, parentOf(row)]));
  const placed = new Map<MessageRow, Placed>();
  const place = (row: MessageRow, depth: number): void => {
    if (placed.has(row)) return;
    placed.set(row, { row, depth });
    for (const reply of all.filter((other) => parents.get(other) === row)) place(reply, depth + 1);
  };
  // Messages that name each other as parents have no root, and come last.
  for (const row of [...all.filter((one) => !parents.get(one)), ...all]) place(row, 0);
  return [...placed.values()];
}
