// What a list's software writes to one subscriber. It carries the List-Id, yet can hold a password or a secret link.
import { type Headers, header } from "./headers.js";
import type { Forums } from "./mail.js";
import { addressesIn } from "./sender.js";

const SERVICE = /^(.+?)[-+](?:(owner)|admin|bounces|confirm|help|join|leave|request|(?:un)?subscribe)(?:\+.*)?$/;
const SITE = /^(?:mailman|(?:digest)?no-?reply)(?:[-+].*)?$/;

/** The list that this is a notice from, or null for anything else. `named` is the list that its List-Id names. */
export function noticeFrom(headers: Headers, named: string | null, forums: Forums): string | null {
  const marked = /^yes/i.test(header(headers, "x-list-administrivia"));
  // A poster can add that mark, but cannot remove the List-Post that the list gives to posts alone.
  if (marked && named && !headers.has("list-post")) return named;
  const [user = "", host] = addressesIn(headers, "from")[0]?.split("@") ?? [];
  const [, name, owner] = SERVICE.exec(user) ?? [];
  if (!name && !SITE.test(user)) return null;
  const lists = named ? [named] : [...forums.public, ...forums.discussion];
  const list = lists.find((each) =>
    SITE.test(user) ? each.endsWith(`@${host}`) || each.endsWith(`.${host}`) : each === `${name}@${host}`,
  );
  // A list's owner is a person, who may post.
  const posted = owner && !marked && !SITE.test(user) && list && addressesIn(headers, "to", "cc").includes(list);
  return posted ? null : (list ?? null);
}

/** Of a notice's subject, such as "agora-business Digest, Vol 3, Issue 7". A welcome can mention digests too. */
export const isDigest = (subject: string): boolean => /\bdigest\b/i.test(subject) && !/^welcome\b/i.test(subject);
