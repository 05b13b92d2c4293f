// What a bot at work does about its lists, besides reading their mail.
import { Refusal } from "../lib/errors.js";
import type { Log } from "../lib/log.js";
import type { App } from "../runtime/app.js";
import { nextUnsorted } from "../store/inbox.js";
import type { MailSender } from "../transport/mail/sender.js";
import { archivesOf } from "./archives.js";
import { checkArchives, type Looked } from "./fetching/checking.js";
import { isUnderWay, sendCommands, subscriptionsIn, takeAnswers } from "./subscribing/correspondence.js";

/** Finishes a subscription that setup left waiting, and checks the archives. Call it only once the mailbox is read. */
export async function keepUpWithLists(app: App, post: MailSender, log: Log, signal: AbortSignal): Promise<Looked> {
  const subscriptions = await subscriptionsIn(app);
  if (subscriptions.some(isUnderWay)) {
    await takeAnswers(app);
    // A command waits while the SMTP server is down, which the outbox tells of.
    await sendCommands(app, post).catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
    });
  }
  const archives = archivesOf(app.settings, subscriptions);
  if (archives.length === 0 || (await app.database.read(nextUnsorted))) return { looked: false, failures: [] };
  return checkArchives(app, archives, log, signal);
}
