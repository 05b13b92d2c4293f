// Mail on the list is attributed, not authenticated. So a person hears when a message in eir name deregisters em or
// ends eir office.
import type { Game } from "../agora/game.js";
import type { HistoryItem } from "../agora/history.js";
import { renderLetter } from "../lib/templates.js";
import { stamp } from "../lib/time.js";
import { markDone, notDone } from "../store/duties.js";
import { queueMail } from "../store/outbox.js";
import type { AgendaItem } from "./agenda-item.js";
import { recentItems } from "./backlog.js";
import type { Context, Office } from "./office.js";
import { officerIn } from "./officer.js";

const isDeparture = ({ kind, outcome }: HistoryItem): boolean =>
  outcome === "effective" && (kind === "deregister" || kind === "resign");

const endedOffice = ({ holders }: Game, { id }: HistoryItem): boolean => holders.some((holder) => holder.id === id);

/** Completes "A message in your name". */
function effectOf(game: Game, item: HistoryItem): string {
  const { title } = game.office;
  if (item.kind === "resign") return `resigned your office of ${title}`;
  return endedOffice(game, item) ? `deregistered you, and so ended your office of ${title}` : "deregistered you";
}

/** Done whether or not the officer still holds the office. E hears of eir own departure through the agenda. */
export async function tellOfDepartures(context: Context, { law }: Office): Promise<void> {
  const { sql, now, settings } = context;
  const game = (await context.replay(law)).at(now);
  const officer = officerIn(game.directory, settings);
  const departures = (await recentItems(context, law))
    .filter(isDeparture)
    .flatMap((item) => (item.player?.contact ? { key: `departure:${item.id}`, item, to: item.player.contact } : []));
  if (departures.length === 0) return;
  const owed = await notDone(sql, departures);
  for (const { key, item, to } of owed) {
    // The officer's own departure is marked as told all the same, so that a successor's bot does not mail em about it.
    if (item.player === officer) continue;
    const values = { item, effect: effectOf(game, item), title: law.office.title, officer: officer?.nickname };
    await queueMail(sql, { key, audience: "player", to, ...renderLetter("runtime/mail/departure", values) }, now);
  }
  if (owed.length > 0) await markDone(sql, owed, now);
}

/** The question for an officer whose office a message has ended, if one has. */
export function departureItem({ settings }: Context, game: Game): Omit<AgendaItem, "key"> | undefined {
  const item = game.history.findLast(({ id }) => id === game.holders.at(-1)?.id);
  if (!item?.source || !isDeparture(item) || item.player !== officerIn(game.directory, settings)) return undefined;
  const { id, at, source } = item;
  return {
    kind: "office",
    urgent: "now",
    subject: `You are no longer the ${game.office.title}`,
    quote: item.announcement?.text,
    title: `A message in your name, sent from ${source.address} at ${stamp(at)}, ${effectOf(game, item)} (entry ${id}). The record shows the office as vacant, so nothing is drawn or drafted. If you sent that message, do nothing. If not, say "not me".`,
    choices: [
      {
        command: `reject ${id} REASON`,
        does: "rules that it did nothing, and gives you the office back",
        words: ["not me", "not mine", "wasn't me", "forged", "forgery"],
        reason: "The officer did not send it.",
      },
    ],
  };
}
