// What a clock that ran fast leaves behind, once it is put right.
import { type Instant, MINUTE } from "../lib/time.js";
import type { Entry } from "../record/entries.js";
import { readNote, writeNote } from "../store/notes.js";
import { mailIn, moveMail } from "../store/outbox.js";
import type { Context } from "./context.js";

/** Further ahead than two sound clocks would differ. */
export const isAhead = (at: Instant, now: Instant): boolean => at - now > 5 * MINUTE;

/**
 * A draw stamped later than the present, or than an entry recorded after it, was stamped wrongly.
 * All that is known is that it followed its selection, so it counts from then. What is stored stays as it is.
 */
export function redate(entries: readonly Entry[], now: Instant): Entry[] {
  let earliest = now;
  const redated = entries.toReversed().map((entry) => {
    earliest = Math.min(earliest, entry.recordedAt);
    const { body } = entry;
    if (!("seal" in body) || !isAhead(entry.recordedAt, earliest)) return entry;
    return { ...entry, at: entries.find(({ id }) => id === body.selection)?.at ?? entry.at };
  });
  return redated.reverse();
}

/** Brings back the marks that would otherwise hold up draws, answers and mail until the clock reached them. */
export async function noteClock({ sql, now }: Context): Promise<void> {
  for (const mark of ["first-run", "restored"]) {
    if (isAhead((await readNote<Instant>(sql, mark)) ?? now, now)) await writeNote(sql, mark, now);
  }
  for (const { id, changed_at } of await mailIn(sql, "queued")) {
    if (isAhead(changed_at.getTime(), now)) await moveMail(sql, id, ["queued"], { retry_at: null }, now);
  }
}
