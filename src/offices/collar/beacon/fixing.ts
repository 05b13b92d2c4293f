// Fixes each secret-draw selection's round, at a time when nobody who can still affect the selection knows it.
import type { Announcement } from "../../../agora/announcement.js";
import { sha256Hex } from "../../../agora/fingerprint.js";
import type { Instant } from "../../../lib/time.js";
import { type Replay, replay } from "../../../record/replay.js";
import type { Context } from "../../../runtime/office.js";
import { outOfOffice } from "../../../runtime/officer.js";
import { appendEntries } from "../../../store/entries.js";
import { findMessage } from "../../../store/messages.js";
import { roundOf } from "../bingo/fixed-rounds.js";
import { dueAt, roundFor } from "../bingo/quicknet.js";
import type { Bingo, FixedRound, Selection } from "../bingo/state.js";
import { BINGO } from "../law.js";

export function sealOfRound(selection: number, { round, time, fingerprint, late = false }: FixedRound): string {
  return sha256Hex(JSON.stringify([selection, round, time, fingerprint, late]));
}

/**
 * Whether the selection came to count only after its drand round was public. Whoever let it count could then have known
 * its X and Y.
 */
function countedLate({ entries, record }: Replay<Bingo>, { id, at, source }: Selection, recorded: Instant): boolean {
  if (!source?.live) return record.rulings.has(id) || record.corrections.has(id);
  const then = Math.max(recorded, dueAt(roundFor(at)) - 1);
  const known = entries.filter(({ recordedAt }) => recordedAt <= then);
  if (known.length === entries.length) return false;
  return replay(BINGO, known, then).whole.history.find((item) => item.id === id)?.outcome !== "effective";
}

/** A sender can write any Date or Received line. So the mailbox's own time counts, unless the list vouched for its stamp. */
async function reachedList({ sql }: Context, { at, source }: Selection, recorded: Instant): Promise<Instant> {
  if (!source?.live) return at;
  if (source.receiptVouched && source.receipt !== null) return source.receipt;
  return source.delivered ?? (await findMessage(sql, source.arrival))?.mailbox_stamp?.getTime() ?? recorded;
}

async function roundToFix(context: Context, from: Replay<Bingo>, selection: Selection): Promise<FixedRound> {
  const { id, at, commitment } = selection;
  const reckoned = (time: Instant): FixedRound => ({ round: roundFor(time), time, fingerprint: commitment ?? "" });
  const recorded = from.entries.find((entry) => entry.id === id)?.recordedAt ?? context.now;
  if (from.whole.fixedRounds.has(id) || countedLate(from, selection, recorded))
    return reckoned(Math.ceil(context.now / 1000) * 1000);
  const late = (await reachedList(context, selection, recorded)) >= dueAt(roundFor(at));
  return { ...reckoned(at), ...(late ? { late } : {}) };
}

export async function fixRounds(context: Context): Promise<void> {
  const { sql, now, settings } = context;
  const from = await context.replay(BINGO);
  const { whole } = from;
  for (const selection of whole.selections.values()) {
    const { id, commitment, drawn, published } = selection;
    const earlier = whole.fixedRounds.get(id)?.length ?? 0;
    if (!commitment || drawn || published || roundOf(whole, id)) continue;
    if (earlier === 0 && !settings.has("COLLAR_BEACON_URL")) continue;
    const fixed = await roundToFix(context, from, selection);
    const body = { type: "beacon-round", selection: id, fixed, seal: sealOfRound(id, fixed) } as const;
    await appendEntries(sql, [{ at: now, key: `beacon-round:${id}:${earlier}`, body }], now);
  }
}

/** Most mail is passed over without a replay, which a flood would make slow. */
export async function fixRoundsOf(context: Context, said: Announcement[]): Promise<void> {
  const commits = said.some((one) => one.kind === "select" && one.fingerprint && one.certainty === "clear");
  if (commits && context.settings.has("COLLAR_BEACON_URL") && !(await outOfOffice(context, BINGO)))
    await fixRounds(context);
}
