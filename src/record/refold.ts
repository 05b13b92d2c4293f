import { isDeepStrictEqual } from "node:util";
import chunk from "lodash/chunk.js";
import type { Game } from "../agora/game.js";
import type { HistoryItem } from "../agora/history.js";
import type { Entry } from "./entries.js";
import type { OfficeGame } from "./law.js";
import { afterEntry, finish, start, type Terms } from "./step.js";

/** What came of a stretch of the timeline. Each list has one member for each office. */
interface Folded {
  games: OfficeGame[];
  items: HistoryItem[][];
  /** The pending items up to its end. */
  pending: HistoryItem[][];
  carriedForward: object[];
}

function foldStretch(terms: Terms, before: Pick<Folded, "games" | "pending">, entries: Entry[]): Folded {
  const lengths = before.games.map(({ game }) => game.history.length);
  let { games } = before;
  for (const entry of entries) games = afterEntry(terms, games, entry);
  const items = games.map(({ game }, place) => game.history.slice(lengths[place]));
  const pending = withPending(before.pending, items);
  const carriedForward = games.map(({ law, game }, place) => law.carriedForward(game, pending[place] ?? []));
  return { games, items, pending, carriedForward };
}

function withPending(pending: HistoryItem[][], items: HistoryItem[][]): HistoryItem[][] {
  return pending.map((earlier, place) => {
    const more = items[place]?.filter(({ outcome }) => outcome === "pending") ?? [];
    return more.length > 0 ? [...earlier, ...more] : earlier;
  });
}

/**
 * Folds one timeline again and again as the conflicts in `terms` grow. It starts at each new conflict, and stops as
 * soon as what the laws carry forward is as it was last time. So after the first time, only the outcomes and what is
 * carried forward are sure to be those of a whole fold.
 */
export function refolding(terms: Terms, timeline: Entry[], stretchLength: number): () => Game[] {
  const stretches = chunk(timeline, stretchLength);
  const folded: Folded[] = [];
  let known = 0;
  return () => {
    const fresh = new Set([...terms.conflicts.keys()].slice(known));
    known = terms.conflicts.size;
    let games = start(terms);
    const histories = games.map(({ game }) => game.history);
    const withHistories = (): OfficeGame[] =>
      games.map(({ law, game }, place) => ({ law, game: { ...game, history: histories[place] ?? [] } }));
    let pending: HistoryItem[][] = games.map(() => []);
    let changed = false;
    for (const [index, entries] of stretches.entries()) {
      const old = folded[index];
      if (old && !changed && !entries.some(({ id }) => fresh.has(id))) {
        for (const [place, items] of old.items.entries()) histories[place]?.push(...items);
        [games, pending] = [old.games, withPending(pending, old.items)];
        continue;
      }
      const stretch = foldStretch(terms, { games: withHistories(), pending }, entries);
      changed = !old || !isDeepStrictEqual(stretch.carriedForward, old.carriedForward);
      folded[index] = stretch;
      ({ games, pending } = stretch);
    }
    return withHistories().map(finish);
  };
}
