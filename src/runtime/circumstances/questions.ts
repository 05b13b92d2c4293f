// Each guess is put to the officer in the words of the circumstance that led to it.
import { type Game, pendingIn } from "../../agora/game.js";
import type { AgendaItem } from "../agenda/item.js";
import { referral } from "../agenda/referrals.js";
import type { Office } from "../office.js";
import { circumstancesOf } from "./noticing.js";

/** They have the keys of the usual questions, and so take their place. */
export function noticedItems(office: Office, game: Game): AgendaItem[] {
  return pendingIn(game).flatMap((item) => {
    const circumstance = circumstancesOf(office).find(({ name }) => name === item.announcement?.noticed);
    return (item.player && circumstance?.ask?.(item, referral(item, game.at))) || [];
  });
}
