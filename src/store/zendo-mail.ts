// Who may be written to about Zendo, and their secret tokens.
import { randomHex } from "../lib/random.js";
import type { Instant } from "../lib/time.js";
import type { Sql } from "./database.js";

interface Correspondent {
  address: string;
  /** Whether it has ever replied with a token of its own. */
  confirmed: boolean;
  mails: number;
}

export interface Seat {
  token: string;
  address: string;
  /** Null in mail about no game, whose token serves only to confirm the address. */
  game: number | null;
}

export async function correspondent(sql: Sql, address: string): Promise<Correspondent> {
  const known = await sql<Correspondent>("zendo_addresses").where({ address }).first();
  return known ?? { address, confirmed: false, mails: 0 };
}

export async function updateCorrespondent(sql: Sql, address: string, change: Partial<Correspondent>): Promise<void> {
  await sql("zendo_addresses")
    .insert({ ...change, address })
    .onConflict("address")
    .merge(change);
}

export async function tokenFor(sql: Sql, address: string, game: number | null): Promise<string> {
  const seat = await sql<Seat>("zendo_tokens").where({ address, game }).first();
  if (seat) return seat.token;
  const token = randomHex();
  await sql("zendo_tokens").insert({ token, address, game });
  return token;
}

export function findSeat(sql: Sql, tokens: string[]): Promise<Seat | undefined> {
  return sql<Seat>("zendo_tokens").whereIn("token", tokens).first();
}

/** Drops every token that stands in this lower-case text. Its owner's next mail has a new one. */
export async function dropLeakedSeats(sql: Sql, text: string): Promise<void> {
  await sql("zendo_tokens").whereRaw("strpos(?, token) > 0", [text]).delete();
}

export async function countStarts(sql: Sql, master: string, since: Instant): Promise<number> {
  const [row] = await sql("zendo_events")
    .where({ position: 0 })
    .where("at", ">", new Date(since))
    .whereRaw("body->>'master' = ?", [master])
    .count();
  return Number(row?.count);
}
