// Agora's archives are behind a login, so no address leaves the site whole, and no token that strayed onto a list.
// Nor does a list's footer, or a link that acts for one subscriber.

import { footersIn } from "../../mime/text/footer.js";
import { tokenDigests } from "../../store/secrets.js";
import type { Context } from "../office.js";
import { addressFinder, type StandIn } from "./addresses.js";
import { type Hidden, withHidden } from "./hidden.js";
import { MessageIds } from "./message-ids.js";
import { tokensIn } from "./tokens.js";

export interface Mask {
  /** In order, and never overlapping. */
  find(text: string): Hidden[];
  text(text: string): string;
  ids: Pick<MessageIds, "shown">;
  /** Learns the senders and tokens that are on record now. */
  catchUp(context: Context): Promise<void>;
  /** Every string in a JSON value, by what its field holds. */
  all<T>(value: T): T;
}

/** For the command line, whose user has the raw mail anyway. */
export const UNMASKED: Mask = {
  find: () => [],
  text: (text) => text,
  ids: { shown: (id) => id },
  catchUp: async () => {},
  all: (value) => value,
};

/** With the rest of it, where a mail program has broken it across lines. */
const PERSONAL_LINK =
  /https?:\/\/[^\s<>]{1,200}?\/(?:leave|unsub|unsubscribe|editsub|(?:mailman|lists\/[^\s/]{1,100})\/(?:confirm|options))[/?][^\s<>]*(?:\n[> ]{0,12}[\w%=&?-]{0,80}[\d/][\w/%=&?-]{0,80}(?![^\s>\]]))?/gi;

const MESSAGE_IDS = new Set(["messageId", "parentId"]);
const VERBATIM = new Set(["list", "next", "previous", "download", "later", "fingerprint"]);

/** `lists` are the addresses that stay whole. */
export function maskFor(lists: readonly string[], standIn?: StandIn): Mask {
  const addressesIn = addressFinder(lists, standIn);
  const ids = new MessageIds();
  let issued = new Set<string>();

  async function catchUp(context: Context): Promise<void> {
    await ids.catchUp(context);
    issued = await tokenDigests(context.sql);
  }

  function find(text: string): Hidden[] {
    const found = [...addressesIn(text), ...tokensIn(text, issued)];
    for (const { 0: link, index } of text.matchAll(PERSONAL_LINK))
      found.push({ start: index, end: index + link.length, shown: "[personal link hidden]" });
    for (const [start, end] of footersIn(text)) found.push({ start, end, shown: "" });
    const merged: Hidden[] = [];
    for (const stretch of found.sort((one, other) => one.start - other.start)) {
      const last = merged.at(-1);
      if (last && stretch.start <= last.end) last.end = Math.max(last.end, stretch.end);
      else merged.push(stretch);
    }
    return merged;
  }

  const text = (written: string): string => withHidden(written, find(written));

  function all(value: unknown, field = ""): unknown {
    if (typeof value === "string" && MESSAGE_IDS.has(field)) return ids.shown(value);
    if (typeof value === "string") return VERBATIM.has(field) ? value : text(value);
    if (Array.isArray(value)) return value.map((one) => all(one));
    if (typeof value !== "object" || value === null) return value;
    return Object.fromEntries(Object.entries(value).map(([name, one]) => [name, all(one, name)]));
  }

  return { find, text, ids, catchUp, all: all as Mask["all"] };
}
