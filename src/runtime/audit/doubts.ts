// The reasons why the record, and not the report, may be the one that is wrong. No claim is made while there is one.
import type { Difference } from "../../agora/assertions.js";
import { CONTACT } from "../../agora/citizenship.js";
import { type Game, pendingIn, type Report } from "../../agora/game.js";
import type { HistoryItem } from "../../agora/history.js";
import { ratificationStatus } from "../../agora/ratification.js";
import { changesTo, Switch } from "../../agora/switches.js";
import { BEGINNING, type Instant, stamp, WEEK } from "../../lib/time.js";
import { longestSilence, repliesWithoutParents } from "../../store/gaps.js";
import { inboxIn } from "../../store/inbox.js";
import { changedRules } from "../changed-rules.js";
import type { Context, Office } from "../office.js";

interface Comparison {
  context: Context;
  office: Office;
  /** The game as it is now, and as it was at the report's own time. */
  whole: Game;
  then: Game;
  report: Report;
  /** Every point on which the report differs. */
  differences: Difference[];
}

/** The last time at which the record could be sure of the value: all that it rests on has happened since. */
function lastSure({ context, whole, report, then }: Comparison, { about, person }: Difference): Instant {
  const earlier = whole.reports.filter((one) => one.asOf < report.asOf && !one.monthly);
  const ratified = earlier.findLast((one) => ratificationStatus(one, context.now) === "ratified")?.asOf;
  if (about instanceof Switch) {
    const changes = changesTo(then, about, person);
    // What the rules did by themselves, such as a fall, rests on the mail before it.
    const stated = changes.findLast(({ outright, id }) => outright && id !== undefined) ?? changes[0];
    return Math.max(ratified ?? BEGINNING, stated?.at ?? about.settingIn(then, person)?.basis ?? BEGINNING);
  }
  const past = whole.history.filter(({ at }) => at <= report.at);
  const round = past.at(-1)?.round;
  const began = past.find((item) => item.round === round)?.at ?? report.asOf;
  return round ? began : (ratified ?? began);
}

/** These change nothing that a report asserts, and nor do an office's own imports. */
const BESIDE_THE_POINT = ["report", "roster", "claim-of-error", "petition"];

function couldChange(item: HistoryItem, { about, person }: Difference, { office }: Comparison): boolean {
  if ([...BESIDE_THE_POINT, ...(office.takeover?.imports ?? [])].includes(item.kind)) return false;
  if (!item.flips) return !person || !item.player || item.player === person || item.whenAccepted !== undefined;
  const related = office.law.relatedTo?.(about) ?? [about];
  return item.flips.some(
    (flip) => related.some(({ id }) => id === flip.switch) && (flip.person === person || !item.player),
  );
}

async function missingMail({ context, office, whole, report }: Comparison, from: Instant): Promise<string | null> {
  const { sql } = context;
  const unread = (await inboxIn(sql, "waiting", "held", "unreadable")).filter((row) => +row.received_at > from);
  if (unread.length > 0) return 'some mail has been held or could not be read; "status" lists it';
  const onlyListed = whole.history.find(({ at, source, cites }) => !source && cites && at > from && at <= report.at);
  if (onlyListed) return `a report tells of an act at ${stamp(onlyListed.at)} whose message the archive lacks`;
  const silence = await longestSilence(sql, from, report.at);
  if (silence.until - silence.from > WEEK)
    return `the archive has no public mail from ${stamp(silence.from)} to ${stamp(silence.until)}`;
  const [reply] = await repliesWithoutParents(sql, from, report.at, office.language.business);
  return reply ? `the archive lacks the message that <${reply}> replies to` : null;
}

/** A whole sentence, or null. */
export async function doubtAbout(comparison: Comparison, difference: Difference): Promise<string | null> {
  const { context, office, whole, then, report, differences } = comparison;
  const { about, person } = difference;
  if (about === CONTACT || differences.some((one) => one.of && !one.person))
    return "A player can change eir name or address where the bot does not see it.";
  if (about instanceof Switch && !about.isKnown(then, person))
    return "The record does not know how this stood when it began.";
  const from = lastSure(comparison, difference);
  const open = pendingIn(whole).find(
    (item) => item.at >= from && item.at <= report.at && couldChange(item, difference, comparison),
  );
  if (open) return `Entry ${open.id} awaits a ruling, and could change it.`;
  const [changed] = await changedRules(context, office.law.revisions);
  if (changed) return `Rule ${changed.rule} has changed since this release.`;
  const missing = await missingMail(comparison, from);
  return missing && `Mail may be missing: ${missing}.`;
}
