// The one way into the archive and the record, for live mail, imports and the demo alike.

import type { Instant } from "../../lib/time.js";
import { noteArchiveUrls } from "../../store/archive-urls.js";
import type { Sql } from "../../store/database.js";
import { appendEntries } from "../../store/entries.js";
import { insertFacts } from "../../store/facts.js";
import { insertMessages, type MessageRow, messagesWithIds } from "../../store/messages.js";
import { areOnePost, improveFrom, isBetterCopy } from "./copies.js";
import { spendTokensIn } from "./leaks.js";
import type { Filing } from "./preparing.js";
import { postsIn, readingsOf } from "./readings.js";

const namesOf = ({ message_id, alias_id }: Pick<MessageRow, "message_id" | "alias_id">): string[] =>
  alias_id ? [message_id, alias_id] : [message_id];

/** Sorts out the messages that are new, each in its best copy, from further copies of those that are stored. */
function sortCopies(filings: Filing[], stored: MessageRow[]): { added: Filing[]; copies: [MessageRow, Filing][] } {
  const added: Filing[] = [];
  const copies: [MessageRow, Filing][] = [];
  for (const filing of filings) {
    const ids = namesOf(filing.row);
    const isIt = (row: Omit<MessageRow, "id">): boolean =>
      (ids.includes(row.message_id) || ids.includes(row.alias_id ?? "")) && areOnePost(row, filing.row);
    const known = stored.find(isIt);
    const twin = known ? undefined : added.find(({ row }) => isIt(row));
    if (known) copies.push([known, filing]);
    else if (!twin) added.push(filing);
    else if (isBetterCopy(filing.row, twin.row)) added[added.indexOf(twin)] = filing;
  }
  return { added, copies };
}

const archiveRow = (id: number | undefined, { message }: Filing): { id: number; url: string }[] =>
  id && message.archiveUrl ? [{ id, url: message.archiveUrl }] : [];

/** Stores those not stored before, with what they announce, and returns how many that was. */
export async function fileMail(sql: Sql, filings: Filing[], now: Instant): Promise<number> {
  const stored = await messagesWithIds(
    sql,
    filings.flatMap(({ row }) => [...namesOf(row), ...(row.parent_id ? [row.parent_id] : [])]),
  );
  const { added, copies } = sortCopies(filings, stored);
  const entries = await improveFrom(sql, copies, now);
  const arrivals = await insertMessages(
    sql,
    added.map(({ row }) => row),
  );
  await insertFacts(
    sql,
    added.map(({ facts }, index) => ({ id: arrivals[index] ?? 0, facts })),
  );
  await noteArchiveUrls(sql, [
    ...added.flatMap((filing, index) => archiveRow(arrivals[index], filing)),
    ...copies.flatMap(([{ id }, filing]) => archiveRow(id, filing)),
  ]);
  // The record knows a parent by the Message-ID that it is stored under, whichever one the reply names.
  const rows = new Map([...stored, ...added.map(({ row }) => row)].map((row) => [row.message_id, row]));
  const storedAs = new Map([...rows.values()].map((row) => [row.alias_id, row.message_id]));
  for (const [index, { message, row, delivery }] of added.entries()) {
    const named = message.references.map((id) => storedAs.get(id) ?? id);
    // Some programs name only the parent, which may know more of the thread.
    const parent = named.length === 1 ? rows.get(named[0] ?? "") : undefined;
    const references = parent?.parent_id ? [parent.root_id, parent.parent_id, ...named] : named;
    entries.push(
      ...readingsOf({ ...message, references }, arrivals[index] ?? 0, !row.imported, delivery),
      ...postsIn(message),
    );
  }
  await appendEntries(sql, entries, now);
  await spendTokensIn(
    sql,
    filings.map(({ row, message }) => ({ raw: row.raw, message })),
    now,
  );
  return added.length;
}
