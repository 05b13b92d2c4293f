// Takes each message that the mailbox brought from the inbox to where it belongs.

import type { Message } from "../language/message.js";
import { readMessage } from "../language/read-message.js";
import { causeOf, codeOf } from "../lib/errors.js";
import { digest } from "../lib/hash.js";
import { shorten } from "../lib/layout.js";
import { LIMITS } from "../lib/limits.js";
import { vouchedFor } from "../mime/authentication.js";
import type { Settings } from "../settings/settings.js";
import type { Sql } from "../store/database.js";
import {
  countListMailFrom,
  findInInbox,
  type InboxRow,
  moveInInbox,
  nextInInbox,
  nextUnsorted,
} from "../store/inbox.js";
import { spendLeakedTokens } from "../store/tokens.js";
import type { App } from "./app.js";
import type { Context } from "./context.js";
import { fileMail, hexRunsIn, prepareFiling } from "./intake/filing.js";
import { noteReadOnlyFor } from "./intake/new-offices.js";
import { notePost, takeNotice } from "./intake/notices.js";
import { parentsIn } from "./intake/parents.js";
import { languagesOf } from "./office.js";

export type Correspondent = (context: Context, message: Message, inbox: InboxRow) => Promise<void>;

const OPEN = ["new", "admitted", "private"] as const;
const MOST_INTERRUPTIONS = 8;

const privateKeyOf = (message: Message): string => digest(`${message.messageId} ${message.bodyDigest}`);

async function reasonToHold(
  sql: Sql,
  settings: Settings,
  row: InboxRow,
  raw: Buffer,
  message: Message,
): Promise<string | null> {
  if (row.state === "admitted") return null;
  const server = settings.get("COLLAR_RECEIVING_SERVER");
  if (server && !vouchedFor(raw, server, message.list ?? "")) {
    return `It claims to come from ${message.list}, but ${server} does not vouch for that, so it may be forged.`;
  }
  const limit = LIMITS.listMailPerSenderPerDay;
  const flood = (await countListMailFrom(sql, message.sender.address, row)) >= limit;
  return flood ? `Its sender had already sent ${limit} list messages in a day.` : null;
}

async function sort(app: App, row: InboxRow, raw: Buffer, message: Message): Promise<void> {
  const now = app.clock();
  const about = { sender: message.sender.address, subject: shorten(message.subject, 200) };
  const stamp = row.mailbox_stamp?.getTime() ?? null;
  const filing = message.forum === "private" ? null : prepareFiling({ raw, stamp }, message, row.imported);
  await app.database.write(async (sql) => {
    const move = (change: Partial<InboxRow>): Promise<boolean> =>
      moveInInbox(sql, row.id, [row.state], { ...about, ...change });
    if (!filing) {
      const key = privateKeyOf(message);
      const repeat = row.imported || (row.state === "new" && (await findInInbox(sql, { key, imported: false })));
      const moved = await move({ key, state: repeat ? "done" : "private" });
      const list = moved && !repeat ? message.noticeFrom : null;
      if (list && !(await reasonToHold(sql, app.settings, row, raw, { ...message, list })))
        await takeNotice(sql, list, message, now);
      return;
    }
    const reason = await reasonToHold(sql, app.settings, row, raw, message);
    if (reason) {
      await move({ state: "held", reason });
      await spendLeakedTokens(sql, hexRunsIn(raw, message), now);
      return;
    }
    await notePost(sql, filing.row.list);
    await noteReadOnlyFor(sql, app.offices);
    // A misplaced action is answered in its turn, like private mail, and its bytes are kept here until then.
    const misplaced = message.wouldAnnounce.length > 0 && !row.imported;
    if (!(await move(misplaced ? { state: "private" } : { state: "done", raw: null }))) return;
    await fileMail(sql, [filing], now);
    for (const office of app.offices) await office.onRecording?.(app.contextFor(sql), message.announcements);
  });
}

/** Whether an error is the database's own trouble, rather than something wrong with one message. */
export async function isOutage(app: App, error: unknown): Promise<boolean> {
  // Postgres's classes for lost connections, rollbacks, exhausted resources, shutdowns and failed disks.
  if (/^(08|25|40|53|55|57|58|XX|E[A-Z]+$)/.test(codeOf(error) ?? "") || /connection|database/i.test(causeOf(error)))
    return true;
  return app.database
    .read((sql) => sql.raw("SELECT 1"))
    .then(
      () => false,
      () => true,
    );
}

/** List mail goes first, so that an approval is judged against everything that has come in. */
async function nextInLine(sql: Sql, answering: boolean): Promise<InboxRow | undefined> {
  return (await nextUnsorted(sql)) ?? (answering ? nextInInbox(sql, "private") : undefined);
}

/** Deals with one message; false if none was waiting. With no `correspondent`, mail that needs an answer waits. */
export async function sortNext(app: App, correspondent: Correspondent | null): Promise<boolean> {
  const row = await app.database.read((sql) => nextInLine(sql, correspondent !== null));
  if (!row) return false;
  try {
    const raw = row.raw ?? Buffer.alloc(0);
    const message = await readMessage(raw, {
      forums: app.settings.forums,
      languages: languagesOf(app.offices),
      mailboxStamp: row.mailbox_stamp?.getTime(),
      parentOf: parentsIn(app.database, app.settings.forums),
    });
    if (row.state !== "private") await sort(app, row, raw, message);
    else {
      await app.write(async (context) => {
        if (
          await moveInInbox(context.sql, row.id, ["private"], {
            state: "done",
            ...(message.forum === "private" ? {} : { raw: null }),
          })
        )
          await correspondent?.(context, message, row);
      });
    }
  } catch (error) {
    if (await isOutage(app, error)) throw error;
    await app.database.write((sql) =>
      moveInInbox(sql, row.id, [...OPEN], { state: "unreadable", reason: causeOf(error) }),
    );
  }
  return true;
}

/** At each start. A message that kept killing the bot would otherwise block all behind it. */
export async function noteInterruption(sql: Sql): Promise<void> {
  const row = await nextInLine(sql, true);
  if (!row) return;
  const interruptions = row.interruptions + 1;
  const reason = `The bot stopped ${interruptions} times while reading it.`;
  await moveInInbox(
    sql,
    row.id,
    [...OPEN],
    interruptions < MOST_INTERRUPTIONS ? { interruptions } : { state: "unreadable", reason, interruptions: 0 },
  );
}
