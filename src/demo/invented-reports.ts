// Invented reports in the formats that Agora's officers use, for the demo.
import { type Instant, isoDay, weekName } from "../lib/time.js";

interface InventedReport {
  subject: string;
  body: string;
}

const report = (subject: string, ...lines: (string | string[])[]): InventedReport => ({
  subject,
  body: `${lines.flat().join("\n")}\n`,
});
const rule = (mark: string): string => mark.repeat(72);
const longTime = (at: Instant): string => new Date(at).toUTCString().slice(5, 25);

export interface InventedProposal {
  number: number;
  title: string;
  for?: string[];
  against?: string[];
  outcome?: "ADOPTED" | "REJECTED" | "FAILED QUORUM";
  adoptionIndex?: number;
  text?: string;
}

export function inventedResolution(proposals: InventedProposal[]): InventedReport {
  const decisions = proposals.map((proposal) => ({
    for: ["Marlo", "Tansy"],
    against: ["Quill"],
    outcome: "ADOPTED",
    adoptionIndex: 1,
    text: 'Amend Rule 2001 by replacing "may" with "CAN".',
    ...proposal,
  }));
  const range = decisions.map(({ number }) => number).join(", ");
  const adopted = decisions.filter(({ outcome }) => outcome === "ADOPTED");
  const texts = adopted.flatMap(({ number, title, adoptionIndex, text }) => [
    rule("/"),
    `ID: ${number}\nTitle: ${title}\nAdoption index: ${adoptionIndex.toFixed(1)}\nAuthor: Marlo\nCo-authors:\n\n\n${text}\n`,
  ]);
  return report(
    `[Assessor] Resolution of Proposals ${range}`,
    `RESOLUTION OF PROPOSALS ${range}\n${rule("=")}\n\nID    ${"Title".padEnd(40)}Result\n${rule("-")}`,
    decisions.map(({ number, title, outcome }) => `${number}  ${title.padEnd(38)}  ${outcome}`),
    "\nI hereby resolve the Agoran decisions to adopt the below proposals.\n\nPROPOSALS\n=========\n",
    decisions.flatMap((each) => [
      `PROPOSAL ${each.number} (${each.title})\nAUTHOR: Marlo\nCLASS: ORDINARY`,
      `FOR (${each.for.length}): ${each.for.join(", ")}`,
      `AGAINST (${each.against.length}): ${each.against.join(", ")}`,
      `PRESENT (0): \nBALLOTS: ${each.for.length + each.against.length}`,
      `AI (F/A): ${3 * each.for.length}/${3 * each.against.length} (AI=${each.adoptionIndex.toFixed(1)})`,
      `OUTCOME: ${each.outcome}\n`,
    ]),
    adopted.length > 0
      ? ["The full text of each ADOPTED proposal is included below:\n", ...texts, rule("/")]
      : "No proposals were adopted.",
  );
}

interface InventedCase {
  number: number;
  caller: string;
  judge: string;
  verdict: string;
  at: Instant;
  /** Further lines of its history. */
  later?: [what: string, at: Instant][];
}

export function inventedCaseFile({ number, caller, judge, verdict, at, later = [] }: InventedCase): InventedReport {
  const history: [string, Instant][] = [
    [`Called by ${caller}`, at - 200_000_000],
    [`Assigned to ${judge}`, at - 100_000_000],
    [`Judged ${verdict} by ${judge}`, at],
    ...later,
  ];
  return report(
    `[Arbitor] CFJ ${number}`,
    `${"=".repeat(30)}  CFJ ${number}  ${"=".repeat(30)}\n\n      The kettle is a player.\n\n${rule("=")}\n`,
    `${"Caller:".padEnd(31)}${caller}\n\n${"Judge:".padEnd(31)}${judge}\n\n${rule("=")}\n\nHistory:\n`,
    history.map(([what, when]) => `${`${what}:`.padEnd(50)}${longTime(when)}`),
    `\n${rule("=")}`,
  );
}

export function inventedAbsurdorsReport(details: {
  at: Instant;
  height: number;
  slope?: number;
  cost: number;
}): InventedReport {
  const { at, height, slope = 2, cost } = details;
  return report(
    `[Absurdor] The State of the Absurd (${weekName(at)})`,
    `${rule("=")}\nabsurdor: Tansy         The State of the Absurd             ${isoDay(at)}\n${rule("=")}\n`,
    `      (  )  /     The Boulder\n       o   /         is at ${height}\n      /|  /         Its Slope is ${slope}\n`,
    `${rule("-")}\nTHE VEBLEN\n\n          The Veblen\n          is owned by Marlo\n          and costs ${cost} spendies\n`,
    rule("="),
  );
}
