// The events that take more than one message to show.
import { describe, expect, it } from "vitest";
import { inventedResolution } from "../../../../src/demo/invented-reports.js";
import { inventedMetareport, inventedRuleset } from "../../../support/invented-reports.mjs";
import { MARLO, QUILL, TANSY, WREN } from "../../../support/mail.js";
import { archiveOf, found, on, publish, say } from "./support.js";

const STRANGER = { nickname: "Vex", address: "vex@example.net" };
const passes = (text, { number = 9001, day = "2026-08-10", adoptionIndex = 3 } = {}) =>
  publish(TANSY, inventedResolution([{ number, title: "T", text, adoptionIndex }]), day);
const ruleset = (day, rules, more = {}, from = MARLO) =>
  publish(from, inventedRuleset({ at: on(day), count: rules.length + 3, rules, ...more }), day);
const proofs = (row) => found(row).filter((each) => each.startsWith("shown"));

describe("a repeal", () => {
  const POWERFUL = "a proposal passes repealing a rule of power > 3";
  const MANY = "a proposal passes repealing more than 2 rules";
  const doomed = [{ number: 101, power: 4 }, { number: 102 }, { number: 103 }];
  const [before, after] = [ruleset("2026-08-03", doomed), ruleset("2026-08-17", [])];
  const order = 'Repeal Rules 102 and 103.\n\nRepeal the rule titled "Custom 101".';

  it("is shown once the ruleset after lacks the rules that the ruleset before has", async () => {
    const ask = await archiveOf(before, passes(order), after);
    expect(found(ask(MANY, { at: "2026-08-12" }))).toEqual(["lead P9001"]);
    expect([found(ask(MANY)), found(ask(POWERFUL))]).toEqual([["shown P9001"], ["shown P9001"]]);
    expect(ask(MANY, { since: "2026-08-11" }).status).toBe("none");
  });

  it("waits for a ruleset that has caught up with the proposal", async () => {
    const behind = ruleset("2026-08-11", doomed, { highestProposal: 9000 });
    expect(found((await archiveOf(before, passes(order), behind, after))(MANY))).toEqual(["shown P9001"]);
  });

  it.each([
    ["there is no ruleset before", [passes(order), after]],
    ["the rule was gone already", [ruleset("2026-08-03", doomed.slice(1)), passes(order), after]],
    ["the rule is still there", [before, passes(order), ruleset("2026-08-17", doomed.slice(0, 1))]],
    ["the rule comes back unchanged", [before, passes(order), after, ruleset("2026-08-24", doomed.slice(0, 1))]],
    ["the proposal lacks the power", [before, passes(order, { adoptionIndex: 2 }), after]],
    [
      "another proposal orders it too",
      [before, passes("Repeal Rule 101.", { number: 9000, day: "2026-08-05" }), passes(order), after],
    ],
    ["a stranger sent the ruleset after", [before, passes(order), ruleset("2026-08-17", [], {}, STRANGER)]],
    ["the ruleset before is a year old", [ruleset("2025-08-03", doomed), passes(order), after]],
    ["the order is in a comment", [before, passes(`[${order}] Marlo gains a card.`), after]],
  ])("is not shown when %s", async (_, mail) => {
    const ask = await archiveOf(...mail);
    expect([...proofs(ask(MANY)), ...proofs(ask(POWERFUL))]).toEqual([]);
  });

  it("is not shown to be of a powerful rule when its power was changed first", async () => {
    const ask = await archiveOf(before, passes(`Change the power of Rule 101 to 1.\n\n${order}`), after);
    expect([ask(MANY).status, ask(POWERFUL).status]).toEqual(["shown", "lead"]);
  });
});

describe("a proposal that changes no rule", () => {
  const NO_CHANGE = "a proposal passes that doesn't amend, enact, or repeal any rule";
  const full = (more = {}, rules = []) => ruleset("2026-08-17", rules, { full: true, ...more });

  it.each(["Marlo gains 5 radiance.", "Under Rule 2001, Marlo wins the game. [No need to amend anything.]"])(
    "is shown by the next full ruleset: %s",
    async (text) => {
      const ask = await archiveOf(passes(text), full());
      expect([ask(NO_CHANGE, { at: "2026-08-12" }).status, ask(NO_CHANGE).status]).toEqual(["lead", "shown"]);
    },
  );

  it.each([
    ["Ratify the Short Logical Ruleset of last October.", full()],
    ["Rule 2999 is no more.", full()],
    ["Strike down the rule about kettles.", full()],
    ["Undo everything that Proposal 8999 did.", full()],
    ["Marlo gains 5 radiance.", full({ highestProposal: 9000 })],
    ["Marlo gains 5 radiance.", full({ full: false })],
  ])("stays a lead where it is arguable or unconfirmed: %s", async (text, edition) => {
    expect(found((await archiveOf(passes(text), edition))(NO_CHANGE))).toEqual(["lead P9001"]);
  });

  it("is nothing when a history credits it, however it was worded", async () => {
    const changes = [{ verb: "Amended", proposal: 9001, at: on("2026-08-10") }];
    const ask = await archiveOf(passes("Kettles are now kind."), full({}, [{ number: 101, changes }]));
    expect(ask(NO_CHANGE).status).toBe("none");
  });
});

it("the proof that a proposal created rules quotes an enactment, though it amended a rule too", async () => {
  const by9001 = (verb) => [{ verb, proposal: 9001, at: on("2026-08-10") }];
  const created = [102, 103, 104].map((number) => ({ number, changes: by9001("Enacted") }));
  const rules = [{ number: 101, power: 4, changes: by9001("Amended") }, ...created];
  const ask = await archiveOf(passes("Hm."), ruleset("2026-08-17", rules, { full: true }));
  expect(ask("a proposal passes creating more than 2 rules").findings[0].quote).toMatch(
    /^Rule 102\/1 \/ Enacted by P9001/,
  );
  expect(ask("a proposal passes amending a rule of power > 3").findings[0].quote).toMatch(/^Rule 101\/1 \/ Amended/);
});

describe("a win", () => {
  const WINS = "another player wins";
  const APATHY = "another player declares apathy";
  const scroll = (day, news, champions = "Paradox: Wren", from = TANSY) =>
    say(from, `THE SCROLL OF AGORA\n\n${news}\n\nCHAMPION by\n-----------\n${champions}\n`, day, "[Herald] The Scroll");
  const wins = (day = "2026-08-05", from = QUILL) => say(from, "I win the game by High Score.", day);
  const confirms = scroll("2026-08-20", "   Quill has won via High Score");

  it("is shown at the time of its announcement once the Herald confirms it, for everyone but the winner", async () => {
    const ask = await archiveOf(wins(), confirms);
    expect(ask(WINS, { at: "2026-08-10" }).status).toBe("lead");
    expect(ask(WINS).findings[0]).toMatchObject({ certainty: "shown", subject: "Quill", time: on("2026-08-05") });
    expect([ask(WINS, { player: "Marlo" }).status, ask(WINS, { player: "Quill" }).status]).toEqual(["shown", "none"]);
    expect(ask(WINS, { since: "2026-08-06" }).status).toBe("none");
    expect(ask(APATHY).status).toBe("none");
  });

  it("is confirmed by a new name in the list of champions, and not by a change of name", async () => {
    const first = scroll("2026-07-20", "", "High Score: Wren");
    const grown = await archiveOf(first, wins(), scroll("2026-08-20", "", "High Score: Quill, Wren"));
    const renamed = await archiveOf(first, wins(), scroll("2026-08-20", "", "High Score: Quill"));
    expect([grown(WINS).status, renamed(WINS).status]).toEqual(["shown", "lead"]);
  });

  it.each([
    ["no message dates it", [confirms]],
    ["a stranger sent the Scroll", [wins(), scroll("2026-08-20", "Quill has won via High Score", undefined, STRANGER)]],
    ["it was announced before the round too", [wins("2026-07-28"), wins(), confirms]],
    ["the Herald confirms a win in another way", [wins(), scroll("2026-08-20", "Quill has won via Bingo")]],
    ["the Herald confirms another's win", [wins("2026-08-05", MARLO), confirms]],
    ["the Herald repeats old news", [scroll("2026-07-20", "Quill has won via High Score"), wins(), confirms]],
    ["the Herald says that it did not happen", [wins(), scroll("2026-08-20", "Quill has not won via High Score")]],
  ])("is only a lead when %s", async (_, mail) => {
    expect((await archiveOf(...mail))(WINS).status).toBe("lead");
  });

  it.each([
    "I pay a fee of 1000 spendies to win the game.",
    "I pay 50 Winsomes to win the game by taking over the economy.",
    "Quill, Marlo and Wren hereby win the game.",
    "Having reached 100 radiance, I outshine the sun.",
  ])("is dated by the announcement: %s", async (words) => {
    const ask = await archiveOf(say(QUILL, words, "2026-08-05"), scroll("2026-08-20", "Quill has won the game."));
    expect(found(ask(WINS, { at: "2026-08-10" }))).toContain("lead Quill");
    expect(proofs(ask(WINS))).toEqual(["shown Quill"]);
  });

  it("by apathy is shown for everyone but the declarer", async () => {
    const declares = say(QUILL, "I declare apathy, specifying Marlo.", "2026-08-05");
    const ask = await archiveOf(declares, scroll("2026-08-20", "- Marlo won by Apathy"));
    expect(proofs(ask(APATHY, { player: "Marlo" }))).toEqual(["shown Quill"]);
    expect(ask(APATHY, { player: "Quill" }).status).toBe("none");
    expect((await archiveOf(declares, confirms))(APATHY).status).toBe("lead");
  });

  it("is confirmed by the Herald's award of Champion, and by nobody else's", async () => {
    const listed = publish(WREN, inventedMetareport(on("2026-08-02"), { Herald: "Tansy" }), "2026-08-02");
    const awardBy = (from) => say(from, "I award Quill the patent title of Champion.", "2026-08-08");
    const statuses = [];
    for (const from of [TANSY, MARLO]) statuses.push((await archiveOf(listed, wins(), awardBy(from)))(WINS).status);
    expect(statuses).toEqual(["shown", "lead"]);
  });
});

describe("a change of stamp scamp", () => {
  const CHANGES = "the stamp scamp changes";
  const report = (day, scamp) =>
    say(TANSY, `Stamp scamp: ${scamp}\n\nType Totals\n-----\nQuill: 1\n`, day, "[Collector] Weekly report");
  const claims = (day = "2026-08-05") => say(QUILL, "I own more rare stamps than any other player.", day);

  it("is shown by two reports that differ, at the time of the announcement between them", async () => {
    const ask = await archiveOf(report("2026-07-27", "Marlo"), claims(), report("2026-08-10", "Quill"));
    expect(ask(CHANGES).findings[0]).toMatchObject({ certainty: "shown", subject: "Quill", time: on("2026-08-05") });
    expect(ask(CHANGES, { since: "2026-08-06" }).status).toBe("none");
  });

  it("is dated by another player's announcement too, but not by a stranger's", async () => {
    const statuses = [];
    for (const from of [WREN, STRANGER]) {
      const says = say(from, "Quill owns more rare stamps than any other player.", "2026-08-05");
      statuses.push(
        (await archiveOf(report("2026-08-03", "Marlo"), says, report("2026-08-10", "Quill")))(CHANGES).status,
      );
    }
    expect(statuses).toEqual(["shown", "lead"]);
  });

  it.each([
    ["e was the stamp scamp already", [report("2026-08-03", "Quill"), claims(), report("2026-08-10", "Quill")]],
    ["the report names somebody else", [report("2026-08-03", "Marlo"), claims(), report("2026-08-10", "Wren")]],
    ["no earlier report says who it was", [claims(), report("2026-08-10", "Quill")]],
  ])("is only a lead when %s", async (_, mail) => {
    expect((await archiveOf(...mail))(CHANGES).status).toBe("lead");
  });
});
