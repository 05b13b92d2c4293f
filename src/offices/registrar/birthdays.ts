// The Registrar announces each Agoran Birthday (Rule 2585).
import type { Game } from "../../agora/game.js";
import { Refusal } from "../../lib/errors.js";
import { renderLetter } from "../../lib/templates.js";
import { TIMELY } from "../../lib/time.js";
import { draftsSince } from "../../runtime/drafts/drafting.js";
import { writeDraft } from "../../runtime/drafts/lifecycle.js";
import type { Duty, Office } from "../../runtime/office.js";
import { birthdays } from "./history.js";
import { CITIZENRY } from "./law.js";

const recentBirthdays = (game: Game): string[] =>
  birthdays(game).flatMap(({ player, at }) => (game.at - at < TIMELY ? player : []));

export const BIRTHDAY_DRAFT: Office["drafts"][string] = {
  request: (game) => ({ kind: "birthday", players: recentBirthdays(game) }),
  compose(from, { players = [] }, now) {
    const named = birthdays(from.at(now)).filter(({ player }) => players.includes(player));
    if (named.length === 0) throw new Refusal("No player has had an Agoran Birthday in the past 7 days.");
    return renderLetter("offices/registrar/birthday", { birthdays: named });
  },
};

export const draftBirthdays: Duty = async (context) => {
  const game = (await context.replay(CITIZENRY)).at(context.now);
  const recent = recentBirthdays(game);
  if (recent.length === 0) return;
  const drafts = (await draftsSince(context, context.now - 2 * TIMELY)).filter(({ kind }) => kind === "birthday");
  const owed = recent.filter((player) => !drafts.some(({ request }) => request.players?.includes(player)));
  const waiting = drafts.flatMap(({ state, request }) => (state === "waiting" && request.players) || []);
  if (owed.length > 0)
    await writeDraft(context, { office: "registrar", kind: "birthday", players: [...waiting, ...owed] });
};
