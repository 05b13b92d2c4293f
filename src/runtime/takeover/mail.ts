// The archive's mail that a takeover reads.
import { spacedWords, stemsOf } from "../../lib/words.js";
import type { Post } from "../../record/takeover-plan.js";
import type { Sql } from "../../store/database.js";
import { findMessages, type SearchTerm } from "../../store/search.js";

const MOST_POSTS = 2000;

export function word(text: string, field: "text" | "subject" = "text"): SearchTerm {
  return { field, stems: stemsOf(text), spaced: spacedWords(text), signed: [], excluded: false };
}

/** Public mail that matches any of the searches, oldest first. */
export async function postsWith(sql: Sql, searches: SearchTerm[][]): Promise<Post[]> {
  const posts = new Map<string, Post>();
  for (const terms of searches) {
    for (const row of await findMessages(sql, { terms, quoted: false }, MOST_POSTS, 0)) {
      const { message_id: messageId, subject, own_text: text, sender_address: address, parent_id: parentId } = row;
      if (row.forum === "public")
        posts.set(messageId, { messageId, at: row.time.getTime(), subject, text, address, parentId });
    }
  }
  return [...posts.values()].sort((one, other) => one.at - other.at);
}
