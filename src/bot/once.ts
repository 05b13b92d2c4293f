// `collar run --once`: the passes of a running bot, one after another, until nothing more is due.
import { Refusal } from "../lib/errors.js";
import { pause } from "../lib/wakeup.js";
import { keepUpWithLists } from "../lists/upkeep.js";
import { backUpIfDue } from "../ops/rotation.js";
import type { App } from "../runtime/app.js";
import { collectMail } from "../runtime/mailbox.js";
import { fileListMail } from "../runtime/sorting.js";
import { draftsIn } from "../store/drafts.js";
import { nextUnsorted } from "../store/inbox.js";
import { findMail, type QueuedMail, queuedMailIn } from "../store/outbox.js";
import { clearTrouble, listTroubles, noteTrouble } from "../store/troubles.js";
import { Clerk } from "./clerk.js";
import type { Desk } from "./desk.js";
import { onceLeased } from "./lease.js";

/** What falls due this soon is waited for, since the next run may be a day away. */
const WORTH_WAITING = 15_000;
/** How long a list is given to send back what the bot has just published. */
const COPY_WAIT = 10_000;

/** False if the mailbox fails, which is then noted as a trouble. */
async function readMailbox(
  { app, mailbox }: Desk,
  signal: AbortSignal,
  isEnough?: () => Promise<boolean>,
): Promise<boolean> {
  try {
    await collectMail(app, mailbox, signal, isEnough);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    await app.database.write((sql) => noteTrouble(sql, "mailbox", error.message, app.clock()));
    return false;
  }
  await app.database.write((sql) => clearTrouble(sql, "mailbox"));
  return true;
}

/** False if the SMTP server is taking no mail. */
async function settle({ app }: Desk, clerk: Clerk, signal: AbortSignal): Promise<boolean> {
  while (!signal.aborted) {
    await clerk.sortMail(signal);
    app.nextDue = Number.POSITIVE_INFINITY;
    await clerk.doDuties();
    if (await clerk.runErrands(signal)) continue;
    const sent = await clerk.sendMail(signal);
    if (!sent) return sent !== null;
  }
  return false;
}

/** Whether public mail that left in this run has yet to come back from its list. */
function awaitsCopy({ database }: App, began: Date): Promise<boolean> {
  return database.read(async (sql) => {
    for (const { id } of await draftsIn(sql, ["approved"])) {
      const mail = await findMail(sql, { draft: id, state: "sent" });
      if (mail && mail.changed_at >= began) return true;
    }
    return false;
  });
}

/** Returns the failures that are not noted as troubles. */
async function doAllThatIsDue(desk: Desk, began: Date, signal: AbortSignal): Promise<string[]> {
  const { app, post, log } = desk;
  const clerk = new Clerk(app, post, log);
  clerk.caughtUp = await readMailbox(desk, signal);
  if (signal.aborted) return [];
  // A start is counted against a message in case that message is what kills the bot. With the mailbox out of reach the
  // bot reads nothing, so this start is not counted.
  if (clerk.caughtUp) await clerk.begin(desk.started);

  const failures: string[] = [];
  const takeInListMail = async (): Promise<void> => {
    if (!clerk.caughtUp) return;
    // Private mail waits, since an approval must be judged against any post that the archive supplies.
    await fileListMail(app, signal);
    failures.push(...(await keepUpWithLists(app, post, log, signal)).failures);
  };
  await takeInListMail();
  const canSend = await settle(desk, clerk, signal);

  // Mail that was cut off when the last run was killed goes again after a moment.
  const retries = (await app.database.read((sql) => queuedMailIn(sql, "queued"))).flatMap(
    ({ retry_at }) => retry_at ?? [],
  );
  const nextDueIn = Math.min(app.nextDue, ...retries.map(Number)) - app.clock();
  if (canSend && nextDueIn <= WORTH_WAITING) {
    await pause(Math.max(0, nextDueIn) + 10, signal);
    await settle(desk, clerk, signal);
  }

  const giveUp = app.clock() + COPY_WAIT;
  const patience = AbortSignal.any([signal, AbortSignal.timeout(COPY_WAIT)]);
  const isTimeUp = (): boolean => patience.aborted || app.clock() >= giveUp;
  const hasNews = async (): Promise<boolean> => isTimeUp() || Boolean(await app.database.read(nextUnsorted));
  while (clerk.caughtUp && !isTimeUp() && (await awaitsCopy(app, began))) {
    clerk.caughtUp = await readMailbox(desk, patience, hasNews);
    await takeInListMail();
    await settle(desk, clerk, signal);
  }
  await backUpIfDue(app, log, signal);
  return failures.map((failure) => `archive: ${failure}`);
}

async function failuresSince({ database }: App, began: Date): Promise<string[]> {
  const [troubles, unsent] = await database.read(
    async (sql) => [await listTroubles(sql), await queuedMailIn(sql, "failed", "unknown", "queued")] as const,
  );
  const isNewFailure = ({ problem, changed_at }: QueuedMail): boolean => problem !== null && changed_at >= began;
  return [
    // Slack is hosted only by a bot that keeps running.
    ...troubles.filter(({ part }) => !part.startsWith("slack")).map(({ part, message }) => `${part}: ${message}`),
    ...unsent
      .filter(isNewFailure)
      .map(
        ({ id, problem }) => `Mail M${id} may not have been delivered: ${problem}. "collar status" says what to do.`,
      ),
  ];
}

/** Returns what failed, each with its remedy. Null if another copy is at work on the record, and nothing was done. */
export function workOnce(desk: Desk, signal: AbortSignal): Promise<string[] | null> {
  const { app } = desk;
  const began = new Date(app.clock());
  app.runsOnce = true;
  return onceLeased(
    app.database,
    async (term) => {
      const failures = await doAllThatIsDue(desk, began, term);
      if (term.aborted) return ["It was stopped before it had finished. Nothing is lost: the next run does the rest."];
      return [...failures, ...(await failuresSince(app, began))];
    },
    signal,
  );
}
