// A message's tree of MIME parts.
import { once } from "node:events";
import type { MimeNode, SplitterChunk } from "@zone-eu/mailsplit";
import { LRUCache } from "lru-cache";
import { charsets, mailsplit } from "../lib/mime-libraries.js";
import type { Split } from "./headers.js";

export interface MimePart {
  node: MimeNode;
  type: string;
  /** It is offered as a file, and not shown as the body. */
  attached: boolean;
  raw: Buffer[];
  children: MimePart[];
}

const TRANSFER_ENCODINGS = ["base64", "quoted-printable"];
/** Exchange turns the text below a picture into an attachment with such a name. */
const REST_OF_BODY = /^ATT\d{5}\.(?:txt|html?)$/;

function isAttached({ filename, disposition, parentNode }: MimeNode, isFirst: boolean): boolean {
  if (filename && REST_OF_BODY.test(filename) && parentNode) return false;
  // Some programs give the body a file name. Further down, a name marks a file even if it is shown inline.
  return (disposition || "inline") !== "inline" || (Boolean(filename) && !isFirst);
}

function partOf(node: MimeNode, mayBeBody: boolean): MimePart {
  const type = node.contentType || "text/plain";
  return { node, type, attached: isAttached(node, mayBeBody && type.startsWith("text/")), raw: [], children: [] };
}

/** mailparser gives neither the tree of parts nor any part's own text, so its splitter does. */
async function splitParts(whole: Buffer): Promise<MimePart | undefined> {
  const parts = new Map<MimeNode | false, MimePart>();
  let leaves = 0;
  const splitter = new (mailsplit().Splitter)({ ignoreEmbedded: true }).on("data", (node: SplitterChunk) => {
    if (node.type === "body") parts.get(node.node)?.raw.push(node.value);
    if (node.type !== "node") return;
    const part = partOf(node, leaves === 0);
    if (!node.multipart) leaves++;
    parts.set(node, part).get(node.parentNode)?.children.push(part);
  });
  await once(splitter.end(whole), "end");
  return [...parts.values()][0];
}

const CONTENT_FIELDS = ["content-type", "content-transfer-encoding", "content-disposition"];

/** Most of a list's mail describes its content in one of a few ways, so each way is parsed once. */
const topNodes = new LRUCache<string, MimeNode>({
  max: 50,
  memoMethod(lines) {
    const node = new (mailsplit().MimeNode)(false);
    node.addHeaderChunk(Buffer.from(lines));
    node.parseHeaders();
    return node;
  },
});

/** A message of one part needs no splitting. */
export async function treeOf({ headers, body, whole }: Split): Promise<MimePart | undefined> {
  const lines = CONTENT_FIELDS.flatMap((name) => headers.get(name).map((value) => `${name}: ${value}\n`));
  const node = topNodes.memo(lines.join(""));
  return node.multipart ? splitParts(whole) : { ...partOf(node, true), raw: [body] };
}

export function depthOf(part: MimePart): number {
  return part.children.reduce((deepest, child) => Math.max(deepest, 1 + depthOf(child)), 0);
}

/** What decoding one escape of quoted-printable takes in memory, in bytes of plain text. */
const BYTES_PER_ESCAPE = 12;
const EQUALS = 0x3d;

/** A part's size as it was sent, and more if it is dear to decode. */
export function sizeOf({ node, raw }: MimePart): number {
  let size = 0;
  for (const bytes of raw) {
    size += bytes.length;
    if (node.encoding !== "quoted-printable") continue;
    for (let at = bytes.indexOf(EQUALS); at >= 0; at = bytes.indexOf(EQUALS, at + 1)) size += BYTES_PER_ESCAPE;
  }
  return size;
}

export const allParts = (part: MimePart): MimePart[] => [part, ...part.children.flatMap(allParts)];

/** With its transfer encoding undone. */
export async function bytesOf({ node, raw }: MimePart): Promise<Buffer> {
  if (node.multipart || !TRANSFER_ENCODINGS.includes(node.encoding || "")) return Buffer.concat(raw);
  // It takes longer to load than most commands take to run.
  const { simpleParser } = await import("mailparser");
  const head = `Content-Type: application/octet-stream\nContent-Transfer-Encoding: ${node.encoding}\n\n`;
  const { attachments } = await simpleParser(Buffer.concat([Buffer.from(head), ...raw]), { checksumAlgo: false });
  return attachments[0]?.content ?? Buffer.alloc(0);
}

/** Its lines are as they were sent, with format=flowed not yet undone, since a reveal needs them so. */
export async function textOf(part: MimePart): Promise<string> {
  const { charset } = part.node;
  // Mail that calls itself ASCII often holds UTF-8.
  const text = charsets().decode(await bytesOf(part), !charset || /ascii$/i.test(charset) ? "utf-8" : charset);
  return text.replaceAll("\r\n", "\n");
}
