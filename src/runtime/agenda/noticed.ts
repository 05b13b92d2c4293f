// What was noticed, for the agenda. Each guess is put in the words of the circumstance that led to it.

import { type Game, pendingIn } from "../../agora/game.js";
import type { AgendaItem } from "../agenda-item.js";
import { circumstancesOf } from "../circumstances/noticing.js";
import { remarkItems } from "../circumstances/remarks.js";
import { actsWithoutTheOffice } from "../circumstances/vacations.js";
import type { Context, Office } from "../office.js";
import { referral } from "./referrals.js";

/** The questions have the keys of the usual ones, and so take their place. */
export async function noticedItems(context: Context, office: Office, game: Game): Promise<AgendaItem[]> {
  const questions = pendingIn(game).flatMap((item) => {
    const circumstance = circumstancesOf(office).find(({ name }) => name === item.announcement?.noticed);
    return (item.player && circumstance?.ask?.(item, referral(item, game.at))) || [];
  });
  return [...questions, ...(await actsWithoutTheOffice(context, office, game)), ...(await remarkItems(context))];
}
