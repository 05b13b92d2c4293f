import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { DAY, HOUR, WEEK } from "../../src/lib/time.js";
import { OFFICES } from "../../src/offices/list.js";
import { AUDIT } from "../../src/runtime/queries/audit.js";
import { scratchHome } from "../support/database.js";
import { agoranText, commitTo, openGame, REGISTRAR } from "../support/game.js";
import { BOT, BUSINESS, DISCUSSION, MARLO, OFFICIAL, post, QUILL, TANSY, UNPAUSE, WREN } from "../support/mail.js";

const PUSH = "I push the boulder.";

async function auditing(COLLAR_AUDIT: string, options = {}) {
  const stage = await openGame({ settings: { COLLAR_AUDIT, COLLAR_OFFICES: "none" }, ...options });
  const rows = (office = undefined) => stage.app.read((context) => AUDIT.answer({ context, given: { office } }));
  const say = (from, body: string, parent = undefined) => stage.write(from, BUSINESS, "business", body, parent);
  return Object.assign(stage, { rows, say });
}

const boulderAt = (height: number) => `THE ABSURDOR'S WEEKLY REPORT\n\nHeight: ${height}\nSlope: 1`;

async function twoPushes() {
  const stage = await auditing("absurdor");
  await stage.order("enter boulder --height 0 --slope 1 --at 2026-08-03");
  const pushes = [await stage.say(QUILL, PUSH), await stage.say(MARLO, PUSH)];
  const report = (height: number) => stage.write(TANSY, OFFICIAL, "[Absurdor] Weekly report", boulderAt(height));
  return { stage, pushes, report };
}

test("one wrong figure planted in each kind of report is found, and right reports give nothing", async () => {
  const stage = await auditing("collar,absurdor,registrar");
  for (const { law } of OFFICES) await stage.order(`enter holder Tansy --since 2026-01-01 --office ${law.office.id}`);
  await stage.order("enter boulder --height 4 --slope 2 --at 2026-08-03");
  await stage.order("enter veblen --owner Quill --cost 31 --at 2026-08-03");
  await stage.say(TANSY, UNPAUSE);
  await stage.say(QUILL, `${commitTo("A=1 B=2 salt")}\n\n${PUSH}`);
  await stage.say(TANSY, "For Quill, I draw X=14 and Y=77.");
  await stage.say(MARLO, "I become inactive.");
  const publish = async (id: string, from = "", to = "") => {
    await stage.wait(HOUR);
    const { law, report, drafts } = OFFICES.find((office) => id.startsWith(office.law.office.id));
    const { subject, body } = await stage.app.read(async ({ replay, now }) => {
      const replayed = await replay(law);
      return id.endsWith("monthly")
        ? drafts.monthly.compose(replayed, { at: now })
        : report.write(replayed.at(now), {});
    });
    expect(body).toMatch(from);
    return (await stage.write(TANSY, OFFICIAL, subject, body.replace(from, to))).messageId;
  };
  for (const id of ["collar", "absurdor", "registrar", "registrar monthly"]) await publish(id);
  expect([await stage.rows(), stage.sent]).toEqual([[], []]);

  const planted = [
    [await publish("collar", /\b77\b/, "78"), "Quill's Y", 78, 77],
    [await publish("collar", "state: unpaused", "state: paused"), "the bingo state", "paused", "unpaused"],
    [await publish("absurdor", "Height: 5", "Height: 6"), "the boulder's height", 6, 5],
    [await publish("absurdor", "Cost: 31", "Cost: 13"), "the Veblen's cost", 13, 31],
    [await publish("registrar", "- Marlo", "+ Marlo"), "Marlo's activity", true, false],
    [await publish("registrar", /^\+ Quill .*\n/m, ""), "Quill's citizenship", false, true],
    [
      await publish("registrar monthly", "2021-06-08", "2021-06-09"),
      "Quill's registration",
      "2021-06-09T00:00:00.000Z",
      "2021-06-08T00:00:00.000Z",
    ],
  ];
  expect((await stage.rows()).map((row) => [row.messageId, row.about, row.reported, row.recorded])).toEqual(planted);
  expect(stage.sent.filter(({ to }) => to !== WREN.address)).toEqual([]);
});

test("an auditor with no office gets one mail, whose claim of error doubts the report once approved", async () => {
  const { stage, pushes, report } = await twoPushes();
  await report(2);
  await stage.write(QUILL, DISCUSSION, "oops", PUSH);
  await stage.write(QUILL, BOT, "hello", "status");
  await stage.say(MARLO, "I deregister.");
  expect(stage.sent).toEqual([]);
  const wrong = await report(3);
  const [row] = await stage.rows();
  expect(row).toMatchObject({ office: "absurdor", messageId: wrong.messageId, standing: "undoubted", doubt: null });
  expect(row.messages).toEqual(pushes.map(({ messageId }) => ({ messageId })));
  expect(stage.sent.map(({ to }) => to)).toEqual([WREN.address]);
  await stage.reply(WREN, stage.toOfficer(), "approve");
  expect(stage.latest(OFFICIAL).body.replace(/\s+/g, " ")).toContain("the boulder's height as 3, which should be 2");
  await stage.wait(3 * WEEK);
  expect((await stage.rows()).map(({ standing }) => standing)).toEqual(["doubted"]);
  expect(stage.sent.map(({ to }) => to)).toEqual([WREN.address, OFFICIAL]);
});

test("an auditor who does not answer is reminded before the report ratifies, and the claim then lapses", async () => {
  const { stage, report } = await twoPushes();
  await report(3);
  for (let day = 0; day < 13; day++) await stage.wait(DAY);
  expect(stage.sent).toHaveLength(2);
  await stage.wait(2 * DAY);
  await stage.reply(WREN, stage.sent[1], "approve");
  expect(stage.sentTo(OFFICIAL)).toEqual([]);
});

describe("no claim is drafted on a figure", () => {
  test("that rests on an open question, until the auditor has ruled", async () => {
    const { stage, report } = await twoPushes();
    await stage.say(TANSY, "I pay a 3 card to push the boulder.");
    await report(3);
    const [{ doubt }] = await stage.rows();
    expect([doubt, stage.sent]).toEqual([expect.stringMatching(/^Entry \d+ awaits a ruling/), []]);
    await stage.order(`reject ${doubt.split(" ")[1]} E had no card.`);
    expect(stage.toOfficer().subject).toContain("Claim of error");
  });

  test("that rests on mail that may be missing", async () => {
    const { stage, report } = await twoPushes();
    await stage.write(QUILL, BUSINESS, "Re: the boulder", "Nice one.", { messageId: "lost@example.org" });
    await report(3);
    await stage.wait(9 * DAY);
    await report(9);
    const doubts = (await stage.rows()).filter(({ about }) => about.endsWith("height")).map(({ doubt }) => doubt);
    expect(doubts).toEqual([expect.stringContaining("replies to"), expect.stringContaining("no public mail")]);
    expect(stage.sent).toEqual([]);
  });

  test("whose starting value the record never learnt", async () => {
    const stage = await auditing("absurdor");
    await stage.say(QUILL, PUSH);
    await stage.write(TANSY, OFFICIAL, "[Absurdor] Weekly report", boulderAt(40));
    expect([(await stage.rows())[0].doubt, stage.sent]).toEqual([expect.stringContaining("does not know"), []]);
  });
});

test("with COLLAR_OFFICES unset, the Collar's office is idle until the record has bingo's regulations", async () => {
  const idsOf = ({ app }) => app.offices.map(({ law, isAudited }) => `${law.office.id}${isAudited ? "?" : ""}`);
  const settings = { COLLAR_AUDIT: "absurdor" };
  const home = await scratchHome();
  const fresh = await openGame({ settings, home });
  expect(idsOf(fresh)).toEqual(["collar?", "absurdor?"]);
  expect(await fresh.status()).toContain("COLLAR_OFFICES=collar");
  const later = await openGame({ settings, home, bare: true });
  expect(idsOf(later)).toEqual(["collar", "absurdor?"]);
});

test("with COLLAR_OFFICES unset, regulations do not make an auditor the Collar if another player holds it", async () => {
  const stage = await openGame({ settings: { COLLAR_AUDIT: "absurdor" } });
  await stage.order("enter holder Tansy --since 2026-07-28");
  await stage.app.takeUpOffices();
  await stage.say(QUILL, "I select a bingo board by the Collar-draws method.");
  expect([stage.app.offices[0].isIdle, stage.sent]).toEqual([true, []]);
});

test("the real report of 3 August 2026 lists two pushes since the fall, and says 3", async ({ skip }) => {
  const folder = agoranText("reports/absurdor", skip);
  const stage = await auditing("absurdor", { start: Date.parse("2026-08-12") });
  const files = readdirSync(folder).filter((file) => file < "2026-08-04");
  await stage.import(files.map((file) => readFileSync(join(folder, file))));
  await stage.order("takeover --yes");
  const rows = (await stage.rows()).filter(
    ({ published, about }) => published.startsWith("2026-08-03") && about.includes("boulder"),
  );
  expect(rows).toMatchObject([{ about: "the boulder's height", reported: 3, recorded: 2 }]);
});

test("an auditor gets from an empty home to a claim of error without a takeover", async () => {
  const stage = await openGame({ bare: true, settings: { COLLAR_AUDIT: "absurdor" } });
  const weekly = ["07-06", "07-13", "07-20", "07-27"].flatMap((day) => [
    post(TANSY, readFileSync(REGISTRAR, "utf8").replace("07-27", day), { at: `2026-${day}T10:00Z` }),
    post(MARLO, boulderAt(0), { at: `2026-${day}T12:00Z`, subject: "[Absurdor] Weekly report" }),
  ]);
  await stage.import(weekly);
  await stage.say(QUILL, PUSH);
  await stage.write(MARLO, OFFICIAL, "[Absurdor] Weekly report", boulderAt(4));
  expect(stage.sent.map(({ subject }) => subject)).toEqual([expect.stringContaining("Claim of error")]);
  await stage.reply(WREN, stage.toOfficer(), "approve");
  expect(stage.latest(OFFICIAL).body.replace(/\s+/g, " ")).toContain("height as 4, which should be 1");
  expect(await stage.status()).not.toContain("weekly brief");
});
