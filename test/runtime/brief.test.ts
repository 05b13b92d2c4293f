import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readSentences } from "../../src/language/announcements.js";
import { renderLetter } from "../../src/lib/templates.js";
import { DAY, HOUR, MINUTE, WEEK } from "../../src/lib/time.js";
import { readEdition } from "../../src/offices/collar/bingo/regulations/read.js";
import { COLLAR_LANGUAGE } from "../../src/offices/collar/language.js";
import { agoranText, callFor, commitTo, MONDAY, openGame, plaintextIn } from "../support/game.js";
import { BOT, COLLAR_DRAWS, MARLO, OFFICIAL, QUILL, TANSY, UNPAUSE, WREN } from "../support/mail.js";

const REPORT = /Weekly report/;
const UNSURE = "If it is sunny, I select a bingo board by the Collar-draws method.";
const CLAIM = "Claim of error on the latest Collar's report: my board is missing.";

/** A round under way, and its first report published. `mails` are those to the officer since. */
async function underWay(settings = {}) {
  const game = await openGame({ settings });
  await game.say(WREN, UNPAUSE);
  await game.reply(WREN, game.toOfficer(REPORT), "approve");
  const mails = () => game.sentTo(WREN.address).slice(1);
  const posts = () => game.sentTo(OFFICIAL).slice(1);
  const nextBrief = async () => {
    const before = game.sentTo(WREN.address, REPORT).length;
    while (game.sentTo(WREN.address, REPORT).length === before) await game.wait(12 * HOUR);
    return game.toOfficer(REPORT);
  };
  const call = async () => {
    await game.say(QUILL, COLLAR_DRAWS);
    await game.say(QUILL, callFor(plaintextIn(game.latest(QUILL.address))));
    return game.toOfficer(/call by Quill/);
  };
  return Object.assign(game, { mails, posts, nextBrief, call });
}

const flat = ({ body }) => body.replace(/\s+/g, " ");

test("one reply answers every question, adds a note and publishes the report with them worked in", async () => {
  const game = await underWay();
  await game.wait(3 * DAY);
  await game.say(MARLO, UNSURE);
  await game.say(QUILL, UNSURE);
  await game.say(TANSY, CLAIM);
  const brief = await game.nextBrief();
  expect(flat(brief)).toContain("Q1. Marlo seems to want a Collar-draws board. Count it?");
  expect(flat(brief).match(/my board is missing/g)).toHaveLength(1);
  await game.reply(WREN, brief, "1. accept\nQ2 no\nQ3 no, You never selected.\nnote: Hello all.\n\nApproved, thanks!");
  await game.wait(6 * DAY);
  expect(game.mails()).toEqual([brief]);
  const [denial, report] = game.posts();
  expect(denial.body).toContain("You never selected.");
  expect(report.body.match(/^\w+(?= +\S+-draws? +\d)/gm)).toEqual(["Marlo"]);
  expect(report.body).toContain("Hello all.");
  expect((await game.state()).pending).toEqual([]);
});

test("approve alone rules on nothing, and the same brief can be answered later", async () => {
  const game = await underWay();
  await game.say(MARLO, UNSURE);
  const brief = await game.nextBrief();
  await game.reply(WREN, brief, "approve");
  expect(brief.body).toContain(game.posts()[0].body);
  expect((await game.state()).pending).toHaveLength(1);
  await game.reply(WREN, brief, "Q1 accept");
  expect((await game.state()).selections).toHaveLength(1);
  expect(game.mails()).toEqual([brief]);
  await game.reply(WREN, brief, "roster remove Quill");
  expect(game.toOfficer().subject).toContain("Please confirm");
});

test("a report that was asked for afresh is shown before it is published", async () => {
  const game = await underWay();
  await game.reply(WREN, await game.nextBrief(), "draft\napprove");
  expect(game.posts()).toEqual([]);
  await game.reply(WREN, game.toOfficer(), "approve");
  expect(game.toOfficer().body).toContain(game.posts()[0].body);
});

test.for(["Q7 accept", "Q1 accept if e meant it", "Q1 ok?", "reject 999 No."])(
  "%j rules on nothing, holds back the approval, and is answered",
  async (answer) => {
    const game = await underWay();
    await game.say(MARLO, UNSURE);
    await game.reply(WREN, await game.nextBrief(), `${answer}\napprove`);
    expect(game.posts()).toEqual([]);
    expect((await game.state()).pending).toHaveLength(1);
    expect(game.toOfficer().subject).toContain("result of your mail");
    await game.reply(WREN, game.toOfficer(), "Q1 ok, approve");
    expect(game.posts()).toHaveLength(1);
    expect((await game.state()).pending).toEqual([]);
  },
);

test("one reply accepts a call and publishes the announcement shown, and the next brief offers a new round", async () => {
  const game = await underWay();
  const mail = await game.call();
  await game.reply(WREN, mail, "accept\napprove");
  const [win] = game.posts();
  expect(flat(win)).toMatch(/Winner: Quill Time: 2026-08-03 09:04 UTC Pattern: row 1.*Event \d+.*paused.*Herald/);
  for (const line of win.body.trim().split("\n")) expect(mail.body).toContain(line);
  const brief = await game.nextBrief();
  expect(flat(brief)).toMatch(/Quill won.*Open a new round/);
  await game.reply(WREN, brief, "Q1 ok\napprove");
  expect(game.posts().map(({ subject }) => subject.slice(9, 22))).toEqual([
    "Bingo: Quill ",
    "Weekly report",
    "A new round o",
  ]);
  expect((await game.state()).bingoState).toBe("unpaused");
  expect(game.mails()).toEqual([mail, brief]);
});

test("a win that two mails showed is announced once, though both are answered", async () => {
  const game = await underWay();
  // Late in the week, so that the call's token still holds when the brief comes.
  await game.wait(4 * DAY);
  const mail = await game.call();
  const { id } = await game.last();
  const brief = await game.nextBrief();
  for (const shown of [mail, brief]) await game.reply(WREN, shown, `accept ${id}\napprove`);
  expect(game.posts().filter(({ subject }) => subject.includes("has won"))).toHaveLength(1);
});

test("under a call, approve alone does nothing, and a bare accept leaves the announcement for the brief", async () => {
  const game = await underWay();
  const mail = await game.call();
  await game.reply(WREN, mail, "approve");
  expect((await game.state()).wins).toEqual([]);
  await game.reply(WREN, mail, "accept");
  expect(await game.status()).toContain("Quill has won");
  const brief = await game.nextBrief();
  expect(game.posts()).toEqual([]);
  await game.reply(WREN, brief, "approve");
  expect(game.posts()).toHaveLength(2);
  expect((await game.state()).bingoState).toBe("paused");
});

test("a win while the report waits costs no second draft of it", async () => {
  const game = await underWay();
  const brief = await game.nextBrief();
  const mail = await game.call();
  await game.reply(WREN, mail, "accept\napprove");
  await game.wait(DAY);
  expect(game.posts()).toHaveLength(1);
  await game.reply(WREN, brief, "approve");
  expect(game.latest(OFFICIAL, REPORT).body).toMatch(/^Bingo state: paused/m);
  expect(game.mails()).toEqual([brief, mail]);
});

test("a draft asked for with no token takes one round trip, and a forger's goes into no other mail", async () => {
  const game = await underWay();
  await game.write(WREN, BOT, "hi", "draft intent");
  await game.reply(WREN, game.toOfficer(/Intent/), "approve");
  expect(game.posts()).toHaveLength(1);
  const brief = await game.nextBrief();
  await game.write(WREN, BOT, "hi", "note: I am a fool.\napprove");
  await game.write(WREN, BOT, "hi", "note: I am a fool.");
  expect(flat(game.toOfficer())).toContain("If that was not you");
  await game.reply(WREN, brief, "approve");
  await game.reply(WREN, await game.nextBrief(), "approve");
  expect(game.posts().map(({ body }) => body.includes("fool"))).toEqual([false, false, false]);
});

test("draws cost one mail a day, and a later one goes with the next day's", async () => {
  const game = await underWay();
  await game.say(QUILL, commitTo("A=1 B=2 salt=x"));
  await game.wait(MINUTE);
  await game.reply(WREN, game.toOfficer(/draws/), "approve");
  await game.say(MARLO, commitTo("A=1 B=2 salt=y"));
  await game.say(TANSY, commitTo("A=1 B=2 salt=z"));
  await game.wait(HOUR);
  expect(game.mails()).toHaveLength(1);
  await game.wait(DAY);
  await game.reply(WREN, game.toOfficer(/draws/), "approve");
  expect(game.posts().map(({ body }) => body.match(/I draw/g).length)).toEqual([1, 2]);
  expect(game.mails()).toHaveLength(2);
});

test("the standing approval announces draws and nothing else, and is on the record and in one brief", async () => {
  const game = await underWay({ COLLAR_AUTO_PUBLISH: "Draws" });
  await game.say(QUILL, commitTo("A=1 B=2 salt=x"));
  await game.say(MARLO, commitTo("A=1 B=2 salt=y"));
  await game.say(TANSY, commitTo("A=1 B=2 salt=z").replace("I select", "If it is sunny, I select"));
  await game.wait(5 * MINUTE);
  expect(game.posts().map(({ body }) => body.match(/I draw/g).length)).toEqual([2]);
  const { entries } = await game.app.read((context) => context.replay());
  expect(entries.filter(({ body }) => body.type === "standing-approval")).toHaveLength(1);
  expect(game.mails()).toEqual([]);
  expect(flat(await game.nextBrief())).toContain("X and Y for Quill, Marlo went out on your standing approval");
  expect(flat(await game.nextBrief())).not.toContain("standing approval");
  expect(game.posts()).toHaveLength(1);
});

test("a win on any of Agora's own events can be announced", ({ skip }) => {
  const { events } = readEdition(readFileSync(agoranText("acorn-2026-07-26.txt", skip), "utf8"));
  const win = { player: QUILL, at: MONDAY };
  const { body } = renderLetter("offices/collar/public/win", { win, pattern: "row 1", events, due: MONDAY });
  expect(body.match(/^- Event/gm)).toHaveLength(39);
  expect(readSentences(body, [COLLAR_LANGUAGE])).toEqual([]);
});

test("a daily brief comes only on days with news", async () => {
  const game = await underWay({ COLLAR_BRIEF: "daily" });
  await game.wait(DAY);
  expect(game.mails()).toEqual([]);
  await game.say(MARLO, UNSURE);
  await game.say(QUILL, UNSURE);
  expect(game.mails()).toHaveLength(1);
  for (let day = 0; day < 3; day++) await game.wait(DAY);
  expect(game.mails().map(({ body }) => body.match(/^Q\d\./gm).length)).toEqual([1, 1]);
});

test("a claim that the brief has shown is recalled two days before its deadline", async () => {
  const game = await underWay();
  await game.wait(5 * DAY);
  await game.say(TANSY, CLAIM);
  await game.reply(WREN, await game.nextBrief(), "approve");
  for (let waited = 0; waited < WEEK - DAY; waited += 12 * HOUR) await game.wait(12 * HOUR);
  expect(game.mails().map(({ subject }) => /Reminder/.test(subject))).toEqual([false, true]);
});

test("a quiet brief is short, and a reminder does not repeat it", async () => {
  const game = await underWay();
  for (const player of [QUILL, MARLO, TANSY]) await game.say(player, COLLAR_DRAWS);
  await game.reply(WREN, await game.nextBrief(), "approve");
  const brief = await game.nextBrief();
  expect(brief.body.trimEnd().split("\n").length).toBeLessThanOrEqual(45);
  await game.wait(5.5 * DAY);
  const reminder = game.toOfficer(/Reminder/);
  expect(reminder.body.split("\n").length).toBeLessThan(10);
  await game.reply(WREN, reminder, "ok");
  expect(brief.body).toContain(game.posts().at(-1).body);
});

test("nothing is suggested for public mail whose copy has not come back", async () => {
  const game = await underWay();
  const brief = await game.nextBrief();
  const { post } = game;
  let swallowed = 0;
  game.post = {
    send: async (envelope, raw, begin) => {
      if (envelope.to !== OFFICIAL) return post.send(envelope, raw, begin);
      if (await begin()) swallowed++;
      return { fate: "sent" };
    },
  };
  await game.reply(WREN, brief, "approve");
  await game.wait(DAY);
  for (const words of ["Q1 ok", "yes", "Q1 go ahead"]) await game.reply(WREN, game.toOfficer(), words);
  expect(swallowed).toBe(1);
  await game.reply(WREN, game.toOfficer(), "It is not in the archive. Send it again.");
  expect(swallowed).toBe(2);
});
