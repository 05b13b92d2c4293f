// A message's tree of MIME parts.
import { once } from "node:events";
import type { MimeNode, SplitterChunk } from "@zone-eu/mailsplit";
import type { ParsedMail } from "mailparser";
import { libmime, mailsplit } from "../lib/mime-libraries.js";
import type { Split } from "./headers.js";

export interface MimePart {
  node: MimeNode;
  type: string;
  /** It is offered as a file, and not shown as the body. */
  attached: boolean;
  raw: Buffer[];
  children: MimePart[];
}

const TEXT_ONLY = { ignoreEmbedded: true, skipTextToHtml: true, keepCidLinks: true, checksumAlgo: false } as const;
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

/** A message of one part needs no splitting. */
export async function treeOf({ headers, body, whole }: Split): Promise<MimePart | undefined> {
  const node = new (mailsplit().MimeNode)(false);
  const lines = CONTENT_FIELDS.flatMap((name) => headers.get(name).map((value) => `${name}: ${value}\n`));
  node.addHeaderChunk(Buffer.from(lines.join("")));
  node.parseHeaders();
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

/** Decodes one part as `type`. Its `format` is left out, since a reveal needs the lines as they were sent. */
async function parse({ node, raw }: MimePart, type: string): Promise<ParsedMail> {
  // It takes longer to load than most commands take to run.
  const { simpleParser } = await import("mailparser");
  const value = libmime().buildHeaderValue({ value: type, params: node.charset ? { charset: node.charset } : {} });
  const head = `Content-Type: ${value}\nContent-Transfer-Encoding: ${node.multipart ? "" : node.encoding}\n\n`;
  return simpleParser(Buffer.concat([Buffer.from(head), ...raw]), TEXT_ONLY);
}

export const textOf = async (part: MimePart): Promise<string> => (await parse(part, "text/plain")).text ?? "";

export async function bytesOf(part: MimePart): Promise<Buffer | undefined> {
  return (await parse(part, part.type)).attachments[0]?.content;
}
