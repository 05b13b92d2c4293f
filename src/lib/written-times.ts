// Dates and times as people write them in a report.
import { DAY, type Instant, isoDay, MONTHS, readInstant, type Timed } from "./time.js";

interface WrittenTime {
  start: number;
  end: number;
  /** Null if it is impossible, or could be read two ways, as 03/04/2026 can. */
  time: Timed | null;
}

const MONTH =
  "(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|(?:oct|nov|dec)(?:[oe]m?ber)?)\\b\\.?";
const NTH = String.raw`\d\d?(?:st|nd|rd|th)?`;
const YEAR = String.raw`(?:19|20)\d\d`;
const WEEKDAY = String.raw`(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\.?,?\s{1,2})?`;
const DATES = [
  String.raw`${YEAR}[-/.]\d\d?[-/.]\d\d?`,
  String.raw`${YEAR}[- /]${MONTH}[- /]\d\d?`,
  String.raw`\d\d?[-/.]\d\d?[-/.](?:${YEAR}|\d\d)`,
  String.raw`\d\d?[-/]${MONTH}[-/](?:${YEAR}|\d\d)`,
  String.raw`(?:the\s)?${NTH}\s?(?:of\s)?${MONTH}(?:,?\s${YEAR}|\s'\d\d)?(?!\s\d\d?,?\s${YEAR})`,
  String.raw`${MONTH}\s{1,2}(?:the\s)?${NTH}(?:,?\s${YEAR})?`,
  String.raw`${MONTH},?\s${YEAR}`,
];
const CLOCK = String.raw`(?:\d\d?:\d\d(?::\d\d(?:\.\d+)?)?(?:\s?[ap]\.?m\b\.?)?|\d\d?\s?[ap]m\b)(?:\s?(?:(?:UTC|GMT)?\s?[+-]\d\d:?\d\d|(?:UTC|GMT)[+-]\d\d?|UTC|GMT|Z|[a-z]{1,2}[sd]t|[cew]et|[ecmp]t)\b)?`;
const WRITTEN = new RegExp(
  String.raw`(?<![\p{L}\d=])(?:(${CLOCK}),?\s(?:on\s)?)?${WEEKDAY}(${DATES.join("|")})(?:(?:T|,?\s{1,2}(?:at\s|@\s?|\()?)(${CLOCK}))?(?![\p{L}\d])`,
  "giu",
);

const two = (number: number): string => String(number).padStart(2, "0");
const dayOf = (year: number, month: number, day: number): Instant | null =>
  readInstant(`${year < 100 ? year + 2000 : year}-${two(month)}-${two(day)}`);

/** With no year, it is the last such day up to `until`. */
function readDate(text: string, until: Instant): Timed | null {
  const numbers = (text.match(/\d+/g) ?? []).map(Number);
  const month = MONTHS.findIndex((name) => text.toLowerCase().includes(name)) + 1;
  const [first = 0, second = 0, third = 0] = numbers;
  const thisYear = new Date(until).getUTCFullYear();
  let days: (Instant | null)[];
  if (!month)
    days = first > 99 ? [dayOf(first, second, third)] : [dayOf(third, first, second), dayOf(third, second, first)];
  else if (numbers.length > 1) days = [first > 99 ? dayOf(first, month, second) : dayOf(second, month, first)];
  else if (first > 99) return { at: Math.min(Date.UTC(first, month, 1) - DAY, until), precision: "latest" };
  else
    days = [
      [thisYear, thisYear - 1].map((year) => dayOf(year, month, first)).find((at) => at && at <= until + DAY) ?? null,
    ];
  const [at, other] = new Set(
    days.filter((day) => day !== null).filter((day) => days.length < 2 || day <= until + DAY),
  );
  return at === undefined || other !== undefined ? null : { at, precision: "day" };
}

/** Agora keeps UTC. A zone's name can stand for several offsets, so it leaves only the day. */
function withClock(date: Timed, clock: string): Timed {
  const [, hours = "", minutes = "00", seconds = ":00", half, zone = ""] =
    /^(\d+)(?::(\d\d))?(:\d\d)?[.\d]*\s?(?:([ap])\.?m\.?)?\s?(?:UTC|GMT|Z)?\s?(.*)$/i.exec(clock) ?? [];
  const hour = half ? (Number(hours) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hours);
  const day = isoDay(date.at);
  const at = readInstant(`${day}T${two(hour)}:${minutes}${seconds}${zone.replace(/^([+-])(\d)$/, "$10$2")}`);
  return at === null || date.precision !== "day" ? date : { at };
}

/** Every date in a text that was written at `until`. */
export function timesIn(text: string, until: Instant): WrittenTime[] {
  return [...text.matchAll(WRITTEN)].map(({ 0: whole, 1: before, 2: written = "", 3: after, index }) => {
    const date = readDate(written, until);
    const clock = after ?? before;
    const time = date && clock ? withClock(date, clock) : date;
    const end = index + whole.length;
    const bound = /^\s(?:or earlier|or before|at the latest)/.test(text.slice(end, end + 15));
    const latest = bound || /\b(?:no later than|before|by)\s$/i.test(text.slice(Math.max(0, index - 15), index));
    return { start: index, end, time: time && latest ? { at: time.at, precision: "latest" } : time };
  });
}
