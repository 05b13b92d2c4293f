import { describe, expect, test } from "vitest";
import { iso, when } from "../../../src/lib/time.js";
import { timesIn } from "../../../src/lib/written-times.js";
import { statedIn } from "../../../src/offices/collar/readers/stated/read.js";
import { read } from "../../support/reading.js";
import { LAYOUTS, M, Q } from "./report-layouts.js";

const SENT = Date.parse("2026-07-27T12:00Z");
const ROSTER = ["Wren", "Quill", "Marlo", "Tansy", "Ode Hollis", "7even", "snail", "G."];

function stated(text: string, known = ROSTER) {
  const { state, since, selections, wins, attempts, unread } = statedIn(text.split("\n"), SENT, known);
  return {
    state,
    since: since && when(since),
    selections: selections?.map(({ player, method, fingerprint, x, y }) =>
      [player, method, fingerprint, x, y].filter(Boolean).join(" "),
    ),
    selected: selections?.map(({ time }) => time && when(time)),
    wins: wins.map(({ player, time }) => `${player} ${time && when(time)}`),
    calls: attempts.filter(({ kind }) => kind === "call-bingo").map(({ player, outcome }) => `${player} ${outcome}`),
    unread,
  };
}

/** Nothing in these says which number is X, so the officer is asked. */
const UNLABELLED = ["values before names", "by method", "tabs"];

describe.each(Object.entries(LAYOUTS))("a report laid out as %s", (layout, text) => {
  const isLabelled = !UNLABELLED.includes(layout);

  test.each([
    ["with", ROSTER],
    ["without", []],
  ])("is read %s a roster", (_, known) => {
    expect(stated(text, known)).toMatchObject({
      state: "unpaused",
      since: "2026-07-01",
      selections: [`Quill secret-draw ${Q}${isLabelled ? " 14 77" : ""}`, `Marlo collar-draws ${M}`],
      wins: ["Ode Hollis 2026-02-01"],
      unread: [],
    });
  });

  test("is known for a report, and supplies its draws alone", async () => {
    const { publication, announcements } = await read(text, { Subject: "OFF: [Collar] Weekly report" });
    expect(publication).toMatchObject({ kind: "collar-report", bingoState: "unpaused" });
    expect(announcements).toMatchObject([
      ...(isLabelled ? [{ kind: "draw", player: "Quill", x: 14, y: 77 }] : []),
      { kind: "draw", player: "Marlo", fingerprint: M },
    ]);
  });
});

test.each([
  ["1 July 2026 18:30 UTC", "2026-07-01T18:30"],
  ["at 18:30 UTC on Wed, 1st July", "2026-07-01T18:30"],
  ["Jul. 1, 2026 at 6:30 pm", "2026-07-01T18:30"],
  ["2026-07-01T20:30:00+02:00", "2026-07-01T18:30"],
  ["Wed, 01 Jul 2026 15:30:00 -0300", "2026-07-01T18:30"],
  ["Wed, Jul 01 2026 (18:30:00)", "2026-07-01T18:30"],
  ["1 July 2026 14:30 EDT", "2026-07-01T00:00 day"],
  ["13/07/2026", "2026-07-13T00:00 day"],
  ["7/13/26", "2026-07-13T00:00 day"],
  ["13.07.2026", "2026-07-13T00:00 day"],
  ["2026-Jul-13", "2026-07-13T00:00 day"],
  ["20 December", "2025-12-20T00:00 day"],
  ["February 2026", "2026-02-28T00:00 latest"],
  ["2026-07-01 18:30 UTC or earlier", "2026-07-01T18:30 latest"],
  ["03/04/2026", null],
  ["31 February 2026", null],
])("the date %s", (text, expected) => {
  const [{ time }] = timesIn(text, SENT);
  expect(time && `${iso(time.at).slice(0, 16)} ${time.precision ?? ""}`.trim()).toBe(expected);
});

test.each([
  [
    "Bingo is paused. Quill won on 20 July. Nobody has a board.",
    { state: "paused", selections: [], wins: ["Quill 2026-07-20"] },
  ],
  ["The bingo state is paused, following Quill's win on 20 July.", { state: "paused", wins: ["Quill 2026-07-20"] }],
  ["Bingo is not paused.\nSelections: none", { state: "unpaused", selections: [] }],
  ["While bingo is paused, nobody can select.", { state: null, selections: undefined }],
  ["If Quill won, bingo is paused.\nQuill has not won yet.", { state: null, wins: [] }],
  ["Bingo's unpaused, as it has been since July 1.", { state: "unpaused", since: "2026-07-01" }],
  ["The state of bingo is: unpaused. I flipped it on 1 July at 18:30 UTC.", { since: "2026-07-01 18:30 UTC" }],
  [`BOARDS\nsnail    collar\n         ${M}`, { selections: [`snail collar-draws ${M}`] }],
  [
    `Quill\n-----\nsecret-draw\n\nMarlo\n-----\nCollar-draws`,
    { selections: ["Quill secret-draw", "Marlo collar-draws"] },
  ],
  [`Marlo asked me to draw eir board: ${M}.`, { selections: [`Marlo ${M}`] }],
  ["We're LIVE (unpaused since June 15th).", { state: "unpaused", since: "2026-06-15" }],
  ["Player    Wins   Last win\nOde Hollis  1    2026-02-01", { wins: ["Ode Hollis 2026-02-01"] }],
  ["Winners: none yet\n\nTansy", { wins: [] }],
  ["Past winners: Quill, snail and G.", { wins: ["Quill null", "snail null", "G. null"] }],
  [
    "Winners: Quill (1 Feb 2026, 3 May 2026), Pip (2025-12-01)",
    { wins: ["Quill 2026-02-01", "Quill 2026-05-03", "Pip 2025-12-01"] },
  ],
  ["Winners: 1 Feb 2026: Quill, 3 May 2026: Marlo", { wins: ["Quill 2026-02-01", "Marlo 2026-05-03"] }],
  ["Quill called bingo on 20 July; the call is pending.", { wins: [], calls: ["Quill pending"] }],
  ["Quill called bingo on 20 July. I rejected it.", { wins: [], calls: ["Quill ineffective"] }],
  ["Quill called bingo on 20 July. The call was successful.", { wins: ["Quill 2026-07-20"], calls: [] }],
  ["Marlo's call of 20 July was rejected: event 3 never happened.", { wins: [], calls: ["Marlo ineffective"] }],
  ["Tansy won the election for Collar on 3 May.", { wins: [] }],
  ["Quill and snail both chose Collar-draws.", { selections: ["Quill collar-draws", "snail collar-draws"] }],
  [
    "I drew X=1 and Y=2 for Quill, and X=3 and Y=4 for snail.",
    { selections: ["Quill secret-draw 1 2", "snail secret-draw 3 4"] },
  ],
  [
    `snail: secret-draw, ${Q}, X and Y not yet drawn (due 30 July)`,
    { selections: [`snail secret-draw ${Q}`], selected: [undefined] },
  ],
  [
    `Quill: secret-draw (2 July), X=1, Y=2 drawn by Tansy on 3 July`,
    { selections: ["Quill secret-draw 1 2"], selected: ["2026-07-02"] },
  ],
  ["Marlo has not selected a board.\nSelections:\nQuill: Collar-draws", { selections: ["Quill collar-draws"] }],
  ["Last round's boards:\nQuill: secret-draw, X=1, Y=2", { selections: undefined }],
  [`Quill (secret-draw, SHA-512):\n  ${Q}\n  ${M}`, { selections: [`Quill secret-draw ${Q}${M}`] }],
])("%s", (text, expected) => {
  expect(stated(text)).toMatchObject(expected);
});

test.each([
  [`Marlo: Collar-draws, ${M.slice(0, 32)}...`, { selections: ["Marlo collar-draws"] }],
  ["Quill: secret-draw, X=14, Y=177", { selections: ["Quill secret-draw"] }],
  ["Quill: X=14, Y=77\nQuill: X=15, Y=77", { selections: ["Quill"] }],
  ["Quill and Marlo got X=1, Y=2 and X=3, Y=4 respectively.", { selections: undefined }],
  ["Bingo is unpaused since 03/04/2026.", { state: "unpaused", since: null }],
  ["Bingo state: paused\nBingo is unpaused.", { state: null }],
  ["Selections:\nX=14, Y=77", { selections: undefined }],
])("what is not plain is said to be unread: %s", (text, expected) => {
  expect(stated(text)).toMatchObject({ ...expected, unread: [expect.any(String)] });
});
