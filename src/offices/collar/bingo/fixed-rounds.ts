// What the record says of each selection's round, for the fold and for all that tells of a draw.
import type { HistoryItem } from "../../../agora/history.js";
import { type Instant, iso } from "../../../lib/time.js";
import { type Entry, isEntry } from "../../../record/entries.js";
import { dueAt, randomnessOf } from "./quicknet.js";
import { type Bingo, type DrawValues, type FixedRound, type Selection, sameDraw } from "./state.js";

declare module "../../../record/entries.js" {
  interface OfficeEntries {
    "beacon-round": { selection: number; fixed: FixedRound; seal: string };
  }
}

declare module "../../../agora/history.js" {
  interface Findings {
    beacon?: BeaconFacts;
    /** For a draw: the id of the selection that it answers. */
    drawnFor?: number;
  }
}

type Pair = Pick<DrawValues, "x" | "y">;

interface BeaconFacts {
  round: number;
  /** Both to the second. `time` is what `collar beacon` takes; it is the later if the selection awaited a ruling. */
  selected: string;
  time: string;
  due: string;
  fingerprint: string;
  /**
   * Where the X and Y in force came from: the beacon, the bot's own dice, or the Collar, who published numbers that
   * are not known to be the bot's. Null until there are any.
   */
  source: "beacon" | "local" | "by-hand" | null;
  /** The X and Y in force, with all that is needed to check them. Set once the bot has fetched the round. */
  proof?: Pair & { signature: string; randomness: string };
  /** Set if the published numbers, which govern, are not those that the round gives. */
  differs?: { beacon: Pair; published: Pair };
}

export function fixedRoundsIn(entries: readonly Entry[]): Map<number, FixedRound[]> {
  const rounds = new Map<number, FixedRound[]>();
  for (const { body } of entries.filter((entry) => isEntry(entry, "beacon-round")))
    rounds.set(body.selection, [...(rounds.get(body.selection) ?? []), body.fixed]);
  return rounds;
}

export function roundOf({ fixedRounds }: Bingo, selection: number): FixedRound | undefined {
  const fixed = fixedRounds.get(selection)?.at(-1);
  return fixed?.late ? undefined : fixed;
}

const toTheSecond = (at: Instant): string => iso(at).replace(".000", "");

type SelectionsDraws = Pick<Selection, "id" | "at" | "drawn" | "published">;

function sourceOf({ drawn, published }: SelectionsDraws): Pick<BeaconFacts, "source" | "differs"> {
  if (!published || (drawn && sameDraw(drawn, published)))
    return { source: drawn && (drawn.signature ? "beacon" : "local") };
  const pair = ({ x = 0, y = 0 }: DrawValues): Pair => ({ x, y });
  return {
    source: "by-hand",
    ...(drawn?.signature && { differs: { beacon: pair(drawn), published: pair(published) } }),
  };
}

/** Undefined if the selection has no round. */
export function beaconOf(game: Bingo, selection: SelectionsDraws): BeaconFacts | undefined {
  const fixed = roundOf(game, selection.id);
  if (!fixed) return undefined;
  const { round, fingerprint } = fixed;
  const times = { selected: toTheSecond(selection.at), time: toTheSecond(fixed.time), due: toTheSecond(dueAt(round)) };
  const signature = selection.drawn?.signature;
  const { x, y } = selection.published ?? selection.drawn ?? {};
  const proof = signature && { proof: { x, y, signature, randomness: randomnessOf(signature) } };
  return { round, ...times, fingerprint, ...sourceOf(selection), ...proof };
}

/** The history, with each selection and draw told where its X and Y came from in the end. */
export function withBeacons(game: Bingo): HistoryItem[] {
  if (game.fixedRounds.size === 0) return game.history;
  const selections = new Map(game.rounds.flatMap(({ selections }) => selections).map((one) => [one.id, one]));
  return game.history.map((item) => {
    const selection = selections.get(item.drawnFor ?? item.id);
    const beacon = selection && beaconOf(game, selection);
    return beacon ? { ...item, beacon } : item;
  });
}
