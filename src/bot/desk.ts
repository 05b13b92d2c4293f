import type { Log } from "../lib/log.js";
import type { Instant } from "../lib/time.js";
import type { App } from "../runtime/app.js";
import type { Mailbox } from "../transport/mail/mailbox.js";
import type { MailSender } from "../transport/mail/sender.js";

/** What the bot works with, whether it keeps running or runs once. */
export interface Desk {
  app: App;
  mailbox: Mailbox;
  post: MailSender;
  log: Log;
  /** When the bot was started. On its first run, it takes what came earlier for a predecessor's business. */
  started: Instant;
}
