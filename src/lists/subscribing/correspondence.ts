// Carries on the bot's correspondence with each list. Every step is stored, so any process can take the next one.
import { readMessage } from "../../language/read-message.js";
import { Refusal } from "../../lib/errors.js";
import { randomHex } from "../../lib/random.js";
import type { App } from "../../runtime/app.js";
import { notePost } from "../../runtime/intake/notices.js";
import { learnFromGenuine, verdictOn } from "../../runtime/intake/vouching.js";
import { inPages, type Sql } from "../../store/database.js";
import { inboxAfter, lastInInbox, moveInInbox } from "../../store/inbox.js";
import { type Subscription, saveSubscription, subscriptionsOf } from "../../store/subscriptions.js";
import type { MailSender } from "../../transport/mail/sender.js";
import { isOnGroupsIo } from "../archives.js";
import { readListAnswer } from "./answers.js";
import { composeCommand } from "./commands.js";
import { afterAnswer, resume } from "./stages.js";

export async function subscriptionsIn({ database, settings }: App): Promise<Subscription[]> {
  const address = settings.get("COLLAR_ADDRESS");
  return address ? database.read((sql) => subscriptionsOf(sql, address)) : [];
}

export const isUnderWay = ({ stage }: Subscription): boolean => stage !== "member" && stage !== "failed";

/** Changes each subscription in one transaction, as it stands then. */
export function changeSubscriptions(
  { database, settings }: App,
  change: (subscription: Subscription, sql: Sql) => Subscription | Promise<Subscription>,
): Promise<void> {
  const address = settings.need("COLLAR_ADDRESS");
  return database.write(async (sql) => {
    for (const before of await subscriptionsOf(sql, address)) {
      const after = await change(before, sql);
      if (after !== before) await saveSubscription(sql, address, after);
    }
  });
}

/** Reads the mail that has reached the inbox since the last look. */
export async function takeAnswers(app: App): Promise<void> {
  const { database, settings } = app;
  const underWay = (await subscriptionsIn(app)).filter(isUnderWay);
  if (underWay.length === 0) return;
  const readTo = Math.min(...underWay.map((subscription) => subscription.readTo));
  for await (const { id, raw: stored } of inPages(database, (sql, last) =>
    inboxAfter(sql, Math.max(last, readTo), 20),
  )) {
    const raw = stored ?? Buffer.alloc(0);
    const message = await readMessage(raw, { forums: settings.forums }).catch(() => null);
    await changeSubscriptions(app, async (subscription, sql) => {
      if (!isUnderWay(subscription) || id <= subscription.readTo) return subscription;
      const verdict = await verdictOn({ sql, settings }, raw, subscription.list);
      const read = message && readListAnswer(message, raw, subscription, verdict.state === "counts");
      if (read?.isGenuine) await learnFromGenuine({ sql, settings }, raw);
      const next = read ? afterAnswer(subscription, read.answer) : subscription;
      // Otherwise the bot would take a refused subscription for a refused post.
      if (next.stage !== subscription.stage) await moveInInbox(sql, id, ["new"], { state: "done" });
      // Whatever the list said of cutting the bot off no longer holds.
      if (next.stage === "member") await notePost(sql, subscription.list);
      return { ...next, readTo: id };
    });
  }
}

/** Commands bypass the outbox, where the officer could be shown their password. */
export async function sendCommands(app: App, post: MailSender): Promise<void> {
  for (const { list, mark, toSend } of await subscriptionsIn(app)) {
    if (!toSend) continue;
    const from = app.settings.need("COLLAR_ADDRESS");
    // A command is marked as sent just before it leaves, so that if two processes are running, only one sends it.
    const crossOff = async (): Promise<boolean> => {
      let isOurs = false;
      await changeSubscriptions(app, (subscription) => {
        if (subscription.list !== list || !subscription.toSend) return subscription;
        isOurs = true;
        return { ...subscription, toSend: null };
      });
      return isOurs;
    };
    const raw = await composeCommand(toSend, from, mark, app.clock());
    const outcome = await post.send({ from, to: toSend.to }, raw, crossOff);
    if (!("problem" in outcome)) continue;
    if (outcome.fate === "down") throw new Refusal(outcome.problem);
    const problem = `The mail server would not take the bot's mail to ${toSend.to}: ${outcome.problem}. Check the list's address, and run "collar setup" again.`;
    await changeSubscriptions(app, (subscription) =>
      subscription.list === list ? { ...subscription, stage: "failed", toSend: null, problem } : subscription,
    );
  }
}

/** Begins a subscription to each list, or takes up an earlier one. Mail that is in the inbox already is no answer. */
export function beginSubscribing({ database, settings, clock }: App, lists: string[]): Promise<void> {
  const address = settings.need("COLLAR_ADDRESS");
  return database.write(async (sql) => {
    const earlier = await subscriptionsOf(sql, address);
    const readTo = await lastInInbox(sql);
    for (const list of lists) {
      const subscription: Subscription = earlier.find((one) => one.list === list) ?? {
        list,
        // Mailman 3 shows itself by refusing the first command.
        software: isOnGroupsIo(list) ? "groups.io" : "mailman-2",
        stage: "subscribing",
        password: randomHex().slice(0, 24),
        mark: randomHex(),
        archive: null,
        toSend: null,
        sent: 0,
        readTo,
        asked: clock(),
        problem: null,
      };
      if (!subscription.toSend) await saveSubscription(sql, address, { ...resume(subscription, clock()), readTo });
    }
  });
}
