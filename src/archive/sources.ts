// Finds the mail in whatever an archivist points at: files, packed or not, Maildirs, folders, standard input.
import { createReadStream, existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { codeOf, messageOf, Refusal } from "../lib/errors.js";
import { fileFailure } from "../lib/files.js";
import type { Instant } from "../lib/time.js";
import type { RawMail } from "../store/inbox.js";
import { maildirFiles } from "../transport/mail/maildir.js";
import { splitMail } from "./mbox.js";
import { type Content, unpacked } from "./packing.js";

interface MailFile {
  path: string;
  bytes: number;
  /** A Maildir's own stamp for it. */
  stamp: number | null;
}

export type FoundMail = { place: string } & (RawMail | { problem: string });

const CHUNK = 1 << 20;
const UNSPLIT =
  'Another message may begin here, but it was kept as part of the one above. If it is one, make this line "From - ", see that the file begins with such a line too, and import it again.';

/** Each folder is entered once, so links cannot loop. */
export function mailFilesIn(path: string, inMaildir = false, entered = new Set<string>()): MailFile[] {
  if (path === "-") return [{ path, bytes: 0, stamp: null }];
  try {
    // A link that leads nowhere is reported when it is read, and the rest of its folder still goes in.
    if (entered.size > 0 && !existsSync(path)) return inMaildir ? [] : [{ path, bytes: 0, stamp: null }];
    const stats = statSync(path);
    if (!stats.isDirectory()) return [{ path, bytes: stats.size, stamp: inMaildir ? Math.floor(stats.mtimeMs) : null }];
    if (entered.has(realpathSync(path))) return [];
    entered.add(realpathSync(path));
    const isMaildir = ["new", "cur"].some((part) =>
      statSync(join(path, part), { throwIfNoEntry: false })?.isDirectory(),
    );
    // In a Maildir, other files are a server's indexes, and hidden folders are further Maildirs.
    const others = readdirSync(path, { withFileTypes: true }).filter((entry) =>
      isMaildir ? entry.isDirectory() && !["new", "cur", "tmp"].includes(entry.name) : !entry.name.startsWith("."),
    );
    const within = (paths: string[], stamped: boolean): MailFile[] =>
      paths.sort().flatMap((one) => mailFilesIn(one, stamped, entered));
    return [
      ...within(isMaildir ? maildirFiles(path).map((file) => file.path) : [], true),
      ...within(
        others.map(({ name }) => join(path, name)),
        false,
      ),
    ];
  } catch (error) {
    throw codeOf(error) ? fileFailure("read", path, error) : error;
  }
}

function chunksOf({ path, bytes }: MailFile, stdin: Readable): AsyncIterable<Buffer> | Buffer[] {
  if (path === "-") return stdin;
  // A stream costs more than reading a message does. A pipe has no size, and must be streamed.
  return bytes > 0 && bytes < CHUNK ? [readFileSync(path)] : createReadStream(path, { highWaterMark: CHUNK });
}

/** Old Macs ended lines with CR alone. */
async function* withLineFeeds(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let crOnly: boolean | undefined;
  for await (const chunk of chunks) {
    crOnly ??= /^[^\n]*\r[^\n]*\r[^\n]/.test(chunk.toString("latin1", 0, 1000));
    yield crOnly ? Buffer.from(chunk.map((byte) => (byte === 13 ? 10 : byte))) : chunk;
  }
}

function whatBroke(error: unknown): string {
  if (error instanceof Refusal) return error.message;
  return `The file breaks off here (${messageOf(error)}). Get a whole copy, and import it again.`;
}

/** `maildirStamp` is given for a Maildir's file. */
async function* mailInPlainFile({ path, chunks }: Content, maildirStamp: Instant | null): AsyncGenerator<FoundMail> {
  const name = path.join(": ");
  let number = 0;
  let damage: unknown;
  // Held one behind, because the message in which a file breaks off is not whole.
  let held: FoundMail | undefined;
  async function* readable(): AsyncGenerator<Buffer> {
    try {
      yield* withLineFeeds(chunks);
    } catch (error) {
      damage = error;
    }
  }
  for await (const { raw, stamp, line, doubt } of splitMail(readable())) {
    if (held) yield held;
    held = { raw, stamp: stamp ?? maildirStamp, place: `${name}, line ${line} (message ${++number})` };
    // A Maildir's file, or an .eml, is one message whatever it quotes.
    if (doubt && maildirStamp === null && !/\.eml$/i.test(name))
      yield { place: `${name}, line ${doubt}`, problem: UNSPLIT };
  }
  if (damage) yield { place: held?.place ?? name, problem: whatBroke(damage) };
  else if (held) yield held;
}

const IN_MAILDIR = /(?:^|\/)(?:cur|new)\/[^./][^/]*$/;
/** Hidden files, a Maildir's unfinished deliveries, and a mail server's indexes. */
const NOT_MAIL =
  /(?:^|\/)(?:\.[^./]|__MACOSX\/|tmp\/\d+[^/]*$|(?:dovecot|courier)[^/]*$|(?:subscriptions|maildirfolder)$)/;

/** The mail in a stream of any form that `import` takes, such as a download. `name` is for messages about it. */
export async function* mailInStream(
  name: string,
  chunks: AsyncIterable<Buffer>,
  maildirStamp: Instant | null = null,
): AsyncGenerator<FoundMail> {
  const isMail = (path: string): boolean => IN_MAILDIR.test(path) || !NOT_MAIL.test(path);
  for await (const file of unpacked({ path: [name], modified: null, chunks }, isMail)) {
    if ("error" in file) yield { place: file.path.join(": "), problem: whatBroke(file.error) };
    else if (file.path.length === 1) yield* mailInPlainFile(file, maildirStamp);
    else yield* mailInPlainFile(file, IN_MAILDIR.test(file.path.at(-1) ?? "") ? file.modified : null);
  }
}

export function mailIn(
  file: MailFile,
  progress: (bytes: number) => void,
  stdin: Readable = Readable.from([]),
): AsyncGenerator<FoundMail> {
  async function* counted(): AsyncGenerator<Buffer> {
    for await (const chunk of chunksOf(file, stdin)) {
      progress(chunk.length);
      yield chunk;
    }
  }
  return mailInStream(file.path === "-" ? "standard input" : file.path, counted(), file.stamp);
}
