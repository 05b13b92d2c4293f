import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Knex } from "knex";
import type { ClientConfig } from "pg";
import { codeOf, messageOf, Refusal } from "../lib/errors.js";
import { isLoopback } from "../lib/loopback.js";
import { pause } from "../lib/wakeup.js";
import { EmbeddedLink } from "./embedded/link.js";
import { isMigrated, migrate } from "./migrate.js";
import { newsInFolder, newsOnServer } from "./news.js";
import { unusable } from "./server-faults.js";

export type Sql = Knex;

export interface Database {
  readonly embedded: boolean;
  /** `work` may run again if the connection is lost, so it must only read. */
  read<T>(work: (sql: Sql) => Promise<T>): Promise<T>;
  /** One transaction, alone among writers in any process. Use only the `sql` given, and no network inside. */
  write<T>(work: (sql: Sql) => Promise<T>): Promise<T>;
  /**
   * Calls `heard` when another process may have written, until the signal. Once it listens, this process's own writes
   * are not announced.
   */
  listen(heard: () => void, signal: AbortSignal): Promise<void>;
  close(): Promise<void>;
}

const WRITERS_LOCK = 27022703;
const LOST = ["ECONNRESET", "EPIPE", "ECONNREFUSED", "ENOENT", "57P01", "57P02", "57P03"];

function connectionLost(error: unknown): boolean {
  return LOST.includes(codeOf(error) ?? "") || /Connection (terminated|ended)|not queryable/.test(messageOf(error));
}

/** The embedded database changes owner whenever a command ends, and a server may have restarted since the last use. */
async function reconnecting<T>(work: () => Promise<T>, attempts: number, repeatable = () => true): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await work();
    } catch (error) {
      if (attempt === attempts || !connectionLost(error) || !repeatable()) throw error;
      await sleep(50);
    }
  }
}

/** Walks rows in order of id, a page at a time, leaving the database free between pages. */
export async function* inPages<Row extends { id: number }>(
  database: Database,
  pageAfter: (sql: Sql, id: number) => Promise<Row[]>,
): AsyncGenerator<Row> {
  for (let page = await database.read((sql) => pageAfter(sql, 0)); page.length > 0; ) {
    yield* page;
    page = await database.read((sql) => pageAfter(sql, page.at(-1)?.id ?? 0));
  }
}

/** Boards and tokens cross this connection, so beyond this machine it needs verified TLS, unless the URL says otherwise. */
export async function serverConnection(connectionString: string | undefined): Promise<ClientConfig> {
  const { default: pg } = await import("pg");
  const { host } = new pg.Client({ connectionString });
  const isLocal = isLoopback(host) || host.startsWith("/");
  // pg lets an sslmode in the URL override this one.
  return { connectionString, connectionTimeoutMillis: 10_000, keepAlive: true, ...(isLocal ? {} : { ssl: true }) };
}

/** Opens the server at `databaseUrl`, or else the embedded database in `home`, and brings its schema up to date. */
export async function openDatabase(where: { home: string; databaseUrl?: string | undefined }): Promise<Database> {
  const url = where.databaseUrl;
  const link = url ? null : new EmbeddedLink(where.home);
  const quiet = (): void => {};
  const { default: knex } = await import("knex");
  const pool = knex({
    client: "pg",
    connection: link
      ? { user: "postgres", host: "embedded", ssl: false, stream: () => link.socket() }
      : ((() => serverConnection(url)) as Knex.AsyncConnectionConfigProvider),
    pool: { min: 0, max: link ? 1 : 5, createTimeoutMillis: 3_600_000, reapIntervalMillis: 30_000 },
    // A restore or a vacuum can hold the embedded database's one session for minutes.
    acquireConnectionTimeout: 3_600_000,
    // Otherwise an error's message would hold the query's values, secrets among them.
    compileSqlOnError: false,
    log: { warn: quiet, error: quiet },
  });
  const attempts = link ? 40 : 6;
  const news = link ? newsInFolder(join(where.home, "socket")) : newsOnServer(pool);
  let listening = false;
  const database: Database = {
    embedded: link !== null,
    read: (work) => reconnecting(() => work(pool), attempts),
    write: async <T>(work: (sql: Sql) => Promise<T>) => {
      let begun = false;
      const alone = async (sql: Sql): Promise<T> => {
        // Also proves that the transaction is open: knex calls this even when BEGIN has failed.
        await sql.raw(`SELECT pg_advisory_xact_lock(${WRITERS_LOCK})`);
        begun = true;
        return work(sql);
      };
      const result = await reconnecting(
        () => pool.transaction(alone),
        attempts,
        () => !begun,
      );
      if (!listening) await news.tell().catch(() => {});
      return result;
    },
    listen: async (heard, signal) => {
      listening = true;
      // While it cannot listen, it has the caller look each second.
      for (; !signal.aborted; await pause(1000, signal)) await news.listen(heard, signal).catch(heard);
    },
    close: async () => {
      await pool.destroy();
      await link?.close();
    },
  };
  try {
    if (!(await database.read(isMigrated))) await database.write(migrate);
  } catch (error) {
    await database.close();
    throw url && !(error instanceof Refusal) ? unusable(url, error) : error;
  }
  return database;
}
