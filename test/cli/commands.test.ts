import { createHash } from "node:crypto";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Settings } from "../../src/settings/settings.js";
import { collar, collarJson, collarOk, OFFICE } from "../support/collar.js";
import { scratchFolder, scratchHome } from "../support/database.js";
import { SAVED_FORMS } from "../support/forms.js";
import { agoranText, openGame, REGISTRAR, REGULATIONS } from "../support/game.js";
import { post, QUILL, UNPAUSE, WREN } from "../support/mail.js";
import { mailServers } from "../support/mail-servers.js";
import { freePort } from "../support/ports.js";

test("the sample round can be imported, ruled on and questioned", async ({ skip }) => {
  const regulations = agoranText("acorn-2026-07-26.txt", skip);
  const { environment: settings } = await openGame({ bare: true });
  await collarOk(settings, "roster", "import", REGISTRAR);
  await collarOk(settings, "regulations", "import", regulations);
  expect(await collarJson(settings, "import", "test/fixtures/round.mbox")).toEqual([
    { new: 16, duplicate: 0, failed: 0 },
  ]);
  const [{ pending, selections }] = await collarJson(settings, "state");
  expect(selections[0]).toEqual({
    player: "Quill",
    method: "secret-draw",
    fingerprint: expect.stringMatching(/^735ba/),
    x: 14,
    y: 77,
  });
  await collarOk(settings, "accept", pending[0].id);
  expect(await collarJson(settings, "state", "--at", "2026-08-16T08:59Z")).toMatchObject([
    { bingoState: "unpaused", wins: [] },
  ]);
  expect(
    await collarJson(settings, "history", "--player", "tansy", "--kind", "call-bingo", "--until", "2026-08-14"),
  ).toMatchObject([{ messageId: "wrong-plaintext@example.org" }]);
  expect((await collarOk(settings, "explain", pending[0].id)).replace(/\s+/g, " ")).toMatch(
    /> I call bingo.*SHA-256, as a line, with a final newline.*Accepted by Wren/,
  );
  const [{ squares }] = await collarJson(settings, "board", ..."--a 62 --b 91 --x 14 --y 77".split(" "));
  expect(await collarJson(settings, "rounds")).toMatchObject([{ winner: "Quill", pattern: "row-3", squares }]);
  expect((await collarOk(settings, "export", "history")).trim().split("\r\n")).toHaveLength(16);
  expect(await collarOk(settings, "report", "--at", "2026-08-13")).toContain("X=60, Y=93");
});

test("a commitment and a call written by the players' tools win", async () => {
  const game = await openGame();
  const [{ file, fingerprint, message }] = await collarJson(game.environment, "commit", "--a", "7");
  expect(createHash("sha256").update(readFileSync(file)).digest("hex")).toBe(fingerprint);
  expect(statSync(file).mode & 0o077).toBe(0);
  await game.say(WREN, UNPAUSE);
  await game.say(QUILL, message);
  await game.say(QUILL, await collarOk(game.environment, "call", file, "the I column"));
  await game.order(`accept ${(await game.last()).id}`);
  expect((await game.game()).history.at(-1)).toMatchObject({ outcome: "effective", call: { pattern: "column-2" } });
});

test("with no mailbox, start says so and plays the demo through to an approved report", async () => {
  const { status, stdout, stderr } = await collar({ COLLAR_HOME: scratchFolder() }, "start", "--once");
  expect([status, stderr]).toEqual([0, expect.stringContaining("No mailbox is configured")]);
  expect(stdout.match(/PAST WINNERS\n-+\n.*Quill/g)).toHaveLength(1);
  // The story quotes a daubed board, a call with a citation for each event, and the question that it raises.
  for (const part of [/\| .*\[ ?\d+\]/, /\| I call bingo.*Event \d+/s, /\| Q1\. /]) expect(stdout).toMatch(part);
  expect(stdout.split("\n").length).toBeLessThan(125);
});

test("the verbose demo prints every mail, and none says that an event cannot be watched", async () => {
  const stdout = await collarOk({}, "demo", "--once", "--verbose");
  const toList = stdout.split(/^#{72}$/m).filter((mail) => mail.includes("To:      agora-official"));
  expect(toList.filter((mail) => /PAST WINNERS\n-+\n.*Quill/.test(mail))).toHaveLength(1);
  expect(stdout).not.toMatch(/cannot\s+watch/);
});

test("a mistake gets a plain message that says what to do, and the right exit status", async () => {
  const { environment: settings } = await openGame();
  const noServer = { DATABASE_URL: `postgres://collar:hunter2@127.0.0.1:${await freePort()}/collar` };
  for (const [more, words, status, message] of [
    [{}, "run", 2, /COLLAR_IMAP_URL is not set.*collar init/],
    [{ COLLAR_IMAP_URL: "hunter2" }, "run", 2, /COLLAR_IMAP_URL .*cannot be read/],
    [noServer, "state", 1, /Cannot use the database.*DATABASE_URL/],
    [{}, `regulations import ${REGISTRAR}`, 1, /no regulation CR1/],
    [{}, `roster import ${REGULATIONS}`, 1, /Registrar's weekly report/],
    [{}, "import nowhere.mbox", 1, /no such file/],
    [{}, "state --at 2026-02-31", 2, /needs a date or a time/],
    [{}, "board --a 0 --b 1 --x 1 --y 1", 2, /1 to 100/],
    [{}, "accept 999", 1, /no entry 999/],
    [{}, "reject 1", 2, /reason is needed/],
    [{}, "frobnicate", 2, /unknown command/],
  ] as const) {
    const result = await collar({ ...settings, ...more }, ...words.split(" "));
    expect(result, words).toEqual({ status, stdout: "", stderr: expect.stringMatching(message) });
    expect(result.stderr).not.toMatch(/hunter2|\n\s+at /);
  }
});

test("parse needs no database, and no setting that it does not use", async () => {
  const file = join(scratchFolder(), "a.eml");
  writeFileSync(file, post(WREN, UNPAUSE, { at: "2026-08-04T09:00Z" }));
  expect(
    await collarJson({ COLLAR_HOME: join(file, "nowhere"), DATABASE_URL: "x", COLLAR_IMAP_URL: "x" }, "parse", file),
  ).toMatchObject([
    {
      file,
      forum: "public",
      time: "2026-08-04T09:00:00.000Z",
      sender: { address: WREN.address },
      announcements: [{ kind: "unpause", certainty: "clear" }],
    },
  ]);
});

test("init writes private settings that read back however they are saved, and never overwrites them", async () => {
  const COLLAR_HOME = join(scratchFolder(), "new");
  await collarOk({ COLLAR_HOME, ...OFFICE, COLLAR_HTTP_PASSWORD: "a # b" }, "init");
  const file = join(COLLAR_HOME, "collar.env");
  const text = readFileSync(file, "utf8");
  await collarOk({ COLLAR_HOME }, "init");
  expect([readFileSync(file, "utf8"), statSync(file).mode & 0o077]).toEqual([text, 0]);
  for (const save of Object.values(SAVED_FORMS)) {
    writeFileSync(file, save(text));
    const settings = new Settings({ COLLAR_HOME, COLLAR_ADDRESS: "other@example.org" });
    expect([
      settings.get("COLLAR_OFFICER"),
      settings.get("COLLAR_HTTP_PASSWORD"),
      settings.get("COLLAR_ADDRESS"),
    ]).toEqual([WREN, "a # b", "other@example.org"]);
  }
  writeFileSync(file, "# Olé\nCOLLAR_HTTP_PASSWORD=Søren\n", "latin1");
  expect(() => new Settings({ COLLAR_HOME })).toThrow(/line 2: .* Save the file as UTF-8/);
  writeFileSync(file, "# Mine\nhunter2\n");
  expect(() => new Settings({ COLLAR_HOME })).toThrow(/line 2: this is not a setting/);
});

test("doctor says how to mend each part, and passes once they are mended", async () => {
  const { settings: servers, smtp } = await mailServers();
  const settings = { ...OFFICE, ...(await scratchHome()), ...servers };
  const ill = await collar(
    { ...settings, COLLAR_IMAP_URL: servers.COLLAR_IMAP_URL.replace("INBOX", "Nowhere") },
    "doctor",
  );
  expect(ill.status).toBe(1);
  expect(ill.stdout.replace(/\s+/g, " ")).toMatch(
    /WARNING trust.*forge list mail.*FAILED mailbox.*"Nowhere".*FAILED regulations.*regulations import.*WARNING roster/,
  );
  await openGame({ home: settings });
  const findings = await collarJson({ ...settings, COLLAR_RECEIVING_SERVER: "mx.example.org" }, "doctor");
  expect(findings.map(({ verdict }) => verdict)).toEqual(Array(8).fill("ok"));
  expect(smtp.received).toEqual([]);
});
