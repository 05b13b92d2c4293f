import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import attempt from "lodash/attempt.js";
import * as z from "zod";
import { BACKED_UP } from "../../db/index.js";
import { codeOf, Refusal } from "../lib/errors.js";
import { fileFailure } from "../lib/files.js";
import { type Instant, MINUTE } from "../lib/time.js";
import { rebuildFacts } from "../runtime/intake/facts.js";
import { refileMail } from "../runtime/intake/refiling.js";
import type { Database, Sql } from "../store/database.js";
import { draftsIn, moveDraft } from "../store/drafts.js";
import { runningBot } from "../store/leases.js";
import { settleArchive } from "../store/messages.js";
import { refuseNewer, upgradeRows } from "../store/migrate.js";
import { dropNotes, writeNote } from "../store/notes.js";
import { moveMail, queuedMailIn } from "../store/outbox.js";
import { emptyTables, holdsAnything, loadRows, resumeSequences, skipNumbers } from "../store/tables.js";
import { withdrawAllTokens } from "../store/tokens.js";
import { FORMAT, VERSION } from "./backup.js";

const Header = z.object({
  format: z.literal(FORMAT),
  version: z.number(),
  made: z.coerce.date(),
  migrations: z.array(z.string()),
});
type Header = z.output<typeof Header>;
const BATCH_CHARACTERS = 2_000_000;

const damaged = (path: string, how: string): Refusal =>
  new Refusal(`${path} is damaged, or is not a Collar backup: ${how}. Nothing was restored. Try another backup.`);

/** Split at newlines alone: readline would split at other line separators too, which JSON can hold. */
async function* linesIn(path: string): AsyncGenerator<string> {
  const text = pipeline(createReadStream(path), createGunzip({ chunkSize: 1 << 20 }), () => {}).setEncoding("utf8");
  let rest = "";
  try {
    for await (const chunk of text as AsyncIterable<string>) {
      const [first = "", ...others] = chunk.split("\n");
      const lines = [rest + first, ...others];
      rest = lines.pop() ?? "";
      yield* lines;
    }
  } catch (error) {
    throw codeOf(error)?.startsWith("Z_") ? damaged(path, "it does not decompress") : fileFailure("read", path, error);
  }
  if (rest) throw damaged(path, "it stops in the middle of a line");
}

function checkHeader(path: string, line: string): Header {
  const { data: header } = Header.safeParse(attempt(JSON.parse, line));
  if (!header) throw damaged(path, "it has no header");
  refuseNewer([...header.migrations, ...(header.version > VERSION ? [`format ${header.version}`] : [])], path);
  return header;
}

/** Each [table, row]. It throws at the end if the file is not exactly as written. */
async function* rowsIn(path: string, onHeader?: (header: Header) => void): AsyncGenerator<[string, string]> {
  const hash = createHash("sha256");
  let state: "start" | "rows" | "ended" = "start";
  for await (const line of linesIn(path)) {
    const table = line.slice(0, Math.max(0, line.indexOf("\t")));
    if (state === "start") {
      const header = checkHeader(path, line);
      onHeader?.(header);
    } else if (state === "rows" && BACKED_UP.includes(table)) yield [table, line.slice(table.length + 1)];
    else if (state === "ended" || line !== `end\t${hash.copy().digest("hex")}`)
      throw damaged(path, "its checksum does not match");
    state = table === "end" ? "ended" : "rows";
    hash.update(`${line}\n`);
  }
  if (state !== "ended") throw damaged(path, "it is cut short");
}

export async function checkBackup(path: string): Promise<void> {
  for await (const _row of rowsIn(path));
}

/** The game went on after the backup, and the bot may have too. Whatever it might repeat is put to the officer. */
async function distrustThePast(sql: Sql, now: Instant): Promise<void> {
  await writeNote(sql, "restored", now);
  await dropNotes(sql, "mailbox:");
  await dropNotes(sql, "derived:");
  await withdrawAllTokens(sql);
  for (const draft of await draftsIn(sql, ["waiting"])) await moveDraft(sql, draft.id, "replaced");
  const problem = "it was waiting to go when the backup was made";
  for (const mail of await queuedMailIn(sql, "queued", "sending")) {
    const doubt = { state: "unknown", attempts: mail.attempts + 1, problem } as const;
    if (mail.audience === "public") await moveMail(sql, mail.id, [mail.state], doubt, now);
  }
}

/**
 * The bot that made the backup went on to show the officer numbers that the backup lacks: entry 10, D3, M7, H2. None may
 * ever name something else, so numbering resumes beyond them. The gap grows with the backup's age, so that a second
 * restore of the same backup passes the numbers of the first.
 */
async function skipLostNumbers(sql: Sql, age: number): Promise<void> {
  const gap = 10_000 + 100 * Math.max(0, Math.floor(age / MINUTE));
  for (const table of ["entries", "drafts", "outbox", "inbox"]) await skipNumbers(sql, table, gap);
}

/** All or nothing. Returns the number of rows. */
export function restoreBackup(database: Database, path: string, now: Instant): Promise<number> {
  return database.write(async (sql) => {
    if (await holdsAnything(sql)) {
      throw new Refusal(
        "This database is not empty, so nothing was restored. Point COLLAR_HOME at a new folder, or DATABASE_URL at a new database.",
      );
    }
    if (await runningBot(sql)) throw new Refusal("A bot is running on this database. Stop it, then restore.");
    await emptyTables(sql);
    let batch = { table: "", rows: [] as string[], size: 0 };
    let count = 0;
    const flush = async (table: string): Promise<void> => {
      if (batch.rows.length > 0) await loadRows(sql, batch.table, batch.rows);
      batch = { table, rows: [], size: 0 };
    };
    const header = { made: new Date(now), migrations: [] as string[] };
    for await (const [table, row] of rowsIn(path, (read) => Object.assign(header, read))) {
      if (table !== batch.table || batch.size > BATCH_CHARACTERS) await flush(table);
      batch.rows.push(row);
      batch.size += row.length;
      count++;
    }
    await flush("");
    await resumeSequences(sql);
    await skipLostNumbers(sql, now - header.made.getTime());
    await upgradeRows(sql, header.migrations);
    await refileMail(sql);
    await distrustThePast(sql, now);
    await rebuildFacts(sql);
    await settleArchive(sql);
    return count;
  });
}
