// Who held the office when.
import type { Person } from "../../agora/directory.js";
import type { Game } from "../../agora/game.js";
import type { HistoryItem } from "../../agora/history.js";
import { inQuotes } from "../../lib/layout.js";
import { BEGINNING, DAY, type Instant, precisionOf, stamp, type Timed, WEEK, when } from "../../lib/time.js";
import { isEntry, type NewEntry } from "../../record/entries.js";
import type { Plan, Proof } from "../../record/takeover-plan.js";
import type { Election } from "./elections.js";
import { actsIn } from "./senders.js";

/** Something that suggests who held the office at a time. */
interface Sign extends Timed {
  person: Person;
  /** An act's kind, or `report`, `election`, `listed`, `deputise` or `entered`. */
  kind: string;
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

const groundsOf = ({ kind }: Sign): string => GROUNDS[kind] ?? `acted for it (${kind})`;
/** It says that the office changed hands, rather than only who was doing its work. */
const installs = ({ kind }: Sign): boolean => ["election", "listed", "deputise", "entered"].includes(kind);
const proofOf = ({ at, source }: HistoryItem): Proof => ({ at, messageId: source?.messageId ?? "" });
const isTemporary = ({ announcement: said }: HistoryItem): boolean => said?.kind === "deputise" && !!said.temporary;

/** One who resigns held the office at that instant. */
export function holderAt({ holders }: Game, at: Instant): Person | null {
  return holders.findLast(({ since, person }) => since < at || (since === at && person))?.person ?? null;
}

function signsIn(plan: Plan, elections: Election[]): Sign[] {
  const { whole, record } = plan.replay;
  const deputies = whole.history.filter(({ kind, source }) => kind === "deputise" && source);
  const byDeputy = new Set(deputies.map(({ source }) => source?.messageId));
  const acts = actsIn(plan.replay).flatMap(({ id, at, kind, source: { address, messageId } }): Sign[] => {
    const person = record.directory.ownerOf(address ?? "", at);
    // What the officer let count by a ruling did not count by itself.
    if (!person || byDeputy.has(messageId) || record.rulings.has(id)) return [];
    return [{ at, precision: "latest", kind, person, proof: { at, messageId } }];
  });
  const deputised = deputies.flatMap((item): Sign[] =>
    item.player && !isTemporary(item) && record.rulings.get(item.id)?.body.verdict !== "reject"
      ? [{ at: item.at, kind: "deputise", person: item.player, proof: proofOf(item), deputisation: item }]
      : [],
  );
  const entered = record.entries
    .filter((entry) => isEntry(entry, "holder"))
    .filter(({ at, body }) => body.office === whole.office.id && !body.seed && !(body.cites && at === BEGINNING))
    .flatMap(({ at, body }): Sign[] => {
      const person = body.precision !== "latest" && record.directory.named(body.nickname ?? "");
      return person ? [{ at, kind: body.cites ? "election" : "entered", person, proof: null }] : [];
    });
  const exact = [...deputised, ...elections.filter(({ listed }) => !listed)];
  const elected = elections.flatMap(({ post, listed, ...election }): Sign[] => {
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

/** Whether one person's unbroken run of signs shows that e held the office. Anyone can try an officer's act. */
function holds(run: Sign[], earlier: Sign[], later: Sign[], officer: Person | undefined): boolean {
  const [first] = run;
  const last = earlier.at(-1);
  if (!first) return false;
  const { person } = first;
  const reports = run.filter(({ kind }) => kind === "report").length;
  const previous = last?.kind === "resign" ? undefined : last?.person;
  const next = later.find((sign) => sign.person !== person && (sign.kind === "report" || installs(sign)));
  if (
    person === previous ||
    run.some(({ kind, deputisation }) => kind === "entered" || deputisation?.outcome === "effective")
  )
    return true;
  if (run.some(installs)) {
    // It cannot have worked, if the holder carried on as before.
    const carriesOn = next?.kind === "report" && next.person === previous && next.at > first.at + DAY;
    return person === officer || reports > 1 || !carriesOn;
  }
  if (earlier.findLast(installs)?.kind === "entered" && previous && earlier.findLast(installs)?.person === previous)
    return false;
  // A last word after resigning.
  if (last?.person === person) return (run.at(-1)?.at ?? 0) > last.at + WEEK;
  const returns = previous !== undefined && (next ? next.person === previous && !installs(next) : officer === previous);
  if (returns) return reports > 1;
  if (reports > 0 || person === officer || later.some((sign) => sign.person === person && sign.kind === "report"))
    return true;
  const kinds = new Set(run.map(({ kind }) => kind));
  return kinds.size > 1 || (!previous && !kinds.has(later[0]?.kind ?? "") && !kinds.has("resign"));
}

function credible(plan: Plan, signs: Sign[], officer: Person | undefined): Sign[] {
  const kept: Sign[] = [];
  for (let from = 0; from < signs.length; ) {
    const ends = (sign: Sign, at: number): boolean =>
      at > from && (sign.person !== signs[from]?.person || signs[at - 1]?.kind === "resign");
    const to = signs.some(ends) ? signs.findIndex(ends) : signs.length;
    const run = signs.slice(from, to);
    const [first] = run;
    if (holds(run, kept, signs.slice(to), officer)) kept.push(...run);
    else if (first?.proof && first.person !== kept.at(-1)?.person) {
      const { title } = plan.replay.whole.office;
      plan.doubt(
        `Whether ${inQuotes(first.person.nickname)} was the ${title} at ${stamp(first.at)}. E ${groundsOf(first)} <${first.proof.messageId}>, but the rest of the archive does not bear that out, so e is not taken for it. If e was, use "enter holder".`,
      );
    }
    from = to;
  }
  return kept;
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
