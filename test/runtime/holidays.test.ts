import { expect, test } from "vitest";
import { oneLine } from "../../src/lib/layout.js";
import { DAY, HOUR, WEEK, weekStart } from "../../src/lib/time.js";
import { callFor, commitTo, openGame, plaintextIn, tokenOf } from "../support/game.js";
import { BOT, COLLAR_DRAWS, MARLO, OFFICIAL, QUILL, TANSY, UNPAUSE, WREN } from "../support/mail.js";

const REPORT = /Weekly report/;

async function underWay(settings = {}) {
  const game = await openGame({ settings });
  await game.say(WREN, UNPAUSE);
  const monday = async () => {
    await game.wait(weekStart(game.now) + WEEK - game.now);
    return game.toOfficer(REPORT);
  };
  /** How many reports go out as the clock moves on. */
  const goingOutIn = async (time: number) => {
    const before = game.sentTo(OFFICIAL, REPORT).length;
    await game.wait(time);
    return game.sentTo(OFFICIAL, REPORT).length - before;
  };
  return Object.assign(game, { monday, goingOutIn });
}

test("a routine report goes out 48 hours after its brief, on the record, unless the officer stops it", async () => {
  const game = await underWay({ COLLAR_AUTO_PUBLISH: "draws, Reports" });
  expect(oneLine(game.toOfficer().body)).toContain("publishes it at 2026-08-05 09:01 UTC");
  expect([await game.goingOutIn(47 * HOUR), await game.goingOutIn(HOUR)]).toEqual([0, 1]);
  const { entries } = await game.app.read((context) => context.replay());
  expect(entries.filter(({ body }) => body.type === "standing-approval")).toMatchObject([
    { body: { week: "2026w32" } },
  ]);
  expect(game.sentTo(WREN.address)).toHaveLength(1);

  await game.brief();
  expect(await game.goingOutIn(2 * DAY), "a week gets one report").toBe(0);

  for (const stop of ["hold", "reject", "Hmm, is that date right?"]) {
    await game.reply(WREN, await game.monday(), stop);
    expect(await game.goingOutIn(3 * DAY), stop).toBe(0);
  }
  await game.reply(WREN, await game.monday(), "Thanks!");
  expect(await game.goingOutIn(3 * DAY)).toBe(1);
});

test("a report is not routine with a question open, a verdict or a ruling unseen, or a brief that never left", async () => {
  const game = await underWay({ COLLAR_AUTO_PUBLISH: "reports" });
  await game.say(MARLO, `If it is sunny, ${COLLAR_DRAWS}`);
  const { id } = await game.last();
  await game.say(QUILL, "I petition the Collar to add an event about stamps.");
  expect(await game.goingOutIn(2 * DAY), "what came after its time cannot change it").toBe(1);

  await game.monday();
  expect(await game.goingOutIn(2 * DAY)).toBe(0);
  await game.order(`reject ${id} It was raining.`);
  expect([await game.goingOutIn(DAY), await game.goingOutIn(DAY)], "it is shown again first").toEqual([0, 1]);

  await game.say(TANSY, "I call bingo with row 1: events 1, 2, 3, 4, 5.");
  const brief = await game.monday();
  expect(await game.goingOutIn(2 * DAY)).toBe(0);
  await game.reply(WREN, brief, "approve");

  const working = game.post;
  game.post = { send: async () => ({ fate: "down", problem: "It is down." }) };
  await game.monday();
  await game.wait(3 * DAY);
  game.post = working;
  expect([await game.goingOutIn(HOUR), await game.goingOutIn(2 * DAY)]).toEqual([0, 1]);
});

test("while the officer is away, reports go out, and the player whom e named hears of urgent matters", async () => {
  const game = await underWay();
  for (const wrong of [
    "away until 2025-10",
    "away until 1 August",
    "away until 16 August, tell Tansey",
    "away from 16 August, tell Tansy",
    "away until 16 August, do not tell Tansy",
  ])
    await expect(game.order(wrong), wrong).rejects.toThrow(/wrong date|nobody|last day/);
  await game.reply(WREN, game.toOfficer(), "approve. I'm away until Friday.");
  await game.monday();
  expect(await game.goingOutIn(3 * DAY), "a remark grants nothing").toBe(0);
  await game.reply(WREN, game.toOfficer(REPORT), "Away until 30 August, tell Tansy.");
  expect(game.sentTo(OFFICIAL, REPORT)).toHaveLength(2);
  await game.monday();
  expect(await game.goingOutIn(2 * DAY)).toBe(1);
  expect(game.sentTo(TANSY.address)).toEqual([]);

  await game.say(QUILL, COLLAR_DRAWS);
  const plaintext = plaintextIn(game.latest(QUILL.address));
  await game.say(QUILL, callFor(plaintext));
  const told = game.latest(TANSY.address);
  expect(oneLine(told.body)).toContain("A call by Quill");
  expect([tokenOf(told), tokenOf({ subject: told.body })]).toEqual(["", ""]);
  await game.reply(TANSY, told, `accept ${(await game.last()).id}\napprove`);
  expect((await game.state()).wins).toEqual([]);
  await game.monday();
  expect(await game.goingOutIn(2 * DAY)).toBe(0);
  expect(oneLine(game.latest(TANSY.address).body)).toContain("has not gone out");

  await game.order(`reject ${(await game.last()).id} Event 3 has not happened.`);
  expect(oneLine((await game.monday()).body)).toContain("MISSED: the Collar's report for 2026w35");
  expect(await game.goingOutIn(3 * DAY), "the holiday is over").toBe(0);
});

test("on holiday, a weekend's brief comes early enough for its report, and draws still wait for approval", async () => {
  const game = await underWay({ COLLAR_REPORT_DAY: "Sunday" });
  await game.order("away until 9 August");
  await game.wait(weekStart(game.now) + 4 * DAY - game.now);
  expect([await game.goingOutIn(47 * HOUR), await game.goingOutIn(2 * HOUR)]).toEqual([0, 1]);
  await game.wait(6 * DAY);
  expect(game.sentTo(WREN.address, /Draft: Weekly report/), "the next brief is back on Sunday").toHaveLength(1);

  await game.order("away until 30 August");
  await game.say(QUILL, commitTo("A=1 B=2 salt=x"));
  await game.wait(HOUR);
  await game.wait(3 * DAY);
  expect(game.sentTo(WREN.address, /draws/)).not.toEqual([]);
  expect(game.sentTo(OFFICIAL, /draws/)).toEqual([]);
});

test("a player can have the report as it would read now, even with the office vacant, and a stranger cannot", async () => {
  const game = await underWay();
  await game.say(QUILL, COLLAR_DRAWS);
  await game.say(WREN, "I resign as Collar.");
  await game.write(MARLO, BOT, "hello", "report");
  const { body } = game.latest(MARLO.address);
  expect(body).toMatch(/^Collar: vacant$.*^Quill +Collar-draws/ms);
  expect(body).not.toContain(plaintextIn(game.latest(QUILL.address)));
  await game.write(TANSY, BOT, "covering for Wren", "Could I have the report, so that I can post it?");
  expect(game.latest(TANSY.address).body).toContain("Collar: vacant");
  await game.write({ nickname: "S", address: "s@spam.example" }, BOT, "report", "");
  expect(game.latest("s@spam.example").body).not.toContain("Quill");
  await game.write(WREN, BOT, "hello", "report");
  expect(game.toOfficer().body).toContain("Collar: vacant");
});
