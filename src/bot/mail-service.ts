// Five loops, so that a slow server never holds up the rest: watching, duties, errands, sending and the lists.
import { isDeepStrictEqual } from "node:util";
import { Refusal } from "../lib/errors.js";
import { HOUR, MINUTE } from "../lib/time.js";
import { backoff, pause, Wakeup } from "../lib/wakeup.js";
import { keepUpWithLists } from "../lists/upkeep.js";
import { intakeInto } from "../runtime/mailbox.js";
import { type QueuedMail, queuedMailIn } from "../store/outbox.js";
import { clearTrouble, noteTrouble } from "../store/troubles.js";
import type { Intake } from "../transport/mail/mailbox.js";
import { isRefusedLogin } from "../transport/mail/server.js";
import type { Alarm } from "./alarm.js";
import { Clerk } from "./clerk.js";
import type { Desk } from "./desk.js";

/** How soon the bot tries again what it could not finish. */
const RETRY = 1000;
/** The longest that it sleeps, in case news of a command was lost. */
const SWEEP = 3 * MINUTE;
/** Timers ignore a clock that is set, and stop while the machine is suspended. */
const CLOCK_CHECK = 2000;

interface MailService extends Desk {
  alarm: Alarm;
  /** Wakes the duties. */
  work: Wakeup;
}

async function watch(
  { app, mailbox, log, alarm, work }: MailService,
  clerk: Clerk,
  signal: AbortSignal,
): Promise<void> {
  const { database, clock } = app;
  let failures = 0;
  let healthy = false;
  let lastProblem = "";
  const inbox = intakeInto(app);
  const intake: Intake = {
    ...inbox,
    store: async (...arrived) => {
      clerk.caughtUp = false;
      await inbox.store(...arrived);
      work.wake();
    },
    caughtUp: async () => {
      if (!healthy) {
        await alarm.guard("inbox", () => database.write((sql) => clearTrouble(sql, "mailbox")));
        log.info("Watching the mailbox.");
      }
      if (!clerk.caughtUp) work.wake();
      [clerk.caughtUp, healthy, failures, lastProblem] = [true, true, 0, ""];
    },
  };
  while (!signal.aborted) {
    await alarm.guard("inbox", async () => {
      try {
        await mailbox.watch(intake, signal);
      } catch (error) {
        [clerk.caughtUp, healthy] = [false, false];
        if (signal.aborted) return;
        if (!(error instanceof Refusal)) throw error;
        if (error.message !== lastProblem) log.error({ part: "mailbox" }, error.message);
        lastProblem = error.message;
        await database.write((sql) => noteTrouble(sql, "mailbox", error.message, clock()));
        work.wake();
      }
    });
    // Only a refused login is worth a long wait: anything else should be found mended at once.
    await pause(backoff(isRefusedLogin(lastProblem) ? ++failures : Math.min(++failures, 10)), signal);
  }
}

async function sleepUntilDue({ app, work }: MailService, signal: AbortSignal): Promise<void> {
  const left = (): number => app.nextDue - app.clock();
  do if (await work.wait(Math.max(1, Math.min(CLOCK_CHECK, left())), signal)) return;
  while (left() > 0 && left() <= SWEEP && !signal.aborted);
}

export async function runMailService(service: MailService, signal: AbortSignal): Promise<void> {
  const { app, post, log, alarm, work, started } = service;
  const clerk = new Clerk(app, post, log);
  const outgoing = new Wakeup();
  const errands = new Wakeup();
  const lists = new Wakeup();
  while (!signal.aborted && !(await alarm.guard("desk", () => clerk.begin(started).then(() => true))))
    await pause(RETRY, signal);

  const duties = async (): Promise<void> => {
    while (!signal.aborted) {
      const done = await alarm.guard("desk", async () => {
        await clerk.sortMail(signal);
        app.nextDue = app.clock() + SWEEP;
        return clerk.doDuties().then(() => true);
      });
      outgoing.wake();
      lists.wake();
      if (clerk.errands.length > 0) errands.wake();
      await (done ? sleepUntilDue(service, signal) : work.wait(RETRY, signal));
    }
  };
  const runErrands = async (): Promise<void> => {
    for (; !signal.aborted; await errands.wait(HOUR, signal)) {
      const ran = await alarm.guard("errands", () => clerk.runErrands(signal));
      if (ran === undefined) await pause(RETRY, signal);
      if (ran !== false) work.wake();
    }
  };
  const unsent = (): Promise<QueuedMail[]> => app.database.read((sql) => queuedMailIn(sql, "queued", "sending"));
  const send = async (): Promise<void> => {
    for (let failures = 0; !signal.aborted; ) {
      const pass = await alarm.guard("outbox", async () => {
        const before = await unsent();
        const sent = await clerk.sendMail(signal);
        const after = await unsent();
        // What became of a mail can give rise to a duty.
        if (sent || !isDeepStrictEqual(before, after)) work.wake();
        return sent === null ? undefined : { left: after.length };
      });
      failures = pass ? 0 : failures + 1;
      if (failures > 0) await pause(backoff(failures), signal);
      await outgoing.wait(pass?.left === 0 ? SWEEP : RETRY, signal);
    }
  };
  const keepUp = async (): Promise<void> => {
    for (; !signal.aborted; await lists.wait(HOUR, signal)) {
      if (!clerk.caughtUp) continue;
      const result = await alarm.guard("lists", () => keepUpWithLists(app, post, log, signal));
      if (result?.looked) work.wake();
      if (!result) await pause(MINUTE, signal);
    }
  };
  await Promise.all([watch(service, clerk, signal), duties(), runErrands(), send(), keepUp()]);
}
