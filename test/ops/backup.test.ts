import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { BACKED_UP } from "../../db/index.js";
import { throughList } from "../../src/demo/stage.js";
import { DAY } from "../../src/lib/time.js";
import { writeBackup } from "../../src/ops/backup.js";
import { restoreBackup } from "../../src/ops/restore.js";
import { rotateBackups } from "../../src/ops/rotation.js";
import { verify } from "../../src/ops/verify.js";
import { search } from "../../src/runtime/search/search.js";
import { collar, collarJson, collarOk, OFFICE } from "../support/collar.js";
import { homeOnSharedEngine, scratchDatabase, scratchFolder, scratchHome } from "../support/database.js";
import { commitTo, openGame, plaintextIn } from "../support/game.js";
import { BOT, COLLAR_DRAWS, letter, MARLO, OFFICIAL, post, QUILL, TANSY, UNPAUSE, WREN } from "../support/mail.js";

async function backedUp(prepare = async (_game) => {}) {
  const game = await openGame();
  await game.say(WREN, UNPAUSE);
  await game.say(MARLO, `Olé\u2028\\ ${"\t"}\n\n${COLLAR_DRAWS}`);
  await prepare(game);
  const file = join(scratchFolder(), "record.backup");
  await writeBackup(game.app, file);
  return { game, file };
}

async function restored(file: string, start: number, home = undefined) {
  const game = await openGame({ start, bare: true, home });
  await restoreBackup(game.app.database, file, start);
  return game;
}

test("a backup moves the whole record to the embedded database and back, boards and all", async () => {
  const { game, file } = await backedUp();
  expect(statSync(file).mode & 0o077).toBe(0);
  const halfway = await restored(file, game.now, await homeOnSharedEngine());
  await writeBackup(halfway.app, file);
  const copy = await restored(file, game.now);
  for (const table of ["entries", "messages", "message_bodies", "boards", "inbox", "outbox"]) {
    const rows = ({ app }) => app.read(({ sql }) => sql(table).orderByRaw("1"));
    expect(await rows(copy), table).toEqual(await rows(game));
  }
  await copy.write(MARLO, BOT, "hi", "board");
  expect(plaintextIn(copy.latest(MARLO.address))).toBe(plaintextIn(game.latest(MARLO.address)));
  await copy.say(QUILL, COLLAR_DRAWS);
  expect((await copy.state()).selections).toHaveLength(2);
  expect(await copy.app.read((context) => search(context, "ole", { limit: 5 }))).toHaveLength(1);
});

test("every table is backed up, or is known to be derived", async () => {
  const { app } = await openGame();
  const tables = await app.read(({ sql }) => sql("pg_tables").where({ schemaname: "public" }).pluck("tablename"));
  expect(tables.filter((table) => !BACKED_UP.includes(table)).sort()).toEqual([
    "facts",
    "knex_migrations",
    "knex_migrations_lock",
    "leases",
    "outcomes",
    "standing_reports",
    "troubles",
  ]);
});

test("a damaged or newer file, or a database in use, is refused and nothing changes", async () => {
  const { game, file } = await backedUp();
  const { app, history } = await openGame({ bare: true });
  const bytes = readFileSync(file);
  const edited = (change) => gzipSync(change(gunzipSync(bytes).toString()));
  await expect(restoreBackup(game.app.database, file, 0)).rejects.toThrow(/not empty/);
  for (const [content, problem] of [
    [bytes.subarray(0, -20), /damaged/],
    [Buffer.from("Hello.\n"), /damaged/],
    [edited((text) => text.replace("Marlo", "Marla")), /checksum/],
    [edited((text) => text.replace(/end\t.*\n$/, "")), /cut short/],
    [edited((text) => text.replace('"001-office"', '"001-office","999-future"')), /newer release/],
  ]) {
    writeFileSync(file, content);
    await expect(restoreBackup(app.database, file, 0)).rejects.toThrow(problem);
  }
  expect(await history()).toEqual([]);
});

test("after an old backup is restored, the mailbox's later mail causes no second draw and no second report", async () => {
  const { game, file } = await backedUp((original) => original.order("draft"));
  const at = game.now + 60_000;
  const draft = game.toOfficer(/Weekly report/);
  const copy = await restored(file, game.now + DAY);
  const report = letter({ nickname: "Wren", address: BOT }, draft.body.split(/~{44}\n.*\n\n/)[1], {
    at,
    subject: "[Collar] Weekly report (2026w32)",
  });
  const mailbox = [
    letter(WREN, "approve", { subject: `Re: ${draft.subject}`, at }),
    throughList(Buffer.from(report), OFFICIAL),
    post(QUILL, COLLAR_DRAWS, { at }),
  ];
  for (const raw of mailbox) await copy.deliver(Buffer.from(raw));
  await copy.settle();
  expect(copy.sentTo(OFFICIAL)).toEqual([]);
  expect(copy.sentTo(WREN.address, /Draft/)).toEqual([]);
  expect((await copy.state()).selections[1]).toMatchObject({ player: "Quill", fingerprint: null });
  expect(copy.toOfficer().body.replace(/\s+/g, " ")).toContain("restored from a backup");
});

test("public mail that was waiting in a backup is put to the officer, not sent", async () => {
  const { game, file } = await backedUp(async (original) => {
    await original.order("draft");
    original.post = { send: async () => ({ fate: "down", problem: "It is down." }) };
    await original.order("approve");
  });
  const copy = await restored(file, game.now + 3_600_000);
  await copy.settle();
  expect(copy.sentTo(OFFICIAL)).toEqual([]);
  expect(copy.toOfficer().body.replace(/\s+/g, " ")).toContain("may or may not have gone out");
});

test("the running bot keeps only the newest daily backups", async () => {
  const game = await openGame({ settings: { COLLAR_BACKUPS: "2" } });
  for (let days = 0; days < 3; days++) await game.wait(DAY).then(() => rotateBackups(game.app));
  expect(readdirSync(join(game.environment.COLLAR_HOME, "backups"))).toEqual([
    "collar-2026-08-05.backup",
    "collar-2026-08-06.backup",
  ]);
});

test("verify finds altered mail and an altered board", async () => {
  const { game } = await backedUp();
  expect(await verify(game.app)).toEqual({ messages: 2, draws: 1, faults: [] });
  await game.app.write(({ sql }) =>
    sql.raw("UPDATE boards SET plaintext = plaintext || '0'; UPDATE message_bodies SET raw = 'x' WHERE id = 1"),
  );
  const { status, stdout } = await collar(game.environment, "verify");
  expect([status, stdout]).toEqual([1, expect.stringMatching(/match its hash.*\n.*match its fingerprint/)]);
});

test("verify finds an altered X", async () => {
  const { game } = await backedUp((original) => original.say(QUILL, commitTo("A=1 B=1")));
  await game.app.write(({ sql }) =>
    sql.raw(`ALTER TABLE entries DISABLE TRIGGER append_only;
      UPDATE entries SET body = jsonb_set(body, '{values,x}', '101'), recorded_at = now() WHERE body#>'{values,x}' IS NOT NULL`),
  );
  expect((await verify(game.app)).faults).toEqual([
    expect.stringMatching(/draw for entry \d+ does not match its hash/),
  ]);
});

test("the first release's backup still opens, whole", async () => {
  const settings = { ...OFFICE, ...(await scratchHome()) };
  await collarOk(settings, "restore", "test/fixtures/release-1.backup");
  const expected = JSON.parse(readFileSync("test/fixtures/release-1.json", "utf8"));
  expect(await collarJson(settings, "state", "--at", expected.state.at)).toMatchObject([expected.state]);
  expect(await collarJson(settings, "history")).toMatchObject(expected.history);
  expect(await collarJson(settings, "verify")).toEqual([expected.verify]);
  expect(await collarJson(settings, "board", "--player", "Marlo")).toEqual([expected.board]);
  expect(await collarJson(settings, "zendo", "show", "1")).toMatchObject([expected.zendo]);
});

test("after a restore, an old reply is not replayed, and a number that was shown names nothing else", async () => {
  const { game, file } = await backedUp();
  await game.say(QUILL, `If it is sunny, ${COLLAR_DRAWS}`);
  const shown = Number((await game.last()).id);
  const brief = await game.brief();
  const reply = (at: number) =>
    Buffer.from(letter(WREN, `reject ${shown} No.`, { subject: `Re: ${brief.subject}`, at }));

  const copy = await restored(file, game.now + DAY);
  await copy.deliver(reply(game.now));
  await copy.say(TANSY, COLLAR_DRAWS);
  await copy.deliver(reply(copy.now));
  await copy.settle();
  expect(copy.sentTo(WREN.address, /confirm/)).toEqual([]);
  await copy.reply(WREN, copy.toOfficer(), "confirm");
  await expect(copy.order(`reject ${shown} No.`)).rejects.toThrow(/no entry/);
  expect((await copy.state()).selections.map(({ player }) => player)).toEqual(["Marlo", "Tansy"]);

  const again = await restored(file, copy.now + DAY);
  await again.say(QUILL, COLLAR_DRAWS);
  expect(Number((await again.last()).id)).toBeGreaterThan(Number((await copy.last()).id));
});

test("large mail, archived or held, comes through a backup byte for byte", async () => {
  const game = await openGame({ settings: { COLLAR_RECEIVING_SERVER: "mx.example.net" } });
  const large = (word: string) => post(QUILL, `${word} ${"0123456789 ".repeat(200_000)}`);
  await game.import([post(QUILL, "Before."), large("Archived."), post(QUILL, "After.")]);
  await game.deliver(Buffer.from(large("Held.")));
  await game.settle();
  const [file, copy] = [join(scratchFolder(), "backup"), await scratchHome()];
  await collarOk(game.environment, "backup", file);
  await collarOk(copy, "restore", file);
  const hashes = (sql) =>
    sql.raw("SELECT md5(raw) FROM message_bodies UNION ALL SELECT md5(raw) FROM inbox WHERE state = 'held' ORDER BY 1");
  const { rows } = await (await scratchDatabase(copy)).read(hashes);
  expect([rows.length, rows]).toEqual([4, (await game.app.database.read(hashes)).rows]);
});
