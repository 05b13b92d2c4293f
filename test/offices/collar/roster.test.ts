import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { decodeText } from "../../../src/lib/decode.js";
import { Refusal } from "../../../src/lib/errors.js";
import { isAddress } from "../../../src/lib/people.js";
import { readRegistrarsReport } from "../../../src/reports/readers/registrar.js";
import { damaged, SAVED_FORMS } from "../../support/forms.js";
import { REGISTRAR, ROSTER } from "../../support/game.js";
import { COLLAR_DRAWS, MARLO, QUILL, TANSY, UNPAUSE, WREN } from "../../support/mail.js";
import { day, newRecord } from "../../support/record.js";

const TEXT = readFileSync(REGISTRAR, "utf8");
const laterReport = (text: string) => text.replace("2026-07-27", "2026-08-10");

test("a Registrar's report gives inactive players, and names with spaces", () => {
  expect(ROSTER.date).toBe(Date.parse("2026-07-27"));
  expect(ROSTER.players.map(({ nickname }) => nickname)).toEqual([
    "Wren",
    "Quill",
    "Marlo",
    "Tansy",
    "7even",
    "J.",
    "Ode Hollis",
    "Søren",
  ]);
  expect(ROSTER.players[2]).toMatchObject({ ...MARLO, active: true, registered: Date.parse("2022-01-29") });
});

// Windows-1252 is refused for the name Søren: see cli/documents.test.ts.
test.for(Object.entries(SAVED_FORMS).filter(([form]) => form !== "Windows-1252"))(
  "it reads the same with %s",
  ([, save]) => {
    expect(readRegistrarsReport(decodeText(save(TEXT)))).toEqual(ROSTER);
  },
);

test("a bad row, or a table cut short, is refused with its line", () => {
  expect(() => readRegistrarsReport(TEXT.replace("tansy@example.com", ""))).toThrow(/^line 20: /);
  expect(() => readRegistrarsReport(TEXT.replace("+ Tansy ", "Tansy "))).toThrow(/^line 20: /);
  expect(() => readRegistrarsReport(TEXT.slice(0, TEXT.indexOf("+ Tansy")))).toThrow(/^line 13: .*counts 8/);
});

test("a damaged report is either refused plainly or gives only real addresses", () => {
  fc.assert(
    fc.property(damaged(TEXT), (text) => {
      try {
        expect(readRegistrarsReport(text).players.every(({ address }) => isAddress(address))).toBe(true);
      } catch (error) {
        expect(error).toBeInstanceOf(Refusal);
      }
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("a later report drops a player from its date, and follows a change of name", async () => {
  const record = newRecord();
  const report = readRegistrarsReport(
    laterReport(TEXT)
      .replace(/\+ Marlo.*\n/, "")
      .replace("+ Quill ", "+ Nib "),
  );
  record.enter(report.date, { type: "roster", report });
  await record.say(0, WREN, UNPAUSE);
  const [before, after] = [await record.say(1, QUILL, COLLAR_DRAWS), await record.say(8, MARLO, COLLAR_DRAWS)];
  expect(record.line(before)).toMatchObject({ outcome: "effective", player: { nickname: "Nib" } });
  expect(record.line(after)).toMatchObject({ outcome: "ineffective", reason: "E was not a player." });
});

test("one who deregisters cannot select, nor register again for 30 days", async () => {
  const record = newRecord();
  await record.say(0, WREN, UNPAUSE);
  const lines = [
    await record.say(1, QUILL, "I deregister."),
    await record.say(2, QUILL, COLLAR_DRAWS),
    await record.say(30, QUILL, "I register."),
    await record.say(31, QUILL, "I register."),
    await record.say(32, QUILL, COLLAR_DRAWS),
  ];
  expect(lines.map((id) => record.line(id).outcome)).toEqual([
    "effective",
    "ineffective",
    "ineffective",
    "effective",
    "effective",
  ]);
});

test("a Collar who deregisters leaves the office vacant", async () => {
  const record = newRecord();
  await record.say(1, WREN, "I deregister.");
  expect(record.game().holders.map(({ since, person }) => [since, person?.nickname])).toEqual([
    [0, "Wren"],
    [day(1), undefined],
  ]);
});

test("a report on the list changes nothing until it is approved, and is no question if it would change nothing", async () => {
  const record = newRecord();
  await record.say(7, TANSY, laterReport(TEXT));
  expect(record.game().history).toEqual([]);
  const proposal = await record.say(8, TANSY, laterReport(TEXT).replace("quill@example.org", "thief@example.net"));
  expect(record.line(proposal).checks[0]).toMatchObject({
    verdict: "refer",
    more: "It sends Quill's secrets to thief@example.net.",
  });
  expect(record.game().directory.named("Quill").contact).toBe(QUILL.address);
  record.rule(proposal);
  expect(record.game().directory.named("Quill").contact).toBe("thief@example.net");
});
