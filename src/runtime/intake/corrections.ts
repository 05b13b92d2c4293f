// When a message is read again, what the record holds of it is corrected entry by entry, so that ids and rulings stand.
import type { Announcement } from "../../agora/announcement.js";
import type { Instant } from "../../lib/time.js";
import type { EffectiveRecord } from "../../record/effective.js";
import type { EntryOf, NewEntry } from "../../record/entries.js";

export interface Correction {
  /** The entry that it corrects; null for one that was missed. */
  id: string | null;
  before: Announcement | null;
  after: Announcement | null;
  entry: NewEntry;
}

type Stored = EntryOf<"announcement">;
export type Fresh = NewEntry & Pick<Stored, "body">;

/** The grammar's own latest reading, whatever the officer has said since. */
function lastRead({ id, body }: Stored, record: EffectiveRecord): Announcement | null {
  const latest = record.corrections.get(id)?.findLast((meaning) => meaning.body.reread);
  return latest ? (latest.body.announcement ?? null) : body.announcement;
}

function overlap({ span: one }: Announcement, { span: other }: Announcement): boolean {
  return !one || !other || (one[0] < other[1] && other[0] < one[1]);
}

export function correctionsFor(
  { stored, fresh }: { stored: Stored[]; fresh: Fresh[] },
  areSame: (one: Announcement, other: Announcement) => boolean,
  record: EffectiveRecord,
  now: Instant,
): Correction[] {
  const unmatched = [...fresh];
  const claim = (fits: (announcement: Announcement) => boolean): Announcement | null => {
    const index = unmatched.findIndex(({ body }) => fits(body.announcement));
    return index < 0 ? null : (unmatched.splice(index, 1)[0]?.body.announcement ?? null);
  };
  const changed = stored.filter((old) => {
    // No reading of the words gave this, so none takes it away.
    if (old.body.announcement.noticed) return false;
    const before = lastRead(old, record);
    return !before || !claim((announcement) => areSame(announcement, before));
  });
  const corrections = changed.flatMap((old): Correction[] => {
    const before = lastRead(old, record);
    const after = claim((announcement) => overlap(announcement, old.body.announcement));
    // The officer's own word on a message outranks any grammar.
    const isRuled = record.corrections.get(old.id)?.some(({ body }) => !body.reread && "announcement" in body);
    if (isRuled || (!before && !after)) return [];
    const entry: NewEntry = { at: now, body: { type: "meaning", target: old.id, announcement: after, reread: true } };
    return [{ id: String(old.id), before, after, entry }];
  });
  const missed = unmatched.map((entry) => ({ id: null, before: null, after: entry.body.announcement, entry }));
  return [...corrections, ...missed];
}

export const isFreshAnnouncement = (entry: NewEntry): entry is Fresh => entry.body.type === "announcement";
