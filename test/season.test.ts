// A season by mail, from takeover to handover, with every public mail and every mail to the officer accounted for.
// The officer answers only in plain words. A week costs one mail and one reply, and a call one more of each.
import { join } from "node:path";
import { expect, test } from "vitest";
import { sha256Hex } from "../src/agora/fingerprint.js";
import { allMessages } from "../src/archive/export.js";
import { oneLine } from "../src/lib/layout.js";
import { DAY, HOUR, stamp, WEEK } from "../src/lib/time.js";
import { editionAt } from "../src/offices/collar/bingo/edition.js";
import { readCollarDrawsPlaintext } from "../src/offices/collar/bingo/plaintext.js";
import { writeBackup } from "../src/ops/backup.js";
import { restoreBackup } from "../src/ops/restore.js";
import { LAYOUTS, M, Q, SECRET } from "./offices/collar/report-layouts.js";
import { scratchFolder } from "./support/database.js";
import { callFor, commitTo, MONDAY, openGame, plaintextIn } from "./support/game.js";
import { BUSINESS, COLLAR_DRAWS, MARLO, OFFICIAL, post, QUILL, TANSY, UNPAUSE, WREN } from "./support/mail.js";

const SEVEN = { nickname: "7even", address: "seven@example.org" };
const JAY = { nickname: "J.", address: "j@example.net" };
const REPORT = /Weekly report/;
const INHERITED = [
  post(TANSY, UNPAUSE, { at: "2026-07-01T18:30Z" }),
  post(QUILL, commitTo(SECRET), { at: "2026-07-02T10:00Z" }),
  post(MARLO, COLLAR_DRAWS, { at: "2026-07-04T10:00Z" }),
  post(TANSY, LAYOUTS.list, { at: "2026-07-27T12:00Z", list: OFFICIAL, subject: "OFF: [Collar] Weekly report" }),
];

const SEVENS_WIN = "2026-08-11 09:02 UTC: 7even, on row 1";
const sectionOf = ({ body }, title: string) =>
  oneLine(body.split(`${title}\n${"-".repeat(72)}\n`)[1].split(/\n\n[A-Z ]+\n-/)[0]);

/** Who holds a board and who has won, as a report says them. */
const stated = (report) => ({
  collar: /^Collar: (.*)/m.exec(report.body)[1],
  state: /^Bingo state: (.*)/m.exec(report.body)[1],
  boards: [...report.body.matchAll(/^([^>\s].*?) +(?:secret|Collar)-draws? +\d/gm)].map(([, name]) => name),
  winners: [...report.body.matchAll(/^- \d{4}-.*: ([^,\n]+)/gm)].map(([, name]) => name),
});

async function publicState(game) {
  const { editions, claims, reports } = await game.game();
  const acts = (await game.history()).filter(({ kind }) => /call|claim|petition|amend|intend|object/.test(kind));
  return {
    ...(await game.state()),
    events: editionAt({ editions }, game.now).events,
    // Two that bear the same second have no order.
    reports: reports.map(({ at, by, revision }) => [stamp(at), by.nickname, revision]).sort(),
    claims: claims.map(({ by, answer }) => [by.nickname, answer?.how]),
    acts: acts.map(({ kind, player, outcome, reason }) => [kind, player, outcome, reason]),
  };
}

test("a season, from a takeover to a handover, which the public archive alone rebuilds", {
  timeout: 600_000,
}, async () => {
  const game = await openGame({ settings: { COLLAR_AUTO_PUBLISH: "draws" } });
  const truth = {
    collar: "Wren",
    state: "unpaused, since 2026-07-01 18:30 UTC",
    boards: ["Quill", "Marlo"],
    winners: ["Ode Hollis"],
  };
  let [weeks, seen, replies] = [0, 0, 0];
  const answer = (words: string, subject = /./) => {
    replies++;
    return game.reply(WREN, game.toOfficer(subject), words);
  };
  const latest = (subject: RegExp) => oneLine(game.latest(OFFICIAL, subject).body);
  /** Answers the brief, and checks the report that goes out against what was so when it was drafted. */
  const approve = async (words = "approve") => {
    await answer(words, REPORT);
    const report = game.latest(OFFICIAL, /Weekly report \(\w+\)$/);
    expect([report.at, stated(report)]).toEqual([game.now, truth]);
    return report;
  };
  /** The number of the brief's question that begins so. */
  const question = (opening: string) =>
    new RegExp(`(Q\\d+)\\. ${opening}`).exec(oneLine(game.toOfficer(REPORT).body))[1];
  /** Goes on to the next brief. The week has published just its report and `posts`. */
  const endWeek = async ({ calls = 0, posts = [], isAway = false } = {}) => {
    const monday = MONDAY + ++weeks * WEEK;
    await game.wait(Math.max(0, monday - 3 * DAY - game.now));
    await game.wait(monday - DAY - game.now);
    const sent = game.sent.slice(seen);
    const to = (address: string) => sent.filter((mail) => mail.to === address);
    const subjects = to(OFFICIAL).map(({ subject }) => subject.replace("[Collar] ", ""));
    expect([to(WREN.address).length, replies, subjects.sort()]).toEqual([
      1 + calls,
      (isAway ? 0 : 1) + calls,
      [`Weekly report (2026w${31 + weeks})`, ...posts].sort(),
    ]);
    [seen, replies] = [game.sent.length, 0];
    await game.wait(DAY);
  };

  // The takeover, a busy week and a rejected call.
  await game.import(INHERITED);
  await game.order("takeover --yes");
  expect(oneLine((await approve("lgtm")).body)).toMatch(new RegExp(`X=14, Y=77 ${Q} .* ${M}`));
  await game.wait(DAY);
  await game.say(SEVEN, COLLAR_DRAWS);
  await game.say(JAY, commitTo("A=3 B=4 salt=j"));
  truth.boards.push("7even", "J.");
  await game.wait(HOUR);
  const { x, y } = (await game.state()).selections.at(-1);
  expect(latest(/draws/)).toContain(`I draw X=${x} and Y=${y} for "J.".`);
  await game.say(TANSY, "I call bingo with row 1: events 1, 2, 3, 4, 5.");
  await game.say(QUILL, callFor(SECRET));
  await answer("No, event 3 has not happened.", /call by Quill/);
  await game.say({ nickname: "T", address: "tansy@work.example" }, COLLAR_DRAWS);
  await endWeek({ calls: 1, posts: ["Bingo draws"] });

  // A question is put off, so the report lacks a board. Then a win.
  const second = await approve("Q1 no idea, I'll ask around\nugh. approve");
  const plaintext = plaintextIn(game.latest(SEVEN.address, /board/));
  expect(sectionOf(second, "SELECTIONS")).toContain(sha256Hex(plaintext));
  expect(sectionOf(second, "RECENT HISTORY")).toMatch(
    /call by Tansy: FAILED. E had not selected .* call by Quill: FAILED. Rejected .* Event 3 has not happened. \(R2702\)/,
  );
  await game.wait(DAY);
  await game.say(SEVEN, callFor(plaintext));
  await answer("Checked them all, looks right to me. Accept and announce it please.", /call by 7even/);
  const events = readCollarDrawsPlaintext(plaintext).slice(0, 5);
  expect(latest(/has won/)).toMatch(
    new RegExp(
      `Winner: 7even Time: 2026-08-11 09:02 UTC Pattern: row 1.*${events.map((n) => `Event ${n}:`).join(".*")}`,
    ),
  );
  Object.assign(truth, { state: "paused, since 2026-08-11 09:02 UTC", boards: [], winners: ["Ode Hollis", "7even"] });
  await game.wait(4 * DAY);
  await game.write(MARLO, BUSINESS, `Re: ${second.subject}`, "CoE on the report of 10 August: I won.", second);
  await game.write(TANSY, BUSINESS, `Re: ${second.subject}`, "CoE: my board is missing.", second);
  await game.say(JAY, "I petition the Collar to open a new round.");
  await endWeek({ calls: 1, posts: ["Bingo: 7even has won"] });

  // One reply answers a stranger's address, two claims, a petition and the offer of a new round.
  const third = await approve(
    [
      `${question("Who is")} That's Tansy's work address`,
      `${question("Marlo has")}: no, e never called.`,
      `${question("Tansy has")} - she's right, my mistake`,
      `${question("J. petitions")} Soon, but I want to change an event first.`,
      `${question("Bingo should")} not yet`,
      "",
      "The rest looks fine, send it.",
      "",
      "Cheers,",
      "Wren",
    ].join("\n"),
  );
  expect(sectionOf(third, "PAST WINNERS")).toContain(`${SEVENS_WIN}, with events ${events.join(", ")}`);
  expect(latest(/^Re: .*Weekly/)).toMatch(
    /> CoE on .* I deny the claim of error that "Marlo" made .* E never called\./,
  );
  expect(stated(game.latest(OFFICIAL, /REVISION/)).boards).toEqual(["Quill", "Marlo", "7even", "J.", "Tansy"]);
  expect(latest(/^Re: bingo/)).toMatch(/petition that "J." made .* > I petition .* Soon, but I want/);
  await game.say(
    WREN,
    "I intend, with 1.5 Agoran consent, to amend CR3 as follows: {\nIn CR3, replace event 12 with {12 D a rule is repealed}.\n}",
  );
  await game.say(QUILL, "I support the intent to amend CR3.");
  await endWeek({
    posts: ["Re: Weekly report (2026w33)", "Weekly report (2026w33) [REVISION]", "Re: bingo"],
  });

  const fourth = await approve("Yes, carry it out.\nAnd publish the report.");
  expect(oneLine(fourth.body)).toMatch(/It was denied.*A revision answered it.*petitioned the Collar, who answered at/);
  expect(latest(/Amending/)).toMatch(/replace event 12 .* Supporters: "?Quill"?. Objectors: none\./);
  await endWeek({ posts: ["Amending the bingo regulations"] });

  // A new round, which goes on until three months have passed since the win.
  const fifth = await approve("1. yes please\nLooks good!\nAway until 20 September, tell Marlo.");
  expect(oneLine(fifth.body)).toMatch(/Event 12: from .* to "a rule is repealed"/);
  expect(latest(/new round/)).toContain(UNPAUSE);
  truth.state = `unpaused, since ${stamp(game.now)}`;
  await game.say(MARLO, COLLAR_DRAWS);
  truth.boards.push("Marlo");
  await endWeek({ posts: ["A new round of bingo"] });
  while (game.now < Date.parse("2026-09-20")) {
    await endWeek({ isAway: true });
    expect(stated(game.latest(OFFICIAL, REPORT))).toEqual(truth);
  }
  for (const words of [
    "Back! All fine, ship it",
    "ok",
    "Approved, thanks",
    "Good to go",
    "Send it out",
    "looks good",
    "👍 approve",
  ]) {
    await approve(words);
    await endWeek();
  }

  // A pause by intent.
  await approve("approve");
  await game.say(WREN, "I intend, without 2 objections, to flip the bingo state to paused.");
  const tabled = stamp(game.now);
  await game.say(MARLO, "I object to the intent to pause bingo.");
  await endWeek();
  await approve("Q1 go ahead and pause it\nPublish the report too");
  expect(latest(/Pausing/)).toMatch(new RegExp(`tabled by "Wren" at ${tabled}.* Objectors: "Marlo"\\.`));
  Object.assign(truth, { state: `paused, since ${stamp(game.now)}`, boards: [] });
  await game.say(WREN, "I resign as Collar.");
  await game.say(QUILL, "I deputise for the Collar to publish eir weekly report.");

  // The handover, by a backup and with the bot's address.
  const file = join(scratchFolder(), "record.backup");
  await writeBackup(game.app, file);
  const settings = { COLLAR_OFFICER: "Quill <quill@example.org>" };
  const next = await openGame({ start: MONDAY + (weeks + 1) * WEEK, bare: true, settings });
  await restoreBackup(next.app.database, file, next.now);
  await next.order("takeover --yes");
  await next.reply(QUILL, next.latest(QUILL.address, REPORT), "approve");
  expect(stated(next.latest(OFFICIAL, REPORT))).toEqual({ ...truth, collar: "Quill" });
  expect(next.sent.map(({ to }) => to)).toEqual([QUILL.address, OFFICIAL]);

  const archive: Buffer[] = [];
  for await (const { raw } of allMessages(next.app.database)) archive.unshift(raw);
  const fresh = await openGame({ start: next.now, settings });
  await fresh.import(archive);
  await fresh.order("takeover --yes");
  expect(await publicState(fresh)).toEqual(await publicState(next));
  expect(await publicState(fresh)).toMatchObject({
    claims: [
      ["Marlo", "denied"],
      ["Tansy", "revised"],
    ],
    pending: [],
  });
});
