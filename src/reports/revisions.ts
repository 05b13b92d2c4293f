// Which reports a later one replaces, and which a player has disputed.
import { DAY } from "../lib/time.js";
import type { Deed, FactSource, ReportIdentity } from "./facts.js";

/** A revision that does not say what it revises is of the last report, if that is no older than this. */
const REVISED_WITHIN = 14 * DAY;

export const isPeriodic = ({ covers }: ReportIdentity): boolean => /^\d/.test(covers);

interface RevisedReports {
  replaced: Set<FactSource>;
  /** Its author has since published something else in its place, which could not be relied on. */
  unsettled: Set<FactSource>;
}

/** `official` are the reports that came from their offices' holders, oldest first. */
export function findRevisions(official: FactSource[]): RevisedReports {
  const found: RevisedReports = { replaced: new Set(), unsettled: new Set() };
  const earlierOfKind = new Map<string, FactSource[]>();
  for (const source of official) {
    const { report } = source;
    if (!report) continue;
    const kind = `${report.office} ${report.kind}`;
    const earlier = earlierOfKind.get(kind) ?? [];
    earlierOfKind.set(kind, earlier);
    const last = earlier.at(-1);
    const recent = last && source.time - last.time < REVISED_WITHIN ? last : undefined;
    const revised =
      earlier.findLast((each) => each.report?.covers === report.covers) ??
      (report.revision && isPeriodic(report) ? recent : undefined);
    const unreadable = source.facts.every((fact) => fact.unsure || fact.type === "deed");
    if (revised && (report.tentative || (unreadable && report.drift))) found.unsettled.add(revised);
    // A resolution is revised one proposal at a time, and a proposal can rightly be resolved twice.
    else if (revised && report.kind !== "resolution") found.replaced.add(revised);
    if (!report.tentative) earlier.push(source);
  }
  return found;
}

export interface ClaimAgainstReport {
  source: FactSource;
  deed: Deed;
}

function topic(subject: string): string {
  return subject
    .replace(/^(?:\s*(?:re|fwd?|aw|off|bus|dis):)+/i, "")
    .replace(/\s+/g, " ")
    .trim()
    .toLowerCase();
}

/** Each claim of error, under the last report whose subject it repeats. `sources` are oldest first. */
export function findClaims(sources: FactSource[]): Map<FactSource, ClaimAgainstReport[]> {
  const claims = new Map<FactSource, ClaimAgainstReport[]>();
  const reports: { source: FactSource; topic: string }[] = [];
  for (const source of sources) {
    const deed = source.facts.find((fact): fact is Deed => fact.type === "deed" && fact.deed === "claim-of-error");
    const about = deed && reports.findLast((report) => topic(source.subject).includes(report.topic))?.source;
    if (deed && about) claims.set(about, [...(claims.get(about) ?? []), { source, deed }]);
    if (source.report && !source.report.tentative && topic(source.subject)) {
      reports.push({ source, topic: topic(source.subject) });
    }
  }
  return claims;
}
