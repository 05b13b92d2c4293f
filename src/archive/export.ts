import { splitMessage } from "../mime/headers.js";
import { type Database, inPages } from "../store/database.js";
import { messagesAfter, type StoredMessage } from "../store/messages.js";

/** All list mail, by arrival. A page at a time, so that the bot is never kept waiting. */
export const allMessages = (database: Database): AsyncGenerator<StoredMessage> =>
  inPages(database, (sql, after) => messagesAfter(sql, after, 100));

function asctime(date: Date): string {
  const [weekday = "", day = "", month, year, time] = date.toUTCString().split(" ");
  return `${weekday.slice(0, 3)} ${month} ${day.replace(/^0/, " ")} ${time} ${year}`;
}

/** One message as mboxrd. Mail from an archive that had no List-Id gains one, so that it imports into the same forum. */
export function asMbox({
  raw,
  time,
  mailbox_stamp,
  list,
}: Pick<StoredMessage, "raw" | "time" | "mailbox_stamp" | "list">): Buffer {
  const text = raw
    .toString("latin1")
    .replace(/\r\n/g, "\n")
    .replace(/^(>*From )/gm, ">$1");
  const listId = splitMessage(raw).headers.has("list-id") ? "" : `List-Id: <${list.replace("@", ".")}>\n`;
  return Buffer.from(
    `From MAILER-DAEMON ${asctime(mailbox_stamp ?? time)}\n${listId}${text}${text.endsWith("\n") ? "" : "\n"}\n`,
    "latin1",
  );
}
