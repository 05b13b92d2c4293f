import type { Announcement } from "../agora/announcement.js";

/** The same attempt, referred to the officer. The first reason found is the one that e is given. */
export function doubted(announcement: Announcement, reason: string | undefined): Announcement {
  if (!reason || announcement.certainty === "doubtful") return announcement;
  return { ...announcement, certainty: "doubtful", reason };
}

export function notReadInFull(limit: string, office?: string): Announcement {
  const reason = `The message was not read in full. ${limit}`;
  return {
    kind: "unknown",
    certainty: "doubtful",
    reason,
    text: "(a message that was not read in full)",
    ...(office && { office }),
  };
}

export function inWrittenOrder(announcements: readonly Announcement[]): Announcement[] {
  return announcements.toSorted((a, b) => (a.span?.[0] ?? 0) - (b.span?.[0] ?? 0));
}
