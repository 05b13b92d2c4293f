import pick from "lodash/pick.js";
import type { Sql } from "./database.js";
import { BODY_COLUMNS, HEAD_COLUMNS, type MessageRow, type NewMessage } from "./messages.js";

/** Puts a true copy in a lossy one's place. It keeps the arrival number and Message-ID, which the record cites. */
export async function replaceCopy(sql: Sql, lossy: MessageRow, copy: NewMessage): Promise<void> {
  const { id, message_id } = lossy;
  const alias_id = copy.message_id === message_id ? copy.alias_id : copy.message_id;
  const sender_address = copy.sender_address ?? lossy.sender_address;
  await sql("messages")
    .where({ id })
    .update({ ...pick(copy, HEAD_COLUMNS), message_id, alias_id, sender_address });
  await sql("message_bodies").where({ id }).update(pick(copy, BODY_COLUMNS));
  await sql("facts").where({ id }).delete();
}
