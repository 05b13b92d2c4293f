// The built command, on real servers, with no officer and no regulations.
import { join } from "node:path";
import { expect, test } from "vitest";
import { collar, collarJson, collarOk, runningProcess, startCollar, until } from "../support/collar.js";
import { scratchFolder, scratchHome } from "../support/database.js";
import { BOT, letter, MARLO, post, QUILL, replyTo, WREN } from "../support/mail.js";
import { mailServers } from "../support/mail-servers.js";
import { START } from "./support/post-office.js";
import { SlackStandIn } from "./support/slack.js";
import { startCompetitive } from "./support/slack-bot.js";

const show = async (settings) => (await collarJson(settings, "zendo", "show", "1"))[0];

async function byMail(more = {}) {
  const { imap, smtp, settings: servers } = await mailServers();
  const settings = { COLLAR_ADDRESS: BOT, ...(await scratchHome()), ...servers, ...more };
  const mailTo = (who) => smtp.received.filter(({ to }) => to === who.address);
  /** Delivers a mail, and waits for the bot's answer to it. */
  const exchange = (raw) => {
    const id = /^Message-ID: (.*)/m.exec(raw)[1];
    imap.deliver(raw);
    return until("the bot's answer", () => smtp.received.find((mail) => mail.raw.includes(id)));
  };
  return {
    imap,
    smtp,
    settings,
    mailTo,
    bot: await runningProcess(settings),
    send: (who, text) => exchange(letter(who, text, { subject: "Hello" })),
    /** Replies to the latest mail, once one like `subject` has come. */
    reply: async (who, text, subject = /./) => {
      await until(`mail like ${subject}`, () => subject.test(mailTo(who).at(-1).subject));
      return exchange(replyTo(mailTo(who).at(-1), who, text));
    },
  };
}

test("a competitive game is played over IMAP and SMTP, through a kill and a restore in mid-vote", async () => {
  const { bot, send, reply, settings, smtp } = await byMail();
  await send(WREN, START);
  for (const student of [QUILL, MARLO]) await send(student, "zendo join 1");
  await reply(QUILL, "2 x :lemon: (🐘 👂)?\nstudents");
  await reply(MARLO, "yes", /vote on pattern 3/);
  const live = await collarOk(settings, "zendo", "show", "1", "--json");
  expect(JSON.parse(live)).toMatchObject({ turn: QUILL.address, winner: null, waiting: [{ vote: { ballots: {} } }] });
  expect(
    live + (await collarOk(settings, "zendo", "show", "1")) + (await collarOk(settings, "zendo", "list")),
  ).not.toContain("yellow");

  await bot.stop("SIGKILL");
  const file = join(scratchFolder(), "backup");
  await collarOk(settings, "backup", file);
  const moved = { ...settings, ...(await scratchHome()) };
  await collarOk(moved, "restore", file);
  await runningProcess(moved);

  await reply(QUILL, "👎", /vote on pattern 3/);
  await reply(WREN, "yes", /grade pattern 3/);
  await reply(QUILL, "guess: a banana", /guess or pass/);
  await reply(WREN, "contradicted by 2", /answer a guess/);
  await reply(QUILL, "guess: three items", /guess or pass/);
  await reply(WREN, "👎 3x🐘", /answer a guess/);
  await reply(MARLO, "⭐⭐?", /your turn/);
  await reply(WREN, "👍", /grade pattern 5/);
  await reply(MARLO, "guess: two of them\nare yellow", /guess or pass/);
  expect(smtp.received.map(({ body }) => body).join()).not.toContain("exactly two");
  expect((await reply(WREN, "correct", /answer a guess/)).subject).toContain("Marlo wins");

  expect(await show(moved)).toMatchObject({
    mode: "competitive",
    master: WREN.address,
    board: [
      { items: ["🍌", "🌻", "🐘"], meetsRule: true },
      { items: ["🍌", "🐘"], meetsRule: false },
      { items: ["🍋", "🍋", "(🐘 👂)"], meetsRule: true },
      { items: ["🐘", "🐘", "🐘"], meetsRule: false },
      { items: ["⭐", "⭐"], meetsRule: true },
    ],
    stones: { [QUILL.address]: 0, [MARLO.address]: 1 },
    turn: null,
    winner: MARLO.address,
    rule: "exactly two yellow things",
  });
  expect(new Set(smtp.received.map(({ to }) => to))).toEqual(new Set([WREN, QUILL, MARLO].map((who) => who.address)));
});

test("a friendly game is played over IMAP and SMTP while Slack refuses its token", async () => {
  const slack = await SlackStandIn.start();
  const { imap, send, reply, settings, mailTo, bot } = await byMail({
    ...slack.settings,
    COLLAR_SLACK_APP_TOKEN: "xapp-revoked",
  });
  await send(WREN, "zendo start\n👎 🍌\n👍 🐘");
  for (const student of [QUILL, MARLO]) await send(student, "zendo join 1");
  imap.deliver(replyTo(mailTo(QUILL).at(-1), QUILL, "leave", ["Auto-Submitted: auto-replied"]));
  await reply(QUILL, "🐍?\n🍋?");
  await reply(WREN, "yes\nno", /grade pattern 3/);

  imap.deliver(post(MARLO, "Look what I got", { subject: mailTo(MARLO).at(-1).subject }));
  expect((await reply(MARLO, "guess: with a leaked token")).body).toContain("lacked your code");
  await reply(MARLO, "guess: grey things");
  await reply(QUILL, "guess: animals");
  await reply(WREN, "contradicted by 3\ncorrect", /answer a guess/);

  const game = await show(settings);
  expect(game).toMatchObject({ mode: "friendly", winner: QUILL.address, stones: {}, guesses: [{}, {}] });
  expect(game.board.map(({ meetsRule }) => meetsRule)).toEqual([false, true, true, false]);
  const status = await collarOk(settings, "status");
  expect(status).toContain("COLLAR_SLACK_APP_TOKEN");
  expect(status + bot.output.stderr).not.toMatch(/xapp-revoked|xoxb-secret/);
  expect((await bot.stop()).status).toBe(0);
});

test("a Slack-only bot needs nothing but its tokens, and a kill in mid-vote loses no vote", async () => {
  const slack = await SlackStandIn.start();
  const settings = { ...(await scratchHome()), ...slack.settings };
  const started = async () => {
    const bot = startCollar(settings, "run");
    await until("the connection", () => bot.output.stderr.includes("Connected to Slack"));
    return bot;
  };
  expect(await collarJson(settings, "doctor")).toMatchObject(
    ["settings", "Slack", "database"].map((part) => ({ part, verdict: "ok" })),
  );
  const first = await started();
  startCompetitive(slack);
  const [pattern, students] = [slack.post("UANN", ":lemon::lemon:?"), slack.post("UANN", "students")];
  slack.react("UBOB", students, "+1");
  await until("the acknowledgements", () => slack.unacknowledged.size === 0);
  await first.stop("SIGKILL");
  slack.react("UANN", students, "+1");

  const second = await started();
  slack.react("UMO", pattern, "+1");
  slack.post("UANN", "guess: two yellow things");
  slack.post("UMO", "correct");
  await until("the win", () => slack.said().join().includes("wins!"));
  expect(new Set(slack.said()).size).toBe(slack.said().length);
  expect(await show(settings)).toMatchObject({ master: "UMO", stones: { UANN: 1, UBOB: 2 }, winner: "UANN" });
  expect(await second.stop()).toMatchObject({ status: 0, stdout: "" });
});

test("a missing Slack token, an unknown game and a wrong call each say what to do", async () => {
  const home = await scratchHome();
  const refused = (status, text) => ({ status, stdout: "", stderr: expect.stringContaining(text) });
  const half = { ...home, COLLAR_SLACK_BOT_TOKEN: "xoxb-1", COLLAR_SLACK_API_URL: (await SlackStandIn.start()).url };
  expect(await collar(half, "run")).toEqual(refused(2, "COLLAR_SLACK_APP_TOKEN is not set"));
  expect(await collarJson(home, "zendo", "list")).toEqual([]);
  expect(await collar(home, "zendo", "show", "99999999999", "--json")).toEqual(refused(1, "collar zendo list"));
  expect(await collar(home, "zendo", "show", "first")).toEqual(refused(2, "by its number"));
});

test("the demo plays a game to its win", async () => {
  const printed = await collarOk({}, "demo", "zendo", "--once");
  expect(printed).toContain("so the stone is");
  expect(printed).toContain('Marlo won. The rule was "exactly two yellow things"');
});
