// What one entry does to the offices' games. Each office has a game of its own, and they all share who is a player.

import { compare, flipsFor, unknownTo } from "../agora/assertions.js";
import { CITIZENSHIP, rosterAssertions, withCitizenship } from "../agora/citizenship.js";
import type { Person } from "../agora/directory.js";
import { type Game, holderOf, isPlayer, newGame } from "../agora/game.js";
import type { Check } from "../agora/history.js";
import { withAnswer, withUnsettledClaims } from "../agora/judges/reports.js";
import { withPetitionAnswered, withPetitionsAnswers } from "../agora/petitions.js";
import { withFlips } from "../agora/switches.js";
import { isoDay, precisionOf } from "../lib/time.js";
import { adjudicate } from "./adjudicate.js";
import type { EffectiveRecord } from "./effective.js";
import { concerns, type Entry, type EntryOf, isEntry } from "./entries.js";
import type { Law, OfficeGame } from "./law.js";
import { withSuperseded } from "./pending-imports.js";
import { withRestated } from "./restatements.js";
import { lastWordOn } from "./timeline.js";

/** What a fold judges by. `conflicts` are the referrals that only the whole record shows the need for, by entry. */
export interface Terms {
  laws: Law[];
  record: EffectiveRecord;
  conflicts: ReadonlyMap<number, Check>;
}

export const start = ({ laws, record }: Terms): OfficeGame[] =>
  laws.map((law) => ({ law, game: law.initial(newGame(law.office, record.directory), record) }));

/** Null for an entry that is not one of the officer's plain facts, and so must be judged. */
function afterFact(game: Game, { id, at, body }: Entry): Partial<Game> | null {
  const person = "nickname" in body && body.nickname ? (game.directory.named(body.nickname) ?? null) : null;
  switch (body.type) {
    case "roster": {
      const differences = compare([game], () => rosterAssertions(game, body.report));
      return withFlips(game, flipsFor(differences), { at, id, cause: body.type });
    }
    case "speaker":
      return { speaker: person };
    case "delegate":
      return { delegate: person };
    case "vacation":
      return { vacationMentioned: at };
    case "festivity":
      return { festival: body.value > 0 ? (game.festival ?? { since: at }) : null };
    case "citizenship": {
      const how = "reported" in body ? "report" : "hand";
      // When the officer enters it by hand, that overrides any report that was imported earlier.
      const news = person && (how === "hand" || isPlayer(game, person) !== body.player);
      return news ? withCitizenship(game, person, { player: body.player, since: at, how, id }) : {};
    }
    case "holder":
      if (person === holderOf(game) && game.holders.length > 0) return {};
      return {
        holders: [
          ...game.holders.slice(0, game.holders.at(-1)?.since === at ? -1 : undefined),
          { id, since: at, person, ...precisionOf(body) },
        ],
      };
    case "answer":
      if (body.how === "replied") return withPetitionAnswered(game, body.target, at);
      return withAnswer(game, [body.target], { how: body.how, at });
    default:
      return null;
  }
}

function afterCitizenship(law: Law, game: Game, person: Person): Game {
  const { player, since = 0, id = 0 } = game.citizenship.get(person) ?? {};
  // Only a player can hold an office (R1006).
  const vacates = !player && holderOf(game) === person;
  const after = vacates ? { ...game, holders: [...game.holders, { id, since, person: null }] } : game;
  return law.afterCitizenship?.(after, person) ?? after;
}

/** Whoever has registered or deregistered in one game has done so in all. */
export function sharingCitizenship(before: OfficeGame[], after: OfficeGame[]): OfficeGame[] {
  const old = before[0]?.game.citizenship;
  const citizenship = after.find(({ game }) => game.citizenship !== old)?.game.citizenship;
  if (!citizenship) return after;
  const changed = [...citizenship].filter(([person, { player }]) => player !== old?.get(person)?.player);
  const at = Math.max(0, ...changed.map(([, { since }]) => since));
  return after.map(({ law, game }) => {
    let shared = { ...(law.passTime?.(game, at) ?? game), citizenship };
    for (const [person] of changed) shared = afterCitizenship(law, shared, person);
    return { law, game: shared };
  });
}

/** A roster that the officer imports also sets whatever else an office tracks of each player. */
function withRoster({ law, game }: OfficeGame, { id, at, body }: EntryOf<"roster">): OfficeGame {
  const assertions = law.assertions({ revision: false, roster: body.report }, game);
  const own = assertions.filter(({ about }) => about !== CITIZENSHIP);
  const flips = flipsFor([...compare([game], () => own), ...unknownTo(game, own)]);
  const says = `The Registrar's report of ${isoDay(at)} was imported.`;
  return { law, game: flips.length > 0 ? withFlips(game, flips, { at, id, cause: body.type, says }) : game };
}

/** A history only grows, so each game's is one array, which this adds to. */
export function afterEntry({ record, conflicts }: Terms, before: OfficeGame[], entry: Entry): OfficeGame[] {
  const body = lastWordOn(entry, record);
  const after = before.map((one): OfficeGame => {
    const { law } = one;
    if (!concerns(law.office, body)) return one;
    const game = law.passTime?.(one.game, entry.at) ?? one.game;
    const fact = afterFact(game, entry);
    const { next, item } = fact
      ? { next: fact }
      : adjudicate({ law, game, record, everyGame: before }, entry, conflicts.get(entry.id));
    if (item) game.history.push(item);
    return { law, game: next ? { ...game, ...next } : game };
  });
  const shared = sharingCitizenship(before, after);
  return isEntry(entry, "roster") ? shared.map((one) => withRoster(one, entry)) : shared;
}

/** The game as others are to see it, once later items have settled earlier ones. */
export function finish({ law, game }: OfficeGame): Game {
  const history = withRestated(
    law,
    game,
    withSuperseded({ ...game, history: law.inHindsight?.(game) ?? game.history }),
  );
  return { ...game, history: withPetitionsAnswers(game, history), reports: withUnsettledClaims(game.reports, history) };
}
