// Which report a message means: the one that it names, or else quotes, or else stands under in its thread.
// Where these disagree, the officer is asked.
import { DAY, type Instant, isoDay, MONTHS, stamp, WEEK, weekName, weekStart } from "../lib/time.js";
import type { Allusions, Source } from "./announcement.js";
import type { Game, Report } from "./game.js";
import { DOUBTABLE_FOR, RATIFIES_AFTER } from "./ratification.js";

const MONTH = String.raw`(?:${MONTHS.join("|")})[a-z]*\.?`;
const NTH = String.raw`\d\d?(?:st|nd|rd|th)?`;
const DATE = [
  String.raw`\d{4}[- ]?w(?:eek )?\d\d?|(?:week |w)\d\d?`,
  String.raw`\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{2,4}|\d\d?[-/]\d\d?`,
  String.raw`\d{4}-\d\d`,
  String.raw`${NTH}[ -](?:of )?${MONTH}(?:[, -]+\d{4})?|${MONTH} (?:the )?${NTH}(?:,? \d{4})?`,
  String.raw`\d\d?(?:st|nd|rd|th)|(?:last|this) week|(?:two|three|\d) weeks ago`,
].join("|");
const LEADING = `(?:of|from|for|dated|published|posted|sent|on|as|in|the|week(?= of| beg| start| comm)|beginning|starting|commencing|(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*)`;
const ANY_DATE = new RegExp(String.raw`\b(${DATE})(?!\d|[a-su-z])`);
/** A date in the grounds is that of the error, so only one beside "report", or before the colon, names a report. */
const NAMINGS = [
  String.raw`report[ ,(]+(?:${LEADING}[ ,]+){0,5}(${DATE})\b`,
  String.raw`\b(${DATE})(?:['’]s)? (?:[a-z'’]+ ){0,3}report`,
  String.raw`\b(previous|prior|earlier|older|latest|most recent|newest) (?:[a-z'’]+ ){0,3}report|report (before last)`,
  String.raw`^[^:.]{0,60}?\b(${DATE})\b[^:.]{0,10}:`,
].map((source) => new RegExp(source));

/** As the site's addresses give it, or in words. */
const NUMBER = /\/(?:reports|entries)\/(\d+)\b|\breport \(?(?:(?:no\.?|number|entry) )?#?(\d+)\b(?![-/.]\d|:\d\d)/;
const MESSAGE_ID = /(?:report\b[^<:.]{0,20}|message[- ]id:? ?)<([^<>\s]+@[^<>\s]+)>/;
const WEEK_NAME = /\b(?:(\d{4})(?:[- ]?w(?:eek )?|-)|week |w)(\d\d?)\b(?![-/.]\d)/i;

const SEVERAL = /(?:['’]s|\b(?:both|all|two|three|these|your|\d)) (?:[a-z]+ ){0,2}reports\b/i;
const WHOLE_MONTH = "(?:january|february|march|april|june|july|august|september|october|november|december)";
const LAST_WEEKDAY = "last (?:mon|tues|wednes|thurs|fri|satur|sun)day";
/** Words that pick out a report in a way that is not worked out here, and so may not mean the latest. */
const PICKS_OUT = [
  String.raw`\b(?:first|second|third|penultimate|oldest|earliest|old|other|${LAST_WEEKDAY}|${WHOLE_MONTH})(?:['’]s)? (?:[a-z'’]+ ){0,2}report\b`,
  String.raw`report (?:${LEADING} )*(?:before|prior to|preceding|earlier|a (?:week|fortnight|month) ago|${LAST_WEEKDAY}|${WHOLE_MONTH})\b`,
].map((source) => new RegExp(source, "i"));

const RELATIVE = /^(?:previous|prior|earlier|older|before)/;

const AGO: Record<string, number> = { this: 0, last: 1, two: 2, three: 3 };

/** The week that a subject gives, as in "(2026w30)", "(2026-22)" or "week 30". */
export function weekIn(subject: string | undefined, at: Instant): string | undefined {
  const [, year = weekName(at).slice(0, 4), week] = WEEK_NAME.exec(subject ?? "") ?? [];
  return week && Number(week) <= 53 ? `${year}w${week.padStart(2, "0")}` : undefined;
}

/** Whether a written date could be the day of this instant. Bare numbers may give the day or the month first. */
function isDayOf(written: string, at: Instant): boolean {
  const [year, month, day] = isoDay(at).split("-").map(Number);
  const all = written.match(/\d+/g)?.map(Number) ?? [];
  const [one, other] = all.filter((number) => number < 1000);
  const named = MONTHS.findIndex((name) => written.includes(name)) + 1;
  if (all.some((number) => number >= 1000 && number !== year)) return false;
  if (named || other === undefined) return one === day && (!named || named === month);
  return (one === month && other === day) || (all[0] !== year && one === day && other === month);
}

/** The reports that a date, a week or a word such as "previous" could mean, as of `now`. */
export function reportsOn(written: string, reports: Report[], now: Instant): Report[] {
  const originals = reports.filter(({ revision }) => !revision);
  if (/^(latest|most|newest)/.test(written)) return reports.slice(-1);
  if (RELATIVE.test(written)) return originals.slice(-2, -1);
  const ago = /^(\w+) weeks?( ago)?$/.exec(written)?.[1];
  if (ago) return reports.filter(({ asOf }) => weekStart(asOf) === weekStart(now) - (AGO[ago] ?? Number(ago)) * WEEK);
  const [, year = "", number] = WEEK_NAME.exec(written) ?? [];
  if (number) {
    const name = `${year}w${number.padStart(2, "0")}`;
    const titled = reports.filter(({ week }) => week.endsWith(name));
    return titled.length > 0 ? titled : reports.filter(({ asOf }) => weekName(asOf).endsWith(name));
  }
  // The writer's own time zone may put it on the day before or after, and "the week of" gives its Monday.
  const tries = [
    ({ at, asOf }: Report) => [at, asOf],
    ({ at }: Report) => [at - DAY, at + DAY],
    ({ asOf }: Report) => [weekStart(asOf)],
  ];
  const found = tries.map((times) => reports.filter((report) => times(report).some((at) => isDayOf(written, at))));
  return found.find(({ length }) => length > 0) ?? [];
}

/** The report, or that doubted by the claim, that stands nearest above a message. */
export function reportAbove(
  { reports, claims }: Game,
  source: Pick<Source, "parentId" | "thread"> | null,
): Report | undefined {
  const above = (source?.thread ?? [source?.parentId]).toReversed().flatMap((messageId) => {
    const doubted = claims.find((claim) => claim.messageId === messageId)?.report;
    return reports.find((report) => report.source.messageId === messageId || report.id === doubted) ?? [];
  });
  return above[0];
}

/** The reports that the words name, or undefined if they name none. An empty list means one that is not on record. */
function reportsNamed(words: string, reports: Report[], at: Instant): { meant: Report[]; written: string } | undefined {
  const text = words.toLowerCase();
  const cited = reports.filter(({ source }) => {
    const id = source.messageId.toLowerCase();
    return (
      text.includes(id) ||
      text.replaceAll("%40", "@").includes(encodeURIComponent(id).toLowerCase().replace("%40", "@"))
    );
  });
  if (cited.length > 0) return { meant: cited, written: "" };
  const written = NAMINGS.map((naming) => naming.exec(text)?.slice(1).find(Boolean)).find(Boolean);
  if (written) return { meant: reportsOn(written, reports, at), written };
  const number = NUMBER.exec(text)?.slice(1).find(Boolean);
  if (number) return { meant: reports.filter(({ id }) => id === Number(number)), written: "" };
  return MESSAGE_ID.test(text) ? { meant: [], written: "" } : undefined;
}

interface ReportMeant {
  /** With `doubt`, it is only the best guess. */
  report: Report | undefined;
  doubt?: string;
  /** Every report that it could mean. */
  candidates: Report[];
}

export function reportMeant(
  game: Game,
  at: Instant,
  { words, quoted }: Allusions,
  source: Pick<Source, "parentId" | "thread" | "subject"> | null,
): ReportMeant {
  const reports = game.reports.filter((report) => at - report.at < DOUBTABLE_FOR);
  const latest = reports.at(-1);
  if (!latest) return { report: undefined, candidates: [] };
  const above = reportAbove({ ...game, reports }, source);
  const dateIn = (text = ""): string | undefined => ANY_DATE.exec(text.toLowerCase())?.[1];
  const quotedDate = /report/i.test(quoted ?? "") ? dateIn(quoted) : undefined;
  const named =
    reportsNamed(words, reports, at) ??
    (quotedDate ? { meant: reportsOn(quotedDate, reports, at), written: quotedDate } : undefined);

  if (reports.length > 1 && SEVERAL.test(words))
    return { report: above ?? latest, doubt: "It may doubt more than one report.", candidates: reports };

  if (named) {
    const { meant, written } = named;
    const report = meant.find((one) => one === above) ?? meant.at(-1);
    if (!report)
      return { report: above ?? latest, doubt: "The report that it names is not on record.", candidates: reports };
    if (report === above) return { report, candidates: [report] };
    // "The previous report", in reply to the latest, is no disagreement.
    if (above && !(RELATIVE.test(written) && above.week === latest.week))
      return {
        report,
        doubt: `It names one report, but replies to that of ${stamp(above.at)}.`,
        candidates: [...meant, above],
      };
    if (meant.some((other) => Math.abs(other.asOf - report.asOf) > WEEK))
      return { report, doubt: "What it names could be either of two reports.", candidates: meant };
    return { report, candidates: [report] };
  }

  const hinted = [dateIn(quoted), dateIn(source?.subject)].flatMap((date) =>
    date ? reportsOn(date, reports, at).slice(-1) : [],
  );
  const shown = above ?? hinted[0];
  if (shown) return { report: shown, candidates: [shown] };
  if (reports.length > 1 && PICKS_OUT.some((way) => way.test(words)))
    return { report: latest, doubt: "It may mean an earlier report than the latest.", candidates: reports };
  const recent = reports.filter((report) => at - report.at < RATIFIES_AFTER);
  const doubt = quoted !== undefined && recent.length > 1 && "What it quotes does not show which report it means.";
  return { report: latest, ...(doubt && { doubt }), candidates: recent };
}
