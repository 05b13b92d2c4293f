import { LRUCache } from "lru-cache";
import addressparser from "nodemailer/lib/addressparser";
import { decoded, type Headers, header } from "./headers.js";
import type { Forums, Mail } from "./mail.js";

type Author = Mail["sender"];

const ADDRESS = /^[^\s@<>(),;:"\p{Cc}]{1,200}@[\p{L}\d][\p{L}\d.-]{0,250}$/u;
const PIPERMAIL = /^(\S+) at (\S+)(?: \((.*)\))?$/;
/** An archive's scrambled address, with the name in brackets after it. */
const BRACKETED = /^([^<>"(),]{1,300}) \((.+)\)$/;
const SCRAMBLED = /(?:^|\s)@|\||@\S*@/;
const VIA = / via \S+$/i;

function mailbox(address: string | undefined, name: string | undefined): Author {
  return {
    address: address && ADDRESS.test(address) ? address.toLowerCase() : null,
    name: decoded(name ?? "").replace(/^(["'])(.*)\1$/, "$2") || null,
  };
}

/** A list has few senders, and parsing each anew takes a twentieth of an import's reading. */
const parsed = new LRUCache<string, Author[]>({ max: 500, memoMethod: (value) => parseMailboxes(value) });
const mailboxes = (value: string): Author[] => parsed.memo(value);

function parseMailboxes(value: string): Author[] {
  const [, user, host, name] = PIPERMAIL.exec(value) ?? [];
  if (host?.includes(".") && !host.includes("@")) return [mailbox(`${user}@${host}`, name)];
  const restored = value.slice(0, 4000).replace(/<([^\s<>]+) at ([^\s<>]+)>/g, "<$1@$2>");
  const found = addressparser(restored, { flatten: true }).map((entry) => mailbox(entry.address, entry.name));
  const [, front = "", bracketed] = BRACKETED.exec(restored) ?? [];
  const scrambled = SCRAMBLED.test(front) || (!found.some(({ address }) => address) && /@|\w\.\w| at /.test(front));
  return scrambled ? [mailbox(undefined, bracketed)] : found;
}

export function addressesIn(headers: Headers, ...fields: string[]): string[] {
  return fields.flatMap((field) => mailboxes(header(headers, field))).flatMap(({ address }) => address ?? []);
}

function sameName(entry: Author, name: string): boolean {
  const plain = (text: string | null | undefined): string =>
    (text ?? "")
      .toLowerCase()
      .replace(" at ", "")
      .replace(/[^\p{L}\d]/gu, "");
  const forms = entry.name ? [entry.name] : [entry.address, entry.address?.split("@")[0]];
  return plain(name) !== "" && forms.some((form) => plain(form) === plain(name));
}

function sharesFirstWord(entry: Author, name: string): boolean {
  const first = (text: string | null): string | undefined => /^[\p{L}\d]{3,}/u.exec(text?.toLowerCase() ?? "")?.[0];
  return first(name) !== undefined && first(name) === first(entry.name ?? entry.address);
}

/** Mailman 2 puts the author first in Cc, and Mailman 3 last in Cc or Reply-To. What fits neither has no address. */
function authorBehindList(headers: Headers, name: string | null, isList: (address: string) => boolean): Author {
  const copied = ["cc", "reply-to"].flatMap((field) => headers.get(field).slice(0, 4)).flatMap(mailboxes);
  const entries = copied.filter(({ address }) => address && !isList(address));
  const named = entries.filter((entry) => sameName(entry, name ?? ""));
  const fitting = named.length
    ? named
    : entries.filter((entry) => (!entry.name && entries.length === 1) || sharesFirstWord(entry, name ?? ""));
  const [only, ...others] = new Set(fitting.map(({ address }) => address));
  if (!others.length) return { address: only ?? null, name };
  const version = header(headers, "x-mailman-version");
  const byPlace = version.startsWith("2") ? fitting[0] : version.startsWith("3") ? fitting.at(-1) : undefined;
  return { address: byPlace?.address ?? null, name };
}

export function senderOf(headers: Headers, forums: Forums): Author {
  const [from = { address: null, name: null }, ...more] = mailboxes(header(headers, "from"));
  const all = [from, ...more];
  const addressed = all.filter(({ address }) => address);
  // An unquoted comma splits one name in two, but two addresses are two authors, and so no certain one.
  if (addressed.length !== 1 || headers.get("from").length !== 1) return { address: null, name: from.name };
  const address = addressed[0]?.address ?? "";
  const name = all.flatMap((entry) => entry.name ?? []).join(", ") || null;
  const unrewritten = name?.replace(VIA, "").replace(/^(["'])(.*)\1$/, "$2") ?? null;
  const isList = (each: string): boolean => forums.public.includes(each) || forums.discussion.includes(each);
  if (isList(address)) return authorBehindList(headers, unrewritten, isList);
  const [, user, host] = /^(.+)=([^=@]+)@groups\.io$/.exec(address) ?? [];
  return host ? { address: `${user}@${host}`, name: unrewritten } : { address, name };
}
