// Wherever an answer cites a message, it also gives the message's address in the list's own archive, if that is known.
import isPlainObject from "lodash/isPlainObject.js";
import mapValues from "lodash/mapValues.js";
import { archiveUrlsOf } from "../store/archive-urls.js";
import type { Sql } from "../store/database.js";

const isRecord = (value: unknown): value is Record<string, unknown> => isPlainObject(value);

/** The `messageId` of every object within a JSON value. */
export function messageIdsIn(value: unknown): string[] {
  if (Array.isArray(value)) return value.flatMap(messageIdsIn);
  if (!isRecord(value)) return [];
  const own = typeof value.messageId === "string" ? [value.messageId] : [];
  return [...own, ...Object.values(value).flatMap(messageIdsIn)];
}

/** Adds `archiveUrl` beside each `messageId`. An address that the mask would alter is left out, since it would not work. */
export async function withArchiveUrls<Value>(sql: Sql, value: Value, mask?: (text: string) => string): Promise<Value> {
  const urls = await archiveUrlsOf(sql, [...new Set(messageIdsIn(value))]);
  for (const [id, url] of urls) if (mask && mask(url) !== url) urls.delete(id);
  function cited(part: unknown): unknown {
    if (Array.isArray(part)) return part.map(cited);
    if (!isRecord(part)) return part;
    const archiveUrl = urls.get(String(part.messageId));
    return { ...mapValues(part, cited), ...(archiveUrl && { archiveUrl }) };
  }
  return urls.size > 0 ? (cited(value) as Value) : value;
}
