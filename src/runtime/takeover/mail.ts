// The archive's mail that a takeover reads.
import { type Game, type Report, speaksUntil } from "../../agora/game.js";
import { ratificationStatus } from "../../agora/ratification.js";
import { spacedWords, stemsOf } from "../../lib/words.js";
import type { Post, Published } from "../../record/takeover-plan.js";
import type { Sql } from "../../store/database.js";
import { findMessage } from "../../store/messages.js";
import { findMessages, type Term } from "../../store/search.js";
import type { Context } from "../context.js";

const MOST_POSTS = 2000;

export function word(text: string, field: "text" | "subject" = "text"): Term {
  return { field, stems: stemsOf(text), spaced: spacedWords(text), signed: [], excluded: false };
}

/** Public mail that matches any of the searches, oldest first. */
export async function postsWith(sql: Sql, searches: Term[][]): Promise<Post[]> {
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

export const textOf = async (sql: Sql, arrival: number): Promise<string> =>
  (await findMessage(sql, arrival))?.own_text ?? "";

export async function published({ sql, now }: Context, report: Report): Promise<Published> {
  const { at, source } = report;
  const ratified = ratificationStatus(report, now) === "ratified";
  const text = await textOf(sql, source.arrival);
  return { report, at, messageId: source.messageId, asOf: speaksUntil(report), ratified, text };
}

export const isRevised = (game: Game, { id }: Report): boolean => game.reports.some(({ revises }) => revises === id);
