import type { HistoryItem } from "../../agora/history.js";
import { Refusal } from "../../lib/errors.js";
import { stamp } from "../../lib/time.js";
import type { Contradiction } from "../../record/conflicts.js";
import type { NewEntry } from "../../record/entries.js";
import { type Replay, supposing } from "../../record/replay.js";
import { appendEntries } from "../../store/entries.js";
import { replaysIn, wholeHistory } from "../context.js";
import type { Context } from "../office.js";
import type { Grounds } from "./arguments.js";

export function describeItem({ id, kind, player, outcome, reason }: HistoryItem): string {
  return `Entry ${id} (${kind}${player ? ` by ${player.nickname}` : ""}) is now ${outcome}. ${reason}`;
}

/** Every outcome that differs between two histories. */
export function consequences(before: HistoryItem[], after: HistoryItem[]): string[] {
  const old = new Map(before.map((line) => [line.id, `${line.outcome} ${line.reason}`]));
  const changed = after.filter((line) => old.get(line.id) !== `${line.outcome} ${line.reason}`);
  const shown = changed.slice(0, 20).map(describeItem);
  return changed.length > shown.length ? [...shown, `${changed.length - shown.length} more entries changed.`] : shown;
}

/** Appends the officer's entries, and says what they changed. */
export async function enter(context: Context, entries: NewEntry[], { reason, confirm }: Grounds): Promise<string[]> {
  const { sql, now, settings } = context;
  const by = settings.get("COLLAR_OFFICER")?.nickname ?? "the officer";
  const signed = entries.map((entry) => ({ ...entry, body: { by, ...(reason ? { reason } : {}), ...entry.body } }));
  const upsetBy = (before: Replay): Contradiction[] => {
    const after = before.whole.reports.length > 0 ? supposing(before, signed, now).contradictions() : [];
    if (after.length === 0) return [];
    const known = before.contradictions().map(({ report }) => report.id);
    return after.filter(({ report }) => !known.includes(report.id));
  };
  const [upset] = (await replaysIn(context)).flatMap(upsetBy);
  if (upset && !confirm) {
    throw new Refusal(
      `That contradicts the ratified report of ${stamp(upset.report.at)}, which says that ${upset.says} (R2201). If you mean it, give the command again with --confirm.`,
    );
  }
  const before = await wholeHistory(context);
  const ids = await appendEntries(sql, signed, now);
  return [
    `Recorded as ${ids.length > 2 ? `entries ${ids[0]} to ${ids.at(-1)}` : `entry ${ids.join(" and ")}`}.`,
    ...consequences(before, await wholeHistory(context)),
  ];
}
