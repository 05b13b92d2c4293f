// `collar run`: every service that the settings ask for.

import type { Log } from "../lib/log.js";
import { Wakeup } from "../lib/wakeup.js";
import { keepBackups } from "../ops/rotation.js";
import type { Settings } from "../settings/settings.js";
import type { Terminal } from "../terminal/terminal.js";
import { mailboxFor, outgoingFolder, senderFor } from "../transport/mail/transports.js";
import { keepSite } from "../web/server.js";
import { slackHostFor } from "../zendo/slack/host.js";
import { Alarm } from "./alarm.js";
import { whileLeased } from "./lease.js";
import { runMailService } from "./mail-service.js";
import { workOnce } from "./once.js";

function warnOfGaps(settings: Settings, log: Log): void {
  if (!settings.has("COLLAR_OFFICER"))
    log.warn("COLLAR_OFFICER is not set, so the bot keeps the archive and hosts Zendo, but runs no office.");
  if (!settings.has("COLLAR_SMTP_URL"))
    log.warn(`COLLAR_SMTP_URL is not set, so mail is not sent, only written to ${outgoingFolder(settings)}.`);
}

export async function runBot(terminal: Terminal, signal: AbortSignal): Promise<void> {
  const { settings, started } = terminal;
  settings.checkAll();
  const log = terminal.openLog();
  const mailbox = settings.slackOnly ? null : mailboxFor(settings);
  if (mailbox) settings.need("COLLAR_ADDRESS");
  const post = senderFor(settings, signal);
  const slack = await slackHostFor(settings);
  if (mailbox) warnOfGaps(settings, log);

  const app = await terminal.openApp();
  try {
    const alarm = new Alarm(settings, post, log, app.clock);
    const work = new Wakeup();
    const services = (term: AbortSignal): Promise<unknown> =>
      Promise.all([
        mailbox && runMailService({ app, mailbox, post, log, started, alarm, work }, term),
        slack(app.database, log, term),
        keepBackups(app, log, term),
      ]);
    // The site needs no lease: a bot that stands by serves it too.
    const done = new AbortController();
    const site = keepSite({ app, log, failing: alarm.failing }, done.signal);
    const listening = app.database.listen(work.wake, done.signal);
    await whileLeased({ database: app.database, log, alarm }, services, signal).finally(() => {
      done.abort();
      return Promise.all([site, listening]);
    });
  } finally {
    await app.close();
  }
  log.info("Stopped.");
}

/** Does what is due by mail, and ends. It serves no site, and hosts no game in Slack. */
export async function runBotOnce(terminal: Terminal, signal: AbortSignal): Promise<void> {
  const { settings, started } = terminal;
  settings.checkAll();
  const log = terminal.openLog();
  const mailbox = mailboxFor(settings);
  const post = senderFor(settings, signal);
  settings.need("COLLAR_ADDRESS");
  warnOfGaps(settings, log);
  const failures = await terminal.withApp((app) => workOnce({ app, mailbox, post, log, started }, signal));
  if (!failures) return log.info("Another bot is working on this record, so this one has nothing to do.");
  // Not through the log, which may be silenced: cron mails whatever a run prints.
  for (const failure of failures) terminal.tell(failure);
  terminal.failed = failures.length > 0;
}
