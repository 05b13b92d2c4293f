import type { Knex } from "knex";
import * as office from "./001-office.js";
import * as zendo from "./002-zendo.js";
import * as lists from "./003-lists.js";
import * as evidence from "./004-evidence.js";
import * as officeIds from "./005-office-ids.js";
import * as mailProvenance from "./006-mail-provenance.js";
import * as drafts from "./007-drafts.js";
import * as lookups from "./008-lookups.js";
import * as archiveUrls from "./009-archive-urls.js";
import * as alerts from "./010-alerts.js";
import * as repeatedEditions from "./011-repeated-editions.js";
import * as subscriptions from "./012-subscriptions.js";

interface Migration {
  name: string;
  /** Changes the schema. */
  up(sql: Knex): Promise<void>;
  /** Reshapes rows that were written before it, once the schema is up to date: in a database, or from a backup. */
  carryOver?(sql: Knex): Promise<void>;
  refiles?: boolean;
}

/** In order. A released migration is never edited, and none is reversible. */
export const MIGRATIONS: Migration[] = [
  { name: "001-office", ...office },
  { name: "002-zendo", ...zendo },
  { name: "003-lists", ...lists },
  { name: "004-evidence", ...evidence },
  { name: "005-office-ids", ...officeIds },
  { name: "006-mail-provenance", ...mailProvenance },
  { name: "007-drafts", ...drafts },
  { name: "008-lookups", ...lookups },
  { name: "009-archive-urls", ...archiveUrls },
  { name: "010-alerts", ...alerts },
  { name: "011-repeated-editions", ...repeatedEditions },
  { name: "012-subscriptions", ...subscriptions },
];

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
  "archive_urls",
  "watches",
  "alerts",
  "subscriptions",
  "zendo_games",
  "zendo_events",
  "zendo_secrets",
  "zendo_addresses",
  "zendo_tokens",
  "zendo_posts",
  "slack_channels",
  "slack_inbox",
  "slack_reactions",
  "slack_outbox",
];
