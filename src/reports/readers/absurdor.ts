// The Absurdor's weekly report: "The State of the Absurd", this bot's own, or one written by hand.
import { type Instant, MINUTE, readInstant } from "../../lib/time.js";
import { asOf, firstTimeIn } from "../dates.js";
import type { Fact, ReportedFigure } from "../facts.js";
import { after, before, quoted, type ReportReader } from "../reader.js";

/** A line that is the title, and not a sentence that speaks of it. */
const BANNER = /^(?:absurdor: .{1,40}|[^\w\n]{0,40})The State of the Absurd\b[^?.\n]*$/im;
const TAGGED_SUBJECT = /^(?:(?:OFF|BUS): *)*\[absurdor\].*\b(?:report|absurd)\b/i;
/** Dated lines and quoted lines repeat earlier figures. */
const PAST = /^(?:\[?\d{4}-\d\d-\d\d \d\d:\d\d|>).*/gm;
const NUMBERS = {
  height: /(?:(?<!(?:record|largest|highest|max\w*) )\bheight(?: is|:)|\bis\s+at)\s+(\d{1,9})\b/gi,
  slope: /(?<!(?:record|largest|highest|max\w*) )\bslope(?: is|:)\s+(\d{1,9})\b/gi,
  cost: /\bcost(?:s| is|:)\s+(\d{1,9})\b(?: spend\w+)?/gi,
  recordHeight: /(?:\bhas been at|(?:record|largest|highest) height:?) +(\d{1,9})\b/gi,
  recordSlope: /(?:\bas fast as|(?:record|largest|highest) slope:?) +(\d{1,9})\b/gi,
};
const OWNER =
  /(?:\bis owned by|\bowner(?: is|:)) +(?:"(.{1,80})"$|(?!not on record)(.{1,80}?)(?:,? and .*|[.,] .*|\.)? *$)/im;
const PUSH = /^\[(\S+ \S+ [+-]\d{4})\] (.{1,80}) pushed the boulder *$/gm;

type NumberName = keyof typeof NUMBERS;

interface AbsurdorsReport {
  figures: Partial<Record<NumberName, number> & { owner: string }>;
  /** The words that give each figure. There are more than one where the report gives different values. */
  wording: Partial<Record<NumberName | "owner", string[]>>;
  /** The time in the banner of "The State of the Absurd", where it has one. */
  asOf?: Instant;
  pushes: { at: Instant; nickname: string }[];
}

/** The line at which one begins, or -1. One written by hand has no banner, and begins where it gives the height. */
export function startOfAbsurdorsReport(lines: readonly string[], subject: string): number {
  const banner = lines.findIndex((line) => BANNER.test(line));
  if (banner >= 0 || !TAGGED_SUBJECT.test(subject)) return banner;
  return lines.findIndex((line) => line.search(NUMBERS.height) >= 0);
}

export function readAbsurdorsReport(text: string): AbsurdorsReport {
  const pushes = [...text.matchAll(PUSH)].flatMap(([, time = "", nickname = ""]) => {
    const at = readInstant(time);
    return at === null ? [] : { at, nickname };
  });
  const report: AbsurdorsReport = { figures: {}, wording: {}, pushes };
  // In the bot's own report, a note may stand above the figures and a history below them.
  const present = before(after(text, /^THE BOULDER$/m) || text, /^(?:RECENT HISTORY|HOW TO PLAY)$/m).replace(PAST, "");
  for (const name of Object.keys(NUMBERS) as NumberName[]) {
    const [first, ...others] = present.matchAll(NUMBERS[name]);
    if (!first) continue;
    report.figures[name] = Number(first[1]);
    report.wording[name] = [first, ...others.filter(([, value]) => value !== first[1])].map(([words]) => words);
  }
  const [words = "", inQuotes, owner = inQuotes] = OWNER.exec(present) ?? [];
  if (owner) [report.figures.owner, report.wording.owner] = [owner, [words]];

  // The banner's time is to the minute, and may be local, so it is taken to cover the pushes listed.
  const banner = firstTimeIn([BANNER.exec(text)?.[0] ?? ""]);
  if (banner?.hasTimeOfDay) report.asOf = Math.max(banner.at + MINUTE - 1, ...pushes.map(({ at }) => at));
  return report;
}

const FIGURES: { name: NumberName; of: ReportedFigure["of"]; heading: string; inWords: string }[] = [
  { name: "height", of: "boulder-height", heading: "The Boulder", inWords: "the boulder's height" },
  { name: "slope", of: "boulder-slope", heading: "The Boulder", inWords: "the boulder's slope" },
  { name: "cost", of: "veblen-cost", heading: "THE VEBLEN", inWords: "the Veblen's cost" },
];

export const absurdor: ReportReader = {
  office: "Absurdor",
  kind: "weekly report",
  subject: /state of the absurd|weekly report/i,
  heading: new RegExp(`${BANNER.source}|^THE ABSURDOR'S WEEKLY REPORT`, "im"),
  read(text, published) {
    const report = readAbsurdorsReport(text);
    const when = report.asOf ? { at: Math.min(report.asOf, published) } : asOf(text, published);
    const facts = FIGURES.flatMap(({ name, of, heading, inWords }): Fact[] => {
      const [value, [words = "", other] = []] = [report.figures[name], report.wording[name]];
      if (value === undefined) return [];
      const unsure = other && { unsure: `it gives ${inWords} twice` };
      return [{ type: "figure", ...when, quote: quoted(heading, words), of, value, ...unsure }];
    });
    const { owner } = report.figures;
    if (owner) {
      const quote = quoted("THE VEBLEN", ...(report.wording.owner ?? []));
      facts.push({ type: "holding", ...when, quote, of: "Veblen", person: owner, amounts: [["", 1]] });
    }
    // Reports from before there was a Veblen rightly say nothing of it.
    const expected = FIGURES.filter(({ name }) => name !== "cost" || /veblen/i.test(text));
    const lacking = expected.find(({ name }) => report.figures[name] === undefined);
    return { facts, drift: lacking && `${lacking.inWords} is not in its usual place` };
  },
};
