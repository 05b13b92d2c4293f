import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { allMessages } from "../../src/archive/export.js";
import { DAY, WEEK, when } from "../../src/lib/time.js";
import { writeReport } from "../../src/offices/collar/report.js";
import { LAYOUTS, M, Q, SECRET } from "../offices/collar/report-layouts.js";
import { callFor, commitTo, MONDAY, openGame, plaintextIn, REGISTRAR, REGULATIONS } from "../support/game.js";
import { BOT, COLLAR_DRAWS, MARLO, OFFICIAL, post, QUILL, TANSY, UNPAUSE, WREN } from "../support/mail.js";

const ODE = { nickname: "Ode Hollis", address: "ode@example.com" };
const on = (day: string, from, body: string, details = {}) => post(from, body, { at: `2026-${day}:00Z`, ...details });
const report = (day: string, from, body: string, id = `report-${day.slice(0, 5)}@example.org`) =>
  on(day, from, body, { list: OFFICIAL, subject: "OFF: [Collar] Weekly report", id });
const flat = (text: string) => text.replace(/\s+/g, " ");
const QUIET = "Collar's report\n\nBingo is paused. Nobody has a board.";
const ROUND = [
  on("07-01T18:30", TANSY, UNPAUSE),
  on("07-02T10:00", QUILL, commitTo(SECRET)),
  on("07-04T10:00", MARLO, COLLAR_DRAWS),
];
const BOARDS = [
  { player: "Quill", method: "secret-draw", fingerprint: Q, x: 14, y: 77 },
  { player: "Marlo", method: "collar-draws", fingerprint: M, x: null, y: null },
];

async function inherit(archive, options = {}) {
  const game = await openGame(options);
  await game.import(archive);
  const size = () => game.app.read(async ({ replay }) => (await replay()).entries.length);
  const before = await size();
  const shown = flat(await game.order("takeover"));
  expect(await size()).toBe(before);
  const warned = flat(await game.status());
  await game.order("takeover --yes");
  const after = await size();
  expect(await game.order("takeover --yes")).toContain("Nothing was changed.");
  expect(await size()).toBe(after);
  const holders = (await game.game()).holders.map(
    ({ person, since, precision }) => `${person?.nickname} ${when({ at: since, precision })}`,
  );
  return Object.assign(game, { shown, warned, holders });
}

async function archiveOf(game) {
  const archive: Buffer[] = [];
  for await (const { raw } of allMessages(game.app.database)) archive.unshift(raw);
  return archive;
}

describe("a takeover in mid-round", () => {
  test("counts the predecessor's acts, cites each message, and invents no time or author", async () => {
    const game = await inherit([...ROUND, report("07-27T12:00", TANSY, LAYOUTS.list)]);
    expect(game.warned).toContain("collar takeover");
    expect(game.shown).toContain("<report-07-27@example.org>");
    expect(game.shown).toContain('When "Wren" became the Collar');
    expect(await game.state()).toMatchObject({
      ...{ bingoState: "unpaused", since: "2026-07-01T18:30:00.000Z", collar: "Wren", selections: BOARDS, pending: [] },
      wins: [{ player: "Ode Hollis", at: "2026-02-01T00:00:00.000Z", precision: "day" }],
    });
    expect(game.holders).toEqual(["Tansy before the record began", "Wren 2026-08-03 09:00 UTC or earlier"]);
    expect(await game.status()).not.toContain("collar takeover");
    const text = flat(writeReport(await game.game()).body);
    expect((await game.history()).findLast(({ kind }) => kind === "draw")).toMatchObject({
      player: "Tansy",
      precision: "latest",
    });
    expect(text).toContain("- 2026-02-01: Ode Hollis");
    expect(text).not.toContain("by Wren");
    await game.say(QUILL, callFor(SECRET));
    expect((await game.last()).outcome).toBe("pending");
  });

  test.each(["pipes", "sentences", "sections apart"])("needs only the last report, laid out as %s", async (name) => {
    const game = await inherit([report("07-27T12:00", TANSY, LAYOUTS[name])]);
    const expected = {
      since: "2026-07-01T00:00:00.000Z",
      selections: BOARDS,
      wins: [{ player: "Ode Hollis" }],
      pending: [],
    };
    expect(await game.state()).toMatchObject(expected);
    expect(game.shown).not.toContain("Which is right");
  });

  test("with no date for the unpause, selections that the report lists still count", async () => {
    const text = LAYOUTS.list.replace(" (since 2026-07-01)", "").replace(", 2026-02-01", "");
    const game = await inherit([...ROUND.slice(1), report("07-27T12:00", TANSY, text)]);
    expect(await game.state()).toMatchObject({
      selections: BOARDS,
      precision: "latest",
      wins: [{ precision: "latest" }],
    });
    expect(writeReport(await game.game()).body).toContain(
      "Bingo state: unpaused, since 2026-07-02 10:00 UTC or earlier",
    );
  });

  test("needs no roster, and sends no secret to an address that it has inferred", async () => {
    const game = await inherit([...ROUND, report("07-27T12:00", TANSY, LAYOUTS.list)], { bare: true });
    expect(await game.state()).toMatchObject({ collar: "Wren", selections: BOARDS, pending: [] });
    expect((await game.game()).directory.named("Marlo").contact).toBeNull();
  });

  test("a draw entered without a time is nobody's", async () => {
    const game = await inherit([...ROUND, on("07-05T10:00", TANSY, "I draw X=14 and Y=77 for Quill.")]);
    await game.order(`enter draw Marlo --fingerprint ${M}`);
    expect(await game.state()).toMatchObject({ selections: BOARDS });
    expect(await game.last()).toMatchObject({ kind: "draw", player: null });
  });

  test("a report that cannot be read is named, and can be entered", async () => {
    const game = await inherit([report("07-27T12:00", TANSY, "Same as last week, folks.")]);
    expect(game.shown).toContain('"enter report report-07-27@example.org"');
    await game.order("enter report <report-07-27@example.org>");
    expect(flat(await game.order("takeover --yes"))).toContain("says of the bingo state");
    expect((await game.game()).reports.map(({ by }) => by.nickname)).toEqual(["Tansy"]);
    await expect(game.order("enter report nothing@example.org")).rejects.toThrow(/No public message/);
  });

  test("nothing is taken from a doubted report, until the claim is denied", async () => {
    const doubted = [
      report("07-27T12:00", TANSY, LAYOUTS.list),
      on("07-28T12:00", QUILL, "CoE on the Collar's report: Ode never won.", { id: "coe@example.org" }),
    ];
    const game = await inherit(doubted);
    expect(game.shown).toContain("a claim of error doubts it");
    expect((await game.state()).wins).toEqual([]);
    await game.import([on("07-29T12:00", TANSY, "Denied. E did.", { headers: ["In-Reply-To: <coe@example.org>"] })]);
    await game.order("takeover --yes");
    expect(await game.state()).toMatchObject({ wins: [{ player: "Ode Hollis" }], selections: BOARDS });
  });

  test("what the officer undoes is not recorded again, and is then a disagreement", async () => {
    const game = await inherit([report("07-27T12:00", TANSY, LAYOUTS.list)]);
    await game.order(`undo ${(await game.game()).wins[0].id} It was another game.`);
    expect(flat(await game.order("takeover --yes"))).toContain(
      'gives the win of "Ode Hollis" as 2026-02-01, and the record as none.',
    );
    expect(flat(await game.status())).toContain("The record disagrees with the Collar's report of 2026-07-27");
    expect(flat(await game.order("draft"))).toContain("The record disagrees");
  });
});

describe("who held the office", () => {
  const first = report("06-01T12:00", TANSY, QUIET);
  const SINCE_EVER = "Tansy before the record began";
  const NOW = "Wren 2026-08-03 09:00 UTC or earlier";

  test.each([
    "I resolve the Collar election. Wren wins, and becomes the Collar.",
    "I resolve the Agoran decision to elect the Collar as follows.\n\nWren: 5 votes\nQuill: 2 votes\n\nThe outcome is Wren.",
    "I hereby declare Wren the winner of the election for Collar, as it is uncontested.",
    "I resolve these.\n\nNotary election\nWinner: Quill\n\nCollar election\nWinner: Wren",
    "Wren is hereby installed as Collar.",
  ])("an election: %s", async (text) => {
    const game = await inherit([first, on("07-20T08:00", ODE, text)]);
    expect(game.holders).toEqual([SINCE_EVER, "Wren 2026-07-20 08:00 UTC"]);
  });

  test.each([
    "I initiate an election for Collar. I become a candidate. I vote for Quill.",
    "If Quill wins the Collar election, I will be glad.",
    "The Collar election is still open. I resolve the Notary election: the winner is Quill.",
  ])("no election: %s", async (text) => {
    expect((await inherit([first, on("07-20T08:00", ODE, text)])).holders).toEqual([SINCE_EVER, NOW]);
  });

  test("the ADoP's table gives the day", async () => {
    const table = "Office   Holder   Since\nCollar   Wren     2026-07-20\nNotary   Quill    2026-01-01";
    const game = await inherit([first, on("07-27T08:00", ODE, table, { subject: "OFF: [ADoP] Metareport" })]);
    expect(game.holders).toEqual([SINCE_EVER, "Wren 2026-07-20"]);
  });

  test("a deputy takes the office, and a temporary one does not", async () => {
    const game = await inherit([
      first,
      report("06-22T12:00", QUILL, `I temporarily deputise for the Collar to publish this report.\n\n${QUIET}`),
      report("07-13T12:00", MARLO, `I deputise for the Collar to publish this report.\n\n${QUIET}`),
      report("07-20T12:00", MARLO, `${QUIET}\n\nI resign as Collar.`),
    ]);
    expect(game.holders).toEqual([SINCE_EVER, "Marlo 2026-07-13 12:00 UTC", "undefined 2026-07-20 12:00 UTC", NOW]);
    expect((await game.game()).reports).toHaveLength(4);
    expect((await game.state()).pending).toEqual([]);
  });

  test("a stray report or act does not make its sender the officer", async () => {
    const game = await inherit([
      first,
      report("06-03T12:00", QUILL, QUIET),
      report("06-08T12:00", TANSY, QUIET),
      on("06-09T12:00", MARLO, UNPAUSE),
    ]);
    expect(game.holders).toEqual([SINCE_EVER, NOW]);
    expect(game.shown).toContain('Whether "Quill" was the Collar');
    expect((await game.state()).bingoState).toBe("paused");
  });

  test("the officer's own record needs no takeover", async () => {
    const game = await inherit([on("07-01T10:00", MARLO, UNPAUSE), on("07-02T10:00", WREN, UNPAUSE)]);
    expect(game.warned).not.toContain("takeover");
    expect(game.shown).toContain("nothing that the record lacks");
  });
});

/** Wren's season: a win by a board that no report had shown, a new round, a rejected call and a pending one. */
async function season() {
  const game = await inherit([...ROUND, report("07-27T12:00", TANSY, LAYOUTS.sentences)]);
  const publish = async (kind = "report") => {
    const [name] = /D\d+/.exec(await game.order(`draft ${kind}`));
    await game.order(`approve ${name}`);
  };
  const rule = async (verdict: string, reason = "") => game.order(`${verdict} ${(await game.last()).id} ${reason}`);
  await publish();
  await game.say(ODE, COLLAR_DRAWS);
  await game.say(ODE, callFor(plaintextIn(game.latest(ODE.address, /board/))));
  await rule("accept");
  await game.wait(WEEK);
  await publish();
  await game.wait(DAY);
  await publish("unpause");
  await game.say(QUILL, commitTo(SECRET));
  await game.say(MARLO, COLLAR_DRAWS);
  await publish("draws");
  await game.say(QUILL, callFor(SECRET, (await game.state()).selections[0]));
  await rule("reject", "Event 3 did not happen.");
  await game.say(MARLO, callFor(plaintextIn(game.latest(MARLO.address, /board/))));
  await game.wait(WEEK);
  await publish();
  return game;
}

const publicState = async (game) => {
  const state = await game.state();
  return { ...state, pending: state.pending.map(({ id: _, ...rest }) => rest) };
};

describe("a rebuild from the public archive", () => {
  test("reaches the same state and rulings", async () => {
    const game = await season();
    const rebuilt = await inherit(await archiveOf(game), { start: game.now });
    expect((await game.state()).wins).toHaveLength(2);
    expect(await publicState(rebuilt)).toEqual(await publicState(game));
    const calls = async (one) =>
      (await one.history()).filter(({ kind }) => kind === "call-bingo").map(({ outcome, reason }) => [outcome, reason]);
    expect(await calls(rebuilt)).toEqual(await calls(game));
    expect(rebuilt.shown).not.toContain("Which is right");
  });

  test("the bot's announcement of a win settles a call on a board that no report showed", async () => {
    const game = await openGame();
    await game.say(WREN, UNPAUSE);
    await game.say(MARLO, COLLAR_DRAWS);
    await game.say(MARLO, callFor(plaintextIn(game.latest(MARLO.address, /board/))));
    await game.order(`accept ${(await game.last()).id}`);
    await game.order(`approve ${/(D\d+), \[Collar\] Bingo: Marlo has won/.exec(await game.status())[1]}`);
    const rebuilt = await inherit(await archiveOf(game), { start: game.now });
    expect((await game.state()).wins).toMatchObject([{ player: "Marlo" }]);
    expect(await publicState(rebuilt)).toEqual(await publicState(game));
  });

  test("the bot's report is read whatever sections and lines it gains", async () => {
    const { body } = writeReport(await (await inherit([...ROUND, report("07-27T12:00", TANSY, LAYOUTS.list)])).game());
    const grown = body
      .replace(Q, `$&\n    Beacon:      round 12, 2026-07-02 10:20 UTC\n    ${"ab".repeat(32)}`)
      .replace("PAST WINNERS", `RUMOURS\n${"-".repeat(72)}\n- 2026-07-09 10:00 UTC: "Tansy" won, with X=1, Y=2.\n\n$&`);
    const game = await inherit([report("08-03T09:00", TANSY, grown)], { start: MONDAY + DAY });
    expect(await game.state()).toMatchObject({ selections: BOARDS, wins: [{ player: "Ode Hollis" }], pending: [] });
  });

  test("an inherited bot address leaves the predecessor's posts eirs", async () => {
    const game = await season();
    const settings = { COLLAR_OFFICER: "Tansy <tansy@example.com>", COLLAR_ADDRESS: BOT };
    const next = await inherit(await archiveOf(game), { start: game.now + DAY, settings });
    expect(await publicState(next)).toMatchObject({
      ...(await publicState(game)),
      collar: "Tansy",
      at: expect.any(String),
    });
    await next.wait(WEEK);
    await next.order(`approve ${/D\d+/.exec(await next.order("draft"))[0]}`);
    expect((await next.game()).reports.map(({ by }) => by.nickname)).toEqual([
      "Tansy",
      "Wren",
      "Wren",
      "Wren",
      "Tansy",
    ]);
  });

  test("a hand-written ratified report settles a call, either way", async () => {
    const round = [
      ...ROUND,
      on("07-03T10:00", TANSY, "I draw X=14 and Y=77 for Quill."),
      on("07-05T10:00", QUILL, callFor(SECRET)),
    ];
    const won = await inherit([...round, report("07-06T12:00", TANSY, `${QUIET}\n\nWinners: Quill`)]);
    expect(await won.state()).toMatchObject({
      bingoState: "paused",
      wins: [{ player: "Quill", at: "2026-07-05T10:00:00.000Z" }],
    });
    const lost = await inherit([...round, report("07-06T12:00", TANSY, LAYOUTS.columns)]);
    expect(await lost.state()).toMatchObject({ bingoState: "unpaused", pending: [], selections: BOARDS });
  });

  test("the Collar's announcement of a win settles the call", async () => {
    const game = await inherit([
      ...ROUND,
      on("07-03T10:00", TANSY, "I draw X=14 and Y=77 for Quill."),
      on("07-05T10:00", QUILL, callFor(SECRET)),
      on("07-06T10:00", TANSY, "Quill's call of bingo was successful, so e has won."),
    ]);
    expect(await game.state()).toMatchObject({ bingoState: "paused", wins: [{ player: "Quill" }] });
  });
});

test.each(["takeover --yes", "enter holder Tansy"])(
  "after a handover and %s, the successor's first report is eirs",
  async (order) => {
    const game = await openGame();
    await game.order(`approve ${/D\d+/.exec(await game.order("draft"))[0]}`);
    const settings = { COLLAR_OFFICER: "Tansy <tansy@example.com>" };
    const next = await openGame({ home: game.environment, start: game.now + WEEK, bare: true, settings });
    expect(flat(await next.status())).toContain('"collar takeover"');
    await next.order(order);
    await next.order(`approve ${/D\d+/.exec(await next.order("draft"))[0]}`);
    expect((await next.game()).reports.map(({ by }) => by.nickname)).toEqual(["Wren", "Tansy"]);
    expect((await next.state()).pending).toEqual([]);
  },
);

describe("an empty record", () => {
  const STRANGER = { nickname: "Tansy", address: "stranger@example.net" };
  const ROSTER = readFileSync(REGISTRAR, "utf8");
  const roster = (day: string, from = TANSY, text = ROSTER) =>
    on(`${day}T10:00`, from, text.replace("2026-07-27", `2026-${day}`), { list: OFFICIAL });
  // It lists its own sender as the Registrar, and so agrees with itself.
  const stray = (day: string) =>
    roster(day, STRANGER, ROSTER.replace(TANSY.address, STRANGER.address).replace("quill@", "thief@"));
  const contactOfQuill = async (game) => (await game.game()).directory.named("Quill")?.contact;

  test.each([
    ["after a long run", [roster("07-06"), roster("07-13"), roster("07-20"), stray("07-28")], QUILL.address],
    ["before a short run", [stray("07-06"), roster("07-13"), roster("07-20")], QUILL.address],
    ["beside one other", [roster("07-20"), stray("07-28")], undefined],
    ["alone, from someone whom it does not list", [roster("07-20", STRANGER)], undefined],
  ])("asks about a stranger's roster %s", async (_, archive, contact) => {
    const game = await inherit(archive, { bare: true });
    expect(await contactOfQuill(game)).toBe(contact);
    expect(game.shown).toMatch(/Whether to believe the roster published at [^<]* by stranger@example.net/);
  });

  test("takes regulations only from a player, and no stranger's address for an officer's", async () => {
    const code = on("07-28T10:00", STRANGER, readFileSync(REGULATIONS, "utf8").replace(/^Regulation CR\d/gm, "$&/0"));
    const reports = [report("07-21T10:00", TANSY, QUIET), report("07-29T10:00", STRANGER, `${QUIET}\nCollar: Tansy`)];
    const game = await inherit([roster("07-20"), code, ...reports], { bare: true });
    const { editions, directory } = await game.game();
    expect([await contactOfQuill(game), editions]).toEqual([QUILL.address, []]);
    expect(game.shown).toContain("Whether to believe the regulations");
    expect(directory.ownerOf(STRANGER.address, game.now)).toBeUndefined();
  });
});

test("the bot's own report lists its wins, whatever a note or a ruling in it looks like", async () => {
  const game = await openGame();
  await game.order("enter win Marlo --at 2026-01-05");
  await game.say(WREN, UNPAUSE);
  await game.say(QUILL, COLLAR_DRAWS);
  await game.say(QUILL, callFor(plaintextIn(game.latest(QUILL.address))));
  await game.order(`reject ${(await game.last()).id} see <a1@example.org>`);
  await game.reply(WREN, await game.brief(), "note: Thanks to all. On Monday, Quill wrote:");
  await game.reply(WREN, game.toOfficer(/Weekly report/), "approve");
  expect(game.latest(OFFICIAL, /Weekly report/).body).toMatch(/wrote:.*<a1@example.org>.*2026-01-05: Marlo/s);
  expect(await game.status()).not.toContain("disagrees");

  // A report that calls a call pending has allowed for its winning, even once it has ratified.
  await game.wait(WEEK);
  await game.say(MARLO, COLLAR_DRAWS);
  await game.say(MARLO, callFor(plaintextIn(game.latest(MARLO.address))));
  const call = await game.last();
  await game.reply(WREN, await game.brief(), "approve");
  await game.order(`accept ${call.id}`);
  await game.wait(2 * WEEK + DAY);
  expect((await game.game()).reports).toHaveLength(2);
  expect(await game.status()).not.toContain("disagrees");
});

test("a report omits a win only if it is under no heading at all", async () => {
  const game = await openGame();
  await game.order("enter win Marlo --at 2026-01-05");
  const { subject, body } = writeReport(await game.game());
  await game.write(WREN, OFFICIAL, subject, body.replace("PAST WINNERS", "Hall of fame"));
  expect(await game.status()).not.toContain("disagrees");
  await game.write(WREN, OFFICIAL, subject, body.replace("- 2026-01-05: Marlo", ""));
  expect(flat(await game.status())).toContain("gives Marlo's win as none");
});
