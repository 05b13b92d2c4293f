import { type Command, InvalidArgumentError } from "commander";
import { Refusal } from "../../../lib/errors.js";
import { type Instant, iso } from "../../../lib/time.js";
import { asTime } from "../../../runtime/commands/arguments.js";
import { type Format, withJson } from "../../../terminal/formats.js";
import type { Terminal } from "../../../terminal/terminal.js";
import { fetchRound, PUBLIC_RELAYS } from "../beacon/relay.js";
import { type SignedRound, signedRound } from "../beacon/signature.js";
import { drawFrom, dueAt, roundFor } from "../bingo/quicknet.js";

/** As pasted from a mail, where a long one may be wrapped. */
function asHex(text: string): string {
  const hex = text.replace(/\s/g, "").replace(/^0x/i, "");
  if (/^[0-9a-f]+$/i.test(hex)) return hex;
  throw new InvalidArgumentError("Give it in hex: only 0 to 9 and a to f.");
}

interface BeaconOptions extends Format {
  time: Instant;
  fingerprint: string;
  signature?: string;
}

async function roundAsked(terminal: Terminal, { time, signature }: BeaconOptions): Promise<SignedRound> {
  const round = roundFor(time);
  if (!signature)
    return fetchRound(terminal.settings.get("COLLAR_BEACON_URL") ?? PUBLIC_RELAYS, round, { now: terminal.clock() });
  const signed = await signedRound(round, signature.toLowerCase());
  if (signed) return signed;
  throw new Refusal(`That is not the signature of drand round ${round}. Check it and the time, or leave it out.`);
}

async function beacon(terminal: Terminal, options: BeaconOptions): Promise<void> {
  const { round, randomness } = await roundAsked(terminal, options);
  const { x, y } = drawFrom(randomness, options.fingerprint);
  terminal.printResult(options, { round, x, y }, () =>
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
    .requiredOption("--fingerprint <hex>", "the fingerprint in the selection", asHex)
    .option(
      "--signature <hex>",
      "the round's signature, as the selection's page gives it; no relay is then asked",
      asHex,
    )
    .action(terminal.runs(beacon));
}
