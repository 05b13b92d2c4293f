// Nothing is drawn a second time on a guess.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { packagePath } from "../../../src/lib/paths.js";
import { DAY, HOUR } from "../../../src/lib/time.js";
import { agendaOf } from "../../../src/runtime/agenda/items.js";
import { commitTo, openGame } from "../../support/game.js";
import { QUILL, TANSY, UNPAUSE, WREN } from "../../support/mail.js";

const HAND_KEPT = readFileSync(packagePath("test/fixtures/archives/hand-kept-round.mbox"), "utf8")
  .split(/^From x .*\n/m)
  .slice(1);
const drawItems = async ({ app }) => (await app.read(agendaOf)).filter(({ key }) => /^(due:)?draw:/.test(key));
const numbersIn = async (game) => (await game.state()).selections.map(({ player, x, y }) => [player, x, y]);

async function takenOver(archive: string[]) {
  const game = await openGame({ start: Date.parse("2026-08-20T09:00Z") });
  await game.import(archive);
  const shown = await game.order("takeover --yes");
  await game.wait(DAY);
  return { game, shown };
}

test("after a hand-kept round, only the player whose draw is owed is asked about, with nothing suggested", async () => {
  const { game } = await takenOver(HAND_KEPT);
  expect(await numbersIn(game)).toEqual([
    ["Quill", 41, 8],
    ["Marlo", 60, 93],
    ["7even", null, null],
    ["J.", null, null],
  ]);
  const items = await drawItems(game);
  const about = (name: string) => items.find(({ title }) => title.startsWith(name));
  expect(about("J.").values.excerpts[0].lines.at(-1)).toBe("my rolls: (owed, sorry!)");
  expect([about("Quill"), about("Marlo")]).toEqual([undefined, undefined]);
  const suggested = items.flatMap(({ choices = [] }) => choices.filter(({ answer }) => answer === "yes"));
  expect(suggested.filter(({ command }) => command.startsWith("draw"))).toEqual([]);
});

test("figures in words that the bot cannot read are shown, and `draw` is refused until they are ruled out", async () => {
  const unreadable = HAND_KEPT.map((raw) => raw.replace(/my rolls: (\d+) \(X\), (\d+) \(Y\)/g, "dice said $1 then $2"));
  const { game, shown } = await takenOver(unreadable.map((raw) => raw.replace(/Rolled with.*/, "Done.")));
  expect(shown.replace(/\s+/g, " ")).toContain("dice said 41 then 8");
  const item = (await drawItems(game)).find(({ title }) => title.startsWith("Quill"));
  expect(item.values.excerpts).toMatchObject([{ by: "Tansy", lines: expect.arrayContaining(["dice said 41 then 8"]) }]);
  expect(item.choices.map(({ answer }) => answer)).toEqual([undefined, undefined]);
  const id = item.key.split(":")[1];
  await expect(game.order(`draw ${id}`)).rejects.toThrow("dice said 41 then 8");
  const asked = await game.brief();
  for (const answer of ["ok", "yes", "none of these make sense", "no idea, don't draw"])
    await game.reply(WREN, asked, `Q1 ${answer}`);
  expect((await numbersIn(game))[0]).toEqual(["Quill", null, null]);
  await game.reply(WREN, asked, "Q1 the draw was 41 and 8");
  await expect(game.order(`draw ${id} --confirm`)).rejects.toThrow("only once");
  expect((await numbersIn(game))[0]).toEqual(["Quill", 41, 8]);
});

test("a selection that the bot saw in a predecessor's term is asked about too", async () => {
  const game = await openGame();
  await game.order("enter holder Tansy");
  await game.say(TANSY, UNPAUSE);
  const selection = await game.say(QUILL, commitTo("A=1 B=2"));
  await game.say(TANSY, "Lucky you: 12 / 34.", selection);
  await game.wait(HOUR);
  await game.order("enter holder Wren");
  expect(await numbersIn(game)).toEqual([["Quill", null, null]]);
  expect(await drawItems(game)).toMatchObject([{ values: { excerpts: [{ lines: ["Lucky you: 12 / 34."] }] } }]);
});
