// The facts that stand at some moment: by type, less what has been revised, each with any reason to doubt it.
import type { Instant } from "../lib/time.js";
import { type ReportSign, weighAuthors } from "./authors.js";
import type { Deed, Fact, FactOf, FactSource } from "./facts.js";
import { LISTING_LASTS } from "./holders.js";
import { Names, type Roster } from "./names.js";
import { type ClaimAgainstReport, findClaims, findRevisions } from "./revisions.js";

export interface Cited<Said extends Fact = Fact> {
  fact: Said;
  source: FactSource;
  /** It is in a report by the office's holder, and not in a draft or a copy. */
  official: boolean;
  /** Why it cannot prove anything, as a clause. */
  doubt: string | null;
}

/** The latest of the Registrar's monthly reports adds to what the record knows, if a player sent it. */
function namesFrom(sources: FactSource[], roster: Roster): Names {
  const byRecord = new Names(roster);
  const monthly = sources.filter(({ report }) => report?.office === "Registrar" && report.kind === "monthly report");
  const { doubts } = weighAuthors(monthly, byRecord);
  const latest = monthly.findLast((source) => !doubts.has(source) && !source.report?.tentative);
  return new Names(roster, latest?.facts.filter((fact) => fact.type === "registration") ?? []);
}

export class KnownFacts {
  readonly names: Names;
  /** The reports that no revision has replaced, oldest first. */
  readonly reports: Omit<Cited, "fact">[] = [];
  /** The holders' own reports that could not be read in full, and have not been replaced. */
  readonly drifted: FactSource[] = [];
  /** When the first and last of the messages were sent. */
  readonly span: { first: Instant; last: Instant } | undefined;
  /** The signs of who held each office that are believed, oldest first, by its title in lower case. */
  private readonly holders: Map<string, ReportSign[]>;
  private readonly byType = new Map<Fact["type"], Cited[]>();
  private readonly claims: Map<FactSource, ClaimAgainstReport[]>;

  /** `sources` are oldest first. */
  constructor(sources: FactSource[], roster: Roster) {
    const first = sources[0];
    const last = sources.at(-1);
    this.span = first && last && { first: first.time, last: last.time };
    this.names = namesFrom(sources, roster);
    this.claims = findClaims(sources);
    const { doubts: strangers, holders } = weighAuthors(sources, this.names);
    this.holders = holders;
    const officers = new Set<string>();
    const fromHolders = sources.filter((source) => {
      if (!source.report || strangers.has(source)) return false;
      const officer = `${source.report.office} ${source.sender.address}`;
      if (!source.report.tentative) officers.add(officer);
      return officers.has(officer);
    });
    const { replaced, unsettled } = findRevisions(fromHolders);

    for (const source of sources) {
      if (replaced.has(source)) continue;
      const { report } = source;
      const official = report !== null && !report.tentative && !strangers.has(source);
      if (official && report.drift) this.drifted.push(source);
      const doubt =
        strangers.get(source) ??
        (report?.tentative ? "it is a draft, or a copy in a reply" : null) ??
        (unsettled.has(source) ? "its author has since published another version" : null);
      if (report) this.reports.push({ source, official, doubt });
      for (const fact of source.facts) {
        const cited = this.byType.get(fact.type) ?? [];
        this.byType.set(fact.type, cited);
        cited.push({ fact, source, official, doubt: doubt ?? fact.unsure ?? null });
      }
    }
  }

  /** In the order of publication. */
  of<Type extends Fact["type"]>(type: Type): Cited<FactOf<Type>>[] {
    return (this.byType.get(type) ?? []) as Cited<FactOf<Type>>[];
  }

  deeds(deed: Deed["deed"]): Cited<Deed>[] {
    return this.of("deed").filter(({ fact }) => fact.deed === deed);
  }

  /** The nickname of whoever the reports show to have held an office at a time, if they show anyone lately. */
  holderOf(office: string, at: Instant): string | undefined {
    const sign = this.holders.get(office.toLowerCase())?.findLast((each) => each.at <= at);
    return sign && at - sign.at < 2 * LISTING_LASTS ? (sign.person ?? undefined) : undefined;
  }

  claimsAgainst(source: FactSource): ClaimAgainstReport[] {
    return this.claims.get(source) ?? [];
  }
}

/** Those of the latest report among them. The known holder's own is preferred, unless it is much older. */
export function ofLatestReport<Said extends Fact>(all: Cited<Said>[]): Cited<Said>[] {
  const last = all.at(-1);
  const recent = all.filter(({ source }) => (last?.source.time ?? 0) - source.time < LISTING_LASTS);
  const latest = recent.findLast(({ official }) => official) ?? last;
  return all.filter(({ source }) => source === latest?.source);
}
