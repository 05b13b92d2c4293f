// Common things to ask of a transaction's context.

import memoize from "lodash/memoize.js";
import { type Game, jointHistory } from "../agora/game.js";
import type { HistoryItem } from "../agora/history.js";
import { Refusal } from "../lib/errors.js";
import type { NewEntry } from "../record/entries.js";
import type { Law } from "../record/law.js";
import { asIfStored, type Replay, replayAgain } from "../record/replay.js";
import type { Context, Office } from "./office.js";

export const heldIn = ({ offices }: Pick<Context, "offices">): Office[] =>
  offices.filter(({ isAudited }) => !isAudited);

export const replaysIn = ({ offices, replay }: Context): Promise<Replay[]> =>
  Promise.all(offices.map(({ law }) => replay(law)));

/** Each office's game after its last entry. */
export const wholeGamesIn = async (context: Context): Promise<Game[]> =>
  (await replaysIn(context)).map(({ whole }) => whole);

/** The same transaction, with entries that are not stored, and without those after `lastEntry`. */
export function supposingIn(context: Context, more: NewEntry[], lastEntry = Number.POSITIVE_INFINITY): Context {
  const replay = memoize(async (law?: Law): Promise<Replay> => {
    const from = await context.replay(law);
    const entries = from.entries.filter(({ id }) => id <= lastEntry);
    return replayAgain(from, [...entries, ...asIfStored(entries, more, context.now)], context.now);
  });
  return { ...context, replay: replay as Context["replay"] };
}

export const lastEntryIn = async ({ replay }: Context): Promise<number> => (await replay()).entries.at(-1)?.id ?? 0;

/** The office that an entry or a draft names. */
export function officeWithId({ offices }: Context, id: string | undefined): Office {
  const office = offices.find(({ law }) => law.office.id === id);
  if (office) return office;
  throw new Refusal("That concerns an office that is not among COLLAR_OFFICES or COLLAR_AUDIT.");
}

export async function wholeHistory(context: Context): Promise<HistoryItem[]> {
  return jointHistory(await wholeGamesIn(context));
}
