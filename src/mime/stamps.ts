import { type Instant, MINUTE, MONTHS, readInstant } from "../lib/time.js";
import { type Headers, header, withoutComments } from "./headers.js";
import { isByListHost } from "./hops.js";
import type { Mail, ReadingContext } from "./mail.js";

/** How far a Date may lie from the list's receipt and still be believed. */
const TOLERANCE = 15 * MINUTE;

/** Hours east of UTC. A name with several meanings, such as IST, is left out: its Date is unusable. */
const ZONES = new Map(
  Object.entries({
    "UT UTC GMT Z WET": 0,
    "BST CET MET MEZ WEST": 1,
    "CEST MEST MESZ EET SAST": 2,
    "EEST MSK": 3,
    "HKT SGT AWST": 8,
    "JST KST": 9,
    ACST: 9.5,
    AEST: 10,
    ACDT: 10.5,
    AEDT: 11,
    NZST: 12,
    NZDT: 13,
    "ADT BRT": -3,
    EDT: -4,
    "EST CDT": -5,
    "CST MDT": -6,
    "MST PDT": -7,
    "PST AKDT": -8,
    AKST: -9,
    HST: -10,
  }).flatMap(([names, hours]) => names.split(" ").map((name) => [name, hours * 60] as const)),
);

const CLOCK = String.raw`(?<hour>\d\d?):(?<minute>\d\d)(?::(?<second>\d\d)(?:\.\d+)?)?(?: ?(?<half>[ap]m)\b)?`;
const MONTH = String.raw`(?<month>[a-z]{3})[a-z]*\.?`;
const LAYOUTS = [
  String.raw`(?<day>\d\d?)[ -]${MONTH}[ -](?<year>\d{4}|\d\d) (?:at )?${CLOCK} ?(?<zone>.*)`,
  String.raw`${MONTH} (?<day>\d\d?) ${CLOCK} (?:(?<early>\S+) )?(?<year>\d{4}) ?(?<zone>.*)`,
  String.raw`${MONTH} (?<day>\d\d?) (?<year>\d{4}) (?:at )?${CLOCK} ?(?<zone>.*)`,
].map((layout) => new RegExp(`^(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\\.? )?${layout}$`, "i"));

function minutesEast(zone: string): number | undefined {
  const [, sign, hours, minutes = "0"] = /^(?:GMT|UTC?)? ?([+-])(\d\d?):?([0-5]\d)?(?: [a-z]+)?$/i.exec(zone) ?? [];
  if (!sign) return zone ? ZONES.get(zone.toUpperCase()) : 0;
  return Number(hours) > 14 ? undefined : Number(`${sign}1`) * (Number(hours) * 60 + Number(minutes));
}

/** A mail header's date, in UTC when it names no zone. Null for one that is invalid: never the present. */
export function readDate(value: string): Instant | null {
  const text = withoutComments(value.slice(0, 200))
    .replace(/[\s,]+/g, " ")
    .trim();
  const found = LAYOUTS.find((layout) => layout.test(text))?.exec(text)?.groups;
  if (!found) return text.includes(":") ? readInstant(text) : null;
  const [day, minute, second] = [Number(found.day), Number(found.minute), Number(found.second ?? 0)];
  const hour = found.half ? (Number(found.hour) % 12) + (/p/i.test(found.half) ? 12 : 0) : Number(found.hour);
  const written = Number(found.year);
  const year = found.year?.length === 4 ? written : written + (written < 50 ? 2000 : 1900);
  const month = MONTHS.indexOf(found.month?.toLowerCase() ?? "");
  const east = minutesEast(found.early ?? found.zone ?? "");
  if (east === undefined || month < 0 || year < 1971 || year > 9000 || hour > 23 || minute > 59 || second > 60)
    return null;
  if (new Date(Date.UTC(year, month, day)).getUTCDate() !== day) return null;
  return Date.UTC(year, month, day, hour, minute, second) - east * MINUTE;
}

function firstStampIn(received: readonly string[]): Instant | null {
  for (const line of received) {
    const at = readDate(line.slice(line.lastIndexOf(";") + 1));
    if (at !== null) return at;
  }
  return null;
}

function receiptOf(headers: Headers, list: string | null, fromArchive: boolean): Instant | null {
  const received = headers.get("received").map((line) => withoutComments(line));
  const byList = firstStampIn(received.filter((each) => list && isByListHost(each, list)));
  const archived = fromArchive ? readDate(headers.get("x-list-received-date").at(-1) ?? "") : null;
  // The archive stamps a message after the list's host does. An earlier stamp is the sender's, in a subscriber's copy.
  if (archived !== null && archived >= (byList ?? archived) - MINUTE) return archived;
  return byList ?? firstStampIn(received);
}

export function stampsOf(
  headers: Headers,
  list: string | null,
  context: ReadingContext,
): Pick<Mail, "time" | "date" | "receipt"> {
  const date = readDate(header(headers, "date"));
  const receipt = receiptOf(headers, list, context.fromArchive ?? false);
  const believed = date !== null && (receipt === null || Math.abs(date - receipt) <= TOLERANCE);
  return { time: believed ? date : (receipt ?? context.mailboxStamp ?? null), date, receipt };
}
