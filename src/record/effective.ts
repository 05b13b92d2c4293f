// What stands in the record once undoings, rulings and corrections are taken into account.

import type { Directory } from "../agora/directory.js";
import { type Entry, type EntryOf, isEntry } from "./entries.js";
import { whoIsWho } from "./who-is-who.js";

export interface EffectiveRecord {
  /** In the order recorded. An accepted import is followed by its change, under the same id. */
  entries: Entry[];
  directory: Directory;
  /** The entries of the published Registrar's reports that can be followed without a ruling. */
  registrarsOwn: ReadonlySet<number>;
  /** These two are keyed by the id of the entry that is ruled on or corrected. */
  rulings: Map<number, EntryOf<"ruling">>;
  corrections: Map<number, EntryOf<"meaning">[]>;
}

function withoutUndone(entries: readonly Entry[]): Entry[] {
  const undone = new Set<number>();
  // From the newest, so that an undoing can itself be undone.
  for (const entry of entries.toReversed()) {
    if (isEntry(entry, "undo") && !undone.has(entry.id)) undone.add(entry.body.target);
  }
  return entries.filter(({ id }) => !undone.has(id));
}

function withSenders(entries: Entry[]): Entry[] {
  const found = new Map(
    entries.filter((one) => isEntry(one, "sender")).map(({ body }) => [body.arrival, body.address]),
  );
  return entries.map((entry) => {
    if (!("source" in entry.body)) return entry;
    const address = found.get(entry.body.source.arrival);
    return address ? { ...entry, body: { ...entry.body, source: { ...entry.body.source, address } } } : entry;
  });
}

/** Takes a ruling or a correction into account, and ignores any other entry. */
export function noteVerdict(
  { rulings, corrections }: Pick<EffectiveRecord, "rulings" | "corrections">,
  entry: Entry,
): void {
  if (isEntry(entry, "ruling")) rulings.set(entry.body.target, entry);
  if (!isEntry(entry, "meaning")) return;
  const { target, reread } = entry.body;
  corrections.set(target, [...(corrections.get(target) ?? []), entry]);
  // When the officer corrects an entry, eir earlier ruling on it lapses. A correction by `reread` leaves it standing.
  if (!reread) rulings.delete(target);
}

export function effectiveRecord(all: readonly Entry[]): EffectiveRecord {
  const kept = withoutUndone(all);
  const rulings: EffectiveRecord["rulings"] = new Map();
  const corrections: EffectiveRecord["corrections"] = new Map();
  for (const entry of kept) noteVerdict({ rulings, corrections }, entry);
  const entries = withSenders(kept).flatMap((entry): Entry[] => {
    const change = isEntry(entry, "proposal") && rulings.get(entry.id)?.body.verdict === "accept" && entry.body.change;
    if (!change) return [entry];
    return [entry, { ...entry, at: change.type === "roster" ? change.report.date : entry.at, body: change }];
  });
  return { entries, ...whoIsWho(entries, rulings), rulings, corrections };
}
