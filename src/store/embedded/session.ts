import type { Socket } from "node:net";
import type { PGlite } from "@electric-sql/pglite";
import { collectIfLarge } from "../../lib/garbage.js";
import { HOUR, MINUTE } from "../../lib/time.js";
import { leavesIdle, query, RequestReader, SYNC, WELCOME } from "./wire.js";

/** Bounds the log that a start after a crash must replay. */
const BYTES_BETWEEN_CHECKPOINTS = 96 * 1024 * 1024;

/** Shares PGlite's one session. A client keeps it from its first request until it is idle with no transaction open. */
export class SharedSession {
  private engine: PGlite | null = null;
  private readonly clients = new Set<Socket>();
  private waiting: { client: Socket; bytes: Buffer }[] = [];
  private holder: Socket | null = null;
  private lastRequest = Date.now();
  /** The size of the last request and its reply. */
  private lastExchange = 0;
  private bytesSinceCheckpoint = 0;
  private lastCheckpoint = Date.now();
  private lastVacuum = Date.now();
  private whenIdle: (() => void) | null = null;

  open(engine: PGlite): void {
    this.engine = engine;
    setInterval(() => this.tick(), 10_000).unref();
    this.serveWaiting();
  }

  admit(client: Socket): void {
    const reader = new RequestReader();
    this.clients.add(client);
    client.on("error", () => client.destroy());
    client.on("close", () => this.forget(client));
    client.on("data", (chunk: Buffer) => {
      for (const request of reader.read(chunk)) {
        if (request.type === "batch") this.waiting.push({ client, bytes: request.bytes });
        else if (request.type === "end") client.end();
        else client.write(request.type === "start" ? WELCOME : "N");
      }
      this.serveWaiting();
    });
  }

  /** Lets the open transaction finish, then shuts the engine. Clients still waiting find the next owner. */
  async close(stepDown: () => void): Promise<void> {
    await new Promise<void>((resolve) => {
      this.whenIdle = resolve;
      this.serveWaiting();
    });
    const engine = this.engine;
    this.engine = null;
    await engine?.close();
    stepDown();
    for (const client of this.clients) client.destroy();
  }

  private forget(client: Socket): void {
    this.clients.delete(client);
    this.waiting = this.waiting.filter((request) => request.client !== client);
    if (this.holder === client) {
      this.execute(Buffer.concat([SYNC, query("ROLLBACK")]));
      this.holder = null;
    }
    this.serveWaiting();
  }

  private serveWaiting(): void {
    while (this.engine) {
      if (!this.holder && this.whenIdle) {
        this.whenIdle();
        return;
      }
      const next = this.waiting.findIndex(({ client }) => !this.holder || client === this.holder);
      const [request] = next < 0 ? [] : this.waiting.splice(next, 1);
      if (!request) return;
      collectIfLarge(Math.max(request.bytes.length, this.lastExchange));
      const reply = this.execute(request.bytes);
      this.lastExchange = request.bytes.length + reply.length;
      request.client.write(reply);
      this.holder = leavesIdle(reply) ? null : request.client;
      this.lastRequest = Date.now();
      this.bytesSinceCheckpoint += request.bytes.length;
      if (!this.holder && this.bytesSinceCheckpoint > BYTES_BETWEEN_CHECKPOINTS) this.checkpoint();
    }
  }

  /** Not execProtocolRawSync, which keeps a parsed copy of every reply for ever. */
  private execute(request: Buffer): Buffer {
    const reply: Buffer[] = [];
    // The work is done before the call returns. It rejects only if the engine has died, which ends this thread.
    void this.engine?.execProtocolRawStream(request, {
      syncToFs: false,
      onRawData: (bytes) => reply.push(Buffer.from(bytes)),
    });
    return Buffer.concat(reply);
  }

  /** PGlite has no checkpointer, autovacuum or idle time-out, so this does their work. */
  private tick(): void {
    if (this.holder) {
      if (Date.now() - this.lastRequest > MINUTE) this.holder.destroy();
      return;
    }
    if (Date.now() - this.lastVacuum > 6 * HOUR) {
      this.execute(query("VACUUM ANALYZE"));
      this.lastVacuum = Date.now();
    }
    if (Date.now() - this.lastCheckpoint > 5 * MINUTE) this.checkpoint();
  }

  private checkpoint(): void {
    this.execute(query("CHECKPOINT"));
    this.bytesSinceCheckpoint = 0;
    this.lastCheckpoint = Date.now();
  }
}
