import { describe, expect, test } from "vitest";
import { competitive, friendly, patternFrom, table } from "./support/table.js";

describe("set-up", () => {
  test("play waits for one pattern of each kind, numbered as given", () => {
    const game = table("competitive", "ann: join", "mo: 👎 🐘");
    expect(game.say("ann: 🍋?")).toEqual(["not-set-up"]);
    expect(game.say("mo: 👎 🐍")).toEqual(["example-given"]);
    expect(game.say("mo: 👍 :elephant:")).toEqual(["not-new"]);
    game.play("mo: 👍 🍌🍌");
    expect([game.pattern(1).meetsRule, game.pattern(2).meetsRule, game.turn]).toEqual([false, true, "ann"]);
  });

  test("the Master is no student, and a student cannot judge", () => {
    const game = competitive("ann: 🍋?");
    for (const line of ["join", "🐍?", "guess: x", "pass"]) expect(game.say(`mo: ${line}`)).toEqual(["students-only"]);
    for (const line of ["correct", "contradicted by 1", "regrade 1", "skip", "abandon", "rule: mine"]) {
      expect(game.say(`ann: ${line}`)).toEqual(["master-only"]);
    }
    expect(game.say("bob: yes")).toEqual(["no-vote"]);
  });

  test("the Master can abandon a game, which reveals the rule and ends all play", () => {
    const game = competitive("mo: abandon");
    expect(game.sitting.events.at(-1)).toEqual({ kind: "abandoned", rule: "two yellow things" });
    expect(game.say("ann: 🍋?")).toEqual(["game-over"]);
    expect(competitive("mo: leave").game.phase).toBe("abandoned");
  });
});

describe("competitive turns", () => {
  test("students start with one stone, and take turns in the order in which they joined", () => {
    const game = competitive();
    expect(game.stones).toEqual({ ann: 1, bob: 1, cy: 1 });
    expect(["ann", "bob", "cy"].map((who) => game.play(`${who}: pass`).turn)).toEqual(["bob", "cy", "ann"]);
    expect(game.say("bob: join")).toEqual(["already-joined"]);
  });

  test("moves out of turn, or by someone who has not joined, are refused", () => {
    const game = competitive();
    for (const line of ["🍋?", "students", "guess: x", "pass"]) {
      expect(game.say(`bob: ${line}`)).toEqual(["not-your-turn"]);
      expect(game.say(`dee: ${line}`)).toEqual(["not-joined"]);
    }
  });

  test("a turn has one pattern, and waits for its grade", () => {
    const game = competitive("ann: 🍋?");
    for (const line of ["🐍?", "guess: x", "pass"]) expect(game.say(`ann: ${line}`)).toEqual(["awaiting-grade"]);
    expect(game.play("mo: no").say("ann: 🐍?")).toEqual(["one-pattern-a-turn"]);
    expect(game.say("mo: no")).toEqual(["nothing-to-grade"]);
  });

  test("a bad or repeated pattern costs no turn and gets no vote, even with a pass behind it", () => {
    const game = competitive();
    expect(game.say("ann: 🐘 👍?\npass")).toEqual(["thumb", "held"]);
    expect(game.say("ann: :elephant: 🍌? students")).toEqual(["repeated", "held"]);
    expect(game.play("ann: 🐘🍌🍌?").pattern(3)).toMatchObject({ by: "ann", vote: null });
  });

  test("the Master can skip the student whose turn it is, once e owes nothing", () => {
    const game = competitive("mo: skip", "bob: 🍋?");
    expect(game.say("mo: skip")).toEqual(["awaiting-grade"]);
    expect(game.play("mo: yes").say("mo: skip cy")).toEqual(["nobody-to-skip"]);
    expect(game.play("mo: skip Bob").turn).toBe("cy");
  });

  test("leaving passes the turn and withdraws an ungraded pattern; rejoining restores the count", () => {
    const game = competitive("ann: 🍋?", "mo: no", "ann: guess: x", "mo: 👍 🐍", "bob: 🐝? students", "bob: leave");
    expect([game.turn, game.pattern(5), game.stones]).toEqual(["cy", undefined, { ann: 0, cy: 1 }]);
    expect(game.play("ann: leave", "ann: join", "bob: join").stones).toEqual({ ann: 0, bob: 1, cy: 1 });
  });

  test("when the last student leaves, the next to join has the turn", () => {
    const game = competitive("bob: leave", "cy: leave", "ann: leave");
    expect(game.turn).toBeUndefined();
    expect(game.play("dee: join").turn).toBe("dee");
  });
});

describe("votes", () => {
  test("only the active student calls one, after eir pattern and before its grade", () => {
    const game = competitive();
    expect(game.say("ann: students")).toEqual(["pattern-first"]);
    expect(game.play("ann: 🍋?", "mo: no").say("ann: students")).toEqual(["already-graded"]);
    expect(game.stones).toEqual({ ann: 1, bob: 1, cy: 1 });
  });

  test("every right voter wins a stone at the grade, the active student too", () => {
    const game = competitive("ann: 🍋?", "ann: students", "ann: no", "bob: yes", "cy: 👎🏾");
    expect(game.stones).toEqual({ ann: 1, bob: 1, cy: 1 });
    expect(game.play("mo: no").stones).toEqual({ ann: 2, bob: 1, cy: 2 });
  });

  test("a vote can be changed until all have voted", () => {
    const game = competitive("ann: 🍋? students", "ann: no", "ann: yes", "bob: yes", "cy: no");
    expect(game.say("cy: yes")).toEqual(["vote-closed"]);
    expect(game.play("mo: yes").stones).toEqual({ ann: 2, bob: 2, cy: 1 });
  });

  test("the grade closes a vote, and pays only those who voted", () => {
    const game = competitive("ann: 🍋? students", "bob: yes", "mo: yes");
    expect(game.say("cy: yes")).toEqual(["vote-closed"]);
    expect(game.stones).toEqual({ ann: 1, bob: 2, cy: 1 });
  });

  test.each(["👍👎", "yes\nno"])("both thumbs (%j) is no vote, and does not close the voting", (both) => {
    const game = competitive("ann: 🍋? students", "ann: yes", "bob: yes", `bob: ${both}`, `cy: ${both}`, "cy: no");
    expect(game.pattern(3).vote).toMatchObject({ open: true, ballots: { ann: true, cy: false } });
    expect(game.play(`bob: ${both}`, "mo: yes").stones).toEqual({ ann: 2, bob: 1, cy: 1 });
  });

  test("a vote closes when the last student yet to vote leaves", () => {
    expect(competitive("ann: 🍋? students", "ann: no", "bob: no", "cy: leave").pattern(3).vote.open).toBe(false);
  });
});

describe("competitive guesses", () => {
  const guessed = () => competitive("ann: 🍋?", "mo: no", "ann: guess: fruit");

  test("a guess follows the turn's pattern, costs a stone, and must be answered before anything else", () => {
    expect(competitive().say("ann: guess: fruit")).toEqual(["pattern-first"]);
    const game = guessed();
    expect([game.stones.ann, game.turn]).toEqual([0, "ann"]);
    for (const line of ["guess: more", "pass"]) expect(game.say(`ann: ${line}`)).toEqual(["awaiting-answer"]);
  });

  test("an empty or endless guess costs nothing", () => {
    const game = competitive("ann: 🍋?", "mo: no");
    expect([...game.say("ann: guess:"), ...game.say(`ann: guess: ${"x".repeat(1001)}`)]).toEqual([
      "no-wording",
      "long-wording",
    ]);
    expect(game.stones.ann).toBe(1);
  });

  test("a correct guess wins, but a stray yes is not that answer", () => {
    const game = guessed();
    expect(game.say("mo: yes")).toEqual(["answer-in-words"]);
    expect(game.play("mo: correct").game).toMatchObject({ phase: "won", winner: "ann", turn: null });
  });

  test("a guess that the board contradicts is refunded, and the turn goes on", () => {
    const game = guessed();
    expect(game.say("mo: contradicted by 9\ncorrect")).toEqual(["no-such-pattern", "held"]);
    expect([game.play("mo: contradicted by 3").stones.ann, game.turn]).toEqual([1, "ann"]);
    game.play("ann: guess: flowers");
  });

  test("play waits for a counter-example that is new to the board, and then a stoneless turn ends", () => {
    const game = guessed().play("mo: wrong");
    expect(game.say("mo: 👎 🐘🍌")).toEqual(["not-new"]);
    expect(game.say("ann: pass")).toEqual(["awaiting-counter-example"]);
    game.play("mo: 👍 ⭐⭐");
    expect([game.pattern(4).meetsRule, game.stones.ann, game.turn]).toEqual([true, 0, "bob"]);
    expect(game.say("mo: 👍 ⭐🌻")).toEqual(["no-guess"]);
  });

  test("a student with stones left guesses again", () => {
    const game = competitive("ann: 🍋? students", "ann: no", "mo: no", "ann: guess: a", "mo: 👎 🐍", "ann: guess: b");
    expect([game.stones.ann, game.turn]).toEqual([0, "ann"]);
  });

  test("a stoneless student's turn ends at the grade, unless eir vote wins a stone", () => {
    const broke = () => guessed().play("mo: 👎 🐍", "bob: pass", "cy: pass");
    expect(broke().play("ann: 🐝?", "mo: no").turn).toBe("bob");
    expect(broke().play("ann: 🐝? students", "ann: no", "mo: no").turn).toBe("ann");
  });
});

describe("friendly games", () => {
  test("playing joins, and there are no turns, votes or stones", () => {
    const game = friendly("ann: 🍋?", "ann: 🐍?", "bob: guess: x");
    expect([game.game.students.map(({ person }) => person), game.stones, game.turn]).toEqual([
      ["ann", "bob"],
      {},
      undefined,
    ]);
    for (const line of ["students", "yes", "pass"]) expect(game.say(`ann: ${line}`)).toEqual(["competitive-only"]);
  });

  test("patterns are graded oldest first, or by number", () => {
    const game = friendly("ann: 🍋?", "bob: 🐍?", "ann: 🐝?", "mo: yes 5");
    expect(game.say("cy: 🐍?")).toEqual(["repeated"]);
    game.play("mo: yes\nno");
    expect([3, 4, 5].map((number) => game.pattern(number).meetsRule)).toEqual([true, false, true]);
  });

  test("guesses queue, and the earliest correct one wins", () => {
    const game = friendly("ann: guess: a", "bob: guess: b", "cy: guess: b too");
    expect(game.move("mo", { kind: "correct", guess: 3 })).toBe("earlier-guess-first");
    expect(game.play("mo: contradicted by 1", "mo: correct").game.winner).toBe("bob");
  });

  test("patterns wait for a counter-example that is owed, while guesses still queue", () => {
    const game = friendly("ann: guess: a", "mo: no", "bob: guess: b");
    expect(game.say("bob: 🍋?")).toEqual(["awaiting-counter-example"]);
    expect(game.play("mo: 👎 🐍", "bob: 🍋?").pattern(4).by).toBe("bob");
  });

  test("one student cannot bury the Master", () => {
    const game = friendly(...Array.from({ length: 10 }, (_, index) => `ann: ${index + 1}x 🍋?`));
    expect(game.say("ann: 🐍?")).toEqual(["too-many-waiting"]);
  });
});

describe("mistakes", () => {
  test("a regrade moves the stones of its vote", () => {
    const game = competitive("ann: 🍋? students", "ann: yes", "bob: no", "mo: yes");
    expect(game.say("mo: regrade 3 yes")).toEqual(["same-grade"]);
    expect([game.play("mo: regrade 3").stones, game.pattern(3).meetsRule]).toEqual([{ ann: 1, bob: 2, cy: 1 }, false]);
  });

  test("a regrade takes no stone that was spent, and flipping it back makes none", () => {
    const spend = (pattern) => ["ann: guess: x", `mo: 👎 ${pattern}`];
    const game = competitive("ann: 🍋? students", "ann: yes", "mo: yes", ...spend("🐍"), ...spend("🐝"));
    expect(game.play("mo: regrade 3").stones.ann).toBe(0);
    expect(game.play("mo: regrade 3").stones.ann).toBe(0);
  });

  test("a regrade that takes the active student's last stone ends the turn", () => {
    const game = competitive("ann: 🍋? students", "ann: yes", "mo: yes", "ann: guess: x", "mo: 👎 🐍");
    expect([game.turn, game.play("mo: regrade 3").turn]).toEqual(["ann", "bob"]);
  });

  test("an edit or a deletion counts before the grade, and not after", () => {
    const game = competitive("ann: 🍋? students", "bob: yes");
    const change = (text) =>
      game.move("ann", { kind: "change-pattern", number: 3, pattern: text && patternFrom(text) });
    expect([change("🐍"), game.pattern(3).pattern.shown, game.pattern(3).vote]).toEqual([undefined, "🐍", null]);
    expect([change(null), game.pattern(3), game.turn]).toEqual([undefined, undefined, "ann"]);
    game.play("ann: 🐝?", "mo: no");
    expect([change("🐍"), change(null)]).toEqual(["already-graded", "already-graded"]);
  });

  test("a guess withdrawn before its answer is refunded", () => {
    const game = competitive("ann: 🍋?", "mo: no", "ann: guess: a");
    expect([game.move("ann", { kind: "change-guess", guess: 1, text: null }), game.stones.ann]).toEqual([undefined, 1]);
    game.play("ann: guess: b", "mo: wrong");
    expect(game.move("ann", { kind: "change-guess", guess: 2, text: null })).toBe("already-answered");
  });
});
