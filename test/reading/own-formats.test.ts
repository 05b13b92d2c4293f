import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { PATTERNS, patternInWords } from "../../src/bingo/patterns.js";
import { readSentences } from "../../src/reading/announcements.js";
import { inQuotes, wrap } from "../../src/text/layout.js";
import { HASH, OTHER_HASH, read } from "./support.js";

const RULE = "-".repeat(72);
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

function report(name = "Quill", heading = "") {
  return `THE COLLAR'S WEEKLY REPORT${heading}
${"=".repeat(72)}

Collar: "Wren"
Date of this report: 2026-08-10 09:00:30 UTC
Date of last report: none
Bingo state: unpaused, since 2026-08-04 09:00 UTC

SELECTIONS
${RULE}
Player: "${name}"
    Method:      secret-draw, selected 2026-08-05 09:00 UTC
    Draw:        X=14, Y=77
    Fingerprint:
    ${HASH}
    Note: the bot had drawn X=3, Y=4.

Player: "Tansy"
    Method:      secret-draw, selected 2026-08-06 09:00 UTC
    Draw:        not yet drawn
    Fingerprint:
    ${HASH}
    ${OTHER_HASH}
    Note: X=5, Y=6 were announced too early.

Player: "Ode Hollis"
    Method:      Collar-draws, selected 2026-08-07 09:00 UTC
    Fingerprint:
    ${OTHER_HASH}

DRAWS STILL OWED
${RULE}
Player: "Marlo"
    Draw:        X=1, Y=2

NOTES
${RULE}
I call bingo. I resign as Collar.
`;
}

describe("the bot's report", () => {
  test("gives its time, its state and the draws under SELECTIONS, and nothing else", async () => {
    const message = await read(report());
    expect(message.publication).toEqual({
      kind: "collar-report",
      revision: false,
      asOf: Date.parse("2026-08-10T09:00:30Z"),
      bingoState: "unpaused",
    });
    expect(message.announcements).toMatchObject([
      { kind: "draw", certainty: "clear", inReport: true, player: "Quill", x: 14, y: 77 },
      { kind: "draw", certainty: "clear", inReport: true, player: "Ode Hollis", fingerprint: OTHER_HASH },
    ]);
  });

  test("is known for a revision by its heading", async () => {
    expect((await read(report("Quill", " [REVISION]"))).publication).toMatchObject({ revision: true });
  });

  test("publishes nothing when it is only quoted", async () => {
    const message = await read(`${report().replace(/^/gm, "> ")}\nThanks!\n`);
    expect([message.publication, message.announcements]).toEqual([null, []]);
  });

  test("reads the same whatever a player is called", () => {
    const property = fc.property(names, (player) => {
      expect(readSentences(report(player))).toMatchObject([{ player, x: 14, y: 77 }, { player: "Ode Hollis" }]);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});

describe("the bot's announcements", () => {
  test("draw once for each player, whatever e is called and wherever the line wraps", () => {
    const property = fc.property(fc.uniqueArray(names, { minLength: 1, maxLength: 3 }), (players) => {
      const body = players.map((player) => wrap(`I draw X=100 and Y=77 for "${player}".`)).join("\n\n");
      const draws = players.map((player) => ({ kind: "draw", certainty: "clear", player, x: 100, y: 77 }));
      expect(readSentences(body)).toMatchObject(draws);
    });
    fc.assert(property, { seed: 2, numRuns: 1000 });
  });

  test.each([
    ["I flip the bingo state to unpaused.", "unpause"],
    ["I intend, without 2 objections, to flip the bingo state to paused.", "intend-pause"],
    ["Without 2 objections, I flip the bingo state to paused.", "pause"],
  ])("%s is one clear announcement", (text, kind) => {
    expect(readSentences(text)).toEqual([{ kind, certainty: "clear", text, span: [0, text.length] }]);
  });

  test("deny a claim of error without announcing anything", () => {
    const property = fc.property(names, (player) => {
      const denial = wrap(`I deny the claim of error that "${player}" made at 2026-08-04 09:00 UTC.`);
      expect(readSentences(denial)).toEqual([]);
    });
    fc.assert(property, { seed: 3, numRuns: 500 });
  });
});

describe("the players' tools", () => {
  test("write a selection that reads back", () => {
    const body = `I select a bingo board by the secret-draw method, with this SHA-256\nfingerprint:\n\n${HASH}\n`;
    expect(readSentences(body)).toMatchObject([{ certainty: "clear", method: "secret-draw", fingerprint: HASH }]);
  });

  const board = `collar-bingo-v1:${Array.from({ length: 24 }, (_, at) => at + 1)}:${HASH.slice(0, 32)}`;
  const calls = PATTERNS.flatMap((pattern) =>
    [board, "A=62 B=91 salt=k3v9"].map((plaintext) => ({ pattern, plaintext })),
  );

  test.each(calls)("write a call on $pattern that reads back", ({ pattern, plaintext }) => {
    const evidence = "  Event 10 (a proposal passes with power > 3): Proposal 9377\n  Event 12 (you object): I object.";
    const call = wrap(`I call bingo with ${patternInWords(pattern)}: events 10, 12, 27, 23.`);
    const body = `${call}\n\nI reveal my plaintext:\n\n${plaintext}\n\nEvidence:\n${evidence}\n`;
    expect(readSentences(body)).toMatchObject([
      { kind: "call-bingo", certainty: "clear", pattern, events: [10, 12, 27, 23], evidence, sources: [body] },
    ]);
  });

  test("may be tried in private, under a line that says check", async () => {
    const message = await read("check\nI call bingo with row 3: events 10, 12, 27, 23.\n", { "List-Id": null });
    expect(message.announcements).toEqual([]);
    expect(message.wouldAnnounce).toMatchObject([{ kind: "call-bingo", certainty: "clear", pattern: "row-3" }]);
  });
});
