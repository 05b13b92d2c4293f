/** Milliseconds since 1970, UTC. */
export type Instant = number;

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
export const WEEK = 7 * DAY;

/** "From before the record began": Agora itself dates from 1993. */
export const BEGINNING: Instant = 0;

/** "In a timely fashion" (R1023). */
export const TIMELY = 7 * DAY;

export const WEEKDAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"] as const;

export function iso(at: Instant): string {
  return new Date(at).toISOString();
}

/** The date alone, such as 2026-08-03. */
export const isoDay = (at: Instant): string => iso(at).slice(0, 10);

/** A time as reports and mail show it. */
export function stamp(at: Instant): string {
  return at === BEGINNING ? "before the record began" : `${iso(at).slice(0, 16).replace("T", " ")} UTC`;
}

/** How a time falls short of exact: only its `day` is known, or it is the `latest` that the thing can have happened. */
export type Precision = "day" | "latest";

export interface Timed {
  at: Instant;
  precision?: Precision | undefined;
}

/** A time, claiming no more than is known of it. */
export function when({ at, precision }: Timed): string {
  const known = precision && at % DAY === 0 && at !== BEGINNING ? isoDay(at) : stamp(at);
  return precision === "latest" ? `${known} or earlier` : known;
}

/** For spreading: an exact time adds no field. */
export const precisionOf = ({ precision }: Pick<Timed, "precision">): { precision?: Precision } =>
  precision ? { precision } : {};

/** The Monday, 00:00 UTC, that begins this Agoran week (R1023). */
export function weekStart(at: Instant): Instant {
  const firstMonday = 4 * DAY;
  return Math.floor((at - firstMonday) / WEEK) * WEEK + firstMonday;
}

export const dayStart = (at: Instant): Instant => at - (at % DAY);
export const monthStart = (at: Instant): Instant => Date.parse(iso(at).slice(0, 7));

/** The ISO week, as officers write it: 2026w33. */
export function weekName(at: Instant): string {
  const thursday = weekStart(at) + 3 * DAY;
  const year = new Date(thursday).getUTCFullYear();
  const week = Math.floor((thursday - Date.UTC(year, 0, 1)) / WEEK) + 1;
  return `${year}w${String(week).padStart(2, "0")}`;
}

/** A day that the later month lacks falls on the first of the month after it (R1023). */
export function monthsAfter(at: Instant, months: number): Instant {
  const from = new Date(at);
  const year = from.getUTCFullYear();
  const month = from.getUTCMonth() + months;
  return Math.min(Date.UTC(year, month, from.getUTCDate()) + (at % DAY), Date.UTC(year, month + 1, 1));
}

/** The last anniversary of `first` that is not after `now`, and how many years it marks. */
export function latestAnniversary(first: Instant, now: Instant): { at: Instant; years: number } {
  let years = new Date(now).getUTCFullYear() - new Date(first).getUTCFullYear();
  if (monthsAfter(first, 12 * years) > now) years--;
  return { at: monthsAfter(first, 12 * years), years };
}

/** "Within a month" (R1023). */
export function isWithinAMonth(earlier: Instant, later: Instant): boolean {
  const from = new Date(earlier);
  return later <= monthsAfter(earlier, 1) && later < Date.UTC(from.getUTCFullYear(), from.getUTCMonth() + 2);
}

const WRITTEN = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d)(:\d\d(?:\.\d+)?)? ?(?:Z|UTC|([+-]\d\d)(?::?(\d\d))?)?)?$/i;

/** Reads an ISO 8601 date or time, in UTC unless it names an offset. Null for anything else, such as 31 February. */
export function readInstant(text: string): Instant | null {
  const [, day, time = "00:00", seconds = ":00", hours = "+00", minutes = "00"] = WRITTEN.exec(text.trim()) ?? [];
  const at = Date.parse(`${day}T${time}${seconds}${hours}:${minutes}`);
  return Number.isNaN(at) || !iso(Date.parse(`${day}T00:00Z`)).startsWith(`${day}`) ? null : at;
}

export const MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

/** The first date in a line of a report: 2026-07-26, 26 Jul 2026 or July 26, 2026. */
export function findDate(line: string): Instant | null {
  const numeric = /\b(\d{4})[-/](\d\d)[-/](\d\d)(?:\b|(?=T\d))/.exec(line);
  if (numeric) return readInstant(numeric.slice(1).join("-"));
  const found =
    /\b(?<day>\d\d?) +(?<month>[a-z]{3})[a-z]*\.?,? +(?<year>\d{4})\b/i.exec(line) ??
    /\b(?<month>[a-z]{3})[a-z]*\.? +(?<day>\d\d?),? +(?<year>\d{4})\b/i.exec(line);
  const { day = "", month = "", year = "" } = found?.groups ?? {};
  const number = String(MONTHS.indexOf(month.toLowerCase()) + 1);
  return readInstant(`${year}-${number.padStart(2, "0")}-${day.padStart(2, "0")}`);
}
