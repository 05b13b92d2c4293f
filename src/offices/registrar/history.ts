// The monthly report (Rule 2139) and birthdays (Rule 2585). Both go back further than the record does, so they start
// from the last monthly report that was published.

import { type Spell, spellsOf } from "../../agora/citizenship.js";
import type { Person } from "../../agora/directory.js";
import { type Citizenship, type Game, playersOf } from "../../agora/game.js";
import { DATE } from "../../agora/values.js";
import { BEGINNING, DAY, dayStart, type Instant, latestAnniversary } from "../../lib/time.js";
import type { HistoryBlock } from "../../reports/readers/registrar-history.js";
import { registered } from "./law.js";

/** The letters by which the report says how a stay ended: voluntarily, abandoned, or unknown. */
const ENDINGS = { announcement: "v", intent: "a", report: "u", hand: "u" };

const lastPublished = ({ reports }: Game): HistoryBlock[] => reports.findLast(({ people }) => people)?.people ?? [];

const blockOf = (game: Game, person: Person): HistoryBlock | undefined =>
  lastPublished(game).findLast((block) => game.directory.named(block.person) === person);

/** The Registrar's own date for the present spell is better than the time at which the record learnt of it. */
const staysOf = (game: Game, person: Person): Spell[] =>
  spellsOf(game, person).map((spell) => (spell.ended ? spell : { began: registered.in(game, person) ?? spell.began }));

/** A weekly report shows only that someone had left by its date. */
const endOf = (ended: Citizenship | undefined): string =>
  ended ? `${ended.how === "report" ? "<= " : ""}${DATE.inWords(ended.since)}` : "now";

function linesFor(game: Game, person: Person, block: HistoryBlock | undefined): string[] {
  const stays = staysOf(game, person);
  const known = block ? block.lastRegistered + DAY : -1;
  const { ended } = stays.findLast(({ began }) => began <= known) ?? {};
  const close = (line: string): string =>
    ended ? line.replace(/\(s\)(.*--)now\)/, `(${ENDINGS[ended.how]})$1${endOf(ended)})`) : line;
  const later = stays
    .filter(({ began }) => began > known)
    .map(({ began, ended }) => {
      const dates = `${began === BEGINNING ? "unknown" : DATE.inWords(began)}--${endOf(ended)}`;
      return `  (${ended ? ENDINGS[ended.how] : "s"}) ${person.nickname} <${person.contact ?? ""}> (${dates})`;
    });
  return [...(block?.lines ?? []).map(close), ...later];
}

/** Everyone in the last monthly report, brought up to date, and everyone who has come since. */
export function everyone(game: Game): Pick<HistoryBlock, "person" | "lines">[] {
  const blocks = new Map([...game.citizenship.keys()].map((person) => [person, blockOf(game, person)]));
  const untouched = lastPublished(game).filter((block) => ![...blocks.values()].includes(block));
  const updated = [...blocks].map(([person, block]) => ({
    person: person.nickname,
    lines: linesFor(game, person, block),
  }));
  return [...untouched, ...updated.filter(({ lines }) => lines.length > 0)].sort((one, other) =>
    one.person.localeCompare(other.person, "en"),
  );
}

/** Each player's latest anniversary of the day on which e first registered. */
export function birthdays(game: Game): { player: string; at: Instant; years: number }[] {
  return playersOf(game).flatMap((person) => {
    const block = blockOf(game, person);
    const first = block ? block.born : staysOf(game, person)[0]?.began;
    if (!first) return [];
    const { years, at } = latestAnniversary(dayStart(first), game.at);
    return years > 0 ? { player: person.nickname, at, years } : [];
  });
}
