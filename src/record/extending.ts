// A takeover adds hundreds of entries, one at a time, and looks at the game after each. Folding the whole record again
// each time would take far too long, so the fold is taken up again from the first step that the entry can change.
import sortedIndexBy from "lodash/sortedIndexBy.js";
import sortedLastIndexBy from "lodash/sortedLastIndexBy.js";
import type { Instant } from "../lib/time.js";
import { type EffectiveRecord, noteVerdict } from "./effective.js";
import { type Entry, isEntry } from "./entries.js";
import { Fold } from "./fold.js";
import { inGameOrder, isMoment, type Step } from "./timeline.js";

const timeOf = ({ at }: { at: Instant }): Instant => at;

function targetOf({ entries }: EffectiveRecord, { body }: Entry): Entry | undefined {
  if (!("target" in body)) return undefined;
  return entries[sortedIndexBy(entries, { id: body.target } as Entry, ({ id }) => id)];
}

/** Whether it can change who is who, what has been imported or who held the office, and so the game at any time. */
function reachesFar(record: EffectiveRecord, entry: Entry): boolean {
  const { body } = entry;
  const isNewName = "nickname" in body && !!body.nickname && !record.directory.named(body.nickname);
  return isNewName || isEntry(entry, "identity", "holder", "undo") || targetOf(record, entry)?.body.type === "proposal";
}

function withStep(steps: Step[], entry: Entry): Step[] {
  const from = sortedIndexBy(steps, entry, timeOf);
  const to = sortedLastIndexBy(steps, entry, timeOf);
  const atOnce = steps.slice(from, to);
  const moments = (isLast: boolean): Step[] => atOnce.filter((step) => isMoment(step) && step.isLast === isLast);
  const entries = inGameOrder([...atOnce.flatMap((step) => (isMoment(step) ? [] : step)), entry]);
  return steps.toSpliced(from, to - from, ...moments(false), ...entries, ...moments(true));
}

/**
 * The fold with one more entry, or null if that needs a fresh fold. It does not search for conflicts again: it keeps
 * those that it has, until they are ruled on.
 */
export function extended(fold: Fold, entry: Entry): Fold | null {
  const { terms } = fold;
  if (reachesFar(terms.record, entry)) return null;
  const record = { ...terms.record, entries: [...terms.record.entries, entry] };
  const isVerdict = isEntry(entry, "ruling", "meaning");
  let { conflicts } = terms;
  if (isVerdict) {
    [record.rulings, record.corrections] = [new Map(record.rulings), new Map(record.corrections)];
    noteVerdict(record, entry);
    conflicts = new Map([...conflicts].filter(([id]) => !record.rulings.has(id)));
  }
  const changed = (isVerdict && targetOf(record, entry)) || entry;
  const unchanged = sortedIndexBy(fold.steps, changed, timeOf);
  const steps = isVerdict ? fold.steps : withStep(fold.steps, entry);
  return new Fold({ ...terms, record, conflicts }, steps, fold.ratifying, { fold, steps: unchanged });
}
