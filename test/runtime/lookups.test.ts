import { existsSync, readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { inventedResolution } from "../../src/demo/invented-reports.js";
import { NotFound, WrongCall } from "../../src/lib/errors.js";
import { DAY } from "../../src/lib/time.js";
import { readRegistrarsReport } from "../../src/reports/readers/registrar.js";
import { enter } from "../../src/runtime/commands/enter.js";
import * as cfj from "../../src/runtime/queries/lookups/cfj.js";
import * as office from "../../src/runtime/queries/lookups/office.js";
import * as player from "../../src/runtime/queries/lookups/player.js";
import * as proposal from "../../src/runtime/queries/lookups/proposal.js";
import { asReference } from "../../src/runtime/queries/lookups/references.js";
import * as rule from "../../src/runtime/queries/lookups/rule.js";
import { openGame } from "../support/game.js";
import { inventedMetareport, inventedRuleset } from "../support/invented-reports.mjs";
import { MARLO, OFFICIAL, QUILL, TANSY } from "../support/mail.js";

const SOURCES = "../shared/sources/";
const KINDS = { proposal, cfj, rule, office, player };

const lookingUpIn = (game) => async (kind: string, key: string, at?: string) => {
  const answer = await game.app.read((context) => KINDS[kind].find(context, key, at ? Date.parse(at) : game.now));
  return KINDS[kind].result.strict().parse(answer);
};
const rowsIn = (game) => async (query: string) => (await game.app.read(({ sql }) => sql.raw(query))).rows;

test.skipIf(!existsSync(SOURCES))(
  "each kind of lookup, and its view, on Agora's own reports (skipped when ../shared/sources is absent)",
  async () => {
    const game = await openGame({ bare: true, start: Date.parse("2026-09-01") });
    const report = readRegistrarsReport(readFileSync(`${SOURCES}reports/registrar/2026-08-17.eml`, "utf8"));
    await game.app.write((context) => enter(context, [{ at: report.date, body: { type: "roster", report } }], {}));
    await game.order("roster add G. g@mail.test");
    await game.order("roster add Wren wren@example.org");
    await game.order("enter holder Wren --since 2026-08-20");
    const files = ["reports", "more-reports"].flatMap((folder) =>
      readdirSync(SOURCES + folder, { recursive: true }).map((name) => `${SOURCES}${folder}/${name}`),
    );
    await game.import(files.filter((path) => path.endsWith(".eml")).map((path) => readFileSync(path)));
    const [lookUp, rows] = [lookingUpIn(game), rowsIn(game)];

    expect(await lookUp("proposal", "9355")).toMatchObject({
      title: "Active Confederation",
      author: "Mischief",
      outcome: "ADOPTED",
      votes: {
        for: ["Cosmo", "Galle", "Janet", "Mischief", "Murphy", "ais523", "pizza723"],
        against: [],
        present: ["juan"],
      },
      amended: [869],
      messageId: "assessor-2026-07-05-1@mail.test",
      certainty: "shown",
    });
    expect((await lookUp("proposal", "8538")).votes.for).toContain("Madrid");
    expect((await lookUp("proposal", "9276", "2026-01-10")).outcome).toBe("FAILED QUORUM");
    expect((await lookUp("proposal", "9276")).outcome).toBe("ADOPTED");
    await expect(lookUp("proposal", "9355", "2026-07-01")).rejects.toThrow(NotFound);
    await expect(lookUp("proposal", "oops")).rejects.toThrow(WrongCall);

    const judged = { caller: "ais523", judge: "snail", verdict: "TRUE" };
    expect(await lookUp("cfj", "4049")).toMatchObject({
      ...judged,
      messageId: "judgement-2023-08-12@mail.test",
      certainty: "shown",
    });
    expect(await lookUp("cfj", "4049", "2023-08-12")).toMatchObject({ ...judged, verdict: null });
    await expect(lookUp("cfj", "4049", "2023-08-01")).rejects.toThrow(NotFound);

    const boulder = await lookUp("rule", "2683");
    expect(boulder).toMatchObject({
      revision: 4,
      power: 0.5,
      title: "The Boulder",
      messageId: "slr-2026-07-26@mail.test",
    });
    expect(boulder.text).toMatch(/^The Absurdor is .*[^-\s]$/s);
    expect(boulder.history.map((change) => change.proposal)).toEqual([8992, 9008, 9109, 9213, 9344]);
    const [june, july] = [await lookUp("rule", "869", "2026-06-05"), await lookUp("rule", "869")];
    expect([july.revision - june.revision, july.history.length - june.history.length]).toEqual([1, 1]);
    expect([june, july].map(({ text }) => /who\s+confederate/.test(text))).toEqual([false, true]);
    expect(july.editions.at(-1).messageId).toBe("flr-2026-07-05@mail.test");
    expect((await lookUp("rule", "2611", "2021-02-06")).title).toBe("Instruments");
    expect((await lookUp("rule", "2611", "2021-02-12")).certainty).toBe("lead");
    await expect(lookUp("rule", "2611")).rejects.toThrow("It is in that of 2021-02-05");

    expect(await lookUp("office", "assessor", "2017-12-15")).toMatchObject({
      office: "Assessor",
      holder: "PSS",
      messageId: "adop-2017-12-12@mail.test",
    });
    expect((await lookUp("office", "the Prime Minister", "2020-07-01")).holder).toBe("nch");
    expect((await lookUp("office", "arbitor", "2017-12-20")).holder).toBeNull();
    expect(await lookUp("office", "assessor")).toMatchObject({ holder: "Janet", certainty: "lead" });
    expect(await lookUp("office", "collar")).toMatchObject({ holder: "Wren", certainty: "shown" });
    await expect(lookUp("office", "kettle")).rejects.toThrow("It knows of these offices: ");

    expect(await lookUp("player", "janet")).toMatchObject({
      player: "Janet",
      isPlayer: true,
      registered: "2019-06-02T00:00:00.000Z",
      offices: ["Assessor", "Rulekeepor"],
      messageId: "registrar-2026-08-17@mail.test",
      certainty: "shown",
    });
    const { holdings } = await lookUp("player", "ais523", "2023-03-25");
    expect(holdings).toContainEqual(expect.objectContaining({ of: "stamps", type: "Madrid", amount: 17 }));
    expect(await lookUp("player", "Kate", "2022-01-01")).toMatchObject({
      isPlayer: false,
      registered: "2018-05-24T00:00:00.000Z",
    });
    await expect(lookUp("player", "Nobody At All")).rejects.toThrow(NotFound);

    expect(await rows("SELECT * FROM archive.proposals WHERE proposal = 9355")).toMatchObject([
      { author: "Mischief", outcome: "ADOPTED", votes_present: ["juan"], certainty: "shown" },
    ]);
    expect(await rows("SELECT * FROM archive.cfjs WHERE cfj = 4049")).toMatchObject([
      { ...judged, judged: new Date("2023-08-12T02:58:15Z") },
    ]);
    const [latest] = await rows("SELECT * FROM archive.rules WHERE rule = 2683 ORDER BY as_of DESC LIMIT 1");
    expect(latest.text.replace(/^ +/gm, "")).toBe(boulder.text.replace(/^ +/gm, ""));
    expect(
      await rows(
        "SELECT holder, certainty FROM archive.offices WHERE office = 'Distributor' ORDER BY as_of DESC LIMIT 1",
      ),
    ).toMatchObject([{ holder: "omd" }]);
    expect(await rows("SELECT DISTINCT registered FROM archive.players WHERE player = 'Janet'")).toEqual([
      { registered: new Date("2019-06-02") },
    ]);
    expect(await rows("SELECT amount::integer FROM archive.holdings WHERE player = '4st' AND asset = 'blots'")).toEqual(
      [{ amount: 25 }],
    );
  },
  60_000,
);

test("a stranger's report is only a lead, in an answer and in its view, until e proves to have been a player", async () => {
  const game = await openGame();
  const [lookUp, rows] = [lookingUpIn(game), rowsIn(game)];
  const publish = (from, { subject, body }) => game.write(from, OFFICIAL, subject, body);
  const certainties = async () => [
    (await lookUp("proposal", "9001")).certainty,
    ...(await rows("SELECT certainty FROM archive.proposals")).map(({ certainty }) => certainty),
  ];
  await publish(
    { nickname: "Vex", address: "vex@example.net" },
    inventedResolution([{ number: 9001, title: "😀".repeat(200) }]),
  );
  expect(await certainties()).toEqual(["lead", "lead"]);
  await game.order("roster add Vex vex@example.net");
  expect(await certainties()).toEqual(["shown", "shown"]);

  await publish(MARLO, inventedRuleset({ at: game.now, count: 3 }));
  expect(await lookUp("rule", "2002")).toMatchObject({
    text: "Players may be kind to one another.",
    history: [],
    certainty: "shown",
  });
  const { title } = await lookUp("rule", "2002");
  const text = `Amend the rule entitled "${title}" by replacing "may" with "CAN".`;
  await game.wait(DAY);
  await publish({ nickname: "Vex", address: "vex@example.net" }, inventedResolution([{ number: 9002, title, text }]));
  expect((await lookUp("rule", "2002")).note).toContain("proposal 9002 has passed");
  expect(asReference("P9002?")).toEqual({ kind: "proposal", key: "9002" });
  await publish(TANSY, inventedMetareport(game.now, { Tailor: "Quill" }, game.now - 20 * DAY));
  expect(await lookUp("office", "tailor", "2026-07-25")).toMatchObject({ holder: "Quill", certainty: "shown" });
  expect(await lookUp("player", "Quill")).toMatchObject({ isPlayer: true, offices: ["Tailor"] });
  const { messageId } = await game.say(QUILL, "I deregister.");
  expect(await lookUp("player", "Quill")).toMatchObject({ isPlayer: false, messageId });
});
