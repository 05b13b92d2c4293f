// The little of Postgres's wire protocol that sharing one session takes.

function packet(type: string, body: Buffer): Buffer {
  const head = Buffer.alloc(5, type);
  head.writeInt32BE(body.length + 4, 1);
  return Buffer.concat([head, body]);
}

export const query = (sql: string): Buffer => packet("Q", Buffer.from(`${sql}\0`));
export const SYNC = packet("S", Buffer.alloc(0));
const IDLE = packet("Z", Buffer.from("I"));

/** No password is asked for: only its owner can enter the socket's folder. */
export const WELCOME = Buffer.concat([
  packet("R", Buffer.alloc(4)),
  ...["server_version\u000019.0", "client_encoding\0UTF8", "standard_conforming_strings\0on"].map((setting) =>
    packet("S", Buffer.from(`${setting}\0`)),
  ),
  IDLE,
]);

const PROTOCOL_3 = 3;

/** Whether a reply ends with the session ready, and no transaction open. */
export const leavesIdle = (reply: Uint8Array): boolean => IDLE.equals(reply.subarray(-IDLE.length));

export type Request = { type: "start" | "encrypt" | "end" } | { type: "batch"; bytes: Buffer };

/** Cuts a client's bytes into requests. A batch runs up to a Query, Sync or Flush. */
export class RequestReader {
  private chunks: Buffer[] = [];
  private size = 0;
  private needed = 0;
  private started = false;
  /** How many bytes of the present batch have been read. They stay where they are, since a batch can be large. */
  private taken = 0;

  *read(chunk: Buffer): Generator<Request> {
    this.chunks.push(chunk);
    this.size += chunk.length;
    if (this.size < this.needed) return;
    let rest = Buffer.concat(this.chunks.splice(0));
    for (;;) {
      const lengthAt = this.taken + (this.started ? 1 : 0);
      this.needed = lengthAt + (rest.length < lengthAt + 4 ? 4 : Math.max(4, rest.readInt32BE(lengthAt)));
      if (rest.length < this.needed) break;
      const request = this.requestIn(rest.subarray(0, this.needed));
      this.taken = request ? 0 : this.needed;
      if (!request) continue;
      rest = rest.subarray(this.needed);
      yield request;
    }
    this.chunks = rest.length > 0 ? [rest] : [];
    this.size = rest.length;
  }

  /** Null if the last message in these bytes does not end a request. */
  private requestIn(bytes: Buffer): Request | null {
    if (!this.started) {
      this.started = bytes.length >= 8 && bytes.readInt16BE(4) === PROTOCOL_3;
      return { type: this.started ? "start" : "encrypt" };
    }
    const type = bytes.toString("latin1", this.taken, this.taken + 1);
    if (type === "X") return { type: "end" };
    return "QSH".includes(type) ? { type: "batch", bytes } : null;
  }
}
