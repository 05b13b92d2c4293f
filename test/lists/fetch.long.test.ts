import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { PassThrough, pipeline } from "node:stream";
import { createServer } from "node:tls";
import { expect, onTestFinished, test } from "vitest";
import { runCommand } from "../../src/cli/program.js";
import { DAY, HOUR, MINUTE, WEEK } from "../../src/lib/time.js";
import { BUSINESS, newOffice, OFFICIAL } from "../setup/support.js";
import { collar, collarJson, collarOk, collarProcess, until } from "../support/collar.js";
import { plaintextIn } from "../support/game.js";
import { BOT, COLLAR_DRAWS, MARLO, QUILL, TANSY, throughProvider, WREN } from "../support/mail.js";
import { listen } from "../support/ports.js";

async function officeSetUp(prepare = (_office) => {}) {
  const office = await newOffice({ COLLAR_POLL_SECONDS: "0.5" });
  prepare(office);
  expect(await office.setup()).toMatchObject({ status: 0 });
  office.clock.pass(MINUTE);
  const { settings, mailman } = office;
  return Object.assign(office, {
    fetch: async (...words) => (await collarJson(settings, "fetch", ...words))[0],
    lookup: async (id) => (await collarJson(settings, "lookup", "message", id))[0],
    selecting: async () => (await collarJson(settings, "state"))[0].selections.map(({ player }) => player),
    /** What one run of the bot asks of the site. */
    asked: async () => {
      mailman.requests.length = 0;
      expect(await office.once()).toMatchObject({ status: 0 });
      return mailman.requests;
    },
  });
}

test("fetch takes the monthly text where there is no mbox, and the true copies once there is", async () => {
  const office = await officeSetUp(({ mailman }) => Object.assign(mailman, { servesMbox: false }));
  const { mailman, business, fetch, lookup, written } = office;
  const archive = `${mailman.origin}/cgi-bin/mailman/private`;
  await business.post(written(QUILL, "Café at noon?", { id: "a+b=c/d@example.org" }), { lost: true });
  expect(await fetch("--since", "2026-08-02")).toEqual({ new: 1, duplicate: 0, failed: 0 });
  expect(await lookup("a+b=c/d@example.org")).toMatchObject({
    text: expect.stringContaining("Caf? at noon"),
    archiveUrl: `${archive}/business/2026-August/000005.html`,
  });

  // The mbox has been edited, so its order no longer gives the pages' numbers.
  mailman.servesMbox = true;
  business.cutFromMbox = 1;
  await business.post(written(QUILL, "Or tea?", { id: "tea@example.org" }), { lost: true });
  expect(await fetch()).toEqual({ new: 2, duplicate: 10, failed: 0 });
  expect((await lookup("a+b=c/d@example.org")).text).toContain("Café at noon");
  expect((await lookup("tea@example.org")).archiveUrl).toBe(`${archive}/business/2026-August/000006.html`);
  expect((await lookup("2024-03-05@example.org")).archiveUrl).toBe(`${archive}/business/2024-March/000000.html`);
  expect(await fetch()).toEqual({ new: 0, duplicate: 12, failed: 0 });

  // A post that is waiting in the mailbox is still answered, as an imported one would not be.
  await business.post(written(MARLO, COLLAR_DRAWS));
  await fetch();
  await office.once();
  expect(office.sentTo(MARLO.address).map(plaintextIn)).toEqual([expect.stringContaining("collar-bingo")]);
});

test("the bot looks at the current month once a day, finds a post that never came, and tells of it once", async () => {
  const office = await officeSetUp();
  const { business, discussion, clock, asked, written, sentTo } = office;
  clock.pass(HOUR);
  expect(await asked()).toEqual([]);
  clock.pass(DAY);
  expect(await asked()).toEqual(["business", "official", "discussion"].map((list) => `${list}/2026-August.txt`));

  await business.post(written(MARLO, `Olé! ${COLLAR_DRAWS}`, { subject: "My board", id: "lost@example.net" }), {
    lost: true,
  });
  await discussion.post(written(QUILL, "Hello."), { lost: true });
  clock.pass(DAY);
  expect((await asked()).filter((path) => path.includes("mbox"))).toEqual(["business.mbox/business.mbox"]);
  expect(await office.selecting()).toEqual(["Quill", "Marlo"]);
  expect((await office.lookup("lost@example.net")).text).toContain("Olé!");

  for (const _week of [1, 2]) {
    clock.pass(WEEK);
    expect((await asked()).filter((path) => !path.endsWith(".txt"))).toEqual([]);
  }
  const telling = sentTo(WREN.address).filter(({ body }) => /never\s+got\s+1\s+post\s+to\s+business/.test(body));
  expect(telling.map(({ body }) => /"My\s+board"\s+from\s+Marlo/.test(body))).toEqual([true]);
});

test("a bot that keeps running makes the same daily check", async () => {
  const { business, clock, written, settings, selecting } = await officeSetUp();
  const stop = new AbortController();
  const streams = { stdin: new PassThrough(), stdout: new PassThrough().resume(), stderr: new PassThrough().resume() };
  const environment = { ...settings, COLLAR_HTTP: "off" };
  const running = runCommand(["run"], { environment, ...streams, clock: clock.now, stopSignal: () => stop.signal });
  await business.post(written(MARLO, COLLAR_DRAWS), { lost: true });
  clock.pass(DAY);
  await until("the missing post", async () => (await selecting()).includes("Marlo")).finally(() => stop.abort());
  expect(await running).toBe(0);
});

test("the archive vouches for a held post, but not for another text under its Message-ID", async () => {
  const office = await officeSetUp();
  const { business, imap, clock, written, settings } = office;
  office.signedBy = "relay.example.com";
  await business.post(written(MARLO, COLLAR_DRAWS));
  const quoting = await business.post(written(TANSY, `> ${COLLAR_DRAWS}\n\nGood luck.`));
  for (const forged of [quoting.replace("> I select", "I select"), quoting.replace(/Message-ID: </, "$&other.")])
    imap.deliver(throughProvider(forged, "example.com", clock.now()));

  expect(await office.asked()).toEqual(["business/2026-August.txt"]);
  expect(await office.selecting()).toEqual(["Quill", "Marlo"]);
  expect(office.sentTo(MARLO.address).map(plaintextIn)).toEqual([expect.stringContaining("collar-bingo")]);
  const [{ awaiting }] = await collarJson(settings, "status");
  expect(awaiting.filter(({ kind }) => kind === "set-aside")).toHaveLength(2);

  // The forgeries cost the site one more look, and then no more. Only after it is the officer asked.
  const asking = () => office.sentTo(WREN.address).filter(({ body }) => /H\d+ is held/.test(body));
  expect(asking()).toHaveLength(0);
  for (const looks of [1, 0]) {
    clock.pass(HOUR);
    expect(await office.asked()).toHaveLength(looks);
  }
  expect(asking()).toHaveLength(1);
});

test("with a provider that vouches for nothing, the archive alone gets the report published", async () => {
  const office = await officeSetUp((unset) => Object.assign(unset, { signedBy: null }));
  const { subject } = office.sentTo(WREN.address).at(-1);
  office.imap.deliver(office.written(WREN, "approve", { subject: `Re: ${subject}` }));
  await office.once();
  const reports = await collarJson(office.settings, "reports");
  expect(reports.map(({ messageId }) => messageId)).toContain(office.sentTo(OFFICIAL)[0].messageId);
});

test("the bot's own report counts as published when the mailbox hides its copy, letter for letter", async () => {
  const office = await officeSetUp();
  const { settings, clock, sentTo } = office;
  office.answerBrief("note: Søren, write to wren@example.org.");
  await office.once();
  office.hidesOwnPosts = true;
  office.answerBrief("approve");
  const running = office.once();
  await until("the report", () => office.official.posts.length === 5);
  // So that the run gives up waiting for the list's copy.
  clock.pass(MINUTE);
  await running;
  const [report] = sentTo(OFFICIAL);

  clock.pass(10 * MINUTE);
  expect(await office.asked()).toEqual(["official/2026-August.txt"]);
  expect((await collarJson(settings, "reports")).map(({ messageId }) => messageId)).toContain(report.messageId);
  expect((await office.lookup(report.messageId)).text).toContain("Søren, write to wren@example.org.");
  expect(await collarJson(settings, "status")).toMatchObject([{ drafts: [] }]);
});

test("a changed password is named with its remedy, which works", async () => {
  const office = await officeSetUp();
  office.business.members.get(BOT).password = "Changed1";
  const refused = { status: 1, stderr: expect.stringMatching(/business\/ refuses the bot's login.*collar setup/) };
  expect(await collar(office.settings, "fetch")).toMatchObject(refused);
  expect(await collarOk(office.settings, "status")).toContain(BUSINESS);
  expect(await office.setup()).toMatchObject({ status: 0 });
  expect(await office.fetch()).toMatchObject({ failed: 0 });

  office.business.members.get(BOT).password = "Changed2";
  office.clock.pass(DAY);
  expect(await office.once()).toMatchObject(refused);
  expect(await office.asked()).toEqual([]);
});

test("fetch needs no setup, given the address and the password", async () => {
  const { settings, mailman, business } = await newOffice({ COLLAR_PUBLIC_FORUMS: BUSINESS });
  expect(await collar(settings, "fetch")).toMatchObject({ status: 2, stderr: expect.stringContaining("collar setup") });
  business.addMember(BOT, "by hand");
  const given = { ...settings, COLLAR_DISCUSSION_FORUMS: BUSINESS, COLLAR_LIST_PASSWORD: "by hand" };
  const COLLAR_ARCHIVE_URL = `${mailman.origin}/cgi-bin/mailman/private/business`;
  expect(await collarJson({ ...given, COLLAR_ARCHIVE_URL }, "fetch")).toEqual([{ new: 5, duplicate: 0, failed: 0 }]);
});

test("the password goes to a site only once its certificate is trusted", async () => {
  const { settings, mailman, business } = await newOffice({
    COLLAR_PUBLIC_FORUMS: BUSINESS,
    COLLAR_DISCUSSION_FORUMS: BUSINESS,
  });
  business.addMember(BOT, "secret");
  const [key, cert] = ["key", "cert"].map((name) => join(settings.COLLAR_HOME, name));
  const request = "req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=lists -addext subjectAltName=IP:127.0.0.1";
  execFileSync("openssl", [...request.split(" "), "-keyout", key, "-out", cert], { stdio: "ignore" });
  const front = createServer({ key: readFileSync(key), cert: readFileSync(cert) }, (socket) => {
    pipeline(socket, connect(new URL(mailman.origin).port, "127.0.0.1"), socket, () => {});
  });
  onTestFinished(() => void front.close());
  const COLLAR_ARCHIVE_URL = `https://127.0.0.1:${await listen(front)}/cgi-bin/mailman/private/`;
  const given = { ...settings, COLLAR_ARCHIVE_URL, COLLAR_LIST_PASSWORD: "secret" };

  expect(await collar(given, "fetch")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("NODE_EXTRA_CA_CERTS"),
  });
  expect(mailman.requests).toEqual([]);
  const trusting = await collarProcess({ ...given, NODE_EXTRA_CA_CERTS: cert }, "fetch");
  expect(trusting).toMatchObject({ status: 0, stdout: "5 new, 0 duplicate, 0 failed.\n" });
});
