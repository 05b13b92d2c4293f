// The steps of a fold: the entries in game order, with the moments that each report speaks of.

import { speaksUntil } from "../agora/game.js";
import type { Instant } from "../lib/time.js";
import type { EffectiveRecord } from "./effective.js";
import { type Body, concerns, type Entry, type EntryOf, isEntry, sourceOf } from "./entries.js";
import type { Law } from "./law.js";

type ReportEntry = EntryOf<"report">;

/** The first or the last instant that a report can speak of. */
export interface Moment {
  at: Instant;
  report: ReportEntry;
  isLast: boolean;
}

export type Step = Entry | Moment;

export const isMoment = (step: Step): step is Moment => "report" in step;

/** A Registrar's report also shows that each player was one from eir registration, before its own date. */
function registrationsIn(entries: Entry[]): Entry[] {
  const seen = new Map<string, Entry>();
  for (const entry of entries.filter((some) => isEntry(some, "roster"))) {
    for (const { nickname, registered } of entry.body.report.players) {
      const body = { type: "citizenship", nickname, player: true, reported: true } as const;
      seen.set(`${registered} ${nickname}`, { ...entry, at: Math.min(registered, entry.at), body });
    }
  }
  return [...seen.values()];
}

/** A correction can move an announcement to another office. */
export function lastWordOn({ id, body }: Entry, { corrections }: EffectiveRecord): Body {
  return corrections.get(id)?.findLast((correction) => correction.body.announcement)?.body ?? body;
}

/** These have done their work in the effective record. */
const SETTLED_ALREADY = ["identity", "ruling", "meaning", "sender", "undo"];

const LAST = Number.MAX_SAFE_INTEGER;

/**
 * Entries of the same instant go in this order: rosters and who holds what; what a takeover has inferred from mail;
 * mail, in order of arrival; and last, whatever else the officer has entered.
 */
function rankOf(entry: Entry): number {
  const source = sourceOf(entry);
  if (source) return source.arrival;
  if (isEntry(entry, "roster", "citizenship", "holder", "speaker")) return -2;
  return entry.body.cites ? -1 : LAST;
}

/** A message's announcements go in the order written, and before any report in it. */
function placeInMessage(entry: Entry): number {
  if (isEntry(entry, "announcement")) return entry.body.announcement.span?.[0] ?? 0;
  return sourceOf(entry) ? LAST : 0;
}

export const inGameOrder = (entries: Entry[]): Entry[] =>
  entries.toSorted(
    (a, b) => a.at - b.at || rankOf(a) - rankOf(b) || placeInMessage(a) - placeInMessage(b) || a.id - b.id,
  );

/** The entries that move these offices' games, in game order. `timeOf` lets them be tried under their other stamps. */
export function timelineOf(laws: Law[], record: EffectiveRecord, timeOf?: (entry: Entry) => Instant): Entry[] {
  const { entries } = record;
  const moving = entries.filter(
    (entry) =>
      !SETTLED_ALREADY.includes(entry.body.type) &&
      laws.some(({ office }) => concerns(office, lastWordOn(entry, record))),
  );
  const timed = timeOf ? moving.map((entry) => ({ ...entry, at: timeOf(entry) })) : moving;
  return inGameOrder([...timed, ...registrationsIn(entries)]);
}

/** A report cannot speak of a time after it was published. */
export const timeOfReport = ({ at, body }: ReportEntry): Instant => Math.min(body.asOf ?? at, at);

/** A report's first moment comes before any entry of that instant, and its last after them all. */
export function withMoments(timeline: Entry[]): Step[] {
  const reports = timeline.filter((entry) => isEntry(entry, "report"));
  const firsts = reports.map((report) => ({ at: timeOfReport(report), report, isLast: false }));
  const lasts = firsts.map(({ at: asOf, report }) => ({ at: speaksUntil({ ...report, asOf }), report, isLast: true }));
  return [...firsts, ...timeline, ...lasts].sort((one, other) => one.at - other.at);
}
