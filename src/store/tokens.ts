// Secret tokens, which prove that a reply comes from someone who read the officer's mail.
import type { Knex } from "knex";
import { randomHex } from "../lib/random.js";
import type { Instant } from "../lib/time.js";
import type { Sql } from "./database.js";
import type { DraftRequest } from "./drafts.js";
import { dropLeakedSeats } from "./zendo-mail.js";

/** An answer that a brief offered. The agenda's `Choice` says what each field means. */
export interface OfferedChoice {
  command: string;
  answer?: "yes" | "no";
  words?: string[];
  reason?: string;
  /** What it would draft, and the text that was shown. An answer in the officer's own words has none to show. */
  draft?: { request: DraftRequest; body: string | null; repeats?: boolean };
}

export interface OfferedQuestion {
  key: string;
  title?: string;
  choices: OfferedChoice[];
  /** The pending entry that it asks about. */
  entry?: number;
  /** Accepting that entry would make a winner. */
  wins?: boolean;
}

/** What one mail put before the officer. */
export interface Brief {
  /** The drafts that "approve" publishes, and those that it publishes only by name. */
  drafts: number[];
  named: number[];
  /** Q1 is the first. */
  questions: OfferedQuestion[];
  /** The keys of what it told for the first time. */
  told: string[];
}

export type Grant = { to: "brief"; brief: Brief } | { to: "commands" } | { to: "confirm"; commands: string[] };

export interface MailToken {
  token: string;
  grants: Grant;
  expires_at: Date;
  spent: "used" | "leaked" | "withdrawn" | null;
}

export async function issueToken(sql: Sql, grant: Grant, expires: Instant): Promise<string> {
  const token = randomHex();
  await sql("tokens").insert({ token, grants: JSON.stringify(grant), expires_at: new Date(expires) });
  return token;
}

export function findToken(sql: Sql, candidates: string[]): Promise<MailToken | undefined> {
  return sql<MailToken>("tokens").whereRaw("token = ANY(?)", [candidates]).first();
}

export async function spendToken(sql: Sql, token: string, spent: MailToken["spent"]): Promise<void> {
  await sql("tokens").where({ token, spent: null }).update({ spent });
}

/** A brief's token can still answer that brief after its first use. */
const stillGood = (sql: Sql): Knex.QueryBuilder => sql("tokens").whereRaw("coalesce(spent, 'used') = 'used'");

/** Kills every token that stands in this lower-case text. */
export async function spendLeakedTokens(sql: Sql, text: string, now: Instant): Promise<void> {
  await stillGood(sql)
    .where("expires_at", ">", new Date(now))
    .whereRaw("strpos(?, token) > 0", [text])
    .update({ spent: "leaked" });
  await dropLeakedSeats(sql, text);
}

export async function withdrawAllTokens(sql: Sql): Promise<void> {
  await stillGood(sql).update({ spent: "withdrawn" });
}

export function leakedTokens(sql: Sql, now: Instant): Promise<MailToken[]> {
  return sql<MailToken>("tokens").where({ spent: "leaked" }).where("expires_at", ">", new Date(now));
}
