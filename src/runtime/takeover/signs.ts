// What in the archive suggests who held an office at a time, and which of those signs to believe.

import type { Person } from "../../agora/directory.js";
import type { HistoryItem } from "../../agora/history.js";
import { inQuotes } from "../../lib/layout.js";
import { BEGINNING, DAY, dayStart, stamp, type Timed } from "../../lib/time.js";
import { isEntry } from "../../record/entries.js";
import type { Plan, Proof } from "../../record/takeover-plan.js";
import { type Sign, weighSigns } from "../../reports/holders.js";
import type { Election } from "./elections.js";
import { actsIn } from "./senders.js";

/** A sign of a holder, with the message that gives it. */
interface ArchiveSign extends Sign<Person>, Timed {
  proof: Proof | null;
  deputisation?: HistoryItem;
}

const GROUNDS: Record<string, string> = {
  report: "published its report",
  election: "was elected or appointed",
  listed: "is listed by the ADoP",
  deputise: "deputised",
  resign: "resigned it",
};

export const signInWords = ({ kind }: ArchiveSign): string => GROUNDS[kind] ?? `acted for it (${kind})`;
export const proofOf = ({ at, source }: HistoryItem): Proof => ({ at, messageId: source?.messageId ?? "" });
export const isTemporary = ({ announcement: said }: HistoryItem): boolean =>
  said?.kind === "deputise" && !!said.temporary;

function signsIn(plan: Plan, elections: Election[]): ArchiveSign[] {
  const { whole, record } = plan.replay;
  const deputies = whole.history.filter(({ kind, source }) => kind === "deputise" && source);
  const byDeputy = new Set(deputies.map(({ source }) => source?.messageId));
  const acts = actsIn(plan.replay).flatMap(({ id, at, kind, source: { address, messageId } }): ArchiveSign[] => {
    const person = record.directory.ownerOf(address ?? "", at);
    // What the officer let count by a ruling did not count by itself.
    if (!person || byDeputy.has(messageId) || record.rulings.has(id)) return [];
    return [{ at, precision: "latest", kind, person, proof: { at, messageId } }];
  });
  const deputised = deputies.flatMap((item): ArchiveSign[] =>
    item.player && !isTemporary(item) && record.rulings.get(item.id)?.body.verdict !== "reject"
      ? [
          {
            at: item.at,
            kind: "deputise",
            person: item.player,
            proof: proofOf(item),
            deputisation: item,
            settled: item.outcome === "effective",
          },
        ]
      : [],
  );
  const entered = record.entries
    .filter((entry) => isEntry(entry, "holder"))
    .filter(({ at, body }) => body.office === whole.office.id && !body.seed && !(body.cites && at === BEGINNING))
    .flatMap(({ at, body }): ArchiveSign[] => {
      const person = body.precision !== "latest" && record.directory.named(body.nickname ?? "");
      return person
        ? [{ at, kind: body.cites ? "election" : "entered", person, proof: null, settled: !body.cites }]
        : [];
    });
  const exact = [...deputised, ...elections.filter(({ listed }) => !listed)];
  const elected = elections.flatMap(({ post, listed, ...election }): ArchiveSign[] => {
    const sameDay = ({ person, at }: Timed & { person: Person }): boolean =>
      person === election.person && Math.abs(at - election.at) < 2 * DAY;
    if (listed && exact.some(sameDay)) return [];
    // The table gives only a day, in which the predecessor may still have acted.
    const after = acts.findLast(
      ({ at, person }) => listed && person !== election.person && dayStart(at) === election.at,
    );
    const timed = after ? ({ at: election.at + DAY, precision: "latest" } as const) : {};
    return [{ ...election, ...timed, kind: listed ? "listed" : "election", proof: post }];
  });
  return [...entered, ...elected, ...deputised, ...acts].filter(({ at }) => at <= plan.now).sort((a, b) => a.at - b.at);
}

/** The signs that the rest of the archive bears out, oldest first. The officer is told of the others. */
export function credibleSigns(plan: Plan, elections: Election[], officer: Person | undefined): ArchiveSign[] {
  const { believed, doubted } = weighSigns(signsIn(plan, elections), { for: "takeover", officer });
  const { title } = plan.replay.whole.office;
  for (const run of doubted) {
    const [first] = run.signs;
    if (!first?.proof || first.person === run.after?.person) continue;
    plan.doubt(
      `Whether ${inQuotes(first.person.nickname)} was the ${title} at ${stamp(first.at)}. E ${signInWords(first)} <${first.proof.messageId}>, but the rest of the archive does not bear that out, so e is not taken for it. If e was, use "enter holder".`,
    );
  }
  return believed;
}
