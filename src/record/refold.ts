import { isDeepStrictEqual } from "node:util";
import chunk from "lodash/chunk.js";
import type { Game } from "../agora/game.js";
import type { Check, HistoryItem } from "../agora/history.js";
import type { EffectiveRecord } from "./effective.js";
import type { Entry } from "./entries.js";
import { advance, finish, start } from "./fold.js";
import type { Law } from "./law.js";

/** What came of a stretch of the timeline. */
interface Folded<G> {
  game: G;
  items: HistoryItem[];
  pending: HistoryItem[];
  carriedForward: unknown;
}

/**
 * Folds one timeline again and again as `conflicts` grows, but only from a new conflict to where the law's carriedForward is
 * as it was. So after the first time, only the outcomes and the carriedForward are sure to be those of a whole fold.
 */
export function refolding<G extends Game>(
  law: Law<G>,
  record: EffectiveRecord,
  timeline: Entry[],
  conflicts: ReadonlyMap<number, Check>,
  stretchLength: number,
): () => G {
  const stretches = chunk(timeline, stretchLength);
  const stretchesWith = new Map<number, number[]>();
  for (const [index, { id }] of timeline.entries())
    stretchesWith.set(id, [...(stretchesWith.get(id) ?? []), Math.floor(index / stretchLength)]);
  const folded: Folded<G>[] = [];
  let known = 0;
  return () => {
    const fresh = new Set([...conflicts.keys()].slice(known).flatMap((id) => stretchesWith.get(id) ?? []));
    known = conflicts.size;
    let game = start(law, record, Number.POSITIVE_INFINITY);
    const { history } = game;
    const pending: HistoryItem[] = [];
    let changed = false;
    for (const [index, entries] of stretches.entries()) {
      let stretch = folded[index];
      if (stretch && !changed && !fresh.has(index)) {
        history.push(...stretch.items);
        pending.push(...stretch.pending);
      } else {
        const from = history.length;
        const after = advance(law, record, entries, conflicts, { ...game, history });
        const items = history.slice(from);
        const open = items.filter(({ outcome }) => outcome === "pending");
        pending.push(...open);
        const carriedForward = law.carriedForward?.(after, pending);
        changed = !carriedForward || !isDeepStrictEqual(carriedForward, stretch?.carriedForward);
        stretch = { game: after, items, pending: open, carriedForward };
        folded[index] = stretch;
      }
      game = stretch.game;
    }
    return finish(law, { ...game, history });
  };
}
