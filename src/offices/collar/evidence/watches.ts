// The officer's own searches, for events that no detector knows. Their hits are leads.
import { InvalidArgumentError } from "commander";
import { Refusal, WrongCall } from "../../../lib/errors.js";
import { counted, oneLine } from "../../../lib/layout.js";
import { iso } from "../../../lib/time.js";
import { reading } from "../../../runtime/commands/effects.js";
import type { Context, DefineCommands } from "../../../runtime/office.js";
import { asWritten } from "../../../runtime/search/query.js";
import { type SearchOptions, search } from "../../../runtime/search/search.js";
import { type BingoEvent, editionAt, eventOf } from "../bingo/edition.js";
import { BINGO } from "../law.js";
import { allWatches, deleteWatch, insertWatch } from "../store/watches.js";
import { eventKey } from "./detect.js";
import type { Finding, Inquiry } from "./finding.js";

const MOST_HITS = 200;
const MOST_LEADS = 20;
/** The round's dates are added to the officer's search, and the whole must fit the limit on a query's length. */
const LONGEST_QUERY = 400;

async function leadsFrom(
  context: Context,
  { facts, since, at }: Inquiry,
  query: string,
  mask: SearchOptions["mask"],
): Promise<Finding[]> {
  const hits = await search(context, `after:${iso(since)} before:${iso(at + 1)} ${query}`, { limit: MOST_HITS, mask });
  // Calls, the Collar's reports and the regulations repeat the events' own words.
  const repeating = new Set(
    (await context.replay(BINGO)).entries.flatMap(({ body }) =>
      body.type === "report" ||
      body.type === "proposal" ||
      (body.type === "announcement" && body.announcement.kind === "call-bingo")
        ? [body.source?.messageId]
        : [],
    ),
  );
  return hits
    .filter(({ forum, messageId }) => forum === "public" && !repeating.has(messageId))
    .slice(0, MOST_LEADS)
    .map(({ messageId, sender, excerpt, ...hit }) => {
      const time = Date.parse(hit.time);
      const name = facts.names.senderOf({ sender, time });
      const note = `it matches the search: ${query}`;
      const said = { time, published: hit.time, messageId, sender: name, quote: excerpt, anchor: null };
      return { certainty: "lead", subject: null, ...said, note };
    });
}

/** By event number, for those that have a search. */
export async function watchedLeads(
  context: Context,
  inquiry: Inquiry,
  events: Pick<BingoEvent, "number" | "text">[],
  mask: SearchOptions["mask"],
): Promise<Map<number, Finding[]>> {
  const leads = new Map<number, Finding[]>();
  for (const { event, query } of await allWatches(context.sql)) {
    for (const { number } of events.filter(({ text }) => eventKey(text) === eventKey(event))) {
      leads.set(number, [...(leads.get(number) ?? []), ...(await leadsFrom(context, inquiry, query, mask))]);
    }
  }
  return leads;
}

async function addWatch(context: Context, written: string, query: string): Promise<string> {
  const edition = editionAt((await context.replay(BINGO)).whole, context.now);
  const number = /^#?(\d+)$/.exec(written)?.[1];
  const inForce = number
    ? eventOf(edition, Number(number))
    : edition?.events.find(({ text }) => eventKey(text) === eventKey(written));
  if (number && !inForce) {
    throw new Refusal(`No event ${number} is in force. "collar regulations events" lists them; or give its text.`);
  }
  if (!written) throw new WrongCall("Give the event's number, or its whole text in quotation marks.");
  if (query.length > LONGEST_QUERY) throw new WrongCall(`A watch can have ${LONGEST_QUERY} characters. Shorten it.`);
  const event = inForce?.text ?? written;
  const hits = (await search(context, query, { limit: MOST_HITS })).filter(({ forum }) => forum === "public").length;
  const same = (await allWatches(context.sql)).find(
    (watch) => watch.query === query && eventKey(watch.event) === eventKey(event),
  );
  return [
    `W${same?.id ?? (await insertWatch(context.sql, { event, query }))} watches "${event}" with the search: ${query}`,
    `It matches ${hits === MOST_HITS ? "at least " : ""}${counted(hits, "public message")} so far.`,
    ...(inForce ? [] : ["No event in force has that text. It will apply once one does."]),
  ].join("\n");
}

async function dropWatch({ sql }: Context, id: number): Promise<string> {
  const watch = await deleteWatch(sql, id);
  if (!watch) throw new Refusal(`There is no watch W${id}. "watch list" lists them.`);
  return `Dropped W${id}, which watched "${watch.event}" with the search: ${watch.query}`;
}

async function listWatches({ sql }: Context): Promise<string> {
  const lines = (await allWatches(sql)).map(({ id, event, query }) => `W${id} "${event}": ${query}`);
  return lines.join("\n") || 'There are no watches. "watch add EVENT QUERY" makes one.';
}

function asWatch(text: string): number {
  if (/^w?\d{1,9}$/i.test(text)) return Number(text.replace(/^w/i, ""));
  throw new InvalidArgumentError('Give a watch as "watch list" names it, such as W1.');
}

/** A query given as one argument stands as it is, as for "collar search". */
const queryOf = (words: string[]): string => oneLine((words.length > 1 ? words.map(asWritten) : words).join(" "));

export const watchCommands: DefineCommands = (program, give) => {
  const watch = program.command("watch").description("searches whose hits are leads for an event");
  watch
    .command("add")
    .description("tie a search of the archive to an event's text")
    .argument("<event>", "its number, or its whole text in quotation marks")
    .argument("<query...>", 'as for "collar search"')
    .allowUnknownOption()
    .action((event: string, words: string[]) => give((context) => addWatch(context, oneLine(event), queryOf(words))));
  watch
    .command("list", { isDefault: true })
    .description("the searches")
    .action(() => give(reading(listWatches)));
  watch
    .command("drop")
    .description("drop one")
    .argument("<watch>", "such as W1", asWatch)
    .action((id: number) => give((context) => dropWatch(context, id)));
};
