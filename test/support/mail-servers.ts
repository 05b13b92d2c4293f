// Real IMAP and SMTP on loopback, joined by a stand-in for the mailing lists.
import hoodiecrow from "hoodiecrow-imap";
import { simpleParser } from "mailparser";
import { SMTPServer } from "smtp-server";
import { onTestFinished } from "vitest";
import { type Seen, throughList } from "../../src/demo/stage.js";
import { until } from "./collar.js";
import { startDovecot } from "./dovecot.mjs";
import { freePort, listen, wireTo } from "./ports.js";

export const PASSWORD = "s3cret-pw";

export async function startHoodiecrow(port) {
  const server = hoodiecrow({
    plugins: ["IDLE"],
    users: { bot: { password: PASSWORD } },
    storage: { INBOX: {}, "": { separator: "/", folders: { Spam: {} } } },
  });
  server.server.on("connection", (socket) => socket.on("error", () => {}));
  await new Promise((resolve) => server.server.listen(port, "127.0.0.1", resolve));
  const inbox = server.getMailbox("INBOX");
  return {
    deliver: (raw, folder = "INBOX") =>
      void server.appendMessage(folder, [], new Date(), raw.toString("latin1").replace(/\r?\n/g, "\r\n")),
    flags: () => inbox.messages.map(({ flags }) => flags.filter((flag) => flag !== "\\Recent").join()),
    /** Lists messages as before, but answers a request for their text with nothing. */
    withholdBodies: () => {
      const fetch = server.getCommandHandler("UID FETCH");
      server.setCommandHandler("UID FETCH", (connection, parsed, data, done) => {
        if (!data.includes("BODY")) return fetch(connection, parsed, data, done);
        connection.send(
          { tag: parsed.tag, command: "OK", attributes: [{ type: "TEXT", value: "Done" }] },
          "UID FETCH",
          parsed,
          data,
        );
        done();
      });
    },
    renumber: () => {
      inbox.uidvalidity++;
      inbox.uidnext = 1;
      for (const message of inbox.messages) message.uid = inbox.uidnext++;
    },
    stop: async () => void server.server.close(),
  };
}

/** Dovecot if TEST_DOVECOT is set, as it is in CI's second run. */
export async function imapServer() {
  const port = await freePort();
  const server = process.env.TEST_DOVECOT ? await startDovecot(port, PASSWORD) : await startHoodiecrow(port);
  onTestFinished(server.stop);
  const wire = await wireTo(() => port);
  return {
    url: `imap://bot:${PASSWORD}@127.0.0.1:${wire.port}/INBOX`,
    deliver: (raw: string | Buffer) => server.deliver(Buffer.from(raw)),
    flags: server.flags,
    cut: wire.cut,
    silence: wire.silence,
    changeUidValidity: () => {
      wire.cut();
      server.renumber();
    },
  };
}

export type Received = Omit<Seen, "at"> & { raw: Buffer };
/** `withhold` takes the mail, but never says so. */
export type Conduct = "accept" | "defer" | "refuse" | "withhold";

export async function smtpServer(options = {}) {
  const state = {
    url: "",
    received: [] as Received[],
    conduct: (_mail: Received): Conduct => "accept",
    onMail: (_mail: Received) => {},
  };
  const server = new SMTPServer({
    allowInsecureAuth: true,
    disabledCommands: ["STARTTLS"],
    disableReverseLookup: true,
    closeTimeout: 50,
    onAuth: ({ username, password }, _session, done) =>
      password === PASSWORD ? done(null, { user: username }) : done(new Error("Invalid login")),
    onData: async (stream, session, done) => {
      const raw = Buffer.concat(await stream.toArray().catch(() => []));
      if (raw.length === 0) return;
      const { from, subject = "", text = "", messageId = "" } = await simpleParser(raw);
      const to = session.envelope.rcptTo.map(({ address }) => address).join();
      const mail = { from: from?.text ?? "", to, subject, body: text, messageId: messageId.slice(1, -1), raw };
      const conduct = state.conduct(mail);
      if (conduct === "defer") return done(Object.assign(new Error("Try again later"), { responseCode: 451 }));
      if (conduct === "refuse") return done(Object.assign(new Error("No such user"), { responseCode: 550 }));
      state.received.push(mail);
      state.onMail(mail);
      if (conduct === "accept") done();
    },
    ...options,
  });
  server.on("error", () => {});
  state.url = `smtp://bot:${PASSWORD}@127.0.0.1:${await listen(server.server)}`;
  onTestFinished(() => new Promise<void>((resolve) => server.close(resolve)));
  return state;
}

/** Both servers. What the bot sends to a list comes back to its mailbox, unless `echo` is turned off. */
export async function mailServers() {
  const [imap, smtp] = [await imapServer(), await smtpServer()];
  const taken = new Set<Received>();
  const servers = {
    imap,
    smtp,
    echo: true,
    settings: { COLLAR_IMAP_URL: imap.url, COLLAR_SMTP_URL: smtp.url },
    /** The first mail of this kind that no earlier call has returned. */
    next: async (to: string, subject = /./) => {
      const isIt = (mail) => !taken.has(mail) && mail.to === to && subject.test(mail.subject);
      const mail = await until(`mail to ${to} like ${subject}`, () => smtp.received.find(isIt));
      taken.add(mail);
      return mail;
    },
  };
  smtp.onMail = ({ to, raw }) => {
    if (servers.echo && to.endsWith("@agoranomic.org")) imap.deliver(throughList(raw, to));
  };
  return servers;
}
