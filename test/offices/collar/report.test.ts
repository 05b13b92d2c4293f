// What the weekly report says, and that it reads back.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { compare } from "../../../src/agora/assertions.js";
import { sha256Hex } from "../../../src/agora/fingerprint.js";
import { asName, oneLine } from "../../../src/lib/layout.js";
import { packagePath } from "../../../src/lib/paths.js";
import { assertionsIn } from "../../../src/offices/collar/assertions.js";
import { statedIn } from "../../../src/offices/collar/readers/stated/read.js";
import { writeReport } from "../../../src/offices/collar/report.js";
import { callFor, commitTo } from "../../support/game.js";
import { COLLAR_DRAWS, MARLO, QUILL, TANSY, UNPAUSE, WREN } from "../../support/mail.js";
import { read } from "../../support/reading.js";
import { day, newRecord } from "../../support/record.js";

const SECRET = "A=62 B=91 salt=k3v9x7q2m8w4z6t1";
const headingsIn = (body: string) => [...body.matchAll(/^(.+)\n-{72}$/gm)].map(([, heading]) => heading);

async function underWay() {
  const record = newRecord();
  const drawn = (selection: number, values) => record.enter(day(1), { type: "drawn", selection, values, seal: "" });
  record.enter(Date.parse("2026-02-01"), { type: "win", nickname: "Ode Hollis", precision: "day" });
  await record.say(0, WREN, UNPAUSE);
  drawn(await record.say(1, QUILL, commitTo(SECRET), { live: true }), { x: 14, y: 77 });
  drawn(await record.say(1, MARLO, COLLAR_DRAWS, { live: true }), { fingerprint: sha256Hex("board") });
  await record.say(1.5, WREN, "I draw X=14 and Y=77 for Quill.");
  await record.say(2, TANSY, commitTo("A=1 B=2"), { live: true });
  return Object.assign(record, { report: (days: number) => writeReport(record.at(day(days))).body });
}

test("a quiet report has one table, no empty section, and no line that repeats another", async () => {
  expect((await underWay()).report(3)).toBe(`THE COLLAR'S WEEKLY REPORT
${"=".repeat(72)}
Collar: Wren
Date of this report: 2026-08-06 09:00:00 UTC
Date of last report: none
Bingo state: unpaused, since 2026-08-03 09:00 UTC

SELECTIONS
${"-".repeat(72)}
Player  Method        Selected (UTC)       Draw
Quill   secret-draw   2026-08-04 09:00     X=14, Y=77
    ${sha256Hex(SECRET)}
Marlo   Collar-draws  2026-08-04 09:00     board sent
    ${sha256Hex("board")}
Tansy   secret-draw   2026-08-05 09:00     due 2026-08-12
    ${sha256Hex("A=1 B=2")}

PAST WINNERS
${"-".repeat(72)}
- 2026-02-01: Ode Hollis

HOW TO PLAY
${"-".repeat(72)}
Each round, a player can get one board by announcement, under the
Collar-draws or the secret-draw method. A winning call names a pattern,
lists its events and reveals the plaintext (Rule 2702, CR1 to CR3).
`);
});

test("an empty list of selections is said to be empty, and nothing else is", () => {
  const { body } = writeReport(newRecord().at(day(0)));
  expect(headingsIn(body)).toEqual(["SELECTIONS", "HOW TO PLAY"]);
  expect(body).toContain("the list of selections is empty");
});

test("a failed call that reveals its board is reported however it was worded, but not months later", async () => {
  const record = await underWay();
  const id = await record.say(3, QUILL, `BINGO!!! top row: 1 2 3 4 5\n\n${SECRET}`, { live: true });
  expect(record.line(id).outcome).toBe("ineffective");
  expect(oneLine(record.report(4))).toContain("call by Quill: FAILED.");
  expect(headingsIn(record.report(90))).not.toContain("RECENT HISTORY");
});

test("the report asserts no more and no less than the wins on record, whatever their times and names", async () => {
  const record = await underWay();
  record.enter(0, { type: "win", nickname: "I won" });
  record.enter(day(-400), { type: "win", nickname: "Quill", precision: "latest" });
  record.rule(await record.say(3, QUILL, callFor(SECRET)));
  const game = record.at(day(4));
  const { ownText: text } = await read(writeReport(game).body);
  const asserted = assertionsIn({ text, at: day(4), asOf: day(4) }, game);
  expect(statedIn(text.split("\n"), day(4)).wins.map(({ player }) => player)).toEqual([
    "I won",
    "Quill",
    "Ode Hollis",
    "Quill",
  ]);
  expect(asserted.filter(({ about }) => about.name === "win")).toHaveLength(4);
  expect(compare([game], () => asserted)).toEqual([]);
});

test.for([1, 2])("a report of format %i is still read", (format) => {
  const { waiting } = JSON.parse(readFileSync(packagePath(`test/fixtures/format-${format}/expected.json`), "utf8"));
  const [body] = /^THE COLLAR'S WEEKLY REPORT.*?HOW TO PLAY/ms.exec(waiting.report.body);
  const { byBot, selections, wins, attempts } = statedIn(body.split("\n"), day(400));
  const all = (pattern: RegExp) => [...body.matchAll(pattern)].map(([, found]) => found);
  expect(byBot).toBe(true);
  expect(selections.map(({ player }) => player)).toEqual(all(/^Player: "(.*)"$/gm));
  expect(selections.flatMap(({ fingerprint }) => fingerprint ?? [])).toEqual(all(/Fingerprint:\n +(\w+)/g));
  expect(selections.flatMap(({ x }) => (x ? String(x) : []))).toEqual(all(/Draw: +X=(\d+)/g));
  expect(wins.map(({ player }) => player)).toEqual(all(/^- \d{4}[^"\n]*: "(.*?)"/gm));
  expect(attempts.filter(({ kind }) => kind === "select").map(({ player }) => player)).toEqual(
    all(/, selection by "(.*)"$/gm),
  );
});

test.for([
  ["Ode Hollis", false],
  ["J.", false],
  ["7even", false],
  ["Søren", false],
  ["I resign", true],
  ["Object", true],
  ["CoE", true],
  ["Quill: hi", true],
])("%j is put in quotation marks: %s", ([name, quoted]) => {
  expect(asName(name)).toBe(quoted ? `"${name}"` : name);
});
