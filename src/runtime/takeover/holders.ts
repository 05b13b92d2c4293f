// Who held the office when.
import type { Person } from "../../agora/directory.js";
import type { Game } from "../../agora/game.js";
import type { HistoryItem } from "../../agora/history.js";
import { inQuotes } from "../../lib/layout.js";
import { BEGINNING, DAY, type Instant, precisionOf, stamp, type Timed, WEEK, when } from "../../lib/time.js";
import { isEntry, type NewEntry } from "../../record/entries.js";
import type { Plan, Proof } from "../../record/takeover-plan.js";
import { installs, type Sign, weighSigns } from "../../reports/holders.js";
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

const groundsOf = ({ kind }: ArchiveSign): string => GROUNDS[kind] ?? `acted for it (${kind})`;
const proofOf = ({ at, source }: HistoryItem): Proof => ({ at, messageId: source?.messageId ?? "" });
const isTemporary = ({ announcement: said }: HistoryItem): boolean => said?.kind === "deputise" && !!said.temporary;

/** One who resigns held the office at that instant. */
export function holderAt({ holders }: Game, at: Instant): Person | null {
  return holders.findLast(({ since, person }) => since < at || (since === at && person))?.person ?? null;
}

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
      ({ at, person }) => listed && person !== election.person && at - (at % DAY) === election.at,
    );
    const timed = after ? ({ at: election.at + DAY, precision: "latest" } as const) : {};
    return [{ ...election, ...timed, kind: listed ? "listed" : "election", proof: post }];
  });
  return [...entered, ...elected, ...deputised, ...acts].filter(({ at }) => at <= plan.now).sort((a, b) => a.at - b.at);
}

function credible(plan: Plan, signs: ArchiveSign[], officer: Person | undefined): ArchiveSign[] {
  const { believed, doubted } = weighSigns(signs, { for: "takeover", officer });
  const { title } = plan.replay.whole.office;
  for (const run of doubted) {
    const [first] = run.signs;
    if (!first?.proof || first.person === run.after?.person) continue;
    plan.doubt(
      `Whether ${inQuotes(first.person.nickname)} was the ${title} at ${stamp(first.at)}. E ${groundsOf(first)} <${first.proof.messageId}>, but the rest of the archive does not bear that out, so e is not taken for it. If e was, use "enter holder".`,
    );
  }
  return believed;
}

export function holderEntry({ office }: Game, nickname: string | null, time: Timed): NewEntry {
  return { at: time.at, body: { type: "holder", nickname, office: office.id, ...precisionOf(time) } };
}

/** `texts` holds reports' texts, by entry. */
export function planHolders(plan: Plan, elections: Election[], texts: Map<number, string>, nickname?: string): void {
  const { whole, record } = plan.replay;
  const { title } = whole.office;
  const signs = credible(plan, signsIn(plan, elections), record.directory.named(nickname ?? ""));
  const seed = record.entries.find(({ id, body }) => id === whole.holders[0]?.id && body.seed);
  for (const sign of signs) {
    const { person, proof, at, deputisation } = sign;
    const who = inQuotes(person.nickname);
    if (!proof) continue;
    if (sign === signs[0] && installs(sign) && sign.precision !== "latest" && seed) {
      plan.add(
        `Nobody is on record as the ${title} before ${who}.`,
        proof,
        holderEntry(whole, null, { at: BEGINNING }),
      );
      plan.doubt(`Who was the ${title} before ${when(sign)}, if anyone. "enter holder" records it.`);
    }
    if (deputisation?.outcome === "pending")
      plan.rule(`${who} deputised, and became the ${title}.`, proof, deputisation);
    if (holderAt(plan.replay.whole, at)?.nickname === person.nickname) continue;
    const since = sign === signs[0] && sign.precision === "latest" ? { at: BEGINNING } : sign;
    const says = `${who} was the ${title} from ${when(since)}: e ${groundsOf(sign)}.`;
    plan.add(says, proof, holderEntry(whole, person.nickname, since));
  }
  const reports = actsIn(plan.replay).filter(({ kind }) => kind === "report");
  // A report performs nothing, so a resignation at its foot was not read as one.
  const resigns = new RegExp(
    `(?:^|\\. +)(?:\\w+,? ){0,3}I (?:hereby )?resign (?:as|from|the)\\b[^.?]{0,30}${title}[.!]`,
    "im",
  );
  for (const { id, at, source } of reports) {
    const game = plan.replay.whole;
    const holder = holderAt(game, at + 1);
    if (!resigns.test(texts.get(id) ?? "") || holder !== game.directory.ownerOf(source.address ?? "", at)) continue;
    const says = `${inQuotes(holder?.nickname ?? "")} resigned after eir report of ${stamp(at)}.`;
    if (holder) plan.add(says, { at, messageId: source.messageId }, holderEntry(game, null, { at: at + 1 }));
  }
  for (const item of plan.replay.whole.history.filter(({ outcome, player }) => outcome === "pending" && player)) {
    const { holders } = plan.replay.whole;
    const who = inQuotes(item.player?.nickname ?? "");
    const acted = actsIn(plan.replay).some(({ source }) => source.messageId === item.source?.messageId);
    const justLeft = holders.some(({ person }, index) => {
      const left = holders[index + 1]?.since ?? Number.POSITIVE_INFINITY;
      return person?.nickname === item.player?.nickname && left <= item.at && item.at < left + WEEK;
    });
    if (isTemporary(item) && acted && !item.source?.live)
      plan.rule(`${who} deputised for the ${title} temporarily.`, proofOf(item), item);
    else if (item.kind === "report" && justLeft)
      plan.rule(`The report that ${who} published on leaving the office counts.`, proofOf(item), item);
  }
}
