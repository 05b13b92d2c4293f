// The small tables that hold nothing secret, as they are stored.
import type { Body } from "../record/entries.js";
import type { Sql } from "./database.js";

export interface EntryJson {
  id: number;
  key: string | null;
  at: Date;
  recorded_at: Date;
  body: Body;
}

interface PublicTables {
  entries: EntryJson[];
  watches: { id: number; event: string; query: string }[];
  archiveUrls: { id: number; url: string }[];
}

export async function publicTables(sql: Sql): Promise<PublicTables> {
  return {
    entries: await sql("entries").orderBy("id"),
    watches: await sql("watches").orderBy("id"),
    archiveUrls: await sql("archive_urls").orderBy("id"),
  };
}
