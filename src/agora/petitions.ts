// A petition must be answered within seven days (R2143). Once it has been, the history says when.
import { type Instant, stamp } from "../lib/time.js";
import type { Game } from "./game.js";
import type { HistoryItem } from "./history.js";

declare module "./game.js" {
  interface Game {
    /** When each was answered, by its entry. */
    petitionsAnswered?: ReadonlyMap<number, Instant>;
  }
}

export const withPetitionAnswered = ({ petitionsAnswered }: Game, id: number, at: Instant): Partial<Game> =>
  petitionsAnswered?.has(id) ? {} : { petitionsAnswered: new Map(petitionsAnswered).set(id, at) };

export function withPetitionsAnswers({ petitionsAnswered, office }: Game, history: HistoryItem[]): HistoryItem[] {
  if (!petitionsAnswered) return history;
  return history.map((item) => {
    const answered = item.outcome === "effective" ? petitionsAnswered.get(item.id) : undefined;
    return answered === undefined
      ? item
      : { ...item, reason: `E petitioned the ${office.title}, who answered at ${stamp(answered)}.` };
  });
}
