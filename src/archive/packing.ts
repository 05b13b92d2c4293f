// Opens gzip, tar and zip, one inside another if need be. It goes by a file's first bytes, and not by its name.
import { createWriteStream, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pipeline, Readable } from "node:stream";
import { pipeline as pipe } from "node:stream/promises";
import { createGunzip } from "node:zlib";
import type { ReadEntry } from "tar";
import { Refusal } from "../lib/errors.js";
import type { Instant } from "../lib/time.js";

/** A file, which may lie inside an archive. Its chunks must be read before the next file is asked for. */
export interface Content {
  /** The file that was given, then its path within each archive. */
  path: string[];
  modified: Instant | null;
  chunks: AsyncIterable<Buffer>;
}

/** Pipermail's files are sometimes gzipped twice, and may then be put in a .tar.gz. */
const DEEPEST = 6;
const TAR_BLOCK = 512;

const OTHER_PACKINGS: [start: RegExp, remedy: string][] = [
  [/^\xfd7zXZ/, 'It is packed with xz. Unpack it with "xz -dk"'],
  [/^BZh\d1AY/, 'It is packed with bzip2. Unpack it with "bzip2 -dk"'],
  [/^\(\xb5\/\xfd/, 'It is packed with Zstandard. Unpack it with "zstd -d"'],
  [/^7z\xbc\xaf/, 'It is a 7-Zip archive. Unpack it with "7z x"'],
  [/^Rar!/, 'It is a RAR archive. Unpack it with "unrar x"'],
  [/^!BDN/, 'It is an Outlook .pst file. Turn it into mbox files with "readpst"'],
  [/^\xd0\xcf.\xe0/, 'It may be an Outlook .msg file. Save the message as .eml, or convert it with "msgconvert"'],
];

/** The first bytes, and the whole stream again. */
async function peek(chunks: AsyncIterable<Buffer>): Promise<[start: string, whole: AsyncIterable<Buffer>]> {
  const iterator = chunks[Symbol.asyncIterator]();
  let first: Buffer = Buffer.alloc(0);
  while (first.length < TAR_BLOCK) {
    const next = await iterator.next();
    if (next.done) break;
    first = first.length > 0 ? Buffer.concat([first, next.value]) : next.value;
  }
  async function* whole(): AsyncGenerator<Buffer> {
    yield first;
    yield* { [Symbol.asyncIterator]: () => iterator };
  }
  return [first.toString("latin1", 0, TAR_BLOCK), whole()];
}

/** Each file's entry, followed by its bytes. */
async function* tarPieces(chunks: AsyncIterable<Buffer>): AsyncGenerator<ReadEntry | Buffer, void> {
  const { Parser } = await import("tar");
  const pieces: (ReadEntry | Buffer | Error)[] = [];
  const parser = new Parser({ strict: true }).on("error", (error) => pieces.push(error));
  parser.on("entry", (entry: ReadEntry) => {
    if (entry.size > 0 && entry.type.endsWith("File")) pieces.push(entry);
    entry.on("data", (bytes) => pieces.push(bytes));
  });
  function* parsed(): Generator<ReadEntry | Buffer> {
    for (const piece of pieces.splice(0)) {
      if (piece instanceof Error) throw piece;
      yield piece;
    }
  }
  for await (const chunk of chunks) {
    parser.write(chunk);
    yield* parsed();
  }
  parser.end();
  yield* parsed();
}

async function* filesInTar({ path, chunks }: Content): AsyncGenerator<Content> {
  const pieces = tarPieces(chunks);
  async function* bytes(size: number): AsyncGenerator<Buffer> {
    for (let left = size; left > 0; ) {
      const { value } = await pieces.next();
      if (!Buffer.isBuffer(value)) throw new Error("the archive ends too soon");
      left -= value.length;
      yield value;
    }
  }
  // Bytes that turn up here belong to a file that was passed over.
  for await (const piece of pieces) {
    if (Buffer.isBuffer(piece)) continue;
    yield { path: [...path, piece.path], modified: piece.mtime?.getTime() ?? null, chunks: bytes(piece.size) };
  }
}

/** A zip's table of contents is at its end, so the stream is first copied to a file. */
async function* filesInZip({ path, chunks }: Content): AsyncGenerator<Content> {
  const { default: yauzl } = await import("yauzl");
  const folder = mkdtempSync(join(tmpdir(), "collar-zip-"));
  try {
    await pipe(chunks, createWriteStream(join(folder, "copy"), { mode: 0o600 }));
    const zip = await yauzl.openPromise(join(folder, "copy"));
    for await (const entry of zip.eachEntry()) {
      if (entry.uncompressedSize === 0) continue;
      if (entry.isEncrypted()) throw new Refusal("It has a password. Unpack it, and import what comes out.");
      const bytes = async function* (): AsyncGenerator<Buffer> {
        yield* await zip.openReadStreamPromise(entry);
      };
      yield { path: [...path, entry.fileName], modified: entry.getLastModDate().getTime(), chunks: bytes() };
    }
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

function gunzipped(file: Content): Content[] {
  return [{ ...file, chunks: pipeline(Readable.from(file.chunks), createGunzip({ chunkSize: 1 << 16 }), () => {}) }];
}

function openerFor(start: string): ((file: Content) => AsyncIterable<Content> | Content[]) | null {
  if (start.startsWith("\x1f\x8b")) return gunzipped;
  if (start.startsWith("PK\x03\x04")) return filesInZip;
  // Every tar header begins with a name that is padded with NULs, and holds a checksum in octal.
  if (start.includes("\0") && /^[ \d]{6,7}[ \0]/.test(start.slice(148, 156))) return filesInTar;
  const remedy = OTHER_PACKINGS.find(([pattern]) => pattern.test(start))?.[1];
  if (remedy) throw new Refusal(`${remedy}, and import what comes out.`);
  return null;
}

/** Each plain file that is `wanted`, or what kept one from being opened. The rest of an archive is still read. */
export async function* unpacked(
  file: Content,
  wanted: (pathInArchive: string) => boolean,
  depth = 0,
): AsyncGenerator<Content | { path: string[]; error: unknown }> {
  try {
    const [start, chunks] = await peek(file.chunks);
    const open = openerFor(start);
    if (!open) return yield { ...file, chunks };
    if (depth === DEEPEST) throw new Refusal(`It is packed more than ${DEEPEST} deep. Unpack it, and import that.`);
    for await (const inner of open({ ...file, chunks })) {
      if (inner.path === file.path || wanted(inner.path.at(-1) ?? "")) yield* unpacked(inner, wanted, depth + 1);
    }
  } catch (error) {
    yield { path: file.path, error };
  }
}
