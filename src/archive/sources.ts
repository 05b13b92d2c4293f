// Finds the mail in whatever an archivist points at: files, gzipped or not, Maildirs, folders, standard input.
import { createReadStream, existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { pipeline, Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { codeOf, messageOf } from "../lib/errors.js";
import { fileFailure } from "../lib/files.js";
import type { RawMail } from "../store/inbox.js";
import { maildirFiles } from "../transport/mail/maildir.js";
import { splitMail } from "./mbox.js";

export interface MailFile {
  path: string;
  bytes: number;
  /** A Maildir's own stamp for it. */
  stamp: number | null;
}

export type Found = { place: string } & (RawMail | { problem: string });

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

/** Goes by the first bytes, not the name. Pipermail's archives are sometimes gzipped twice. */
async function* unzipped(chunks: AsyncIterable<Buffer>, depth = 0): AsyncGenerator<Buffer> {
  const iterator = chunks[Symbol.asyncIterator]();
  const first = await iterator.next();
  if (first.done) return;
  async function* whole(): AsyncGenerator<Buffer> {
    yield first.value;
    yield* { [Symbol.asyncIterator]: () => iterator };
  }
  if (depth === 2 || first.value[0] !== 0x1f || first.value[1] !== 0x8b) yield* whole();
  else
    yield* unzipped(
      pipeline(Readable.from(whole()), createGunzip({ chunkSize: 1 << 16 }), () => {}),
      depth + 1,
    );
}

/** Old Macs ended lines with CR alone. */
async function* withLineFeeds(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let crOnly: boolean | undefined;
  for await (const chunk of chunks) {
    crOnly ??= /^[^\n]*\r[^\n]*\r[^\n]/.test(chunk.toString("latin1", 0, 1000));
    yield crOnly ? Buffer.from(chunk.map((byte) => (byte === 13 ? 10 : byte))) : chunk;
  }
}

function chunksOf({ path, bytes }: MailFile, stdin: Readable): AsyncIterable<Buffer> | Buffer[] {
  if (path === "-") return stdin;
  // A stream costs more than reading a message does. A pipe has no size, and must be streamed.
  return bytes > 0 && bytes < CHUNK ? [readFileSync(path)] : createReadStream(path, { highWaterMark: CHUNK });
}

export async function* mailIn(
  file: MailFile,
  progress: (bytes: number) => void,
  stdin: Readable = Readable.from([]),
): AsyncGenerator<Found> {
  const name = file.path === "-" ? "standard input" : file.path;
  async function* counted(): AsyncGenerator<Buffer> {
    for await (const chunk of chunksOf(file, stdin)) {
      progress(chunk.length);
      yield chunk;
    }
  }
  let number = 0;
  let damage: unknown;
  // Held one behind, because the message in which a file breaks off is not whole.
  let held: Found | undefined;
  async function* readable(): AsyncGenerator<Buffer> {
    try {
      yield* withLineFeeds(unzipped(counted()));
    } catch (error) {
      damage = error;
    }
  }
  for await (const { raw, stamp, line, doubt } of splitMail(readable())) {
    if (held) yield held;
    held = { raw, stamp: stamp ?? file.stamp, place: `${name}, line ${line} (message ${++number})` };
    // A Maildir's file, or an .eml, is one message whatever it quotes.
    if (doubt && file.stamp === null && !/\.eml$/i.test(name))
      yield { place: `${name}, line ${doubt}`, problem: UNSPLIT };
  }
  if (damage)
    yield {
      place: held?.place ?? name,
      problem: `The file breaks off here (${messageOf(damage)}). Get a whole copy, and import it again.`,
    };
  else if (held) yield held;
}
