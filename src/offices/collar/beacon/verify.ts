// For `collar verify`: the stored rounds, and that each draw from the beacon is the one that its round gives.
import { type Entry, isEntry } from "../../../record/entries.js";
import { fixedRoundsIn } from "../bingo/fixed-rounds.js";
import { drawFrom, roundFor } from "../bingo/quicknet.js";
import { sameDraw } from "../bingo/state.js";
import { sealOfRound } from "./fixing.js";
import { signedRound } from "./signature.js";

export async function beaconFaults(entries: readonly Entry[]): Promise<string[]> {
  const faults: string[] = [];
  const rounds = fixedRoundsIn(entries);
  const local = entries.flatMap(({ body }) => (body.type === "draw-allowed" && body.local ? body.selection : []));
  for (const { body } of entries.filter((entry) => isEntry(entry, "beacon-round"))) {
    const { selection, fixed, seal } = body;
    if (seal !== sealOfRound(selection, fixed) || fixed.round !== roundFor(fixed.time))
      faults.push(`The drand round for entry ${selection} does not match its hash, or its time.`);
  }
  for (const { body } of entries.filter((entry) => isEntry(entry, "drawn"))) {
    const { selection, values, signature } = body;
    const fixed = rounds.get(selection)?.at(-1);
    if (!signature && (!fixed || local.includes(selection))) continue;
    const round = fixed && signature && (await signedRound(fixed.round, signature));
    if (!round || !sameDraw(values, drawFrom(round.randomness, fixed.fingerprint)))
      faults.push(`The draw for entry ${selection} is not the one that its drand round gives.`);
  }
  return faults;
}
