// What the rules did by themselves, such as a Monday's fall or a report's ratifying. The history has no entry for it.
import type { Game } from "../../agora/game.js";
import { iso } from "../../lib/time.js";
import { AT, gameAt, givenAs, OFFICE, SINCE, UNTIL } from "./parameters.js";
import type { Asked, Query } from "./query.js";
import { entryId, text, time, titledShape } from "./shapes.js";

export interface UnannouncedChange {
  at: string;
  cause: string;
  says: string;
  /** The report that ratified. */
  report: string | null;
}

/** Oldest first. */
export function unannouncedChanges({ changes }: Game): UnannouncedChange[] {
  return changes
    .filter(({ id, cause }) => id === undefined || cause === "ratification")
    .map(({ at, cause, says, id }) => ({ at: iso(at), cause, says, report: id === undefined ? null : String(id) }));
}

export async function changesAsked(asked: Asked): Promise<UnannouncedChange[]> {
  const since = givenAs(asked, SINCE) ?? -Infinity;
  const until = givenAs(asked, UNTIL) ?? Infinity;
  return unannouncedChanges(await gameAt(asked)).filter(({ at }) => since <= Date.parse(at) && Date.parse(at) <= until);
}

export const CHANGES: Query<UnannouncedChange[]> = {
  summary: "what the rules changed by themselves, each week or when a report ratified, oldest first",
  route: "/changes",
  command: "changes",
  parameters: [OFFICE, SINCE, UNTIL, AT],
  result: () => titledShape("Change", { at: time, cause: text, says: text, report: entryId.nullable() }),
  list: "whole",
  answer: changesAsked,
  notes: async (rows) => (rows.length === 0 ? ["The rules changed nothing by themselves."] : []),
  columns: ["at", "cause", "report", "says"],
};
