// Stored readings stand until the officer has seen what a newer grammar would change.
import { isDeepStrictEqual } from "node:util";
import type { Announcement } from "../agora/announcement.js";
import type { ParentFinder } from "../mime/mail.js";
import type { EffectiveRecord } from "../record/effective.js";
import { concerns, type EntryOf, isEntry, type NewEntry, sourceOf } from "../record/entries.js";
import type { App } from "../runtime/app.js";
import { parentsIn } from "../runtime/intake/parents.js";
import { gistOf, readingsOf } from "../runtime/intake/readings.js";
import { readStored } from "../runtime/intake/stored.js";
import { languagesOf } from "../runtime/office.js";
import type { StoredMessage } from "../store/messages.js";
import { allMessages } from "./export.js";

export interface Difference {
  messageId: string;
  /** The entry that it corrects; null for one that was missed. */
  id: string | null;
  before: Announcement | null;
  after: Announcement | null;
  entry: NewEntry;
}

type Said = EntryOf<"announcement">;

/** The grammar's own latest reading, whatever the officer has said since. */
function lastRead({ id, body }: Said, record: EffectiveRecord): Announcement | null {
  const latest = record.corrections.get(id)?.findLast((meaning) => meaning.body.reread);
  return latest ? (latest.body.announcement ?? null) : body.announcement;
}

/** Postgres stores an object's fields in an order of its own, so the two are compared as values and not as text. */
const saysTheSame = (one: Announcement, other: Announcement): boolean =>
  isDeepStrictEqual(JSON.parse(gistOf(one)), JSON.parse(gistOf(other)));

function overlap({ span: one }: Announcement, { span: other }: Announcement): boolean {
  return !one || !other || (one[0] < other[1] && other[0] < one[1]);
}

function compare(messageId: string, stored: Said[], fresh: Said[], record: EffectiveRecord, now: number): Difference[] {
  const unmatched = [...fresh];
  const claim = (fits: (announcement: Announcement) => boolean): Announcement | null => {
    const index = unmatched.findIndex(({ body }) => fits(body.announcement));
    return index < 0 ? null : (unmatched.splice(index, 1)[0]?.body.announcement ?? null);
  };
  const changed = stored.filter((old) => {
    const before = lastRead(old, record);
    return !before || !claim((announcement) => saysTheSame(announcement, before));
  });
  const corrections = changed.flatMap((old): Difference[] => {
    const before = lastRead(old, record);
    const after = claim((announcement) => overlap(announcement, old.body.announcement));
    // The officer's own word on a message outranks any grammar.
    if (
      (!before && !after) ||
      record.corrections.get(old.id)?.some(({ body }) => !body.reread && "announcement" in body)
    )
      return [];
    const entry: NewEntry = { at: now, body: { type: "meaning", target: old.id, announcement: after, reread: true } };
    return [{ messageId, id: String(old.id), before, after, entry }];
  });
  return [
    ...corrections,
    ...unmatched.map((entry) => ({ messageId, id: null, before: null, after: entry.body.announcement, entry })),
  ];
}

/** Reads every public message again. Nothing is stored. */
export function reread(app: App): Promise<Difference[]> {
  return rereadSome(app, allMessages(app.database), parentsIn(app.database, app.settings.forums));
}

export async function rereadSome(
  app: App,
  messages: AsyncIterable<StoredMessage>,
  parentOf?: ParentFinder,
): Promise<Difference[]> {
  const { record, entries } = await app.read((context) => context.replay());
  const byMessage = new Map<string, typeof entries>();
  // What was read for an office that the officer no longer holds is left as it is.
  for (const entry of entries.filter(({ body }) => app.offices.some(({ law }) => concerns(law.office, body)))) {
    const id = sourceOf(entry)?.messageId;
    if (id !== undefined) byMessage.set(id, [...(byMessage.get(id) ?? []), entry]);
  }
  const differences: Difference[] = [];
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
    const fresh = readingsOf({ ...read, messageId }, arrival, false).map((entry) => ({
      ...entry,
      id: 0,
      recordedAt: 0,
    }));
    const said = fresh.filter((entry): entry is typeof entry & Said => entry.body.type === "announcement");
    differences.push(
      ...compare(
        messageId,
        own.filter((entry) => isEntry(entry, "announcement")),
        said,
        record,
        app.clock(),
      ).filter(({ id, after }) => id !== null || !after || !elsewhere.some((said) => saysTheSame(said, after))),
      ...fresh
        .filter(({ body }) => body.type !== "announcement" && !all.some((entry) => entry.body.type === body.type))
        .map((entry) => ({ messageId, id: null, before: null, after: null, entry })),
    );
  }
  return differences;
}
