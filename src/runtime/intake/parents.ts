// Finds the message that a reply answers, since what repeats it is a quote.
import type { Message } from "../../language/message.js";
import type { Forums, Parent, ParentFinder, ReplyHeaders } from "../../mime/mail.js";
import type { Database, Sql } from "../../store/database.js";
import { findMessage, messagesWithIds, type StoredMessage } from "../../store/messages.js";
import { findMail, lastMailWithToken } from "../../store/outbox.js";
import type { Context } from "../office.js";
import { languagesOf } from "../office.js";
import { readStored } from "./stored.js";

export function asParent({ text, sender }: Pick<Message, "text" | "sender">, reply: ReplyHeaders): Parent {
  const [one, other] = [sender, reply.sender];
  const same = one.address && other.address ? one.address === other.address : one.name && one.name === other.name;
  return { text, by: same ? "sender" : "another" };
}

/** Private mail may answer the bot; mail on a list is read only by what everyone can see. */
export function parentsIn(source: Sql | Database, forums: Forums): ParentFinder {
  async function find(sql: Sql, reply: ReplyHeaders): Promise<Parent | undefined> {
    const id = reply.references.at(-1);
    if (reply.forum === "private") {
      const named = id === undefined ? undefined : await findMail(sql, { message_id: id });
      const sent = named ?? (await lastMailWithToken(sql, reply.subject));
      if (sent) return { text: sent.body, by: "bot" };
    }
    const [row] = id === undefined ? [] : await messagesWithIds(sql, [id]);
    const stored = row && (await findMessage(sql, row.id));
    return stored && asParent(await readStored(stored, forums), reply);
  }
  return (reply) => (typeof source === "function" ? find(source, reply) : source.read((sql) => find(sql, reply)));
}

/** Archived mail as the offices read it, beside its parent. */
export function readInThread({ sql, settings, offices }: Context, stored: StoredMessage): Promise<Message> {
  return readStored(stored, settings.forums, parentsIn(sql, settings.forums), languagesOf(offices));
}
