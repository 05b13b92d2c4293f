// Works out each post's address in the archive. No index gives Message-IDs, so the bot counts, and checks its count.
import type { Instant } from "../../lib/time.js";
import type { ArchivedMessage } from "../../store/archive-urls.js";
import type { ArchiveSite } from "./site.js";

/** A post, and the number that its page should have. */
export interface Numbered {
  messageId: string;
  number: number;
}

/**
 * Opens the pages of the first and last of some posts in one month. A post that was cut out of the archive shifts all
 * the numbers after it, so if both are right then those between are too. Null if either is wrong.
 */
export async function checkedLinks(
  site: ArchiveSite,
  month: Instant,
  posts: Numbered[],
): Promise<ArchivedMessage[] | null> {
  const links = posts.map(({ messageId, number }) => ({ messageId, url: site.pageUrl(month, number) }));
  for (const link of new Set([links[0], links.at(-1)])) {
    if (link && (await site.messageIdAt(link.url)) !== link.messageId) return null;
  }
  return links;
}

/** Pairs all of a month's Message-IDs, in order of arrival, with the numbers in its index. */
export async function numberedByIndex(site: ArchiveSite, month: Instant, messageIds: string[]): Promise<Numbered[]> {
  const numbers = await site.pageNumbers(month);
  // A repeated Message-ID pushes the earlier post out of the index.
  const lastAt = new Map(messageIds.map((messageId, at) => [messageId, at]));
  const listed = messageIds.filter((messageId, at) => !messageId || lastAt.get(messageId) === at);
  const repeated = new Set(messageIds.filter((messageId, at) => lastAt.get(messageId) !== at));
  return numbers.flatMap((number, at) => {
    const messageId = listed[at];
    return messageId && !repeated.has(messageId) ? { messageId, number } : [];
  });
}
