import { type Instant, stamp, TIMELY, weekName } from "../../lib/time.js";
import type { Source } from "../announcement.js";
import { claimCited, sameMinute } from "../citations.js";
import type { Person } from "../directory.js";
import { type ClaimOfError, type Game, holderOf, type Report, type Reported } from "../game.js";
import type { HistoryItem } from "../history.js";
import { actsAsOfficer, byPlayer, check, type Judge, type JudgeContext, type Judgement, refer } from "../judgement.js";
import type { Doubt, DoubtAnswer } from "../ratification.js";
import { reportAbove, reportMeant, weekIn } from "../which-report.js";

declare module "../history.js" {
  interface Findings {
    /** For a claim of error: the ids of the reports that it could mean. */
    mightDoubt?: number[];
  }
}

function withClaims(reports: Report[], claims: ClaimOfError[]): Pick<Game, "reports" | "claims"> {
  const against = ({ id }: Report): ClaimOfError[] => claims.filter(({ report }) => report === id);
  return { claims, reports: reports.map((report) => ({ ...report, claims: against(report) })) };
}

export function withAnswer(game: Game, ids: number[], answer: Doubt["answer"]): Pick<Game, "reports" | "claims"> {
  const claims = game.claims.map((claim) => (ids.includes(claim.id) ? { ...claim, answer } : claim));
  return ids.length > 0 ? withClaims(game.reports, claims) : { reports: game.reports, claims };
}

/** Who must answer a claim: whoever published the report, even after leaving the office. Undefined if that is unknown. */
export const publisherFor = ({ reports }: Game, claim: ClaimOfError): Person | undefined =>
  reports.find(({ id }) => id === claim.report)?.by;

function mayAnswer(context: JudgeContext, claim: ClaimOfError): boolean {
  const publisher = publisherFor(context.game, claim);
  return publisher ? publisher === context.actor || context.onTrust : actsAsOfficer(context);
}

type ReadReport = Reported & { source: Source; asOf: Instant | null };

function reportRevised({ game, source }: JudgeContext, { answers }: ReadReport, asOf: Instant): Report | undefined {
  const { reports, claims } = game;
  const doubted = claims.findLast(({ answer }) => !answer)?.report;
  return (
    reports.findLast(({ at }) => answers && sameMinute(at, answers.report)) ??
    reportAbove(game, source) ??
    reports.findLast((report) => report.asOf === asOf) ??
    reports.find(({ id }) => id === doubted) ??
    reports.at(-1)
  );
}

export function judgeReport(context: JudgeContext, read: ReadReport): Judgement {
  const { game, id, at, actor } = context;
  const { title, rule } = game.office;
  const asOf = Math.min(read.asOf ?? at, at);
  const impostor = `It purports to be the ${title}'s report, but e was not the ${title}. If wrong, it needs a claim of error.`;
  const revised = read.revision ? reportRevised(context, read, asOf) : undefined;
  const answersForOwn = revised?.by === actor && revised.claims.some(({ answer }) => !answer);
  return {
    checks: actsAsOfficer(context) || answersForOwn ? [] : [refer(game.office.id, rule, impostor)],
    success: `It counts as the ${title}'s report.`,
    rule: "R2143",
    quiet: true,
    next: () => {
      const revises = revised?.id ?? null;
      const week = weekIn(read.source.subject, asOf) ?? revised?.week ?? weekName(asOf);
      // A revision by hand that cites nothing is taken to answer the claims against its own report, and no others.
      const cited = read.answers?.claims.map((citation) => claimCited(game, citation));
      const answers = (claim: ClaimOfError): boolean => cited?.includes(claim) ?? claim.report === revises;
      const ids = game.claims
        .filter((claim) => read.revision && !claim.answer && answers(claim) && mayAnswer(context, claim))
        .map(({ id }) => id);
      const { reports, claims } = withAnswer(game, ids, { how: "revised", at });
      return { claims, reports: [...reports, { ...read, id, at, by: actor, asOf, week, revises, claims: [] }] };
    },
  };
}

export const judgeClaimOfError: Judge<"claim-of-error"> = ({ game, id, at, actor, source, said }) => {
  const moved = game.reports.find((some) => some.id === said.report);
  const { report, doubt, candidates } = moved
    ? { report: moved, doubt: undefined, candidates: [moved] }
    : reportMeant(game, at, said.about ?? { words: said.text }, source);
  if (!report && said.certainty === "doubtful") return null;
  const target = report ? `the report of ${stamp(report.at)}` : "a report that is not on record";
  const claim: ClaimOfError = {
    id,
    at,
    by: actor,
    text: said.text,
    report: report?.id ?? null,
    answer: null,
    messageId: source?.messageId ?? null,
  };
  return {
    checks: doubt ? [refer("which-report", "R2201", doubt, `If accepted, it doubts ${target}.`)] : [],
    success: `E claimed an error in ${target}, to be answered by ${stamp(at + TIMELY)}.`,
    rule: "R2201",
    findings: { mightDoubt: candidates.map((candidate) => candidate.id) },
    next: () => withClaims(game.reports, [...game.claims, claim]),
  };
};

/** The reports, each with the claims that might doubt it and still await a ruling. */
export function withUnsettledClaims(reports: Report[], history: HistoryItem[]): Report[] {
  const unsettled = history.filter(({ outcome, mightDoubt }) => outcome === "pending" && mightDoubt);
  if (unsettled.length === 0) return reports;
  return reports.map((report) => ({
    ...report,
    unsettledClaims: unsettled.flatMap(({ id, at, mightDoubt }) => (mightDoubt?.includes(report.id) ? { id, at } : [])),
  }));
}

/**
 * An answer to a claim of error is shown on that claim, and has no item of its own in the history. Null unless it
 * clearly answers just one claim.
 */
function answering({ game, at }: JudgeContext, open: (ClaimOfError | undefined)[], how: DoubtAnswer): Judgement | null {
  const [claim, another] = open.filter((one) => one && !one.answer);
  if (!claim || another) return null;
  const next = (): Partial<Game> => withAnswer(game, [claim.id], { how, at });
  return { checks: [], success: `The claim of error was ${how}.`, rule: "R2201", quiet: true, next };
}

export const judgeDenial: Judge<"deny-claim"> = (attempt) => {
  const { game, source, said } = attempt;
  const claims = said.cites
    ? [claimCited(game, said.cites)]
    : game.claims.filter(({ messageId }) => messageId && messageId === source?.parentId);
  const denial = answering(attempt, claims, "denied");
  if (!denial || claims.every((claim) => !claim || mayAnswer(attempt, claim))) return denial;
  // Anyone may write "denied" in a thread, but the officer would think that eirs had worked.
  const fault = check("publisher", "R2201", false, "", "Only the report's publisher can deny a claim against it.");
  return actsAsOfficer(attempt) ? { ...denial, checks: [fault] } : null;
};

/** A player may have claims against other offices too, so only the thread shows that this one is meant. */
export const judgeWithdrawal: Judge<"withdraw-claim"> = (attempt) => {
  const { game, source, actor } = attempt;
  const claims = game.claims.filter(({ by, messageId }) => by === actor && source?.thread?.includes(messageId ?? ""));
  return answering(attempt, claims, "withdrawn");
};

export const judgePetition: Judge<"petition"> = (attempt) => {
  const { game, said, at } = attempt;
  if (said.person && game.directory.named(said.person) !== holderOf(game)) return null;
  const success = `E petitioned the ${game.office.title}, to be answered by ${stamp(at + TIMELY)}.`;
  return { checks: [byPlayer(attempt, "R2143")], success, rule: "R2143", next: () => ({}) };
};
