import { ImapFlow, type MailboxObject } from "imapflow";
import { Refusal } from "../../lib/errors.js";
import { LIMITS } from "../../lib/limits.js";
import { inTime, Wakeup } from "../../lib/wakeup.js";
import type { RawMail } from "../../store/inbox.js";
import { type Intake, JUNK, type JunkMail, type Mailbox } from "./mailbox.js";
import type { OAuth } from "./oauth.js";
import { diagnose, type Server, saidBy, serverAt } from "./server.js";

interface Listed {
  uid: number;
  size: number;
}

const BATCH = { messages: 50, bytes: 4 * 1024 * 1024 };
const SLOWEST_BYTES_PER_SECOND = 20_000;

function inBatches(listed: Listed[]): Listed[][] {
  const batches: Listed[][] = [];
  let bytes = Number.POSITIVE_INFINITY;
  for (const message of listed) {
    if (bytes + message.size > BATCH.bytes || batches.at(-1)?.length === BATCH.messages) {
      batches.push([]);
      bytes = 0;
    }
    batches.at(-1)?.push(message);
    bytes += message.size;
  }
  return batches;
}

/** One connection. imapflow never reconnects, and a closed client cannot be used again. */
class Connection {
  readonly news = new Wakeup();
  private readonly client: ImapFlow;

  constructor(
    private readonly server: Server,
    private readonly patience: number,
    accessToken: string | undefined,
  ) {
    const { host, port, secure, loopback, auth } = server;
    const tls = secure ? {} : { doSTARTTLS: !loopback };
    this.client = new ImapFlow({
      host,
      port,
      secure,
      ...tls,
      auth: auth && accessToken ? { user: auth.user, accessToken } : auth,
      logger: false,
      autoIdleDelay: 10,
      maxIdleTime: 240_000,
    });
    this.client.on("exists", this.news.wake).on("close", this.news.wake).on("error", this.news.wake);
  }

  readonly close = (): void => this.client.close();

  connect(): Promise<void> {
    return this.ask(this.client.connect());
  }

  /** Opening it afresh is also the poll: it shows new mail, a new UIDVALIDITY and a dead line alike. */
  open(folder = this.server.path || "INBOX"): Promise<MailboxObject> {
    const opening = this.client.mailboxOpen(folder, { readOnly: true }).catch((error: unknown) => {
      if (!this.client.usable) throw error;
      throw new Error(`its folder "${folder}" cannot be opened (${saidBy(this.server, error)})`);
    });
    return this.ask(opening);
  }

  async listAfter(uid: number): Promise<Listed[]> {
    // Some servers fail a fetch from an empty mailbox.
    if (this.client.usable && this.client.mailbox && this.client.mailbox.exists === 0) return [];
    const listing = this.client.fetchAll(`${uid + 1}:*`, { uid: true, size: true }, { uid: true });
    const found = await this.ask(listing, uid ? 0 : 1e6);
    // With nothing that high, `100:*` gives the last message.
    const later = found.filter((one) => one.uid > uid).sort((one, other) => one.uid - other.uid);
    return later.map((one) => ({ uid: one.uid, size: one.size ?? 0 }));
  }

  async fetch(batch: Listed[]): Promise<RawMail[]> {
    const bytes = batch.reduce((sum, { size }) => sum + size, 0);
    const source = bytes > LIMITS.messageBytes ? { start: 0, maxLength: LIMITS.messageBytes + 1 } : true;
    const uids = batch.map(({ uid }) => uid).join(",");
    const fetching = this.client.fetchAll(uids, { uid: true, internalDate: true, source }, { uid: true });
    const fetched = new Map((await this.ask(fetching, bytes)).map((one) => [one.uid, one]));
    const missing = batch.filter(({ uid }) => !fetched.get(uid)?.source);
    // A message that the fetch did not return may have been deleted. If the server still lists it, the cursor must not
    // move past it.
    const listed = missing.length > 0 ? await this.listAfter((batch[0]?.uid ?? 1) - 1) : [];
    return batch.flatMap(({ uid }): RawMail[] => {
      const { source: raw, internalDate } = fetched.get(uid) ?? {};
      if (raw) return [{ raw, stamp: new Date(internalDate ?? Number.NaN).getTime() || null }];
      const standIn = `The server lists UID ${uid}, but would not send it. Save it by hand, and import it.\n`;
      return listed.some((one) => one.uid === uid) ? [{ raw: Buffer.from(standIn), stamp: null }] : [];
    });
  }

  async newestHeaders(count: number, folder?: string): Promise<Buffer[]> {
    const { exists } = await this.open(folder);
    if (exists === 0) return [];
    const range = `${Math.max(1, exists - count + 1)}:${exists}`;
    const found = await this.ask(this.client.fetchAll(range, { headers: true }), count * 10_000);
    return found.flatMap(({ headers }) => headers ?? []);
  }

  /** It leaves another folder open. A junk folder that will not open must not keep the inbox from being read. */
  async junk(): Promise<JunkMail[]> {
    const found: JunkMail[] = [];
    for (const { path, specialUse } of await this.ask(this.client.list()).catch(() => [])) {
      if (path === this.server.path || (specialUse !== "\\Junk" && !JUNK.name.test(path))) continue;
      const heads = await this.newestHeaders(JUNK.sample, path).catch(() => []);
      found.push(...heads.map((head) => ({ folder: path, head })));
    }
    return found;
  }

  private async ask<T>(question: Promise<T>, bytes = 0): Promise<T> {
    const allowed = this.patience + (1000 * Math.min(bytes, LIMITS.messageBytes)) / SLOWEST_BYTES_PER_SECOND;
    try {
      const answer = await inTime(question, allowed);
      // On a closed connection imapflow can answer with nothing, rather than fail.
      if (!this.client.usable) throw new Error("it closed the connection");
      return answer;
    } catch (error) {
      throw new Refusal(diagnose(this.server, error));
    }
  }
}

export function imapMailbox(url: URL, pollSeconds: number, oauth?: OAuth): Mailbox {
  const server = serverAt(url, "COLLAR_IMAP_URL", { plain: 143, secure: 993 }, oauth);
  const name = `${server.auth?.user} ${server.host} ${server.path}`;
  const patience = Math.max(2000, Math.min(10_000, pollSeconds * 1000));

  async function follow(connection: Connection, intake: Intake, signal: AbortSignal): Promise<void> {
    let cursor = (await intake.cursor<{ validity: string; uid: number }>(name)) ?? { validity: "", uid: 0 };
    let nextPoll = 0;
    let nextJunk = 0;
    while (!signal.aborted) {
      if (Date.now() >= nextPoll) {
        if (Date.now() >= nextJunk) {
          await intake.junk(await connection.junk());
          nextJunk = Date.now() + JUNK.every;
        }
        const { uidValidity, uidNext } = await connection.open();
        const validity = String(uidValidity);
        // The old UIDs mean nothing now. Reading everything again is harmless, since mail is stored only once.
        if (validity !== cursor.validity || uidNext <= cursor.uid) cursor = { validity, uid: 0 };
        nextPoll = Date.now() + pollSeconds * 1000;
      }
      for (const batch of inBatches(await connection.listAfter(cursor.uid))) {
        const mails = await connection.fetch(batch);
        cursor = { ...cursor, uid: batch.at(-1)?.uid ?? cursor.uid };
        await intake.store(mails, name, cursor);
      }
      await intake.caughtUp();
      await connection.news.wait(nextPoll - Date.now(), signal);
    }
  }

  async function connected<T>(work: (connection: Connection) => Promise<T>, signal?: AbortSignal): Promise<T> {
    const connection = new Connection(server, patience, await server.oauth?.accessToken());
    signal?.throwIfAborted();
    signal?.addEventListener("abort", connection.close);
    try {
      await connection.connect();
      return await work(connection);
    } finally {
      signal?.removeEventListener("abort", connection.close);
      connection.close();
    }
  }

  return {
    watch: (intake, signal) => connected((connection) => follow(connection, intake, signal), signal),
    probe: () => connected(async (connection) => (await connection.open()).exists),
    newest: (count) => connected((connection) => connection.newestHeaders(count)),
    junk: () => connected((connection) => connection.junk()),
  };
}
