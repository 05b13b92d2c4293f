// Mail that was archived while an office was not among COLLAR_OFFICES is read for it once it is.
import { Refusal } from "../../lib/errors.js";
import { type Body, concerns, isShared, type NewEntry, sourceOf } from "../../record/entries.js";
import type { Sql } from "../../store/database.js";
import { appendEntries } from "../../store/entries.js";
import { messagesAfter } from "../../store/messages.js";
import { readNote, writeNote } from "../../store/notes.js";
import type { Context, Office } from "../office.js";
import { readInThread } from "./parents.js";
import { postsIn, readingsOf } from "./readings.js";

const NOTE = "read-for";
const idOf = ({ law }: Office): string => law.office.id;

/** The ids of the offices for which all of the archive has been read. */
export const readFor = async (sql: Sql): Promise<string[]> => (await readNote<string[]>(sql, NOTE)) ?? [];

/** Goes with every filing of mail, since another process may have other settings. */
export async function noteReadOnlyFor(sql: Sql, offices: Office[]): Promise<void> {
  const before = await readFor(sql);
  const after = before.filter((id) => offices.map(idOf).includes(id));
  if (after.length < before.length) await writeNote(sql, NOTE, after);
}

export async function newOffices({ sql, offices }: Context): Promise<Office[]> {
  const done = await readFor(sql);
  return offices.filter((office) => !done.includes(idOf(office)));
}

async function readArchiveFor(context: Context, { law }: Office): Promise<void> {
  const isOwn = (body: Body): boolean => concerns(law.office, body) && !isShared(body);
  const { entries } = await context.replay(law);
  // A stored reading stands, whatever this release would make of the message.
  const known = new Set(entries.filter(({ body }) => isOwn(body)).map((entry) => sourceOf(entry)?.messageId));
  const found: NewEntry[] = [];
  for (let after: number | undefined = 0; after !== undefined; ) {
    const page = await messagesAfter(context.sql, after, 100);
    for (const stored of page.filter(({ forum, message_id }) => forum === "public" && !known.has(message_id))) {
      const read = await readInThread(context, stored).catch((error: unknown) => {
        // Damaged bytes are for `collar verify` to report.
        if (!(error instanceof Refusal)) throw error;
      });
      if (!read) continue;
      const message = {
        ...read,
        messageId: stored.message_id,
        sender: { ...read.sender, address: stored.sender_address },
      };
      found.push(...[...readingsOf(message, stored.id, false), ...postsIn(message)].filter(({ body }) => isOwn(body)));
    }
    after = page.at(-1)?.id;
  }
  await appendEntries(context.sql, found, context.now);
}

export async function readForNewOffices(context: Context): Promise<void> {
  for (const office of await newOffices(context)) {
    await readArchiveFor(context, office);
    await writeNote(context.sql, NOTE, [...(await readFor(context.sql)), idOf(office)]);
  }
}
