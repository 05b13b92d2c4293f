// What the brief says of the lists' own archives. None of it is worth a mail of its own.
import { counted, inQuotes, shorten } from "../../lib/layout.js";
import { DAY, HOUR, stamp } from "../../lib/time.js";
import type { InboxRow } from "../../store/inbox.js";
import { archiveNotes, hasLookedFor, type MissedPosts } from "../../store/list-archives.js";
import type { AgendaItem } from "../agenda-item.js";
import type { Context } from "../office.js";

/**
 * The longest that held mail waits for the bot to check the list's archive. After that the officer is asked, since the
 * archive may be out of reach.
 */
const LONGEST_WAIT = HOUR;

function missedItem({ found, list, count, examples }: MissedPosts): AgendaItem {
  const named = examples.map(
    ({ sender, subject, time }) => `${inQuotes(shorten(subject, 50))} from ${shorten(sender, 40)}, ${stamp(time)}`,
  );
  const more = count > named.length ? `; and ${count - named.length} more` : "";
  return {
    key: `missed:${list}:${found}:${examples[0]?.time}`,
    kind: "missed-posts",
    title: `The bot's mailbox never got ${counted(count, "post")} to ${list}, so the bot took ${count === 1 ? "it" : "them"} from the list's archive: ${named.join("; ")}${more}.`,
    news: true,
    leavesReport: true,
  };
}

/** Leaves out the posts that their list's archive may yet vouch for, about which the officer need not be asked. */
export async function unsettledByArchive<Mail extends Pick<InboxRow, "list" | "received_at">>(
  { sql, now, wakeAt }: Context,
  mails: Mail[],
): Promise<Mail[]> {
  if (!mails.some(({ list }) => list)) return mails;
  const { checks } = await archiveNotes(sql);
  return mails.filter(({ list, received_at }) => {
    const check = checks[list ?? ""];
    const at = received_at.getTime();
    if (!check?.compared || check.failure || hasLookedFor(check, at, now) || now - at >= LONGEST_WAIT) return true;
    wakeAt(at + LONGEST_WAIT);
    return false;
  });
}

export async function listArchiveItems({ sql, now, settings }: Context): Promise<AgendaItem[]> {
  const { checks, missed } = await archiveNotes(sql);
  const failing = [...settings.forums.public, ...settings.forums.discussion].flatMap((list): AgendaItem[] => {
    const { failure } = checks[list] ?? {};
    if (!failure) return [];
    return [
      {
        key: `archive-failing:${list}:${failure.since}`,
        kind: "archive-failing",
        title: `The bot cannot check the archive of ${list} for missing posts. ${failure.message}`,
        quiet: !failure.lasting && now - failure.since < DAY,
        leavesReport: true,
      },
    ];
  });
  return [...missed.map(missedItem), ...failing];
}
