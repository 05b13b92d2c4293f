// A backup is gzipped lines: a header, then `table<TAB>row as JSON`, then the SHA-256 of all the lines before.

import { createHash } from "node:crypto";
import { chmodSync, createWriteStream, renameSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import { pipeline as pipe, Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { MIGRATIONS } from "../../db/index.js";
import { fileFailure, syncPath } from "../lib/files.js";
import { type Instant, iso } from "../lib/time.js";
import type { App } from "../runtime/app.js";
import { allRows } from "../store/tables.js";

export const FORMAT = "collar-backup";
export const VERSION = 1;

/** A large row comes in pieces. */
export type Rows = AsyncIterable<[table: string, json: string | Iterable<string>]>;

/** The bytes of a backup that holds these rows. */
export function backupOf(rows: Rows, made: Instant): Readable {
  async function* lines(): AsyncGenerator<Buffer> {
    const migrations = MIGRATIONS.map(({ name }) => name);
    const header = `${JSON.stringify({ format: FORMAT, version: VERSION, made: iso(made), migrations })}\n`;
    const hash = createHash("sha256");
    let chunk = header;
    const flush = (): Buffer => {
      const bytes = Buffer.from(chunk);
      hash.update(bytes);
      chunk = "";
      return bytes;
    };
    for await (const [table, json] of rows) {
      chunk += `${table}\t`;
      for (const piece of typeof json === "string" ? [json] : json) {
        chunk += piece;
        if (chunk.length >= 1 << 18) yield flush();
      }
      chunk += "\n";
    }
    yield flush();
    yield Buffer.from(`end\t${hash.digest("hex")}\n`);
  }
  // A failure destroys the last stream too, and so reaches whoever reads it.
  return pipe(Readable.from(lines(), { objectMode: false }), createGzip({ level: 3 }), () => {});
}

/** The file appears whole or not at all. Returns the number of rows. */
export async function writeRows(
  rows: Rows,
  made: Instant,
  { path, mode, signal }: { path: string; mode: number; signal?: AbortSignal | undefined },
): Promise<number> {
  let count = 0;
  async function* counted(): Rows {
    for await (const row of rows) {
      count++;
      yield row;
    }
  }
  const draft = `${path}.${process.pid}.part`;
  try {
    const file = createWriteStream(draft, { mode, flags: "wx", flush: true });
    await pipeline(backupOf(counted(), made), file, { signal });
    chmodSync(draft, mode);
    renameSync(draft, path);
    syncPath(dirname(path));
  } catch (error) {
    rmSync(draft, { force: true });
    throw error instanceof Error && "syscall" in error ? fileFailure("write", path, error) : error;
  }
  return count;
}

/** The file holds secrets, so only its owner can read it. */
export const writeBackup = (app: App, path: string, signal?: AbortSignal): Promise<number> =>
  writeRows(allRows(app.database), app.clock(), { path, mode: 0o600, signal });
