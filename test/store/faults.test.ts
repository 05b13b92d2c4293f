import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { join } from "node:path";
import knex from "knex";
import pg from "pg";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { openApp } from "../../src/offices/list.js";
import { examine } from "../../src/ops/doctor.js";
import { Settings } from "../../src/settings/settings.js";
import { openDatabase } from "../../src/store/database.js";
import { migrate } from "../../src/store/migrate.js";
import { POSTGRES_BIN, privatePostgres } from "../faults/postgres.js";
import { homeOnSharedEngine, SERVER, scratchDatabase, scratchFolder, scratchHome } from "../support/database.js";

async function doctorOn(home) {
  const settings = new Settings(home);
  for await (const finding of examine(settings, () => openApp(settings)))
    if (finding.part === "database") return finding;
}
const failure = (cause) => ({ verdict: "failed", detail: expect.stringMatching(cause) });

test("the folder of another Postgres is refused untouched", async () => {
  const home = scratchFolder();
  fs.mkdirSync(join(home, "database"));
  fs.writeFileSync(join(home, "database/PG_VERSION"), "18\n");
  await expect(openDatabase({ home })).rejects.toThrow(/made by Postgres 18.*collar backup/);
  expect(fs.readdirSync(join(home, "database"))).toEqual(["PG_VERSION"]);
});

test("doctor fails while the system reports a full disk", async () => {
  const home = await homeOnSharedEngine();
  expect(await doctorOn(home)).toMatchObject({ verdict: "ok" });
  const room = vi.spyOn(fs, "statfsSync").mockReturnValue({ bsize: 4096, bfree: 3, bavail: 3 });
  syncBuiltinESMExports();
  onTestFinished(() => {
    room.mockRestore();
    syncBuiltinESMExports();
  });
  expect(await doctorOn(home)).toMatchObject(failure(/is full.*Free some space/));
  const unopened = scratchFolder();
  fs.writeFileSync(join(unopened, "socket"), "");
  expect(await doctorOn({ COLLAR_HOME: unopened })).toMatchObject(failure(/Cannot open.*disk is full/));
});

describe.runIf(SERVER)("on a server", () => {
  async function administer(statement) {
    const client = new pg.Client(SERVER);
    await client.connect();
    await client.query(statement).finally(() => client.end());
  }

  test("TLS that the server lacks is named", async () => {
    const home = await scratchHome();
    const DATABASE_URL = `${home.DATABASE_URL}?sslmode=verify-full`;
    expect(await doctorOn({ ...home, DATABASE_URL })).toMatchObject(failure(/asks for TLS/));
  });

  test("a user who does not own the database is told so", async () => {
    const home = await scratchHome();
    const url = Object.assign(new URL(home.DATABASE_URL), { username: `guest_${process.pid}` });
    await administer(`CREATE ROLE ${url.username} LOGIN`);
    onTestFinished(() => administer(`DROP ROLE ${url.username}`));
    expect(await doctorOn({ ...home, DATABASE_URL: url.href })).toMatchObject(failure(/: permission denied.*OWNER TO/));
  });

  test("a database that only reads fails doctor", async () => {
    const home = await scratchHome();
    await scratchDatabase(home);
    await administer(
      `ALTER DATABASE ${new URL(home.DATABASE_URL).pathname.slice(1)} SET default_transaction_read_only = on`,
    );
    expect(await doctorOn(home)).toMatchObject(failure(/cannot be written: cannot execute.*read-only/));
  });

  test("no record is begun in LATIN1, and one that is there opens but fails doctor", async () => {
    const name = `latin_${process.pid}`;
    await administer(`CREATE DATABASE ${name} ENCODING LATIN1 LOCALE 'C' TEMPLATE template0`);
    onTestFinished(() => administer(`DROP DATABASE ${name} WITH (FORCE)`));
    const home = { COLLAR_HOME: scratchFolder(), DATABASE_URL: new URL(`/${name}`, SERVER).href };
    await expect(scratchDatabase(home)).rejects.toThrow(/encoding is LATIN1/);
    const earlier = knex({ client: "pg", connection: home.DATABASE_URL });
    await earlier.raw("CREATE TABLE knex_migrations (id serial, name text, batch int, migration_time timestamptz)");
    await migrate(earlier).finally(() => earlier.destroy());
    await scratchDatabase(home);
    expect(await doctorOn(home)).toMatchObject(failure(/encoding is LATIN1/));
  });
});

test.runIf(POSTGRES_BIN)("on a server that takes only TLS, each message leads to the URL that works", async () => {
  const server = await privatePostgres();
  const data = join(server.folder, "data");
  const request = "req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=localhost -keyout server.key -out server.crt";
  const { uid, gid } = fs.statSync(data);
  execFileSync("openssl", request.split(" "), { cwd: data, uid, gid, stdio: "ignore" });
  fs.appendFileSync(join(data, "postgresql.conf"), "ssl = on\n");
  fs.writeFileSync(join(data, "pg_hba.conf"), "hostssl all all 127.0.0.1/32 trust\n");
  const [postmaster] = server.processes();
  process.kill(postmaster, "SIGHUP");

  const url = server.url.replace("127.0.0.1", "localhost");
  const doctorWith = (options) => doctorOn({ COLLAR_HOME: scratchFolder(), DATABASE_URL: url + options });
  await expect.poll(() => doctorWith(""), { timeout: 60_000 }).toMatchObject(failure(/Add \?sslmode=verify-full/));
  expect(await doctorWith("?sslmode=require")).toMatchObject(failure(/cannot be verified.*sslrootcert=FILE/));
  expect(await doctorWith(`?sslmode=verify-full&sslrootcert=${data}/server.crt`)).toMatchObject({ verdict: "ok" });
});
