import type { Knex } from "knex";
import * as office from "./001-office.js";

/** In order. A released migration is never edited, and none is reversible. */
export const MIGRATIONS: { name: string; up: (sql: Knex) => Promise<void> }[] = [{ name: "001-office", ...office }];

/** What a backup holds, each table after those that it refers to. The rest is derived, or belongs to one process. */
export const BACKED_UP: string[] = [
  "notes",
  "entries",
  "boards",
  "tokens",
  "drafts",
  "outbox",
  "duties_done",
  "inbox",
  "messages",
  "message_bodies",
];
