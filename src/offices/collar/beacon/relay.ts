// Fetches a round of drand's quicknet. A relay is trusted for nothing: only the signature counts.
import * as z from "zod";
import { causeOf, Refusal } from "../../../lib/errors.js";
import { type Instant, iso } from "../../../lib/time.js";
import { dueAt } from "../bingo/quicknet.js";
import { type SignedRound, signedRound } from "./signature.js";

const CHAIN = "52db9ba70e0cc0f6eaf7803dd07447a1f5477735fd3f661792ba94600c84e971";
/** The relays that are asked when someone checks a draw and has named none. */
export const PUBLIC_RELAYS = ["https://api.drand.sh", "https://drand.cloudflare.com"].map((url) => new URL(url));

/** A true answer has about 220 bytes. */
const ANSWER_BYTES = 4096;
const ANSWER = z.object({ signature: z.string().toLowerCase() });

export class BeaconFailure extends Refusal {
  constructor(
    readonly kind: "not-out-yet" | "no-relay" | "bad-signature",
    message: string,
  ) {
    super(message);
  }
}

interface RelayOptions {
  /** Only to explain a failure: a round that verifies is taken whatever the clock says. */
  now: Instant;
  signal?: AbortSignal | undefined;
  /** For each relay's whole answer. */
  seconds?: number;
}

async function signatureIn({ status, body }: Response): Promise<string> {
  if (status !== 200 || !body) {
    await body?.cancel();
    throw new Error(`HTTP ${status}`);
  }
  let bytes = Buffer.alloc(0);
  for await (const chunk of body) {
    bytes = Buffer.concat([bytes, chunk]);
    if (bytes.length > ANSWER_BYTES) throw new Error(`an answer of over ${ANSWER_BYTES} bytes`);
  }
  try {
    return ANSWER.parse(JSON.parse(bytes.toString())).signature;
  } catch {
    throw new Error("an answer that is not a drand round");
  }
}

async function ask(relay: URL, round: number, { signal, seconds = 10 }: RelayOptions): Promise<string> {
  const url = new URL(relay);
  url.pathname = `${url.pathname.replace(/\/+$/, "")}/${CHAIN}/public/${round}`;
  const timeout = AbortSignal.timeout(seconds * 1000);
  try {
    const either = AbortSignal.any(signal ? [signal, timeout] : [timeout]);
    return await signatureIn(await fetch(url, { signal: either, redirect: "manual" }));
  } catch (error) {
    throw timeout.aborted ? new Error(`silent for ${seconds} s`) : ((error as Error).cause ?? error);
  }
}

/** Asks each relay in turn until one gives the round, truly signed. Otherwise it throws a BeaconFailure. */
export async function fetchRound(relays: readonly URL[], round: number, fetching: RelayOptions): Promise<SignedRound> {
  const faults: string[] = [];
  let forged = false;
  for (const relay of relays) {
    const signature = await ask(relay, round, fetching).catch((error: unknown) => {
      fetching.signal?.throwIfAborted();
      faults.push(`${relay.host}: ${causeOf(error)}`);
      return null;
    });
    if (signature === null) continue;
    const signed = await signedRound(round, signature);
    if (signed) return signed;
    faults.push(`${relay.host}: a false signature`);
    forged = true;
  }
  const said = faults.join("; ");
  if (forged)
    throw new BeaconFailure(
      "bad-signature",
      `The signature of drand round ${round} fails, so it was not used (${said}). Name another relay in COLLAR_BEACON_URL.`,
    );
  if (fetching.now < dueAt(round))
    throw new BeaconFailure(
      "not-out-yet",
      `drand round ${round} is not out yet. Try again after ${iso(dueAt(round))}, when it is due.`,
    );
  throw new BeaconFailure(
    "no-relay",
    `No relay answers with drand round ${round} (${said}). Try again later, or check COLLAR_BEACON_URL.`,
  );
}
