// A person, at some time: whether e was a player, the offices that e held, and what the latest reports gave em.
import * as z from "zod";
import { NotFound } from "../../../lib/errors.js";
import { BEGINNING, type Instant, iso, isoDay } from "../../../lib/time.js";
import { LISTING_LASTS } from "../../../reports/holders.js";
import { type Cited, type KnownFacts, ofLatestReport } from "../../../reports/known-facts.js";
import { knownFacts } from "../../known-facts.js";
import type { Context } from "../../office.js";
import * as shape from "../shapes.js";
import { type Basis, basisOf, basisShape } from "./basis.js";
import { holdersAt } from "./office.js";

const holding = z.object({
  of: z.string().describe("Such as stamps, cards, spendies, radiance, blots or ribbons."),
  type: z.string().nullable().describe("The type of stamp or card, or the ribbon's letter."),
  amount: shape.whole,
  ...basisShape.shape,
});

export const result = z.object({
  player: z.string(),
  isPlayer: z.boolean().nullable().describe("Null where nothing says."),
  registered: shape.time.nullable().describe("When e had last registered by then."),
  firstRegistered: shape.time.nullable().describe("Its anniversary is eir Agoran Birthday."),
  offices: z.array(z.string()),
  holdings: z.array(holding),
  ...basisShape.shape,
});

type HeldAsset = z.infer<typeof holding>;
type Standing = Basis & Pick<z.infer<typeof result>, "isPlayer" | "registered">;

function holdingsOf(facts: KnownFacts, name: string, at: Instant): HeldAsset[] {
  const basis = (cited: Cited): Basis =>
    basisOf(cited, at - cited.fact.at > LISTING_LASTS && `the latest report is of ${isoDay(cited.fact.at)}`);
  const isEirs = ({ fact }: { fact: { person: string } }): boolean => facts.names.same(fact.person, name);
  const rows = facts.of("holding");
  const counted = [...new Set(rows.map(({ fact }) => fact.of))].flatMap((of) =>
    ofLatestReport(rows.filter(({ fact }) => fact.of === of))
      .filter(isEirs)
      .flatMap((row) => row.fact.amounts.map(([type, amount]) => ({ of, type: type || null, amount, ...basis(row) }))),
  );
  const ribbons = ofLatestReport(facts.of("ribbons"))
    .filter(isEirs)
    .flatMap((row) => [...row.fact.letters].map((type) => ({ of: "ribbons", type, amount: 1, ...basis(row) })));
  return [...counted.filter(({ amount }) => amount !== 0), ...ribbons];
}

/** A report speaks for the time up to its own. The nearest one that covers `at` is best, and failing that the last. */
function standingByReports(facts: KnownFacts, name: string, at: Instant): Standing | undefined {
  const own = facts.of("registration").filter(({ fact }) => facts.names.same(fact.person, name));
  const begun = own.filter(({ fact }) => fact.stays.some(([registered]) => registered <= at));
  const past = ofLatestReport(begun.filter(({ source }) => source.time <= at))[0];
  const isFresh = past && at - past.source.time < LISTING_LASTS;
  const cited = (isFresh ? past : begun.find(({ source }) => source.time > at)) ?? past;
  const [registered, deregistered] = cited?.fact.stays.findLast(([began]) => began <= at) ?? [];
  if (!cited || registered === undefined) return undefined;
  const lists = facts.reports.filter(({ source: { report } }) => report?.office === "Registrar" && !report.drift);
  const omits = lists.findLast(
    ({ source, official }) => official && source.time > cited.source.time && source.time <= at,
  );
  const isPlayer = !omits && at < (deregistered ?? Infinity);
  const basis = omits ? basisOf({ source: omits.source, doubt: null }) : basisOf(cited);
  return { isPlayer, registered: iso(registered), ...basis };
}

async function standingByRecord({ replay }: Context, name: string, at: Instant): Promise<Standing | undefined> {
  const { whole, entries } = await replay();
  const person = whole.directory.named(name);
  let then = person && whole.citizenship.get(person);
  while (then && then.since > at) then = then.earlier;
  if (!then) return undefined;
  const body = entries.find(({ id }) => id === then.id)?.body;
  const joined = then.player ? then : then.earlier;
  return {
    isPlayer: then.player,
    registered: joined && joined.since !== BEGINNING ? iso(joined.since) : null,
    time: iso(then.since),
    messageId: body && "source" in body ? body.source.messageId : (body?.cites ?? null),
    certainty: "shown",
    note: "by the roster that this bot keeps",
  };
}

export async function find(context: Context, key: string, at: Instant): Promise<z.infer<typeof result>> {
  const then = await knownFacts(context, at);
  const ever = await knownFacts(context, Math.max(at, context.now));
  const registrations = ever.of("registration").filter(({ fact }) => ever.names.same(fact.person, key));
  const player = ever.names.onRoster(key) ?? registrations.at(-1)?.fact.person ?? key;
  // An office that nothing has mentioned for long may have been abolished.
  const lately = (then.span?.last ?? at) - 2 * LISTING_LASTS;
  const offices = (await holdersAt(context, at)).filter(
    ({ holder, time, certainty }) =>
      holder && ever.names.same(holder, player) && (certainty === "shown" || Date.parse(time) > lately),
  );
  const holdings = holdingsOf(then, player, at);

  const reported = standingByReports(ever, player, at);
  const recorded = await standingByRecord(context, player, at);
  const isNewer = recorded && reported && Date.parse(recorded.time) > Date.parse(reported.time);
  const overrules = isNewer || (recorded && reported?.certainty === "lead");
  const standing = overrules ? recorded : (reported ?? recorded);
  const basis = standing ?? offices[0] ?? holdings[0];
  if (!basis) throw new NotFound(`Neither the roster nor any report names ${key} up to ${isoDay(at)}.`);
  const first = registrations.findLast(({ fact }) => fact.first && fact.at <= at);
  return {
    player,
    isPlayer: standing?.isPlayer ?? null,
    registered: standing?.registered ?? null,
    firstRegistered: first ? iso(first.fact.at) : null,
    offices: offices.map(({ office }) => office).sort(),
    holdings,
    time: basis.time,
    messageId: basis.messageId,
    certainty: basis.certainty,
    note: basis.note,
  };
}
