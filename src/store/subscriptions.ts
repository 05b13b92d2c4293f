// The bot's subscription to each list. It holds the list's password, so it is secret.
import type { Instant } from "../lib/time.js";
import type { Sql } from "./database.js";

/** In the first five stages the bot awaits the list's answer to a command. In the last three it has none to await. */
export type SubscriptionStage =
  | "subscribing"
  | "confirming"
  | "asking-password"
  | "setting-options"
  /** Asking whether a moderator has let the bot in. */
  | "enquiring"
  | "awaiting-moderator"
  | "member"
  | "failed";

export interface CommandMail {
  to: string;
  subject: string;
  lines: string[];
}

export interface Subscription {
  list: string;
  software: "mailman-2" | "mailman-3" | "groups.io";
  stage: SubscriptionStage;
  password: string;
  /** A secret in the header of each command. Mailman repeats it, which shows that an answer is really the list's. */
  mark: string;
  /** The address of the list's private archive, once genuine mail has given it. */
  archive: string | null;
  toSend: CommandMail | null;
  /** How many commands this attempt has sent. */
  sent: number;
  /** The last mail in the inbox that has been looked at for an answer. */
  readTo: number;
  /** When the bot last asked to subscribe. */
  asked: Instant;
  /** Why it failed, and what to do. */
  problem: string | null;
}

/** A successor who restores the backup has a bot at another address, and so has none. */
export function subscriptionsOf(sql: Sql, address: string): Promise<Subscription[]> {
  return sql("subscriptions").where({ address }).orderBy("list").pluck("state");
}

export async function saveSubscription(sql: Sql, address: string, subscription: Subscription): Promise<void> {
  await sql("subscriptions")
    .insert({ address, list: subscription.list, state: JSON.stringify(subscription) })
    .onConflict(["address", "list"])
    .merge();
}
