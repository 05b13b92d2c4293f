// If the machine's clock runs fast and is then put right, some stored times lie in the future. This allows for them.
import { type Instant, MINUTE } from "../lib/time.js";
import type { Entry } from "../record/entries.js";
import type { Law } from "../record/law.js";
import { readNote, writeNote } from "../store/notes.js";
import { moveMail, queuedMailIn } from "../store/outbox.js";
import type { Context } from "./office.js";

/** Further ahead than two sound clocks would differ. */
export const isAhead = (at: Instant, now: Instant): boolean => at - now > 5 * MINUTE;

/**
 * A draw stamped later than the present, or than an entry recorded after it, was stamped wrongly.
 * All that is known is that it followed what it was drawn for, so it counts from then. What is stored stays as it is.
 */
export function redate(entries: readonly Entry[], laws: Law[], now: Instant): Entry[] {
  let earliest = now;
  const redated = entries.toReversed().map((entry) => {
    earliest = Math.min(earliest, entry.recordedAt);
    if (!isAhead(entry.recordedAt, earliest)) return entry;
    const drawnFor = laws.flatMap((law) => law.drawnFor?.(entry.body) ?? []);
    const cause = drawnFor.length > 0 ? entries.find(({ id }) => drawnFor.includes(id)) : undefined;
    return cause ? { ...entry, at: cause.at } : entry;
  });
  return redated.reverse();
}

/** Moves noted times back to the present. Otherwise draws, answers and mail would wait until the clock reached them. */
export async function noteClock({ sql, now }: Context): Promise<void> {
  for (const note of ["first-run", "restored"]) {
    if (isAhead((await readNote<Instant>(sql, note)) ?? now, now)) await writeNote(sql, note, now);
  }
  for (const { id, changed_at } of await queuedMailIn(sql, "queued")) {
    if (isAhead(changed_at.getTime(), now)) await moveMail(sql, id, ["queued"], { retry_at: null }, now);
  }
}
