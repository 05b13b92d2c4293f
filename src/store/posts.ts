// List mail by its author's own words, without the raw message.
import type { Instant } from "../lib/time.js";
import type { Sql } from "./database.js";
import { type BodyRow, MESSAGE_COLUMNS, type MessageRow } from "./messages.js";

export type PostRow = MessageRow & Pick<BodyRow, "own_text" | "imported">;

function posts(sql: Sql): ReturnType<Sql> {
  return sql("messages")
    .join("message_bodies", "messages.id", "message_bodies.id")
    .select(...MESSAGE_COLUMNS.map((column) => `messages.${column}`), "own_text", "imported");
}

/** The public mail from these addresses since then, oldest first. */
export async function publicPostsFrom(sql: Sql, addresses: string[], since: Instant): Promise<PostRow[]> {
  return posts(sql)
    .where({ forum: "public" })
    .whereIn("sender_address", addresses)
    .where("time", ">=", new Date(since))
    .orderBy("time");
}

interface PostsWanted {
  since: Instant;
  /** Mail up to this arrival is left out, unless it is dated at or after `again`. */
  seen: number;
  again: Instant | undefined;
}

/** A page of mail, by arrival. */
export async function postsAfter(
  sql: Sql,
  arrival: number,
  { since, seen, again }: PostsWanted,
  limit: number,
): Promise<PostRow[]> {
  return posts(sql)
    .where("messages.id", ">", arrival)
    .where("time", ">=", new Date(since))
    .whereRaw("(messages.id > ? OR time >= ?)", [seen, again === undefined ? null : new Date(again)])
    .orderBy("messages.id")
    .limit(limit);
}

/** The last arrival number, and the time of the newest message. */
export async function archiveExtent(sql: Sql): Promise<{ arrival: number; newest: Instant }> {
  const [row] = await sql("messages").max({ arrival: "id", newest: "time" });
  return { arrival: Number(row?.arrival ?? 0), newest: new Date(row?.newest ?? 0).getTime() };
}
