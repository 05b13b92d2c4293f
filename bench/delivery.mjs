// From a file landing in Dovecot's Maildir to the record, against a client that only waits in IDLE and fetches.
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { ImapFlow } from "imapflow";
import { startDovecot } from "../test/support/dovecot.mjs";
import { listMessage, PLAYERS } from "./archive.mjs";
import { median, serving } from "./measure.mjs";

const DELIVERIES = 15;

async function withDovecot(work) {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  probe.close();
  const dovecot = await startDovecot(port, "bench");
  const time = async (arrived) => {
    const times = [];
    for (let index = 0; index < DELIVERIES; index++) {
      await sleep(1200);
      const body = "I flip the bingo state to unpaused.";
      const began = performance.now();
      dovecot.deliver(
        listMessage({
          from: PLAYERS[0],
          list: "agora-business",
          subject: "bingo",
          at: Date.now(),
          id: `${index}@example.org`,
          body,
        }),
      );
      await arrived(index + 1);
      times.push(performance.now() - began);
    }
    return median(times);
  };
  return work(port, time).finally(dovecot.stop);
}

export function bareDelivery() {
  return withDovecot(async (port, time) => {
    const client = new ImapFlow({
      host: "127.0.0.1",
      port,
      secure: false,
      auth: { user: "bot", pass: "bench" },
      logger: false,
      autoIdleDelay: 10,
    });
    await client.connect();
    await client.mailboxOpen("INBOX", { readOnly: true });
    return time((count) => once(client, "exists").then(() => client.fetchOne(`${count}`, { source: true }))).finally(
      () => client.close(),
    );
  });
}

export function collarDelivery(settings) {
  return withDovecot((port, time) =>
    serving("run", { ...settings, COLLAR_IMAP_URL: `imap://bot:bench@127.0.0.1:${port}/INBOX` }, (get) =>
      time(async (count) => {
        while ((await get("/api/v1/history")).json.results.length < count) await sleep(10);
      }),
    ),
  );
}
