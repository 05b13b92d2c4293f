// A private Mailman 3 on loopback, from Debian's package, with the bot as a list's one subscriber.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { promisify } from "node:util";
import { createTransport } from "nodemailer";
import { onTestFailed, onTestFinished } from "vitest";
import { packagePath } from "../../src/lib/paths.js";
import { until } from "./collar.js";
import { scratchFolder } from "./database.js";
import { BOT } from "./mail.js";
import { smtpServer } from "./mail-servers.js";
import { freePort } from "./ports.js";

const BIN = "/usr/lib/mailman3/bin";
const FOR_POSTS = ["lmtp", "in", "pipeline", "out"];
const RUNNERS = [...FOR_POSTS, "command", "virgin"];

export interface List {
  address: string;
  prefix: string;
  rewriting: "munge_from" | "wrap_message";
  replyTo?: string;
  /** Given this, the bot is not a member yet, and can join by mail. */
  joining?: "confirm" | "confirm_then_moderate";
}

function configuration(folder: string, lmtpPort: number, smtp: URL) {
  return `[mailman]
layout: here
[paths.here]
var_dir: ${folder}/var
bin_dir: ${BIN}
[mta]
incoming: mailman.mta.null.NullMTA
lmtp_host: 127.0.0.1
lmtp_port: ${lmtpPort}
smtp_host: ${smtp.hostname}
smtp_port: ${smtp.port}
smtp_user: ${smtp.username}
smtp_pass: ${smtp.password}
${RUNNERS.map((name) => `[runner.${name}]\nsleep_time: 0.1s`).join("\n")}
`;
}

async function listening(port: number) {
  const probe = connect(port, "127.0.0.1");
  return once(probe, "data")
    .then(Boolean, () => false)
    .finally(() => probe.destroy());
}

/** `deliver` is given each copy that a list sends to the bot. All is stopped and cleared away when the test ends. */
export async function startMailman(lists: List[], deliver: (raw: Buffer) => void) {
  const [folder, relay, port] = [scratchFolder(), await smtpServer(), await freePort()];
  relay.onMail = ({ raw }) => deliver(raw);
  const file = join(folder, "mailman.cfg");
  writeFileSync(file, configuration(folder, port, new URL(relay.url)));
  // Mailman looks up this machine's full name, which can be a question to DNS.
  writeFileSync(
    join(folder, "sitecustomize.py"),
    'import socket\nsocket.getfqdn = lambda name="": "lists.localhost"\n',
  );
  const options = { cwd: folder, env: { PATH: process.env.PATH, LANG: "C.UTF-8", PYTHONPATH: folder } };
  const words = [packagePath("test/support/make-lists.py"), file, BOT, JSON.stringify(lists)];
  await promisify(execFile)("/usr/bin/python3", words, options);

  let log = "";
  const runners = (lists.some(({ joining }) => joining) ? RUNNERS : FOR_POSTS).map((name) => {
    const child = spawn(join(BIN, "runner"), ["-C", file, `--runner=${name}:0:1`], options);
    for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (log += text));
    return { child, ended: once(child, "close") };
  });
  onTestFinished(async () => {
    for (const { child } of runners) child.kill("SIGKILL");
    await Promise.all(runners.map(({ ended }) => ended));
    const logs = join(folder, "var/logs");
    for (const name of existsSync(logs) ? readdirSync(logs) : []) log += readFileSync(join(logs, name), "utf8");
  });
  onTestFailed(() => console.error(`Mailman's log:\n${log}`));
  await until("Mailman to start", () => {
    if (runners.some(({ child }) => child.exitCode !== null)) throw new Error("A runner of Mailman's ended.");
    return listening(port);
  });

  const lmtp = createTransport({ host: "127.0.0.1", port, lmtp: true, ignoreTLS: true, name: "localhost" });
  return {
    /** Hands over mail for one of its addresses, such as LIST-request@. */
    receive: (from: string, to: string, raw: Buffer) => lmtp.sendMail({ envelope: { from, to }, raw }),
    /** Posts a mail, and waits until the list has sent it on, since its queues keep no strict order. */
    async post(from: string, to: string, raw: string | Buffer) {
      const before = relay.received.length;
      // The list's host would stamp its receipt. Mailman itself does not.
      const stamp = `Received: from mail.example.org by ${to.split("@")[1]}; ${new Date().toUTCString()}\r\n`;
      await lmtp.sendMail({ envelope: { from, to }, raw: Buffer.concat([Buffer.from(stamp), Buffer.from(raw)]) });
      return until(`${to} to pass a post on`, () => relay.received[before]);
    },
  };
}
