import { digest } from "../lib/hash.js";
import { decoded, type Headers, header, withoutComments } from "./headers.js";
import type { Mail } from "./mail.js";

/** Longer than any real one, and short enough for a database index. */
const LONGEST_ID = 500;

export function idsIn(value: string): string[] {
  const ids = [...value.matchAll(/<([^<>]{1,500})>/g)].map(([, id = ""]) => id.replace(/[\s\p{Cc}]/gu, ""));
  return ids.filter(Boolean);
}

/** The header's, or else one that every copy of the message shares. */
export function messageIdOf(
  headers: Headers,
  content: Pick<Mail, "sender" | "date" | "subject" | "bodyDigest" | "text">,
): string {
  const written = withoutComments(header(headers, "message-id"), (inner) => `"${inner}"`).trim();
  const id = idsIn(written)[0] ?? (/^[^\s<>\p{Cc}]+$/u.test(written) ? written : "");
  if (id && id.length <= LONGEST_ID) return id;
  const subject = content.subject.replace(/\b(?:BUS|OFF|DIS|Re): ?|\[\w+\] /gi, "");
  const beyondAscii = content.text.replace(/[\0-\x7f]+/g, "");
  const parts = [written, content.sender.address, content.date, subject, content.bodyDigest, beyondAscii];
  return `${digest(JSON.stringify(parts)).slice(0, 32)}@derived.invalid`;
}

/** Some mail programs encode these headers as if they were words, and some leave the brackets off. */
function idsNamedIn(value: string): string[] {
  const plain = value.includes("=?") ? decoded(value) : value;
  if (plain.includes("<")) return idsIn(plain);
  const words = plain.split(/[\s,]+/).filter(Boolean);
  // Among other words, as in "Message from quill@example.org", it is an address.
  return words.every((word) => /^[^@>\p{Cc}]{1,250}@[^>\p{Cc}]{1,250}$/u.test(word)) ? words : [];
}

export const isBotsMessageId = (id: string): boolean => /^collar\.[0-9a-f]{24}@/.test(id);

/**
 * The Message-ID that a message was written with, where it was given another on the way. groups.io may do that to any
 * post. Outlook does it to all that it sends, and the first ID then matters only for the bot's own mail.
 */
export function originalIdOf(headers: Headers): string | undefined {
  const [beforeOutlook] = idsNamedIn(header(headers, "x-microsoft-original-message-id"));
  if (beforeOutlook && isBotsMessageId(beforeOutlook)) return beforeOutlook;
  return headers.has("list-id") ? idsNamedIn(header(headers, "x-orig-message-id"))[0] : undefined;
}

export function referencesOf(headers: Headers): string[] {
  const parent = idsNamedIn(withoutComments(header(headers, "in-reply-to"))).slice(0, 1);
  const ancestors = new Set(idsNamedIn(header(headers, "references")));
  return [...[...ancestors].filter((id) => id !== parent[0]), ...parent];
}

/**
 * Of the body without its list's footer, less all that differs between copies: wrapping and the quote marks that move
 * with it, mbox's `>From`, and pipermail's `user at host` and its `?` for each character beyond ASCII.
 */
export function digestOf(body: string): string {
  const ascii = body.replace(/[^\0-\x7f]/gu, "?");
  return digest(ascii.replaceAll("@", "at").replace(/[\s>]+/g, ""));
}

const WEB_ADDRESS = /^<?(https?:\/\/([\w.-]+)(?::\d+)?\/[\w%./:=?&@#+~-]{1,500})>?$/i;

/**
 * Pages link to this address and calls quote it. Mailman 2 passes on any such header that the sender wrote, so only
 * a plain address in the list's own domain is taken. It may be folded anywhere.
 */
export function archiveUrlOf(headers: Headers, list: string): string | null {
  const [, url = null, host = ""] = WEB_ADDRESS.exec(header(headers, "archived-at").replace(/\s/g, "")) ?? [];
  const listDomain = list.slice(list.indexOf("@") + 1);
  return `.${host}`.toLowerCase().endsWith(`.${listDomain}`) ? url : null;
}
