// A round that ends with no winner, and the caller who comes second.

import { expect, test } from "vitest";
import { allMessages } from "../../../src/archive/export.js";
import { oneLine } from "../../../src/lib/layout.js";
import { HOUR } from "../../../src/lib/time.js";
import { agendaOf } from "../../../src/runtime/agenda/items.js";
import { callFor, openGame, plaintextIn } from "../../support/game.js";
import { COLLAR_DRAWS, MARLO, OFFICIAL, QUILL, TANSY, UNPAUSE, WREN } from "../../support/mail.js";

async function withBoards() {
  const game = await openGame();
  await game.say(WREN, UNPAUSE);
  for (const player of [QUILL, MARLO]) await game.say(player, COLLAR_DRAWS);
  const call = async (player) => {
    await game.say(player, callFor(plaintextIn(game.latest(player.address, /Your bingo board/))));
    return (await game.last()).id;
  };
  return Object.assign(game, { call });
}

test("a caller with a blot is not offered a win, and the officer can pause bingo with no winner", async () => {
  const game = await withBoards();
  const blotter =
    "Referee's Weekly Report\n\nBLOT HOLDINGS\n=====\nBlots  Person\n-----  ------\n    2  Quill\n\nBLOT HISTORY\n=====\nNone.";
  await game.write(TANSY, OFFICIAL, "[Referee] Weekly Report", blotter);
  const id = await game.call(QUILL);
  const question = (await game.app.read(agendaOf)).find(({ kind }) => kind === "call");
  expect(question.title).toContain("gives em 2 blots");
  expect(question.choices.filter(({ draft }) => draft)).toMatchObject([{ command: `no-winner ${id}`, answer: "yes" }]);

  await game.order(`no-winner ${id}`);
  expect(await game.state()).toMatchObject({ bingoState: "paused", selections: [], wins: [], pending: [] });
  expect(game.latest(QUILL.address).subject).toContain("with no winner");
  await game.order(`approve ${/D\d+/.exec(await game.order("draft win"))[0]}`);
  expect(game.latest(OFFICIAL).subject).toBe("[Collar] Bingo is paused, with no winner");
  expect((await game.state()).pending).toEqual([]);
  for (const more of ["nothing more", "a report"]) {
    if (more === "a report") await game.order(`approve ${/D\d+/.exec(await game.order("draft"))[0]}`);
    const rebuilt = await openGame({ start: game.now });
    const archive = [];
    for await (const { raw } of allMessages(game.app.database)) archive.push(raw);
    await rebuilt.import(archive);
    await rebuilt.order("takeover --yes");
    const { rounds, wins, bingoState } = await rebuilt.game();
    expect([bingoState, wins, rounds[0].impureCall?.player.nickname], more).toEqual(["paused", [], "Quill"]);
  }
  await game.say(WREN, UNPAUSE);
  await expect(game.order("draft intent")).rejects.toThrow(/No pause can work before 2026-11-03/);
});

test.for([
  ["before", true],
  ["after", false],
])("a second caller, who calls %s the ruling on the first, is told who won", async ([, early]) => {
  const game = await withBoards();
  const first = await game.call(QUILL);
  await game.wait(2 * HOUR);
  if (early) await game.call(MARLO);
  await game.order(`accept ${first}`);
  if (!early) await game.call(MARLO);
  const { subject, body } = game.latest(MARLO.address);
  expect(subject).toContain("came too late");
  expect(oneLine(body)).toContain("had won first");
  expect(oneLine(body)).not.toMatch(/had not selected|try again/);
});
