// While an officer is On Vacation, eir Delegate can act for em (R2689). So when a player has tried what only the officer
// can, the list is searched for word of a vacation or a Delegate. The record is told of it, and the fold refers the act.
import { type Game, isPlayer } from "../../agora/game.js";
import type { HistoryItem } from "../../agora/history.js";
import { VACATION_SIGN_LASTS } from "../../agora/judgement.js";
import { shorten } from "../../lib/layout.js";
import { DAY, type Instant } from "../../lib/time.js";
import type { NewEntry } from "../../record/entries.js";
import type { Post } from "../../record/takeover-plan.js";
import { appendEntries } from "../../store/entries.js";
import type { SearchTerm } from "../../store/search.js";
import type { AgendaItem } from "../agenda-item.js";
import { holidayNow } from "../away.js";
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

/** It is the holder's own, or it names em or the office. */
function concernsOffice(game: Game, { at, address, subject, text }: Post): boolean {
  const holder = holderAt(game, at);
  if (!holder) return false;
  const words = `${subject} ${text}`.toLowerCase();
  const isNamed = [game.office.title, holder.nickname].some((name) => words.includes(name.toLowerCase()));
  return isNamed || game.directory.ownerOf(address ?? "", at) === holder;
}

/** Every ruleset has both words, and shows nothing. */
function postsOnVacations({ sql }: Context, since: Instant): Promise<Post[]> {
  const bounds: SearchTerm[] = [
    { field: "after", at: since, excluded: false },
    { ...word("ruleset", "subject"), excluded: true },
  ];
  return postsWith(sql, [
    [word("vacation"), ...bounds],
    [word("delegate"), ...bounds],
  ]);
}

export async function noteVacations(context: Context, notBefore: Instant): Promise<void> {
  for (const { whole: game } of await replaysIn(context)) {
    const acts = game.history.filter((item) => item.at >= notBefore && lackedOnlyTheOffice(game, item));
    if (!acts[0]) continue;
    const posts = await postsOnVacations(context, acts[0].at - VACATION_SIGN_LASTS);
    const signs = posts.filter((post) => concernsOffice(game, post));
    const standIn = game.directory.named((await holidayNow(context))?.standIn ?? "");
    const office = game.office.id;
    const entries = acts.flatMap((act): NewEntry[] => {
      const sign = signs.findLast(({ at }) => at <= act.at && act.at < at + VACATION_SIGN_LASTS);
      // The player whom an absent officer has left in charge needs no word on the list.
      if (!sign && act.player === standIn && context.now - act.at < DAY)
        return [{ at: act.at - 1, key: `vacation:${office}:${act.id}`, body: { type: "vacation", office } }];
      if (!sign) return [];
      const cites = sign.messageId;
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
