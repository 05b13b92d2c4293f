// Draws from the beacon through real processes, while they are killed and the relay misbehaves.
// Only two signed rounds are to hand, so the clock is set back to their day.
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { sha256Hex } from "../../src/agora/fingerprint.js";
import { throughList } from "../../src/demo/stage.js";
import { digest } from "../../src/lib/hash.js";
import { HOUR, MINUTE } from "../../src/lib/time.js";
import { drawFrom } from "../../src/offices/collar/bingo/quicknet.js";
import { clockShift, collarJson, collarOk, OFFICE, runningProcess, until } from "../support/collar.js";
import { scratchHome } from "../support/database.js";
import { commitTo } from "../support/game.js";
import { MARLO, OFFICIAL, PROVIDER, post, QUILL, TANSY, throughProvider, UNPAUSE, WREN } from "../support/mail.js";
import { mailServers } from "../support/mail-servers.js";
import { ROUNDS, standInRelay } from "../support/relay.js";
import { seeded } from "../support/seeded.js";

test("each selection keeps one round, and gets its draw once", { timeout: 600_000 }, async () => {
  const random = seeded(Number(process.env.TEST_SEED ?? 1));
  const { imap, smtp, settings: mail } = await mailServers();
  const relay = await standInRelay("fail");
  // The mailbox stamps mail with today's date, so only the list's own stamp, vouched for, can date a selection earlier.
  const deliver = (raw) => imap.deliver(throughProvider(raw, "agoranomic.org", now));
  smtp.onMail = ({ to, raw }) => to === OFFICIAL && deliver(throughList(raw, OFFICIAL));
  const base = {
    ...OFFICE,
    ...mail,
    ...(await scratchHome()),
    COLLAR_RECEIVING_SERVER: PROVIDER,
    COLLAR_POLL_SECONDS: "1",
    COLLAR_AUTO_PUBLISH: "draws",
  };
  const beacon = { COLLAR_BEACON_URL: relay.url };
  let now = Date.parse(ROUNDS[123].selected) - 10 * MINUTE;
  const at = (time: number) => ({ ...base, ...clockShift(time - Date.now()) });
  const entries = async (type: string) =>
    (await collarJson(at(now), "history", "--all")).filter((entry) => entry.type === type);
  const runAndKill = async (later: number, settings, meanwhile = async () => {}) => {
    now += later;
    const bot = await runningProcess({ ...at(now), ...settings });
    await meanwhile();
    await sleep(random() * 600);
    await bot.stop("SIGKILL");
  };

  const plays = [QUILL, MARLO, TANSY].map((player, index) => ({
    ...player,
    round: index ? 1000 : 123,
    secret: `A=1 B=${index + 1}`,
  }));
  for (const { nickname, address } of plays) await collarOk(at(now), "roster", "add", nickname, address);
  deliver(post(WREN, UNPAUSE, { at: now + MINUTE }));
  await runAndKill(0, beacon, () => until("the unpause", async () => (await entries("announcement")).length));
  for (const play of plays) {
    const sent = Date.parse(ROUNDS[play.round].selected);
    const headers = [`Received: by agoranomic.org; ${new Date(sent).toUTCString()}`];
    deliver(post(play, commitTo(play.secret), { at: sent, headers }));
  }
  await runAndKill(2 * HOUR, beacon);
  for (const conduct of ["hang-up", "bad-signature", "silent"]) {
    relay.conduct = conduct;
    const asked = relay.asked.length;
    await runAndKill(HOUR, beacon, () => until("a request", () => relay.asked.length > asked));
  }
  await runAndKill(HOUR, {}, () => sleep(1500));
  expect(await entries("drawn")).toEqual([]);

  relay.conduct = "serve";
  const asked = relay.asked.length;
  await runAndKill(HOUR, beacon, () => until("a request", () => relay.asked.length > asked));
  await runAndKill(HOUR, beacon, () => until("the draws", async () => (await entries("drawn")).length >= plays.length));
  const announced = () =>
    smtp.received.filter(({ to }) => to === OFFICIAL).flatMap(({ body }) => body.match(/^I draw .*/gm) ?? []);
  await runAndKill(HOUR, beacon, () => until("the announcements", () => announced().length >= plays.length));

  const expected = plays.map(({ nickname, round, secret }) => {
    const { x, y } = drawFrom(digest(Buffer.from(ROUNDS[round].signature, "hex")), sha256Hex(secret));
    return `I draw X=${x} and Y=${y} for "${nickname}".`;
  });
  expect(announced().toSorted()).toEqual(expected.toSorted());
  for (const type of ["beacon-round", "drawn"]) expect(await entries(type)).toHaveLength(plays.length);
  await collarOk(at(now), "verify");
});
