// What the brief says of the lists' own archives. None of it is worth a mail of its own.
import { counted, inQuotes, shorten } from "../../lib/layout.js";
import { DAY, stamp } from "../../lib/time.js";
import { archiveNotes, type MissedPosts } from "../../store/list-archives.js";
import type { Context } from "../context.js";
import type { AgendaItem } from "./item.js";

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
