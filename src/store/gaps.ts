// Signs that the archive lacks some of the list's mail.
import type { Instant } from "../lib/time.js";
import type { Sql } from "./database.js";

/** The longest stretch between two instants in which the archive has no public message. */
export async function longestSilence(
  sql: Sql,
  from: Instant,
  until: Instant,
): Promise<{ from: Instant; until: Instant }> {
  const { rows } = await sql.raw<{ rows: { began: Date; ended: Date }[] }>(
    `WITH times AS (
       SELECT time FROM messages WHERE forum = 'public' AND time BETWEEN :from AND :until
       UNION ALL VALUES (:from ::timestamptz), (:until ::timestamptz)
     ), gaps AS (SELECT lag(time) OVER (ORDER BY time) AS began, time AS ended FROM times)
     SELECT began, ended FROM gaps WHERE began IS NOT NULL ORDER BY ended - began DESC LIMIT 1`,
    { from: new Date(Math.min(from, until)), until: new Date(until) },
  );
  return { from: Number(rows[0]?.began ?? from), until: Number(rows[0]?.ended ?? until) };
}

/** The Message-IDs of replies, with this word in their subject, to messages that the archive does not have. */
export function repliesWithoutParents(sql: Sql, from: Instant, until: Instant, word: string): Promise<string[]> {
  return sql("messages AS reply")
    .whereBetween("time", [new Date(from), new Date(until)])
    .whereNotNull("parent_id")
    .whereILike("subject", `%${word}%`)
    .whereNotExists(sql("messages").whereRaw("message_id = reply.parent_id"))
    .whereNotExists(sql("messages").whereRaw("alias_id = reply.parent_id"))
    .limit(1)
    .pluck("message_id");
}
