import { expect, test } from "vitest";
import { LIMITS } from "../../src/lib/limits.js";
import { DAY, HOUR, MINUTE } from "../../src/lib/time.js";
import { statusOf } from "../../src/runtime/agenda/status.js";
import { storeRaw } from "../../src/store/inbox.js";
import { writeNote } from "../../src/store/notes.js";
import { callFor, commitTo, openGame, plaintextIn } from "../support/game.js";
import { BOT, COLLAR_DRAWS, letter, MARLO, OFFICIAL, post, QUILL, UNPAUSE, WREN } from "../support/mail.js";

async function underWay() {
  const game = await openGame();
  await game.say(WREN, UNPAUSE);
  const flood = async (count, mail) => {
    for (let index = 0; index < count; index++) await game.deliver(Buffer.from(mail(index)));
    await game.settle();
  };
  return Object.assign(game, { flood });
}

test("spam in the officer's name does not silence the bot to em", async () => {
  const game = await underWay();
  await game.flood(25, () => letter(WREN, "Cheap watches", { at: game.now }));
  expect(game.sentTo(WREN.address, /result/)).toHaveLength(LIMITS.repliesPerAddressPerDay);
  await game.write(WREN, BOT, "hi", "status");
  expect(game.toOfficer().body).toContain("Bingo is unpaused");
  await game.reply(WREN, game.toOfficer(/Weekly report/), "Hmm");
  expect(game.toOfficer().body).toContain('Reply "approve"');
  await game.flood(25, () => letter(WREN, "draft intent", { at: game.now }));
  await game.reply(WREN, game.toOfficer(), "draft");
  expect(game.sentTo(WREN.address, /Weekly report/)).toHaveLength(2);
});

test("replies to strangers are capped overall, and players are still answered", async () => {
  const game = await underWay();
  await game.flood(30, (index) =>
    letter({ nickname: "S", address: `s${index}@spam.example` }, "Buy\n\nHelp", { at: game.now }),
  );
  expect(game.sent.filter(({ to }) => to.endsWith("spam.example"))).toHaveLength(LIMITS.repliesToStrangersPerDay);
  await game.write(QUILL, BOT, "hi", "help");
  expect(game.sentTo(QUILL.address)).toHaveLength(1);
});

test("a burst of doubtful messages costs no mail, delays no sound call, and is ruled on at once", async () => {
  const game = await underWay();
  for (let index = 0; index < 30; index++) {
    await game.deliver(Buffer.from(post(MARLO, "I select a bingo board.", { at: game.now })));
    await game.wait(600);
  }
  await game.say(QUILL, COLLAR_DRAWS);
  await game.say(QUILL, callFor(plaintextIn(game.latest(QUILL.address))));
  expect(game.toOfficer().subject).toContain("call by Quill");
  await game.wait(10 * MINUTE);
  expect(game.sentTo(WREN.address, /question/)).toEqual([]);
  expect((await game.brief()).body).toContain(`30 from ${MARLO.address}`);
  await expect(game.order(`accept 1-999 --from ${QUILL.address}`)).rejects.toThrow(/by itself/);
  await game.reply(WREN, game.toOfficer(), `reject 1-999 --from ${MARLO.address} No method given`);
  expect((await game.state()).pending).toMatchObject([{ player: "Quill" }]);
});

test("held mail is summarised, and admitted or dismissed in bulk", async () => {
  const game = await underWay();
  await game.app.write(async ({ sql, now }) => {
    for (let index = 0; index < 201; index++) {
      const from = index < 2 ? QUILL : MARLO;
      const held = { state: "held", sender: from.address, reason: "It may be forged." };
      await storeRaw(sql, { raw: Buffer.from(post(from, COLLAR_DRAWS, { at: now })), stamp: now }, now, held);
    }
  });
  const { text, json } = await game.app.read(statusOf);
  expect(text.length).toBeLessThan(3000);
  expect(text).toContain(`199 from ${MARLO.address}, in H4-H202`);
  expect(json.awaiting).toHaveLength(201);
  await expect(game.order("dismiss H4 H999")).rejects.toThrow(/H999 is not/);
  expect(await game.order(`admit all --from ${QUILL.address}`)).toMatch(/^2 messages/);
  expect(await game.order("dismiss H4, H5-H202")).toMatch(/^199 messages/);
  expect((await game.state()).selections).toMatchObject([{ player: "Quill" }]);
});

test("status leads with a database that cannot be written", async () => {
  const game = await underWay();
  const { text, json } = await game.app.read((context) => statusOf(context, "The disk is full."));
  expect(text).toContain("Failing (database). The disk is full.");
  expect(json.awaiting).toMatchObject([{ kind: "trouble" }]);
});

test("boards drawn by a fast clock stay drawn once it is put right, and its draft is not published", async () => {
  const game = await underWay();
  await game.deliver(Buffer.from(post(QUILL, COLLAR_DRAWS, { at: game.now })));
  await game.wait(2 * DAY);
  const early = await game.brief();
  await game.wait(HOUR - 2 * DAY);
  expect(await game.status()).not.toContain("not yet drawn");
  await game.reply(WREN, early, "approve");
  expect(game.sentTo(OFFICIAL)).toEqual([]);
  await game.say(QUILL, callFor(plaintextIn(game.latest(QUILL.address))));
  await game.wait(3 * DAY);
  expect((await game.last()).outcome).toBe("pending");
});

test("the officer is told once of mail that is ahead of a slow clock, and the board follows when it is right", async () => {
  const game = await underWay();
  await game.flood(2, (index) => post([QUILL, MARLO][index], COLLAR_DRAWS, { at: game.now + DAY }));
  await game.wait(HOUR);
  expect(game.sent.filter(({ body }) => /clock\s+is\s+slow/.test(body))).toHaveLength(1);
  await game.wait(DAY);
  expect(plaintextIn(game.latest(QUILL.address))).not.toBe("");
  expect(await game.status()).not.toContain("clock");
});

test("after a restore, no player is promised a draw that e may have had", async () => {
  const game = await underWay();
  await game.app.write(({ sql, now }) => writeNote(sql, "restored", now + 4 * MINUTE));
  await game.say(QUILL, COLLAR_DRAWS);
  await game.say(MARLO, commitTo("A=1 B=2 salt=x"));
  await game.write(QUILL, BOT, "hi", "board");
  const told = game.sent.filter(({ to }) => to !== WREN.address).map(({ body }) => body.replace(/\s+/g, " "));
  expect(told).toEqual(Array(3).fill(expect.stringContaining("restored from a backup")));
  expect(told.join()).not.toMatch(/will follow|will announce|not been drawn/);
});
