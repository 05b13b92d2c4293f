// Secret tokens, which prove that a reply comes from someone who read the officer's mail.
import type { Knex } from "knex";
import { randomHex } from "../lib/random.js";
import type { Instant } from "../lib/time.js";
import type { NewEntry } from "../record/entries.js";
import type { Sql } from "./database.js";
import type { DraftRequest } from "./drafts.js";
import { dropLeakedSeats } from "./zendo-mail.js";

/** An answer that a brief offered, with what it showed of the result. */
export interface OfferedChoice {
  command: string;
  entries?: NewEntry[];
  /** Public mail that it would draft, and its text. */
  draft?: { request: DraftRequest; body: string };
  /** The lines that it would add to, or take from, waiting reports. */
  changes?: { draft: number; lines: string[] }[];
}

/** What one mail put before the officer. */
export interface Brief {
  at: Instant;
  lastEntry: number;
  /** Those shown in full, and those only named. */
  drafts: number[];
  named: number[];
  /** By number, each with its suggested answer first. */
  questions: { key: string; choices: OfferedChoice[] }[];
  /** The keys of what it told for the first time. */
  told: string[];
}

export type Grant =
  | { to: "brief"; brief: Brief; entry?: number }
  /** `entry` is what a bare `accept` or `reject` means. */
  | { to: "commands"; entry?: number }
  | { to: "confirm"; commands: string[] };

export interface Token {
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

export function findToken(sql: Sql, candidates: string[]): Promise<Token | undefined> {
  return sql<Token>("tokens").whereRaw("token = ANY(?)", [candidates]).first();
}

export async function spendToken(sql: Sql, token: string, spent: Token["spent"]): Promise<void> {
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

export function leakedTokens(sql: Sql, now: Instant): Promise<Token[]> {
  return sql<Token>("tokens").where({ spent: "leaked" }).where("expires_at", ">", new Date(now));
}
