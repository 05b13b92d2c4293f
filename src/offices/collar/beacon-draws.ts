// Fetches each round once it is due, and tries again for as long as no relay gives it.

import { DAY, HOUR, type Instant, MINUTE, stamp, TIMELY } from "../../lib/time.js";
import type { AgendaItem } from "../../runtime/agenda-item.js";
import type { Context, Errand } from "../../runtime/office.js";
import { dropNotes, readNote, writeNote } from "../../store/notes.js";
import { BeaconFailure, fetchRound } from "./beacon/relay.js";
import { roundOf } from "./bingo/fixed-rounds.js";
import { drawFrom, dueAt } from "./bingo/quicknet.js";
import type { FixedRound, Selection } from "./bingo/state.js";
import { owedDraws, storeDraw } from "./draws.js";
import { BINGO } from "./law.js";

interface Failures {
  count: number;
  first: Instant;
  last: Instant;
  /** The relays that were asked. */
  relays: string;
  problem: string;
}

interface AwaitedRound {
  selection: Selection;
  fixed: FixedRound;
  failures: Failures | undefined;
}

const NO_RELAYS = "COLLAR_BEACON_URL is no longer set. Set it again.";

const noteFor = ({ id }: Selection): string => `beacon:${id}:failures`;
const relaysIn = ({ settings }: Context): URL[] => settings.get("COLLAR_BEACON_URL") ?? [];

async function awaited(context: Context): Promise<AwaitedRound[]> {
  const all: AwaitedRound[] = [];
  for (const { selection, hesitation, fixed } of await owedDraws(context)) {
    if (fixed && !fixed.late && !hesitation)
      all.push({ selection, fixed, failures: await readNote(context.sql, noteFor(selection)) });
  }
  // If the Collar has published numbers first, the round is still fetched, to show whether they differ from it.
  const { whole } = await context.replay(BINGO);
  for (const selection of relaysIn(context).length > 0 ? whole.selections.values() : []) {
    const fixed = selection.published && !selection.drawn && roundOf(whole, selection.id);
    if (fixed) all.push({ selection, fixed, failures: await readNote(context.sql, noteFor(selection)) });
  }
  return all;
}

/** Other relays are tried at once, and so are the same ones if the clock has gone back. */
function nextTry(context: Context, { fixed, failures }: AwaitedRound): Instant {
  const due = dueAt(fixed.round);
  if (failures?.relays !== relaysIn(context).join() || failures.last > context.now) return due;
  return Math.max(due, failures.last + Math.min(1000 * 2 ** failures.count, 15 * MINUTE));
}

export async function retryBeaconAtOnce({ sql }: Context, selection: Selection): Promise<void> {
  const failures = await readNote<Failures>(sql, noteFor(selection));
  if (failures) await writeNote(sql, noteFor(selection), { ...failures, count: 0, last: 0 });
}

function fetching({ selection, fixed, failures }: AwaitedRound, relays: URL[], now: Instant): Errand {
  return async (signal) => {
    try {
      if (relays.length === 0) throw new BeaconFailure("no-relay", NO_RELAYS);
      const { randomness, signature } = await fetchRound(relays, fixed.round, { now, signal });
      return async (context) => {
        await dropNotes(context.sql, noteFor(selection));
        if ((await awaited(context)).some((still) => still.selection.id === selection.id))
          await storeDraw(context, selection, drawFrom(randomness, fixed.fingerprint), signature);
      };
    } catch (error) {
      if (!(error instanceof BeaconFailure)) throw error;
      const failed = { count: (failures?.count ?? 0) + 1, relays: relays.join(), problem: error.message };
      return ({ sql, now: last }) =>
        writeNote(sql, noteFor(selection), { ...failed, first: Math.min(failures?.first ?? last, last), last });
    }
  };
}

export async function roundsToFetch(context: Context): Promise<Errand[]> {
  const all = await awaited(context);
  for (const one of all) context.wakeAt(nextTry(context, one));
  const due = all.filter((one) => nextTry(context, one) <= context.now);
  return due.map((one) => fetching(one, relaysIn(context), context.now));
}

/**
 * If no relay has answered for an hour, the brief says so. After a day the officer gets a mail, which leaves em six
 * days in which to draw.
 */
export async function silentRelays(context: Context): Promise<AgendaItem[]> {
  return (await awaited(context)).flatMap(({ selection, failures }): AgendaItem[] => {
    const { id, at, player } = selection;
    const silence = failures ? failures.last - failures.first : 0;
    if (!failures || silence < HOUR || selection.published) return [];
    return [
      {
        key: `beacon:${id}`,
        kind: "beacon",
        title: `No drand relay has given the draw for ${player.nickname} (entry ${id}) since ${stamp(failures.first)}. ${failures.problem} It is due by ${stamp(at + TIMELY)}. Keep trying?`,
        urgent: silence >= DAY ? "daily" : undefined,
        choices: [
          {
            command: `draw ${id}`,
            does: "asks the relays again now, as the bot will anyway",
            answer: "yes",
            words: ["try again", "retry"],
          },
          {
            command: `draw ${id} --local`,
            words: ["local dice", "local", "dice"],
            does: "uses local dice instead, and the announcement says so",
          },
        ],
      },
    ];
  });
}
