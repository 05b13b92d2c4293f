import fc from "fast-check";
import { expect, test } from "vitest";
import { isSecretEvent } from "../../src/zendo/events.js";
import { gameFrom } from "../../src/zendo/evolve.js";
import { explainUnplayed } from "../../src/zendo/host/views.js";
import { REASONS } from "../../src/zendo/moves/move.js";
import { competitive, patternFrom } from "./support/table.js";

const STUDENTS = ["ann", "bob", "cy", "dee"];
const steps = fc.array(
  fc.record({ kind: fc.nat(99), who: fc.nat(7), flag: fc.boolean(), size: fc.integer({ min: 1, max: 40 }) }),
  { minLength: 60, maxLength: 200 },
);

/** Weighted so that games get somewhere; many of the moves are still illegal. */
function moveFor(game, { kind, who, flag, size }, regrades) {
  const anyone = STUDENTS[who % 4];
  const active = (who > 0 && game.turn) || anyone;
  const pattern = patternFrom(`${size}x 🍋`);
  const number = Math.max(1, game.game.patterns.length - (size % 3));
  const choices = [
    [14, active, { kind: "offer", pattern }],
    [14, active, { kind: "students" }],
    [24, anyone, { kind: "vote", meetsRule: size % 9 === 0 ? null : flag }],
    [8, "mo", { kind: "grade", meetsRule: flag }],
    [12, active, { kind: "guess", text: "x" }],
    [4, "mo", { kind: "contradicted", number }],
    [8, "mo", { kind: "example", pattern, meetsRule: flag }],
    [3, active, { kind: "pass" }],
    [1, "mo", { kind: "skip" }],
    [3, anyone, { kind: "join" }],
    [1, anyone, { kind: "leave" }],
    [1, active, { kind: "change-pattern", number, pattern: flag ? pattern : null }],
    [1, active, { kind: "change-guess", guess: game.game.guesses.length, text: null }],
    [6, "mo", regrades ? { kind: "regrade", number } : { kind: "wrong" }],
  ];
  return choices.flatMap(([weight, ...rest]) => Array(weight).fill(rest))[kind];
}

function forEveryState(regrades, check) {
  const seen = new Set();
  const playOut = (script) => {
    const game = competitive();
    for (const step of script) {
      if (game.move(...moveFor(game, step, regrades)) === undefined) check(game.game, game.batch.events);
    }
    for (const event of game.batch.events) seen.add(event.why ?? event.kind);
  };
  fc.assert(fc.property(steps, playOut), { seed: 6, numRuns: 120 });
  // The games must reach the cases that the properties are about.
  const wanted = ["vote-closed", "contradicted", "countered", "guess-withdrawn", "no-stones", "left"];
  expect([...seen]).toEqual(expect.arrayContaining(regrades ? [...wanted, "regraded"] : wanted));
}

test("stones always equal one, plus correct votes, less unrefunded guesses", () => {
  forEveryState(false, (game) => {
    for (const { person, stones } of game.students) {
      const right = game.patterns.filter(
        (laid) => laid.meetsRule !== null && laid.vote?.ballots[person] === laid.meetsRule,
      );
      const spent = game.guesses.filter(
        ({ by, verdict }) => by === person && !["contradicted", "withdrawn"].includes(verdict),
      );
      expect(stones).toBe(1 + right.length - spent.length);
      expect(stones).toBeGreaterThanOrEqual(0);
    }
  });
});

test("with regrades too, stones never go below zero and the turn is always a present student's", () => {
  forEveryState(true, (game) => {
    expect(Math.min(...game.students.map(({ stones }) => stones))).toBeGreaterThanOrEqual(0);
    const present = game.students.filter((student) => student.present).map(({ person }) => person);
    expect(present.length === 0 ? [undefined] : present).toContain(game.turn?.student);
  });
});

test("the record without its secrets gives the same game, less the rule and the open ballots", () => {
  forEveryState(true, (game, events) => {
    if (events.length % 5 !== 0) return;
    const patterns = game.patterns.map((laid) =>
      laid.vote?.open ? { ...laid, vote: { ...laid.vote, ballots: {} } } : laid,
    );
    const stored = JSON.parse(JSON.stringify(events.filter((event) => !isSecretEvent(event))));
    expect(gameFrom(stored)).toEqual({ ...game, rule: null, patterns });
  });
});

test("every reason for a refusal has a sentence of its own", () => {
  const { game } = competitive();
  const sentences = REASONS.map(
    (reason) => explainUnplayed({ refused: { reason, number: 1 }, game }, 1, "mail").sentence,
  );
  expect(new Set(sentences.filter(Boolean)).size).toBe(REASONS.length);
});
