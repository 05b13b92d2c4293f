// Takes each message that the mailbox brought from the inbox to where it belongs.

import type { Message } from "../language/message.js";
import { readMessage } from "../language/read-message.js";
import { causeOf, codeOf } from "../lib/errors.js";
import { collectIfLarge } from "../lib/garbage.js";
import { digest } from "../lib/hash.js";
import { shorten } from "../lib/layout.js";
import { LIMITS } from "../lib/limits.js";
import type { Mail } from "../mime/mail.js";
import type { Sql } from "../store/database.js";
import {
  countListMailFrom,
  hasPrivateMail,
  type InboxEntry,
  type InboxRow,
  moveInInbox,
  nextInInbox,
  nextUnsorted,
} from "../store/inbox.js";
import { rawBytesOf } from "../store/raw-bytes.js";
import type { App } from "./app.js";
import { fileMail } from "./intake/filing.js";
import { spendTokensIn } from "./intake/leaks.js";
import { noteReadOnlyFor } from "./intake/new-offices.js";
import { notePost, takeNotice } from "./intake/notices.js";
import { parentsIn } from "./intake/parents.js";
import { prepareFiling } from "./intake/preparing.js";
import { type Admission, learnFromReply, noteVouchedFor, verdictOn } from "./intake/vouching.js";
import type { Context } from "./office.js";
import { languagesOf } from "./office.js";
import { isOfficersAddress } from "./officer.js";

type AnswerMail = (context: Context, message: Message, inbox: InboxRow) => Promise<void>;

const OPEN = ["new", "admitted", "private"] as const;
const MOST_INTERRUPTIONS = 8;

const rawOf = (row: InboxRow): Buffer => row.raw ?? Buffer.alloc(0);

/** Looking for game actions is the costly part of reading, so it is done only `forActions`. */
function read(app: App, row: InboxRow, forActions: boolean): Promise<Message> {
  const { forums } = app.settings;
  collectIfLarge(rawOf(row).length);
  return readMessage(rawOf(row), {
    forums,
    languages: forActions ? languagesOf(app.offices) : undefined,
    mailboxStamp: row.mailbox_stamp?.getTime(),
    parentOf: parentsIn(app.database, forums),
  });
}

/** False if another process has moved the mail on already. */
function move(sql: Sql, row: InboxRow, { sender, subject }: Mail, change: Partial<InboxRow>): Promise<boolean> {
  return moveInInbox(sql, row.id, [row.state], { sender: sender.address, subject: shorten(subject, 200), ...change });
}

async function sortPrivateMail(context: Context, row: InboxRow, message: Message): Promise<void> {
  const { sql, now } = context;
  const key = digest(`${message.messageId} ${message.bodyDigest}`);
  const repeat = row.imported || (row.state === "new" && (await hasPrivateMail(sql, key)));
  const moved = await move(sql, row, message, { key, state: repeat ? "done" : "private" });
  if (!moved || repeat) return;
  await learnFromReply(context, rawOf(row), message);
  // A notice changes nothing in the game, so it need not wait until the provider is known.
  const list = message.noticeFrom;
  if (list && (await verdictOn(context, rawOf(row), list)).state !== "held") await takeNotice(sql, list, message, now);
}

async function verdictOnPost(context: Context, row: InboxRow, { list, sender }: Mail): Promise<Admission> {
  if (row.state === "admitted") return { state: "counts", vouched: false, receiptVouched: false };
  const verdict = await verdictOn(context, rawOf(row), list ?? "");
  const limit = LIMITS.listMailPerSenderPerDay;
  if (verdict.state !== "counts" || (await countListMailFrom(context.sql, sender.address, row)) < limit) return verdict;
  return { state: "held", reason: `Its sender had already sent ${limit} list messages in a day.` };
}

async function sortPost(app: App, row: InboxRow, post: Mail): Promise<void> {
  const raw = rawOf(row);
  const verdict = await app.read((context) => verdictOnPost(context, row, post));
  if (verdict.state !== "counts") {
    const { state, reason } = verdict;
    return app.database.write(async (sql) => {
      await move(sql, row, post, { state, reason, list: post.list });
      await spendTokensIn(sql, [{ raw, message: post }], app.clock());
    });
  }
  const message = await read(app, row, true);
  const filing = prepareFiling({ raw, stamp: row.mailbox_stamp?.getTime() ?? null }, message, row.imported);
  collectIfLarge(raw.length);
  const delivered = (row.mailbox_stamp ?? row.received_at).getTime();
  if (!row.imported) filing.delivery = { delivered, receiptVouched: verdict.receiptVouched };
  await app.database.write(async (sql) => {
    if (verdict.vouched) await noteVouchedFor(sql, filing.row.list);
    await notePost(sql, filing.row.list);
    await noteReadOnlyFor(sql, app.offices);
    // A misplaced action is answered in its turn, like private mail, and its bytes are kept here until then.
    const misplaced = message.wouldAnnounce.length > 0 && !row.imported;
    if (!(await move(sql, row, message, misplaced ? { state: "private" } : { state: "done", raw: null }))) return;
    await fileMail(sql, [filing], app.clock());
    for (const office of app.offices) await office.onRecording?.(app.contextFor(sql), message.announcements);
  });
}

async function sort(app: App, row: InboxRow): Promise<void> {
  const message = await read(app, row, false);
  if (message.forum !== "private") return sortPost(app, row, message);
  await app.database.write((sql) => sortPrivateMail(app.contextFor(sql), row, message));
}

async function isFromStranger(context: Context, { sender }: InboxRow): Promise<boolean> {
  if (!sender) return true;
  const { directory } = (await context.replay()).record;
  return !directory.ownerOf(sender, context.now) && !(await isOfficersAddress(context, sender));
}

async function answer(app: App, row: InboxRow, answerMail: AnswerMail | null): Promise<void> {
  const message = await read(app, row, !(await app.read((context) => isFromStranger(context, row))));
  const done = { state: "done", ...(message.forum === "private" ? {} : { raw: null }) } as const;
  await app.write(async (context) => {
    if (await moveInInbox(context.sql, row.id, ["private"], done)) await answerMail?.(context, message, row);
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
async function nextInLine(sql: Sql, answering: boolean): Promise<InboxEntry | undefined> {
  return (await nextUnsorted(sql)) ?? (answering ? nextInInbox(sql, "private") : undefined);
}

/** Deals with one message; false if none was waiting. With no `answerMail`, mail that needs an answer waits. */
export async function sortNext(app: App, answerMail: AnswerMail | null): Promise<boolean> {
  const next = await app.database.read((sql) => nextInLine(sql, answerMail !== null));
  if (!next) return false;
  const row = { ...next, raw: await app.database.read((sql) => rawBytesOf(sql, "inbox", next.id)) };
  try {
    await (row.state === "private" ? answer(app, row, answerMail) : sort(app, row));
  } catch (error) {
    if (await isOutage(app, error)) throw error;
    await app.database.write((sql) =>
      moveInInbox(sql, row.id, [...OPEN], { state: "unreadable", reason: causeOf(error) }),
    );
  }
  collectIfLarge(row.raw.length);
  return true;
}

/** Files the list mail that is in the inbox. Private mail is left for the bot to answer. */
export async function fileListMail(app: App, signal: AbortSignal): Promise<void> {
  while (!signal.aborted && (await sortNext(app, null)));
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
