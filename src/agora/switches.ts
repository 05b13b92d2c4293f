// Switches (R2162): the values that an office tracks, and how to read and flip them.
import type { Cause, Change, SwitchSetting } from "./changes.js";
import type { Person } from "./directory.js";
import type { Game, Report } from "./game.js";
import type { Value, Values } from "./values.js";

/** Anything of which a report can give the value. */
export interface Tracked<G extends Game = Game, V extends Value = Value> {
  readonly id: string;
  /** Such as "the boulder's height". For one that each player has, it follows eir name, as "activity" does. */
  readonly name: string;
  readonly values: Values<V>;
  /** `person` is null for one that the game has only once. */
  in(game: G, person?: Person | null): V;
  /** False if the record cannot contradict this value, because it has never learnt the true one. */
  canDispute?(game: G, person: Person | null, value: V): boolean;
  /** The ids of the entries that its value rests on. */
  groundsIn?(game: G, person: Person | null): number[];
  /**
   * For one that a ratified report cannot simply set, since too much else would follow. Mail that contradicts such a
   * report is put to the officer instead. This gives the id of the entry that is to blame, if there is one.
   */
  blame?(game: G, report: Report): number | undefined;
}

/** A new value, or the way to work it out from the old. */
export interface Flip {
  switch: Switch;
  person: Person | null;
  to: Value | ((old: number) => number);
}

interface SwitchOptions {
  per?: "player";
  /** Where `state --json` has it, as in "veblen.owner". Without this it is bookkeeping, and is shown nowhere. */
  shownAs?: string;
  /** Its option of `enter`, if that is not its id. */
  option?: string;
  /** The id of a switch whose highest value this one holds. */
  highestOf?: string;
}

export class Switch<V extends Value = Value> implements Tracked<Game, V> {
  constructor(
    readonly id: string,
    readonly name: string,
    readonly values: Values<V>,
    readonly declared: SwitchOptions = {},
  ) {}

  /** A switch that holds the highest value that this one has ever had. */
  highest(id: string, name: string, shownAs: string): Switch<V> {
    return new Switch(id, name, this.values, { shownAs, highestOf: this.id });
  }

  /** Undefined if nothing has ever set it. */
  settingIn({ switches }: Game, person: Person | null = null): SwitchSetting | undefined {
    return switches.get(this.id)?.get(person);
  }

  in(game: Game, person: Person | null = null): V {
    const { value = this.values.default } = this.settingIn(game, person) ?? {};
    return (this.declared.highestOf ? Math.max(Number(value), this.highestSeen(game)) : value) as V;
  }

  /** Whether its value rests on something that was set outright. Until then, the record only assumes the default. */
  isKnown(game: Game, person: Person | null = null): boolean {
    const { basis = null, value } = this.settingIn(game, person) ?? {};
    return basis !== null && (!this.declared.highestOf || Number(value) > Number(this.values.default));
  }

  canDispute(game: Game, person: Person | null, value: V): boolean {
    if (!this.declared.highestOf) return this.settingIn(game, person) !== undefined;
    return this.isKnown(game) || Number(value) < this.highestSeen(game);
  }

  groundsIn(game: Game, person: Person | null): number[] {
    return groundsOf(game, this, person).flatMap(({ id }) => id ?? []);
  }

  /** Sets it outright. */
  to(value: V, person: Person | null = null): Flip {
    return { switch: this, person, to: value };
  }

  /** Works a number out from its old value. */
  by(change: (old: number) => number): Flip {
    return { switch: this, person: null, to: change };
  }

  withSetting(game: Game, person: Person | null, setting: SwitchSetting, _cause: Cause): Partial<Game> {
    const instances = new Map(game.switches.get(this.id)).set(person, setting);
    const { value } = setting;
    const isHighest = typeof value === "number" && !person && value > (game.highest[this.id] ?? -Infinity);
    return {
      switches: new Map(game.switches).set(this.id, instances),
      ...(isHighest && { highest: { ...game.highest, [this.id]: value } }),
    };
  }

  private highestSeen({ highest }: Game): number {
    return highest[this.declared.highestOf ?? ""] ?? 0;
  }
}

/** The values that some flips would give, each worked out from the game as it is. */
export function resolve(game: Game, flips: Flip[]): Change["flips"] {
  return flips.map(({ switch: flipped, person, to }) => {
    const outright = typeof to !== "function";
    const value = outright ? to : to(Number(flipped.in(game, person)));
    const spelt = flipped.values.type === "nickname" ? flipped.values.standard?.(value, game.directory) : undefined;
    return { switch: flipped.id, person, value: spelt ?? value, outright };
  });
}

export function withFlips<G extends Game>(from: G, flips: Flip[], cause: Cause): G {
  const resolved = resolve(from, flips);
  let game = from;
  for (const [place, { switch: flipped, person }] of flips.entries()) {
    const { value = null, outright } = resolved[place] ?? {};
    const basis = outright ? cause.at : (flipped.settingIn(game, person)?.basis ?? null);
    game = { ...game, ...flipped.withSetting(game, person, { value, basis }, cause) };
  }
  const { says } = cause;
  return says ? { ...game, changes: [...game.changes, { ...cause, says, flips: resolved }] } : game;
}

type ChangeTo = Change & Change["flips"][number];

/** The changes to one instance of a switch, oldest first, each with the value that it left. */
export function changesTo(game: Game, { id }: Tracked, person: Person | null = null): ChangeTo[] {
  return game.changes.flatMap((change) => {
    const flip = change.flips.find((one) => one.switch === id && one.person === person);
    return flip ? [{ ...change, ...flip }] : [];
  });
}

/** The changes that its present value rests on: the last that set it outright, and all since. */
export function groundsOf(game: Game, tracked: Tracked, person: Person | null = null): ChangeTo[] {
  const changes = changesTo(game, tracked, person);
  return changes.slice(
    Math.max(
      0,
      changes.findLastIndex(({ outright }) => outright),
    ),
  );
}
