// A record with no roster, or no regulations, takes those in the archive. Anyone can post something shaped like them,
// and a roster decides where secrets go, so each sender is weighed first. What is not taken stays a question.
import groupBy from "lodash/groupBy.js";
import { CITIZENSHIP } from "../../agora/citizenship.js";
import { isPlayer } from "../../agora/game.js";
import { nameKey } from "../../lib/people.js";
import { stamp } from "../../lib/time.js";
import { type EntryOf, isEntry } from "../../record/entries.js";
import type { Plan } from "../../record/takeover-plan.js";
import { hasHabit, type Sign, weeksReported, weighSigns } from "../../reports/holders.js";
import type { Context } from "../office.js";

/** One publication. Its `person` is the address that it came from, or the sender's name if that is hidden. */
interface Printing extends Sign<string> {
  entry: EntryOf<"proposal">;
}

function printingOf(entry: EntryOf<"proposal">): Printing {
  const { address, name } = entry.body.source;
  return { at: entry.at, kind: "report", person: address ?? `${name ?? "someone"}, at a hidden address`, entry };
}

/** Each printing has its own date, and most say nothing else that is new. */
const contentOf = ({ entry }: Printing): string =>
  JSON.stringify(entry.body.change, (name, value: unknown) => (/^(?:date|published)$/.test(name) ? null : value));

/** Only a player can hold an office. For a roster, only the roster itself can say who is one. */
function isFromPlayer(plan: Plan, { at, entry }: Printing): boolean {
  const { change, source } = entry.body;
  if (change?.type !== "roster") {
    const game = plan.replay.at(plan.now);
    const sender = game.directory.ownerOf(source.address ?? "", at);
    return !!sender && isPlayer(game, sender);
  }
  return change.report.players.some(({ nickname, address }) =>
    source.address ? address === source.address : nameKey(nickname) === nameKey(source.name ?? ""),
  );
}

/** Those who publish week after week. Failing that, the player who does so most, if no equal rival disagrees. */
function usualSenders(plan: Plan, printings: Printing[]): string[] {
  const bySender = (some: Printing[]): Printing[][] => Object.values(groupBy(some, "person"));
  const regular = bySender(printings).filter(hasHabit);
  if (regular.length > 0) return regular.flat().map(({ person }) => person);
  const players = bySender(printings.filter((one) => isFromPlayer(plan, one)));
  const most = Math.max(...bySender(printings).map(weeksReported));
  const leaders = players.filter((own) => weeksReported(own) === most);
  const isDisputed = leaders.length > 1 && new Set(leaders.flat().map(contentOf)).size > 1;
  return isDisputed ? [] : leaders.flat().map(({ person }) => person);
}

function believedAmong(plan: Plan, printings: Printing[]): Printing[] {
  const usual = usualSenders(plan, printings);
  const first = printings.findIndex(({ person }) => usual.includes(person));
  return first < 0 ? [] : weighSigns<string, Printing>(printings.slice(first), { for: "proof" }).believed;
}

function planImport(plan: Plan, printings: Printing[], takesOnlyFirst: boolean): void {
  const believed = believedAmong(plan, printings);
  let last: string | undefined;
  for (const printing of believed.slice(0, takesOnlyFirst ? 1 : undefined)) {
    const { at, person, entry } = printing;
    const says = `The ${entry.body.of} published at ${stamp(at)}, by ${person}.`;
    const proof = { at, messageId: entry.body.source.messageId };
    if (contentOf(printing) !== last) plan.rule(says, proof, { id: entry.id, checks: [] });
    last = contentOf(printing);
  }
  const doubted = printings.filter((one) => !believed.includes(one) && contentOf(one) !== last);
  for (const { at, person, entry } of new Map(doubted.map((one) => [one.person, one])).values()) {
    const { of, source } = entry.body;
    plan.doubt(
      `Whether to believe the ${of} published at ${stamp(at)} by ${person} <${source.messageId}>. The archive does not show that this sender is the officer who keeps the ${of}. If e is, "accept ${entry.id}" records it; then run "takeover" again.`,
    );
  }
}

/** Mail that came while the bot was running is put to the officer as it comes, and so counts only `withLiveMail`. */
export function planImports({ offices }: Context, plan: Plan, { withLiveMail = false } = {}): void {
  const { entries, rulings } = plan.replay.record;
  const onRecord = new Set(entries.map(({ body }) => body.type));
  const printings = entries
    .filter((entry) => isEntry(entry, "proposal"))
    .filter(({ id, body }) => body.change && !onRecord.has(body.of) && !rulings.has(id))
    .filter(({ body }) => withLiveMail || !body.source.live)
    .map(printingOf)
    .sort((one, other) => one.at - other.at);
  const { roster = [], ...others } = groupBy(printings, ({ entry }) => entry.body.of);
  // Where the Registrar is audited, later reports count only as they ratify.
  const auditsRoster = offices.some(({ isAudited, law }) => isAudited && law.switches?.includes(CITIZENSHIP));
  // The roster comes first, since it says which of the other senders are players.
  planImport(plan, roster, auditsRoster);
  for (const ofOneKind of Object.values(others)) planImport(plan, ofOneKind, false);
}
