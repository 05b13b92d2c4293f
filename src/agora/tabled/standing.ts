// Where an open intent stands: who is for and against it, and when it can be used.
import type { Instant } from "../../lib/time.js";
import type { Kind } from "../announcement.js";
import type { Person } from "../directory.js";
import { type Game, holderOf } from "../game.js";
import type { Intent, TabledAction } from "../intent.js";
import { intentsTo, isOpen, LAPSES_AFTER, mayUse, objectorsTo, supportersOf, usableFrom } from "./intents.js";

export interface IntentStanding<K extends Kind = Kind> extends Intent<K> {
  /** When it can first be used, if nothing more happens, and when it lapses. */
  from: Instant;
  until: Instant;
  objectors: string[];
  /** Absent if the method does not count them. */
  supporters?: string[];
  /** Whether it can be used at some time before it lapses, with the sides as they are. */
  enough: boolean;
}

const namesOf = (people: Person[]): string[] => people.map(({ nickname }) => nickname);

/** The open intents for an action that the officer could use. `notBefore` is any bar that the action's own rule sets. */
export function officersIntents<K extends Kind>(
  game: Game,
  action: TabledAction<K>,
  notBefore: Instant = 0,
): IntentStanding<K>[] {
  const officer = holderOf(game);
  return intentsTo(game, action)
    .filter((intent) => isOpen(intent, game.at) && officer && mayUse(game, intent, officer))
    .map((intent) => {
      const supporters = namesOf(supportersOf(intent));
      const objectors = namesOf(objectorsTo(intent));
      const from = Math.max(usableFrom(intent, game.speaker), notBefore);
      const until = intent.at + LAPSES_AFTER;
      const enough = action.method.allows(supporters.length, objectors.length) && from <= until;
      return { ...intent, from, until, objectors, ...(action.method.countsSupport && { supporters }), enough };
    });
}

export const isUsable = ({ enough, from }: IntentStanding, at: Instant): boolean => enough && from <= at;
