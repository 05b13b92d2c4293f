import { mkdirSync, writeFileSync } from "node:fs";
import { createServer, Socket } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { expect, onTestFinished, test, vi } from "vitest";
import { openLog } from "../../src/lib/log.js";
import { HOUR } from "../../src/lib/time.js";
import { examineTrust } from "../../src/ops/trust.js";
import { Settings } from "../../src/settings/settings.js";
import { queuedMailIn, queueMail } from "../../src/store/outbox.js";
import { deliver } from "../../src/transport/mail/delivery.js";
import { imapMailbox } from "../../src/transport/mail/imap.js";
import { isRefusedLogin } from "../../src/transport/mail/server.js";
import { smtpPost } from "../../src/transport/mail/smtp.js";
import { OFFICE } from "../support/collar.js";
import { scratchDatabase, scratchFolder, scratchHome } from "../support/database.js";
import { imapServer, PASSWORD, smtpServer } from "../support/mail-servers.js";
import { listen } from "../support/ports.js";

const send = (url, seconds?) =>
  smtpPost(new URL(url), seconds).send(
    { from: "b@example.org", to: "a@example.org" },
    Buffer.from("To: a\r\n\r\nb\r\n"),
    async () => true,
  );

test.for([
  ["onAuth", 454, "4.7.0 Too many login attempts", "down", /refuses for now/],
  ["onAuth", 535, "5.7.139 Authentication unsuccessful", "down", /only OAuth/],
  ["onConnect", 421, "4.3.2 Shutting down", "down", /refuses for now/],
  ["onMailFrom", 451, "4.3.0 Busy", "down", /refuses for now/],
  ["onRcptTo", 450, "4.2.0 Greylisted", "deferred", /450/],
  ["onRcptTo", 550, "5.1.1 No such user", "refused", /550/],
  ["onData", 550, "5.4.5 Daily user sending quota exceeded", "down", /refuses for now/],
  ["onData", 550, "5.7.26 Unauthenticated email", "refused", /550/],
])("SMTP's answer at %s, %i %s, makes the fate %s and is quoted", async ([stage, responseCode, words, fate, cause]) => {
  const refuse = (...given) => {
    const done = () => given.at(-1)(Object.assign(new Error(words), { responseCode }));
    stage === "onData" ? given[0].resume().on("end", done) : done();
  };
  const result = await send((await smtpServer({ [stage]: refuse })).url);
  expect(result).toEqual({ fate, problem: expect.stringContaining(words) });
  expect(result.problem).toMatch(cause);
});

test.for([
  ["[UNAVAILABLE] Try later", /refuses for now, saying "\[UNAVAILABLE\] Try later"/],
  ["[UNAVAILABLE] The password store refused the query", /refuses for now/],
  ["[ALERT] Too many simultaneous connections.", /refuses for now.*simultaneous/],
  [`[AUTHENTICATIONFAILED] Not ${PASSWORD}`, /user name or password.*Not \[hidden\]/],
])("IMAP's NO %s is told apart, and quoted", async ([words, cause]) => {
  const server = createServer((socket) => {
    socket.on("error", () => {}).write("* OK [CAPABILITY IMAP4rev1] Ready\r\n");
    createInterface(socket)
      .on("error", () => {})
      .on("line", (line) =>
        socket.write(`${line.split(" ")[0]} ${/LOGIN/.test(line) ? `NO ${words}` : "OK Done"}\r\n`),
      );
  });
  onTestFinished(() => void server.close());
  const url = new URL(`imap://bot:${PASSWORD}@127.0.0.1:${await listen(server)}`);
  const { message } = await imapMailbox(url, 10)
    .probe()
    .catch((error) => error);
  expect(message).toMatch(cause);
  expect(isRefusedLogin(message)).toBe(words.includes("AUTHENTICATIONFAILED"));
});

test("the answer to the final dot is awaited for ten minutes", async () => {
  const [smtp, waits] = [await smtpServer(), vi.spyOn(Socket.prototype, "setTimeout")];
  onTestFinished(() => waits.mockRestore());
  const atDot = new Promise((resolve) => {
    smtp.onMail = () =>
      resolve(waits.mock.contexts.find((socket) => smtp.url.endsWith(`:${socket.remotePort}`)).timeout);
  });
  await send(smtp.url);
  expect(await atDot).toBe(600_000);
});

async function outboxOf(count: number, smtp, seconds = 5) {
  const database = await scratchDatabase();
  await database.write(async (sql) => {
    for (let at = 0; at < count; at++)
      await queueMail(sql, { key: `k${at}`, audience: "player", to: `p${at}@example.org`, subject: "a", body: "b" }, 0);
  });
  let now = 0;
  const settings = new Settings({ ...OFFICE, COLLAR_HOME: scratchFolder() });
  const post = smtpPost(new URL(smtp.url), seconds);
  const courier = { database, settings, post, clock: () => now, log: openLog("silent"), mayPublish: async () => true };
  return {
    pass: () => {
      now += HOUR;
      return deliver(courier);
    },
    mailIn: (state) => database.read((sql) => queuedMailIn(sql, state)),
  };
}

test("a server that puts mail off is left after three tries, and mail behind those still goes", async () => {
  const smtp = await smtpServer();
  const conduct = vi.fn(({ to }) => (to === "p4@example.org" ? "accept" : "defer"));
  smtp.conduct = conduct;
  const outbox = await outboxOf(100, smtp);
  expect([await outbox.pass(), conduct.mock.calls.length]).toEqual([null, 3]);
  expect(await outbox.pass()).toBe(1);
  expect(await outbox.mailIn("queued")).toHaveLength(99);
});

test("private mail that is taken but never answered goes three times, and is then the officer's to resend", async () => {
  const smtp = await smtpServer();
  smtp.conduct = () => "withhold";
  const outbox = await outboxOf(1, smtp, 1.5);
  for (let pass = 0; pass < 5; pass++) await outbox.pass();
  expect(smtp.received).toHaveLength(3);
  expect(await outbox.mailIn("failed")).toMatchObject([{ problem: expect.stringContaining("may have arrived") }]);
});

const listMail = (...results) =>
  `${results.map((one) => `Authentication-Results: ${one}\n`).join("")}List-Id: <agora-business.agoranomic.org>\n\nHello.\n`;
const SIGNED = listMail("bimi.icloud.com; bimi=skipped", "dkim-verifier.icloud.com; dkim=pass header.d=agoranomic.org");
const UNSIGNED = listMail("mx.google.com; dkim=none");
const SELF_MADE = listMail("other.example; dkim=pass header.d=agoranomic.org");

test.for([
  ["", [SIGNED, "Subject: private\n\nHello.\n"], "failed", /COLLAR_RECEIVING_SERVER=icloud.com/],
  ["mx.google.com", [SIGNED], "failed", /COLLAR_RECEIVING_SERVER=icloud.com/],
  ["icloud.com", [SIGNED], "ok", /vouches for each/],
  ["icloud.com", [SIGNED, SIGNED, SELF_MADE], "warning", /1 of the newest 3.*admit/],
  ["mx.google.com", [UNSIGNED], "failed", /agora-business@agoranomic.org.*DKIM/],
  ["", [UNSIGNED, UNSIGNED, SELF_MADE], "failed", /Use a provider/],
  ["none", [SIGNED], "warning", /anyone can forge/],
])(
  "doctor tries the setting %j on list mail, by IMAP and in a Maildir (%#)",
  async ([server, mails, verdict, detail]) => {
    const [imap, maildir] = [await imapServer(), scratchFolder()];
    mkdirSync(join(maildir, "new"));
    for (const [at, raw] of mails.entries()) {
      imap.deliver(raw);
      writeFileSync(join(maildir, "new", `${at}`), raw);
    }
    const home = await scratchHome();
    for (const mailbox of [{ COLLAR_IMAP_URL: imap.url }, { COLLAR_MAILDIR: maildir }]) {
      const settings = new Settings({ ...mailbox, ...home, COLLAR_RECEIVING_SERVER: server });
      expect(await examineTrust(settings)).toEqual([{ part: "trust", verdict, detail: expect.stringMatching(detail) }]);
    }
  },
);
