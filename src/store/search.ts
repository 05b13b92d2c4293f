import type { Knex } from "knex";
import type { Instant } from "../lib/time.js";
import { folded } from "../lib/words.js";
import type { Sql } from "./database.js";
import { MESSAGE_COLUMNS, type MessageRow } from "./messages.js";

/** The `signed` words of a term, such as C++, are left to the caller, since the index holds no signs. */
export type SearchTerm = { excluded: boolean } & (
  | { field: "text" | "subject"; stems: string[]; spaced: string; signed: string[] }
  /** `addresses` are those of the player whom `text` names, if any. */
  | { field: "from"; text: string; addresses: string[] }
  | { field: "list"; text: string }
  | { field: "before" | "after"; at: Instant }
);

export interface SearchQuery {
  terms: SearchTerm[];
  /** Look in quotes and signatures too. They have no index, so this reads every message. */
  quoted: boolean;
}

export type MatchingMessage = MessageRow & { own_text: string };

const SUBJECT = "s:";

// Postgres's own bounds on a tsvector.
const LAST_POSITION = 16383;
const MOST_POSITIONS = 255;
const MOST_BYTES = 900_000;

/** A tsvector's text. Stems hold only letters and digits, so they need no escaping. */
export function indexOf(own: string[], subject: string[], subjectIsOwn: boolean): string {
  const positions = new Map<string, number[]>();
  let position = 0;
  let bytes = 0;
  const add = (stems: string[], prefix: string): void => {
    for (const stem of stems) {
      position = Math.min(position + 1, LAST_POSITION);
      const known = positions.get(prefix + stem);
      if (known && (known.length === MOST_POSITIONS || position === LAST_POSITION)) continue;
      bytes += known ? 2 : 3 * stem.length + 8;
      if (bytes > MOST_BYTES) return;
      if (known) known.push(position);
      else positions.set(prefix + stem, [position]);
    }
    // A gap, so that no phrase runs from the subject into the body.
    position++;
  };
  add(subject, SUBJECT);
  if (subjectIsOwn) add(subject, "");
  add(own, "");
  return Array.from(positions, ([stem, at]) => `'${stem}':${at} `).join("");
}

function condition(term: SearchTerm, quoted: boolean): [string, (string | Date | string[])[]] {
  switch (term.field) {
    case "text":
    case "subject": {
      const phrase = term.stems.map((stem) => `'${term.field === "subject" ? SUBJECT : ""}${stem}'`).join(" <-> ");
      if (!quoted || term.field === "subject") return ["words @@ ?::tsquery", [phrase]];
      const inQuotes = "(SELECT strpos(quoted_words, ?) > 0 FROM message_bodies WHERE id = messages.id)";
      return [`words @@ ?::tsquery OR ${inQuotes}`, [phrase, term.spaced]];
    }
    case "from":
      // A player's mail is that from eir addresses, or under exactly eir name: Ben's is not Bengtsson's.
      if (term.addresses.length > 0)
        return ["coalesce(sender_address = ANY(?) OR plain_name = ?, false)", [term.addresses, folded(term.text)]];
      // An address matches only whole, or a visitor to the site could spell one out a letter at a time.
      return [
        `coalesce(sender_address = ? OR lower(?) = split_part(sender_address, '@', 1), false)
          OR strpos(coalesce(plain_name, ''), ?) > 0`,
        [term.text.toLowerCase(), term.text, folded(term.text)],
      ];
    case "list":
      return ["strpos(list, lower(?)) > 0", [term.text]];
    default:
      return [term.field === "before" ? "time < ?" : "time >= ?", [new Date(term.at)]];
  }
}

const NEWEST_FIRST = "time DESC, id DESC";
const RECENT_MESSAGES = 1000;

/** Newest first. */
export async function findMessages(
  sql: Sql,
  query: SearchQuery,
  limit: number,
  offset: number,
): Promise<MatchingMessage[]> {
  const matching = (source: Knex.QueryBuilder, terms: SearchTerm[]): Knex.QueryBuilder =>
    terms.reduce((builder, term) => {
      const [test, values] = condition(term, query.quoted);
      return builder.whereRaw(`${term.excluded ? "NOT " : ""}(${test})`, values);
    }, source);
  const page = (source: Knex.QueryBuilder): Promise<MatchingMessage[]> =>
    sql
      .select("hits.*", sql.raw("(SELECT own_text FROM message_bodies WHERE id = hits.id)"))
      .from(source.select(MESSAGE_COLUMNS).orderByRaw(NEWEST_FIRST).limit(limit).offset(offset).as("hits"))
      .orderByRaw(NEWEST_FIRST);
  const { terms, quoted } = query;
  const indexed = terms.some(
    ({ field, excluded }) => !excluded && (field === "subject" || (field === "text" && !quoted)),
  );
  if (!indexed) return page(matching(sql("messages"), terms));

  // The planner cannot tell a rare word from a fairly rare one, and may walk the whole archive for it. So the newest
  // mail is tried first, which settles a common word. If next to nothing matches there, the index is forced.
  const dates = terms.filter((term) => "at" in term);
  const recent = matching(sql("messages"), dates).orderByRaw(NEWEST_FIRST).limit(RECENT_MESSAGES);
  const found = await page(matching(sql.from(recent.as("messages")), terms));
  if (found.length === limit) return found;
  if (found.length > 1) return page(matching(sql("messages"), terms));
  return page(
    sql.withMaterialized("matches", matching(sql("messages").select(MESSAGE_COLUMNS), terms)).from("matches"),
  );
}
