// A long import opens its mail on a second thread, while this one reads what has been opened for the game.
import { on } from "node:events";
import { Worker } from "node:worker_threads";
import { LARGE_BYTES } from "../lib/garbage.js";
import { packagePath } from "../lib/paths.js";
import type { ReadingContext } from "../mime/mail.js";
import { type OpenedMail, openMail } from "../mime/open-mail.js";
import type { RawMail } from "../store/inbox.js";
import type { FoundMail } from "./sources.js";

/** Mail that the thread has not opened is left to its reader. */
export type MaybeOpened = FoundMail & { opened?: OpenedMail | undefined };
type Whole = FoundMail & RawMail;

export type ListsOfArchive = Pick<ReadingContext, "forums" | "assumedList">;

/** Both threads open mail with this, so that a message reads the same wherever it stands in an import. */
export function openArchived({ raw, stamp }: RawMail, { forums, assumedList }: ListsOfArchive): Promise<OpenedMail> {
  return openMail(raw, { forums, assumedList, mailboxStamp: stamp ?? undefined, fromArchive: true });
}

/** A thread takes longer to start than this many messages take to open. */
const OPENED_HERE_FIRST = 300;
/** A thread keeps the memory that its largest message needed, so it is given only ordinary ones. */
const LARGEST_FOR_THREAD = 100_000;
const GROUP = 32;
const GROUPS_AHEAD = 3;

/** It answers each group of messages in the order given. */
class OpeningThread {
  private readonly worker: Worker;
  private readonly answers: AsyncIterator<(OpenedMail | undefined)[][]>;
  readonly given: Whole[][] = [];

  constructor({ forums, assumedList }: ListsOfArchive) {
    this.worker = new Worker(packagePath("dist/src/archive/opening-thread.js"), {
      workerData: { forums, assumedList },
      execArgv: [],
      resourceLimits: { maxYoungGenerationSizeMb: 6 },
    });
    this.answers = on(this.worker, "message");
  }

  give(group: Whole[]): void {
    this.given.push(group);
    this.worker.postMessage(group);
  }

  /** The oldest groups, opened, until only so many are left with the thread. */
  async *takeAllBut(groups: number): AsyncGenerator<MaybeOpened> {
    while (this.given.length > groups) {
      const [opened] = (await this.answers.next()).value;
      for (const [place, found] of (this.given.shift() ?? []).entries()) yield { opened: opened[place], ...found };
    }
  }

  async close(): Promise<void> {
    await this.worker.terminate();
  }
}

/** The same mail in the same order. */
export async function* openedAhead(
  source: AsyncIterable<FoundMail>,
  lists: ListsOfArchive,
): AsyncGenerator<MaybeOpened> {
  let thread: OpeningThread | undefined;
  const group: Whole[] = [];
  async function* handOver(groupsLeft: number): AsyncGenerator<MaybeOpened> {
    if (group.length > 0) {
      thread ??= new OpeningThread(lists);
      thread.give(group.splice(0));
    }
    if (thread) yield* thread.takeAllBut(groupsLeft);
  }

  let count = 0;
  try {
    for await (const found of source) {
      const bytes = "problem" in found ? 0 : found.raw.length;
      if (++count > OPENED_HERE_FIRST && !("problem" in found) && bytes <= LARGEST_FOR_THREAD) {
        if (group.push(found) === GROUP) yield* handOver(GROUPS_AHEAD);
        continue;
      }
      yield* handOver(0);
      // The very largest messages need the memory that the thread holds.
      if (bytes > LARGE_BYTES) {
        await thread?.close();
        thread = undefined;
      }
      yield found;
    }
    yield* handOver(0);
  } finally {
    await thread?.close();
  }
}
