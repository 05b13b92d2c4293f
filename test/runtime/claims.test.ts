import { expect, test } from "vitest";
import { ratificationStatus } from "../../src/agora/ratification.js";
import { DAY, HOUR, WEEK } from "../../src/lib/time.js";
import { callFor, commitTo, openGame, plaintextIn } from "../support/game.js";
import {
  BUSINESS,
  COLLAR_DRAWS,
  DISCUSSION,
  MARLO,
  OFFICIAL,
  post,
  QUILL,
  TANSY,
  UNPAUSE,
  WREN,
} from "../support/mail.js";

const REPORT = /Weekly report/;
const flat = ({ body }) => body.replace(/\s+/g, " ");

/** Reports of 3 and 10 August. */
async function twoReports() {
  const game = await openGame();
  const publish = async () => {
    await game.reply(WREN, game.toOfficer(REPORT), "approve");
    return game.latest(OFFICIAL, REPORT);
  };
  const nextWeek = () => game.wait(WEEK).then(publish);
  await game.say(WREN, UNPAUSE);
  const first = await publish();
  const second = await nextWeek();
  await game.wait(DAY);
  const claim = async (from, words: string, parent = undefined) => {
    await game.say(from, words, parent);
    return game.last();
  };
  return Object.assign(game, { first, second, claim, publish, nextWeek });
}

test("a claim doubts the report that it names, in any spelling", async () => {
  const game = await twoReports();
  const firstId = (await game.game()).reports[0].id;
  const earlier = [
    "the Collar's report of 3 August",
    "the Collar's report dated Mon, Aug 3rd, 2026",
    "the 2026-08-03 Collar's report",
    "the Collar's report for 2026w32",
    "the Collar's report (week 32)",
    "last week's Collar's report",
    "the previous Collar's report",
    "the Collar's report of 3/8",
    "the Collar's report of 8/3/2026",
    "the Collar's report of the 3rd",
    "the Collar's report of 2 August",
    "the Collar's report (2026-32)",
    `the Collar's report <${game.first.messageId}>`,
    `the Collar's report #${firstId}`,
    `the Collar's report at https://collar.example.org/reports/${firstId}`,
  ];
  for (const name of earlier)
    expect([name, (await game.claim(TANSY, `CoE on ${name}: I selected on 10 August.`)).reason]).toEqual([
      name,
      expect.stringContaining("report of 2026-08-03"),
    ]);
  expect((await game.claim(TANSY, "CoE on the Collar's report: I selected on 3 August.")).reason).toContain(
    "report of 2026-08-10",
  );
});

test("a claim that picks out its report in some other way, or several, is never taken for the latest", async () => {
  const game = await twoReports();
  for (const name of [
    "the Collar's report before this one",
    "the Collar's first report of August",
    "the Collar's report from last Monday",
    "the Collar's reports of 3 August and 10 August",
    "both of the Collar's last two reports",
  ])
    expect([name, (await game.claim(TANSY, `CoE on ${name}: bingo is paused.`)).outcome]).toEqual([name, "pending"]);
  const [first] = (await game.game()).reports;
  expect(first.unsettledClaims).toHaveLength(5);
  const plain = await game.claim(TANSY, "CoE on the Collar's report: the Collar reports that I selected first.");
  expect(plain.outcome).toBe("effective");
});

test("when the words and the thread disagree, neither report ratifies until the officer has ruled", async () => {
  const game = await twoReports();
  const { id, outcome } = await game.claim(TANSY, "CoE on the Collar's report of 3 August: I won.", game.second);
  await game.wait(3 * WEEK);
  const standings = async () => (await game.game()).reports.map((report) => ratificationStatus(report, game.now));
  expect([outcome, await standings()]).toEqual(["pending", ["doubted", "doubted"]]);
  await game.order(`accept ${id}`);
  expect(await standings()).toEqual(["doubted", "ratified"]);
  await game.order(`reject ${id} It was a joke.`);
  expect(await standings()).toEqual(["ratified", "ratified"]);
});

test("a report's week is the one in its own subject", async () => {
  const game = await openGame();
  const publish = (week: string) =>
    game.write(WREN, OFFICIAL, `[Collar] Weekly report (${week})`, "Collar's report\n\nBingo is paused.");
  await publish("2026-31");
  await game.wait(WEEK);
  const second = await publish("2026w32");
  await game.say(TANSY, "CoE on the Collar's report for 2026w32: I won.", second);
  const { reports } = await game.game();
  expect(reports.map(({ week, claims }) => [week, claims.length])).toEqual([
    ["2026w31", 0],
    ["2026w32", 1],
  ]);
});

test("failing a name, it goes by what it quotes and by its whole thread, through a TTttPF too", async () => {
  const game = await twoReports();
  const quote = game.first.body
    .split("\n")
    .slice(0, 7)
    .map((line) => `> ${line}`)
    .join("\n");
  expect((await game.claim(TANSY, `${quote}\n\nCoE: I have a board.`)).reason).toContain("report of 2026-08-03");
  const words = "CoE on the Collar's report: I have a board.";
  const aside = await game.write(MARLO, DISCUSSION, "Re: bingo", words, game.first);
  expect((await game.claim(MARLO, `TTttPF\n\nMarlo wrote:\n> ${words}`, aside)).reason).toContain(
    "report of 2026-08-03",
  );
  await game.write(QUILL, BUSINESS, `Re: ${game.first.subject}`, "CoE: I have a board.");
  expect((await game.last()).reason).toContain("report of 2026-08-03");
});

test("a date that is no report's is referred, and the officer can move a claim", async () => {
  const game = await twoReports();
  const { id, outcome } = await game.claim(TANSY, "CoE on the Collar's report of 20 July: I have a board.");
  expect(outcome).toBe("pending");
  await expect(game.order(`move ${id} 2026-07-20`)).rejects.toThrow(/Name its entry/);
  await game.order(`move ${id} to 3 August`);
  expect(await game.last()).toMatchObject({ outcome: "effective", reason: expect.stringContaining("2026-08-03") });
});

test("a revision keeps its report's title and time, says what changed, and answers only the claims that it cites", async () => {
  const game = await twoReports();
  const right = await game.claim(TANSY, "CoE on the Collar's report: my selection is missing.", game.first);
  const wrong = await game.claim(MARLO, "CoE on the Collar's report: mine too.", game.first);
  const other = await game.claim(QUILL, "CoE on the Collar's report: I won.", game.second);
  await game.order(`deny ${wrong.id} You never selected.`);
  await game.reply(WREN, game.toOfficer(/Answer to a claim/), "approve");
  await game.order("enter selection Tansy --method collar-draws --at 2026-08-03T09:01:00.500Z");
  await expect(game.order(`revise ${right.id} ${other.id}`)).rejects.toThrow(/different reports/);
  await game.order(`revise ${right.id}`);
  const revision = await game.publish();
  expect(revision.subject).toBe("[Collar] Weekly report (2026w32) [REVISION]");
  expect(revision.body).toContain("Date of this report: 2026-08-03 09:01:00 UTC");
  expect(flat(revision)).toMatch(
    /answers the claim of error that "Tansy" made.*These lines are new: .*> Tansy Collar-draws/,
  );
  const answers = async (of) => (await of.game()).claims.map(({ answer }) => answer?.how);
  expect(await answers(game)).toEqual(["revised", "denied", undefined]);
  await game.say(QUILL, "Oops, I withdraw my CoE.", { messageId: other.messageId });
  expect(flat(await game.nextWeek())).toMatch(/A revision answered it at.*It was denied at.*It was withdrawn at/);
  expect(game.latest(OFFICIAL).body).not.toContain("to be");
});

test("a revision is held while it would change nothing, and one reply publishes it for both claims", async () => {
  const game = await twoReports();
  const one = await game.claim(TANSY, "CoE on the Collar's report: my selection is missing.", game.second);
  const two = await game.claim(MARLO, "CoE on the Collar's report: Tansy's selection is missing.", game.second);
  await game.order("draft");
  await game.reply(WREN, game.toOfficer(), "Q1 yes\napprove");
  expect(flat(game.toOfficer())).toContain("would only repeat the report");
  await game.order(`reject ${/Draft (D\d+), for/.exec(game.toOfficer().body)[1]}`);
  await game.order("enter selection Tansy --method collar-draws --at 2026-08-04T09:00Z");
  await game.order("draft");
  await game.reply(WREN, game.toOfficer(), `revise ${one.id}\nrevise ${two.id}\napprove`);
  expect((await game.game()).claims.map(({ answer }) => answer?.how)).toEqual(["revised", "revised"]);
  expect(game.sent.filter(({ to, subject }) => to === OFFICIAL && subject.includes("REVISION"))).toHaveLength(1);
});

test("a denial by hand is read, but only the officer's, in reply to the claim", async () => {
  const game = await twoReports();
  const claim = await game.claim(TANSY, "CoE on the Collar's report: I have a board.");
  await game.say(MARLO, "Denied.", claim);
  await game.say(WREN, "Denied.", game.second);
  await game.say(WREN, "I deny this CoE if you never selected.", claim);
  expect((await game.game()).claims[0].answer).toBeNull();
  await game.say(WREN, "Denied: you never selected.", claim);
  expect((await game.game()).claims[0].answer.how).toBe("denied");
});

test("a petition gets a deadline and a drafted answer, which the brief's one reply publishes", async () => {
  const game = await twoReports();
  for (const words of [
    "I petition the Assessor to resolve the bingo proposal.",
    "Should I petition the Collar to add an event?",
    "I petition Marlo to stop playing bingo.",
  ])
    await game.say(QUILL, words);
  await game.say(TANSY, "I petition the H. Collar to add an event about stamps.");
  const other = await game.say(MARLO, "I hereby petition Wren, as Collar, to explain event 4.");
  expect((await game.history()).filter(({ kind }) => kind === "petition").map(({ player }) => player)).toEqual([
    "Tansy",
    "Marlo",
  ]);
  await game.say(WREN, "It means what it says.", other);
  expect((await game.status()).match(/By 2026-08-18 .* petitions/g)).toEqual([expect.stringContaining("Tansy")]);
  const before = game.sentTo(WREN.address).length;
  await game.wait(6 * DAY);
  await game.reply(WREN, game.toOfficer(REPORT), "Q1 respond Gladly, next round.\napprove");
  expect(flat(game.latest(OFFICIAL, /^Re: bingo$/))).toMatch(
    /petition that "Tansy" made .* > I petition the H. Collar .* Gladly, next round/,
  );
  await game.wait(3 * DAY);
  expect(await game.status()).not.toContain("petition");
  expect(game.sentTo(WREN.address)).toHaveLength(before + 1);
});

test("a rejected call is in the next report under Rule 2702, and a CFJ on it is shown with its judgement", async () => {
  const game = await twoReports();
  await game.say(QUILL, COLLAR_DRAWS);
  const call = await game.claim(
    QUILL,
    callFor(plaintextIn(game.latest(QUILL.address))).replace("I call", "If it is sunny, I call"),
  );
  await game.order(`reject ${call.id} Event 3 has not happened.`);
  await game.write(MARLO, BUSINESS, "A case", "I CFJ: The boulder is heavy.");
  await game.say(TANSY, "I CFJ: Quill won the game by calling bingo.");
  const called = new Date(game.now).toISOString().slice(11, 19);
  expect(flat(await game.nextWeek())).toContain("FAILED. Rejected by the Collar: Event 3 has not happened. (R2702)");
  expect(flat(game.toOfficer(REPORT)).match(/A CFJ by .*? awaits/g)).toEqual([
    expect.stringMatching(/Tansy, on the call by Quill/),
  ]);
  const file = `=== CFJ 4200 ===\n\nQuill won the game by calling bingo.\n\nCaller: Tansy\nJudge: Marlo\nJudgement: FALSE\n\nHistory:\n\nCalled by Tansy: 11 Aug 2026 ${called}\nJudged FALSE by Marlo: 16 Aug 2026 10:00:00\n\n${"=".repeat(60)}\n`;
  await game.write(QUILL, OFFICIAL, "[Arbitor] CFJ 4200 Judged FALSE by Marlo", file);
  expect((await game.order("cfjs")).replace(/\s+/g, " ")).toMatch(
    /CFJ 4200 by Tansy, on the call by Quill .* was judged FALSE/,
  );
});

test("a win's line has its pattern and events, and a backdated selection's question has its stamps and its cost", async () => {
  const game = await twoReports();
  await game.say(QUILL, COLLAR_DRAWS);
  await game.deliver(Buffer.from(post(QUILL, commitTo("A=1 B=2 salt=x"), { at: game.now - HOUR / 12 })));
  await game.settle();
  expect((await game.status()).replace(/\s+/g, " ")).toMatch(
    /It is dated 2026-08-11 .*arrived at 2026-08-11.*displaces the board/,
  );
  const call = await game.claim(QUILL, callFor(plaintextIn(game.latest(QUILL.address, /board/))));
  await game.order(`accept ${call.id}`);
  expect(flat(await game.nextWeek())).toMatch(/PAST WINNERS -+ - .*Quill, on row 1, with events( \d+,){4} \d+/);
});
