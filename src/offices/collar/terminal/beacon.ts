import { type Command, InvalidArgumentError } from "commander";
import { type Instant, iso } from "../../../lib/time.js";
import { asTime } from "../../../runtime/commands/arguments.js";
import { type Format, withJson } from "../../../terminal/formats.js";
import type { Terminal } from "../../../terminal/terminal.js";
import { fetchRound } from "../beacon/relay.js";
import { drawFrom, dueAt, roundFor } from "../bingo/quicknet.js";

/** As pasted from a mail, where a long one may be wrapped. */
function asFingerprint(text: string): string {
  const hex = text.replace(/\s/g, "").replace(/^0x/i, "");
  if (/^[0-9a-f]+$/i.test(hex)) return hex;
  throw new InvalidArgumentError("Give the fingerprint in the player's selection, in hex: only 0 to 9 and a to f.");
}

async function beacon(
  terminal: Terminal,
  { time, fingerprint, ...format }: Format & { time: Instant; fingerprint: string },
): Promise<void> {
  const relays = terminal.settings.need("COLLAR_BEACON_URL");
  const { round, randomness } = await fetchRound(relays, roundFor(time), { now: terminal.clock() });
  const { x, y } = drawFrom(randomness, fingerprint);
  terminal.printResult(format, { round, x, y }, () =>
    [
      `X=${x} and Y=${y}`,
      `From drand round ${round}, due at ${iso(dueAt(round))}. Its signature holds.`,
      `Randomness: ${randomness}`,
    ].join("\n"),
  );
}

export function beaconCommand(program: Command, terminal: Terminal): void {
  withJson(program.command("beacon"))
    .description("work out a secret-draw's X and Y from drand's public randomness")
    .requiredOption("--time <time>", "the selection's game time, to the second", asTime)
    .requiredOption("--fingerprint <hex>", "the fingerprint in the selection", asFingerprint)
    .action(terminal.runs(beacon));
}
