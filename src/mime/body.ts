import { once } from "node:events";
import { type MimeNode, Splitter, type SplitterChunk } from "@zone-eu/mailsplit";
import libmime from "libmime";
import sumBy from "lodash/sumBy.js";
import type { ParsedMail } from "mailparser";
import { storable } from "../lib/decode.js";
import { EFFORT } from "../lib/effort.js";
import { messageOf } from "../lib/errors.js";
import { LIMITS } from "../lib/limits.js";
import { countLines } from "../lib/lines.js";
import { unflow } from "./flowed.js";
import type { Split } from "./headers.js";

export interface Body {
  text: string;
  /** The text before format=flowed was undone. */
  asSent: string;
  /** Why it could not be read in full. */
  overLimit: string | null;
  /** The one message that it shows inline, if it has nothing else but plain text. */
  enclosed?: Buffer | undefined;
}

interface Part {
  node: MimeNode;
  type: string;
  attached: boolean;
  raw: Buffer[];
  children: Part[];
}

/** Break points that mail programs put inside words and hashes. */
const UNSEEN = /[\u00ad\u200b\u2060](?<=\w.)(?=\w)/g;
/** A type that cannot be read is plain text (RFC 2045). */
const SHOWN = /^(?:text\/(?:plain|html|markdown|enriched)|[^/]*)$/;
const TOO_LONG = `Its text has more than ${LIMITS.textCharacters} characters, or ${LIMITS.htmlCharacters} as HTML.`;
const TEXT_ONLY = { ignoreEmbedded: true, skipTextToHtml: true, keepCidLinks: true, checksumAlgo: false } as const;

export const unreadBody = (overLimit: string): Body => ({ text: "", asSent: "", overLimit });

/** mailparser gives neither the tree of parts nor any part's own text, so its splitter does. */
async function rootOf(whole: Buffer): Promise<Part | undefined> {
  const parts = new Map<MimeNode | false, Part>();
  const splitter = new Splitter({ ignoreEmbedded: true }).on("data", (node: SplitterChunk) => {
    if (node.type === "body") parts.get(node.node)?.raw.push(node.value);
    if (node.type !== "node") return;
    const attached = Boolean(node.filename) || (node.disposition || "inline") !== "inline";
    const part = { node, type: node.contentType || "text/plain", attached, raw: [], children: [] };
    parts.set(node, part).get(node.parentNode)?.children.push(part);
  });
  await once(splitter.end(whole), "end");
  return [...parts.values()][0];
}

/** Decodes one part as `type`. Its `format` is left out, since a reveal needs the lines as they were sent. */
async function parse({ node, raw }: Part, type: string): Promise<ParsedMail> {
  // It takes longer to load than most commands take to run.
  const { simpleParser } = await import("mailparser");
  const value = libmime.buildHeaderValue({ value: type, params: node.charset ? { charset: node.charset } : {} });
  const head = `Content-Type: ${value}\nContent-Transfer-Encoding: ${node.multipart ? "" : node.encoding}\n\n`;
  return simpleParser(Buffer.concat([Buffer.from(head), ...raw]), TEXT_ONLY);
}

function depthOf(part: Part): number {
  return part.children.reduce((deepest, child) => Math.max(deepest, 1 + depthOf(child)), 0);
}

type Shown = Part & { content: string };

const shareOfLimit = ({ type, content }: Shown): number =>
  content.length / (type === "text/html" ? LIMITS.htmlCharacters : LIMITS.textCharacters);

/** The parts that a reader is shown as the body: one of each set of alternatives, and no attachment. */
async function shownParts(part: Part): Promise<Shown[]> {
  if (part.attached || part.type === "multipart/digest") return [];
  if (SHOWN.test(part.type)) return [{ ...part, content: (await parse(part, "text/plain")).text ?? "" }];
  const shown = await Promise.all(part.children.map(shownParts));
  if (part.type === "multipart/related") return shown[0] ?? [];
  if (part.type !== "multipart/alternative") return shown.flat();
  const filled = shown.filter((parts) => parts.some(({ content }) => /\S/.test(content)));
  return filled.find((parts) => parts.every(({ type }) => type === "text/plain")) ?? filled.at(-1) ?? [];
}

async function enclosedIn(root: Part): Promise<Buffer | undefined> {
  const leaves = (part: Part): Part[] => (part.type === "multipart/mixed" ? part.children.flatMap(leaves) : [part]);
  const [only, ...others] = leaves(root).filter(({ type, attached }) => attached || type !== "text/plain");
  if (only?.type !== "message/rfc822" || only.attached || others.length) return undefined;
  return (await parse(only, only.type)).attachments[0]?.content;
}

async function bodyOfPart({ node, type, content }: Shown): Promise<Body> {
  const asSent = storable(content.replace(/^\ufeff/, "").replaceAll("\r", "\n"));
  if (type !== "text/html") return { text: node.flowed ? unflow(asSent, node.delSp) : asSent, asSent, overLimit: null };
  const converted = (await import("./html.js")).htmlAsText(asSent);
  if (converted === null) return unreadBody("Its HTML is nested too deeply.");
  return { text: storable(converted), asSent: storable(converted), overLimit: null };
}

export async function readBody(split: Split): Promise<Body> {
  if (countLines(split.whole) > EFFORT.lines) return unreadBody(`It has more than ${EFFORT.lines} lines.`);
  const root = (await rootOf(split.whole).catch(messageOf)) ?? "it has no parts";
  if (typeof root === "string") return unreadBody(`Its MIME structure could not be read (${storable(root)}).`);
  if (depthOf(root) > LIMITS.mimeDepth) return unreadBody(`Its MIME parts are nested over ${LIMITS.mimeDepth} deep.`);
  // Archives keep a multipart header over a body that they have flattened.
  const flattened = root.type.startsWith("multipart/") && !root.children.length;
  const parts = await shownParts(
    flattened ? { ...root, type: "text/plain", attached: false, raw: [split.body] } : root,
  );
  if (sumBy(parts, shareOfLimit) > 1) return unreadBody(TOO_LONG);
  const bodies = await Promise.all(parts.map(bodyOfPart));
  if (sumBy(bodies, ({ text }) => text.length) > LIMITS.textCharacters) return unreadBody(TOO_LONG);
  return {
    text: bodies.map(({ text }) => text.replace(UNSEEN, "")).join("\n"),
    asSent: bodies.map(({ asSent }) => asSent).join("\n"),
    overLimit: bodies.find(({ overLimit }) => overLimit)?.overLimit ?? null,
    enclosed: await enclosedIn(root),
  };
}
