import fs, { cpSync, mkdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import { expect, test, vi } from "vitest";
import { openDatabase } from "../../src/store/database.js";
import { standForOwner } from "../../src/store/embedded/election.js";
import { startEngine } from "../../src/store/embedded/engine.js";
import { collarJson, collarOk, startCollar, until } from "../support/collar.js";
import { scratchDatabase, scratchFolder, scratchHome } from "../support/database.js";

const client = async ({ COLLAR_HOME }) => {
  const connection = new pg.Client({ host: join(COLLAR_HOME, "socket"), user: "postgres" }).on("error", () => {});
  await connection.connect();
  return connection;
};

test("of many candidates exactly one becomes the owner, term after term", async () => {
  const folder = scratchFolder();
  for (let term = 0; term < 20; term++) {
    const owners = (
      await Promise.all(Array.from({ length: 6 }, () => standForOwner(folder, (socket) => socket.destroy())))
    ).filter(Boolean);
    expect(owners).toHaveLength(1);
    expect(await standForOwner(folder, () => {})).toBeNull();
    owners[0]();
  }
});

test("a commit reaches the disk by a real fsync", async () => {
  const engine = await startEngine(join((await scratchHome({ embedded: true })).COLLAR_HOME, "database"));
  const fsync = vi.spyOn(fs, "fsyncSync");
  await engine.query("SELECT 1");
  expect(fsync).not.toHaveBeenCalled();
  await engine.query("INSERT INTO notes VALUES ('a', '1')");
  expect(fsync).toHaveBeenCalled();
  fsync.mockRestore();
  await engine.close();
});

test("clients never see each other's rows or open transactions, and one that dies is rolled back", async () => {
  const home = await scratchHome({ embedded: true });
  await scratchDatabase(home);
  const [doomed, ...others] = await Promise.all([1, 2, 3, 4].map(() => client(home)));
  await doomed.query("BEGIN; INSERT INTO notes VALUES ('doomed', '1')");
  const work = others.map(async (connection, who) => {
    for (let turn = 0; turn < 100; turn++) {
      const { rows } = await connection.query(
        "SELECT $1::text AS echo, count(*)::int AS notes FROM notes WHERE name = 'doomed'",
        [`${who} ${turn}`],
      );
      expect(rows).toEqual([{ echo: `${who} ${turn}`, notes: 0 }]);
      if (turn % 10 === 0) await expect(connection.query("SELECT $1::int", ["x"])).rejects.toThrow(/invalid input/);
    }
    await connection.end();
  });
  doomed.connection.stream.destroy();
  await Promise.all(work);
});

test("commits made through an owner survive its kill -9, and the client carries on", async () => {
  const home = await scratchHome({ embedded: true });
  const owner = startCollar(home, "import", "-");
  await until("an owner", () => fs.existsSync(join(home.COLLAR_HOME, "socket/1")));
  const database = await scratchDatabase(home);
  for (let name = 0; name < 50; name++) await database.write((sql) => sql("notes").insert({ name, value: "1" }));
  await owner.stop("SIGKILL");
  expect(await database.read((sql) => sql("notes").whereRaw("name ~ '^[0-9]+$'"))).toHaveLength(50);
});

test("a write that is waiting when the owner leaves is made once, under the next owner", async () => {
  const home = await scratchHome({ embedded: true });
  const owner = await openDatabase({ home: home.COLLAR_HOME });
  const database = await scratchDatabase(home);
  const holder = await client(home);
  await holder.query("BEGIN");
  const left = owner.close();
  const work = vi.fn((sql) => sql("notes").insert({ name: "waited", value: "1" }));
  const written = database.write(work);
  // Time for the owner to hear both. If it has not, the write simply does not wait.
  await sleep(500);
  await holder.query("COMMIT");
  await Promise.all([left, written]);
  expect(work).toHaveBeenCalledOnce();
  expect(await database.read((sql) => sql("notes").where({ name: "waited" }))).toHaveLength(1);
});

test("the owner keeps none of the rows that it has served", async () => {
  const home = await scratchHome({ embedded: true });
  startCollar({ ...home, NODE_OPTIONS: "--max-old-space-size=100" }, "import", "-");
  await until("an owner", () => fs.existsSync(join(home.COLLAR_HOME, "socket/.s.PGSQL.5432")));
  const connection = await client(home);
  // Three times the owner's heap.
  for (let megabytes = 0; megabytes < 300; megabytes++) {
    const { rows } = await connection.query("SELECT repeat('x', 10000) FROM generate_series(1, 100)");
    expect(rows).toHaveLength(100);
  }
  await connection.end();
});

test("commands started together on a new home with a very long path all succeed, and leave it private and copyable", async () => {
  const COLLAR_HOME = join(scratchFolder(), "long-".repeat(30));
  // What a kill during the first start leaves behind.
  mkdirSync(join(COLLAR_HOME, "database.new/base"), { recursive: true });
  await Promise.all(
    [1, 2, 3].map((number) => collarOk({ COLLAR_HOME }, "roster", "add", `P${number}`, `p${number}@example.org`)),
  );
  for (const folder of ["database", "socket"]) expect(statSync(join(COLLAR_HOME, folder)).mode & 0o077).toBe(0);
  const copy = scratchFolder();
  cpSync(COLLAR_HOME, copy, { recursive: true });
  expect(await collarJson({ COLLAR_HOME: copy }, "roster", "list")).toHaveLength(3);
});
