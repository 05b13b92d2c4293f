// List mail: the latest, and one message with its thread.

import * as z from "zod";
import { type ItemSummary, summariseItem } from "../../agora/history.js";
import { inThreadOrder } from "../../archive/thread.js";
import { NotFound, NotYet } from "../../lib/errors.js";
import { stamp } from "../../lib/time.js";
import { quotedSpans } from "../../reports/quotes.js";
import { readInThread } from "../../runtime/intake/parents.js";
import { allItems } from "../../runtime/queries/explain.js";
import { ITEM_SHAPE } from "../../runtime/queries/history.js";
import { AT, asNumber, asText, givenAs, instantOf } from "../../runtime/queries/parameters.js";
import type { Asked, Query } from "../../runtime/queries/query.js";
import { MAIL_COLUMNS } from "../../runtime/queries/search.js";
import { entryId, flag, mailHead, text, titledShape, whole } from "../../runtime/queries/shapes.js";
import { factsOfMessage } from "../../store/facts.js";
import { findMessage, idsOf, type MessageRow, messagesWithIds, usualCopy } from "../../store/messages.js";
import { messagesBefore, threadAround } from "../../store/threads.js";
import { BEFORE } from "../paging.js";
import { holdsMail, type Visit } from "../site.js";
import { IN_BRACKETS, type ShownPiece, shownPiecesOf } from "./pieces.js";

const MOST_IN_A_THREAD = 300;
const ARRIVAL = asNumber("arrival", "which copy, where several share the Message-ID", 1);

interface MessageHead {
  messageId: string;
  arrival: number;
  time: string;
  subject: string;
  list: string;
  forum: MessageRow["forum"];
  sender: { address: string | null; name: string | null };
  parentId: string | null;
}

interface MessageView extends MessageHead {
  /** Already masked: the whole body, in order. */
  pieces: ShownPiece[];
  entries: ItemSummary[];
  /** Every stored message with this Message-ID, this one included. */
  copies: MessageHead[];
  thread: (MessageHead & { depth: number })[];
  wholeThread: boolean;
}

function headOf(row: MessageRow): MessageHead {
  return {
    messageId: row.message_id,
    arrival: row.id,
    time: row.time.toISOString(),
    subject: row.subject,
    list: row.list,
    forum: row.forum,
    sender: { address: row.sender_address, name: row.sender_name },
    parentId: row.parent_id,
  };
}

/** Gives `copy`, the arrival number that a link needs, to each message whose Message-ID would lead to another. */
export async function withCopies<Mail extends Pick<MessageHead, "messageId" | "arrival">>(
  { context }: Asked,
  mails: Mail[],
): Promise<(Mail & { copy: number | null })[]> {
  const rows = await messagesWithIds(
    context.sql,
    mails.map(({ messageId }) => messageId),
  );
  return mails.map((mail) => {
    const first = usualCopy(rows.filter((row) => [row.message_id, row.alias_id].includes(mail.messageId)));
    return { ...mail, copy: first?.id === mail.arrival ? null : mail.arrival };
  });
}

/** Of the Message-IDs that a text cites in angle brackets, those in the archive. The rest may be addresses. */
async function citedIn({ context }: Asked, text: string): Promise<Set<string>> {
  const written = new Set(text.match(IN_BRACKETS)?.filter((id) => id.includes("@")));
  const rows = written.size > 0 ? await messagesWithIds(context.sql, [...written].slice(0, 200)) : [];
  return new Set(rows.flatMap(idsOf));
}

export async function messageView(asked: Asked & Pick<Visit, "exported">): Promise<MessageView> {
  const { context, mask, given } = asked;
  const id = (given.messageId ?? "").replace(/^<(.+)>$/s, "$1");
  const copies = (await messagesWithIds(context.sql, [id])).filter((copy) => holdsMail(asked, copy.id));
  const arrival = givenAs(asked, ARRIVAL);
  const row = arrival ? copies.find((copy) => copy.id === arrival) : usualCopy(copies);
  const stored = row && (await findMessage(context.sql, row.id));
  if (!stored) throw new NotFound("The archive has no list mail with that Message-ID.");
  if (given.at && row.time.getTime() > instantOf(asked))
    throw new NotYet(`That message had not been sent by ${stamp(instantOf(asked))}.`);
  const { text, passages } = await readInThread(context, stored);
  const lines = (await allItems(context)).filter(({ source }) => source?.arrival === row.id);
  const quotations = quotedSpans(await factsOfMessage(context.sql, row.id), text);
  const thread = await threadAround(context.sql, row, MOST_IN_A_THREAD);
  const shown = thread.rows.filter(
    (one) => holdsMail(asked, one.id) && (!given.at || one.time.getTime() <= instantOf(asked)),
  );
  return {
    ...headOf(row),
    pieces: shownPiecesOf({ text, passages, lines, cited: await citedIn(asked, text), quotations }, mask),
    entries: lines.map(summariseItem),
    copies: copies.map(headOf),
    thread: inThreadOrder(shown).map((placed) => ({ ...headOf(placed.row), depth: placed.depth })),
    wholeThread: thread.whole,
  };
}

const HEAD_SHAPE = { ...mailHead, parentId: text.nullable() };

/** Paged by the last message shown, since an offset would count its way through the archive. */
export const MESSAGES: Query<MessageHead[]> = {
  summary: "list mail, newest first",
  route: "/messages",
  parameters: [AT],
  result: () => titledShape("MessageHead", HEAD_SHAPE),
  list: "by-arrival",
  async answer(asked: Asked & Pick<Visit, "exported">, { limit }) {
    const before = givenAs(asked, BEFORE) ?? null;
    const until = givenAs(asked, AT) ?? null;
    return (await messagesBefore(asked.context.sql, before, limit, until, asked.exported?.mail)).map(headOf);
  },
  columns: MAIL_COLUMNS,
};

function messageShape(): z.ZodObject {
  const voice = z.enum(["own", "quoted", "trailer"]);
  return titledShape("Message", {
    ...HEAD_SHAPE,
    text: text.describe("The decoded body."),
    pieces: z
      .array(z.object({ text, voice, entries: z.array(entryId), messageId: text.nullable(), anchors: z.array(text) }))
      .describe("The same body, cut where its voice changes, an entry was read or other mail is cited."),
    entries: z.array(z.object(ITEM_SHAPE)),
    copies: z.array(z.object(HEAD_SHAPE)),
    thread: z.array(z.object({ ...HEAD_SHAPE, depth: whole })),
    wholeThread: flag,
  });
}

export const ONE_MESSAGE: Query = {
  summary: "one message, with its thread and the entries read from it",
  route: "/messages/{messageId}",
  keys: [asText("messageId", "id", "its Message-ID")],
  parameters: [ARRIVAL],
  result: messageShape,
  masked: true,
  async answer(asked) {
    const { pieces, ...rest } = await messageView(asked);
    return { ...asked.mask.all(rest), text: pieces.map((piece) => piece.text).join(""), pieces };
  },
};
