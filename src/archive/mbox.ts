// Splits a stream into messages: mbox in its dialects (o, rd, cl, cl2, pipermail), or else one message.
import { fieldNames } from "../lib/fields.js";
import { LIMITS } from "../lib/limits.js";
import { countLines } from "../lib/lines.js";
import type { Instant } from "../lib/time.js";
import { header, splitMessage } from "../mime/headers.js";
import type { RawMail } from "../store/inbox.js";

type MailInFile = RawMail & {
  line: number;
  /** A line within it that may begin another message, though it was not taken so. */
  doubt?: number;
};

/** A whole From_ line: a body line that merely begins "From the" is not one. */
const FROM_LINE =
  /^From [^\n]{0,200}?\b(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun),? +([A-Z][a-z]{2} +\d\d?|\d\d? [A-Z][a-z]{2} \d{4}) +(\d\d?:\d\d(?::\d\d)?)((?: +(?:[A-Z]{1,5}|[+-]?\d{4}|remote from \S+)){1,3})?[ \t]*\r?(?:\n|$)/;
/** One with no date, or a date in another form: a sender at most, then nothing or something with a year or a time. */
const ODD_FROM_LINE =
  /^From (?:\S{0,200}(?: at \S{1,200})?|[^\n]{0,200}(?:\d:\d\d|\d{4})[^\n]{0,40})(?<![:,.])[ \t]*\r?\n/;
const LOOKAHEAD = 400;
const HEADERS_AHEAD = 16_384;
const MOST = LIMITS.messageBytes + 1;

function stampOf([, day = "", time = "", rest = ""]: RegExpExecArray): Instant | null {
  const year = /(?:^| )(\d{4})\b/.exec(rest)?.[1] ?? "";
  return Date.parse(`${day} ${year} ${time} ${/[+-]\d{4}/.exec(rest)?.[0] ?? "UTC"}`) || null;
}

/** The names of the header fields that `text` begins with, if there are several. */
function namesAtTop(text: string): string[] {
  const names = [...fieldNames(text), ""];
  return names.indexOf("") > 1 ? names.slice(0, names.indexOf("")) : [];
}

/** Where a "From " line stands above a whole header, in bytes that begin at `line`. */
function doubtIn(bytes: Buffer, line: number): Pick<MailInFile, "doubt"> {
  for (let at = bytes.indexOf("\nFrom "); at >= 0; at = bytes.indexOf("\nFrom ", at + 1)) {
    const below = bytes.indexOf(10, at + 1) + 1;
    const fields = below ? namesAtTop(bytes.toString("latin1", below, below + HEADERS_AHEAD)) : [];
    if (fields.includes("from") && fields.includes("message-id"))
      return { doubt: line + countLines(bytes.subarray(0, at + 1)) };
  }
  return {};
}

/** Undoes the escaping of "From ", and drops the blank line that separates messages. */
function unescaped(bytes: Buffer): Buffer {
  const gap = /\n(\r?\n)$/.exec(bytes.toString("latin1", Math.max(0, bytes.length - 3)))?.[1]?.length ?? 0;
  const message = bytes.subarray(0, bytes.length - gap);
  if (!message.includes(">From ")) return Buffer.from(message);
  return Buffer.from(message.toString("latin1").replace(/^>(>*From )/gm, "$1"), "latin1");
}

/** A window on a stream, which holds no more than about one message. */
class StreamWindow {
  bytes: Buffer = Buffer.alloc(0);
  ended = false;
  line = 1;

  constructor(private readonly chunks: AsyncIterator<Buffer>) {}

  async fill(length: number): Promise<void> {
    const parts = [this.bytes];
    for (let size = this.bytes.length; size < length && !this.ended; ) {
      const next = await this.chunks.next();
      this.ended = next.done === true;
      if (next.done) break;
      parts.push(next.value);
      size += next.value.length;
    }
    if (parts.length > 1) this.bytes = Buffer.concat(parts);
  }

  take(length: number): Buffer {
    const taken = this.bytes.subarray(0, length);
    this.bytes = this.bytes.subarray(length);
    this.line += countLines(taken);
    return taken;
  }

  text(start: number, length = LOOKAHEAD): string {
    return this.bytes.toString("latin1", Math.max(0, start), start + length);
  }

  /** A dated From_ line starts a message if a blank line is above it, or a header below. Any other needs a whole header. */
  startsMessage(at: number): boolean {
    const text = this.text(at);
    const from = FROM_LINE.exec(text);
    if (from) return at === 0 || /\n\r?\n$/.test(this.text(at - 3, 3)) || /^[\w-]+:/.test(text.slice(from[0].length));
    const odd = ODD_FROM_LINE.exec(text);
    const fields = odd ? namesAtTop(this.text(at + odd[0].length, HEADERS_AHEAD)) : [];
    return ["from", "received", "message-id"].some((name) => fields.includes(name));
  }
}

/** Where Content-Length says that the message ends, if that is really where the next begins. */
async function declaredEnd(window: StreamWindow): Promise<number | null> {
  await window.fill(LOOKAHEAD + HEADERS_AHEAD);
  const { headers, body } = splitMessage(window.bytes.subarray(0, HEADERS_AHEAD));
  const length = Number(header(headers, "content-length") || Number.NaN);
  if (!Number.isInteger(length) || length < 0 || length > MOST) return null;
  const end = body.byteOffset - window.bytes.byteOffset + length;
  await window.fill(end + 2 * LOOKAHEAD + HEADERS_AHEAD);
  const next = end + (/^(\r?\n){0,2}/.exec(window.text(end, 4))?.[0].length ?? 0);
  return window.startsMessage(next) ? next : null;
}

/** Takes the bytes up to the next message. Of one past the size limit, only the start is kept. */
async function takeMessage(window: StreamWindow): Promise<Pick<MailInFile, "raw" | "doubt">> {
  const declared = await declaredEnd(window);
  if (declared !== null || window.startsMessage(0)) return { raw: unescaped(window.take(declared ?? 0)) };
  let start: Buffer | null = null;
  const upTo = (end: number): Pick<MailInFile, "raw" | "doubt"> => {
    const line = window.line;
    const taken = window.take(end);
    return { raw: start ?? unescaped(taken), ...doubtIn(taken, line) };
  };
  for (let from = 0; ; ) {
    const at = window.bytes.indexOf("\nFrom ", from);
    if (at >= 0) {
      await window.fill(at + 1 + LOOKAHEAD + HEADERS_AHEAD);
      from = at + 1;
      if (window.startsMessage(from)) return upTo(from);
    } else if (window.ended) {
      return upTo(window.bytes.length);
    } else {
      from = Math.max(from, window.bytes.length - 5);
      if (from > MOST + LOOKAHEAD) {
        const dropped = window.take(from - 3);
        start ??= Buffer.from(dropped.subarray(0, MOST));
        from = 3;
      }
      await window.fill(window.bytes.length + Math.max(1, Math.min(window.bytes.length, 1 << 22)));
    }
  }
}

export async function* splitMail(chunks: AsyncIterable<Buffer>): AsyncGenerator<MailInFile> {
  const window = new StreamWindow(chunks[Symbol.asyncIterator]());
  await window.fill(4096 + HEADERS_AHEAD);
  window.take(/^(\xef\xbb\xbf)?\s*/.exec(window.text(0, 2048))?.[0].length ?? 0);
  if (!window.startsMessage(0) && /^[\w-]+:/.test(window.text(0))) {
    await window.fill(MOST);
    yield { raw: window.bytes.subarray(0, MOST), stamp: null, line: 1, ...doubtIn(window.bytes.subarray(0, MOST), 1) };
    return;
  }
  while (window.bytes.length > 0) {
    const line = window.line;
    const from = FROM_LINE.exec(window.text(0));
    window.take((from ?? /^From .*\r?\n/.exec(window.text(0)))?.[0].length ?? 0);
    const { raw, ...doubt } = await takeMessage(window);
    yield { raw: raw.subarray(0, MOST), ...doubt, stamp: from && stampOf(from), line };
    await window.fill(LOOKAHEAD);
  }
}
