// How a sleeping bot hears that another process has written. News can be lost, so the bot also looks now and then.
import { once } from "node:events";
import { rm, watch, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Knex } from "knex";
import type { Client } from "pg";

export interface News {
  tell(): Promise<unknown>;
  /** Calls `heard` once it is listening, and at each piece of news, until the signal or a failure. */
  listen(heard: () => void, signal: AbortSignal): Promise<void>;
}

/** All processes share the embedded database's one session, so a NOTIFY would reach only the next to make a query. */
export const newsInFolder = (folder: string): News => ({
  tell: () => writeFile(join(folder, "news"), "", { mode: 0o600 }).then(() => rm(join(folder, "news"))),
  listen: async (heard, signal) => {
    setImmediate(heard);
    for await (const _change of watch(folder, { signal })) heard();
  },
});

export const newsOnServer = (pool: Knex): News => ({
  tell: () => pool.raw("NOTIFY collar"),
  listen: async (heard, signal) => {
    const client: Client = await pool.client.acquireRawConnection();
    try {
      await client.on("notification", heard).query("LISTEN collar");
      heard();
      await once(client, "end", { signal });
    } finally {
      await client.end();
    }
  },
});
