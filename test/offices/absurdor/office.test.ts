import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { reread } from "../../../src/archive/reread.js";
import { DAY, HOUR, WEEK } from "../../../src/lib/time.js";
import { ABSURDOR_LANGUAGE } from "../../../src/offices/absurdor/language.js";
import { ABSURD } from "../../../src/offices/absurdor/law.js";
import { evidenceFor } from "../../../src/offices/collar/evidence/evidence.js";
import { readFacts } from "../../../src/reports/read-facts.js";
import { collar, collarJson, collarOk, OFFICE } from "../../support/collar.js";
import { scratchDatabase, scratchHome } from "../../support/database.js";
import { agoranText, MONDAY, openGame } from "../../support/game.js";
import { BOT, DISCUSSION, MARLO, OFFICIAL, post, QUILL, TANSY, WREN } from "../../support/mail.js";
import { readRaw } from "../../support/reading.js";
import { figuresOf, PUSH } from "./support.js";

async function open(COLLAR_OFFICES: string, options = {}) {
  const stage = await openGame({ settings: { COLLAR_OFFICES }, ...options });
  const absurd = () => stage.app.read(async ({ replay, now }) => (await replay(ABSURD)).at(now));
  const say = (from, body: string, parent = undefined) => stage.write(from, OFFICIAL, "various", body, parent);
  return Object.assign(stage, { absurd, say });
}

const flat = (text: string) => text.replace(/\s+/g, " ");

test("an Absurdor alone needs no regulations, and sees nothing of bingo", async () => {
  const home = await scratchHome();
  const stage = await open("absurdor", { home, bare: true });
  await stage.order("roster add Quill quill@example.org");
  await stage.say(QUILL, `${PUSH} I select a bingo board by the Collar-draws method.`);
  await stage.write(QUILL, DISCUSSION, "oops", "I devalue the Veblen.");
  await stage.write(QUILL, BOT, "hello", "help\nstatus");
  await stage.write(WREN, BOT, "hello", "help\nstatus");
  await stage.wait(WEEK);
  expect(stage.sentTo(QUILL.address).map(({ body }) => body)).toEqual(
    ["not a public forum", "I push the boulder.", "The boulder is at 1"].map((words) => expect.stringContaining(words)),
  );
  expect(stage.toOfficer(/result/).body).toContain("enter boulder");
  const texts = stage.sent.map(({ subject, body }) => subject + body);
  for (const command of ["status", "doctor", "state", "report", "history", "--help", "enter --help"])
    texts.push((await collar(stage.environment, ...command.split(" "))).stdout);
  expect(texts.filter((text) => !text || /bingo|regulations|\bboard|unpause/i.test(text))).toEqual([]);
});

test("with the default setting, a Collar sees nothing of the Absurdor, and is told how to", async () => {
  const stage = await open("");
  await stage.say(QUILL, PUSH);
  expect([await stage.history(), await stage.status()].join()).not.toMatch(/boulder|absurdor/i);
  for (const command of ["state --office absurdor", "enter boulder --height 1 --slope 1 --at 2026-08-01"])
    expect(await collar(stage.environment, ...command.split(" "))).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("COLLAR_OFFICES"),
    });
  expect(await collar({ ...stage.environment, COLLAR_OFFICES: "collar, herald" }, "state")).toMatchObject({
    status: 2,
    stderr: 'COLLAR_OFFICES names "herald". Choose from: collar, absurdor, registrar.\n',
  });
});

test("mail that was archived while the office was not named is read once it is, and only once", async () => {
  const home = await scratchHome();
  const before = await open("collar", { home });
  await before.say(QUILL, PUSH);
  const both = await open("collar,absurdor", { home, bare: true, start: before.now });
  expect(figuresOf(await both.absurd()).height).toBe(1);
  // A bot that still has the old setting files more.
  await before.say(MARLO, `${PUSH} I deregister.`);
  const again = await open("absurdor", { home, bare: true, start: before.now });
  expect((await again.absurd()).history.map(({ kind, outcome }) => `${kind} ${outcome}`)).toEqual(
    ["push-boulder", "push-boulder", "deregister"].map((kind) => `${kind} effective`),
  );
  expect([await reread(before.app), await reread(both.app), await reread(again.app)]).toEqual([[], [], []]);
});

test("each office has its own holder, reports and claims of error", async () => {
  const stage = await open("absurdor, Collar");
  await stage.settle();
  await stage.reply(WREN, stage.toOfficer(), "approve");
  const report = stage.latest(OFFICIAL, /Absurdor/);
  await stage.write(QUILL, OFFICIAL, `Re: ${report.subject}`, "CoE: I pushed it.", report);
  const { report: read, facts } = readFacts({ subject: report.subject, ownText: report.body, time: stage.now });
  expect([read.drift, facts.map(({ of, value }) => `${of} ${value}`).join()]).toEqual([
    null,
    "boulder-height 0,boulder-slope 1,veblen-cost 1",
  ]);
  const [claim] = (await stage.absurd()).claims;
  expect([(await stage.game()).claims, (await stage.game()).reports.length]).toEqual([[], 1]);
  expect(await stage.status()).toContain(`revise ${claim.id}`);
  await stage.order(`deny ${claim.id} You did not.`);
  await stage.reply(WREN, stage.toOfficer(), "approve");
  expect(stage.latest(OFFICIAL).subject).toBe(`Re: ${report.subject}`);
  expect((await stage.absurd()).claims).toMatchObject([{ answer: { how: "denied" } }]);
  expect(await stage.order("draft revision --office absurdor")).toContain(
    "[Absurdor] Weekly report (2026w32) [REVISION]",
  );

  await stage.order("enter holder Quill --office absurdor");
  await stage.wait(WEEK);
  expect(stage.toOfficer(/2026w33/).subject).not.toContain("Absurdor");
  expect((await stage.state()).collar).toBe("Wren");
});

test("the officer can say that an unclear message meant another office's action", async () => {
  const stage = await open("collar,absurdor");
  await stage.say(QUILL, "One bingo board, please");
  await stage.order(`meant ${(await stage.last()).id} ${PUSH}`);
  expect([await stage.history(), figuresOf(await stage.absurd()).height]).toEqual([[], 1]);
});

test("a report that differs is shown beside the record and its pushes, and is followed once it ratifies", async () => {
  const stage = await open("absurdor");
  await stage.order("enter boulder --height 39 --slope 7 --at 2026-07-27");
  await stage.say(QUILL, PUSH);
  await stage.say(MARLO, PUSH);
  await stage.say(WREN, "The Absurdor's weekly report\n\nThe boulder's height is 3, and its slope is 1.");
  const difference =
    /height as 3, and the record as 2\. .* 0 after the fall at 2026-08-03 .* 1 after the push by Quill .* 2 after the push by Marlo/;
  expect(flat(await stage.status())).toMatch(difference);
  await stage.wait(WEEK);
  expect(flat(stage.toOfficer(/2026w33/).body)).toMatch(difference);
  expect(stage.toOfficer(/2026w33/).body).toContain("Height: 2\n");
  await stage.say(QUILL, PUSH);
  await stage.say(MARLO, PUSH);
  await stage.wait(WEEK + HOUR);
  expect(flat(stage.toOfficer(/2026w34/).body)).toMatch(/has ratified, so the record now follows it.*Height: 5 /);
  expect(await stage.status()).not.toContain("disagrees");
});

test("a draft is not published once an earlier report has ratified with other figures", async () => {
  const stage = await open("absurdor");
  await stage.order("enter veblen --owner Marlo --cost 8 --at 2026-08-01");
  await stage.say(WREN, "The Absurdor's weekly report\n\nHeight: 0\nSlope: 1\nOwner: Marlo\nCost: 11 spendies");
  await stage.wait(2 * WEEK - 30_000);
  const brief = stage.toOfficer(/2026w34/);
  expect(brief.body).toContain("Cost: 8 ");
  await stage.reply(WREN, brief, "approve");
  expect([stage.sentTo(OFFICIAL), stage.toOfficer().body]).toEqual([[], expect.stringContaining("Cost: 11 ")]);
});

test("a draft is not published once the officer has entered other figures", async () => {
  const stage = await open("absurdor");
  await stage.wait(HOUR);
  const brief = stage.toOfficer();
  expect(flat(brief.body)).toContain("does not know the boulder's height");
  await stage.wait(HOUR);
  await stage.order("enter boulder --height 39 --slope 7 --at 2026-08-03T10:30");
  await stage.reply(WREN, brief, "approve");
  expect([stage.sentTo(OFFICIAL), stage.toOfficer().body]).toEqual([[], expect.stringContaining("Height: 39")]);
});

test("the brief says once that a ruleset has a newer revision of either rule", async () => {
  const stage = await open("absurdor");
  const rule = (id: string, title: string) => `Rule ${id} (Power=0.5)\n${title}\n\n      Text.\n\n${"-".repeat(72)}\n`;
  const ruleset = (revision: number) =>
    `THE SHORT LOGICAL RULESET\n\nNumber of rules currently enacted: 2\n\n${rule(`2683/${revision}`, "The Boulder")}${rule("2695/5", "The Veblen")}`;
  const briefs = [];
  for (const revision of [4, 5, 5]) {
    await stage.write(TANSY, OFFICIAL, "[Rulekeepor] Short Logical Ruleset", ruleset(revision));
    await stage.wait(WEEK);
    briefs.push(flat(stage.toOfficer(/Weekly report/).body).match(/Rule \d+ has been amended/g));
  }
  expect(briefs).toEqual([null, ["Rule 2683 has been amended"], null]);
});

test("the events about the boulder and the Veblen are settled from the record, at any moment", async () => {
  const stage = await open("collar,absurdor");
  const events = ["right now the boulder's height is 0", "the Veblen's cost exceeds 30"].map((text, number) => ({
    number,
    text,
  }));
  const rows = async (at = stage.now) =>
    (await stage.app.read((context) => evidenceFor(context, { at, events }))).results;
  const statuses = async (at = stage.now) => (await rows(at)).map(({ status }) => status);
  expect(await statuses()).toEqual(["none", "none"]);
  await stage.order("enter boulder --height 9 --slope 4 --at 2026-08-03");
  await stage.say(QUILL, PUSH);
  const purchase = await stage.say(MARLO, "I pay 30 spendies to buy the Veblen.");
  expect(await statuses()).toEqual(["none", "lead"]);
  await stage.order(`accept ${(await stage.absurd()).history.at(-1).id}`);
  await stage.wait(WEEK + DAY);
  const fell = Date.parse("2026-08-10T00:00Z");
  expect([await statuses(fell - 1), await statuses(fell)]).toEqual([
    ["none", "shown"],
    ["shown", "shown"],
  ]);
  expect((await rows())[1].findings[0]).toMatchObject({ messageId: purchase.messageId, sender: "Marlo" });
  await stage.say(TANSY, "I pay a 5 card to push the boulder.");
  expect((await statuses())[0]).toBe("lead");
  await stage.say(QUILL, PUSH);
  expect((await statuses())[0]).toBe("none");
});

test("state, history and report take --office, and a backup keeps the office's record", async () => {
  const settings = { ...OFFICE, ...(await scratchHome()), COLLAR_OFFICES: "collar,absurdor" };
  const stage = await open("collar,absurdor", { home: settings });
  await stage.order("enter boulder --height 9 --slope 1 --at 2026-08-03");
  await stage.order("enter veblen --owner quill --cost 31 --at 2026-08-03");
  await stage.import([post(QUILL, PUSH, { at: MONDAY })]);
  const [restored, file] = [{ ...settings, ...(await scratchHome()) }, join(settings.COLLAR_HOME, "backup")];
  await scratchDatabase(restored);
  await collarOk(settings, "backup", file);
  await collarOk(restored, "restore", file);
  const asked = ["--office", "absurdor", "--at", "2026-08-10"];
  expect(await collarJson(restored, "state", ...asked)).toMatchObject([
    { at: "2026-08-10T00:00:00.000Z", height: 10, slope: 2, veblen: { owner: "Quill", cost: 31 } },
  ]);
  expect(await collarOk(restored, "state", ...asked, "--csv")).toMatch(/,10,2,Quill,31\s*$/);
  expect(await collarOk(restored, "report", ...asked)).toContain("Height: 10\n");
  expect((await collarJson(restored, "history", "--office", "absurdor")).map(({ kind }) => kind)).toEqual([
    "boulder",
    "veblen",
    "push-boulder",
  ]);
  expect(await collarJson(restored, "history")).toEqual([]);
});

test("each real report is read with all its figures, and pushes nothing", async ({ skip }) => {
  const folder = agoranText("reports/absurdor", skip);
  const read = new Map();
  for (const file of readdirSync(folder)) {
    const message = await readRaw(readFileSync(join(folder, file)), { languages: [ABSURDOR_LANGUAGE] });
    expect(message.announcements.filter(({ kind }) => kind !== "claim-of-error")).toEqual([]);
    expect(Object.keys(message.publication.figures)).toEqual(
      expect.arrayContaining(["height", "slope", "owner", "cost"]),
    );
    read.set(file.slice(0, 10), message.publication);
  }
  expect(read.get("2026-08-03")).toMatchObject({
    asOf: Date.parse("2026-08-03T13:33:59.999Z"),
    figures: { height: 3, slope: 1, recordHeight: 217, recordSlope: 8, owner: "pizza723", cost: 31 },
  });
  expect([read.size, read.get("2026-06-09").revision, read.get("2025-11-17").asOf]).toEqual([22, true, undefined]);
});
