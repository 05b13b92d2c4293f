// One post can come several times: from the list, from its archive, and from a subscriber's mailbox. The best is kept.

import type { Announcement } from "../../agora/announcement.js";
import { canonicalJson } from "../../lib/canonical-json.js";
import type { Instant } from "../../lib/time.js";
import { type EffectiveRecord, effectiveRecord } from "../../record/effective.js";
import { isEntry, type NewEntry, officeOf, sourceOf } from "../../record/entries.js";
import { replaceCopy } from "../../store/copies.js";
import type { Sql } from "../../store/database.js";
import { loadEntries } from "../../store/entries.js";
import { insertFacts, touchFacts } from "../../store/facts.js";
import { fillInSender, type MessageRow } from "../../store/messages.js";
import { correctionsFor, isFreshAnnouncement } from "./corrections.js";
import { readFor } from "./new-offices.js";
import type { Filing } from "./preparing.js";
import { readingsOf } from "./readings.js";

type Copy = Omit<MessageRow, "id">;

/**
 * Of two messages that share a Message-ID. A lossy copy can differ in its body too, and is then known by its date and
 * sender. Only an import is believed on those, since anyone could post a message that has them.
 */
export function areOnePost(known: Copy, arriving: Copy & { imported: boolean }): boolean {
  if (known.forum !== arriving.forum) return false;
  if (known.body_digest === arriving.body_digest) return true;
  const senders = new Set([known, arriving].flatMap(({ sender_address }) => sender_address ?? []));
  const sameDate = known.date_stamp?.getTime() === arriving.date_stamp?.getTime();
  return arriving.imported && Boolean(known.lossy) !== Boolean(arriving.lossy) && sameDate && senders.size < 2;
}

const isTruer = (arriving: Copy, known: Copy): boolean => Boolean(known.lossy) && !arriving.lossy;
const showsSender = (arriving: Copy, known: Copy): boolean => !known.sender_address && !!arriving.sender_address;

export const isBetterCopy = (arriving: Copy, known: Copy): boolean =>
  isTruer(arriving, known) || (showsSender(arriving, known) && !isTruer(known, arriving));

/** As they would be stored, which drops the fields that are undefined. */
const areIdentical = (one: Announcement, other: Announcement): boolean => canonicalJson(one) === canonicalJson(other);

/** The record, and the ids of the offices for which mail is being read. */
type Held = { record: EffectiveRecord; offices: string[] };

/** What must be added to the record for it to hold what the true copy says. */
function entriesFromTrueCopy(known: MessageRow, filing: Filing, { record, offices }: Held, now: Instant): NewEntry[] {
  const stored = record.entries.filter((entry) => {
    // What was read for an office that the officer no longer holds is left as it is.
    const office = officeOf(entry.body);
    return sourceOf(entry)?.arrival === known.id && (!office || offices.includes(office));
  });
  const fresh = readingsOf({ ...filing.message, messageId: known.message_id }, known.id, false);
  // A lossy copy has only its sender's Date. If the list's stamp gives another time, its entries stand in the wrong place.
  if (known.time.getTime() !== filing.row.time.getTime())
    return [...stored.map(({ id }): NewEntry => ({ at: now, body: { type: "undo", target: id } })), ...fresh];
  const announcements = {
    stored: stored.filter((entry) => isEntry(entry, "announcement")),
    fresh: fresh.filter((entry) => isFreshAnnouncement(entry)),
  };
  return [
    ...correctionsFor(announcements, areIdentical, record, now).map(({ entry }) => entry),
    ...fresh.filter(({ body }) => body.type !== "announcement" && !stored.some((old) => old.body.type === body.type)),
  ];
}

/** Improves stored messages from further copies of them, and returns the entries that this gives. */
export async function improveFrom(sql: Sql, copies: [MessageRow, Filing][], now: Instant): Promise<NewEntry[]> {
  const entries: NewEntry[] = [];
  let held: Held | undefined;
  for (const [known, filing] of copies) {
    const { row, message, facts } = filing;
    const address = row.sender_address;
    if (address && showsSender(row, known)) {
      await fillInSender(sql, known.id, address);
      await touchFacts(sql, known.id);
      const body = { type: "sender", arrival: known.id, address } as const;
      if (readingsOf(message, known.id, false).length > 0)
        entries.push({ at: known.time.getTime(), body, key: `sender:${known.id}` });
    }
    if (!isTruer(row, known)) continue;
    await replaceCopy(sql, known, row);
    await insertFacts(sql, [{ id: known.id, facts }]);
    held ??= { record: effectiveRecord(await loadEntries(sql)), offices: await readFor(sql) };
    entries.push(...entriesFromTrueCopy(known, filing, held, now));
    // The same batch may hold yet another copy.
    known.lossy = false;
  }
  return entries;
}
