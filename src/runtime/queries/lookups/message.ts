// One message, by its Message-ID or by its address in the list's own archive.
import * as z from "zod";
import { NotFound, NotYet } from "../../../lib/errors.js";
import type { Instant } from "../../../lib/time.js";
import { isoDay } from "../../../lib/time.js";
import { withoutFooters } from "../../../mime/text/footer.js";
import { archivedAt } from "../../../store/archive-urls.js";
import { findMessage, messagesWithIds, usualCopy } from "../../../store/messages.js";
import { readStored } from "../../intake/stored.js";
import type { Context } from "../../office.js";
import * as shape from "../shapes.js";
import { basisShape } from "./basis.js";

export const result = z.object({
  sender: shape.sender,
  subject: z.string(),
  list: z.string(),
  text: z.string().describe("The decoded body, without the list's footer."),
  ...basisShape.shape,
});

export async function find({ sql, settings }: Context, key: string, at: Instant): Promise<z.infer<typeof result>> {
  const written = key.replace(/^<(.+)>$/s, "$1");
  const [archived] = await archivedAt(sql, [written]);
  const row = usualCopy(await messagesWithIds(sql, [archived?.messageId ?? written]));
  const stored = row && (await findMessage(sql, row.id));
  if (!stored) throw new NotFound("The archive has no list mail with that Message-ID.");
  if (stored.time.getTime() > at) throw new NotYet(`That message had not been sent by ${isoDay(at)}.`);
  return {
    sender: { address: stored.sender_address, name: stored.sender_name },
    subject: stored.subject,
    list: stored.list,
    text: withoutFooters((await readStored(stored, settings.forums)).text),
    time: stored.time.toISOString(),
    messageId: stored.message_id,
    certainty: "shown",
    note: null,
  };
}
