// Who held an office at some time: by the record for an office that the bot keeps, and otherwise by the reports.
import uniqBy from "lodash/uniqBy.js";
import * as z from "zod";
import { NotFound } from "../../../lib/errors.js";
import { BEGINNING, type Instant, iso, isoDay } from "../../../lib/time.js";
import type { FactSource } from "../../../reports/facts.js";
import { LISTING_LASTS } from "../../../reports/holders.js";
import type { KnownFacts } from "../../../reports/known-facts.js";
import { heldIn } from "../../context.js";
import { knownFacts } from "../../known-facts.js";
import type { Context } from "../../office.js";
import * as shape from "../shapes.js";
import { basisOf, basisShape, officialIfAny } from "./basis.js";

export const result = z.object({
  office: z.string(),
  holder: z.string().nullable().describe("Null for a vacant office."),
  since: shape.time.nullable(),
  ...basisShape.shape,
});

export type Holder = z.infer<typeof result>;

/** A message's word on who held an office: a row of the ADoP's table, or the office's own report. */
interface WordOnHolder {
  office: string;
  holder: string | null;
  at: Instant;
  since: Instant | null;
  listed: boolean;
  source: FactSource;
  official: boolean;
  doubt: string | null;
}

const officeKey = (title: string): string => title.toLowerCase().replace(/^the\b|\P{L}/gu, "");

/** Oldest first. */
function wordsOnHolders(facts: KnownFacts): WordOnHolder[] {
  const listed = facts.of("officeholder").map(({ fact, ...cited }): WordOnHolder => {
    const holder = fact.names.map((name) => facts.names.onRoster(name)).find(Boolean) ?? fact.names[0] ?? null;
    return { ...cited, office: fact.office, holder, at: fact.at, since: fact.since, listed: true };
  });
  const published = facts.reports.flatMap(({ source, official }): WordOnHolder[] => {
    if (!source.report || source.report.tentative) return [];
    const doubt = "e published the office's report, which a deputy can do too";
    const word = { office: source.report.office, holder: facts.names.senderOf(source), at: source.time, since: null };
    return [{ ...word, listed: false, source, official, doubt }];
  });
  return [...listed, ...published].sort((one, other) => one.at - other.at);
}

function byReports(facts: KnownFacts, words: WordOnHolder[], at: Instant): Holder | undefined {
  const past = words.filter((word) => word.at <= at);
  const recent = officialIfAny(past.filter((word) => (past.at(-1)?.at ?? 0) - word.at < LISTING_LASTS));
  const last = recent.at(-1);
  const agrees = (one: WordOnHolder, other?: WordOnHolder): boolean =>
    facts.names.perhapsSame(one.holder ?? "", other?.holder ?? "");
  const before = recent.findLast((word) => word.listed && agrees(word, last)) ?? last;
  // A later table settles it, if it says that its holder has been there since before.
  const [later] = officialIfAny(words.filter((word) => word.at > at && word.since !== null && word.since <= at));
  const isFresh = before !== undefined && at - before.at < LISTING_LASTS;
  const settles = later && (later.official || !before?.official || !isFresh);
  const word = settles && !(isFresh && before.listed && agrees(later, before)) ? later : before;
  if (!word) return undefined;
  const stale = word === before && !isFresh && `nothing later than ${isoDay(word.at)} says who held it`;
  const since = word.since === null ? null : iso(word.since);
  return { office: word.office, holder: word.holder, since, ...basisOf(word, stale) };
}

async function byRecord(context: Context, at: Instant): Promise<Holder[]> {
  const all: Holder[] = [];
  for (const { law } of heldIn(context)) {
    const replayed = await context.replay(law);
    const term = replayed.at(at).holders.at(-1);
    if (!term) continue;
    const body = replayed.entries.find(({ id }) => id === term.id)?.body;
    const messageId = body && "source" in body ? body.source.messageId : (body?.cites ?? null);
    const since = term.since === BEGINNING ? null : iso(term.since);
    const note = "by the record that this bot keeps";
    const holder = term.person?.nickname ?? null;
    all.push({ office: law.office.title, holder, since, time: iso(term.since), messageId, certainty: "shown", note });
  }
  return all;
}

/** Every office that the record or the archive knows of then. */
export async function holdersAt(context: Context, at: Instant): Promise<Holder[]> {
  const facts = await knownFacts(context, Math.max(at, context.now));
  const words = wordsOnHolders(facts);
  const recorded = await byRecord(context, at);
  const keys = new Set(words.map(({ office }) => officeKey(office)));
  const reported = [...keys].flatMap((key) => {
    const own = words.filter(({ office }) => officeKey(office) === key);
    return byReports(facts, own, at) ?? [];
  });
  // The settings' officer is on record "from before the record began". Of a time long past, the reports know better.
  const isLongPast = context.now - at > LISTING_LASTS;
  const firm = recorded.filter(({ since }) => since !== null || !isLongPast);
  return uniqBy([...firm, ...reported, ...recorded], ({ office }) => officeKey(office));
}

export async function find(context: Context, key: string, at: Instant): Promise<Holder> {
  const all = await holdersAt(context, at);
  const found = all.find(({ office }) => officeKey(office) === officeKey(key));
  if (found) return found;
  const known = all.map(({ office }) => office).sort();
  const others = known.length > 0 ? ` It knows of these offices: ${known.join(", ")}.` : "";
  throw new NotFound(`The archive does not say who was the ${key} on ${isoDay(at)}.${others}`);
}
