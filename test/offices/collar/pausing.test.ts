import { expect, test } from "vitest";
import { monthsAfter, weekName } from "../../../src/lib/time.js";
import { MARLO, QUILL, TANSY, UNPAUSE, WREN } from "../../support/mail.js";
import { day, hours, newRecord } from "../../support/record.js";

const INTEND = "I intend, without 2 objections, to flip the bingo state to paused.";
const PAUSE = "Without 2 objections, I flip the bingo state to paused.";
const OBJECT = "I object to the Collar's intent to pause bingo.";
const WITHDRAW = "I withdraw my objection to the intent to flip the bingo state to paused.";

async function withIntent(by = WREN) {
  const record = newRecord();
  await record.say(-1, WREN, UNPAUSE);
  await record.say(0, by, INTEND);
  return record;
}

test.for([
  ["at exactly 4 days", 4, [], "effective"],
  ["just under 4 days", 4 - hours(0.5), [], "ineffective"],
  ["at exactly 14 days", 14, [], "effective"],
  ["just over 14 days", 14 + hours(0.5), [], "ineffective"],
  ["with one objector", 5, [[1, QUILL, OBJECT]], "effective"],
  [
    "with one objector twice",
    5,
    [
      [1, QUILL, OBJECT],
      [2, QUILL, OBJECT],
    ],
    "effective",
  ],
  [
    "with two objectors",
    5,
    [
      [1, QUILL, OBJECT],
      [2, MARLO, OBJECT],
    ],
    "ineffective",
  ],
  [
    "a day after a withdrawal",
    5,
    [
      [1, QUILL, OBJECT],
      [2, MARLO, OBJECT],
      [4, MARLO, WITHDRAW],
    ],
    "effective",
  ],
  [
    "within a day of a withdrawal",
    5,
    [
      [1, QUILL, OBJECT],
      [4.5, QUILL, WITHDRAW],
    ],
    "ineffective",
  ],
  [
    "when a withdrawn objector tries again",
    6,
    [
      [1, QUILL, OBJECT],
      [1, MARLO, OBJECT],
      [2, MARLO, WITHDRAW],
      [3, MARLO, OBJECT],
    ],
    "effective",
  ],
  [
    "when the second objector is no player",
    5,
    [
      [1, QUILL, OBJECT],
      [1, MARLO, "I deregister."],
      [2, MARLO, OBJECT],
    ],
    "effective",
  ],
  ["within 48 hours of an objection, with the Speaker unknown", 5, [[3.5, QUILL, OBJECT]], "pending"],
  [
    "when a second objection is in doubt",
    5,
    [
      [1, QUILL, OBJECT],
      [2, MARLO, "I object."],
    ],
    "pending",
  ],
] as const)("a pause %s", async ([, when, others, outcome]) => {
  const record = await withIntent();
  for (const [days, from, words] of others) await record.say(days, from, words);
  expect(record.line(await record.say(when, WREN, PAUSE)).outcome).toBe(outcome);
  expect(record.game().bingoState).toBe(outcome === "effective" ? "paused" : "unpaused");
});

test.for([
  ["Quill", "ineffective"],
  ["Tansy", "effective"],
])("with %s as Speaker, a pause soon after Quill's objection is %s", async ([nickname, outcome]) => {
  const record = await withIntent();
  record.enter(0, { type: "speaker", nickname });
  await record.say(3.5, QUILL, OBJECT);
  expect(record.line(await record.say(5, WREN, PAUSE)).outcome).toBe(outcome);
});

test("the Collar can use a predecessor's intent, but not another player's", async () => {
  const [inherited, borrowed] = [await withIntent(), await withIntent(QUILL)];
  inherited.enter(day(2), { type: "holder", nickname: "Tansy" });
  expect(inherited.line(await inherited.say(5, TANSY, PAUSE)).outcome).toBe("effective");
  expect(borrowed.line(await borrowed.say(5, WREN, PAUSE)).outcome).toBe("ineffective");
});

test.for([
  [-80, "ineffective"],
  [-95, "effective"],
] as const)("after a win on day %i, a pause is %s", async ([days, outcome]) => {
  const record = await withIntent();
  record.enter(day(days), { type: "win", nickname: "Quill" });
  expect(record.line(await record.say(5, WREN, PAUSE)).outcome).toBe(outcome);
});

test("with no intent or report of the Collar's, other offices' business leaves no trace", async () => {
  const record = newRecord();
  for (const words of [
    "I object.",
    "I object to all outstanding intents.",
    "CoE: that is wrong.",
    "I resign from all of my offices.",
  ]) {
    await record.say(1, QUILL, words, { subject: "Re: stuff" });
  }
  expect(record.game().history).toEqual([]);
});

test("months and weeks are Agora's", () => {
  expect(monthsAfter(Date.parse("2026-11-30T10:00Z"), 3)).toBe(Date.parse("2027-03-01T00:00Z"));
  expect(["2026-08-16T23:59Z", "2026-08-17T00:00Z", "2027-01-03T00:00Z"].map((at) => weekName(Date.parse(at)))).toEqual(
    ["2026w33", "2026w34", "2026w53"],
  );
});
