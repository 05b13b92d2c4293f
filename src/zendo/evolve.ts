import type { GameEvent, Started } from "./events.js";
import { type Guess, type Laid, laidPattern, type PersonId, type Student, studentOf, type ZendoGame } from "./game.js";

export function begin({ mode, master, name }: Started): ZendoGame {
  const nothingYet = { rule: null, students: [], patterns: [], guesses: [], turn: null, winner: null };
  return { mode, master, phase: "set-up", names: { [master]: name }, ...nothingYet };
}

/** The game that a record describes; null if the record is empty. */
export function gameFrom([first, ...rest]: GameEvent[]): ZendoGame | null {
  return first?.kind === "started" ? rest.reduce(evolve, begin(first)) : null;
}

export function evolve(game: ZendoGame, event: GameEvent): ZendoGame {
  switch (event.kind) {
    case "started":
      return begin(event);
    case "rule-lodged":
      return { ...game, rule: event.rule };
    case "example-set":
      return lay(game, event, game.master, "set-up");
    case "opened":
      return { ...game, phase: "play" };
    case "joined":
      return seat({ ...game, names: { ...game.names, [event.student]: event.name } }, event.student);
    case "left":
      return unseat(game, event.student);
    case "turn-began":
      return { ...game, turn: { student: event.student, pattern: null } };
    case "turn-ended":
      return { ...game, turn: event.next === null ? null : { student: event.next, pattern: null } };
    case "offered":
      return turnPattern(lay(game, { ...event, meetsRule: null }, event.student, "student"), event.number);
    case "pattern-changed":
      return withPattern(game, event.number, { pattern: event.pattern });
    case "pattern-withdrawn":
      return turnPattern({ ...game, patterns: game.patterns.filter((laid) => laid.number !== event.number) }, null);
    case "vote-called":
      return withPattern(game, event.number, { vote: { open: true, ballots: {}, paid: [] } });
    case "vote-cancelled":
      return withPattern(game, event.number, { vote: null });
    case "voted":
      return cast(game, event.number, event.student, event.meetsRule);
    case "vote-closed":
      return withPattern(game, event.number, { vote: { open: false, ballots: event.ballots, paid: [] } });
    case "graded":
    case "regraded":
      return payVoters(withPattern(game, event.number, { meetsRule: event.meetsRule }), event.number);
    case "guessed": {
      const { guess: number, student: by, text } = event;
      const guess: Guess = { number, by, text, verdict: "waiting", pattern: null };
      return give({ ...game, guesses: [...game.guesses, guess] }, event.student, -1);
    }
    case "guess-changed":
      return withGuess(game, event.guess, { text: event.text });
    case "guess-withdrawn":
      return give(withGuess(game, event.guess, { verdict: "withdrawn" }), event.student, 1);
    case "guess-wrong":
      return withGuess(game, event.guess, { verdict: "wrong" });
    case "contradicted":
      return give(withGuess(game, event.guess, { verdict: "contradicted", pattern: event.number }), event.student, 1);
    case "countered": {
      const answered = withGuess(game, event.guess, { verdict: "countered", pattern: event.number });
      return lay(answered, event, game.master, "counter-example");
    }
    case "won": {
      const answered = withGuess(game, event.guess, { verdict: "correct" });
      return { ...answered, phase: "won", winner: event.student, rule: event.rule, turn: null };
    }
    case "abandoned":
      return { ...game, phase: "abandoned", rule: event.rule, turn: null };
  }
}

function withPattern(game: ZendoGame, number: number, change: Partial<Laid>): ZendoGame {
  return { ...game, patterns: game.patterns.map((laid) => (laid.number === number ? { ...laid, ...change } : laid)) };
}

function withGuess(game: ZendoGame, number: number, change: Partial<Guess>): ZendoGame {
  return { ...game, guesses: game.guesses.map((each) => (each.number === number ? { ...each, ...change } : each)) };
}

function withStudent(game: ZendoGame, person: PersonId, change: Partial<Student>): ZendoGame {
  return { ...game, students: game.students.map((each) => (each.person === person ? { ...each, ...change } : each)) };
}

function lay(
  game: ZendoGame,
  what: Pick<Laid, "number" | "pattern" | "meetsRule">,
  by: PersonId,
  origin: Laid["origin"],
): ZendoGame {
  const { number, pattern, meetsRule } = what;
  return { ...game, patterns: [...game.patterns, { number, pattern, by, origin, meetsRule, vote: null }] };
}

function turnPattern(game: ZendoGame, pattern: number | null): ZendoGame {
  return { ...game, turn: game.turn && { ...game.turn, pattern } };
}

function seat(game: ZendoGame, person: PersonId): ZendoGame {
  if (studentOf(game, person)) return withStudent(game, person, { present: true });
  const stones = game.mode === "competitive" ? 1 : 0;
  return { ...game, students: [...game.students, { person, stones, present: true }] };
}

function unseat(game: ZendoGame, person: PersonId): ZendoGame {
  return cast(withStudent(game, person, { present: false }), game.turn?.pattern, person, null);
}

function cast(
  game: ZendoGame,
  number: number | null | undefined,
  student: PersonId,
  meetsRule: boolean | null,
): ZendoGame {
  const laid = laidPattern(game, number);
  if (!laid?.vote?.open) return game;
  const { [student]: _earlier, ...others } = laid.vote.ballots;
  const ballots = meetsRule === null ? others : { ...others, [student]: meetsRule };
  return withPattern(game, laid.number, { vote: { ...laid.vote, ballots } });
}

function give(game: ZendoGame, person: PersonId, stones: number): ZendoGame {
  if (game.mode === "friendly") return game;
  return withStudent(game, person, { stones: (studentOf(game, person)?.stones ?? 0) + stones });
}

/**
 * If a pattern is regraded, a stone won from its vote is taken back, unless it has been spent. A spent one is not paid
 * again if the grade is then changed back.
 */
function payVoters(graded: ZendoGame, number: number): ZendoGame {
  const laid = laidPattern(graded, number);
  if (!laid?.vote) return graded;
  let game = graded;
  const paid = new Set(laid.vote.paid);
  for (const [voter, ballot] of Object.entries(laid.vote.ballots)) {
    if (ballot === laid.meetsRule && !paid.has(voter)) {
      paid.add(voter);
      game = give(game, voter, 1);
    } else if (ballot !== laid.meetsRule && paid.has(voter) && studentOf(game, voter)?.stones) {
      paid.delete(voter);
      game = give(game, voter, -1);
    }
  }
  return withPattern(game, number, { vote: { ...laid.vote, paid: [...paid] } });
}
