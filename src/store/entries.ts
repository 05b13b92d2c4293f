import chunk from "lodash/chunk.js";
import type { Instant } from "../lib/time.js";
import { type Body, type Entry, isShared, type NewEntry, officeOf } from "../record/entries.js";
import { askOnce } from "./ask-once.js";
import type { Sql } from "./database.js";

interface EntryRow {
  id: number;
  at: Date;
  recorded_at: Date;
  body: Body;
}

/** Postgres refuses NUL and lone surrogates in JSON. */
function storable(body: Body): string {
  return JSON.stringify(body, (_, value: unknown) =>
    typeof value === "string" ? value.replace(/\0|\p{Cs}/gu, "\ufffd") : value,
  );
}

/** Returns the ids of those that were new. */
export async function appendEntries(sql: Sql, entries: NewEntry[], now: Instant): Promise<number[]> {
  const ids: number[] = [];
  for (const some of chunk(entries, 1000)) {
    const recorded_at = new Date(now);
    const rows = some.map(({ key = null, at, body }) => ({ key, at: new Date(at), recorded_at, body: storable(body) }));
    const added: { id: number }[] = await sql("entries").insert(rows).onConflict("key").ignore().returning("id");
    ids.push(...added.map(({ id }) => id));
  }
  return ids;
}

/**
 * A value that changes whenever the record does. The last id alone would not do, since a restore can bring an id back.
 */
export async function recordVersion(sql: Sql): Promise<string> {
  const last = await askOnce(sql, "entries", "last", () =>
    sql<EntryRow>("entries").orderBy("id", "desc").first("id", "recorded_at"),
  );
  return `${last?.id} ${last?.recorded_at.getTime()}`;
}

/** The first releases named no office in what concerned the Collar. */
function withOfficeNamed(body: Body): Body {
  if (officeOf(body) || isShared(body)) return body;
  if ("announcement" in body && body.announcement)
    return { ...body, announcement: { ...body.announcement, office: "collar" } };
  return body.type === "holder" || body.type === "report" ? { ...body, office: "collar" } : body;
}

/** The first releases stored what a doubt was about only in the words of its reason. */
function withDoubtAbout(body: Body): Body {
  if (!("announcement" in body) || !body.announcement?.reason) return body;
  const { announcement } = body;
  if (announcement.reason === "It may be selecting for someone else.")
    return { ...body, announcement: { ...announcement, doubtAbout: "actor" } };
  if (announcement.reason?.startsWith("It schedules an action (R2716)."))
    return { ...body, announcement: { ...announcement, doubtAbout: "time" } };
  return body;
}

/** The whole record by id. Entries never change, so those in `known` are not fetched again. */
export async function loadEntries(sql: Sql, known: readonly Entry[] = []): Promise<Entry[]> {
  const cache = new Map(known.map((entry) => [entry.id, entry]));
  const index = await sql<EntryRow>("entries").select("id", "recorded_at").orderBy("id");
  const missing = index
    .filter((row) => cache.get(row.id)?.recordedAt !== row.recorded_at.getTime())
    .map(({ id }) => id);
  const rows = missing.length > 0 ? await sql<EntryRow>("entries").whereRaw("id = ANY(?)", [missing]) : [];
  for (const { id, at, recorded_at, body } of rows) {
    cache.set(id, {
      id,
      at: at.getTime(),
      recordedAt: recorded_at.getTime(),
      body: withDoubtAbout(withOfficeNamed(body)),
    });
  }
  return index.flatMap(({ id }) => cache.get(id) ?? []);
}
