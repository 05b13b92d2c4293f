// Reads the mail of an import. It needs no database, so it goes on while the mail before is being stored.
import { LRUCache } from "lru-cache";
import type { Language } from "../language/context.js";
import type { Message } from "../language/message.js";
import { readOpened } from "../language/read-message.js";
import { causeOf } from "../lib/errors.js";
import type { Forums, Mail, Parent, ParentFinder, ReplyHeaders } from "../mime/mail.js";
import { asParent } from "../runtime/intake/parents.js";
import type { RawMail } from "../store/inbox.js";
import { type MaybeOpened, openArchived } from "./opening.js";

export interface ArchiveReadingOptions {
  languages: Language[];
  forums: Forums;
  /** The list, for mail with no List-Id. */
  assumedList?: string | undefined;
}

/** `reply` is there if it was read without a parent that could change the reading. */
export type ReadMail = RawMail & { place: string; message: Message; reply?: ReplyHeaders | undefined };
export type Damaged = Partial<RawMail> & { place: string; problem: string };

/** Most replies answer something recent, so this much of the latest text is kept at hand. */
const RECENT_CHARACTERS = 2_000_000;

export async function readFound(
  found: MaybeOpened,
  { forums, assumedList, languages }: ArchiveReadingOptions,
  knownParent: (reply: ReplyHeaders) => Parent | undefined,
): Promise<ReadMail | Damaged> {
  if ("problem" in found) return found;
  try {
    const { raw, stamp, place } = found;
    let reply: ReplyHeaders | undefined;
    const parentOf: ParentFinder = async (asking) => {
      const parent = knownParent(asking);
      if (!parent) reply = asking;
      return parent;
    };
    const opened = found.opened ?? (await openArchived(found, { forums, assumedList }));
    const message = await readOpened(opened, { fromArchive: true, parentOf, languages });
    return { raw, stamp, place, reply, message };
  } catch (error) {
    return { ...found, problem: causeOf(error) };
  }
}

/** Reads one message after another. */
export function readerFor(options: ArchiveReadingOptions): (found: MaybeOpened) => Promise<ReadMail | Damaged> {
  const recent = new LRUCache<string, Pick<Mail, "text" | "sender">>({
    maxSize: RECENT_CHARACTERS,
    sizeCalculation: ({ text }) => 1000 + text.length,
  });
  return async (found) => {
    const item = await readFound(found, options, (reply) => {
      const parent = recent.get(reply.references.at(-1) ?? "");
      return parent && asParent(parent, reply);
    });
    if ("problem" in item || item.message.forum === "private") return item;
    const { alias, messageId, text, sender } = item.message;
    if (!recent.has(alias ?? messageId)) recent.set(alias ?? messageId, { text, sender });
    return item;
  };
}
