import { expect, test } from "vitest";
import { DAY, MINUTE, WEEK } from "../../src/lib/time.js";
import { reportsOf } from "../../src/runtime/queries/reports.js";
import { callFor, commitTo, openGame, plaintextIn } from "../support/game.js";
import { BOT, COLLAR_DRAWS, MARLO, OFFICIAL, QUILL, TANSY, UNPAUSE, WREN } from "../support/mail.js";

async function underWay() {
  const game = await openGame();
  await game.say(WREN, UNPAUSE);
  const call = async (player) => {
    await game.say(player, COLLAR_DRAWS);
    await game.say(player, callFor(plaintextIn(game.latest(player.address))));
    return (await game.last()).id;
  };
  const publishReport = async (kind = "report") => {
    await game.order(`draft ${kind}`);
    await game.reply(WREN, game.toOfficer(/Weekly report/), "approve");
    return game.latest(OFFICIAL);
  };
  return Object.assign(game, { call, publishReport });
}

test("a reply rules on a call once, and says which commands were carried out", async () => {
  const game = await underWay();
  const id = await game.call(QUILL);
  const referral = game.toOfficer(/call by Quill/);
  await game.reply(WREN, referral, "Sorry, Quill.\nreject the judge wasn't recused\naccept 999");
  expect(game.toOfficer().body).toMatch(/> accept 999\n\nNothing was done/);
  expect(game.toOfficer().body).toMatch(/carried out.*\n> Q1 reject the judge wasn't recused/);
  expect(game.latest(QUILL.address).body).toContain("The judge wasn't recused");
  await game.reply(WREN, referral, `accept ${id}`);
  expect((await game.state()).wins).toEqual([]);
});

test("polite words that begin with accept rule on nothing", async () => {
  const game = await underWay();
  await game.call(QUILL);
  await game.reply(WREN, game.toOfficer(/call by Quill/), "Accept my thanks; I will look tomorrow.");
  expect((await game.state()).wins).toEqual([]);
  await game.reply(WREN, game.toOfficer(), "Accept.");
  expect((await game.state()).wins).toHaveLength(1);
});

test("a command with no token changes nothing until it is confirmed from the officer's own mailbox", async () => {
  const game = await underWay();
  const id = await game.call(QUILL);
  await game.write(WREN, BOT, "ruling", `accept ${id}`);
  await game.write(WREN, BOT, "ruling", "confirm");
  await game.reply(QUILL, game.toOfficer(/Please confirm/), "confirm");
  expect((await game.state()).wins).toEqual([]);
  await game.reply(WREN, game.toOfficer(/Please confirm/), "Yes please");
  expect((await game.state()).wins).toMatchObject([{ player: "Quill" }]);
});

test("accepting a second call after the first has won is refused, and undo takes a ruling back", async () => {
  const game = await underWay();
  const [first, second] = [await game.call(QUILL), await game.call(MARLO)];
  await game.order(`accept ${first}`);
  await expect(game.order(`accept ${second}`)).rejects.toThrow(/--overrule/);
  await expect(game.order(`undo ${first}`)).rejects.toThrow(/reason is needed/);
  await game.order(`undo ${first} too hasty`);
  expect((await game.state()).pending.map(({ id }) => id)).toEqual([first, second]);
});

test("the officer is told of a failed call, and can overrule it", async () => {
  const game = await underWay();
  await game.say(QUILL, COLLAR_DRAWS);
  await game.say(QUILL, callFor(plaintextIn(game.latest(QUILL.address))).replace("row 1", "row 2"));
  const { id } = await game.last();
  await game.reply(WREN, await game.brief(), `accept ${id} e plainly meant the top row`);
  expect((await game.state()).wins).toHaveLength(1);
});

test("the officer says what an unclear message meant, and the bot then draws", async () => {
  const game = await underWay();
  await game.say(MARLO, "I select a bingo board.");
  await expect(game.order(`accept ${(await game.last()).id}`)).rejects.toThrow(/says too little/);
  await game.reply(WREN, await game.brief(), `Q1 meant ${COLLAR_DRAWS}`);
  expect(plaintextIn(game.latest(MARLO.address))).not.toBe("");
});

test("an unknown sender is one question, the answer is remembered, and secrets still go to the contact address", async () => {
  const game = await underWay();
  const atWork = { nickname: "Wren", address: "q@work.example.org" };
  await game.say(atWork, COLLAR_DRAWS);
  await game.say(atWork, "I call bingo!");
  expect(game.sentTo(WREN.address, /question/)).toHaveLength(1);
  await game.reply(WREN, game.toOfficer(/question/), `who ${atWork.address} is Quill`);
  await game.say(atWork, "I deregister.");
  expect((await game.history()).slice(1).map(({ player, outcome }) => `${player} ${outcome}`)).toEqual([
    "Quill effective",
    "Quill ineffective",
    "Quill effective",
  ]);
  expect(game.sentTo(QUILL.address, /board/)).toHaveLength(1);
  expect(game.sentTo(atWork.address)).toEqual([]);
});

test("accepting a newcomer's registration lets eir selection count", async () => {
  const game = await underWay();
  const pip = { nickname: "P. Irrip", address: "pip@example.org" };
  await game.say(pip, `I register under the name Pip, and ${COLLAR_DRAWS}`);
  await game.reply(WREN, await game.brief(), "Q1 ok");
  expect((await game.state()).selections).toMatchObject([{ player: "Pip" }]);
  expect(plaintextIn(game.latest(pip.address))).not.toBe("");
});

test("a report is doubted by a claim of error, and ratifies two weeks after the denial is published", async () => {
  const game = await underWay();
  const report = await game.publishReport();
  const standing = async () => reportsOf(await game.game(), game.now)[0].standing;
  expect(await standing()).toBe("undoubted");
  await game.say(TANSY, "CoE on the Collar's report: bingo is paused.", report);
  const { id } = await game.last();
  await game.wait(3 * WEEK);
  expect(await standing()).toBe("doubted");
  await expect(game.order(`deny ${id} I resign as Collar.`)).rejects.toThrow(/would not read as meant/);
  await game.order(`deny ${id} It was unpaused on Monday.`);
  await game.reply(WREN, game.toOfficer(/Draft: Answer/), "approve");
  await game.wait(13 * DAY);
  expect(await standing()).toBe("undoubted");
  await game.wait(DAY);
  expect(await standing()).toBe("ratified");
});

test("a revision answers a claim of error", async () => {
  const game = await underWay();
  await game.say(TANSY, "CoE on the Collar's report: it leaves me out.", await game.publishReport());
  expect(await game.status()).toContain("claim of error");
  expect((await game.publishReport("revision")).subject).toMatch(/\[REVISION\]$/);
  const [original, revision] = reportsOf(await game.game(), game.now);
  expect(original).toMatchObject({ standing: "doubted", revisions: [revision.id] });
  expect(await game.status()).not.toContain("claim of error");
});

test("a pending call is recalled before a report ratifies, and accepting it afterwards needs confirmation", async () => {
  const game = await underWay();
  const id = await game.call(QUILL);
  await game.wait(MINUTE);
  expect((await game.publishReport()).body).toMatch(/PENDING CALLS\n-+\n- A call by Quill/);
  await game.wait(12.5 * DAY);
  expect(game.toOfficer().body.replace(/\s+/g, " ")).toContain(`rule on the pending call (entry ${id})`);
  await game.wait(2 * DAY);
  await expect(game.order(`accept ${id}`)).rejects.toThrow(/ratified report/);
  await game.order(`accept ${id} --confirm`);
  expect((await game.state()).wins).toHaveLength(1);
});

test("a draw cannot be undone, and a second one for the same player needs the officer's word", async () => {
  const game = await underWay();
  await game.say(QUILL, commitTo("A=1 B=1 salt=1"));
  const first = Number((await game.last()).id);
  await expect(game.order(`undo ${first + 1} bad luck`)).rejects.toThrow(/happens once/);
  await expect(game.order(`draw ${first}`)).rejects.toThrow(/only once/);
  await game.order(`reject ${first} void`);
  await game.say(QUILL, commitTo("A=1 B=1 salt=2"));
  expect((await game.state()).selections).toMatchObject([{ x: null }]);
  expect(game.toOfficer().body.replace(/\s+/g, " ")).toContain("already drawn for that player");
});
