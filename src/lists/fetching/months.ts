// Mailman keeps a list's archive by the month. A month is known here by the instant at which it begins.
import { type Instant, monthStart, monthsAfter } from "../../lib/time.js";

const NAMES = "January February March April May June July August September October November December".split(" ");

/** As in the archive's addresses: 2026-August. */
export function monthName(month: Instant): string {
  const date = new Date(month);
  return `${date.getUTCFullYear()}-${NAMES[date.getUTCMonth()]}`;
}

export function readMonthName(name: string): Instant | null {
  const [year, month = ""] = name.split("-");
  return NAMES.includes(month) ? Date.UTC(Number(year), NAMES.indexOf(month)) : null;
}

/** Each month that has any of this span in it, oldest first. */
export function monthsBetween(from: Instant, to: Instant): Instant[] {
  const months: Instant[] = [];
  for (let month = monthStart(from); month <= to; month = monthsAfter(month, 1)) months.push(month);
  return months;
}
