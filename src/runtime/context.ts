import memoize from "lodash/memoize.js";
import { type Game, jointHistory } from "../agora/game.js";
import type { HistoryItem } from "../agora/history.js";
import { Refusal } from "../lib/errors.js";
import type { Instant } from "../lib/time.js";
import type { NewEntry } from "../record/entries.js";
import type { Law } from "../record/law.js";
import { asIfStored, type Replay, replayAgain } from "../record/replay.js";
import type { Settings } from "../settings/settings.js";
import type { Sql } from "../store/database.js";
import type { Office, Offices } from "./office.js";

/** One transaction. */
export interface Context {
  sql: Sql;
  now: Instant;
  settings: Settings;
  /** Those that the officer holds, and then those that e audits. */
  offices: Offices;
  /** The command in hand came without a token. */
  unproven?: boolean;
  /** The bot exits once it has done what is due, so nothing should be put off for a few minutes. */
  runsOnce?: boolean;
  /** The record as it stands now, this transaction's own entries included. Any office's shows who is who. */
  replay<G extends Game = Game>(law?: Law<G>): Promise<Replay<G>>;
  /** Has the duties run again then, if that is after `now`. Only the earliest counts, so ask again on each run. */
  wakeAt(at: Instant | Date): void;
}

/** Derives what is owed from the record and the time, so it can run again harmlessly. */
export type Duty = (context: Context) => Promise<void>;

/** Slow work, such as asking a server, which is done outside any transaction. It returns what is then to be stored. */
export type Errand = (signal?: AbortSignal) => Promise<Duty>;

export const heldIn = ({ offices }: Pick<Context, "offices">): Office[] =>
  offices.filter(({ isAudited }) => !isAudited);

export const replaysIn = ({ offices, replay }: Context): Promise<Replay[]> =>
  Promise.all(offices.map(({ law }) => replay(law)));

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
  return jointHistory((await replaysIn(context)).map(({ whole }) => whole));
}
