// Citizenship (R869) is the one switch that every office shares. A Registrar's report asserts it for everyone.

import omitBy from "lodash/omitBy.js";
import type { Instant } from "../lib/time.js";
import { BEGINNING } from "../lib/time.js";
import { type Assertion, asserting } from "./assertions.js";
import type { Cause, SwitchSetting } from "./changes.js";
import type { Person } from "./directory.js";
import { type Citizenship, type Game, playersOf } from "./game.js";
import type { ListedPlayer, RegistrarsReport } from "./registrar.js";
import { Switch, type Tracked } from "./switches.js";
import { either, TEXT } from "./values.js";

export function withCitizenship(game: Game, person: Person, now: Citizenship): Pick<Game, "citizenship"> {
  return { citizenship: new Map(game.citizenship).set(person, { ...now, earlier: game.citizenship.get(person) }) };
}

/** One spell as a player: when e registered, and the deregistration that followed, if any. */
export interface Spell {
  began: Instant;
  ended?: Citizenship;
}

/** Oldest first. */
export function spellsOf(game: Game, person: Person): Spell[] {
  const spells: Spell[] = [];
  let ended: Citizenship | undefined;
  for (let flip = game.citizenship.get(person); flip; flip = flip.earlier) {
    if (!flip.player) ended = flip;
    else if (!flip.earlier?.player) {
      spells.unshift({ began: flip.since, ...(ended && { ended }) });
      ended = undefined;
    }
  }
  return spells;
}

/** It is kept apart from an office's own switches, with how and when it last changed. */
class CitizenshipSwitch extends Switch<boolean> {
  override settingIn({ citizenship }: Game, person: Person | null = null): SwitchSetting {
    const known = person && citizenship.get(person);
    return { value: known?.player ?? false, basis: known?.since ?? 0 };
  }

  override groundsIn({ citizenship }: Game, person: Person | null): number[] {
    const known = person && citizenship.get(person);
    return known ? [known.id] : [];
  }

  override withSetting(
    game: Game,
    person: Person | null,
    { value }: SwitchSetting,
    { at, id = 0, by }: Cause,
  ): Partial<Game> {
    const known = person && game.citizenship.get(person);
    // What the officer has entered since importing a report outranks it.
    if (!person || (!by && known?.how === "hand" && known.id > id)) return {};
    return withCitizenship(game, person, { player: value === true, since: at, how: by ? "intent" : "report", id });
  }
}

export const CITIZENSHIP: Switch<boolean> = new CitizenshipSwitch(
  "player",
  "citizenship",
  either("registered", "unregistered", false),
  { per: "player" },
);

/** The one address that a player's secrets go to. Only the officer can change it. */
export const CONTACT: Tracked<Game, string | null> = {
  id: "address",
  name: "address",
  values: TEXT,
  in: (_, person) => person?.contact ?? null,
  canDispute: (_, person, address) => !!person && !!address,
};

/** The bot's own report writes "unknown" for a date or an address that the record lacks. That asserts nothing. */
const withoutUnknowns = (row: ListedPlayer): object => omitBy(row, (value) => value === BEGINNING || value === "");

/** Everyone that it lists is a player, with whichever of `tracked` it gives. Nobody else is one (R2698). */
export function rosterAssertions(game: Game, { players }: RegistrarsReport, tracked: Tracked[] = []): Assertion[] {
  const listed = new Set(players.map(({ nickname }) => game.directory.named(nickname)));
  const unlisted = playersOf(game).filter((person) => !listed.has(person));
  return [
    ...players.flatMap((row) =>
      asserting([CITIZENSHIP, ...tracked], { ...withoutUnknowns(row), player: true }, row.nickname),
    ),
    ...unlisted.map(({ nickname }) => ({ about: CITIZENSHIP, of: nickname, value: false })),
  ];
}
