// Tells each player who asked for alerts of new evidence. All are told in one transaction, so none is told first.

import { isDeepStrictEqual } from "node:util";
import { digest } from "../../../lib/hash.js";
import { LIMITS } from "../../../lib/limits.js";
import { DAY, dayStart, HOUR, type Instant, MINUTE } from "../../../lib/time.js";
import type { Context } from "../../../runtime/office.js";
import { officerIn } from "../../../runtime/officer.js";
import { recordVersion } from "../../../store/entries.js";
import { lastArrival } from "../../../store/messages.js";
import { readNote, writeNote } from "../../../store/notes.js";
import { queueMail } from "../../../store/outbox.js";
import type { Selection } from "../bingo/state.js";
import { BINGO } from "../law.js";
import { type AlertsRow, alertsRows, saveAlertsRow } from "../store/alerts.js";
import { alertLetter } from "./letters.js";
import type { EventNews } from "./news.js";
import { newsFor, type PlayersStanding, playersStandingOf, rowAfter } from "./standing.js";

/** An officer often sends several reports in a row, and their findings should share one mail. */
const GATHER_FOR = 2 * MINUTE;
const NOTE = "alerts";

interface LastLook {
  /** All that the news depends on. While this stays the same, there is no need to look again. */
  basis: string;
  /** When news that has not yet been sent was first seen. */
  noticed: Instant | null;
}

/** The officer plays too, and eir mail is queued last. */
async function subscribers(context: Context): Promise<{ row: AlertsRow; selection: Selection }[]> {
  const rows = await alertsRows(context.sql, { wanted: true });
  if (rows.length === 0) return [];
  const game = (await context.replay(BINGO)).at(context.now);
  const officer = officerIn(game.directory, context.settings);
  return rows
    .flatMap((row) => {
      const person = game.directory.named(row.player);
      const selection = person?.contact && game.selections.get(person);
      return selection ? { row, selection } : [];
    })
    .sort((one, other) => Number(one.selection.player === officer) - Number(other.selection.player === officer));
}

const onlyLeads = (news: EventNews[]): boolean =>
  news.every(({ findings, withdrawn }) => !withdrawn && findings.every(({ certainty }) => certainty === "lead"));
const leadAlertsToday = ({ notes }: PlayersStanding, now: Instant): Instant[] =>
  notes.leadAlerts.filter((at) => now - at < DAY);

/** Anyone can cause a lead. Past the day's limit, leads wait for a proof or for the next day. */
function newsToSend(standing: PlayersStanding, now: Instant): EventNews[] {
  const news = newsFor(standing, now);
  return onlyLeads(news) && leadAlertsToday(standing, now).length >= LIMITS.leadAlertsPerDay ? [] : news;
}

async function tell(context: Context, standing: PlayersStanding, news: EventNews[]): Promise<void> {
  const { sql, now } = context;
  const { selection, row } = standing;
  const leadAlerts = [...leadAlertsToday(standing, now), ...(onlyLeads(news) ? [now] : [])];
  await saveAlertsRow(sql, rowAfter({ ...standing, notes: { ...standing.notes, leadAlerts } }, news, now));
  const to = selection.player.contact ?? "";
  const unsubscribe = `alerts off ${row.stop_code}`;
  const mail = { key: `alert:${selection.id}:${now}`, audience: "player", to, unsubscribe } as const;
  await queueMail(sql, { ...mail, ...alertLetter(context, standing, news) }, now);
}

export async function sendAlerts(context: Context): Promise<void> {
  const { sql, now } = context;
  const all = await subscribers(context);
  if (all.length === 0) return;
  // A birthday or the boulder's fall can happen with no new mail, so the bot looks again each midnight.
  context.wakeAt(dayStart(now) + DAY);
  const waiting = all.map(({ selection }) => selection.id);
  const basis = digest([await recordVersion(sql), await lastArrival(sql), Math.floor(now / HOUR), waiting].join());
  const last = await readNote<LastLook>(sql, NOTE);
  const due = (last?.noticed ?? now) + GATHER_FOR;
  // A bot that is about to exit cannot wait, and nor should one whose clock has been put back.
  const isDue = now >= due || now < due - GATHER_FOR || context.runsOnce === true;
  if (last?.noticed && !isDue) return context.wakeAt(due);
  if (last?.basis === basis && !last.noticed) return;

  let unsent = false;
  for (const { row, selection } of all) {
    const standing = await playersStandingOf(context, selection, row);
    const news = newsToSend(standing, now);
    if (news.length > 0 && isDue) await tell(context, standing, news);
    else {
      unsent ||= news.length > 0;
      // A "right now" event that has stopped holding can be news again.
      const after = rowAfter(standing, [], now);
      if (!isDeepStrictEqual(after, row)) await saveAlertsRow(sql, after);
    }
  }
  await writeNote(sql, NOTE, { basis, noticed: unsent ? now : null } satisfies LastLook);
  if (unsent) context.wakeAt(due);
}
