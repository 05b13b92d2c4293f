import { expect, test } from "vitest";
import { sha256Hex } from "../../src/agora/fingerprint.js";
import { allMessages } from "../../src/archive/export.js";
import { DAY, WEEK } from "../../src/lib/time.js";
import { callFor, commitTo, MONDAY, openGame } from "../support/game.js";
import { COLLAR_DRAWS, MARLO, OFFICIAL, post, QUILL, TANSY, UNPAUSE, WREN } from "../support/mail.js";

const SECRET = "A=62 B=91 salt=k3v9x7q2m8w4z6t1";

test("an officer takes over in mid-round, and nothing older than the bot is drawn for without asking", async () => {
  const game = await openGame();
  for (const order of [
    "enter holder Tansy --since 2025-01-01",
    "enter win Ode Hollis --at 2026-02-01",
    "enter holder Wren --since 2026-06-01",
    "enter unpause --at 2026-07-01",
    `enter selection Quill --method secret-draw --fingerprint ${sha256Hex(SECRET)} --at 2026-07-02`,
    "enter draw Quill --x 14 --y 77 --at 2026-07-03",
    `enter said Tansy --at 2026-07-04 ${COLLAR_DRAWS}`,
  ]) {
    await game.order(order);
  }
  await game.deliver(Buffer.from(post(MARLO, COLLAR_DRAWS, { at: MONDAY - 2 * DAY })));
  await game.wait(DAY);
  expect(await game.state()).toMatchObject({
    since: "2026-07-01T00:00:00.000Z",
    wins: [{ player: "Ode Hollis", precision: "day" }],
    selections: [
      { player: "Quill", x: 14 },
      { player: "Tansy", fingerprint: null },
      { player: "Marlo", fingerprint: null },
    ],
  });
  expect((await game.state(Date.parse("2026-01-01"))).collar).toBe("Tansy");
  expect(game.sent.filter(({ to }) => to !== WREN.address)).toEqual([]);
  await game.reply(WREN, game.toOfficer(), `draw ${(await game.last()).id}`);
  expect(game.sentTo(MARLO.address, /board/)).toHaveLength(1);
  await game.say(QUILL, callFor(SECRET));
  expect((await game.last()).outcome).toBe("pending");
});

test("an import never draws, even while the bot runs", async () => {
  const game = await openGame();
  await game.wait(DAY);
  await game.import([post(WREN, UNPAUSE, { at: game.now - 2000 }), post(MARLO, COLLAR_DRAWS, { at: game.now - 1000 })]);
  await game.settle();
  expect((await game.state()).selections).toMatchObject([{ fingerprint: null }]);
  expect(game.sentTo(MARLO.address)).toEqual([]);
});

test("after a resignation nothing is drawn or drafted, until a successor runs the same record", async () => {
  const game = await openGame();
  await game.say(WREN, UNPAUSE);
  await game.reply(WREN, game.toOfficer(/Weekly report/), "approve");
  await game.say(WREN, "I resign as Collar.");
  await game.say(MARLO, COLLAR_DRAWS);
  await game.say(QUILL, "I temporarily deputise for the Collar to publish eir weekly report.");
  await game.order(`accept ${(await game.last()).id}`);
  await game.wait(WEEK);
  expect(game.sentTo(MARLO.address)).toEqual([]);
  expect(game.sentTo(WREN.address, /Weekly report/)).toHaveLength(1);
  expect(await game.status()).toMatch(/office\s+as\s+vacant/);
  await expect(game.order("draft")).rejects.toThrow(/vacant/);
  await game.say(TANSY, "I deputise for the Collar to publish eir weekly report.");
  await game.order(`accept ${(await game.last()).id}`);

  const next = await openGame({
    home: game.environment,
    start: game.now,
    bare: true,
    settings: { COLLAR_OFFICER: "Tansy <tansy@example.com>" },
  });
  await next.settle();
  await next.reply(TANSY, next.latest(TANSY.address, /Weekly report/), "approve");
  const { holders, reports } = await next.game();
  expect(holders.map(({ person }) => person?.nickname)).toEqual(["Wren", undefined, "Tansy"]);
  expect(reports.map(({ by }) => by.nickname)).toEqual(["Wren", "Tansy"]);
  // The selection came before Tansy's term, so the bot asks em before it draws.
  expect(next.sentTo(MARLO.address, /board/)).toEqual([]);
  await next.order(`draw ${(await next.history()).find(({ kind }) => kind === "select").id}`);
  expect(next.sentTo(MARLO.address, /board/)).toHaveLength(1);
});

test("the list's archive alone rebuilds the public state, bar the rulings", async () => {
  const game = await openGame();
  await game.say(WREN, UNPAUSE);
  await game.say(QUILL, commitTo(SECRET));
  await game.wait(DAY);
  await game.reply(WREN, game.toOfficer(/draws/), "approve");
  await game.say({ nickname: "Ode", address: "ode@example.com" }, COLLAR_DRAWS);
  await game.say(TANSY, `I select a bingo board by the secret-draw method. SHA-512: ${"ab12".repeat(32)}`);
  await game.order("draft");
  await game.reply(WREN, game.toOfficer(/Weekly report/), "approve");
  await game.say(QUILL, callFor(SECRET, (await game.state()).selections[0]));
  expect(game.sentTo(OFFICIAL)).toHaveLength(3);

  const archive: Buffer[] = [];
  for await (const { raw } of allMessages(game.app.database)) archive.unshift(raw);
  const rebuilt = await openGame({ start: game.now });
  await rebuilt.import(archive);
  const [first, second] = [await game.state(), await rebuilt.state()];
  expect(first.selections.map(({ fingerprint }) => fingerprint.length)).toEqual([64, 64, 128]);
  expect(second).toEqual({ ...first, pending: [{ ...first.pending[0], id: expect.any(String) }] });
});
