import type { Log } from "../lib/log.js";
import { randomHex } from "../lib/random.js";
import { pause } from "../lib/wakeup.js";
import type { Database } from "../store/database.js";
import { LEASE_SECONDS, releaseLease, takeLease } from "../store/leases.js";
import type { Alarm } from "./alarm.js";

const RENEW_EVERY = (LEASE_SECONDS * 1000) / 3;

/** Runs `work` for as long as this process holds the lease, and stands by while another bot does. */
export async function whileLeased(
  { database, log, alarm }: { database: Database; log: Log; alarm: Alarm },
  work: (signal: AbortSignal) => Promise<unknown>,
  signal: AbortSignal,
): Promise<void> {
  const holder = randomHex();
  let term: { end: AbortController; done: Promise<unknown> } | null = null;
  let announced = false;
  for (; !signal.aborted; await pause(term ? RENEW_EVERY : 1000, signal)) {
    // Undefined while the database is out: nobody else can take the lease then either.
    const held = await alarm.guard("database", () => database.write((sql) => takeLease(sql, holder)));
    if (held && !term && !signal.aborted) {
      const end = new AbortController();
      term = { end, done: work(end.signal) };
      announced = false;
    } else if (held === false) {
      term?.end.abort();
      await term?.done;
      term = null;
      if (!announced)
        log.warn("Another bot is working on this record. This one stands by, and takes over if it stops.");
      announced = true;
    }
  }
  term?.end.abort();
  await term?.done;
  await database.write((sql) => releaseLease(sql, holder)).catch(() => {});
}

/** Runs `work` to its end under the lease, and stops it if the lease is lost. Null if another bot holds it. */
export async function onceLeased<T>(
  database: Database,
  work: (signal: AbortSignal) => Promise<T>,
  signal: AbortSignal,
): Promise<T | null> {
  const holder = randomHex();
  const take = (): Promise<boolean> => database.write((sql) => takeLease(sql, holder));
  if (!(await take())) return null;
  const end = new AbortController();
  const renew = async (): Promise<void> => {
    for (await pause(RENEW_EVERY, end.signal); !end.signal.aborted; await pause(RENEW_EVERY, end.signal)) {
      // While the database is out, nobody else can take the lease either.
      if (!(await take().catch(() => true))) end.abort();
    }
  };
  const renewing = renew();
  try {
    return await work(AbortSignal.any([signal, end.signal]));
  } finally {
    end.abort();
    await renewing;
    await database.write((sql) => releaseLease(sql, holder)).catch(() => {});
  }
}
