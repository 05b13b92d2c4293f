// Turns one entry into an item of the history: who acted, what the checks found, and what the officer ruled.

import type { Announcement, Condition, Kind } from "../agora/announcement.js";
import type { Person } from "../agora/directory.js";
import type { Game } from "../agora/game.js";
import { type Check, type HistoryItem, openChecks } from "../agora/history.js";
import { type Attempt, check, type JudgeContext, type Judgement } from "../agora/judgement.js";
import { AGORAN_JUDGES, agoranCondition, announcementChecks } from "../agora/judges/announcements.js";
import { judgeReport } from "../agora/judges/reports.js";
import { precisionOf } from "../lib/time.js";
import { identify } from "./actor.js";
import type { EffectiveRecord } from "./effective.js";
import { type Entry, type EntryOf, isEntry, sourceOf } from "./entries.js";
import { judgeBy, type Law, type OfficeGame } from "./law.js";
import { judgePendingImport } from "./pending-imports.js";

/** An office's game as an entry finds it. `everyGame` has those of all the offices that are folded together. */
interface GameBeforeEntry<G extends Game> extends OfficeGame<G> {
  record: EffectiveRecord;
  everyGame: OfficeGame[];
}

const UNKNOWN: Person = { nickname: "an unknown sender", contact: null, addresses: [] };

function corrected(entry: Entry, record: EffectiveRecord): { said: Announcement | null; nickname: string | null } {
  let said = isEntry(entry, "announcement", "entered") ? entry.body.announcement : null;
  let nickname = ("nickname" in entry.body && entry.body.nickname) || null;
  for (const { body } of record.corrections.get(entry.id) ?? []) {
    if (body.announcement !== undefined) said = body.announcement;
    nickname = body.nickname ?? nickname;
  }
  return { said, nickname };
}

function judgeAnnouncement<G extends Game>(law: Law<G>, attempt: Attempt<Kind, G>): Judgement<G> | null {
  const agoran = attempt.said.kind in AGORAN_JUDGES;
  const judgement = agoran ? (judgeBy(AGORAN_JUDGES, attempt) as Judgement<G> | null) : law.judge(attempt);
  const holds = (one: Condition): boolean => agoranCondition(one, attempt) ?? law.settle?.(one, attempt) ?? true;
  return judgement && { ...judgement, checks: announcementChecks(attempt.said, judgement, holds) };
}

function judge<G extends Game>(
  { law, record, everyGame }: GameBeforeEntry<G>,
  entry: Entry,
  context: JudgeContext<G>,
  said: Announcement | null,
): [kind: string, Judgement<G> | null] {
  const { body } = entry;
  if (body.type === "report") return [body.type, judgeReport(context, body) as Judgement<G>];
  if (body.type === "proposal") return [body.of, judgePendingImport(law, context, body, record, everyGame)];
  if (!isEntry(entry, "announcement", "entered")) return [body.type, law.judgeEntry?.(context, body) ?? null];
  if (said) return [said.kind, judgeAnnouncement(law, { said, ...context })];
  const nothing = check("reading", "R478", false, "", "Read again, it announces nothing.");
  return ["unknown", { checks: [nothing], success: "", rule: null }];
}

function rulingsOn(entry: Entry, record: EffectiveRecord): HistoryItem["rulings"] {
  const ruling = record.rulings.get(entry.id);
  const entries = [
    ...(sourceOf(entry) ? [] : [entry]),
    ...(record.corrections.get(entry.id) ?? []),
    ...(ruling ? [ruling] : []),
  ];
  return entries.map(({ id, recordedAt, body }) => {
    const corrects = body.type === "meaning" && (body.reread ? "read again" : "corrected");
    const what = body.type === "ruling" ? `${body.verdict}ed` : corrects || "entered";
    return { id, what, by: body.by ?? "the officer", at: recordedAt, reason: body.reason ?? null };
  });
}

/**
 * The check that decides the outcome. A doubt about the message itself, such as who sent it, comes first, since no
 * failure is certain until that is settled. Then comes any failure, and then any other referral.
 */
function deciding(checks: Check[]): Check | undefined {
  const open = openChecks(checks);
  return open.find(({ first }) => first) ?? open.find(({ verdict }) => verdict === "fail") ?? open[0];
}

type Ruling = EntryOf<"ruling">["body"];

/** An acceptance settles every referral, but only those failures that the officer saw and overruled. */
function underAcceptance(checks: Check[], { overrules }: Ruling): Check[] {
  const isSettled = ({ name, verdict }: Check): boolean =>
    verdict === "refer" || (verdict === "fail" && overrules.includes(name));
  return checks.map((one) => (isSettled(one) ? { ...one, settled: true } : one));
}

function verdictOn<G extends Game>(
  { office }: G,
  judgement: Judgement<G>,
  decisive: Check | undefined,
  ruling: Ruling | undefined,
): Pick<HistoryItem, "outcome" | "reason" | "rule"> {
  const rule = decisive ? decisive.rule : judgement.rule;
  if (ruling?.verdict === "reject") {
    // A rejection rests on the action's own rule, unless the words said too little to be that action.
    const onTheMerits = judgement.next ? judgement.rule : null;
    const reason = `Rejected by the ${office.title}: ${ruling.reason}`;
    return { outcome: "ineffective", reason, rule: onTheMerits ?? rule };
  }
  if (!decisive) return { outcome: "effective", reason: judgement.success, rule };
  return { outcome: decisive.verdict === "fail" ? "ineffective" : "pending", reason: decisive.detail, rule };
}

/** `conflict` is a referral that only the whole record can show the need for. */
export function adjudicate<G extends Game>(
  before: GameBeforeEntry<G>,
  entry: Entry,
  conflict: Check | undefined,
): { next?: Partial<G>; item?: HistoryItem } {
  const { law, game, record } = before;
  const { id, at } = entry;
  const source = sourceOf(entry);
  const { said, nickname } = corrected(entry, record);
  const [player, doubts] = identify(entry, game, nickname, said?.onBehalfOf);
  const { cites } = entry.body;
  const onTrust = !source && (nickname === null || cites !== undefined);
  const timed = { at, ...precisionOf(entry.body) };
  const ruling = record.rulings.get(id)?.body;
  const context = { id, ...timed, actor: player ?? UNKNOWN, source, onTrust, game };
  const [kind, judgement] = judge(before, entry, context, said);
  if (!judgement) return {};

  const complete = judgement.next !== undefined && doubts.length === 0;
  const found = [...doubts, ...(conflict ? [conflict] : []), ...judgement.checks];
  const checks = complete && ruling?.verdict === "accept" ? underAcceptance(found, ruling) : found;
  // Mail from an address that the officer has said is nobody's fails, whatever else is in doubt.
  const fromNobody = doubts.find(({ verdict }) => verdict === "fail");
  const verdict = verdictOn(game, judgement, fromNobody ?? deciding(checks), ruling);
  const isEffective = verdict.outcome === "effective";
  const next = { ...judgement.regardless, ...(isEffective ? judgement.next?.() : {}) } as Partial<G>;
  if (isEffective && judgement.quiet && !ruling) return { next };

  const round = law.round?.({ ...game, ...next }) ?? 0;
  const judged = { ...verdict, checks, complete, rulings: rulingsOn(entry, record), ...judgement.findings };
  return {
    next,
    item: { id, ...timed, ...(cites && { cites }), kind, player, round, source, announcement: said, ...judged },
  };
}
