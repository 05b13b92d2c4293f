import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { Alarm } from "../../src/bot/alarm.js";
import { readMessage } from "../../src/language/read-message.js";
import { LIMITS } from "../../src/lib/limits.js";
import { openLog } from "../../src/lib/log.js";
import { MINUTE } from "../../src/lib/time.js";
import { AGORAN_FORUMS } from "../../src/mime/forum.js";
import { Settings } from "../../src/settings/settings.js";
import { composeMail } from "../../src/transport/mail/compose.js";
import { imapMailbox } from "../../src/transport/mail/imap.js";
import { serverAt } from "../../src/transport/mail/server.js";
import { smtpPost } from "../../src/transport/mail/smtp.js";
import { collar, collarJson, collarProcess, OFFICE, runningCollar, startCollar, until } from "../support/collar.js";
import { scratchFolder, scratchHome } from "../support/database.js";
import { post, QUILL, UNPAUSE, WREN } from "../support/mail.js";
import { imapServer, mailServers, PASSWORD, smtpServer, startHoodiecrow } from "../support/mail-servers.js";
import { freePort } from "../support/ports.js";

const ENVELOPE = { from: "bot@example.org", to: "quill@example.org" };
const RAW = Buffer.from("Subject: hello\r\n\r\nHello.\r\n");

test.for([
  ["accept", "sent"],
  ["defer", "deferred"],
  ["refuse", "refused"],
  ["withhold", "unknown"],
])("when an SMTP server chooses to %s, the mail's fate is %s", async ([conduct, fate]) => {
  const smtp = await smtpServer();
  smtp.conduct = () => conduct;
  expect((await smtpPost(new URL(smtp.url), 2).send(ENVELOPE, RAW, async () => true)).fate).toBe(fate);
});

test("mail is not begun when the server is down or refuses the password, and not sent if withheld at the last moment", async () => {
  const smtp = await smtpServer();
  const never = () => Promise.reject(new Error("It was begun."));
  expect(await smtpPost(new URL(`smtp://127.0.0.1:${await freePort()}`), 2).send(ENVELOPE, RAW, never)).toMatchObject({
    fate: "down",
  });
  const refused = await smtpPost(new URL(smtp.url.replace(PASSWORD, "wrong")), 2).send(ENVELOPE, RAW, never);
  expect(refused).toEqual({ fate: "down", problem: expect.stringContaining("refused the user name or password") });
  expect(await smtpPost(new URL(smtp.url), 2).send(ENVELOPE, RAW, async () => false)).toEqual({ fate: "withheld" });
  expect(smtp.received).toEqual([]);
});

test("TLS is verified: a certificate works only once its authority is trusted", async ({ skip }) => {
  if (spawnSync("openssl", ["version"]).status !== 0) skip("openssl is not installed");
  const folder = scratchFolder();
  const [key, cert] = [join(folder, "key.pem"), join(folder, "cert.pem")];
  const request = "req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=test -addext subjectAltName=IP:127.0.0.1".split(
    " ",
  );
  execFileSync("openssl", [...request, "-keyout", key, "-out", cert], { stdio: "ignore" });
  const { url } = await smtpServer({ secure: true, key: readFileSync(key), cert: readFileSync(cert) });
  const secure = url.replace("smtp:", "smtps:");
  await expect(imapMailbox(new URL(secure.replace("smtps", "imaps")), 2).probe()).rejects.toThrow(/cannot be verified/);
  const settings = { ...OFFICE, ...(await scratchHome()), COLLAR_SMTP_URL: secure };
  expect((await collar(settings, "doctor")).stdout).toMatch(/FAILED +SMTP: The TLS certificate/);
  expect((await collarProcess({ ...settings, NODE_EXTRA_CA_CERTS: cert }, "doctor")).stdout).toMatch(/ok +SMTP/);
});

test("only loopback is excused from STARTTLS", () => {
  const excused = (host: string) => serverAt(new URL(`imap://${host}`), "", { plain: 1, secure: 2 }).loopback;
  expect(["127.0.0.1", "localhost", "[::1]", "127.0.0.1.example.org", "localhost.example.org"].map(excused)).toEqual([
    true,
    true,
    true,
    false,
    false,
  ]);
});

test("a subject or parent with line breaks adds no header", async () => {
  const mail = {
    key: "k",
    audience: "player",
    recipient: QUILL.address,
    message_id: null,
    created_at: new Date(0),
    body: "",
  } as const;
  const settings = new Settings({ ...OFFICE, COLLAR_HOME: scratchFolder() });
  const { raw } = await composeMail(
    { ...mail, subject: "a\r\nBcc: x@example.org", in_reply_to: "a>\r\nBcc: <x@example.org" },
    settings,
    0,
  );
  expect(raw.toString()).not.toMatch(/^Bcc/im);
});

test("IDLE alone brings new mail, once each, and a message past the size limit is cut short", async () => {
  const imap = await imapServer();
  const [stored, stop] = [[], new AbortController()];
  let caughtUp = false;
  const intake = {
    cursor: async () => undefined,
    store: async (mails) => void stored.push(...mails),
    junk: async () => {},
    caughtUp: async () => {
      caughtUp = true;
    },
  };
  const watching = imapMailbox(new URL(imap.url), 3600).watch(intake, stop.signal);
  onTestFinished(() => watching.catch(() => {}));
  await until("the empty mailbox to be read", () => caughtUp);
  for (const [index, body] of ["one", `${"x".repeat(999)}\n`.repeat(11_000), "three"].entries()) {
    imap.deliver(post(QUILL, body));
    await until("the mail", () => stored.length > index);
  }
  stop.abort();
  expect(stored.map(({ raw }) => raw.length > LIMITS.messageBytes && raw.length)).toEqual([
    false,
    LIMITS.messageBytes + 1,
    false,
  ]);
});

test("a message that the server lists but will not send is reported, not passed over", async () => {
  const port = await freePort();
  const server = await startHoodiecrow(port);
  onTestFinished(server.stop);
  server.deliver(post(QUILL, "Hello."));
  server.withholdBodies();
  const [stored, stop] = [[], new AbortController()];
  const intake = {
    cursor: async () => undefined,
    store: async (mails) => void stored.push(...mails),
    junk: async () => {},
    caughtUp: async () => stop.abort(),
  };
  await imapMailbox(new URL(`imap://bot:${PASSWORD}@127.0.0.1:${port}`), 60).watch(intake, stop.signal);
  await expect(readMessage(stored[0].raw, { forums: AGORAN_FORUMS })).rejects.toThrow(/not a mail message/);
  expect(stored[0].raw.toString()).toContain("UID 1");
});

test("a wrong IMAP password is explained in the log, in status and by mail, and nothing is drafted blind", async () => {
  const { settings: servers, next, smtp } = await mailServers();
  const settings = {
    ...OFFICE,
    ...(await scratchHome()),
    ...servers,
    COLLAR_IMAP_URL: servers.COLLAR_IMAP_URL.replace(PASSWORD, "not-this"),
  };
  const bot = startCollar(settings, "run");
  expect((await next(WREN.address, /failing/)).body.replace(/\s+/g, " ")).toContain("Correct them in COLLAR_IMAP_URL");
  expect((await collarJson(settings, "status"))[0].awaiting).toMatchObject([{ kind: "trouble" }]);
  const { stderr, status } = await bot.stop();
  expect([status, stderr]).toEqual([0, expect.stringContaining("refused the user name or password")]);
  expect(stderr).not.toMatch(/not-this|\n\s+at /);
  expect(smtp.received).toHaveLength(1);
});

test("a Maildir is watched and left as it was, and with no SMTP mail goes to a private Maildir", async () => {
  const [home, maildir] = [await scratchHome(), scratchFolder()];
  for (const part of ["new", "cur", "tmp"]) mkdirSync(join(maildir, part));
  writeFileSync(join(maildir, "cur/1:2,S"), post(QUILL, "I call bingo!", { at: "2026-08-01" }));
  const settings = { ...OFFICE, ...home, COLLAR_MAILDIR: maildir };
  await runningCollar(settings);
  writeFileSync(join(maildir, "tmp/2"), post(WREN, UNPAUSE));
  renameSync(join(maildir, "tmp/2"), join(maildir, "new/2"));
  await until("the unpause", async () => (await collarJson(settings, "history")).length === 2);
  expect(["cur", "new"].map((part) => readdirSync(join(maildir, part)))).toEqual([["1:2,S"], ["2"]]);
  const outgoing = join(home.COLLAR_HOME, "outgoing/new");
  const name = await until(
    "the draft",
    () => statSync(outgoing, { throwIfNoEntry: false }) && readdirSync(outgoing)[0],
  );
  expect(statSync(join(outgoing, name)).mode & 0o077).toBe(0);
});

test("a database that stays down is mailed to the officer directly, once a day", async () => {
  const smtp = await smtpServer();
  let now = 0;
  const settings = new Settings({ ...OFFICE, COLLAR_HOME: scratchFolder() });
  const alarm = new Alarm(settings, smtpPost(new URL(smtp.url), 5), openLog("silent"), () => now);
  const counts = [];
  for (now of [0, 4, 5, 60].map((minutes) => minutes * MINUTE)) {
    await alarm.guard("database", () => Promise.reject(new Error("No space left on device")));
    counts.push(smtp.received.length);
  }
  expect(counts).toEqual([0, 0, 1, 1]);
  expect(alarm.failing()).toEqual(["database"]);
  await alarm.guard("database", async () => {});
  expect(alarm.failing()).toEqual([]);
});
