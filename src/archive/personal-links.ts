// A list gives each subscriber links of eir own, and anyone who follows one can unsubscribe em.
import { buffer } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { Joiner, Rewriter, Splitter, type SplitterChunk } from "@zone-eu/mailsplit";

const PERSONAL_FIELDS = ["list-unsubscribe", "list-unsubscribe-post"];
/** A path or a query that names an action on a subscription, and then whose. It may be inside a gateway's link. */
const PERSONAL_LINK =
  /https?:\/\/[^\s"'<>]{0,300}(?:\/|%2F)(?:leave|unsub\w*|editsub|confirm|mt|mk|ft|options(?:\/|%2F)[\w.-]+)(?:[/?]|%2F)[^\s"'<>\]]+/gi;
const STAND_IN = "[personal link removed]";

async function rejoined(raw: Buffer, ...steps: Rewriter[]): Promise<Buffer> {
  const splitter = new Splitter({ defaultInlineEmbedded: true }).on("data", (chunk: SplitterChunk) => {
    if (chunk.type === "node" && chunk.headers) for (const field of PERSONAL_FIELDS) chunk.headers.remove(field);
  });
  const joiner = new Joiner();
  const [bytes] = await Promise.all([buffer(joiner), pipeline([splitter.end(raw), ...steps, joiner])]);
  return bytes;
}

async function cleanParts(raw: Buffer): Promise<Buffer> {
  let changed = false;
  const rewriter = new Rewriter((node) => !node.multipart && (node.contentType || "text/plain").startsWith("text/"));
  rewriter.on("node", async ({ decoder, encoder }) => {
    // Links are ASCII, so the text need not be decoded from its character set.
    const text = (await buffer(decoder)).toString("latin1");
    const cleaned = text.replace(PERSONAL_LINK, STAND_IN);
    changed ||= cleaned !== text;
    encoder.end(Buffer.from(cleaned, "latin1"));
  });
  // Rewriting encodes each text part afresh, so its result is used only where a link had to go.
  const rewritten = await rejoined(raw, rewriter);
  return changed ? rewritten : rejoined(raw);
}

/** A message that cannot be split into parts is cleaned as one text. */
export const withoutPersonalLinks = (raw: Buffer): Promise<Buffer> =>
  cleanParts(raw).catch(() => Buffer.from(raw.toString("latin1").replace(PERSONAL_LINK, STAND_IN), "latin1"));
