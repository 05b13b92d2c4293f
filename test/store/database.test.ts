import pg from "pg";
import { expect, test } from "vitest";
import { serverConnection } from "../../src/store/database.js";
import { takeLease } from "../../src/store/leases.js";
import { queueMail } from "../../src/store/outbox.js";
import { collar } from "../support/collar.js";
import { scratchDatabase, scratchHome } from "../support/database.js";
import { openGame, plaintextIn, tokenOf } from "../support/game.js";
import { COLLAR_DRAWS, MARLO, UNPAUSE, WREN } from "../support/mail.js";

test("a database from a newer release is refused untouched", async () => {
  const home = await scratchHome();
  const database = await scratchDatabase(home);
  await database.write((sql) => sql("knex_migrations").insert({ name: "999-future", batch: 2 }));
  const { status, stderr } = await collar(
    { ...home, COLLAR_OFFICER: "Wren <wren@example.org>" },
    "roster",
    "add",
    "Pip",
    "pip@example.org",
  );
  expect([status, stderr]).toEqual([1, expect.stringContaining("newer release")]);
  expect(await database.read((sql) => sql("entries"))).toEqual([]);
});

test("of writers that race, one gets the lease and one queues the mail", async () => {
  const home = await scratchHome();
  const databases = [await scratchDatabase(home), await scratchDatabase(home)];
  const race = async (work) =>
    (await Promise.all([0, 1, 2, 3].map((index) => databases[index % 2].write((sql) => work(sql, index))))).filter(
      Boolean,
    );
  expect(await race((sql, index) => takeLease(sql, `bot ${index}`))).toHaveLength(1);
  expect(
    await race((sql) =>
      queueMail(sql, { key: "k", audience: "player", to: "a@example.org", subject: "", body: "" }, 0),
    ),
  ).toHaveLength(1);
});

test("the database itself refuses an edit to the record, and public mail with no draft", async () => {
  const { database } = (await openGame()).app;
  await expect(database.write((sql) => sql("entries").delete())).rejects.toThrow(/append-only/);
  const stray = { key: "k", audience: "public", to: "a@example.org", subject: "", body: "" } as const;
  await expect(database.write((sql) => queueMail(sql, stray, 0))).rejects.toThrow(/check constraint/);
});

test("two bots doing their duties at once draw once", async () => {
  const game = await openGame();
  const twin = await openGame({ home: game.environment, start: game.now + 600_000, bare: true });
  await game.say(WREN, UNPAUSE);
  game.clerk.caughtUp = false;
  await game.say(MARLO, COLLAR_DRAWS);
  game.clerk.caughtUp = true;
  await Promise.all([game.clerk.doDuties(), twin.clerk.doDuties()]);
  expect(await game.app.read(({ sql }) => sql("boards"))).toHaveLength(1);
});

test("the SQL views show the history, cannot be written to, and hold no secret", async () => {
  const game = await openGame();
  await game.say(WREN, UNPAUSE);
  await game.say(MARLO, COLLAR_DRAWS);
  const { database } = game.app;
  const joined =
    "SELECT kind, player, outcome, sender_address FROM archive.history JOIN archive.messages USING (message_id) ORDER BY at";
  expect((await database.read((sql) => sql.raw(joined))).rows.at(-1)).toEqual({
    kind: "select",
    player: "Marlo",
    outcome: "effective",
    sender_address: MARLO.address,
  });
  for (const view of ["archive.history", "archive.messages", "archive.record"]) {
    await expect(database.write((sql) => sql(view).delete())).rejects.toThrow(/cannot delete from view/);
    const all = JSON.stringify(await database.read((sql) => sql(view)));
    for (const secret of [plaintextIn(game.latest(MARLO.address)), tokenOf(game.toOfficer(/report/))])
      expect(all).not.toContain(secret);
  }
});

test.each([
  ["postgres://collar@db.example.org/collar", true],
  ["postgres://collar@localhost/collar?host=db.example.org", true],
  ["postgres://collar@127.0.0.1.example.org/collar", true],
  ["postgres://collar@db.example.org/collar?sslmode=disable", false],
  ["postgres://collar@localhost/collar", false],
  ["postgres://collar@[::1]/collar", false],
  ["postgres:///collar?host=/run/postgresql", false],
])("whether %s is reached by verified TLS: %s", async (url, verified) => {
  // A client connects to nothing until it is told to.
  expect(new pg.Client(await serverConnection(url)).ssl).toBe(verified);
});
