import { deepStrictEqual } from "node:assert";
import { expect, test } from "vitest";
import { sha256Hex } from "../../src/agora/fingerprint.js";
import { refer } from "../../src/agora/judgement.js";
import { DAY, MINUTE, stamp } from "../../src/lib/time.js";
import { BINGO } from "../../src/offices/collar/law.js";
import { contradictionsIn, foldWithConflicts } from "../../src/record/conflicts.js";
import { effectiveRecord } from "../../src/record/effective.js";
import { sourceOf } from "../../src/record/entries.js";
import { Fold } from "../../src/record/fold.js";
import { refolding } from "../../src/record/refold.js";
import { timelineOf, withMoments } from "../../src/record/timeline.js";
import { EDITION, MONDAY, ROSTER } from "../support/game.js";
import { seeded } from "../support/seeded.js";

const NOW = MONDAY + 1000 * DAY;
const SECRET = "A=1 B=2 salt";

const foldOf = (record, timeline, conflicts) => new Fold({ laws: [BINGO], record, conflicts }, withMoments(timeline));

/** The method in full: after each conflict, fold the whole record again under each stamp. */
function simply(record, timeline) {
  const conflicts = new Map();
  const play = (entries) => foldOf(record, entries, conflicts).gameAt(BINGO, Infinity);
  const under = (which) => play(timelineOf([BINGO], record, (entry) => sourceOf(entry)?.[which] ?? entry.at)).history;
  const isNew = ([id]) => !conflicts.has(id) && !record.rulings.has(id);
  const mail = new Map(timeline.filter(sourceOf).map((entry) => [entry.id, entry]));
  for (;;) {
    const whole = play(timeline);
    const byReceipt = new Map(under("receipt").map(({ id, outcome }) => [id, outcome]));
    const raced = under("date")
      .filter(({ id, outcome, source }) => source && (byReceipt.get(id) ?? outcome) !== outcome)
      .map(({ id, outcome }) => {
        const detail = `The stamps disagree: it is ${outcome} by the Date headers, but ${byReceipt.get(id)} by the list's receipts.`;
        return [id, refer("stamps", "CFJ 3920", detail)];
      })
      .filter(isNew);
    const contradicting = contradictionsIn(foldOf(record, timeline, conflicts), BINGO, whole, NOW)
      .map(({ report, says, blame }) => {
        const detail = `It contradicts the ratified report of ${stamp(report.at)}, which says that ${says}.`;
        return [blame, refer("ratified", "R2201", detail)];
      })
      .filter((conflict) => isNew(conflict) && mail.has(conflict[0]));
    const misdated = raced.filter(([id]) => mail.get(id).at !== mail.get(id).body.source.date);
    const found = [
      BINGO.conflicts(whole, record).filter(isNew),
      misdated,
      raced.slice(0, 1),
      contradicting.slice(0, 1),
    ].find(({ length }) => length > 0);
    if (!found) return { conflicts, whole };
    for (const [id, check] of found) conflicts.set(id, { ...check, first: true });
  }
}

/** Bursts of every kind of entry, close enough together for their stamps to cross. Each seed favours other kinds. */
function untidyRecord(chance) {
  const pick = (some) => some[Math.floor(chance() * some.length)];
  const players = ROSTER.players.slice(0, 4);
  const [officer] = players;
  const entries = [];
  const enter = (at, body) => entries.push({ id: entries.length + 1, at, recordedAt: at, body });
  enter(0, { type: "holder", nickname: officer.nickname });
  enter(ROSTER.date, { type: "roster", report: ROSTER });
  enter(0, { type: "regulations", edition: EDITION, effective: 0 });
  let time = MONDAY;
  const post = ({ address }, body) => {
    const date = time - pick([0, 0, 0, 2, 5, 9, 9, 40]) * MINUTE;
    const arrival = entries.length;
    const source = { messageId: `${arrival}@x`, arrival, address, name: null, parentId: null, live: chance() < 0.5 };
    return enter(time - date > 15 * MINUTE ? time : date, { ...body, source: { ...source, date, receipt: time } });
  };
  const say = (who, kind, more = {}) => {
    const announcement = { kind, certainty: chance() < 0.1 ? "doubtful" : "clear", text: kind, ...more };
    return post(who, { type: "announcement", announcement });
  };
  const select = () => say(pick(players), "select", { method: "secret-draw", fingerprint: sha256Hex(SECRET) });
  const call = () => say(pick(players), "call-bingo", { pattern: "row-1", sources: [SECRET] });
  const rule = (target) => enter(time, { type: "ruling", target, verdict: pick(["accept", "reject"]), overrules: [] });
  const usual = [select, () => say(officer, "unpause"), () => enter(time, { type: "win", nickname: officer.nickname })];
  const rarer = [
    [() => enter(time, { type: "drawn", selection: select(), values: { x: 1, y: 2 }, seal: "" })],
    [() => say(officer, "draw", { player: pick(players).nickname, x: 1, y: pick([2, 3]) })],
    [call, () => rule(call())],
    ["intend-pause", "pause", "pause"].map((kind) => () => say(officer, kind)),
    ["object", "object", "withdraw-objection"].map((kind) => () => say(pick(players), kind)),
    ["register", "deregister", "resign", "deputise"].map((kind) => () => say(pick(players), kind)),
    [() => post(officer, { type: "report", asOf: null, revision: false, bingoState: pick(["paused", "unpaused"]) })],
    [() => say(pick(players), "claim-of-error")],
    [
      () =>
        post(officer, { type: "proposal", of: "roster", change: { type: "roster", report: { ...ROSTER, players } } }),
    ],
    [() => rule(1 + Math.floor(chance() * entries.length))],
  ];
  const [intents, objections] = [rarer[3], rarer[4]];
  enter(0, { type: "speaker", nickname: players[1].nickname });
  const moves =
    chance() < 0.3
      ? [usual[1], usual[1], ...intents, ...objections]
      : [...usual, ...usual, select, ...rarer.filter(() => chance() < 0.4).flat()];
  while (entries.length < 70) {
    time += pick([MINUTE, MINUTE, 3 * MINUTE, 3 * MINUTE, DAY, 5 * DAY]);
    pick(moves)();
  }
  return effectiveRecord(entries);
}

test("folding only what a conflict changes finds the same conflicts and game as folding everything again", () => {
  const seen = { stamps: 0, "after-a-draw": 0, ratified: 0 };
  for (let seed = 0; seed < 200; seed++) {
    const record = untidyRecord(seeded(`conflicts ${seed}`));
    const timeline = timelineOf([BINGO], record);
    const expected = simply(record, timeline);
    const fold = foldWithConflicts([BINGO], record, NOW, 1 + (seed % 5));
    const [{ conflicts }, whole] = [fold.terms, fold.gameAt(BINGO, Infinity)];
    expect([...conflicts], `seed ${seed}`).toEqual([...expected.conflicts]);
    deepStrictEqual(whole, expected.whole, `seed ${seed}`);
    for (const { name } of conflicts.values()) seen[name]++;
  }
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(10);
});

test("whichever entries are held, one after another, a refold gives the outcomes of a whole fold", () => {
  const outcomesOf = ({ history }) => history.map(({ id, outcome }) => `${id} ${outcome}`).join();
  for (let seed = 0; seed < 150; seed++) {
    const chance = seeded(`held ${seed}`);
    const record = untidyRecord(chance);
    const timeline = timelineOf([BINGO], record);
    const conflicts = new Map();
    const again = refolding({ laws: [BINGO], record, conflicts }, timeline, 1 + (seed % 3));
    for (let turn = 0; turn < 20; turn++) {
      const [part, whole] = [again()[0], foldOf(record, timeline, conflicts).gameAt(BINGO, Infinity)];
      expect(outcomesOf(part), `seed ${seed}`).toBe(outcomesOf(whole));
      expect(BINGO.conflicts(part, record), `seed ${seed}`).toEqual(BINGO.conflicts(whole, record));
      const { id } = timeline[Math.floor(chance() * timeline.length)];
      conflicts.set(id, { ...refer("stamps", null, "Held."), first: true });
    }
  }
});
