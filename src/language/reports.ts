import type { Announcement, Kind } from "../agora/announcement.js";
import type { Reported } from "../agora/game.js";
import { DAY, type Instant } from "../lib/time.js";
import type { Line } from "../mime/text/lines.js";
import type { Import } from "../record/entries.js";
import { labelledTime } from "../reports/dates.js";
import { readRegistrarsReport, startOfRoster } from "../reports/readers/registrar.js";
import type { Importer, Publication } from "./message.js";

const PERIOD = "(?:(?:revised|corrected|first|weekly|monthly) ){0,3}";
const DATED = String.raw`(?:[ ,:(\[-]+(?:for |of |as of |week |revised|revision|corrected|\d|w\d|rev\b)[^.?!]{0,50})?:?`;

/** A pattern for a whole title, given the words that can stand before "report". */
export function titled(...owners: string[]): RegExp {
  return new RegExp(`^(?:the )?(?:${owners.join("|")}) ${PERIOD}report${DATED}$`, "i");
}

/** A line without its ornaments; nothing if it is too long to be a title. */
export function bare({ text }: Line): string {
  return text.length > 160 ? "" : text.replace(/^[\s=*#_~|-]+|[\s=*#_~|-]+$/g, "").replace(/\s+/g, " ");
}

/** The first line that is this title, and not the wrapped end of a sentence that happens to read like it. */
export function findTitle(lines: readonly Line[], title: RegExp): number {
  return lines.findIndex((line, at) => {
    if (!/report|ruleset/i.test(line.text) || !title.test(bare(line))) return false;
    const previous = lines[at - 1];
    return !previous || !/[\p{L}\d,]$/u.test(previous.text.trimEnd().slice(-2));
  });
}

/** Enough of each line for a report's reader to tell whether the report begins there. */
export const lineOpenings = (lines: readonly Line[]): string[] => lines.map(({ text }) => text.slice(0, 200));

export function findLine(lines: readonly Line[], opening: RegExp): number {
  return lineOpenings(lines).findIndex((line) => opening.test(line));
}

/** A report in the author's own text: what lies in [start, end) performs nothing. */
export interface ReportSpan {
  /** Null for another office's. */
  publication: Publication<Importer> | null;
  start: number;
  end: number;
  /** The announcements that its lines supply. */
  supplies?: Announcement[];
  /** If the message announces one of these, the text is only what that proposes, and is not published. */
  onlyProposedBy?: Kind[];
}

export type ReportFinder = (own: readonly Line[], subject: string, ownText: string) => ReportSpan | undefined;

const OTHERS_TITLE = titled(String.raw`(?:\w+ )?\w+['’]s`, String.raw`\w+(?= weekly| monthly)`);
const RULESET_TITLE = /^(?:the (?:short|full) logical ruleset|\w+report)$/i;
const OTHERS_SUBJECT = /^(?:(?:OFF|BUS): *)*\[(?!attn|cfj|prop)[a-z ]{3,20}\] (?:\w+ ){0,2}\w*report\b/i;

/** At its title; failing that, under a report's subject, at the first paragraph that is not in the first person. */
function startOfOthers(own: readonly Line[], subject: string, offices: readonly string[]): number {
  const title = Math.max(findTitle(own, OTHERS_TITLE), findTitle(own, RULESET_TITLE));
  const isOurs = offices.some((id) => subject.toLowerCase().includes(`[${id}`));
  if (title >= 0 || !OTHERS_SUBJECT.test(subject) || isOurs) return title;
  return own.findIndex((line, at) => /^[^I]|^I\w/.test(line.text) && !own[at - 1]?.text.trim());
}

/** A report that runs from this line to the end of the author's text. */
export function reportFrom(
  own: readonly Line[],
  at: number,
  publication: Publication<Importer> | null,
): ReportSpan | undefined {
  return at < 0 ? undefined : { publication, start: own[at]?.start ?? 0, end: own.at(-1)?.end ?? 0 };
}

/** What is particular to one office's report. */
export interface ReportForm {
  /** Where one with no ordinary title begins, or -1. */
  start?(lines: readonly string[], subject: string): number;
  /** Undefined if the text is no report after all. */
  read?(text: string): (Partial<Reported> & { asOf?: Instant }) | undefined;
}

/** Finds an office's own report. A bare date specifies no instant, so such a report speaks of its publication (R1551). */
export function byTitle(title: string, id: string, { start, read = () => ({}) }: ReportForm): ReportFinder {
  const heading = titled(`${title}(?:['’]s)?`, `\\[${title}\\]`);
  return (own, subject) => {
    const titleAt = findTitle(own, heading);
    const at = titleAt < 0 ? (start?.(lineOpenings(own), subject) ?? -1) : titleAt;
    if (at < 0) return undefined;
    const lines = own.slice(at, at + 500).map(({ text }) => text.slice(0, 200).trimEnd());
    const stated = labelledTime(lines.join("\n"));
    const asOf = stated?.hasTimeOfDay ? stated.at : undefined;
    const found = read(lines.join("\n"));
    const revision = /\brevis(?:ion|ed)\b|\bcorrected\b/i.test(`${subject} ${lines[0]}`);
    return (
      found && reportFrom(own, at, { kind: `${id}-report`, office: id, revision, ...(asOf && { asOf }), ...found })
    );
  };
}

function readRoster(text: string, sent: Instant): Import {
  return { type: "roster", report: readRegistrarsReport(text, sent - (sent % DAY)) };
}

/** The Registrar's report, or that of any office but these. */
export function othersReport(
  own: readonly Line[],
  subject: string,
  offices: readonly string[],
): ReportSpan | undefined {
  const registrars = startOfRoster(lineOpenings(own));
  if (registrars >= 0)
    return reportFrom(own, registrars, { kind: "registrar-report", imports: { of: "roster", read: readRoster } });
  return reportFrom(own, startOfOthers(own, subject, offices), null);
}
