// The open database, and the transactions in which each piece of work on it is done.
import { isDeepStrictEqual } from "node:util";
import { type Doubtable, ratificationStatus } from "../agora/ratification.js";
import { Refusal } from "../lib/errors.js";
import type { Instant } from "../lib/time.js";
import type { Entry } from "../record/entries.js";
import type { Law } from "../record/law.js";
import { type Replay, replay, replayAll } from "../record/replay.js";
import type { Settings } from "../settings/settings.js";
import { type Database, openDatabase, type Sql } from "../store/database.js";
import { loadEntries, recordVersion } from "../store/entries.js";
import { type FactsVersion, factsVersion } from "../store/facts.js";
import { readNote, writeNote } from "../store/notes.js";
import { storeOutcomes } from "../store/outcomes.js";
import { whyNotWritable } from "../store/writable.js";
import { withDefaultIdle } from "./audit/audited-office.js";
import { bootstrap, entriesFromSettings } from "./bootstrap.js";
import { isAhead, redate } from "./clock.js";
import { wholeHistory } from "./context.js";
import { factsAreStale, rebuildFacts } from "./intake/facts.js";
import { newOffices, readForNewOffices } from "./intake/new-offices.js";
import { refileMail } from "./intake/refiling.js";
import { refreshReportViews } from "./known-facts.js";
import type { Context, Offices } from "./office.js";

interface Versions {
  record: string;
  facts: FactsVersion;
}

/** Makes the SQL views show the record and the reports as they now stand. */
async function refreshDerived(context: Context): Promise<void> {
  const { sql } = context;
  const versionsNow = async (): Promise<Versions> => ({
    record: await recordVersion(sql),
    facts: await factsVersion(sql),
  });
  const [shown, versions] = [await readNote<Versions>(sql, "derived:views"), await versionsNow()];
  if (isDeepStrictEqual(shown, versions)) return;
  if (shown?.record !== versions.record) {
    // The office may have changed hands, and the bot's address passes with it.
    await bootstrap(context);
    await storeOutcomes(sql, await wholeHistory(context));
  }
  if (versions.facts.messages > 0) await refreshReportViews(context);
  await writeNote(sql, "derived:views", await versionsNow());
}

interface Replayed {
  version: string;
  now: Instant;
  entries: Entry[];
  replays: Map<Law, Replay>;
}

/** Time alone changes a replay when a report ratifies, and when a clock that was wrong is put right. */
function holdsAt({ now: then, entries, replays }: Replayed, now: Instant): boolean {
  if (now === then) return true;
  if (isAhead(then, now) || entries.some(({ recordedAt }) => isAhead(recordedAt, then) && !isAhead(recordedAt, now)))
    return false;
  const isAsItWas = (report: Doubtable): boolean =>
    ratificationStatus(report, then) === ratificationStatus(report, now);
  return [...replays.values()].every(({ whole }) => whole.reports.every(isAsItWas));
}

export class App {
  offices: Offices;
  private cached: Replayed | null = null;
  /** The earliest time asked for by `wakeAt`. The bot resets it before each pass of its duties. */
  nextDue: Instant = Number.POSITIVE_INFINITY;
  /** Set by `run --once`. */
  runsOnce = false;

  private constructor(
    readonly database: Database,
    readonly settings: Settings,
    private readonly named: Offices,
    readonly clock: () => Instant,
  ) {
    this.offices = named;
  }

  static async open(settings: Settings, offices: Offices, clock: () => Instant = Date.now): Promise<App> {
    const app = new App(await openDatabase(settings), settings, offices, clock);
    try {
      if (await app.database.read((sql) => readNote(sql, "refile"))) await app.database.write(refileMail);
      // This comes before any write, since that would record the officer as the holder of an idle office.
      await app.takeUpOffices();
      if (await app.database.read(factsAreStale)) await app.write(({ sql }) => rebuildFacts(sql));
      if ((await app.read(entriesFromSettings)).length > 0) await app.write(bootstrap);
      if ((await app.read(newOffices)).length > 0) await app.write(readForNewOffices);
    } catch (error) {
      const unwritable = error instanceof Refusal ? null : await whyNotWritable(app.database, settings.home);
      await app.close();
      throw unwritable ? new Refusal(unwritable) : error;
    }
    return app;
  }

  /** Takes the offices that the settings name. Whether the default one is idle depends on the record as it now stands. */
  async takeUpOffices(): Promise<void> {
    this.offices = this.named;
    if (this.settings.has("COLLAR_AUDIT")) this.offices = await this.read(withDefaultIdle);
  }

  read<T>(work: (context: Context) => Promise<T>): Promise<T> {
    return this.database.read((sql) => work(this.contextFor(sql)));
  }

  /** One transaction. It leaves the SQL views showing what then stands. */
  write<T>(work: (context: Context) => Promise<T>): Promise<T> {
    return this.database.write(async (sql) => {
      const context = this.contextFor(sql);
      const result = await work(context);
      await refreshDerived(context);
      return result;
    });
  }

  close(): Promise<void> {
    return this.database.close();
  }

  contextFor(sql: Sql): Context {
    const { settings, offices, runsOnce } = this;
    const now = this.clock();
    // Replays run one after another, since a connection takes one query at a time and the offices share what is loaded.
    let last: Promise<unknown> = Promise.resolve();
    const replayUnder = (law = offices[0].law): Promise<unknown> => {
      last = Promise.allSettled([last]).then(() => this.replayAt(sql, law, now));
      return last;
    };
    const wakeAt = (at: Instant | Date): void => {
      if (Number(at) > now) this.nextDue = Math.min(this.nextDue, Number(at));
    };
    return { sql, now, settings, offices, runsOnce, wakeAt, replay: replayUnder as Context["replay"] };
  }

  private async replayAt(sql: Sql, law: Law, now: Instant): Promise<Replay> {
    const version = await recordVersion(sql);
    if (this.cached?.version !== version || !holdsAt(this.cached, now)) {
      const laws = this.offices.map((office) => office.law);
      const entries = redate(await loadEntries(sql, this.cached?.entries), laws, now);
      this.cached = {
        version,
        now,
        entries,
        replays: new Map(replayAll(laws, entries, now).map((one) => [one.law, one])),
      };
    }
    const { entries, replays } = this.cached;
    const found = replays.get(law) ?? replay(law, entries, now);
    replays.set(law, found);
    return found;
  }
}
