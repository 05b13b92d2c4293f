// Imports never draw and never send. Each batch is one transaction, so an import can be stopped and run again.

import { setImmediate as nextTurn } from "node:timers/promises";
import sumBy from "lodash/sumBy.js";
import type { Message } from "../language/message.js";
import { causeOf } from "../lib/errors.js";
import { collectIfLarge, LARGE_BYTES } from "../lib/garbage.js";
import { noteAnsweredPetitions } from "../runtime/agenda/petitions.js";
import type { App } from "../runtime/app.js";
import { noticeByCircumstance } from "../runtime/circumstances/noticing.js";
import { fileMail } from "../runtime/intake/filing.js";
import { noteReadOnlyFor } from "../runtime/intake/new-offices.js";
import { asParent, parentsIn } from "../runtime/intake/parents.js";
import { type Filing, prepareFiling } from "../runtime/intake/preparing.js";
import { isOutage } from "../runtime/sorting.js";
import { type RawMail, storeRaw } from "../store/inbox.js";
import { lastArrival, settleArchive } from "../store/messages.js";
import { openedAhead } from "./opening.js";
import { type ArchiveReadingOptions, type Damaged, type ReadMail, readerFor, readFound } from "./reading.js";
import { mendReplies } from "./replies.js";
import type { FoundMail } from "./sources.js";

export interface ImportCounts {
  new: number;
  duplicate: number;
  failed: number;
  /** Of the new and duplicate, those from no known list: kept, but private. */
  unlisted: number;
}

interface ImportOptions extends ArchiveReadingOptions {
  report(place: string, problem: string): void;
  signal?: AbortSignal;
}

/** These bound the memory that an import of any length takes. */
const BATCH = { messages: 128, bytes: 1024 * 1024 };
/** Reading runs this far ahead of storing, so that it goes on while the database starts, or tidies its index. */
const MOST_BYTES_QUEUED = 5 * 1024 * 1024;
/** Of replies that wait for their parents. */
const MOST_BYTES_WAITING = 4 * 1024 * 1024;

const bytesOf = ({ raw }: Partial<RawMail>): number => 1000 + (raw?.length ?? 0);

/** Mail from no known list has no filing. */
type Prepared = ReadMail & { filing: Filing | null };

function prepared(item: ReadMail | Damaged): Prepared | Damaged {
  if ("problem" in item) return item;
  try {
    return { filing: item.message.forum === "private" ? null : prepareFiling(item, item.message, true), ...item };
  } catch (error) {
    return { ...item, problem: causeOf(error) };
  }
}

async function* batchesOf(
  source: AsyncIterable<FoundMail>,
  options: ImportOptions,
): AsyncGenerator<(Prepared | Damaged)[]> {
  const read = readerFor(options);
  let batch: (Prepared | Damaged)[] = [];
  let bytes = 0;
  for await (const found of openedAhead(source, options)) {
    if (options.signal?.aborted) break;
    const size = bytesOf("raw" in found ? found : {});
    collectIfLarge(size);
    const asRead = await read(found);
    collectIfLarge(size);
    const item = prepared(asRead);
    collectIfLarge(size);
    // Reading never waits, so without this the queries that store the batch before would get no turn.
    await nextTurn();
    batch.push(item);
    bytes += size;
    if (batch.length < BATCH.messages && bytes < BATCH.bytes) continue;
    yield batch;
    [batch, bytes] = [[], 0];
  }
  yield batch;
}

/** Returns those that the database would not take. */
async function store(app: App, batch: Prepared[], counts: ImportCounts): Promise<Damaged[]> {
  const [first, second] = batch;
  if (!first) return [];
  const unlisted = batch.filter(({ filing }) => !filing);
  const now = app.clock();
  try {
    const added = await app.database.write(async (sql) => {
      await noteReadOnlyFor(sql, app.offices);
      let count = await fileMail(
        sql,
        batch.flatMap(({ filing }) => filing ?? []),
        now,
      );
      for (const mail of unlisted) count += Number(await storeRaw(sql, mail, now, { imported: true, state: "done" }));
      return count;
    });
    counts.new += added;
    counts.duplicate += batch.length - added;
    counts.unlisted += unlisted.length;
    return [];
  } catch (error) {
    if (await isOutage(app, error)) throw error;
    if (!second) return [{ ...first, problem: causeOf(error) }];
    const refused: Damaged[] = [];
    for (const one of batch) refused.push(...(await store(app, [one], counts)));
    return refused;
  }
}

/** Reading starts while the database is still opening. */
export async function importMail(
  opening: App | Promise<App>,
  source: AsyncIterable<FoundMail>,
  options: ImportOptions,
): Promise<ImportCounts> {
  const counts: ImportCounts = { new: 0, duplicate: 0, failed: 0, unlisted: 0 };
  const waiting: Prepared[] = [];
  const waitingById = new Map<string, Message>();
  /** Arrival numbers, up to which a reply may have been stored without a parent that comes later. */
  const cuts: number[] = [];

  /** Reads replies again beside their parents. Until the `last` batches, one whose parent is missing waits. */
  async function withParents(app: App, batch: (Prepared | Damaged)[], last: boolean): Promise<(Prepared | Damaged)[]> {
    const messages = batch.flatMap((item) => ("problem" in item ? [] : (item.filing?.message ?? [])));
    const inBatch = new Map(messages.map((message) => [message.alias ?? message.messageId, message]));
    const ready: (Prepared | Damaged)[] = [];
    for (const item of batch) {
      if ("problem" in item || !item.reply || !item.filing) {
        ready.push(item);
        continue;
      }
      const id = item.reply.references.at(-1) ?? "";
      const unstored = inBatch.get(id) ?? waitingById.get(id);
      const parent = unstored
        ? asParent(unstored, item.reply)
        : await parentsIn(app.database, options.forums)(item.reply);
      if (parent || last) ready.push(parent ? prepared(await readFound(item, options, () => parent)) : item);
      else {
        waiting.push(item);
        const { message } = item.filing;
        waitingById.set(message.alias ?? message.messageId, message);
      }
    }
    return ready;
  }

  async function storeBatch(asRead: (Prepared | Damaged)[], last = false): Promise<void> {
    const app = await opening;
    if (cuts.length === 0) cuts.push(await app.database.read(lastArrival));
    const batch = await withParents(app, asRead, last);
    const refused = await store(
      app,
      batch.filter((item): item is Prepared => !("problem" in item)),
      counts,
    );
    for (const { place, problem, raw, stamp = null } of [...batch.filter((item) => "problem" in item), ...refused]) {
      counts.failed++;
      options.report(place, problem);
      const kept = {
        imported: true,
        state: "unreadable",
        reason: `It was imported from ${place}. ${problem}`,
      } as const;
      if (raw?.length) await app.database.write((sql) => storeRaw(sql, { raw, stamp }, app.clock(), kept));
    }
  }

  async function storeWaiting(): Promise<void> {
    while (waiting.length > 0) await storeBatch(waiting.splice(0, BATCH.messages), true);
    waitingById.clear();
  }

  async function storeNext(batch: (Prepared | Damaged)[]): Promise<void> {
    if (sumBy(waiting, bytesOf) > MOST_BYTES_WAITING) {
      await storeWaiting();
      cuts.push(await (await opening).database.read(lastArrival));
    }
    await storeBatch(batch);
  }

  const queued: { bytes: number; stored: Promise<void> }[] = [];
  for await (const batch of batchesOf(source, options)) {
    const stored = Promise.resolve(queued.at(-1)?.stored).then(() => storeNext(batch));
    // Its failure is met at a later await, and must not count as unhandled before then.
    stored.catch(() => {});
    const bytes = sumBy(batch, bytesOf);
    queued.push({ bytes, stored });
    // A message that fills a batch by itself is not held in memory beside the next.
    const most = bytes > LARGE_BYTES ? 0 : MOST_BYTES_QUEUED;
    while (sumBy(queued, "bytes") > most) await queued.shift()?.stored;
  }
  for (const { stored } of queued) await stored;
  await storeWaiting();
  for (const cut of counts.new > 0 ? cuts : []) if (cut > 0) await mendReplies(await opening, cut);
  await (await opening).write(async (context) => {
    if (counts.new >= 100) await settleArchive(context.sql);
    await noticeByCircumstance(context);
    await noteAnsweredPetitions(context);
  });
  return counts;
}
