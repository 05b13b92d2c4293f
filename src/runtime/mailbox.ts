// Copies the bot's mailbox into the inbox. Mail is stored only once, so two processes can do this side by side.
import { isDeepStrictEqual } from "node:util";
import { storeRaw } from "../store/inbox.js";
import { readNote, writeNote } from "../store/notes.js";
import type { Intake, Mailbox } from "../transport/mail/mailbox.js";
import type { App } from "./app.js";
import { type JunkedPost, noteJunk, postsAmong } from "./intake/junk.js";

export function intakeInto({ database, settings, clock }: App): Omit<Intake, "caughtUp"> {
  let junked: JunkedPost[] | undefined;
  return {
    cursor: (name) => database.read((sql) => readNote(sql, `mailbox:${name}`)),
    store: (mails, name, cursor) =>
      database.write(async (sql) => {
        for (const mail of mails) await storeRaw(sql, mail, clock());
        await writeNote(sql, `mailbox:${name}`, cursor);
      }),
    junk: async (mails) => {
      const posts = postsAmong(mails, settings.forums);
      if (!isDeepStrictEqual(posts, junked)) await database.write((sql) => noteJunk(sql, posts));
      junked = posts;
    },
  };
}

/** Stores all that the mailbox holds. It then goes on storing new mail until `isEnough` says so, or the signal comes. */
export async function collectMail(
  app: App,
  mailbox: Mailbox,
  signal: AbortSignal,
  isEnough: () => Promise<boolean> = async () => true,
): Promise<void> {
  const enough = new AbortController();
  const stop = AbortSignal.any([signal, enough.signal]);
  const caughtUp = async (): Promise<void> => {
    if (await isEnough()) enough.abort();
  };
  try {
    await mailbox.watch({ ...intakeInto(app), caughtUp }, stop);
  } catch (error) {
    if (!stop.aborted) throw error;
  }
}
