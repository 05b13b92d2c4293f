// Imports never draw and never send. Each batch is one transaction, so an import can be stopped and run again.
import { setImmediate as breathe } from "node:timers/promises";
import { causeOf } from "../errors.js";
import { type Filing, fileMail, prepareFiling } from "../intake/filing.js";
import { isOutage } from "../intake/sorting.js";
import type { Office } from "../office/office.js";
import { readMessage } from "../reading/read-message.js";
import { type RawMail, storeRaw } from "../store/inbox.js";
import { settleArchive } from "../store/messages.js";
import type { Found } from "./sources.js";

export interface Tally {
  new: number;
  duplicate: number;
  failed: number;
  /** Of the new and duplicate, those from no known list: kept, but private. */
  unlisted: number;
}

export interface ImportOptions {
  forum?: string | undefined;
  report(place: string, problem: string): void;
  signal?: AbortSignal;
}

type Item = RawMail & { place: string; filing: Filing | null };

const BATCH = { messages: 400, bytes: 2 * 1024 * 1024 };

export async function importMail(office: Office, source: AsyncIterable<Found>, options: ImportOptions): Promise<Tally> {
  const { database, settings, clock } = office;
  const { forums } = settings;
  const tally: Tally = { new: 0, duplicate: 0, failed: 0, unlisted: 0 };

  async function fail(place: string, problem: string, mail?: RawMail): Promise<void> {
    tally.failed++;
    options.report(place, problem);
    const kept = { imported: true, state: "unreadable", reason: `It was imported from ${place}. ${problem}` } as const;
    if (mail?.raw.length) await database.write((sql) => storeRaw(sql, mail, clock(), kept));
  }

  async function store(batch: Item[]): Promise<void> {
    const unlisted = batch.filter(({ filing }) => !filing);
    try {
      const added = await database.write(async (sql) => {
        let count = await fileMail(
          sql,
          batch.flatMap(({ filing }) => filing ?? []),
          clock(),
        );
        for (const mail of unlisted)
          count += Number(await storeRaw(sql, mail, clock(), { imported: true, state: "done" }));
        return count;
      });
      tally.new += added;
      tally.duplicate += batch.length - added;
      tally.unlisted += unlisted.length;
    } catch (error) {
      const [only] = batch;
      if (!only || (await isOutage(office, error))) throw error;
      if (batch.length === 1) await fail(only.place, causeOf(error), only);
      else for (const item of batch) await store([item]);
    }
  }

  let batch: Item[] = [];
  let bytes = 0;
  // One batch is stored while the next is read.
  let storing = Promise.resolve();
  for await (const found of source) {
    if (options.signal?.aborted) break;
    try {
      if ("problem" in found) throw new Error(found.problem);
      const context = { forums, assumedList: options.forum, mailboxStamp: found.stamp ?? undefined, fromArchive: true };
      const message = await readMessage(found.raw, context);
      batch.push({ ...found, filing: message.forum === "private" ? null : prepareFiling(found, message, true) });
      bytes += found.raw.length;
    } catch (error) {
      await fail(found.place, causeOf(error), "raw" in found ? found : undefined);
    }
    if (batch.length % 8 === 0) await breathe();
    if (batch.length < BATCH.messages && bytes < BATCH.bytes) continue;
    await storing;
    storing = store(batch);
    // Its failure is met at the next await, and must not count as unhandled before then.
    storing.catch(() => {});
    [batch, bytes] = [[], 0];
  }
  await storing;
  if (batch.length > 0) await store(batch);
  await office.write(async ({ sql }) => {
    if (tally.new >= 100) await settleArchive(sql);
  });
  return tally;
}
