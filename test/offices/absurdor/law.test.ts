import { expect, test } from "vitest";
import { MARLO, post, QUILL, TANSY, WREN } from "../../support/mail.js";
import { seeded } from "../../support/seeded.js";
import { newRecord, PLAYERS, PUSH, stateOf, time } from "./support.js";

const DAY = 86_400_000;

/** Rule 2683, a day at a time, with no knowledge of the fold. */
function model(pushes, start: number, until: number) {
  let [height, slope, highest, steepest] = [0, 1, 0, 1];
  let week = new Map();
  for (let day = start; day <= until; day += DAY) {
    if (new Date(day).getUTCDay() === 1) {
      [height, slope] = week.size + Math.max(0, ...week.values()) >= slope ? [height, slope + 1] : [0, 1];
      week = new Map();
    }
    for (const { at, who, card, counts } of pushes.toSorted((a, b) => a.at - b.at)) {
      if (at < day || at >= day + DAY || at > until || !counts || week.has(who)) continue;
      week.set(who, card ?? 0);
      height++;
    }
    [highest, steepest] = [Math.max(highest, height), Math.max(steepest, slope)];
  }
  return { height, slope, records: { height: highest, slope: steepest } };
}

test("the fold agrees with a plain model of Rule 2683 over random weeks, in any order of arrival", async () => {
  const met = new Set();
  for (let seed = 1; seed <= 30; seed++) {
    const random = seeded(seed);
    const below = (limit: number) => Math.floor(random() * limit);
    // Each run crosses the turn of a year, and 2026 has a 53rd week.
    const start = Date.parse(["2025-11-24", "2026-11-23", "2027-11-29"][seed % 3]);
    const drawn = Array.from({ length: 10 }, (_, week) =>
      Array.from({ length: random() < 0.15 ? 0 : below(9) }, () => {
        const second = [0, 7 * 86_400 - 1][below(10)] ?? below(7 * 86_400);
        const card = random() < 0.2 ? below(10) : undefined;
        const who = random() < 0.05 ? { nickname: "Nobody", address: "no@example.org" } : PLAYERS[below(4)];
        const counts = PLAYERS.includes(who) && (card === undefined || random() < 0.7);
        return { at: start + week * 7 * DAY + second * 1000, who, card, counts, arrival: random() };
      }),
    ).flat();
    // One player's two messages in one second are ordered by arrival, which the model knows nothing of.
    const pushes = drawn.filter((one) => one === drawn.find(({ at, who }) => at === one.at && who === one.who));
    const record = newRecord();
    for (const { at, who, card, counts } of pushes.toSorted((a, b) => a.arrival - b.arrival)) {
      const words = card === undefined ? PUSH : `I pay a ${card} card to push the boulder.`;
      const id = await record.file(post(who, words, { at }));
      if (card !== undefined) record.rule(id, counts ? "accept" : "reject");
    }
    const { at: gameAt, whole } = record.replayed();
    const mondays = Array.from({ length: 13 }, (_, week) => start + week * 7 * DAY);
    for (const at of [...mondays.flatMap((one) => [one - 1, one, one + below(7 * DAY)]), start + 900 * DAY]) {
      expect(stateOf(gameAt(at)), `seed ${seed}, ${at}`).toMatchObject(model(pushes, start, at));
    }
    for (const { cause } of whole.changes) met.add(cause);
    for (const { reason } of whole.history) met.add(reason);
  }
  expect([...met]).toEqual(expect.arrayContaining(["rise", "fall", "E had already pushed that week."]));
});

test("a card waits for the officer, and then counts from its own time", async () => {
  const record = newRecord();
  record.enter(time("2026-08-03"), { type: "boulder", office: "absurdor", figures: { height: 20, slope: 5 } });
  const id = await record.say("2026-08-09", QUILL, "I pay a 4 card to push the boulder.");
  expect(record.line(id)).toMatchObject({ outcome: "pending", reason: expect.stringContaining("Numerator") });
  expect(record.figures("2026-08-10")).toMatchObject({ height: 0, slope: 1 });
  record.rule(id);
  expect(record.figures("2026-08-10")).toMatchObject({ height: 21, slope: 6 });
});

test("pushes that the officer counts in a week already begun are not counted twice", async () => {
  const record = newRecord();
  await record.say("2026-08-04", QUILL, PUSH);
  const stood = (slope: number) => ({ type: "boulder", office: "absurdor", figures: { height: 9, slope }, pushes: 2 });
  record.enter(time("2026-08-05"), stood(2));
  expect(record.figures("2026-08-10")).toMatchObject({ height: 9, slope: 3 });
  record.enter(time("2026-08-06"), stood(3));
  expect(record.figures("2026-08-10")).toMatchObject({ height: 0, slope: 1 });
});

test("conditions are settled from the record", async () => {
  const record = newRecord();
  const outcomes = [];
  for (const [from, words] of [
    [QUILL, "If I haven't yet this week, I push the boulder."],
    [QUILL, "If I haven't yet this week, I push the boulder."],
    [MARLO, "If nobody has pushed it this week, I push the boulder."],
    [MARLO, "If the boulder's height is 0, I push the boulder."],
    [MARLO, "If the height is at least 1, I push the boulder."],
    [TANSY, "If the Veblen costs more than 1, I devalue it."],
    [TANSY, "If I own the Veblen, I push the boulder."],
  ])
    outcomes.push(record.line(await record.say("2026-08-04", from, words)).outcome[0]);
  expect(outcomes.join("")).toBe("eiiieii");
});

test("the Veblen is bought for at least its cost, and devalued only after a quiet month", async () => {
  const record = newRecord();
  const buy = async (when: string, from, fee: string) => {
    const id = await record.say(when, from, `I buy the Veblen${fee}.`);
    if (record.line(id).outcome === "pending") record.rule(id);
    return record.line(id).outcome;
  };
  const devalue = async (when: string) => record.line(await record.say(when, TANSY, "I devalue the Veblen.")).outcome;
  expect(await buy("2026-01-31", QUILL, " for 20 spendies")).toBe("effective");
  expect(await buy("2026-02-02", MARLO, " for 20 spendies")).toBe("ineffective");
  // The owner's own payment transfers nothing, so the month runs on.
  expect(await buy("2026-02-20", QUILL, "")).toBe("effective");
  expect(record.figures("2026-02-21")).toMatchObject({ owner: "Quill", cost: 22 });
  expect([await devalue("2026-02-28T23:59:59"), await devalue("2026-03-01T00:00:00")]).toEqual([
    "ineffective",
    "effective",
  ]);
  expect([await devalue("2026-04-01T00:00:00"), await devalue("2026-04-01T00:00:01")]).toEqual([
    "ineffective",
    "effective",
  ]);
  expect(record.figures("2026-04-02")).toMatchObject({ owner: "Quill", cost: 6 });
  await record.say("2026-06-01", QUILL, "I deregister.");
  expect(record.figures("2026-06-02")).toMatchObject({ owner: "Agora", cost: 6 });
  expect(await devalue("2026-06-20")).toBe("ineffective");
});

test("a devaluation is referred while the record cannot tell whether a month has passed", async () => {
  const record = newRecord();
  record.enter(time("2026-08-03"), { type: "veblen", office: "absurdor", figures: { owner: "Quill", cost: 31 } });
  expect(record.line(await record.say("2026-08-20", TANSY, "I devalue the Veblen.")).outcome).toBe("pending");
  expect(record.line(await record.say("2026-09-04", TANSY, "I devalue the Veblen.")).outcome).toBe("effective");
});

async function withWrongReport() {
  const record = newRecord();
  const body = "THE ABSURDOR'S WEEKLY REPORT\n\nHeight: 3\nSlope: 1\nOwner: Marlo\nCost: 9 spendies";
  for (const day of ["2026-08-03", "2026-08-10", "2026-08-17"])
    for (const from of [QUILL, MARLO]) await record.say(day, from, PUSH);
  await record.say("2026-08-04", WREN, body, { id: "report@example.org" });
  return record;
}

test("the rule is followed until a report ratifies, and its figures from then on", async () => {
  const record = await withWrongReport();
  expect(record.figures("2026-08-05")).toEqual({ height: 2, slope: 1, owner: null, cost: 1 });
  expect(record.figures("2026-08-18T11:59:59")).toMatchObject({ height: 6, slope: 3 });
  expect(record.figures("2026-08-18T12:00:00")).toEqual({ height: 7, slope: 3, owner: "Marlo", cost: 9 });
  // The same, whenever the record was replayed.
  expect(stateOf(record.replayed(time("2026-08-17T13:00")).at(time("2026-08-19"))).height).toBe(7);
});

test("a doubted report ratifies only two weeks after the claim is denied", async () => {
  const record = await withWrongReport();
  const claim = await record.say("2026-08-06", TANSY, "CoE on the Absurdor's report: the height is 2.");
  expect(record.figures("2026-08-22").height).toBe(6);
  record.enter(time("2026-08-07"), { type: "answer", target: claim, how: "denied" });
  expect([record.figures("2026-08-20").height, record.figures("2026-08-22").height]).toEqual([6, 7]);
});
