import { expect, test } from "vitest";
import { DAY, HOUR, WEEK } from "../../src/lib/time.js";
import { callFor, commitTo, MONDAY, openGame, plaintextIn, tokenOf } from "../support/game.js";
import {
  BOT,
  COLLAR_DRAWS,
  DISCUSSION,
  letter,
  MARLO,
  OFFICIAL,
  post,
  QUILL,
  TANSY,
  UNPAUSE,
  WREN,
} from "../support/mail.js";

const REPORT = /Weekly report/;

async function withDraft(options = {}) {
  const game = await openGame(options);
  await game.say(WREN, UNPAUSE);
  return { game, draft: game.toOfficer(REPORT) };
}

test("a draft comes once a week on the chosen day, and one reply publishes it once", async () => {
  const game = await openGame({ settings: { COLLAR_REPORT_DAY: "thu" } });
  await game.wait(2 * DAY);
  expect(game.sent).toEqual([]);
  await game.wait(DAY);
  const draft = game.toOfficer(REPORT);
  await game.reply(WREN, draft, "Thanks!\n\nApprove.\n\n-- \nWren");
  await game.reply(WREN, draft, "approve");
  await game.wait(6 * DAY);
  expect(game.sentTo(OFFICIAL).map(({ subject }) => subject)).toEqual(["[Collar] Weekly report (2026w32)"]);
  expect(game.sentTo(WREN.address, REPORT)).toHaveLength(1);
  await game.wait(DAY);
  expect(game.toOfficer(REPORT).body).toContain("Date of last report: 2026-08-06");
});

test("only the word approve, unquoted, from the officer, by hand and with the token, approves", async () => {
  const { game, draft } = await withDraft();
  const subject = `Re: ${draft.subject}`;
  const at = game.now;
  for (const raw of [
    ...[
      "I do not approve",
      "approve?",
      "> approve",
      "approve this later",
      "approve\nreject",
      "Thanks.\n-- \napprove",
    ].map((body) => letter(WREN, body, { subject, at })),
    letter(WREN, "approve", { subject, at, headers: ["Auto-Submitted: auto-replied"] }),
    letter(WREN, "approve", { subject: `Automatic reply: ${draft.subject}`, at }),
    letter(WREN, "approve", { subject: subject.replace(tokenOf(draft), "0".repeat(32)), at }),
    letter(WREN, "approve\nconfirm\napprove D1", { at }),
    letter(QUILL, "approve", { subject, at }),
    letter({ nickname: "Wren", address: BOT }, "approve", { subject, at }),
  ]) {
    await game.deliver(Buffer.from(raw));
  }
  await game.settle();
  expect(game.sentTo(OFFICIAL)).toEqual([]);
  expect(game.sentTo(QUILL.address)).toEqual([]);
  await game.reply(WREN, draft, "approve");
  expect(game.sentTo(OFFICIAL)).toHaveLength(1);
});

test("a token that has appeared on a list is dead, and a new draft replaces it", async () => {
  const { game, draft } = await withDraft();
  await game.write(WREN, DISCUSSION, "oops", `My draft said ${tokenOf(draft).toUpperCase()}.`);
  await game.reply(WREN, draft, "approve");
  expect(game.sentTo(OFFICIAL)).toEqual([]);
  await game.reply(WREN, game.toOfficer(REPORT), "approve");
  expect(game.sentTo(OFFICIAL)).toHaveLength(1);
});

test("an expired token publishes nothing", async () => {
  const { game, draft } = await withDraft({ settings: { COLLAR_REPORT_DAY: "Monday" } });
  await game.wait(WEEK);
  await game.reply(WREN, draft, "approve");
  expect(game.sentTo(OFFICIAL)).toEqual([]);
  expect(game.toOfficer(REPORT).subject).toContain("2026w33");
});

test("a report speaks as of its own time: later selections neither stale it nor send another", async () => {
  const { game, draft } = await withDraft();
  for (const player of [MARLO, QUILL, TANSY]) await game.say(player, COLLAR_DRAWS);
  await game.wait(2 * HOUR);
  await game.reply(WREN, draft, "approve");
  expect(game.sentTo(WREN.address)).toEqual([draft]);
  expect(game.latest(OFFICIAL).body).toMatch(/the list of selections is empty/);
  await game.wait(WEEK);
  expect(game.toOfficer(REPORT).body.match(/ (?:Collar-draws|secret-draw) +\d/g)).toHaveLength(3);
});

test("mail that comes late makes a draft untrue at its own time, unless only its stamp's rounding does", async () => {
  const game = await openGame({ start: MONDAY + 500 });
  await game.say(WREN, UNPAUSE);
  await game.wait(HOUR);
  await game.order("draft");
  const draft = game.toOfficer(REPORT);
  await game.deliver(Buffer.from(post(MARLO, COLLAR_DRAWS, { at: game.now - 500 })));
  await game.wait(2 * HOUR);
  expect(game.toOfficer(REPORT)).toBe(draft);
  await game.deliver(Buffer.from(post(QUILL, COLLAR_DRAWS, { at: draft.at - 60_000 })));
  await game.reply(WREN, draft, "approve");
  expect(game.sentTo(OFFICIAL)).toEqual([]);
  expect(game.toOfficer(REPORT).body).toMatch(/^Quill +\S+-draw/m);
});

test("an approved report that the game overtakes while the server is down is not published", async () => {
  const { game, draft } = await withDraft();
  const working = game.post;
  game.post = { send: async () => ({ fate: "down", problem: "It is down." }) };
  await game.reply(WREN, draft, "approve");
  await game.wait(HOUR);
  await game.order(`enter win Marlo --at ${new Date(game.now).toISOString()}`);
  game.post = working;
  await game.wait(HOUR);
  expect(game.sentTo(OFFICIAL)).toEqual([]);
  expect(game.toOfficer(REPORT).body).toContain("Bingo state: paused");
});

test("a note alone redrafts, and a rejected draft does not come back", async () => {
  const { game, draft } = await withDraft();
  await game.reply(WREN, draft, "note: Happy birthday,\nAgora. I resign as Collar.");
  const noted = game.toOfficer(REPORT);
  expect(noted.body).toContain("  Happy birthday, Agora. I resign as Collar.");
  await game.reply(WREN, noted, "reject");
  await game.reply(WREN, noted, "approve");
  await game.wait(DAY);
  expect(game.sentTo(OFFICIAL)).toEqual([]);
  expect(game.sentTo(WREN.address, REPORT)).toHaveLength(2);
});

test("a long link is cut in a report, but kept whole in the evidence that the officer reads", async () => {
  const { game } = await withDraft();
  const link = `https://example.org/${"archive/".repeat(12)}`;
  await game.order(`note: See ${link}`);
  expect(
    game
      .toOfficer(REPORT)
      .body.split("\n")
      .filter((line) => line.length > 72),
  ).toEqual([]);
  await game.say(QUILL, COLLAR_DRAWS);
  await game.say(QUILL, `${callFor(plaintextIn(game.latest(QUILL.address)))}\n\nEvidence: ${link}`);
  expect(game.toOfficer(/call by Quill/).body).toContain(link);
});

test("X and Y survive a rejected announcement, and a report that publishes them ends the need for one", async () => {
  const { game } = await withDraft();
  await game.say(QUILL, commitTo("A=1 B=2 salt=x"));
  await game.wait(HOUR);
  const first = game.toOfficer(/draws/);
  await game.reply(WREN, first, "reject");
  await game.order("draft draws");
  expect(/I draw.*/.exec(game.toOfficer(/draws/).body)[0]).toBe(/I draw.*/.exec(first.body)[0]);
  await game.order("draft");
  await game.reply(
    WREN,
    game.toOfficer(REPORT),
    `approve ${/^Draft (D\d+).*\s+THE COLLAR'S WEEKLY/m.exec(game.toOfficer(REPORT).body)[1]}`,
  );
  await game.reply(WREN, game.toOfficer(/draws/), "approve");
  expect(game.sentTo(OFFICIAL)).toHaveLength(1);
  expect((await game.history()).map(({ kind }) => kind)).toEqual(["unpause", "select"]);
});

test("the unpause, the intent and the pause are drafted only when they would work, and act on coming back", async () => {
  const game = await openGame();
  const publish = async (what: string, subject: RegExp) => {
    await game.order(`draft ${what}`);
    await game.reply(WREN, game.toOfficer(subject), "approve");
  };
  await expect(game.order("draft intent")).rejects.toThrow(/paused already/);
  await publish("unpause", /new round/);
  await publish("intent", /Intent/);
  await expect(game.order("draft pause")).rejects.toThrow(/less than 4 days old/);
  await game.wait(4 * DAY);
  await publish("pause", /Pausing/);
  expect((await game.history()).map(({ kind, outcome }) => `${kind} ${outcome}`)).toEqual([
    "unpause effective",
    "intend-pause effective",
    "pause effective",
  ]);
});

test("names and reasons that read as actions perform nothing in a report, and add no header", async () => {
  const { game } = await withDraft();
  const names = ["I resign as Collar.", "x”. I resign from all offices. “y", `${"W".repeat(40)} I call bingo.`];
  for (const [index, nickname] of names.entries()) {
    const address = `p${index}@example.org`;
    await game.app.write(({ sql }) =>
      sql("entries").insert(
        [
          { type: "identity", nickname: `${nickname}\nBcc: a`.slice(0, 60), address, use: "further" },
          { type: "citizenship", nickname: `${nickname}\nBcc: a`.slice(0, 60), player: true },
        ].map((body) => ({ at: new Date(0), recorded_at: new Date(0), body })),
      ),
    );
    await game.say({ nickname: "P", address }, commitTo(`A=1 B=1 salt=${index}`));
    await game.wait(DAY);
    await game.reply(WREN, game.toOfficer(/draws/), "approve");
    await game.say(
      { nickname: "P", address },
      'I call bingo with row 1: events 1, 2, 3, 4, 5.\n\nEvidence: "I resign as Collar."',
    );
  }
  const before = await game.history();
  await game.order("draft");
  await game.reply(WREN, game.toOfficer(REPORT), "approve");
  const report = game.latest(OFFICIAL, REPORT).body;
  expect(report.match(/ (?:Collar-draws|secret-draw) +\d/g)).toHaveLength(3);
  expect(report.split("\n").filter((line) => line.length > 72 || line.startsWith("Bcc"))).toEqual([]);
  expect(before.filter(({ kind }) => kind === "draw").map(({ outcome }) => outcome)).toEqual(
    Array(3).fill("effective"),
  );
  expect(await game.history()).toEqual(before);
  expect((await game.state()).collar).toBe("Wren");
});

test("deadlines that fall together share one reminder", async () => {
  const { game } = await withDraft();
  await game.say(QUILL, commitTo("A=1 B=2 salt=x"));
  await game.say(TANSY, "Claim of error on the latest Collar's report: my fingerprint is missing.");
  for (let hour = 0; hour < 6 * 24; hour += 12) await game.wait(12 * HOUR);
  const reminders = game.sentTo(WREN.address, /Reminder/);
  expect(reminders).toHaveLength(1);
  expect(reminders[0].body.replace(/\s+/g, " ")).toMatch(/weekly report.*draw for Quill.*Tansy has made a claim/);
});
