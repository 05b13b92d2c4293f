// Holds each of an office's published reports against the record.
import type { Difference } from "../../agora/assertions.js";
import type { Game, Report } from "../../agora/game.js";
import { ratificationStatus } from "../../agora/ratification.js";
import { BEGINNING, type Instant, weekName } from "../../lib/time.js";
import { isEntry, sourceOf } from "../../record/entries.js";
import type { Replay } from "../../record/replay.js";
import { Plan } from "../../record/takeover-plan.js";
import { timeOfReport } from "../../record/timeline.js";
import { differencesFrom, groundsInWords } from "../differences.js";
import type { Context, Office } from "../office.js";
import { allPublished, isRevised } from "../published-reports.js";
import { planImports } from "../takeover/imports.js";
import { planPeople } from "../takeover/takeover.js";
import { doubtAbout } from "./doubts.js";

/** One point on which a report differs from the record. */
export interface Discrepancy {
  difference: Difference;
  /** How the record comes by its own value, in a sentence, if it can say. */
  grounds: string | null;
  /** The Message-IDs behind the record's value, oldest first. */
  messages: string[];
  /** Why the record may be the one that is wrong, or null if there is no reason to think so. */
  doubt: string | null;
}

export interface AuditedReport {
  report: Report;
  /** `unofficial`: its sender is not known to have held the office. */
  standing: "undoubted" | "doubted" | "ratified" | "revised" | "unofficial";
  discrepancies: Discrepancy[];
}

/** Every report that the officer has not rejected, whoever sent it. */
function reportsIn({ law, record, whole }: Replay): Report[] {
  const counted = new Map(whole.reports.map((report) => [report.id, report]));
  return record.entries
    .filter((entry) => isEntry(entry, "report"))
    .filter(({ id, body }) => body.office === law.office.id && record.rulings.get(id)?.body.verdict !== "reject")
    .map((entry) => {
      const { id, at, body } = entry;
      const by = { nickname: body.source.name ?? "an unknown sender", contact: null, addresses: [] };
      const asOf = timeOfReport(entry);
      return counted.get(id) ?? { ...body, id, at, asOf, by, week: weekName(asOf), revises: null, claims: [] };
    })
    .sort((one, other) => one.at - other.at);
}

/**
 * The record, with the roster and the holders that a takeover would add, and with the acts that the reports list.
 * Nothing is stored, so an auditor need not keep track of any of these.
 */
async function asAudited(context: Context, office: Office): Promise<Replay> {
  const plan = new Plan(await context.replay(office.law), context.now);
  if (office.isAudited) planImports(context, plan, { withLiveMail: true });
  await planPeople(context, plan);
  for (const published of await allPublished(context, plan.replay.whole.reports))
    office.takeover?.planActs?.(plan, published);
  if (plan.steps.length === 0) return context.replay(office.law);
  plan.findsNewConflicts();
  return plan.outcome;
}

function messagesBehind({ record }: Replay, then: Game, { about, person }: Difference): string[] {
  const ids = about.groundsIn?.(then, person) ?? [];
  const entries = record.entries.filter(({ id }) => ids.includes(id));
  return [...new Set(entries.flatMap((entry) => sourceOf(entry)?.messageId ?? entry.body.cites ?? []))];
}

function standingOf(game: Game, report: Report, now: Instant): AuditedReport["standing"] {
  if (!game.reports.includes(report)) return "unofficial";
  return isRevised(game, report) ? "revised" : ratificationStatus(report, now);
}

const audited = new WeakMap<Replay, Replay>();

/** The reports published since an instant that differ from the record, oldest first. */
export async function audit(context: Context, office: Office, since: Instant = BEGINNING): Promise<AuditedReport[]> {
  const stored = await context.replay(office.law);
  if (!reportsIn(stored).some(({ at }) => at >= since)) return [];
  const replay = audited.get(stored) ?? (await asAudited(context, office));
  audited.set(stored, replay);
  const reports = reportsIn(replay).filter(({ at }) => at >= since && at <= context.now);
  const found: AuditedReport[] = [];
  for (const published of await allPublished(context, reports)) {
    const { report } = published;
    const then = replay.gamesReportedBy(report.id).at(-1) as Game;
    const differences = differencesFrom(office, replay, published);
    const discrepancies: Discrepancy[] = [];
    for (const difference of differences) {
      discrepancies.push({
        difference,
        grounds: groundsInWords(then, difference, office.labels)[0] ?? null,
        messages: messagesBehind(replay, then, difference),
        doubt: await doubtAbout({ context, office, whole: replay.whole, then, report, differences }, difference),
      });
    }
    if (discrepancies.length > 0)
      found.push({ report, standing: standingOf(replay.whole, report, context.now), discrepancies });
  }
  return found;
}
