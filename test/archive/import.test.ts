import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { reread } from "../../src/archive/reread.js";
import { packagePath } from "../../src/lib/paths.js";
import { collar, collarJson, collarOk, startCollar, until } from "../support/collar.js";
import { scratchFolder, scratchHome } from "../support/database.js";
import { openGame } from "../support/game.js";
import { asMbox, BUSINESS, COLLAR_DRAWS, letter, MARLO, post, QUILL, UNPAUSE, WREN } from "../support/mail.js";

const chatter = (count: number, name = "talk") =>
  Array.from({ length: count }, (_, index) => post(QUILL, `Hello ${index}.`, { id: `${name}${index}@example.org` }));

test("a folder of every kind goes in, damage is reported with its place, and a repeat adds nothing", async () => {
  const { environment } = await openGame();
  const folder = scratchFolder();
  for (const part of ["maildir/cur", "maildir/new", "maildir/tmp"]) mkdirSync(join(folder, part), { recursive: true });
  const files = {
    "a.mbox": asMbox([...chatter(2, "a"), "\0\0 not mail\n", ...chatter(1, "b")]),
    "b.txt.gz": gzipSync(asMbox(chatter(2, "c"))),
    "broken.gz": gzipSync(asMbox(chatter(1, "d"))).subarray(0, -12),
    "one.eml": chatter(1, "e")[0],
    "maildir/cur/1:2,S": chatter(1, "f")[0],
    "maildir/tmp/2": chatter(1, "g")[0],
    "maildir/dovecot-uidlist": "3 V1",
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  const { status, stdout, stderr } = await collar(environment, "import", folder, "--json");
  expect([status, JSON.parse(stdout)]).toEqual([0, { new: 7, duplicate: 0, failed: 2 }]);
  expect(stderr).toMatch(/a\.mbox, line 21 \(message 3\).*\n.*broken\.gz.*breaks off/);
  expect(await collarJson(environment, "import", folder)).toEqual([{ new: 0, duplicate: 7, failed: 2 }]);
});

test("pipermail's copy, from standard input, is the same message as the list's", async () => {
  const game = await openGame();
  await game.import([
    post(WREN, `${UNPAUSE}\nAsk wren@example.org.`, { id: "u@example.org", at: "2026-08-04T09:00Z" }),
  ]);
  const piper = (name: string, id: string, words: string) =>
    `From ${name} at example.org  Tue Aug  4 09:00:00 2026\nFrom: ${name} at example.org (A Player)\nDate: Tue, 4 Aug 2026 09:00:00 +0000\nSubject: BUS: bingo\nMessage-ID: <${id}@example.org>\n\n${words}\n\n`;
  const run = startCollar(game.environment, "import", "-", "--forum", BUSINESS, "--json");
  run.child.stdin.end(
    gzipSync(piper("wren", "u", `${UNPAUSE}\nAsk wren at example.org.`) + piper("quill", "s", COLLAR_DRAWS)),
  );
  expect(JSON.parse((await run.ended).stdout)).toEqual({ new: 1, duplicate: 1, failed: 0 });
  expect((await game.history()).map(({ player, outcome }) => `${player} ${outcome}`)).toEqual([
    "Wren effective",
    "Quill effective",
  ]);
});

test("a copy that shows its sender mends one that had scrambled it", async () => {
  const game = await openGame();
  const whole = post(WREN, UNPAUSE, { id: "u@example.org", at: game.now });
  await game.import([whole.replace(/^From: .*/m, "From: wr#n ex%mple")]);
  expect(await game.history()).toMatchObject([{ outcome: "pending" }]);
  await game.import([whole]);
  expect(await game.history()).toMatchObject([{ outcome: "effective", player: "Wren" }]);
});

test("an import killed midway can be run again", async () => {
  const { environment, app } = await openGame();
  const mail = chatter(1000);
  const run = startCollar(environment, "import", "-");
  run.child.stdin.write(asMbox(mail));
  const stored = () => app.read(({ sql }) => sql("messages").pluck("message_id"));
  await until("a first batch", async () => (await stored()).length > 0);
  await run.stop("SIGKILL");
  const tally = await collarJsonFrom(environment, asMbox(mail));
  expect(tally.new + tally.duplicate).toBe(1000);
  expect(tally.new * tally.duplicate).toBeGreaterThan(0);
  expect(await stored()).toHaveLength(1000);
});

async function collarJsonFrom(environment, mbox: string) {
  const file = join(scratchFolder(), "all.mbox");
  writeFileSync(file, mbox);
  return (await collarJson(environment, "import", file))[0];
}

test("an export holds list mail alone, and imports into the same history", async () => {
  const game = await openGame();
  await game.say(WREN, UNPAUSE);
  await game.say(MARLO, `From now on:\n\n${COLLAR_DRAWS}`);
  await game.import([letter(QUILL, "Between us.")]);
  const mbox = await collarOk(game.environment, "export", "mbox");
  expect(mbox).not.toMatch(/Between us|collar-bingo-v1|Draft/);
  expect(await collarJsonFrom(game.environment, mbox)).toEqual({ new: 0, duplicate: 2, failed: 0 });
  expect(await collarJsonFrom(await scratchHome(), mbox)).toEqual({ new: 2, duplicate: 0, failed: 0 });
});

test("reread shows what an older grammar got wrong, changes nothing until told, and keeps ids", async () => {
  const game = await openGame();
  await game.say(WREN, UNPAUSE);
  await game.say(MARLO, COLLAR_DRAWS);
  await game.say(QUILL, "I deregister.");
  expect(await reread(game.app)).toEqual([]);
  const [, misread, missed] = (await game.history()).map(({ id }) => id);
  // The record as an older release might have left it.
  await game.app.database.write((sql) =>
    sql.raw(`ALTER TABLE entries DISABLE TRIGGER append_only;
      UPDATE entries SET body = jsonb_set(body, '{announcement,certainty}', '"doubtful"') WHERE id = ${misread};
      DELETE FROM entries WHERE id = ${missed}`),
  );
  const outcomes = async () =>
    (await collarJson(game.environment, "history")).map(({ id, outcome }) => [id, outcome]).slice(1);
  expect(await collarOk(game.environment, "reread")).toMatch(
    /- select.*doubtful.*\n {2}\+ select.*\n.*\n {2}- nothing\n {2}\+ deregister/,
  );
  expect(await outcomes()).toEqual([[misread, "pending"]]);
  await collarOk(game.environment, "reread", "--apply");
  expect(await outcomes()).toEqual([
    [misread, "effective"],
    [expect.any(String), "effective"],
  ]);
  expect(await collarOk(game.environment, "reread")).toBe("");
});

test("an import believes the archive's own receipt, but not one that the sender wrote", async () => {
  const game = await openGame();
  const stamped = (minute: string, archived: string) =>
    post(QUILL, COLLAR_DRAWS, {
      at: "2026-08-01T09:00Z",
      headers: [
        `Received: by vps.agoranomic.org; 4 Aug 2026 09:${minute}:00 +0000`,
        `X-List-Received-Date: ${archived} +0000`,
      ],
    });
  await game.import([stamped("00", "4 Aug 2026 09:00:05"), stamped("30", "1 Aug 2026 09:00:01")]);
  expect((await game.history()).map(({ at }) => at)).toEqual(["2026-08-04T09:00:05.000Z", "2026-08-04T09:30:00.000Z"]);
});

test("a report that was saved with its PGP armour is read like any other", async () => {
  const home = await scratchHome();
  await collarOk(home, "roster", "import", packagePath("test/fixtures/registrar-pgp-signed.txt"));
  expect(await collarJson(home, "roster", "list")).toHaveLength(8);
});
