import type { Instant } from "../../lib/time.js";
import { stemsOf } from "../../lib/words.js";
import { findMessage, type MessageRow } from "../../store/messages.js";
import { findMessages, type MatchingMessage, type SearchQuery, type SearchTerm } from "../../store/search.js";
import { readStored } from "../intake/stored.js";
import type { Context } from "../office.js";
import { type Excerpt, excerptOf, firstMatch, type Sought, signedWordsIn } from "./excerpt.js";
import { readQuery, withAddresses } from "./query.js";

export interface Hit extends Excerpt {
  messageId: string;
  /** Tells apart the messages that share a Message-ID. */
  arrival: number;
  time: string;
  subject: string;
  list: string;
  forum: "public" | "discussion";
  sender: { address: string | null; name: string | null };
}

export interface SearchOptions {
  limit: number;
  offset?: number;
  /** No later mail is found. */
  until?: Instant | undefined;
  /** Applied to every text of a hit that could hold an address, before excerpts are marked. */
  mask?: ((text: string) => string) | undefined;
}

type WordsTerm = SearchTerm & { field: "text" | "subject" };

const BATCH = 200;

const wordTermsOf = ({ terms }: SearchQuery): WordsTerm[] => terms.filter((term) => "stems" in term);

/** With its quotes and signature, which are stored only as bare words. */
async function wholeText({ sql, settings }: Context, found: MatchingMessage): Promise<string> {
  const stored = await findMessage(sql, found.id);
  return stored ? (await readStored(stored, settings.forums)).text : found.own_text;
}

/** The index knows C++ only as "c", so what it finds is sifted by the text itself. */
async function findSigned(
  context: Context,
  query: SearchQuery,
  limit: number,
  offset: number,
): Promise<MatchingMessage[]> {
  const signed = wordTermsOf(query).filter((term) => term.signed.length > 0);
  if (signed.length === 0) return findMessages(context.sql, query, limit, offset);
  const loose = {
    ...query,
    terms: query.terms.filter((term) => !(term.excluded && signed.includes(term as WordsTerm))),
  };
  const kept: MatchingMessage[] = [];
  for (let from = 0, more = true; more && kept.length < offset + limit; from += BATCH) {
    const batch = await findMessages(context.sql, loose, BATCH, from);
    more = batch.length === BATCH;
    for (const found of batch) {
      const body = query.quoted ? await wholeText(context, found) : found.own_text;
      const holds = ({ field, signed: words }: WordsTerm): boolean => {
        const there = signedWordsIn(field === "subject" ? found.subject : `${found.subject}\n${body}`);
        return words.every((one) => there.some(({ word }) => word === one));
      };
      if (signed.every((term) => holds(term) !== term.excluded)) kept.push(found);
    }
  }
  return kept.slice(offset, offset + limit);
}

function soughtBy(query: SearchQuery): Sought {
  const terms = wordTermsOf(query).filter(({ field, excluded }) => field === "text" && !excluded);
  // A term such as C++ is stemmed to "c", which must not be marked as a match wherever it stands.
  const plain = terms.filter(({ signed, stems }) => stems.length > stemsOf(signed.join(" ")).length);
  return { phrases: plain.map(({ stems }) => stems), signed: terms.flatMap(({ signed }) => signed) };
}

export function headOfHit(row: MessageRow, mask: (text: string) => string): Omit<Hit, keyof Excerpt> {
  return {
    messageId: row.message_id,
    arrival: row.id,
    time: row.time.toISOString(),
    subject: mask(row.subject),
    list: row.list,
    forum: row.forum,
    sender: {
      address: row.sender_address && mask(row.sender_address),
      name: row.sender_name && mask(row.sender_name),
    },
  };
}

/** List mail that matches, newest first. A bad query is a WrongCall. */
export async function search(context: Context, written: string, options: SearchOptions): Promise<Hit[]> {
  const { limit, offset = 0, until, mask = (text: string): string => text } = options;
  let query = readQuery(written);
  if (query.terms.some(({ field }) => field === "from"))
    query = withAddresses(query, (await context.replay()).record.directory);
  if (until !== undefined) query.terms.push({ field: "before", at: until + 1, excluded: false });
  const sought = soughtBy(query);
  const hits: Hit[] = [];
  for (const found of await findSigned(context, query, limit, offset)) {
    const inQuotes = query.quoted && firstMatch(found.own_text, sought) === undefined;
    hits.push({
      ...headOfHit(found, mask),
      // The whole text is masked whole, since a footer is known only by its place in it.
      ...excerptOf(inQuotes ? mask(await wholeText(context, found)) : found.own_text, sought, mask),
    });
  }
  return hits;
}
