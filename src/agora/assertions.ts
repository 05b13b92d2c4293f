// A report is a set of assertions. Comparing them with the record gives warnings and audits. Making them true is what
// ratification (R1551), a takeover and an imported roster each do.
import { inQuotes } from "../lib/layout.js";
import type { Person } from "./directory.js";
import type { Game } from "./game.js";
import { type Flip, Switch, type Tracked } from "./switches.js";
import type { Value } from "./values.js";

/** That something had this value, at the time that the report speaks of. */
export interface Assertion<G extends Game = Game> {
  about: Tracked<G>;
  /** The nickname of the player whose it is, as the report gives it. */
  of?: string;
  value: Value;
  /** For a value that the report gives only roughly: whether it can mean this one. */
  canMean?(recorded: Value): boolean;
}

export interface Difference<G extends Game = Game> extends Assertion<G> {
  /** Null if it is nobody's, or the name is not on record. */
  person: Person | null;
  recorded: Value;
}

/** An assertion for each of these that `values` gives, by its id. */
export function asserting<G extends Game>(
  tracked: Tracked<G>[],
  values: object | undefined,
  of?: string,
): Assertion<G>[] {
  const given: Partial<Record<string, Value>> = { ...values };
  return tracked.flatMap((about) => {
    const value = given[about.id];
    return value === undefined ? [] : [{ about, value, ...(of && { of }) }];
  });
}

function heldAgainst<G extends Game, A extends Assertion<G>>(game: G, assertion: A): A & Difference<G> {
  const person = (assertion.of && game.directory.named(assertion.of)) || null;
  return { ...assertion, person, recorded: assertion.about.in(game, person) };
}

function agrees({ directory }: Game, { about, value, recorded, canMean }: Difference): boolean {
  const standard = (one: Value): Value => about.values.standard?.(one, directory) ?? one;
  return canMean?.(recorded) ?? standard(value) === standard(recorded);
}

function differencesAt<G extends Game, A extends Assertion<G>>(game: G, assertions: A[]): (A & Difference<G>)[] {
  return assertions
    .map((assertion) => heldAgainst(game, assertion))
    .filter((one) => !agrees(game, one) && (one.about.canDispute?.(game, one.person, one.value) ?? true));
}

/**
 * The assertions that the record contradicts. A report that gives only its day may speak of either end of it, so
 * `games` has the game at each, and an assertion differs only if it is wrong at both.
 */
export function compare<G extends Game, A extends Assertion<G>>(
  games: G[],
  assertionsAt: (game: G) => A[],
): (A & Difference<G>)[] {
  const [last = [], ...earlier] = games.map((game) => differencesAt(game, assertionsAt(game))).reverse();
  const isAlsoIn = (others: Difference<G>[], { about, of }: Difference<G>): boolean =>
    others.some((other) => other.about.id === about.id && other.of === of);
  return last.filter((difference) => earlier.every((others) => isAlsoIn(others, difference)));
}

/** Whether the record contradicts this one assertion, at each of the instants that `games` are of. */
export const contradicts = <G extends Game>(games: G[], assertion: Assertion<G>): boolean =>
  compare(games, () => [assertion]).length > 0;

/** The assertions about switches that the record has yet to learn, whether or not it has guessed them rightly. */
export function unknownTo<G extends Game>(game: G, assertions: Assertion<G>[]): Difference<G>[] {
  return assertions
    .map((assertion) => heldAgainst(game, assertion))
    .filter(({ about, person, value, recorded }) => {
      if (!(about instanceof Switch) || about.isKnown(game, person)) return false;
      return !about.declared.highestOf || Number(value) > Number(recorded);
    });
}

/** The flips that make them true. Only a switch can simply be set, and only for a person on record. */
export function flipsFor<G extends Game>(differences: Difference<G>[]): Flip[] {
  return differences.flatMap(({ about, of, person, value }) =>
    about instanceof Switch && (person || !of) ? [about.to(value, person)] : [],
  );
}

/** Such as "the boulder's height", or "Quill's activity". */
export function subjectOf({ about, of }: Pick<Assertion<never>, "about" | "of">): string {
  if (!of) return about.name;
  return /^[\p{L}\d]+$/u.test(of) ? `${of}'s ${about.name}` : `the ${about.name} of ${inQuotes(of)}`;
}

/** Such as "the boulder's height was 3". */
export const assertedInWords = (assertion: Assertion<never>): string =>
  `${subjectOf(assertion)} was ${assertion.about.values.inWords(assertion.value)}`;

export function differenceInWords(difference: Difference<never>): string {
  const { about, value, recorded } = difference;
  const { inWords } = about.values;
  return `The report gives ${subjectOf(difference)} as ${inWords(value)}, and the record as ${inWords(recorded)}.`;
}
