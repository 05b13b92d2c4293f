// Setup's second step: the bot joins each list.
import { readMessage } from "../language/read-message.js";
import { Refusal } from "../lib/errors.js";
import { renderText } from "../lib/templates.js";
import { MINUTE } from "../lib/time.js";
import { archiveNamedBy, isOnGroupsIo, listsIn } from "../lists/archives.js";
import {
  beginSubscribing,
  changeSubscriptions,
  sendCommands,
  subscriptionsIn,
  takeAnswers,
} from "../lists/subscribing/correspondence.js";
import { awaitsAnswer } from "../lists/subscribing/stages.js";
import { standingOf } from "../lists/subscribing/standing.js";
import type { App } from "../runtime/app.js";
import { voucherOf } from "../runtime/intake/vouching.js";
import { collectMail } from "../runtime/mailbox.js";
import { inPages } from "../store/database.js";
import { inboxAfter } from "../store/inbox.js";
import { archiveNotes } from "../store/list-archives.js";
import type { Subscription } from "../store/subscriptions.js";
import { listTroubles } from "../store/troubles.js";
import { mailboxFor, senderFor } from "../transport/mail/transports.js";
import { type Progress, STOPPED } from "./dialogue.js";

/** A list that takes longer is not lost: its answer is read when setup, or the bot, next runs. */
const PATIENCE = 2 * MINUTE;
const NEWEST_POSTS = 200;

/** The office cannot be kept without these. The list on groups.io is a backup, and nothing acts on a discussion list. */
export const isEssential = ({ settings }: App, list: string): boolean =>
  settings.forums.public.includes(list) && !isOnGroupsIo(list);

/** Those that the bot is not on, and those that have since cut it off or refused its password. */
async function listsToJoin(app: App): Promise<string[]> {
  const members = (await subscriptionsIn(app)).filter(({ stage }) => stage === "member").map(({ list }) => list);
  const { checks } = await app.database.read(archiveNotes);
  const troubles = await app.database.read(listTroubles);
  return listsIn(app.settings).filter(
    (list) =>
      !members.includes(list) || checks[list]?.failure?.lasting || troubles.some(({ part }) => part === `list ${list}`),
  );
}

async function correspond(app: App, lists: string[], progress: Progress, signal: AbortSignal): Promise<void> {
  const mailbox = mailboxFor(app.settings);
  const post = senderFor(app.settings, signal);
  const told = new Map<string, Subscription["stage"]>();
  const giveUp = app.clock() + PATIENCE;
  const takeNextSteps = async (): Promise<boolean> => {
    await takeAnswers(app);
    await sendCommands(app, post);
    const subscriptions = (await subscriptionsIn(app)).filter(({ list }) => lists.includes(list));
    for (const subscription of subscriptions) {
      const { list, stage } = subscription;
      if (told.get(list) !== stage && stage !== "failed") progress.tell(`${list}: ${standingOf(subscription).now}`);
      told.set(list, stage);
    }
    return app.clock() >= giveUp || !subscriptions.some((one) => awaitsAnswer(one) && !isOnGroupsIo(one.list));
  };
  await collectMail(app, mailbox, signal, takeNextSteps);
}

/** Where the list's own answers have not said where its archive is, other mail of the list's may. */
async function learnArchivesFromMail(app: App): Promise<void> {
  const { settings, database } = app;
  const isLacking = ({ stage, software, archive }: Subscription): boolean =>
    stage === "member" && software === "mailman-2" && !archive;
  const lacking = (await subscriptionsIn(app)).filter(isLacking);
  const voucher = await database.read((sql) => voucherOf({ sql, settings }));
  if (voucher.is !== "known" || lacking.length === 0) return;
  const named = new Map<string, string>();
  const learnFrom = async (raw: Buffer): Promise<void> => {
    const mail = await readMessage(raw, { forums: settings.forums }).catch(() => null);
    for (const { list } of lacking) {
      const archive = mail && archiveNamedBy(mail, raw, list, voucher.server);
      if (archive) named.set(list, archive);
    }
  };
  // The inbox keeps the list's notices, but not the posts that have been filed.
  for await (const { raw } of inPages(database, (sql, id) => inboxAfter(sql, id, 20))) if (raw) await learnFrom(raw);
  for (const head of await mailboxFor(settings).newest(NEWEST_POSTS)) await learnFrom(head);
  await changeSubscriptions(app, (subscription) => {
    const archive = named.get(subscription.list);
    return archive ? { ...subscription, archive } : subscription;
  });
}

export async function subscribeToLists(app: App, progress: Progress, signal: AbortSignal): Promise<void> {
  const { settings } = app;
  // Answers may have come since setup was last run.
  await collectMail(app, mailboxFor(settings), signal);
  await takeAnswers(app);
  for (const { list, problem } of await subscriptionsIn(app))
    if (problem) progress.warn(`The last try at ${list} failed. ${problem}`);
  const lists = await listsToJoin(app);
  if (lists.length === 0) progress.tell("The bot is on every list already.");
  else {
    const address = settings.need("COLLAR_ADDRESS");
    const from = settings.publicFrom.address;
    progress.tell(renderText("setup/subscribing", { address, lists, from: from === address ? null : from }).trimEnd());
    if (!(await progress.confirm("Send that mail?")) || signal.aborted) throw new Refusal(STOPPED);
    await beginSubscribing(app, lists);
    await correspond(app, lists, progress, signal);
  }
  if (signal.aborted) throw new Refusal(STOPPED);
  await learnArchivesFromMail(app);

  const unfinished = (await subscriptionsIn(app)).filter(
    ({ list, stage }) => lists.includes(list) && stage !== "member",
  );
  const obstacles = unfinished.filter(({ list }) => isEssential(app, list));
  const describe = (subscription: Subscription): string => `${subscription.list}: ${standingOf(subscription).remedy}`;
  for (const one of unfinished) if (one.stage === "failed" && !obstacles.includes(one)) progress.warn(describe(one));
  if (obstacles.length > 0) throw new Refusal(["Setup cannot go on yet.", ...obstacles.map(describe)].join("\n"));
}
