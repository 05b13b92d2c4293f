import { describe, expect, it } from "vitest";
import { inventedAbsurdorsReport, inventedResolution } from "../../../../src/demo/invented-reports.js";
import {
  inventedArrivals,
  inventedEmergencyRegulation,
  inventedMetareport,
  inventedRuleset,
} from "../../../support/invented-reports.mjs";
import { MARLO, QUILL, TANSY } from "../../../support/mail.js";
import { archiveOf, found, on, publish, say } from "./support.js";

describe("choosing a detector", () => {
  it("goes by the whole text, whatever its case, spacing or quotation marks", async () => {
    const ask = await archiveOf(
      publish(TANSY, inventedResolution([{ number: 9001, title: "Big Yikes", against: [] }]), "2026-08-05"),
    );
    expect(ask("A proposal with “yikes”  in its title is passed.").status).toBe("shown");
    expect(ask("a proposal gets no votes AGAINST from its author").status).toBe("unwatched");
    expect(ask("you have had an Agoran Birthday")).toMatchObject({ status: "unwatched", needsPlayer: true });
  });
});

describe("a player's announcement", () => {
  it.each([
    ["any player is awarded a lime ribbon", "I award myself a Lime Ribbon.", "Quill"],
    ["any player earns a transparent ribbon", "I award Marlo a transparent ribbon.", "Marlo"],
    ["another player declares apathy", "Without objection, I declare apathy, specifying myself.", "Quill"],
    ["another player wins", "I award Marlo the patent title of Champion.", "Marlo"],
    ["the stamp scamp changes", "Marlo owns more rare stamps than any other player.", "Marlo"],
    [
      "the Prime Minister uses the Dive Cabinet Order on emself",
      "I issue the Cabinet Order of Dive on myself.",
      "Quill",
    ],
    ["a player revokes a blot from another player (neither is you)", "I revoke a blot from Marlo.", "Quill"],
    ["the Veblen's cost exceeds 30", "I pay 30 spendies to buy the Veblen.", "Quill"],
    ["Agora's Festivity is greater than zero", "I flip Agora's Festivity to 5.", "Quill"],
    ["a CFJ you neither called nor judged gets judged DISMISS", "I judge CFJ 4200 DISMISS.", "CFJ4200"],
    ["the Prime Minister has enacted an Emergency Regulation", "I enact the following Emergency Regulation.", "Quill"],
    ['a switch defined by the rules has the value "sardine"', "I flip my focus to Sardine.", "Quill"],
    ["any player has positive power", "I set my power to 1.", "Quill"],
  ])("is a lead for: %s", async (event, words, subject) => {
    expect(found((await archiveOf(say(QUILL, words, "2026-08-05")))(event))).toEqual([`lead ${subject}`]);
    const idle = await archiveOf(
      say(QUILL, words, "2026-07-05"),
      say(TANSY, `Quill wrote:\n> ${words}\n\nWell done.`, "2026-08-06"),
    );
    expect(idle(event).status).toBe("none");
  });

  it.each([
    ["another player declares apathy", "I intend to declare apathy.", null],
    ["another player declares apathy", "I declare apathy.", "Quill"],
    ["a player revokes a blot from another player (neither is you)", "I revoke a blot from Marlo.", "Marlo"],
    ["a player revokes a blot from another player (neither is you)", "I revoke a blot from myself.", null],
    ["the Prime Minister uses the Dive Cabinet Order on emself", "I issue the Cabinet Order of Dive on Marlo.", null],
    ["the Veblen's cost exceeds 30", "I pay 29 spendies to buy the Veblen.", null],
  ])("is nothing for: %s, given %s", async (event, words, player) => {
    expect((await archiveOf(say(QUILL, words, "2026-08-05")))(event, { player }).status).toBe("none");
  });
});

describe("a proposal's text", () => {
  const rules = publish(
    MARLO,
    inventedRuleset({ at: on("2026-08-02"), count: 9, rules: [{ number: 101, power: 4 }] }),
    "2026-08-02",
  );
  const EVENTS = {
    amendsPowerful: "a proposal passes amending a rule of power > 3",
    createsPowerful: "a proposal passes creating a rule of power > 3",
    repealsPowerful: "a proposal passes repealing a rule of power > 3",
    amendsMany: "a proposal passes amending more than 4 rules",
    repealsMany: "a proposal passes repealing more than 2 rules",
    createsMany: "a proposal passes creating more than 2 rules",
    changesNone: "a proposal passes that doesn't amend, enact, or repeal any rule",
  };
  it.each([
    ['In rule 101, change "a" to "b".', ["amendsPowerful"]],
    ['Amend the rule titled "Custom 101" by appending "Hm."', ["amendsPowerful"]],
    ['Enact a new power-3.1 rule titled "Hm".', ["createsPowerful"]],
    ["Repeal Rules 101, 2001 and 2002.", ["repealsPowerful", "repealsMany"]],
    ["Repeal the following rules:\n\n* 2001\n* 2002\n* 2003", ["repealsMany"]],
    ["Amend each of rules 2001, 2002, 2003, 2004 and 2005 by deleting a comma.", ["amendsMany"]],
    ['Create a rule titled "A".\n\nCreate a rule titled "B".\n\nEnact a power 2 rule titled "C".', ["createsMany"]],
    ["The following rules are hereby repealed:\n\n1. Rule 2001\n2. Rule 2002\n3. Rule 2003", ["repealsMany"]],
    ["Rules 2001, 2002 and 2003 are repealed.", ["repealsMany"]],
    [
      'In each of the following rules, replace "a" with "b":\n- 101\n- 2002\n- 2003\n- 2004\n- 2005',
      ["amendsPowerful", "amendsMany"],
    ],
    ['Replace every "coin" in the ruleset with "spendy".', ["amendsMany"]],
    ['Retitle Rule 101 to "Hm", and amend it by appending "Hm."', ["amendsPowerful"]],
    ['Enact "A" at power 3.2, reading: Hm.', ["createsPowerful"]],
    ['Amend Ribbons by appending "Hm."', []],
    ['Retitle Rule 2001 to "Hm".', ["changesNone"]],
    ["[Do not amend Rule 101.]\n\nMarlo wins the game.", ["changesNone"]],
    ['Amend Rule 2001 by replacing "a" with "b".\n\n'.repeat(5), []],
  ])("%j suggests %j", async (text, expected) => {
    const ask = await archiveOf(
      rules,
      publish(TANSY, inventedResolution([{ number: 9001, title: "T", text, adoptionIndex: 3 }]), "2026-08-05"),
    );
    const statuses = Object.entries(EVENTS).map(([name, event]) => [name, ask(event).status]);
    expect(statuses.filter(([, status]) => status !== "none")).toEqual(expected.map((name) => [name, "lead"]));
  });
});

describe("other reports", () => {
  it("shows an Emergency Regulation, unless the round began on the day of it", async () => {
    const ask = await archiveOf(
      publish(MARLO, inventedEmergencyRegulation({ number: 6, by: "Quill", at: on("2026-08-05") }), "2026-08-09"),
    );
    const statuses = ["2026-08-04", "2026-08-05", "2026-08-06"].map(
      (since) => ask("the Prime Minister has enacted an Emergency Regulation", { since }).status,
    );
    expect(statuses).toEqual(["shown", "lead", "none"]);
  });

  it("shows a birthday from the first anniversary on, and all that day", async () => {
    const registered = { Quill: on("2020-08-01"), Marlo: on("2026-08-02"), Wren: on("2020-07-31") };
    const ask = await archiveOf(publish(TANSY, inventedArrivals(on("2026-08-03"), registered), "2026-08-03"));
    const statuses = Object.keys(registered).map((player) => ask("you have had an Agoran Birthday", { player }).status);
    expect(statuses).toEqual(["shown", "none", "none"]);
  });

  const cards = (row) => `NUMERATOR'S WEEKLY REPORT\n\nEntity  #0  #1  #2  #3  #4  #5  #6  #7  #8  #9\n${row}\n`;
  it.each([
    [
      "right now you hold at least one office",
      inventedMetareport(on("2026-08-05"), { Tailor: "Quill", Notary: "VACANT" }),
    ],
    [
      "right now you own more than 40 spendies",
      { subject: "[Spendor] Weekly report", body: "Quill   41\nMarlo   40\n" },
    ],
    [
      "right now, you own exactly 7 different types of number cards",
      { subject: "[Numerator] Report", body: cards("Quill 1 2 1 1 1 1 1 0 0 0\nMarlo 1 1 1 1 1 1 1 1 0 0") },
    ],
    [
      "right now you are party to a contract with exactly 7 parties",
      {
        subject: "[Notary] Report",
        body: "|A pact|\n|PARTIES: a, b, c, d, e, f, Quill|\n\n|Another|\n|PARTIES: a, Marlo|\n",
      },
    ],
  ])("gives a lead to the right player for: %s", async (event, report) => {
    const ask = await archiveOf(publish(TANSY, report, "2026-08-05"));
    expect(["Quill", "Marlo"].map((player) => ask(event, { player }).status)).toEqual(["lead", "none"]);
  });

  it("gives leads from the Tailor's, Collector's and Illuminator's reports", async () => {
    const ribbons = (row, festivity) =>
      `The Ribbon Bar\n\nAgora's Festivity is ${festivity}.\n\nQuill    ${row}\nMarlo    R L\n`;
    const stamps = (scamp) => `Stamp scamp: ${scamp}\n\nType Totals\n-----\nQuill: 1\n`;
    const ask = await archiveOf(
      say(TANSY, ribbons("R", 0), "2026-08-02", "[Tailor] The Ribbon Bar"),
      say(TANSY, ribbons("R L", 2), "2026-08-30", "[Tailor] The Ribbon Bar"),
      say(TANSY, stamps("Quill"), "2026-08-03", "[Collector] Weekly report"),
      say(TANSY, stamps("Marlo"), "2026-08-10", "[Collector] Weekly report"),
      say(TANSY, "Quill   -2\nMarlo   21\n", "2026-08-11", "[Illuminator] Weekly report"),
    );
    expect(found(ask("any player is awarded a lime ribbon"))).toEqual(["lead Quill"]);
    expect(found(ask("Agora's Festivity is greater than zero"))).toEqual(["lead"]);
    expect(found(ask("the stamp scamp changes"))).toEqual(["lead Marlo"]);
    expect(found(ask("any player has negative radiance"))).toEqual(["lead Quill"]);
  });
});

describe("the boulder and the Veblen", () => {
  const BOULDER = "right now the boulder's height is 0";
  const report = (height) =>
    publish(TANSY, inventedAbsurdorsReport({ at: on("2026-08-04"), height, cost: 5 }), "2026-08-04");
  const figure = (of, value, day) => ({
    type: "figure",
    of,
    value,
    at: on(day),
    quote: "",
    messageId: day,
    sender: "Quill",
  });

  it("is a lead at height 0 until somebody pushes, and on a Monday after too few pushes", async () => {
    const ask = await archiveOf(report(0), say(QUILL, "I push the boulder.", "2026-08-06"));
    const days = ["2026-08-05", "2026-08-07", "2026-08-10"];
    expect(days.map((at) => ask(BOULDER, { at }).status)).toEqual(["lead", "none", "lead"]);
  });

  it("is shown at any moment from a record that the bot keeps", async () => {
    const ask = await archiveOf(report(4));
    const recorded = [
      figure("veblen-cost", 40, "2026-07-20"),
      figure("veblen-cost", 20, "2026-08-02"),
      figure("boulder-height", 0, "2026-08-10"),
      figure("boulder-height", 1, "2026-08-12"),
    ];
    expect(["2026-08-11", "2026-08-13"].map((at) => ask(BOULDER, { at, recorded }).status)).toEqual(["shown", "none"]);
    const cost = (since) => ask("the Veblen's cost exceeds 30", { since, recorded }).status;
    expect(["2026-08-01", "2026-08-03"].map(cost)).toEqual(["shown", "none"]);
  });
});
