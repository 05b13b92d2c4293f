import { expect, test } from "vitest";
import { slackBot, startCompetitive } from "./support/slack-bot.js";

test("a competitive game is played by posts and reactions, with every event delivered twice", async () => {
  const bot = await slackBot();
  const { slack } = bot;
  slack.repeating = true;
  startCompetitive(slack);
  slack.post("UMO", "rule: exactly two yellow things", { channel: "DUMO" });
  slack.post("UBOB", ":snake:?");
  slack.post("UANN", "Anyone for :pizza: at noon today?");
  slack.post("UANN", ":lemon: ears?");
  const pattern = slack.post("UANN", "2x :lemon: :wave::skin-tone-4: :party-parrot:?");
  const students = slack.post("UANN", "students");
  slack.react("UBOB", pattern, "+1");
  slack.react("UBOB", students, "+1");
  slack.react("UBOB", students, "thumbsdown::skin-tone-3");
  slack.react("UANN", students, "thumbsup");
  expect((await bot.game()).waiting).toMatchObject([
    { items: ["🍋", "🍋", "👋🏽", ":party-parrot:"], vote: { open: true } },
  ]);
  slack.unreact("UBOB", students, "+1");
  slack.react("UMO", pattern, "+1::skin-tone-2");
  expect(await bot.game()).toMatchObject({ stones: { UANN: 2, UBOB: 1 }, turn: "UANN", rule: null });

  slack.post("UANN", "guess: a banana &amp; <!channel>");
  slack.post("UMO", "contradicted by 2");
  slack.post("UANN", "guess: three things or more");
  slack.post("UMO", ":-1: 3x :elephant:");
  slack.post("UANN", "pass");
  slack.react("UMO", slack.post("UBOB", ":star::star:?"), "+1");
  await bot.quiet();
  expect([...slack.said(), ...slack.whispers.map(({ text }) => text)].join()).not.toContain("exactly two");
  slack.post("UBOB", "guess: two yellow");
  slack.post("UMO", "correct");
  await bot.quiet();

  const game = await bot.game();
  expect(game).toMatchObject({ winner: "UBOB", stones: { UANN: 1, UBOB: 0 }, rule: "exactly two yellow things" });
  expect(game.board.map((laid) => laid.meetsRule)).toEqual([true, false, true, false, true]);
  const rosters = slack.said().flatMap((text) => text.match(/^Stones: .*/gm) ?? []);
  expect(rosters.map((roster) => roster.match(/\d/g).join(""))).toEqual(["1", "11", "21", "11", "21", "11", "10"]);
  expect(slack.said().join()).toContain("Bob &lt;b&gt;");
  expect(slack.said().join()).not.toMatch(/<(?!@U[A-Z]+>)/);
  expect(slack.said().at(-1)).toContain("exactly two yellow things");
  expect(slack.said("DUMO")).toEqual([expect.stringContaining("is lodged")]);
  expect(slack.whispers).toMatchObject([
    { user: "UMO", text: expect.stringContaining("direct message") },
    { user: "UBOB", text: expect.stringContaining("not your turn") },
    { user: "UANN", text: expect.stringContaining("»ears«") },
    { user: "UBOB", text: expect.stringContaining('react to the "students" post') },
  ]);
  const times = slack.calls.filter(({ method, form }) => method === "chat.postMessage" && form.channel === "C1");
  for (const [index, call] of times.slice(1).entries()) expect(call.at - times[index].at).toBeGreaterThan(990);
});

test("a friendly game is set up post by post, beside another channel's, and the earliest right guess wins", async () => {
  const bot = await slackBot();
  const { slack } = bot;
  slack.post("UANN", ":lemon:?");
  slack.post("UMO", "zendo start");
  slack.post("UANN", "zendo start");
  slack.post("UMO", "zendo start\nrule: told to all", { channel: "C2" });
  slack.post("UMO", "rule: which?", { channel: "DUMO" });
  slack.post("UMO", "rule 1: an animal", { channel: "DUMO" });
  slack.post("UMO", ":thumbsup: :elephant:");
  slack.post("UMO", ":tada:");
  slack.react("UMO", slack.post("UMO", ":banana:"), "-1");
  const [first, second] = [slack.post("UANN", "(:snake: :ear:)?"), slack.post("UBOB", ":lemon:?")];
  slack.react("UMO", second, "-1");
  slack.react("UBOB", first, "-1");
  slack.post("UMO", "yes");
  expect((await bot.game()).waiting).toMatchObject([{ number: 3 }]);
  slack.react("UMO", first, "+1");
  const guesses = ["UANN", "UBOB", "UANN"].map((user, index) => slack.post(user, `guess: try ${index}`));
  slack.post("UMO", "correct", { thread_ts: guesses[2].ts });
  slack.react("UMO", guesses[0], "-1");
  slack.post("UMO", ":+1: :bee:");
  slack.react("UMO", guesses[1], "+1");
  expect((await bot.game()).winner).toBeNull();
  slack.post("UMO", "correct", { thread_ts: guesses[1].ts });
  slack.post("UMO", "zendo abandon", { channel: "C2" });
  await bot.quiet();

  expect(await bot.game()).toMatchObject({ mode: "friendly", winner: "UBOB", rule: "an animal", stones: {} });
  expect((await bot.game()).board.map((laid) => laid.meetsRule)).toEqual([true, false, true, false, true]);
  expect(await bot.game(2)).toMatchObject({ phase: "abandoned", rule: null });
  expect(await bot.game(3)).toBeNull();
  expect(slack.said().join()).toContain("discouraged");
  expect(slack.said().join()).not.toContain("Stones");
  expect(slack.said("DUMO")[0]).toContain("games 1 and 2");
});

test("edits and deletions count before the grade and not after, and the other thumb regrades", async () => {
  const bot = await slackBot();
  const { slack } = bot;
  const waiting = async () => (await bot.game()).waiting.map(({ shown, vote }) => [shown, vote !== null]);
  startCompetitive(slack);
  const mistyped = slack.post("UANN", ":lemon: :+1:?");
  slack.edit(mistyped, ":lemon:?");
  expect(await waiting()).toEqual([["🍋", false]]);
  slack.edit(mistyped, ":bee:? students");
  expect(await waiting()).toEqual([["🐝", true]]);
  slack.edit(mistyped, ":elephant::banana:?");
  expect(await waiting()).toEqual([]);

  const deleted = slack.post("UANN", ":snake:?");
  slack.delete(slack.post("UANN", "students"));
  slack.react("UMO", mistyped, "+1");
  expect(await waiting()).toEqual([["🐍", false]]);
  slack.delete(deleted);
  const pattern = slack.post("UANN", ":star:? students");
  slack.react("UBOB", pattern, "+1");
  slack.react("UMO", pattern, "+1");
  slack.edit(pattern, ":moon:?");
  expect(await bot.game()).toMatchObject({ stones: { UANN: 1, UBOB: 2 }, board: [{}, {}, { number: 3, shown: "⭐" }] });
  slack.react("UMO", pattern, "-1");
  slack.unreact("UMO", pattern, "+1");
  slack.delete(pattern);
  slack.delete(slack.post("UANN", "guess: second thoughts"));
  slack.edit(slack.post("UANN", "guess: yelow"), "guess: yellow");
  expect(await bot.game()).toMatchObject({
    stones: { UANN: 0, UBOB: 1 },
    board: [{}, {}, { meetsRule: false }],
    guesses: [{ text: "yellow" }],
  });
});

test("a reaction that arrives before its post still counts, and a stale retry does not undo a newer change", async () => {
  const bot = await slackBot();
  const { slack } = bot;
  startCompetitive(slack);
  const post = { type: "message", channel: "C1", user: "UANN", text: ":lemon:? students", ts: "9000000000.000001" };
  const reaction = { user: "UBOB", reaction: "+1", item: { channel: "C1", ts: post.ts } };
  slack.emit({ ...reaction, type: "reaction_removed", event_ts: "9000000002.000000" });
  slack.emit({ ...reaction, type: "reaction_added", event_ts: "9000000001.000000" });
  slack.react("UANN", post, "+1");
  slack.emit({ type: "message", channel: "C1", text: 7 });
  slack.emit(post);
  slack.react("UMO", post, "+1");
  expect((await bot.game()).stones).toEqual({ UANN: 2, UBOB: 1 });
});
