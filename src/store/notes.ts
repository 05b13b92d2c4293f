// Small working state, such as how far the mailbox has been read. Not part of the record.

import { askOnce } from "./ask-once.js";
import type { Sql } from "./database.js";

/** The note by which a record that was restored from a public copy knows that it never had the secrets. */
export const PUBLIC_COPY = "public-copy";

export async function readNote<T>(sql: Sql, name: string): Promise<T | undefined> {
  const note = await askOnce(sql, "notes", name, () =>
    sql<{ name: string; value: T }>("notes").where({ name }).first(),
  );
  return note?.value;
}

export async function writeNote(sql: Sql, name: string, value: unknown): Promise<void> {
  await sql("notes")
    .insert({ name, value: JSON.stringify(value) })
    .onConflict("name")
    .merge();
}

export async function dropNotes(sql: Sql, prefix: string): Promise<void> {
  await sql("notes").whereRaw("starts_with(name, ?)", [prefix]).delete();
}
