import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { citationOf } from "../../src/agora/citations.js";
import { inQuotes } from "../../src/lib/layout.js";
import { renderLetter } from "../../src/lib/templates.js";
import { eventsIn, layOut } from "../../src/offices/collar/bingo/board.js";
import { PATTERNS } from "../../src/offices/collar/bingo/patterns.js";
import { callMessage, selectionMessage } from "../../src/offices/collar/bingo/wording.js";
import { writeReport } from "../../src/offices/collar/report.js";
import { EDITION } from "../support/game.js";
import { COLLAR_DRAWS, MARLO, QUILL, TANSY, UNPAUSE, WREN } from "../support/mail.js";
import { HASH, OTHER_HASH, read, readBare } from "../support/reading.js";
import { day, newRecord } from "../support/record.js";

const AWKWARD = [
  ...["I resign", "I resign as Collar. I call bingo!", "J.", "7even", "Søren", "paused", "Ode Hollis", "if", "}", "{"],
  ...["X=1 and Y=2", "Collar-draws", "(tomorrow", "on behalf of Marlo", "Note: hi", "-- ", "TTttPF", "Wren wrote:"],
  ...[
    "The rest of this message has no actions.",
    "End of report",
    "it's `odd'",
    ">",
    "*",
    "1.",
    "CoE:",
    "[",
    HASH.slice(0, 40),
  ],
];
const names = fc
  .array(fc.constantFrom(...AWKWARD), { minLength: 1, maxLength: 6 })
  .map((words) => inQuotes(words.join(" ").slice(0, 60)).slice(1, -1));

const REPORTED = day(7) + 30_000;
const bodyOf = (template: string, values = {}) =>
  renderLetter(`${template === "denial" ? "runtime/drafts" : "offices/collar/public"}/${template}`, values).body;

/** A game that fills the report's sections: draws made, owed and overridden, a failure, an intent and an objection. */
async function busyGame() {
  const { say, enter, at } = newRecord();
  const drawn = (selection: number, values) => enter(day(3), { type: "drawn", selection, values, seal: "" });
  await say(0, WREN, UNPAUSE);
  drawn(await say(1, QUILL, selectionMessage(HASH)), { x: 3, y: 4 });
  await say(1.5, TANSY, selectionMessage(HASH + OTHER_HASH));
  drawn(await say(2, MARLO, COLLAR_DRAWS), { fingerprint: OTHER_HASH });
  await say(4, WREN, bodyOf("draws", { draws: [{ nickname: "Quill", x: 14, y: 77 }] }));
  await say(4.5, QUILL, COLLAR_DRAWS);
  await say(5, WREN, bodyOf("intent"));
  await say(6, QUILL, "I object to the intent to pause bingo.");
  return at(REPORTED);
}

describe("the bot's report", () => {
  test("gives its time, its state and the draws under SELECTIONS, and nothing else", async () => {
    const { body } = writeReport(await busyGame(), { note: "I call bingo. I resign as Collar." });
    for (const part of ["which was 3 and 4", "not on record", "FAILED", "Objectors:", "I resign"]) {
      expect(body.replace(/\s+/g, " ")).toContain(part);
    }
    const message = await read(body, { Date: new Date(REPORTED).toUTCString() });
    expect(message.publication).toEqual({
      kind: "collar-report",
      office: "collar",
      revision: false,
      asOf: REPORTED,
      bingoState: "unpaused",
    });
    expect(message.announcements).toMatchObject([
      { kind: "draw", certainty: "clear", inReport: true, player: "Quill", x: 14, y: 77 },
      { kind: "draw", certainty: "clear", inReport: true, player: "Marlo", fingerprint: OTHER_HASH },
    ]);
  });

  test("is known for a revision by its heading", async () => {
    const { body } = writeReport(await busyGame(), { revision: true });
    expect((await read(body)).publication).toMatchObject({ revision: true });
  });

  test("publishes nothing when it is only quoted", async () => {
    const message = await read(`${writeReport(await busyGame()).body.replace(/^/gm, "> ")}\nThanks!\n`);
    expect([message.publication, message.announcements]).toEqual([null, []]);
  });

  test("reads the same whatever a player is called", async () => {
    const game = await busyGame();
    const [{ player: quill }] = game.selections.values();
    const property = fc.property(names, (player) => {
      quill.nickname = player;
      expect(readBare(writeReport(game).body)).toMatchObject([{ player, x: 14, y: 77 }, { player: "Marlo" }]);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});

describe("the bot's announcements", () => {
  test("draw once for each player, whatever e is called and wherever the line wraps", () => {
    const property = fc.property(fc.uniqueArray(names, { minLength: 1, maxLength: 3 }), (players) => {
      const body = bodyOf("draws", { draws: players.map((nickname) => ({ nickname, x: 100, y: 77 })) });
      const draws = players.map((player) => ({ kind: "draw", certainty: "clear", player, x: 100, y: 77 }));
      expect(readBare(body)).toMatchObject(draws);
    });
    fc.assert(property, { seed: 2, numRuns: 1000 });
  });

  test.each([
    ["unpause", "unpause"],
    ["intent", "intend-pause"],
    ["pause", "pause"],
  ])("the %s is one clear announcement", (template, kind) => {
    const body = bodyOf(template, { intent: { by: { nickname: "Wren" }, at: day(1), objectors: ["Marlo"] } });
    const [text] = body.trimEnd().split("\n\n");
    expect(readBare(body)).toEqual([{ kind, certainty: "clear", office: "collar", text, span: [0, text.length] }]);
  });

  test("deny a claim of error without announcing anything", () => {
    const property = fc.property(names, (nickname) => {
      const claim = { id: 1, by: { nickname }, at: day(1) };
      const denial = bodyOf("denial", {
        citation: citationOf({ claims: [claim] }, claim),
        reason: "The report is right.",
      });
      expect(denial).toContain("2026-08-04");
      expect(readBare(denial)).toEqual([]);
    });
    fc.assert(property, { seed: 3, numRuns: 500 });
  });
});

describe("the players' tools", () => {
  test("write a selection that reads back", () => {
    expect(readBare(selectionMessage(HASH))).toMatchObject([
      { certainty: "clear", method: "secret-draw", fingerprint: HASH },
    ]);
  });

  const numbers = Array.from({ length: 24 }, (_, at) => at + 1);
  const squares = layOut(numbers);
  const calls = PATTERNS.flatMap((pattern) =>
    [`collar-bingo-v1:${numbers}:${HASH.slice(0, 32)}`, "A=62 B=91 salt=k3v9"].map((plaintext) => ({
      pattern,
      plaintext,
    })),
  );

  test.each(calls)("write a call on $pattern that reads back", ({ pattern, plaintext }) => {
    const events = eventsIn(squares, pattern);
    const evidence = { [events[0]]: "Proposal 9377", [events[1]]: "I object." };
    const body = callMessage({ plaintext, squares, pattern, edition: EDITION, evidence });
    expect(readBare(body)).toMatchObject([
      {
        kind: "call-bingo",
        certainty: "clear",
        pattern,
        events,
        evidence: expect.stringMatching(/Proposal\s+9377.*I\s+object\./s),
        sources: [body],
      },
    ]);
  });

  test("may be tried in private, under a line that says check", async () => {
    const message = await read("check\nI call bingo with row 3: events 10, 12, 27, 23.\n", { "List-Id": null });
    expect(message.announcements).toEqual([]);
    expect(message.wouldAnnounce).toMatchObject([{ kind: "call-bingo", certainty: "clear", pattern: "row-3" }]);
  });
});
