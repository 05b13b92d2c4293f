import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ABSURD } from "../../../src/offices/absurdor/law.js";
import { agoranText, openGame } from "../../support/game.js";
import { MARLO, OFFICIAL, post, QUILL, TANSY } from "../../support/mail.js";
import { figuresOf, PUSH, stateOf, time } from "./support.js";

async function takeOver(now: string, mail: (string | Buffer)[]) {
  const stage = await openGame({ start: time(now), settings: { COLLAR_OFFICES: "absurdor" } });
  await stage.import(mail);
  const said = (await stage.order("takeover --yes")).replace(/\s+/g, " ");
  expect(await stage.order("takeover")).toContain("nothing that the record lacks");
  const { at } = await stage.app.read(({ replay }) => replay(ABSURD));
  return {
    said,
    at: (when: string) => ({ ...at(time(when)), ...stateOf(at(time(when))), figures: figuresOf(at(time(when))) }),
  };
}

const report = (when: string, height: number, slope: number, owner: string, pushes: string[][] = []) =>
  post(
    MARLO,
    [
      `absurdor: Marlo     The State of the Absurd     ${when}`,
      `  The Boulder\n   is at ${height}\n  Its Slope is ${slope}\n  It has been at 217`,
      ...pushes.map(([at, who]) => `[${at} 09:00:00 +0000] ${who} pushed the boulder`),
      `  The Veblen\n  is owned by ${owner}\n  and costs 21 spendies`,
    ].join("\n"),
    { at: time(when), list: OFFICIAL, subject: "[Absurdor] The State of the Absurd" },
  );

test("from reports alone, the listed pushes count, and a figure that has yet to ratify is only shown", async () => {
  const pushes = [
    ["2026-08-05", "Quill"],
    ["2026-08-06", "Long Gone"],
    ["2026-08-10", "Quill"],
  ];
  const { said, at } = await takeOver("2026-08-12", [
    report("2026-08-03", 10, 2, "quill"),
    report("2026-08-10", 14, 3, "quill", pushes),
  ]);
  expect(at("2026-08-12")).toMatchObject({
    figures: { height: 13, slope: 3, owner: "Quill", cost: 21 },
    records: { height: 217 },
    pushes: ["Quill"],
  });
  expect(said).toContain("The report gives the boulder's height as 14, and the record as 13.");
});

test("a push that the archive holds is not counted twice, and what a report bears out is accepted", async () => {
  const { at } = await takeOver("2026-08-12", [
    report("2026-08-03", 10, 2, "Quill"),
    post(QUILL, PUSH, { at: time("2026-08-05") }),
    post(TANSY, "I heave the boulder.", { at: time("2026-08-06") }),
    post(TANSY, "I pay 21 spendies to buy the Veblen.", { at: time("2026-08-07") }),
    report("2026-08-10", 12, 3, "Tansy", [
      ["2026-08-05", "Quill"],
      ["2026-08-06", "Tansy"],
    ]),
  ]);
  const { figures, history } = at("2026-08-12");
  expect(figures).toEqual({ height: 12, slope: 3, owner: "Tansy", cost: 22 });
  expect(history.filter(({ outcome }) => outcome !== "effective")).toEqual([]);
});

test("the real reports give the figures that were published, on their dates", async ({ skip }) => {
  const folder = agoranText("reports/absurdor", skip);
  const { at } = await takeOver(
    "2026-09-01",
    readdirSync(folder).map((file) => readFileSync(join(folder, file))),
  );
  expect(at("2026-04-13T23:45").figures).toEqual({ height: 20, slope: 6, owner: "Mischief", cost: 46 });
  expect(at("2026-08-18")).toMatchObject({
    figures: { height: 12, slope: 3, owner: "pizza723", cost: 31 },
    records: { height: 217, slope: 8 },
  });
  expect(at("2026-08-18").holders.at(-1).person.nickname).toBe("juan");
});
