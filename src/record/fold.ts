import { type Game, holderOf, isPlayer, newGame, type Report } from "../agora/game.js";
import type { Check } from "../agora/history.js";
import { afterRoster, withCitizenship } from "../agora/judges/citizenship.js";
import { withAnswer, withUnsettledClaims } from "../agora/judges/reports.js";
import { type Instant, precisionOf } from "../lib/time.js";
import { adjudicate } from "./adjudicate.js";
import { type EffectiveRecord, inGameOrder } from "./effective.js";
import { type Body, concerns, type Entry, isEntry } from "./entries.js";
import type { Law } from "./law.js";
import { withSuperseded } from "./pending-imports.js";
import { withRestated } from "./restatements.js";

/** A Registrar's report also shows that each player was one from eir registration, before its own date. */
function registrationsIn(entries: Entry[]): Entry[] {
  const seen = new Map<string, Entry>();
  for (const entry of entries.filter((some) => isEntry(some, "roster"))) {
    for (const { nickname, registered } of entry.body.report.players) {
      const body = { type: "citizenship", nickname, player: true, reported: true } as const;
      seen.set(`${registered} ${nickname}`, { ...entry, at: Math.min(registered, entry.at), body });
    }
  }
  return [...seen.values()];
}

/** A correction can move an announcement to another office. */
function lastWordOn({ id, body }: Entry, { corrections }: EffectiveRecord): Body {
  return corrections.get(id)?.findLast((correction) => correction.body.announcement)?.body ?? body;
}

/** The entries that move an office's game, in game order. `timeOf` lets them be tried under their other stamps. */
export function timelineOf({ office }: Law, record: EffectiveRecord, timeOf?: (entry: Entry) => Instant): Entry[] {
  const { entries } = record;
  const own = entries.filter((entry) => concerns(office, lastWordOn(entry, record)));
  const timed = timeOf ? own.map((entry) => ({ ...entry, at: timeOf(entry) })) : own;
  return inGameOrder([...timed, ...registrationsIn(entries)]);
}

/** Null for an entry that is not one of the officer's plain facts, and so must be judged. */
function afterFact(game: Game, { id, at, body }: Entry): Partial<Game> | null {
  const person = "nickname" in body && body.nickname ? (game.directory.named(body.nickname) ?? null) : null;
  switch (body.type) {
    case "roster":
      return afterRoster(game, body.report, id, at);
    case "speaker":
      return { speaker: person };
    case "festivity":
      return { festival: body.value > 0 ? (game.festival ?? { since: at }) : null };
    case "delegate":
      return { delegate: person };
    case "citizenship": {
      const how = "reported" in body ? "report" : "hand";
      // Said again by hand, it outranks any report imported before.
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
      return withAnswer(game, [body.target], { how: body.how, at });
    default:
      return null;
  }
}

/** An entry, or a ratified report at the time that it speaks of. */
export type Step = Entry | { at: Instant; ratified: Report };

export const start = <G extends Game>(law: Law<G>, record: EffectiveRecord, at: Instant): G =>
  law.initial(newGame(law.office, record.directory, at), record);

/** Carries a game on through more of its timeline. The history only grows, so one array serves every step. */
export function advance<G extends Game>(
  law: Law<G>,
  record: EffectiveRecord,
  timeline: Step[],
  conflicts: ReadonlyMap<number, Check>,
  from: G,
): G {
  let game = from;
  for (const entry of timeline) {
    if (entry.at > from.at) break;
    game = law.passTime?.(game, entry.at) ?? game;
    if ("ratified" in entry) {
      game = { ...game, ...law.ratify?.(game, entry.ratified) };
      continue;
    }
    const fact = afterFact(game, entry);
    const { next, item } = fact ? { next: fact } : adjudicate(law, game, record, entry, conflicts.get(entry.id));
    game = { ...game, ...next };
    if (item) from.history.push(item);
  }
  return game;
}

export function finish<G extends Game>(law: Law<G>, game: G): G {
  const history = withRestated(law, game, withSuperseded(game));
  return { ...game, history, reports: withUnsettledClaims(game.reports, history) };
}

/** The game after its last step up to an instant. Pure: the same record always gives the same game. */
export function fold<G extends Game>(
  law: Law<G>,
  record: EffectiveRecord,
  timeline: Step[],
  conflicts: ReadonlyMap<number, Check>,
  at: Instant,
): G {
  return finish(law, advance(law, record, timeline, conflicts, start(law, record, at)));
}
