import { expect, test } from "vitest";
import { objectorsTo } from "../../../src/agora/tabled/intents.js";
import { editionAt, eventOf } from "../../../src/offices/collar/bingo/edition.js";
import { EDITION } from "../../support/game.js";
import { MARLO, QUILL, TANSY, UNPAUSE, WREN } from "../../support/mail.js";
import { day, newRecord } from "../../support/record.js";

const INTEND = 'I intend, with 1.5 Agoran consent, to amend CR3 by replacing event 12 with "it rains".';
const AMEND = 'With 1.5 Agoran consent, I amend CR3 by replacing event 12 with "it rains".';
const INTEND_PAUSE = "I intend, without 2 objections, to flip the bingo state to paused.";
const SUPPORT = "I support the intent to amend CR3.";
const OBJECT = "I object to the intent to amend CR3.";
const under = (text: string, words: string) => `> ${text}\n\n${words}`;
const twelfth = (record, days = 100) => eventOf(editionAt(record.game(), day(days)), 12)?.text;
const OLD = eventOf(EDITION, 12).text;

async function withIntent(...said) {
  const record = newRecord();
  await record.say(-1, WREN, UNPAUSE);
  await record.say(0, WREN, INTEND, { id: "amend@example.org" });
  for (const [days, from, words] of said) await record.say(days, from, words);
  return record;
}

const [Q, M] = [QUILL, MARLO].map((from) => [1, from, SUPPORT]);
test.for([
  ["one supporter", 4, [Q], "effective"],
  ["no supporter", 4, [], "ineffective"],
  ["only the Collar's own support", 4, [[1, WREN, SUPPORT]], "ineffective"],
  ["less than 4 days", 3.9, [Q], "ineffective"],
  ["one for, one against", 5, [Q, [1, TANSY, OBJECT]], "ineffective"],
  ["one for twice, one against", 5, [Q, Q, [1, TANSY, OBJECT]], "ineffective"],
  ["two for, one against", 5, [Q, M, [1, TANSY, OBJECT]], "effective"],
  ["support withdrawn", 5, [Q, [2, QUILL, under(INTEND, "I withdraw my support.")]], "ineffective"],
  [
    "an objection withdrawn that day",
    5,
    [Q, [1, TANSY, OBJECT], [4.5, TANSY, under(INTEND, "I withdraw my objection.")]],
    "ineffective",
  ],
  ["a fresh objection, perhaps the Speaker's", 5, [Q, M, [4, TANSY, OBJECT]], "pending"],
  ["only a doubtful support", 5, [[1, QUILL, under(INTEND, "I endorse this.")]], "pending"],
  ["a doubtful objection that could tip it", 5, [Q, [1, TANSY, under(INTEND, "I veto this.")]], "pending"],
  ["a blanket objection", 5, [Q, [1, TANSY, "I object to all intents."]], "ineffective"],
  ["a lapsed intent", 14.1, [Q], "ineffective"],
])("an amendment with %s", async ([, days, said, outcome]) => {
  const record = await withIntent(...said);
  expect(record.line(await record.say(days, WREN, AMEND)).outcome).toBe(outcome);
  expect([twelfth(record, days - 0.01), twelfth(record)]).toEqual([OLD, outcome === "effective" ? "it rains" : OLD]);
});

test.for([
  [WREN, under(INTEND, "I do so."), "effective"],
  [WREN, "With 1.5 Agoran consent, I amend CR3 as intended.", "effective"],
  [WREN, "With consent, I amend my regulations by changing event 12 to read {12 M it rains}.", "effective"],
  [WREN, 'With 1.5 Agoran consent, I amend CR3 by replacing event 12 with "it snows".', "pending"],
  [WREN, "With 1.5 Agoran consent, I amend CR3 by making event 12 about the weather.", "pending"],
  [WREN, "With 1.5 Agoran consent, I amend CR3 as intended, except that it is now Easy.", "pending"],
  [QUILL, AMEND, "ineffective"],
  [QUILL, "With 1.5 Agoran consent, I amend my regulations as intended.", undefined],
])("%j: %j is %s", async ([from, words, outcome]) => {
  const record = await withIntent(Q);
  expect(record.line(await record.say(5, from, words))?.outcome).toBe(outcome);
  expect(twelfth(record)).toBe(outcome === "effective" ? "it rains" : OLD);
});

test("of two intents, each gets its own sides, and an unclear amendment is referred", async () => {
  const other = "I intend, with 1.5 Agoran consent, to amend CR3 by repealing event 5.";
  const record = await withIntent([0.5, WREN, other], [1, QUILL, under(other, "I support.")]);
  expect(record.game().intents.map(({ supports }) => supports.length)).toEqual([0, 1]);
  expect(record.line(await record.say(2, MARLO, SUPPORT)).outcome).toBe("pending");
  expect(record.line(await record.say(5, WREN, "With consent, I amend CR3 as intended.")).outcome).toBe("pending");
  expect(editionAt(record.game(), day(6))).toBe(EDITION);
});

test.for([
  ["I object to the Collar's intent.", "amend@example.org", [0, 1], []],
  ["I object to the Collar's intent.", "pause@example.org", [1, 0], []],
  ["I object to the Collar's intent.", undefined, [0, 0], ["object", "object-amendment"]],
  ["I object.", "amend@example.org", [0, 0], ["object-amendment"]],
  ["I object.", "pause@example.org", [0, 0], ["object"]],
  [OBJECT, "pause@example.org", [0, 1], []],
  ["I object to the intent to pause bingo.", "amend@example.org", [1, 0], []],
  ["I object to all intents.", undefined, [1, 1], []],
])("with both kinds of intent open, %j in reply to %s", async ([words, parent, objectors, referred]) => {
  const record = await withIntent();
  await record.say(0.5, WREN, INTEND_PAUSE, { id: "pause@example.org" });
  await record.say(1, QUILL, words, { headers: parent ? [`In-Reply-To: <${parent}>`] : [] });
  const { intents, history } = record.game();
  expect(intents.toReversed().map((intent) => objectorsTo(intent).length)).toEqual(objectors);
  expect(history.filter(({ outcome }) => outcome === "pending").map(({ kind }) => kind)).toEqual(referred);
});

test("an amendment that could not be read is settled by importing its result", async () => {
  const record = await withIntent(Q);
  const id = await record.say(5, WREN, "With 1.5 Agoran consent, I amend CR3 by making event 12 about the weather.");
  record.enter(day(6), { type: "regulations", edition: { ...EDITION, name: "new" }, effective: day(5) });
  expect(record.line(id).outcome).toBe("effective");
});

test.for([
  "This intent is conditional on Proposal 9400 passing.",
  "It only applies if nobody has called bingo by then.",
  "Condition: the round has ended.",
  "My intent is void unless Quill agrees.",
])("an amendment whose intent adds %j is referred, and loads once accepted", async (proviso) => {
  const record = newRecord();
  const intent = await record.say(0, WREN, `${INTEND}\n\n${proviso}`);
  await record.say(1, QUILL, SUPPORT);
  const id = await record.say(5, WREN, AMEND);
  if (record.line(intent).outcome === "pending") record.rule(intent);
  expect(record.line(id)).toMatchObject({ outcome: "pending", reason: expect.stringContaining(proviso) });
  expect(twelfth(record)).toBe(OLD);
  record.rule(id);
  expect(twelfth(record)).toBe("it rains");
});

test.for([
  ["before the support", 0.5, "support-amendment"],
  ["after the support", 2, "amend"],
])("with a Festival that begins %s, the amendment waits for a ruling", async ([, days, kind]) => {
  const record = await withIntent(Q);
  record.enter(day(days), { type: "festivity", value: 5 });
  await record.say(5, WREN, AMEND);
  const referred = record.game().history.find(({ rule }) => rule === "R2481");
  expect([referred.kind, referred.outcome, twelfth(record)]).toEqual([kind, "pending", OLD]);
  record.rule(referred.id);
  expect(twelfth(record)).toBe("it rains");
});

test.for([
  ["Having won the election for Collar, I repeal my regulations.", ["CR1", "CR2", "CR3"]],
  ["I repeal CR1, CR2 and CR3.", ["CR1", "CR2", "CR3"]],
  ["I repeal all of the Collar's administrative regulations.", ["CR1", "CR2", "CR3"]],
  ["I repeal regulations CR1-CR3 by announcement.", ["CR1", "CR2", "CR3"]],
  ["I repeal CR1, CR2, and CR3 per Rule 2630, as I have just won the election.", ["CR1", "CR2", "CR3"]],
  ["I hereby repeal CR3.", ["CR3"]],
])("%j is referred, and leaves no edition in force once accepted", async ([words, repealed]) => {
  const record = newRecord();
  const id = await record.say(0, WREN, words);
  expect(record.line(id)).toMatchObject({ outcome: "pending", reason: expect.stringContaining("election") });
  expect(editionAt(record.game(), day(1))).toBe(EDITION);
  record.rule(id);
  expect([editionAt(record.game(), day(1)), record.game().editions.at(-1).edition.repealed]).toEqual([
    undefined,
    repealed,
  ]);
});
