import { expect, test } from "vitest";
import {
  inventedAbsurdorsReport,
  inventedCaseFile,
  inventedResolution,
} from "../../../../src/demo/invented-reports.js";
import { DAY, HOUR, WEEK } from "../../../../src/lib/time.js";
import { layOut } from "../../../../src/offices/collar/bingo/board.js";
import { readCollarDrawsPlaintext } from "../../../../src/offices/collar/bingo/plaintext.js";
import { callMessage } from "../../../../src/offices/collar/bingo/wording.js";
import { citation } from "../../../../src/offices/collar/evidence/rows.js";
import { EDITION, openGame, plaintextIn } from "../../../support/game.js";
import { inventedRuleset } from "../../../support/invented-reports.mjs";
import { BOT, COLLAR_DRAWS, MARLO, OFFICIAL, post, QUILL, TANSY, UNPAUSE, WREN } from "../../../support/mail.js";
import { JUDGED_TRUE, OOPS, PRIME, postReport, rowOf, UNOPPOSED, withEvents } from "./support.js";

const REPORT = /Weekly report/;
const SITE = "https://bingo.example.org";
const flat = ({ body }) => body.replace(/\s+/g, " ");
const unopposed = (number: number, title = "Tidying") => inventedResolution([{ number, title, against: [] }]);

async function underWay(settings = {}) {
  const game = await openGame({ settings: { COLLAR_SITE_URL: `${SITE}/`, ...settings } });
  await game.say(WREN, UNPAUSE);
  await game.reply(WREN, game.toOfficer(REPORT), "approve");
  const nextBrief = async () => {
    await game.wait(WEEK);
    return game.toOfficer(REPORT);
  };
  return Object.assign(game, { nextBrief });
}

/** Quill's top row is made of events that reports can show, but for the last. */
async function withBoard() {
  const game = await underWay();
  await game.say(QUILL, COLLAR_DRAWS);
  const plaintext = plaintextIn(game.latest(QUILL.address));
  const squares = layOut(readCollarDrawsPlaintext(plaintext));
  const row = squares[0];
  const texts = [OOPS, UNOPPOSED, JUDGED_TRUE, PRIME, "a kettle boils"];
  await withEvents(game, Object.fromEntries(row.map((event, place) => [event, texts[place]])));
  const call = async (...cited: string[]) => {
    const evidence = Object.fromEntries(cited.map((words, place) => [row[place], words]));
    await game.say(QUILL, callMessage({ plaintext, squares, pattern: "row-1", edition: EDITION, evidence }));
    return game.toOfficer(/call by Quill/);
  };
  return Object.assign(game, { row, call });
}

test("a call's mail gives the findings under each event, what the caller cites first, and checks each citation", async () => {
  const game = await withBoard();
  const { row } = game;
  const longId = `${"CAL+x=".repeat(12)}@mail.example.org`;
  const { subject, body } = unopposed(9001, "Whoops");
  await game.import([post(MARLO, body, { subject, id: longId, at: game.now + 1000, list: OFFICIAL })]);
  for (const number of [9002, 9003, 9004]) await postReport(game, MARLO, unopposed(number));
  await postReport(game, MARLO, inventedResolution([{ number: 9005, title: "Opposed" }]));
  const chat = await game.write(TANSY, "agora-discussion@agoranomic.org", "Tea", "It boiled.");
  const [oops] = (await rowOf(game, row[0])).findings;

  const mail = await game.call(
    citation(oops),
    "proposal 9002, and P9005",
    "CFJ 4999 <made-up@example.org>",
    "https://elsewhere.example/msg12.html",
    `${SITE}/messages/${chat.messageId}.`,
  );
  const [first, second, third, , fifth] = flat(mail).split("[ ] ").slice(1);
  expect(first).toContain("Shown: P9001, 2026-08-03, sent by Marlo > PROPOSAL 9001 (Whoops)");
  expect(first).toContain(`${SITE}/messages/${encodeURIComponent(longId).replace("%40", "@")}`);
  expect(second.match(/Shown: P\d+|And \d more/g)).toEqual(["Shown: P9001", "And 3 more"]);
  expect(third).toContain("Nothing was found.");
  expect(fifth).toContain("Not watched");
  expect(mail.body.replace(/\s/g, "")).not.toContain(`<${longId}>`);
  expect(fifth.match(/P9001/g)).toBeNull();
  for (const checked of [
    `P9002: shows event ${row[1]}.`,
    "P9005: not among the bot's findings for these events. The archive has \"PROPOSAL 9005 (Opposed)",
    "CFJ4999: NOT FOUND in any report",
    "<made-up@example.org>: NOT FOUND in the archive",
    "msg12.html: the bot cannot check this link",
    "to a list that is not a public forum",
  ])
    expect(fifth).toContain(checked);
  expect((await game.last()).outcome).toBe("pending");
});

test("a report after the call shows what happened before it, and nothing that came later", async () => {
  const game = await withBoard();
  await game.wait(DAY);
  const judged = { caller: "Marlo", judge: "Wren", verdict: "TRUE" };
  const before = game.now - HOUR;
  await game.call();
  await game.wait(DAY);
  await postReport(game, TANSY, inventedCaseFile({ ...judged, number: 4201, at: before }));
  await postReport(game, TANSY, inventedCaseFile({ ...judged, number: 4202, at: game.now - HOUR }));
  await postReport(game, MARLO, unopposed(9001));
  await postReport(game, MARLO, inventedRuleset({ at: game.now, count: 7 }));
  expect((await game.status()).match(/(?:Shown|Lead): [^,]*/g)).toEqual(["Shown: CFJ4201"]);
});

test("the officer asks the caller for more with one command, once, and can still rule", async () => {
  const game = await withBoard();
  await postReport(game, MARLO, unopposed(9001, "Whoops"));
  const mail = await game.call();
  const { id } = await game.last();
  await game.reply(WREN, mail, `ask ${id} Which kettle?`);
  const asked = game.latest(QUILL.address, /more evidence/);
  expect(asked.body).toContain("> Which kettle?");
  expect(asked.body.match(/(?<=- Event )\d+/g).map(Number)).toEqual(game.row.slice(2));
  expect(await game.order(`ask ${id} Which kettle?`)).toContain("already");
  await game.order(`accept ${id}`);
  await expect(game.order(`ask ${id}`)).rejects.toThrow("not a player's call that awaits");
});

test("a remark about the evidence does not hold up a ruling", async () => {
  const game = await withBoard();
  await game.reply(WREN, await game.call(), "Evidence looks good.\n\naccept");
  expect((await game.state()).wins).toMatchObject([{ player: "Quill" }]);
});

test("the officer and players get the evidence and a search by mail, and a stranger does not", async () => {
  const game = await underWay();
  await withEvents(game, { 1: OOPS, 2: JUDGED_TRUE });
  const { messageId } = await postReport(game, MARLO, unopposed(9001, "Whoops a kettle"));
  const judged = { number: 4201, caller: "Quill", judge: "Marlo", verdict: "TRUE", at: game.now };
  await postReport(game, TANSY, inventedCaseFile(judged));
  const answer = async (from, subject: string, body: string) => {
    await game.write(from, BOT, subject, body);
    return game.latest(from.address).body;
  };
  expect(await answer(TANSY, "hi", "Evidence")).toMatch(/Shown: P9001.*Shown: CFJ4201/s);
  expect(await answer(QUILL, "evidence", "")).toMatch(/Shown: P9001(?!.*CFJ4201)/s);
  expect(await answer(WREN, "hi", "evidence --player Quill")).toMatch(/for Quill.*Shown: P9001(?!.*CFJ4201)/s);
  for (const from of [QUILL, WREN]) {
    expect(await answer(from, "hi", 'search "whoops a kettle"')).toContain(`${SITE}/messages/${messageId}`);
    expect(await answer(from, 'search "kettle whoops"', "")).toContain("Nothing matches");
    expect(await answer(from, "hi", "search before:soon")).toContain("needs a date");
  }
  const stranger = { nickname: "Quill", address: "stranger@example.net" };
  for (const words of ["evidence", "search kettle"])
    expect(await answer(stranger, "hi", words)).toContain("only to addresses on the roster");
});

test("the brief tells once of unwatched events and of a drifted report, and no other mail does", async () => {
  const game = await underWay();
  expect(flat(game.toOfficer(REPORT))).toContain("The bot cannot watch for 26 events.");
  await game.order("watch add 28 thesis");
  const drift = () => {
    const { subject, body } = inventedAbsurdorsReport({ at: game.now, height: 3, cost: 12 });
    return postReport(game, TANSY, { subject, body: body.replace("and costs", "priced at") });
  };
  await drift();
  expect(game.sentTo(WREN.address)).toHaveLength(1);
  const second = await game.nextBrief();
  expect(flat(second)).toContain("The Absurdor's weekly report of 2026-08-03 could not be read in full");
  expect(flat(second)).not.toContain("cannot watch");
  await game.reply(WREN, second, "approve");
  await drift();
  expect(flat(await game.nextBrief())).not.toMatch(/could not be read|cannot watch/);
});

test("the report lists the events seen, as the officer saw them, unless that is turned off", async () => {
  const game = await underWay();
  await game.say(QUILL, COLLAR_DRAWS);
  await postReport(game, MARLO, unopposed(9001));
  const brief = await game.nextBrief();
  await postReport(game, MARLO, unopposed(9002));
  await game.reply(WREN, brief, "note: Hello.\napprove");
  const report = game.latest(OFFICIAL, REPORT);
  const section = flat(report).match(/EVENTS SEEN THIS ROUND -+ (.*?) [A-Z ]{10,} -{9}/)[1];
  expect(report.body).toContain("Hello.");
  expect(section).toMatch(
    /^These are from other officers' reports.* - Event 13, "[^"]+": P9001, 2026-08-03\. Source: Marlo, <\S+>\.$/,
  );
  expect(section).not.toContain("Quill");
  expect((await game.state()).pending).toEqual([]);

  const quiet = await underWay({ COLLAR_REPORT_EVIDENCE: "Off" });
  expect(quiet.latest(OFFICIAL, REPORT).body).not.toContain("EVENTS SEEN");
});
