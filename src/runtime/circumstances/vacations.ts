// While an officer is On Vacation, eir Delegate can act for em (R2689). So when a player has tried what only the officer
// can, the list is searched for word of a vacation or a Delegate. The record is told of it, and the fold refers the act.
import { type Game, isPlayer } from "../../agora/game.js";
import type { HistoryItem } from "../../agora/history.js";
import { VACATION_SIGN_LASTS } from "../../agora/judgement.js";
import { shorten } from "../../lib/layout.js";
import type { NewEntry } from "../../record/entries.js";
import type { Post } from "../../record/takeover-plan.js";
import { appendEntries } from "../../store/entries.js";
import type { AgendaItem } from "../agenda-item.js";
import { recentItems } from "../backlog.js";
import { replaysIn } from "../context.js";
import type { Context, Office } from "../office.js";
import { holderAt } from "../takeover/holders.js";
import { postsWith, word } from "../takeover/mail.js";

/** A player's act that failed only because e did not hold the office. A Delegate cannot resign it. */
function lackedOnlyTheOffice(game: Game, { kind, outcome, player, checks, rulings }: HistoryItem): boolean {
  if (outcome !== "ineffective" || rulings.length > 0 || ["resign", "report"].includes(kind)) return false;
  const failed = checks.filter(({ verdict }) => verdict === "fail");
  return !!player && isPlayer(game, player) && failed.length === 1 && failed[0]?.name === game.office.id;
}

/** It is the holder's own, or it names em or the office. Every ruleset would, and shows nothing. */
function concernsOffice(game: Game, { at, address, subject, text }: Post): boolean {
  const holder = holderAt(game, at);
  if (!holder || /ruleset/i.test(subject)) return false;
  const words = `${subject} ${text}`.toLowerCase();
  const isNamed = [game.office.title, holder.nickname].some((name) => words.includes(name.toLowerCase()));
  return isNamed || game.directory.ownerOf(address ?? "", at) === holder;
}

export async function noteVacations(context: Context): Promise<void> {
  for (const { whole: game } of await replaysIn(context)) {
    const acts = game.history.filter((item) => lackedOnlyTheOffice(game, item));
    if (acts.length === 0) continue;
    const posts = await postsWith(context.sql, [[word("vacation")], [word("delegate")]]);
    const signs = posts.filter((post) => concernsOffice(game, post));
    const entries = acts.flatMap((act): NewEntry[] => {
      const sign = signs.findLast(({ at }) => at <= act.at && act.at < at + VACATION_SIGN_LASTS);
      if (!sign) return [];
      const [office, cites] = [game.office.id, sign.messageId];
      return [{ at: sign.at, key: `vacation:${office}:${cites}`, body: { type: "vacation", office, cites } }];
    });
    if (entries.length > 0) await appendEntries(context.sql, entries, context.now);
  }
}

/** With no word of a vacation the act fails, but the bot may have missed that word, so the officer hears of it. */
export async function actsWithoutTheOffice(context: Context, { law }: Office, game: Game): Promise<AgendaItem[]> {
  const acts = (await recentItems(context, law)).filter((item) => lackedOnlyTheOffice(game, item));
  return acts.map(({ id, player, announcement }) => ({
    key: `not-the-officer:${id}`,
    kind: "delegate",
    title: `${player?.nickname} tried what only the ${law.office.title} can do, so it failed. If e was your Delegate, "accept ${id}" lets it count.`,
    quote: announcement?.text && shorten(announcement.text, 100),
    news: true,
  }));
}
