import { join } from "node:path";
import { expect, test } from "vitest";
import { throughList } from "../../../src/demo/stage.js";
import { oneLine } from "../../../src/lib/layout.js";
import { DAY, HOUR, MINUTE } from "../../../src/lib/time.js";
import { beaconFaults } from "../../../src/offices/collar/beacon/verify.js";
import { roundFor } from "../../../src/offices/collar/bingo/quicknet.js";
import { selectionMessage } from "../../../src/offices/collar/bingo/wording.js";
import { BINGO } from "../../../src/offices/collar/law.js";
import { statedIn } from "../../../src/offices/collar/readers/stated/read.js";
import { writeReport } from "../../../src/offices/collar/report.js";
import { verify } from "../../../src/ops/verify.js";
import { explain } from "../../../src/runtime/queries/explain.js";
import { collarOk } from "../../support/collar.js";
import { scratchFolder, scratchHome } from "../../support/database.js";
import { openGame } from "../../support/game.js";
import { BUSINESS, letter, OFFICIAL, PROVIDER, QUILL, throughProvider, UNPAUSE, WREN } from "../../support/mail.js";
import { ROUNDS, standInRelay } from "../../support/relay.js";
import { openServedGame } from "../../web/support.js";

const FINGERPRINT = "735ba4570c0827b08e3ffb8acaa0b39038881d5e6bb2e434ad94904d71554fac";
const SELECTION = selectionMessage(FINGERPRINT);
const [EARLY, SELECTED] = [123, 1000].map((round) => Date.parse(ROUNDS[round].selected));

async function beaconGame(conduct = "serve", start = SELECTED - 2 * HOUR, standing = "draws") {
  const relay = await standInRelay(conduct);
  const settings = { COLLAR_BEACON_URL: relay.url, COLLAR_AUTO_PUBLISH: standing };
  const game = await openServedGame({ start, settings, bare: true });
  await game.order(`roster add Quill ${QUILL.address}`);
  await game.say(WREN, UNPAUSE);
  const until = (at: number) => game.wait(at - game.now);
  const select = async (at = SELECTED, body = SELECTION) => {
    await until(at - MINUTE);
    await game.say(QUILL, body);
    return (await game.last()).id;
  };
  return { game, relay, until, select };
}

const entriesOf = async ({ app }) => (await app.read((context) => context.replay(BINGO))).entries;
const drawOf = async (game) => (await game.state()).selections.map(({ x, y }) => [x, y])[0];
async function announcement(game) {
  await game.wait(5 * MINUTE);
  return game.latest(OFFICIAL, /draws/).body;
}

test("X and Y come from the round when it is due, and all that tells of them says how to check", async () => {
  const { game, relay, select } = await beaconGame();
  const id = await select();
  expect(game.latest(QUILL.address).body).toContain("drand round 1000");
  await game.wait(20 * MINUTE - 1000);
  expect([await drawOf(game), relay.asked]).toEqual([[null, null], []]);
  await game.wait(1000);
  expect((await game.state()).selections).toEqual([
    { player: "Quill", method: "secret-draw", fingerprint: FINGERPRINT, x: 54, y: 29 },
  ]);

  const announced = await announcement(game);
  expect(await game.last()).toMatchObject({ kind: "draw", outcome: "effective" });
  expect(announced).not.toContain("cryptographic");
  const page = (await game.get(`/entries/${id}`)).text;
  for (const text of [announced, writeReport(await game.game()).body, page])
    for (const part of [/round 1000/i, ROUNDS[1000].selected, "collar beacon --time"]) expect(text).toMatch(part);
  await expect(game.order("draft")).resolves.toBeDefined();
});

test("silent relays are retried ever less often, the officer hears after a day, and nothing is drawn locally", async () => {
  const { game, relay, select } = await beaconGame("fail");
  await select();
  const mails = () => game.sentTo(WREN.address).filter(({ body }) => body.includes("drand relay"));
  await game.wait(20 * MINUTE);
  for (let second = 0; second < 15; second++) await game.wait(1000);
  expect(relay.asked).toHaveLength(4);
  expect(await game.status()).not.toContain("drand");
  await game.wait(2 * HOUR);
  expect(oneLine(await game.status())).toContain("HTTP 503");
  expect(mails()).toHaveLength(0);
  relay.conduct = "bad-signature";
  for (const _ of [1, 2]) await game.wait(DAY);
  expect([await drawOf(game), mails().length]).toEqual([[null, null], 1]);

  relay.conduct = "serve";
  await game.wait(15 * MINUTE);
  expect(await drawOf(game)).toEqual([54, 29]);
  expect(await game.status()).not.toContain("drand");
});

test("local dice are used when the officer asks, and the announcement says so", async () => {
  const { game, relay, select } = await beaconGame("fail");
  const id = await select();
  await game.wait(HOUR);
  await game.order(`draw ${id}`);
  expect(await drawOf(game)).toEqual([null, null]);
  await game.order(`draw ${id} --local`);
  const drawn = await drawOf(game);
  relay.conduct = "serve";
  expect(await announcement(game)).toMatch(/local dice, at the Collar's word, and not drand round\s+1000/);
  expect(await announcement(game)).not.toContain("can check");
  expect(await game.last()).toMatchObject({ kind: "draw", outcome: "effective" });
  expect([await drawOf(game), (await verify(game.app)).faults]).toEqual([drawn, []]);
});

test.for(["late", "unclear"])("a selection that is %s, accepted after its round, gets one yet to be", async (how) => {
  const { game, relay, until, select } = await beaconGame();
  if (how === "unclear")
    await select(EARLY, `If it is sunny, I select a bingo board by the secret-draw method.\n\n${FINGERPRINT}`);
  else {
    await until(EARLY + 20 * MINUTE);
    await game.deliver(throughList(Buffer.from(letter(QUILL, SELECTION, { at: EARLY })), BUSINESS));
  }
  await until(SELECTED);
  const { pending, selections } = await game.state();
  expect([pending.length, selections, relay.asked]).toEqual([1, [], []]);
  await game.order(`accept ${pending[0].id}`);
  await game.wait(MINUTE);
  await game.order(`reject ${pending[0].id} On second thoughts.`);
  await game.order(`accept ${pending[0].id}`);
  await game.wait(20 * MINUTE);
  expect(await drawOf(game)).toEqual([54, 29]);
  expect(await announcement(game)).toMatch(/round 1000.*15:39:24Z.*allowed to count.*14:55:33Z/s);
  expect((await verify(game.app)).faults).toEqual([]);
});

test.for([
  ["after the bot has drawn", 21 * MINUTE],
  ["before the round is due", MINUTE],
])("other numbers, published %s, are said everywhere to differ from the beacon's", async ([, delay]) => {
  const { game, select } = await beaconGame("serve", SELECTED - 2 * HOUR, "");
  const id = await select();
  await game.wait(delay);
  await game.say(WREN, "I draw X=1 and Y=2 for Quill.");
  await game.wait(HOUR);
  expect(await drawOf(game)).toEqual([1, 2]);
  const differs = { beacon: { x: 54, y: 29 }, published: { x: 1, y: 2 } };
  expect((await game.api(`/entries/${id}`)).beacon).toMatchObject({ source: "by-hand", differs });
  const page = (await game.get(`/entries/${id}`)).text;
  const explained = await collarOk(game.environment, "explain", id);
  const { body } = writeReport(await game.game());
  for (const text of [page, explained, body]) expect(oneLine(text)).toMatch(/differ from the beacon.s.*X=54 and Y=29/);
  expect(page).not.toContain("drew from it");
  expect(statedIn(body.split("\n"), game.now).selections).toMatchObject([{ x: 1, y: 2, fingerprint: FINGERPRINT }]);
  expect((await verify(game.app)).faults).toEqual([]);
});

const stampedEarly = () => {
  const headers = [`Received: by agoranomic.org; ${new Date(SELECTED + 14 * MINUTE).toUTCString()}`];
  return throughList(Buffer.from(letter(QUILL, SELECTION, { at: SELECTED, headers })), BUSINESS);
};

test("a Received line that nobody vouches for cannot claim a round that is public already", async () => {
  const { game, relay, until } = await beaconGame();
  await until(SELECTED + 2 * HOUR);
  await game.deliver(stampedEarly());
  await game.settle();
  expect([(await game.state()).pending.length, relay.asked]).toEqual([1, []]);
});

test("a selection that the list vouches to have had in time keeps its round, however late it arrives", async () => {
  const relay = await standInRelay();
  const settings = { COLLAR_BEACON_URL: relay.url, COLLAR_RECEIVING_SERVER: PROVIDER };
  const game = await openGame({ start: SELECTED - HOUR, settings, bare: true });
  await game.order(`roster add Quill ${QUILL.address}`);
  await game.order("enter unpause --at 2023-08-23T12:00");
  await game.wait(DAY);
  await game.deliver(throughProvider(stampedEarly(), "agoranomic.org", game.now));
  await game.clerk.sortMail();
  expect((await entriesOf(game)).at(-1).body).toMatchObject({ type: "beacon-round", fixed: { round: 1000 } });
  await game.settle();
  expect(await drawOf(game)).toEqual([54, 29]);
});

test("a round survives a restore and the setting's removal, cannot be undone, and is verified", async () => {
  const { game, relay, select } = await beaconGame();
  const id = await select();
  const fixed = (await entriesOf(game)).find(({ body }) => body.type === "beacon-round");
  await expect(game.order(`undo ${fixed.id} Unlucky.`)).rejects.toThrow("cannot be undone");
  const [file, home] = [join(scratchFolder(), "backup"), await scratchHome()];
  await collarOk(game.environment, "backup", file);
  await collarOk(home, "restore", file);

  const unset = await openGame({ start: Date.now() + HOUR, home, bare: true });
  await unset.order(`draw ${id}`);
  await unset.wait(2 * HOUR);
  expect(await drawOf(unset)).toEqual([null, null]);
  expect(await unset.status()).toContain("no longer set");
  const reset = await openGame({ start: unset.now, home, bare: true, settings: { COLLAR_BEACON_URL: relay.url } });
  await reset.settle();
  expect(await drawOf(reset)).toEqual([54, 29]);
  expect(explain(reset.app.offices, (await reset.game()).history.at(-1)).beacon).toMatchObject({
    round: 1000,
    source: "beacon",
  });

  const entries = await entriesOf(reset);
  const altered = (type: string, change) =>
    beaconFaults(entries.map((one) => (one.body.type === type ? { ...one, body: { ...one.body, ...change } } : one)));
  expect(await altered("drawn", {})).toEqual([]);
  for (const change of [{ values: { x: 1, y: 29 } }, { signature: ROUNDS[123].signature }, { signature: undefined }])
    expect(await altered("drawn", change)).toEqual([expect.stringContaining("not the one")]);
  const moved = { fixed: { ...fixed.body.fixed, time: EARLY, round: roundFor(EARLY) } };
  expect(await altered("beacon-round", moved)).toHaveLength(2);
});
