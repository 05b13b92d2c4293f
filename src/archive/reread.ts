// Stored readings stand until the officer has seen what a newer grammar would change.
import type { ParentFinder } from "../mime/mail.js";
import { concerns, isEntry, sourceOf } from "../record/entries.js";
import type { App } from "../runtime/app.js";
import { type Correction, correctionsFor, isFreshAnnouncement } from "../runtime/intake/corrections.js";
import { parentsIn } from "../runtime/intake/parents.js";
import { readingsOf, saysTheSame } from "../runtime/intake/readings.js";
import { readStored } from "../runtime/intake/stored.js";
import { languagesOf } from "../runtime/office.js";
import type { StoredMessage } from "../store/messages.js";
import { allMessages } from "./export.js";

type ChangedReading = Correction & { messageId: string };

/** Reads every public message again. Nothing is stored. */
export function reread(app: App): Promise<ChangedReading[]> {
  return rereadSome(app, allMessages(app.database), parentsIn(app.database, app.settings.forums));
}

export async function rereadSome(
  app: App,
  messages: AsyncIterable<StoredMessage>,
  parentOf?: ParentFinder,
): Promise<ChangedReading[]> {
  const { record, entries } = await app.read((context) => context.replay());
  const byMessage = new Map<string, typeof entries>();
  // What was read for an office that the officer no longer holds is left as it is.
  for (const entry of entries.filter(({ body }) => app.offices.some(({ law }) => concerns(law.office, body)))) {
    const id = sourceOf(entry)?.messageId;
    if (id !== undefined) byMessage.set(id, [...(byMessage.get(id) ?? []), entry]);
  }
  const differences: ChangedReading[] = [];
  for await (const stored of messages) {
    if (stored.forum !== "public") continue;
    const { id: arrival, message_id: messageId } = stored;
    const all = byMessage.get(messageId) ?? [];
    const own = all.filter((entry) => sourceOf(entry)?.arrival === arrival);
    // What another copy of this message has already put on record is not new.
    const elsewhere = all.flatMap((entry) =>
      !own.includes(entry) && isEntry(entry, "announcement") ? entry.body.announcement : [],
    );
    const read = await readStored(stored, app.settings.forums, parentOf, languagesOf(app.offices));
    const fresh = readingsOf({ ...read, messageId }, arrival, false);
    const announcements = {
      stored: own.filter((entry) => isEntry(entry, "announcement")),
      fresh: fresh.filter((entry) => isFreshAnnouncement(entry)),
    };
    differences.push(
      ...correctionsFor(announcements, saysTheSame, record, app.clock())
        .filter(({ id, after }) => id !== null || !after || !elsewhere.some((said) => saysTheSame(said, after)))
        .map((correction) => ({ messageId, ...correction })),
      ...fresh
        .filter(({ body }) => body.type !== "announcement" && !all.some((entry) => entry.body.type === body.type))
        .map((entry) => ({ messageId, id: null, before: null, after: null, entry })),
    );
  }
  return differences;
}
