// npm run bench [-- PART...]. docs/speed.md gives the method and the figures.

import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { COMMON_WORD, PLAYERS, RARE_WORD, writeArchive } from "./archive.mjs";
import { bareDelivery, collarDelivery } from "./delivery.mjs";
import { measureEvidence } from "./evidence.mjs";
import { measureLightness } from "./light.mjs";
import { measureLimits } from "./limits.mjs";
import { COLLAR, newHome, serving, timed, typical } from "./measure.mjs";
import { measureMemory } from "./memory.mjs";
import { measureRaces } from "./races.mjs";
import { measureTakeover } from "./takeover.mjs";

const SIZES = (process.env.BENCH_SIZES ?? "10000").split(",").map(Number);
const DATABASES = [["embedded"], ...(process.env.TEST_DATABASE_URL ? [["server", process.env.TEST_DATABASE_URL]] : [])];
const folder = mkdtempSync(join(tmpdir(), "collar-bench-"));

const report = (what, figure) => console.log(`${what.padEnd(56)} ${figure}`);
const seconds = (time) => `${(time / 1000).toFixed(1)} s`;
const milliseconds = (time) => `${time.toFixed(1)} ms`;

function need(program, debianPackage) {
  if (!spawnSync(program, ["--version"], { env: { PATH: `${process.env.PATH}:/usr/sbin` } }).error) return;
  throw new Error(`The benchmark needs ${program}. Install Debian's ${debianPackage}.`);
}

function writeRoster(path) {
  const rows = PLAYERS.map(({ name, address }) => `+ ${name} 2010-01-01 " ${address}`);
  writeFileSync(path, ["Registrar: 2011-01-01", "a Player Registration Latest Contact", ...rows].join("\n"));
}

async function measureArchive(size) {
  const archive = join(folder, `${size}`);
  console.log(`\n${size} messages, ${(writeArchive(archive, size) / 1e6).toFixed(0)} MB`);
  const notmuch = { HOME: archive, NOTMUCH_CONFIG: join(archive, "notmuch") };
  writeFileSync(notmuch.NOTMUCH_CONFIG, `[database]\npath=${archive}/maildir\n`);
  writeRoster(join(archive, "roster"));
  const baseline = await timed(["notmuch", "new", "--quiet"], notmuch, { usage: true });
  report("notmuch new", `${seconds(baseline.time)}; CPU ${seconds(baseline.cpu)}`);
  for (const word of [RARE_WORD, COMMON_WORD]) {
    report(
      `notmuch search --limit=20 ${word}`,
      milliseconds(await typical(() => timed(["notmuch", "search", "--limit=20", word], notmuch))),
    );
  }
  for (const [name, server] of DATABASES) {
    const settings = await newHome(folder, server);
    const { time, cpu, peak, stdout } = await timed(
      [...COLLAR, "import", join(archive, "archive.mbox"), "--json"],
      settings,
      { usage: true },
    );
    if (JSON.parse(stdout).new !== size) throw new Error(`The import went wrong: ${stdout}`);
    report(
      `${name}: collar import`,
      `${seconds(time)}, ${(baseline.time / time).toFixed(1)} times as fast; CPU ${seconds(cpu)}, ${(baseline.cpu / cpu).toFixed(1)} times; ${peak.toFixed(0)} MB`,
    );
    await timed([...COLLAR, "roster", "import", join(archive, "roster")], settings);
    await serving("serve", settings, async (get) => {
      for (const query of [RARE_WORD, COMMON_WORD, '"the+rule"+from:Player3', `in:all+${RARE_WORD}`]) {
        const path = `/api/v1/search?limit=20&q=${query}`;
        const hits = (await get(path)).json.results.length;
        report(
          `${name}: search ${query}`,
          `${milliseconds(await typical(() => get(path), query.startsWith("in:") ? 1 : 31))}, ${hits} hits`,
        );
      }
      const { selections } = (await get("/api/v1/state")).json;
      report(
        `${name}: state`,
        `${milliseconds(await typical(() => get("/api/v1/state"), 301))}, ${selections.length} selections`,
      );
    });
  }
}

const PARTS = {
  archive: async () => {
    need("notmuch", "notmuch");
    for (const size of SIZES) await measureArchive(size);
  },
  delivery: async () => {
    need("dovecot", "dovecot-imapd");
    const baseline = await bareDelivery();
    report("\nbare imapflow client: delivery", milliseconds(baseline));
    for (const [name, server] of DATABASES) {
      const time = await collarDelivery(await newHome(folder, server));
      report(`${name}: delivery to the record`, `${milliseconds(time)}, ${(time / baseline).toFixed(2)} times`);
    }
  },
  races: async () => {
    for (const database of DATABASES) await measureRaces(folder, database, report);
  },
  takeover: async () => {
    writeRoster(join(folder, "roster"));
    for (const database of DATABASES) await measureTakeover(folder, database, join(folder, "roster"), report);
  },
  evidence: async () => {
    writeRoster(join(folder, "roster"));
    for (const [name, server] of DATABASES) {
      const named = (what, figure) => report(`${name}: ${what}`, figure);
      await measureEvidence(folder, await newHome(folder, server), join(folder, "roster"), named);
    }
  },
  light: () => measureLightness(folder, report),
  memory: () => measureMemory(folder, report),
  limits: () => measureLimits(report),
};

try {
  console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model}`);
  for (const part of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)) {
    if (!PARTS[part]) throw new Error(`There is no part "${part}". Choose from ${Object.keys(PARTS).join(", ")}.`);
    const began = performance.now();
    await PARTS[part]();
    console.log(`(${part} took ${seconds(performance.now() - began)})`);
  }
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
} finally {
  rmSync(folder, { recursive: true, force: true });
}
