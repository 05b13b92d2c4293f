import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { BOT_SCOPES, checkSlack } from "../../src/transport/slack/check.js";
import { escaped, inPosts, plainText } from "../../src/transport/slack/text.js";
import { SlackStandIn } from "./support/slack.js";
import { eventually, slackBot, startCompetitive } from "./support/slack-bot.js";

test("a 429 is waited out in its own channel alone, and a post whose reply is lost is not repeated", async () => {
  const bot = await slackBot();
  const { slack } = bot;
  slack.limited = "C1";
  slack.post("UMO", "zendo start");
  await eventually(() => slack.calls.some(({ fault }) => fault === "429"));
  slack.post("UANN", "zendo start", { channel: "C2" });
  await eventually(() => slack.said("C2").length > 0);
  slack.limited = null;
  await bot.quiet();
  const calls = slack.calls.filter(({ method }) => method === "chat.postMessage");
  const [refused, repeated] = calls.filter(({ form }) => form.channel === "C1");
  expect(repeated.at - refused.at).toBeGreaterThanOrEqual(2000);

  slack.faults["chat.postMessage"] = ["lost-reply", "internal_error"];
  slack.post("UANN", "zendo join");
  slack.post("UBOB", "zendo join");
  await bot.quiet();
  expect(slack.said().map((text) => text.slice(0, 3))).toEqual(["Mo ", "Ann", "Bob"]);
  expect(await bot.troubles()).toEqual([]);
});

test("a revoked token is reported without being shown, and nothing is lost once it is replaced", async () => {
  const bot = await slackBot();
  const { slack } = bot;
  slack.post("UMO", "zendo start");
  await bot.quiet();
  slack.tokens.delete("xoxb-secret-bot");
  slack.post("UANN", "zendo join");
  await eventually(async () => (await bot.troubles()).length > 0);
  expect(await bot.troubles()).toMatchObject([{ message: expect.stringContaining("COLLAR_SLACK_BOT_TOKEN") }]);

  slack.tokens = new Set(["xoxb-secret-bot"]);
  slack.hangUp();
  const trouble = await eventually(async () => (await bot.troubles()).find(({ part }) => part === "slack"));
  expect(trouble.message).toMatch(/refuses COLLAR_SLACK_APP_TOKEN \(invalid_auth\)/);
  expect(trouble.message).not.toContain("secret");

  await bot.stop();
  slack.post("UBOB", "zendo join");
  slack.tokens = new Set(["xapp-new", "xoxb-new"]);
  await bot.start();
  await bot.quiet();
  // Ann's name could not be looked up when she joined.
  expect(slack.said().map((text) => text.split(" ")[0])).toEqual(["Mo", "<@UANN>", "Bob"]);
  expect(await bot.troubles()).toEqual([]);
});

test("after a restart in mid-vote, changed votes, the grade and whole later turns are caught up", async () => {
  const bot = await slackBot();
  const { slack } = bot;
  startCompetitive(slack);
  const [pattern, students] = [slack.post("UANN", ":lemon:?"), slack.post("UANN", "students")];
  slack.react("UBOB", students, "+1");
  await bot.handled();
  await bot.stop();

  slack.post("UMO", "rule: lodged meanwhile", { channel: "DUMO" });
  slack.react("UANN", students, "-1");
  slack.unreact("UBOB", students, "+1");
  slack.react("UBOB", students, "-1");
  slack.react("UMO", pattern, "-1");
  slack.post("UANN", "pass");
  const next = slack.post("UBOB", "2x :star:?");
  slack.post("UANN", "guess: out of turn");
  const vote = slack.post("UBOB", "students", { thread_ts: next.ts });
  slack.react("UBOB", vote, "+1");
  slack.react("UMO", next, "+1");
  slack.post("UBOB", "guess: two yellow things");
  slack.post("UMO", "correct");
  slack.faults["conversations.history"] = ["429"];
  await bot.start();

  const game = await bot.game();
  expect(game).toMatchObject({ winner: "UBOB", stones: { UANN: 2, UBOB: 2 }, rule: "lodged meanwhile" });
  expect(game.board.map((laid) => laid.meetsRule)).toEqual([true, false, false, true]);
  expect(slack.calls.filter(({ method, form }) => method === "reactions.get" && form.full !== "true")).toEqual([]);
});

test("a game that was started, set up and given its rule during downtime is found in order", async () => {
  const bot = await slackBot();
  const { slack } = bot;
  slack.post("UANN", "Good morning");
  await bot.handled();
  await bot.stop();
  slack.post("UMO", "zendo start");
  slack.post("UMO", "rule: an animal", { channel: "DUMO" });
  slack.react("UMO", slack.post("UMO", ":elephant:"), "+1");
  slack.react("UMO", slack.post("UMO", ":banana:"), "-1");
  slack.post("UANN", "guess: grey");
  slack.react("UMO", slack.post("UMO", ":bee:"), "+1");
  slack.post("UANN", "guess: alive");
  slack.post("UMO", "correct");
  await bot.start();
  expect(await bot.game()).toMatchObject({
    rule: "an animal",
    board: [{ meetsRule: true }, { meetsRule: false }, { shown: "🐝", origin: "counter-example" }],
    guesses: [{ verdict: "countered" }, { verdict: "correct" }],
  });
});

test("a dropped connection is redialled, and edits and deletions made meanwhile are found", async () => {
  const bot = await slackBot();
  const { slack } = bot;
  slack.post("UMO", "zendo start\n:+1: :elephant:\n:-1: :banana:");
  const [edited, deleted] = [slack.post("UANN", ":lemon:?"), slack.post("UBOB", ":bee:?")];
  await bot.handled();
  // The first catching up fails, so a live event must wait behind the gap.
  slack.faults["reactions.get"] = ["internal_error"];
  slack.hangUp();
  await eventually(() => !slack.connected);
  slack.edit(edited, ":snake:?");
  slack.delete(deleted);
  slack.post("UBOB", ":star:?");
  await eventually(() => slack.calls.some(({ fault }) => fault === "internal_error"));
  slack.post("UANN", ":cat:?");
  await eventually(async () => (await bot.game()).waiting.length === 3);
  expect((await bot.game()).waiting.map(({ shown }) => shown)).toEqual(["🐍", "⭐", "🐱"]);
});

test("the check names the token or the scope that is at fault", async () => {
  const slack = await SlackStandIn.start();
  const access = { appToken: "xapp-secret-app", botToken: "xoxb-secret-bot", apiUrl: slack.url };
  expect(await checkSlack(access)).toContain("Both tokens work");
  await expect(checkSlack({ ...access, appToken: "wrong" })).rejects.toThrow("COLLAR_SLACK_APP_TOKEN");
  await expect(checkSlack({ ...access, botToken: "wrong" })).rejects.toThrow("COLLAR_SLACK_BOT_TOKEN");
  slack.scopes = BOT_SCOPES.filter((scope) => scope !== "im:write");
  await expect(checkSlack(access)).rejects.toThrow("lacks im:write");
});

test("the manifest asks for exactly the scopes that are checked", () => {
  const manifest = readFileSync("examples/slack-manifest.yml", "utf8");
  expect(manifest.match(/(?<=^ +- )\w+:\w+/gm).sort()).toEqual(BOT_SCOPES.toSorted());
});

test("text stays text on the way out, is restored on the way in, and is cut between lines", () => {
  const typed = "<!channel> & <@U1> &lt;";
  expect(escaped(typed)).toBe("&lt;!channel&gt; &amp; &lt;@U1&gt; &amp;lt;");
  expect(plainText(escaped(typed))).toBe(typed);
  expect(plainText("<@U1|ann> <http://a.example|a.example> \u0002U2\u0003")).toBe("@U1 a.example  U2 ");
  const lines = Array(100).fill("x".repeat(99)).join("\n");
  expect([inPosts(lines).length, inPosts(lines).join("\n")]).toEqual([3, lines]);
});

test.for(["thread_not_found", "not_allowed_token_type"])("a thread that gives %s loses no other move", async (code) => {
  const bot = await slackBot();
  const { slack } = bot;
  slack.post("UMO", "zendo start");
  await bot.quiet();
  await bot.stop();
  slack.post("UANN", "zendo join");
  slack.post("UBOB", "zendo join", { thread_ts: slack.post("UMO", "Who else?").ts });
  // The newest thread is asked for first.
  slack.post("UANN", "Noon?", { thread_ts: slack.post("UBOB", "Lunch?").ts });
  slack.faults["conversations.replies"] = [code];
  await bot.start();
  await bot.quiet();
  expect(slack.calls.filter(({ fault }) => fault === code)).toHaveLength(1);
  expect(slack.said().map((text) => text.slice(0, 3))).toEqual(["Mo ", "Ann", "Bob"]);
  expect(slack.calls.filter(({ method }) => method === "conversations.replies")).toHaveLength(2);
});
