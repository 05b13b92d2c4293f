// The intents that the Registrar may want to table under Rule 2646.

import type { Person } from "../../agora/directory.js";
import { type Game, holderOf, playersOf } from "../../agora/game.js";
import { archiveSpans, hasGapSince } from "../../agora/posting.js";
import type { Sweep } from "../../runtime/declared/intents.js";
import { active, changed, deactivatePlayer, deregisterPlayer, INACTIVE_FOR, lastHeard, SILENT_FOR } from "./law.js";

function silentPlayers(game: Game): Person[] {
  const since = game.at - SILENT_FOR;
  if (!archiveSpans(game, since)) return [];
  return playersOf(game).filter(
    (one) => active.in(game, one) && lastHeard(game, one) < since && one !== holderOf(game),
  );
}

function gapInMail(game: Game): string | undefined {
  if (hasGapSince(game, game.at - SILENT_FOR))
    return 'In that time the archive has over a week with no mail at all, so run "collar fetch" first.';
}

const isLongInactive = (game: Game, person: Person): boolean =>
  !active.in(game, person) && game.at - (changed.in(game, person) ?? game.at) >= INACTIVE_FOR;

export const SWEEPS: Sweep[] = [
  { action: deactivatePlayer, who: "Silent for 30 days", targets: silentPlayers, warning: gapInMail },
  {
    action: deregisterPlayer,
    who: "Inactive for 60 days",
    targets: (game) => playersOf(game).filter((one) => isLongInactive(game, one)),
    tellsTarget: true,
  },
];
