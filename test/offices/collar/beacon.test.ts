import { readdirSync } from "node:fs";
import { bls12_381 } from "@noble/curves/bls12-381.js";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { MINUTE } from "../../../src/lib/time.js";
import { fetchRound } from "../../../src/offices/collar/beacon/relay.js";
import { drawFrom, dueAt, roundFor } from "../../../src/offices/collar/bingo/quicknet.js";
import { Settings } from "../../../src/settings/settings.js";
import { collar } from "../../support/collar.js";
import { scratchFolder } from "../../support/database.js";
import { ROUNDS, standInRelay } from "../../support/relay.js";

const FINGERPRINT = "735ba4570c0827b08e3ffb8acaa0b39038881d5e6bb2e434ad94904d71554fac";
// Worked out with Python's hashlib, as in docs/beacon.md.
const DRAWS = [
  { round: 123, randomness: "fb8f7bc29bf24db51871ec8c79f3a1e4bd0557bc0dfcee9ed1d924e69d1c60dc", x: 89, y: 100 },
  { round: 1000, randomness: "fe290beca10872ef2fb164d2aa4442de4566183ec51c56ff3cd603d930e54fdd", x: 54, y: 29 },
];

const fetchFrom = (relays, round, fetching = {}) =>
  fetchRound(
    relays.map(({ url }) => new URL(url)),
    round,
    { now: dueAt(round), ...fetching },
  );
const failure = (kind, cause) => ({ kind, message: expect.stringMatching(cause) });

test("the round is the first that is due 20 minutes or more after the selection", () => {
  const last = Date.parse(ROUNDS[1000].selected);
  expect([-3000, -2999, 0, 1].map((offset) => roundFor(last + offset))).toEqual([999, 1000, 1000, 1001]);
  expect([dueAt(1000), roundFor(0)]).toEqual([Date.parse("2023-08-23T15:59:24Z"), 1]);
  const property = fc.property(fc.integer({ min: dueAt(1), max: Date.UTC(2100) }), (selected) => {
    const late = dueAt(roundFor(selected)) - selected - 20 * MINUTE;
    return late >= 0 && late < 3000;
  });
  fc.assert(property, { seed: 1 });
});

test.for(DRAWS)("round $round verifies, and gives X=$x and Y=$y", async ({ round, randomness, x, y }) => {
  expect(await fetchFrom([await standInRelay()], round)).toEqual({
    round,
    randomness,
    signature: ROUNDS[round].signature,
  });
  expect(drawFrom(randomness, FINGERPRINT)).toEqual({ x, y });
  expect(drawFrom(randomness.toUpperCase(), FINGERPRINT.toUpperCase())).toEqual({ x, y });
});

describe("relays", () => {
  test("the randomness comes from the signature, whatever the relay says it is", async () => {
    const relay = await standInRelay("serve", { randomness: "00".repeat(32) });
    expect(await fetchFrom([relay], 123)).toMatchObject({ randomness: DRAWS[0].randomness });
  });

  test.for([
    ["another round's", ROUNDS[1000].signature],
    ["a damaged", ROUNDS[123].signature.replace(/.$/, "3")],
    ["an empty", ""],
    ["the zero point as a", "c0".padEnd(96, "0")],
    ["an uncompressed", bls12_381.G1.Point.fromHex(ROUNDS[123].signature).toHex(false)],
  ])("%s signature is refused", async ([, signature]) => {
    const relays = [await standInRelay("serve", { signature }), await standInRelay("fail")];
    await expect(fetchFrom(relays, 123)).rejects.toMatchObject(failure("bad-signature", /round 123 fails/));
  });

  test.for([
    ["fail", /HTTP 503/, 60],
    ["hang-up", /closed/, 60],
    ["endless", /over 4096 bytes/, 60],
    ["web-page", /not a drand round/, 60],
    ["silent", /silent for 0.2 s/, 0.2],
    ["stall", /silent for 0.2 s/, 0.2],
  ])("the fault %s is named", async ([conduct, cause, seconds]) => {
    const relay = await standInRelay(conduct);
    await expect(fetchFrom([relay], 123, { seconds })).rejects.toMatchObject(failure("no-relay", cause));
  });

  test("each is asked in turn, under its own path, until one is true", async () => {
    const relays = await Promise.all(["fail", "bad-signature", "serve", "serve"].map((each) => standInRelay(each)));
    relays[2].url += "/drand/";
    expect(await fetchFrom(relays, 1000)).toMatchObject({ randomness: DRAWS[1].randomness });
    expect(relays.map(({ asked }) => asked.length)).toEqual([1, 1, 1, 0]);
    expect(relays[2].asked[0]).toMatch(/^\/drand\/52db9ba7\w+\/public\/1000$/);
  });

  test("a missing round is not out yet until it is due, and a slow clock hides none", async () => {
    const relays = [await standInRelay()];
    await expect(fetchFrom(relays, 1001, { now: dueAt(1001) - 1 })).rejects.toMatchObject(
      failure("not-out-yet", /after 2023-08-23T15:59:27/),
    );
    await expect(fetchFrom(relays, 1001)).rejects.toMatchObject(failure("no-relay", /HTTP 404/));
    expect(await fetchFrom(relays, 1000, { now: 0 })).toMatchObject({ round: 1000 });
  });

  test("a stop ends the wait, and blames no relay", async () => {
    const [relays, stop] = [[await standInRelay("silent"), await standInRelay()], new AbortController()];
    const fetching = fetchFrom(relays, 123, { signal: stop.signal });
    stop.abort();
    await expect(fetching).rejects.toMatchObject({ name: "AbortError" });
    expect(relays[1].asked).toEqual([]);
  });

  test.for([",", "127.0.0.1", "http://127.0.0.1,ftp://127.0.0.1", "http://me:secret@127.0.0.1"])(
    "the setting %s is refused",
    (COLLAR_BEACON_URL) => {
      const settings = new Settings({ COLLAR_HOME: scratchFolder(), COLLAR_BEACON_URL });
      expect(() => settings.get("COLLAR_BEACON_URL")).toThrow(/COLLAR_BEACON_URL .* cannot be read/);
    },
  );
});

describe("collar beacon", () => {
  async function beacon(relays, time, fingerprint, ...more) {
    const settings = { COLLAR_HOME: scratchFolder(), COLLAR_BEACON_URL: relays.map(({ url }) => url).join(", ") };
    const result = await collar(settings, "beacon", "--time", time, "--fingerprint", fingerprint, ...more);
    expect(readdirSync(settings.COLLAR_HOME)).toEqual([]);
    return result;
  }

  test("prints the draw, with no database, from a fingerprint as it is pasted", async () => {
    const relays = [await standInRelay("fail"), await standInRelay()];
    expect(await beacon(relays, ROUNDS[1000].selected, FINGERPRINT, "--json")).toMatchObject({
      status: 0,
      stdout: '{"round":1000,"x":54,"y":29}\n',
    });
    const pasted = `${FINGERPRINT.slice(0, 32)}\n${FINGERPRINT.slice(32)} `.toUpperCase();
    expect((await beacon(relays, "2023-08-23 16:55:31+02:00", pasted)).stdout).toMatch(/^X=89 and Y=100\n.*round 123,/);
  });

  test("needs no relay when it is given the round's signature, and refuses another round's", async () => {
    const signedBy = (round) => beacon([], ROUNDS[1000].selected, FINGERPRINT, "--signature", ROUNDS[round].signature);
    expect(await signedBy(1000)).toMatchObject({ status: 0, stdout: expect.stringMatching(/^X=54 and Y=29/) });
    expect(await signedBy(123)).toMatchObject({ status: 1, stdout: "" });
  });

  test.for([
    [1, /signature of drand round 123 fails/, ["bad-signature"], ROUNDS[123].selected, FINGERPRINT],
    [1, /not out yet.*2999-01-01T00:20/, ["serve"], "2999-01-01", FINGERPRINT],
    [2, /in hex/, ["serve"], ROUNDS[123].selected, "my board"],
  ])("exits with %i, saying %s", async ([status, cause, conducts, time, fingerprint]) => {
    const relays = await Promise.all(conducts.map((each) => standInRelay(each)));
    expect(await beacon(relays, time, fingerprint, "--json")).toEqual({
      status,
      stdout: "",
      stderr: expect.stringMatching(cause),
    });
  });
});
