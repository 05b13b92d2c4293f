// The bot's work on mail, a pass at a time. `collar run` repeats these passes; the demo steps through them.
import type { Message } from "../language/message.js";
import { causeOf, Refusal } from "../lib/errors.js";
import type { Log } from "../lib/log.js";
import type { Instant } from "../lib/time.js";
import { raiseAlarms } from "../runtime/agenda/scheduler.js";
import type { App } from "../runtime/app.js";
import { noteFirstRun } from "../runtime/backlog.js";
import { underSavepoint } from "../runtime/commands/all.js";
import { whyNotPublishable } from "../runtime/drafts/staleness.js";
import { releaseIfDecidable } from "../runtime/intake/vouching.js";
import type { Context, Errand } from "../runtime/office.js";
import { takeUnsubscription } from "../runtime/private-mail/from-player.js";
import { nudge } from "../runtime/private-mail/nudges.js";
import { takeBounce, takePrivateMail } from "../runtime/private-mail/routing.js";
import { noteInterruption, sortNext } from "../runtime/sorting.js";
import type { Sql } from "../store/database.js";
import { findDraft } from "../store/drafts.js";
import { type InboxRow, nextInInbox, nextUnsorted } from "../store/inbox.js";
import { type QueuedMail, retryAtOnce } from "../store/outbox.js";
import { clearTrouble, listTroubles, noteTrouble } from "../store/troubles.js";
import { deliver } from "../transport/mail/delivery.js";
import type { MailSender } from "../transport/mail/sender.js";
import { mailContext } from "../zendo/mail/letters.js";
import { takeZendoMail } from "../zendo/mail/take.js";
import { dutiesOf, errandsOf } from "./duties.js";

async function answer(context: Context, message: Message, inbox: InboxRow): Promise<void> {
  if (message.forum === "discussion") return nudge(context, message);
  if (message.bounce) return takeBounce(context, message);
  if (await takeUnsubscription(context, message)) return;
  if (message.automatic || message.sender.address === context.settings.get("COLLAR_ADDRESS")) return;
  if (!(await takeZendoMail(context.sql, message, mailContext(context, inbox.raw))))
    await takePrivateMail(context, message, inbox);
}

export class Clerk {
  /** Whether the inbox has everything that the mailbox does. Until it has, the record may be behind the game. */
  caughtUp = false;
  /** The errands that the last pass of duties found to be due. */
  errands: Errand[] = [];

  constructor(
    private readonly app: App,
    private readonly post: MailSender,
    private readonly log: Log,
  ) {}

  async begin(started: Instant): Promise<void> {
    await this.app.write(async (context) => {
      if (context.settings.has("COLLAR_OFFICER")) await noteFirstRun(context, started);
      await noteInterruption(context.sql);
      await releaseIfDecidable(context);
      await retryAtOnce(context.sql);
    });
  }

  /** Private mail waits until the list mail that came with it is in. */
  async sortMail(signal?: AbortSignal): Promise<void> {
    while (!signal?.aborted && (await sortNext(this.app, this.caughtUp ? answer : null)));
  }

  async doDuties(): Promise<void> {
    if (!this.app.settings.has("COLLAR_OFFICER")) return;
    await this.app.write(async (context) => {
      if (!this.caughtUp) return raiseAlarms(context);
      if (await nextUnsorted(context.sql)) return;
      const refusals: string[] = [];
      for (const duty of dutiesOf(context.offices)) {
        const result = await underSavepoint(context, duty);
        if (result instanceof Refusal) refusals.push(causeOf(result));
      }
      this.errands = await errandsOf(context);
      if (refusals.length > 0) await noteTrouble(context.sql, "duties", refusals.join(" "), context.now);
      else if ((await listTroubles(context.sql)).some(({ part }) => part === "duties"))
        await clearTrouble(context.sql, "duties");
    });
  }

  /** Returns whether there were any errands to run. */
  async runErrands(signal?: AbortSignal): Promise<boolean> {
    const { errands } = this;
    try {
      for (const errand of errands) await this.app.write(await errand(signal));
    } catch (error) {
      if (!signal?.aborted) throw error;
    } finally {
      // A pass that ran meanwhile has listed the same ones again.
      this.errands = [];
    }
    return errands.length > 0;
  }

  sendMail(signal?: AbortSignal): Promise<number | null> {
    const { app, post, log } = this;
    const { database, settings, clock } = app;
    return deliver(
      { database, settings, clock, post, log, mayPublish: (sql, mail) => this.mayPublish(sql, mail) },
      signal,
    );
  }

  private async mayPublish(sql: Sql, mail: QueuedMail): Promise<boolean> {
    // Unread list mail could make any public text untrue.
    if (!this.caughtUp || (await nextInInbox(sql, "new", "admitted", "waiting"))) return false;
    const draft = await findDraft(sql, { id: mail.draft ?? 0 });
    return draft?.state === "approved" && !(await whyNotPublishable(this.app.contextFor(sql), draft));
  }
}
