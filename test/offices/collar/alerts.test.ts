import { expect, test } from "vitest";
import { inventedAbsurdorsReport, inventedCaseFile, inventedResolution } from "../../../src/demo/invented-reports.js";
import { DAY, HOUR, MINUTE } from "../../../src/lib/time.js";
import { layOut, secretDrawBoard } from "../../../src/offices/collar/bingo/board.js";
import { readCollarDrawsPlaintext } from "../../../src/offices/collar/bingo/plaintext.js";
import { collarOk } from "../../support/collar.js";
import { scratchFolder } from "../../support/database.js";
import { callFor, commitTo, EDITION, openGame, plaintextIn } from "../../support/game.js";
import { inventedRuleset } from "../../support/invented-reports.mjs";
import { BOT, COLLAR_DRAWS, letter, MARLO, QUILL, TANSY, UNPAUSE, WREN } from "../../support/mail.js";
import { openServedGame } from "../../web/support.js";
import { JUDGED_TRUE, OOPS, PRIME, postReport, UNOPPOSED, withEvents } from "./evidence/support.js";

const ALERT = /New evidence/;
const SITE = "https://bingo.example.org";
const SECRET = "A=62 B=91 salt=cd613e30d8f16adf91b7584a2265b1f5";
const VEBLEN = "the Veblen's cost exceeds 30";
const RIBBON = "any player is awarded a lime ribbon";
const flat = ({ body }) => body.replace(/\s+/g, " ");
const eventsNamed = ({ body }) => [...body.matchAll(/^Event (\d+):/gm)].map(([, event]) => Number(event));

/** Quill selects, and the top row of eir board is given these events. No other event can be found. */
async function playing(
  method: "collar" | "secret",
  texts: string[],
  open = openGame,
  settings = { COLLAR_SITE_URL: SITE },
) {
  const game = await open({ settings });
  await game.say(WREN, UNPAUSE);
  await game.say(QUILL, method === "collar" ? COLLAR_DRAWS : commitTo(SECRET));
  const confirmation = game.latest(QUILL.address);
  const plaintext = method === "collar" ? plaintextIn(confirmation) : SECRET;
  const [draw] = (await game.state()).selections;
  const [row] =
    method === "collar"
      ? layOut(readCollarDrawsPlaintext(plaintext))
      : secretDrawBoard(EDITION, { a: 62, b: 91, ...draw }).squares;
  const textOf = ({ number }) => [number, texts[row.indexOf(number)] ?? `kettle ${number} boils`];
  await withEvents(game, Object.fromEntries(EDITION.events.map(textOf)));
  const ask = async (words: string, from = QUILL) => {
    const before = game.sentTo(from.address).length;
    await game.write(from, BOT, "hello", words);
    return game.sentTo(from.address)[before];
  };
  /** The alerts that Quill gets within five minutes of something. */
  const alertsAfter = async (happening: () => Promise<unknown>) => {
    const [before, began] = [game.sentTo(QUILL.address, ALERT).length, game.now];
    await happening();
    await game.wait(Math.max(0, began + 6 * MINUTE - game.now));
    return game.sentTo(QUILL.address, ALERT).slice(before);
  };
  const reports = {
    resolution: (number = 9001, title = "Whoops") =>
      postReport(game, MARLO, inventedResolution([{ number, title, against: [] }])),
    judgement: (number = 4201, caller = "Marlo") =>
      postReport(game, TANSY, inventedCaseFile({ number, caller, judge: "Wren", verdict: "TRUE", at: game.now })),
    veblen: () => postReport(game, TANSY, inventedAbsurdorsReport({ at: game.now, height: 3, cost: 31 })),
    ruleset: (count: number) => postReport(game, MARLO, inventedRuleset({ at: game.now, count })),
  };
  return Object.assign(game, { confirmation, plaintext, draw, row, ask, alertsAfter, reports });
}

async function acceptTheCall(game) {
  await game.reply(WREN, game.toOfficer(/call by Quill/), "accept");
  expect((await game.state()).wins).toMatchObject([{ player: "Quill" }]);
}

test("a Collar-draws player learns of eir line only from alerts, posts the call in one, and wins", async () => {
  const game = await playing("collar", [OOPS, UNOPPOSED, JUDGED_TRUE, VEBLEN, RIBBON]);
  const { row, reports, alertsAfter } = game;
  expect(game.confirmation.body).toContain('"alerts on"');
  await game.reply(QUILL, game.confirmation, "alerts on");
  const toOfficer = game.sentTo(WREN.address).length;

  const together = await alertsAfter(() => reports.resolution().then(() => reports.judgement()));
  expect(together.map(eventsNamed)).toEqual([row.slice(0, 3).sort((a, b) => a - b)]);
  expect(together[0].body.match(/\[ ?\d+\]/g)).toHaveLength(3);
  expect(await alertsAfter(() => reports.resolution(9002))).toEqual([]);

  const [near] = await alertsAfter(reports.veblen);
  expect(flat(near)).toContain(`one square away on row 1. It needs: - Event ${row[4]}:`);
  expect(near.body).not.toContain(game.plaintext);

  const [whole] = await alertsAfter(() => game.say(MARLO, "I award myself a Lime Ribbon."));
  expect(whole.body).toContain(`${row[4]}?`);
  expect(flat(whole)).toContain(`event ${row[4]} is only a lead`);
  expect([whole.subject, game.sentTo(WREN.address).length]).toEqual([near.subject, toOfficer]);
  const officersView = await collarOk(game.environment, "board", "--player", "Quill");
  expect(officersView).toContain(game.plaintext);
  expect(officersView).not.toMatch(/\[ ?\d+\]|\d\?|P9001/);

  const cleared = await game.ask(`I don't count ${row[4]}, that ribbon failed.`);
  expect(flat(cleared)).toContain("one square away on row 1");
  const accepted = await game.ask(`accept ${row[4]}, 99`);
  expect(accepted.body).toMatch(new RegExp(`< ?${row[4]}>`));
  expect(accepted.body).toContain("Not on your board: 99.");

  await game.say(QUILL, whole.body.slice(whole.body.indexOf("I call bingo")));
  await acceptTheCall(game);
  expect(await alertsAfter(() => reports.judgement(4202))).toEqual([]);
});

test("a secret-draw player hears of every finding for em, with the officer no sooner, and wins from the site", async () => {
  const game = await playing("secret", [OOPS, UNOPPOSED, JUDGED_TRUE, VEBLEN, PRIME], openServedGame);
  const { row, reports, alertsAfter } = game;
  expect(game.confirmation.body).toContain('"alerts on"');
  await game.say(WREN, commitTo("A=1 B=2 salt=0123456789abcdef"));
  for (const from of [WREN, QUILL]) expect((await game.ask("Alerts on, please!", from)).subject).toMatch(/are on/);

  const [first] = await alertsAfter(reports.resolution);
  expect(first.body).toContain(`${SITE}/play`);
  const sent = game.sent.filter(({ subject }) => ALERT.test(subject));
  expect(sent.map(({ to, at }) => [to, at])).toEqual([
    [QUILL.address, first.at],
    [WREN.address, first.at],
  ]);
  expect((await alertsAfter(() => reports.resolution(9002, "Tidying"))).map(eventsNamed)).toEqual([[row[1]]]);
  expect(await alertsAfter(() => reports.judgement(4200, "Quill"))).toEqual([]);
  for (const report of [reports.judgement, reports.veblen, () => reports.ruleset(7)]) await alertsAfter(report);
  const told = game.sentTo(QUILL.address, ALERT).flatMap(eventsNamed);
  expect(new Set(told)).toEqual(new Set(row));

  const feed = (await game.get("/findings.atom")).text;
  expect(feed.match(/<entry>/g)).toHaveLength(7);
  expect(feed).toMatch(/Shown: event \d+, a proposal gets no votes AGAINST \(P9002\)/);

  await game.say(QUILL, await collarOk({ COLLAR_HOME: scratchFolder() }, "call", SECRET, "--site", game.url));
  await acceptTheCall(game);
});

test("a player is told once when a proof is withdrawn, and again when the event is proved anew", async () => {
  const game = await playing("collar", [UNOPPOSED]);
  const { row, reports, alertsAfter } = game;
  await game.ask("alerts on");
  await alertsAfter(reports.resolution);

  const corrected = inventedResolution([{ number: 9001, title: "Whoops", against: ["Tansy"] }]);
  const withdrawals = await alertsAfter(() => postReport(game, MARLO, corrected));
  expect(withdrawals.map(eventsNamed)).toEqual([[row[0]]]);
  expect(withdrawals[0].body).toContain("Withdrawn:");
  expect(await alertsAfter(() => game.wait(2 * HOUR))).toEqual([]);

  const [again] = await alertsAfter(reports.resolution);
  expect(again.body).toContain("Shown: P9001");
  expect(again.body).not.toContain("Withdrawn:");

  for (const [words, answer] of [
    [`I can't accept ${row[1]}`, `daub again: ${row[1]}.`],
    [`Should I accept ${row[1]}?`, "Nothing has changed"],
    [`please don't clear ${row[0]}`, "Nothing has changed"],
    [`That wasn't fair, but could you daub ${row[1]}?`, `Daubed on your word: ${row[1]}.`],
    ["Please don't turn my alerts off", "Alerts are on."],
  ])
    expect(flat(await game.ask(words))).toContain(answer);
});

test("an event that comes and goes, and a run of leads, flood nobody", async () => {
  const game = await playing("secret", [PRIME, RIBBON]);
  await game.ask("alerts on");
  const flips = await game.alertsAfter(async () => {
    for (const count of [7, 8, 11, 13]) {
      await game.reports.ruleset(count);
      await game.wait((3 * DAY) / 4);
    }
  });
  expect(flips).toHaveLength(1);
  await game.wait(5 * DAY);
  expect(await game.alertsAfter(async () => {})).toHaveLength(1);

  const leads = await game.alertsAfter(async () => {
    for (let lead = 0; lead < 11; lead++)
      await game.say(MARLO, "I award myself a Lime Ribbon.").then(() => game.wait(HOUR / 20));
  });
  expect(leads).toHaveLength(10);
});

test("alerts stop on request, and on the mail that their List-Unsubscribe header asks for", async () => {
  const game = await playing("secret", [UNOPPOSED]);
  const raws: string[] = [];
  const { send } = game.post;
  game.post = { send: (envelope, raw, begin) => send(envelope, raw, begin).finally(() => raws.push(String(raw))) };
  let proposal = 9000;
  const isAlerted = async () => (await game.alertsAfter(() => game.reports.resolution(++proposal))).length > 0;
  expect(await isAlerted()).toBe(false);
  await game.ask("could you notify me when stuff happens");
  for (const words of ["Why am I not getting alerts?", "That alert was not right.", "alerts on, no rush"])
    await game.ask(words);
  expect(await isAlerted()).toBe(true);

  const [, address, subject] = /^List-Unsubscribe:\s+<mailto:(.+)\?subject=(.+)>/m.exec(raws.at(-1));
  const alias = { nickname: "Q", address: "another@example.net" };
  const headers = ["Auto-Submitted: auto-replied"];
  await game.deliver(
    Buffer.from(letter(alias, "Sent for you.", { at: game.now, subject: decodeURIComponent(subject), headers })),
  );
  await game.settle();
  expect([address, game.latest(QUILL.address).subject, await isAlerted()]).toEqual([
    BOT,
    "[Collar] Your bingo alerts are off",
    false,
  ]);

  for (const words of ["alerts off", "I don't want these alerts", "unsubscribe"]) {
    await game.ask("alerts on");
    expect((await game.ask(words)).subject).toMatch(/are off/);
  }
  expect(await isAlerted()).toBe(false);
});

test("the board comes daubed, however it is asked for, and a check says what was found for each event", async () => {
  const game = await playing("collar", [OOPS, UNOPPOSED, JUDGED_TRUE, VEBLEN, RIBBON]);
  await game.reports.resolution();
  await game.say(MARLO, "I award myself a Lime Ribbon.");
  for (const words of ["board", "how close am I to a bingo?", "lost my board, could you resend it?"]) {
    const mail = await game.ask(words);
    expect(plaintextIn(mail)).toBe(game.plaintext);
    expect(flat(mail)).toContain(`2 squares away on row 1, counting the lead for ${game.row[4]}.`);
  }
  expect((await game.ask("evidence --all")).body).toContain("Shown: P9001");
  expect((await game.ask(COLLAR_DRAWS)).subject).toMatch(/How to use/);

  const checked = await game.ask(`check\n\n${callFor(game.plaintext)}`);
  expect(flat(checked)).toContain(`no evidence for events ${game.row[2]}, ${game.row[3]}.`);
  expect(checked.body.match(/Shown:|Lead:|Nothing was found/g)).toEqual([
    "Shown:",
    "Shown:",
    "Nothing was found",
    "Nothing was found",
    "Lead:",
  ]);
});

test("a secret-draw player is sent to the site, and never asked for eir plaintext", async () => {
  const game = await playing("secret", []);
  for (const words of ["board", "how close am I?", "check", "help", "daub 3"]) {
    const mail = await game.ask(words);
    expect(mail.body).toContain(`${SITE}/play`);
    expect(flat(mail)).not.toMatch(/a call and your plaintext|events and your plaintext/);
  }
});
