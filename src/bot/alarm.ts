// When the database fails, neither the outbox nor `collar status` can say so. This tells the officer without them.
import { causeOf } from "../lib/errors.js";
import type { Log } from "../lib/log.js";
import { renderLetter } from "../lib/templates.js";
import { DAY, type Instant, MINUTE } from "../lib/time.js";
import type { Settings } from "../settings/settings.js";
import { composeMail } from "../transport/mail/compose.js";
import type { MailSender } from "../transport/mail/sender.js";

const GRACE = 5 * MINUTE;

export class Alarm {
  private readonly failures = new Map<string, { since: Instant; cause: string }>();
  private nextMail = 0;

  constructor(
    private readonly settings: Settings,
    private readonly post: MailSender | null,
    private readonly log: Log,
    private readonly clock: () => Instant,
  ) {}

  /** The parts that are failing, for the health route. */
  readonly failing = (): string[] => [...this.failures.keys()];

  /** Runs one step of a part's work. A failure is logged, and never thrown. */
  async guard<T>(part: string, work: () => Promise<T>): Promise<T | undefined> {
    try {
      const result = await work();
      if (this.failures.delete(part)) this.log.info({ part }, "Working again.");
      return result;
    } catch (error) {
      const known = this.failures.get(part);
      const cause = causeOf(error);
      if (cause !== known?.cause) this.log.error({ part }, `Nothing is lost, and the bot keeps trying: ${cause}`);
      const since = known?.since ?? this.clock();
      this.failures.set(part, { since, cause });
      if (this.clock() - since >= GRACE) await this.mailOfficer(since, cause);
      return undefined;
    }
  }

  private async mailOfficer(since: Instant, cause: string): Promise<void> {
    const now = this.clock();
    const recipient = this.settings.get("COLLAR_OFFICER")?.address;
    if (!this.post || !recipient || this.settings.lists.includes(recipient) || now < this.nextMail) return;
    this.nextMail = now + GRACE;
    const mail = {
      key: "alarm",
      audience: "officer",
      recipient,
      message_id: null,
      in_reply_to: null,
      created_at: new Date(now),
    } as const;
    const { envelope, raw } = await composeMail(
      { ...mail, ...renderLetter("bot/alarm", { since, cause }) },
      this.settings,
      now,
    );
    if ((await this.post.send(envelope, raw, async () => true)).fate === "sent") this.nextMail = now + DAY;
  }
}
