// Which round of drand's quicknet answers a selection, and the X and Y that it gives. docs/beacon.md publishes this.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";
import { sha256Hex } from "../../../agora/fingerprint.js";
import { type Instant, MINUTE } from "../../../lib/time.js";

const FIRST_ROUND: Instant = 1_692_803_367_000;
const PERIOD = 3000;

/** Time for a selection to reach the list before anyone can know its round. */
const WAIT = 20 * MINUTE;

export function dueAt(round: number): Instant {
  return FIRST_ROUND + (round - 1) * PERIOD;
}

/** The round for a selection with this game time. */
export function roundFor(selected: Instant): number {
  return 1 + Math.max(0, Math.ceil((selected + WAIT - FIRST_ROUND) / PERIOD));
}

export const randomnessOf = (signature: string): string => bytesToHex(sha256(hexToBytes(signature)));

/** Both are hex, in either case. */
export function drawFrom(randomness: string, fingerprint: string): { x: number; y: number } {
  const source = `${randomness}:${fingerprint}`.toLowerCase();
  const value = (name: string): number => 1 + Number(BigInt(`0x${sha256Hex(`${name}:${source}`)}`) % 100n);
  return { x: value("X"), y: value("Y") };
}
