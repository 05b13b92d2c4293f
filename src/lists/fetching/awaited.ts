// Mail that the bot has, but cannot yet count as the list's: a post that nothing vouches for, and its own post that
// has not come back. Finding either in the list's archive settles it.
import type { Message } from "../../language/message.js";
import { readMessage } from "../../language/read-message.js";
import { oneLine } from "../../lib/layout.js";
import { type Instant, MINUTE } from "../../lib/time.js";
import { forumOf } from "../../mime/forum.js";
import { header, splitMessage } from "../../mime/headers.js";
import { idsIn } from "../../mime/identity.js";
import { withoutFooters } from "../../mime/text/footer.js";
import type { App } from "../../runtime/app.js";
import type { Sql } from "../../store/database.js";
import { draftsIn } from "../../store/drafts.js";
import { findInInbox, inboxIn, moveInInbox, type RawMail, storeRaw } from "../../store/inbox.js";
import { findMail, type QueuedMail } from "../../store/outbox.js";
import { composeMail } from "../../transport/mail/compose.js";

const UNVOUCHED = ["new", "waiting", "held"] as const;
/** A list's copy of the bot's own post nearly always comes back within this time. */
const USUAL_RETURN = 5 * MINUTE;

/** Lets the mail in if it is the post that the archive has, and says whether it did. */
export type AdmitIfGenuine = (archived: RawMail) => Promise<boolean>;

export const messageIdIn = (raw: Buffer): string => idsIn(header(splitMessage(raw).headers, "message-id"))[0] ?? "";

/** A forger can reuse a real post's Message-ID, so everything that could change what it does must agree. */
function isSamePost(ours: Message, archived: Message): boolean {
  const garbled = (text: string): string => text.replace(/[^\0-\x7f]/gu, "?").replaceAll("@", " at ");
  const words = ({ ownText }: Message): string => {
    const text = withoutFooters(ownText);
    return oneLine(archived.lossy ? garbled(text) : text);
  };
  return (
    ours.bodyDigest === archived.bodyDigest &&
    words(ours) === words(archived) &&
    ours.sender.address === archived.sender.address &&
    ours.time === archived.time
  );
}

async function postsSentTo(sql: Sql, list: string): Promise<QueuedMail[]> {
  const sent: QueuedMail[] = [];
  for (const { id } of await draftsIn(sql, ["approved"])) {
    const mail = await findMail(sql, { draft: id, recipient: list });
    if (mail && mail.state !== "queued") sent.push(mail);
  }
  return sent;
}

/** For each mail that awaits this list's archive, the time from which it is worth looking there. */
export async function awaitedSince(sql: Sql, list: string): Promise<Instant[]> {
  const held = (await inboxIn(sql, "waiting", "held")).filter((mail) => mail.list === list);
  return [
    ...held.map(({ received_at }) => received_at.getTime()),
    ...(await postsSentTo(sql, list)).map(({ changed_at }) => changed_at.getTime() + USUAL_RETURN),
  ];
}

/** By Message-ID. */
export async function awaitedFrom(
  { database, settings, clock }: App,
  list: string,
): Promise<Map<string, AdmitIfGenuine[]>> {
  const { forums } = settings;
  const awaited = new Map<string, AdmitIfGenuine[]>();
  const add = (messageId: string, one: AdmitIfGenuine): void => {
    if (messageId) awaited.set(messageId, [...(awaited.get(messageId) ?? []), one]);
  };
  const rawOf = async (id: number): Promise<Buffer | undefined> =>
    (await database.read((sql) => findInInbox(sql, { id })))?.raw ?? undefined;
  const readArchived = ({ raw, stamp }: RawMail): Promise<Message> =>
    readMessage(raw, { forums, assumedList: list, mailboxStamp: stamp ?? undefined, fromArchive: true });

  for (const { id } of await database.read((sql) => inboxIn(sql, ...UNVOUCHED))) {
    const first = await rawOf(id);
    if (!first || forumOf(splitMessage(first).headers, { forums }).list !== list) continue;
    add(messageIdIn(first), async (archived) => {
      const raw = await rawOf(id);
      if (!raw || !isSamePost(await readMessage(raw, { forums }), await readArchived(archived))) return false;
      await database.write((sql) => moveInInbox(sql, id, [...UNVOUCHED], { state: "admitted", reason: null }));
      return true;
    });
  }

  for (const mail of await database.read((sql) => postsSentTo(sql, list))) {
    add(mail.message_id ?? "", async (found) => {
      // The archive's text may be garbled, so the record gets the post as the bot sent it, marked as the list's.
      const archived = await readArchived(found);
      const sent = await composeMail(mail, settings, archived.date ?? clock());
      const raw = Buffer.concat([Buffer.from(`List-Id: <${list.replace("@", ".")}>\r\n`), sent.raw]);
      if (!isSamePost(await readMessage(raw, { forums }), archived)) return false;
      await database.write((sql) => storeRaw(sql, { raw, stamp: null }, clock(), { state: "admitted" }));
      return true;
    });
  }
  return awaited;
}
