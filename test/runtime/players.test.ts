import { expect, test } from "vitest";
import { LIMITS } from "../../src/lib/limits.js";
import { DAY } from "../../src/lib/time.js";
import { callFor, openGame, plaintextIn } from "../support/game.js";
import { BOT, COLLAR_DRAWS, DISCUSSION, letter, MARLO, QUILL, UNPAUSE, WREN } from "../support/mail.js";

async function withBoard() {
  const game = await openGame();
  await game.say(WREN, UNPAUSE);
  await game.say(MARLO, COLLAR_DRAWS);
  return { game, plaintext: plaintextIn(game.latest(MARLO.address)) };
}

test("a player hears why a selection failed, and by what rule", async () => {
  const game = await openGame();
  await game.say(QUILL, COLLAR_DRAWS);
  expect(game.latest(QUILL.address)).toMatchObject({
    subject: expect.stringContaining("failed"),
    body: expect.stringContaining("Bingo was paused. (Rule 2702)"),
  });
});

test("a board is resent to the roster's address only, whoever asks and wherever they point", async () => {
  const { game, plaintext } = await withBoard();
  await game.order("roster add Marlo marlo@work.example.org");
  const thief = { nickname: "Marlo", address: "thief@example.net" };
  await game.deliver(Buffer.from(letter(MARLO, "board", { at: game.now, headers: [`Reply-To: ${thief.address}`] })));
  for (const from of [thief, { ...MARLO, address: "marlo@work.example.org" }, QUILL, WREN])
    await game.write(from, BOT, "hi", "Board");
  expect(game.sent.filter(({ body }) => body.includes(plaintext)).map(({ to }) => to)).toEqual(
    Array(3).fill(MARLO.address),
  );
});

test("check is a dry run that changes nothing and tells nobody else", async () => {
  const { game, plaintext } = await withBoard();
  const [history, sent] = [await game.history(), game.sent.length];
  await game.write(MARLO, BOT, "hi", `check\n\n${callFor(plaintext)}`);
  await game.write(MARLO, BOT, "check", callFor(plaintext).replace("row 1", "column 1"));
  expect(game.sent.slice(sent).map(({ to, body }) => [to, /has the right board|would \w+/.exec(body)[0]])).toEqual([
    [MARLO.address, "has the right board"],
    [MARLO.address, "would fail"],
  ]);
  expect(await game.history()).toEqual(history);
});

test("an action on the discussion list does nothing but earn a private nudge, and talk earns none", async () => {
  const { game } = await withBoard();
  await game.write(QUILL, DISCUSSION, "hi", "I might select a bingo board later.");
  expect(game.sentTo(QUILL.address)).toEqual([]);
  await game.write(QUILL, DISCUSSION, "hi", COLLAR_DRAWS);
  expect(game.sentTo(QUILL.address).map(({ subject }) => subject)).toEqual([
    "[Collar] Your message went to the discussion list",
  ]);
  expect((await game.state()).selections).toHaveLength(1);
});

test("a responder that answers everything, unmarked, runs into the day's cap; a marked one is never answered", async () => {
  const { game } = await withBoard();
  await game.deliver(Buffer.from(letter(QUILL, "help", { at: game.now, headers: ["Auto-Submitted: auto-replied"] })));
  await game.settle();
  expect(game.sentTo(QUILL.address)).toEqual([]);
  for (let turn = 0; turn < LIMITS.repliesPerAddressPerDay + 3; turn++) await game.write(QUILL, BOT, "hi", "status");
  expect(game.sentTo(QUILL.address)).toHaveLength(LIMITS.repliesPerAddressPerDay);
  await game.say(QUILL, COLLAR_DRAWS);
  expect(game.latest(QUILL.address).subject).toContain("board");
  await game.wait(DAY);
  await game.write(QUILL, BOT, "hi", "help");
  expect(game.latest(QUILL.address).subject).toContain("How to use");
});

test("a post's copy by Cc gets no answer", async () => {
  const { game } = await withBoard();
  const sent = game.sent.length;
  for (const from of [WREN, QUILL]) {
    await game.deliver(
      Buffer.from(letter(from, "status", { at: game.now, headers: [`To: ${DISCUSSION}`, `Cc: ${BOT}`] })),
    );
  }
  await game.settle();
  expect(game.sent).toHaveLength(sent);
});

test("no private mail goes to a list, even if someone writes in its name", async () => {
  const { game } = await withBoard();
  await game.write({ nickname: "List", address: DISCUSSION }, BOT, "hi", "help");
  expect(game.sentTo(DISCUSSION)).toEqual([]);
});
