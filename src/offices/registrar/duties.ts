// What the Registrar must publish besides the weekly report, and the intents that e may want to table.
import type { Person } from "../../agora/directory.js";
import { type Game, holderOf, playersOf } from "../../agora/game.js";
import { Refusal } from "../../lib/errors.js";
import { renderLetter } from "../../lib/templates.js";
import { type Instant, iso, TIMELY, WEEK } from "../../lib/time.js";
import type { Sweep } from "../../runtime/declared/intents.js";
import { draftsSince } from "../../runtime/drafts/drafting.js";
import { writeDraft } from "../../runtime/drafts/lifecycle.js";
import type { Duty, Office } from "../../runtime/office.js";
import { birthdays, everyone } from "./history.js";
import {
  active,
  CITIZENRY,
  changed,
  deactivatePlayer,
  deregisterPlayer,
  firstPost,
  gapEnded,
  INACTIVE_FOR,
  lastHeard,
  latestPost,
  SILENT_FOR,
} from "./law.js";

function silentPlayers(game: Game): Person[] {
  const since = game.at - SILENT_FOR;
  // Until the archive is 30 days long, anyone may have posted just before it. If nobody has posted, it has stopped.
  if ((firstPost.in(game) ?? game.at) >= since || (latestPost.in(game) ?? 0) < since) return [];
  return playersOf(game).filter(
    (one) => active.in(game, one) && lastHeard(game, one) < since && one !== holderOf(game),
  );
}

function gapInMail(game: Game): string | undefined {
  const isStale = game.at - (latestPost.in(game) ?? 0) > WEEK;
  if (isStale || game.at - (gapEnded.in(game) ?? 0) < SILENT_FOR)
    return 'In that time the archive has over a week with no mail at all, so run "collar fetch" first.';
}

const isLongInactive = (game: Game, person: Person): boolean =>
  !active.in(game, person) && game.at - (changed.in(game, person) ?? game.at) >= INACTIVE_FOR;

export const SWEEPS: Sweep[] = [
  {
    action: deactivatePlayer,
    who: "Silent for 30 days",
    targets: silentPlayers,
    warning: gapInMail,
  },
  {
    action: deregisterPlayer,
    who: "Inactive for 60 days",
    targets: (game) => playersOf(game).filter((one) => isLongInactive(game, one)),
    tellsTarget: true,
  },
];

const recentBirthdays = (game: Game): string[] =>
  birthdays(game).flatMap(({ player, at }) => (game.at - at < TIMELY ? player : []));

export const REGISTRAR_DRAFTS: Office["drafts"] = {
  monthly: {
    request: (game) => ({ kind: "monthly", at: game.at }),
    compose: (from, { at = 0, entry }) =>
      renderLetter("offices/registrar/monthly", { date: iso(at), revision: entry, people: everyone(from.at(at)) }),
  },
  birthday: {
    request: (game) => ({ kind: "birthday", players: recentBirthdays(game) }),
    compose(from, { players = [] }, now: Instant) {
      const named = birthdays(from.at(now)).filter(({ player }) => players.includes(player));
      if (named.length === 0) throw new Refusal("No player has had an Agoran Birthday in the past 7 days.");
      return renderLetter("offices/registrar/birthday", { birthdays: named });
    },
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
