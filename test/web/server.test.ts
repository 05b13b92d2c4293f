import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { clearTrouble, noteTrouble } from "../../src/store/troubles.js";
import { collar, OFFICE, runningCollar, startCollar, until } from "../support/collar.js";
import { scratchFolder, scratchHome } from "../support/database.js";
import { listen } from "../support/ports.js";
import { ask, openServedGame } from "./support.js";

const urlIn = (output, stream: string) =>
  until("the site", () => /http:\/\/127\.0\.0\.1:\d+\//.exec(output[stream])?.[0]);

test("the site only reads, answers only to loopback names, and sends its policy with every answer", async () => {
  const served = await openServedGame();
  for (const method of ["POST", "PUT", "PATCH", "DELETE", "OPTIONS"]) {
    for (const path of ["/", "/api/v1/state", "/health"])
      expect(await served.get(path, { method })).toMatchObject({ status: 405, headers: { allow: "GET, HEAD" } });
  }
  expect(await served.get("/api/v1/export/mail.mbox", { method: "HEAD" })).toMatchObject({ status: 200, text: "" });
  const statusAs = async (host: string) => (await served.get("/api/v1/state", { headers: { host } })).status;
  for (const host of ["localhost", "localhost:80", "[::1]:2702", "127.0.0.1"]) expect(await statusAs(host)).toBe(200);
  for (const host of ["served.example", "127.0.0.1.served.example", "localhost.example"])
    expect(await statusAs(host)).toBe(403);
  for (const path of ["/", "/nowhere", "/api/v1/state", "/assets/tool.js", "/api/v1/export/mail.mbox"]) {
    expect((await served.get(path)).headers, path).toMatchObject({
      "content-security-policy": expect.stringMatching(/^default-src 'none'; script-src 'self'; style-src 'self';/),
      "x-content-type-options": "nosniff",
    });
  }
  const { etag } = (await served.get("/assets/site.css")).headers;
  expect((await served.get("/assets/site.css", { headers: { "if-none-match": etag } })).status).toBe(304);
});

test("a site that listens on every address still answers only to its own names", async () => {
  const settings = { COLLAR_HTTP: "0.0.0.0:0", COLLAR_SITE_URL: "https://bingo.example/agora" };
  const served = await openServedGame({ settings });
  const statusAs = async (host: string) => (await served.get("/api/v1/state", { headers: { host } })).status;
  for (const host of ["localhost", "192.0.2.7:2702", "bingo.example", "Bingo.Example.:443"])
    expect(await statusAs(host), host).toBe(200);
  for (const host of ["other.example", "bingo.example.other.example", "192.0.2.7.other.example"])
    expect(await statusAs(host), host).toBe(403);
});

test("a password guards every route but the health route, whatever the user name or Host", async () => {
  const served = await openServedGame({ settings: { COLLAR_HTTP_PASSWORD: "eyes: döwn" } });
  for (const path of [
    "/",
    "/feed.atom",
    "/api/v1/state",
    "/api/v1/export/mail.mbox",
    "/assets/tool.js",
    "/health/../",
  ]) {
    const refused = { status: 401, headers: { "www-authenticate": expect.stringMatching(/^Basic /) } };
    expect(await served.get(path), path).toMatchObject(refused);
    for (const auth of ["eyes: döwn", "me:eyes", "me:", "me:eyes: döwn!"])
      expect((await served.get(path, { auth })).status).toBe(401);
    for (const auth of ["anyone:eyes: döwn", ":eyes: döwn"])
      expect((await served.get(path, { auth, headers: { host: "served.example" } })).status).toBe(200);
  }
  expect((await served.get("/health")).status).toBe(200);
});

test("the health route gives 503 for a recorded trouble, a failing part or a database that is out", async () => {
  const failing = [];
  const served = await openServedGame({ failing: () => failing });
  const health = () => served.get("/health").then(({ status, text }) => [status, JSON.parse(text)]);
  expect(await health()).toEqual([200, { ok: true, running: false, failing: [], undelivered: 0 }]);
  await served.app.write(({ sql, now }) => noteTrouble(sql, "mailbox", "Wrong password for bot@example.org", now));
  expect(await health()).toEqual([503, { ok: false, running: false, failing: ["mailbox"], undelivered: 0 }]);
  await served.app.write(({ sql }) => clearTrouble(sql, "mailbox"));
  failing.push("sorting");
  expect(await health()).toMatchObject([503, { ok: false, failing: ["sorting"] }]);
  failing.pop();
  await served.app.close();
  expect(await health()).toMatchObject([503, { ok: false, failing: ["database"] }]);
  expect(await served.get("/")).toMatchObject({
    status: 500,
    text: expect.stringContaining("cannot be read just now"),
  });
});

test("with its port taken, collar serve says what to do, while collar run works on and serves once it is free", async () => {
  const squatter = createServer();
  onTestFinished(() => void squatter.close());
  const maildir = scratchFolder();
  for (const part of ["new", "cur", "tmp"]) mkdirSync(join(maildir, part));
  const COLLAR_HTTP = `127.0.0.1:${await listen(squatter)}`;
  const settings = { ...OFFICE, ...(await scratchHome()), COLLAR_MAILDIR: maildir, COLLAR_HTTP };
  const bot = await runningCollar(settings);
  await until("the warning", () => bot.output.stderr.includes("the port is taken"));
  const [taken, off] = await Promise.all([
    collar(settings, "serve"),
    collar({ ...settings, COLLAR_HTTP: "off" }, "serve"),
  ]);
  expect(taken).toMatchObject({ status: 1, stderr: expect.stringContaining("Set COLLAR_HTTP to another host:port") });
  expect(off).toMatchObject({ status: 2, stderr: expect.stringContaining('COLLAR_HTTP is "off"') });
  squatter.close();
  expect(JSON.parse((await ask(await urlIn(bot.output, "stderr"), "/health")).text)).toMatchObject({ running: true });
  expect((await bot.stop()).status).toBe(0);
});

test("collar serve takes any free port if the usual one is taken, and stops cleanly", async () => {
  const squatter = createServer().listen(2702, "127.0.0.1");
  onTestFinished(() => void squatter.close());
  // If something else holds it, that does as well.
  await once(squatter, "listening").catch(() => {});
  const site = startCollar({ ...(await scratchHome()), COLLAR_HTTP: "" }, "serve");
  const url = await urlIn(site.output, "stdout");
  expect(url).not.toContain(":2702/");
  expect(JSON.parse((await ask(url, "/api/v1/state")).text)).toMatchObject({ bingoState: "paused" });
  expect((await site.stop()).status).toBe(0);
});

test("the demo serves its round until it is stopped", async () => {
  const demo = startCollar({ COLLAR_HTTP: "127.0.0.1:0" }, "demo");
  expect((await ask(await urlIn(demo.output, "stdout"), "/")).text).toContain("Bingo, says <bdi>Quill</bdi>");
  const { status, stdout } = await demo.stop();
  const lines = stdout.trim().split("\n");
  expect([status, lines[0], lines.at(-1)]).toEqual([
    0,
    expect.stringContaining("http://"),
    expect.stringContaining("http://"),
  ]);
});
