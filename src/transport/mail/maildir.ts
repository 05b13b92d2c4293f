import {
  closeSync,
  fstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  readSync,
  renameSync,
  statSync,
  unwatchFile,
  watch,
  watchFile,
} from "node:fs";
import { join, resolve } from "node:path";
import { causeOf, codeOf, messageOf, Refusal } from "../../lib/errors.js";
import { writeSecretFile } from "../../lib/files.js";
import { LIMITS } from "../../lib/limits.js";
import { randomHex } from "../../lib/random.js";
import { HOUR } from "../../lib/time.js";
import { Wakeup } from "../../lib/wakeup.js";
import type { RawMail } from "../../store/inbox.js";
import { type Intake, JUNK, type JunkMail, type Mailbox } from "./mailbox.js";
import type { MailSender } from "./sender.js";

/** A backstop to watching the folders. Listing a large Maildir is dear. */
const POLL = 15_000;

/** Reads one byte past the limit at most, which is enough to show that it was passed. */
function readMailFile(path: string, most = LIMITS.messageBytes + 1): RawMail {
  const file = openSync(path, "r");
  try {
    const { size, mtimeMs } = fstatSync(file);
    const raw = Buffer.alloc(Math.min(size, most));
    return { raw: raw.subarray(0, readSync(file, raw)), stamp: Math.floor(mtimeMs) };
  } finally {
    closeSync(file);
  }
}

/** A mail program renames a file when it flags it, but keeps the part before the colon. */
export function maildirFiles(maildir: string): { path: string; name: string }[] {
  const filesIn = (folder: string): string[] =>
    statSync(folder, { throwIfNoEntry: false }) ? readdirSync(folder) : [];
  return ["new", "cur"].flatMap((part) =>
    filesIn(join(maildir, part))
      .filter((name) => !name.startsWith("."))
      .map((name) => ({ path: join(maildir, part, name), name: name.split(":")[0] ?? name })),
  );
}

const HEADER_BYTES = 32 * 1024;

function newestHeaders(files: { path: string }[], count: number): Buffer[] {
  return files
    .flatMap(({ path }) => {
      const stats = statSync(path, { throwIfNoEntry: false });
      return stats?.isFile() ? { path, at: stats.mtimeMs } : [];
    })
    .sort((one, other) => one.at - other.at)
    .slice(-count)
    .map(({ path }) => readMailFile(path, HEADER_BYTES).raw);
}

/** A junk folder that cannot be read must not keep the inbox from being read. */
function junkIn(maildir: string): JunkMail[] {
  try {
    const folders = readdirSync(maildir).filter((name) => JUNK.name.test(name));
    return folders.flatMap((folder) =>
      newestHeaders(maildirFiles(join(maildir, folder)), JUNK.sample).map((head) => ({ folder, head })),
    );
  } catch {
    return [];
  }
}

export function maildirMailbox(given: string): Mailbox {
  const maildir = resolve(given);
  const failure = (error: unknown): Refusal =>
    new Refusal(
      `The Maildir ${maildir} cannot be read: ${messageOf(error)}. COLLAR_MAILDIR must name a folder that holds "new" and "cur".`,
    );
  const list = (): ReturnType<typeof maildirFiles> => {
    try {
      statSync(join(maildir, "new"));
      return maildirFiles(maildir);
    } catch (error) {
      throw failure(error);
    }
  };

  async function scan(intake: Intake, seen: Set<string>, readUpTo: number): Promise<void> {
    const began = Date.now();
    const unseen = list()
      .filter(({ name }) => !seen.has(name))
      .flatMap((file) => {
        const stats = statSync(file.path, { throwIfNoEntry: false });
        // Moving a file into the folder sets its ctime, so a file whose ctime is before the last scan has been stored
        // already. The extra hour allows for clocks that differ.
        if (stats && (!stats.isFile() || stats.ctimeMs < readUpTo - HOUR)) seen.add(file.name);
        return stats && !seen.has(file.name) ? [{ ...file, at: stats.mtimeMs }] : [];
      })
      .sort((one, other) => one.at - other.at || one.name.localeCompare(other.name, "en", { numeric: true }));
    for (const file of unseen) {
      let mail: RawMail;
      try {
        mail = readMailFile(file.path);
      } catch (error) {
        // It was renamed just now, and the next scan will find it.
        if (codeOf(error) === "ENOENT") continue;
        throw failure(error);
      }
      await intake.store([mail], maildir, file === unseen.at(-1) ? began : readUpTo);
      seen.add(file.name);
    }
  }

  return {
    probe: async () => list().length,
    newest: async (count) => newestHeaders(list(), count),
    junk: async () => junkIn(maildir),
    watch: async (intake, signal) => {
      const readUpTo = (await intake.cursor<number>(maildir)) ?? 0;
      const seen = new Set<string>();
      const news = new Wakeup();
      list();
      const watcher = watch(join(maildir, "new"), news.wake).on("error", news.wake);
      // A folder's own times show what `watch` misses, as on a network disk.
      const folders = ["new", "cur"].map((part) => join(maildir, part));
      for (const folder of folders) watchFile(folder, { interval: 1000 }, news.wake);
      try {
        for (let nextJunk = 0; !signal.aborted; ) {
          if (Date.now() >= nextJunk) {
            await intake.junk(junkIn(maildir));
            nextJunk = Date.now() + JUNK.every;
          }
          await scan(intake, seen, readUpTo);
          await intake.caughtUp();
          await news.wait(POLL, signal);
        }
      } finally {
        watcher.close();
        for (const folder of folders) unwatchFile(folder, news.wake);
      }
    },
  };
}

/** For want of an SMTP server. */
export function maildirPost(maildir: string): MailSender {
  return {
    send: async (_envelope, raw, begin) => {
      if (!(await begin())) return { fate: "withheld" };
      try {
        for (const part of ["tmp", "new", "cur"]) mkdirSync(join(maildir, part), { recursive: true, mode: 0o700 });
        const name = `${Date.now()}.${randomHex().slice(0, 12)}.collar`;
        writeSecretFile(join(maildir, "tmp", name), raw.toString().replace(/\r\n/g, "\n"));
        renameSync(join(maildir, "tmp", name), join(maildir, "new", name));
        return { fate: "sent" };
      } catch (error) {
        return { fate: "down", problem: causeOf(error) };
      }
    },
  };
}
