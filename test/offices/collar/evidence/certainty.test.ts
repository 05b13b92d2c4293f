import { describe, expect, it } from "vitest";
import {
  inventedAbsurdorsReport,
  inventedCaseFile,
  inventedResolution,
} from "../../../../src/demo/invented-reports.js";
import { inventedGazette, inventedMetareport, inventedRuleset } from "../../../support/invented-reports.mjs";
import { MARLO, QUILL, TANSY, WREN } from "../../../support/mail.js";
import {
  archiveOf,
  asking,
  found,
  OOPS,
  on,
  PRIME,
  publish,
  say,
  sourcesOf,
  JUDGED_TRUE as TRUE,
  UNOPPOSED,
} from "./support.js";

const NOT_PRIME = "right now a non-prime number of rules exist";
const VEBLEN = "the Veblen's cost exceeds 30";

const unopposed = (number = 9001, more = {}) => inventedResolution([{ number, title: "Whoops", against: [], ...more }]);
const opposed = (number = 9001, more = {}) => inventedResolution([{ number, title: "Tidying", ...more }]);
const edited = (report, from, to) => ({ ...report, body: report.body.replace(from, to) });
const titled = (report, subject) => ({ ...report, subject: subject.replace("*", report.subject) });
const ruleset = (day, count, more = {}) => publish(MARLO, inventedRuleset({ at: on(day), count, ...more }), day);

describe("a resolution that drifts", () => {
  it("still proves when its title wraps or is missing", async () => {
    const wrapped = edited(unopposed(9001, { title: "A long oops" }), "(A long oops)", "(A long\noops)");
    const ask = await archiveOf(
      publish(TANSY, wrapped, "2026-08-05"),
      publish(TANSY, edited(unopposed(9002, { outcome: "REJECTED" }), " (Whoops)", ""), "2026-08-06"),
      publish(TANSY, edited(unopposed(9003, { title: "Draft, revised" }), /^RESOLUTION.*\n/, ""), "2026-08-07"),
    );
    expect(found(ask(UNOPPOSED))).toEqual(["shown P9003", "shown P9002", "shown P9001"]);
    expect(found(ask(OOPS))).toEqual(["shown P9001"]);
  });

  it("still proves with a new field in the block, or another spelling of a failed quorum", async () => {
    const more = edited(unopposed(9001), "PRESENT (0)", "WITHDRAWN (1): Quill\nPRESENT (0)");
    const failed = edited(unopposed(9002, { outcome: "FAILED QUORUM" }), "OUTCOME: FAILED ", "OUTCOME: FAILED_");
    const ask = await archiveOf(publish(TANSY, more, "2026-08-05"), publish(TANSY, failed, "2026-08-06"));
    expect(found(ask(UNOPPOSED))).toEqual(["shown P9002", "shown P9001"]);
    expect(found(ask("a proposal fails for want of quorum"))).toEqual(["shown P9002"]);
    expect(found(ask("a proposal passes with a title of exactly one word"))).toEqual(["shown P9001"]);
  });

  it.each([
    ["names under a count of none", "AGAINST (0): ", "AGAINST (0): Quill"],
    ["a tally that disagrees", "6/0", "6/3"],
    ["a new word for the outcome", "OUTCOME: ADOPTED", "RESULT: CARRIED"],
    ["no words of resolving", "I hereby resolve", "Here is how I would count"],
  ])("gives a lead and a line for the brief, with %s", async (_, from, to) => {
    const mail = publish(TANSY, edited(unopposed(), from, to), "2026-08-05");
    expect(found((await archiveOf(mail))(UNOPPOSED))).toEqual(["lead P9001"]);
    expect((await sourcesOf([mail]))[0].report.drift).toMatch(/^The Assessor's resolution of 2026-08-05 could not/);
  });

  it("takes nothing from a block inside a proposal's own text", async () => {
    const text = "PROPOSAL 9999 (Oops)\nFOR (1): Quill\nAGAINST (0):\nOUTCOME: ADOPTED";
    const ask = await archiveOf(publish(TANSY, opposed(9001, { text }), "2026-08-05"));
    expect([ask(UNOPPOSED).status, ask(OOPS).status]).toEqual(["none", "none"]);
  });
});

describe("copies and revisions", () => {
  it("takes nothing from a quoted copy, and only leads from a draft or a pasted copy", async () => {
    const ask = await archiveOf(
      say(
        QUILL,
        `Tansy wrote:\n${unopposed().body.replace(/^/gm, "> ")}\n\nNice.`,
        "2026-08-05",
        `Re: ${unopposed().subject}`,
      ),
      publish(TANSY, titled(unopposed(9002), "* (draft)"), "2026-08-06"),
      publish(TANSY, titled(unopposed(9003), "Re: *"), "2026-08-07"),
      publish(TANSY, edited(unopposed(9004), "\nI hereby", "\nThis is only a draft.\n\nI hereby"), "2026-08-08"),
    );
    expect(found(ask(UNOPPOSED))).toEqual(["lead P9004", "lead P9003", "lead P9002"]);
  });

  it.each(["*", "* [REVISION]", "Re: * (revised)"])(
    "lets a second resolution, headed %s, replace the first",
    async (subject) => {
      const ask = await archiveOf(
        publish(TANSY, unopposed(), "2026-08-05"),
        publish(TANSY, titled(opposed(), subject), "2026-08-06"),
      );
      expect(ask(UNOPPOSED).status).toBe("none");
      expect(ask(UNOPPOSED, { at: "2026-08-05T20:00" }).status).toBe("shown");
    },
  );

  it("does not let a revision move a proposal into the round", async () => {
    const ask = await archiveOf(
      publish(TANSY, unopposed(), "2026-07-30"),
      publish(TANSY, titled(unopposed(), "* [REVISION]"), "2026-08-02"),
    );
    expect(found(ask(UNOPPOSED))).toEqual(["lead P9001"]);
  });

  it("doubts a report whose revision cannot be read", async () => {
    const revision = say(
      TANSY,
      "I missed a vote; the count was 2 to 1.",
      "2026-08-06",
      `${unopposed().subject} [REVISION]`,
    );
    expect(found((await archiveOf(publish(TANSY, unopposed(), "2026-08-05"), revision))(UNOPPOSED))).toEqual([
      "lead P9001",
    ]);
  });

  it("counts both decisions on a proposal that failed quorum and was voted on again", async () => {
    const ask = await archiveOf(
      publish(TANSY, unopposed(9001, { outcome: "FAILED QUORUM" }), "2026-08-05"),
      publish(TANSY, opposed(9001, { title: "Whoops" }), "2026-08-20"),
    );
    expect(found(ask(UNOPPOSED))).toEqual(["shown P9001"]);
    expect(ask(UNOPPOSED, { since: "2026-08-10" }).status).toBe("none");
    expect(ask(OOPS, { at: "2026-08-10" }).status).toBe("none");
    expect(found(ask(OOPS, { since: "2026-08-10" }))).toEqual(["shown P9001"]);
  });

  it.each([
    ["unmarked, in the same week", "2026-08-04", "*"],
    ["marked, in the next week", "2026-08-10", "* [REVISION]"],
  ])("replaces a weekly report by a revision that is %s", async (_, day, subject) => {
    const ask = await archiveOf(
      publish(TANSY, inventedAbsurdorsReport({ at: on("2026-08-03"), height: 3, cost: 31 }), "2026-08-03"),
      publish(TANSY, titled(inventedAbsurdorsReport({ at: on(day), height: 3, cost: 13 }), subject), day),
    );
    expect([ask(VEBLEN, { at: "2026-08-03T20:00" }).status, ask(VEBLEN).status]).toEqual(["shown", "none"]);
  });

  it("doubts the proposal that a claim of error names, and only that one", async () => {
    const both = inventedResolution([9001, 9002].map((number) => ({ number, title: "Tidying", against: [] })));
    const ask = await archiveOf(
      publish(TANSY, both, "2026-08-05"),
      say(QUILL, "CoE: I voted AGAINST 9002.", "2026-08-06", `BUS: Re: OFF: ${both.subject}`),
    );
    expect(found(ask(UNOPPOSED))).toEqual(["shown P9001", "lead P9002"]);
    expect(ask(UNOPPOSED).findings[0].note).toMatch(/Quill has made a claim of error/);
  });
});

describe("who sent it", () => {
  const IMPOSTOR = { nickname: "Tansy", address: "someone@example.net" };

  it.each([
    [QUILL, "Quill", "the Assessor's reports usually come from Tansy"],
    [IMPOSTOR, "Tansy (from an address not on the roster)", "it was sent from an address that is not on the roster"],
  ])("gives a lead from anyone but the usual officer, and lets it replace nothing", async (forger, sender, note) => {
    const ask = await archiveOf(
      publish(TANSY, unopposed(), "2026-08-05"),
      publish(forger, unopposed(9002), "2026-08-06"),
      publish(forger, titled(opposed(9001), "* [REVISION]"), "2026-08-07"),
    );
    expect(found(ask(UNOPPOSED))).toEqual(["shown P9001", "lead P9002"]);
    expect(ask(UNOPPOSED).findings[1]).toMatchObject({ sender, note });
  });

  it("takes no proof from a stranger, however often e alone reports, or whoever e lists as the holder", async () => {
    const stranger = { nickname: "Vex", address: "vex@example.net" };
    const days = ["2026-08-03", "2026-08-10", "2026-08-17", "2026-08-24"];
    const judged = { number: 4200, caller: "Quill", judge: "Marlo", verdict: "TRUE", at: on("2026-08-05") };
    const ask = await archiveOf(
      publish(stranger, inventedMetareport(on("2026-08-02"), { Assessor: "Vex", Rulekeepor: "Vex" }), "2026-08-02"),
      ...days.map((day, each) => publish(stranger, unopposed(9001 + each), day)),
      publish(stranger, inventedCaseFile(judged), "2026-08-06"),
      publish(stranger, inventedRuleset({ at: on("2026-08-28"), count: 7 }), "2026-08-28"),
      publish(TANSY, unopposed(9010), "2026-08-12"),
    );
    expect(found(ask(UNOPPOSED)).filter((each) => each.startsWith("shown"))).toEqual(["shown P9010"]);
    expect([ask(TRUE).status, ask(PRIME).status]).toEqual(["lead", "lead"]);
  });

  it("takes a proof only from one who was a player on the day of the report", async () => {
    const days = ["2026-08-03", "2026-08-10", "2026-08-17"];
    const sources = await sourcesOf(days.map((day, each) => publish(TANSY, unopposed(9001 + each), day)));
    const ask = asking(sources, [{ ...TANSY, registered: on("2026-08-05"), deregistered: on("2026-08-15") }]);
    expect(found(ask(UNOPPOSED))).toEqual(["shown P9002", "lead P9003", "lead P9001"]);
  });

  it("does not believe the first author in the archive once another proves to be the usual one", async () => {
    const days = ["2026-08-10", "2026-08-17", "2026-08-24"];
    const ask = await archiveOf(
      publish(QUILL, unopposed(), "2026-08-03"),
      ...days.map((day, each) => publish(TANSY, opposed(9002 + each), day)),
    );
    expect(found(ask(UNOPPOSED))).toEqual(["lead P9001"]);
  });

  it("does not take a forger for the holder because e wrote in more weeks", async () => {
    const ask = await archiveOf(
      publish(TANSY, unopposed(), "2026-08-02"),
      publish(QUILL, unopposed(9002), "2026-08-09"),
      publish(QUILL, unopposed(9003), "2026-08-10"),
    );
    expect(found(ask(UNOPPOSED))).toEqual(["shown P9001", "lead P9003", "lead P9002"]);
  });

  it("goes by the ADoP's report when there is one", async () => {
    const ask = await archiveOf(
      publish(WREN, inventedMetareport(on("2026-08-02"), { Assessor: "Quill" }), "2026-08-02"),
      publish(TANSY, unopposed(), "2026-08-05"),
      publish(QUILL, unopposed(9002), "2026-08-06"),
    );
    expect(found(ask(UNOPPOSED))).toEqual(["shown P9002", "lead P9001"]);
  });

  it("accepts a successor who has reported unopposed in three weeks", async () => {
    const days = ["2026-08-10", "2026-08-17", "2026-08-24"];
    const ask = await archiveOf(
      ...["06-01", "06-08", "06-15", "06-22"].map((day, each) => publish(TANSY, opposed(8000 + each), `2026-${day}`)),
      ...days.map((day, each) => publish(QUILL, unopposed(9001 + each), day)),
    );
    expect([ask(UNOPPOSED, { at: "2026-08-20" }).status, ask(UNOPPOSED).status]).toEqual(["lead", "shown"]);
  });
});

describe("a right-now event", () => {
  it("goes by the latest ruleset only", async () => {
    const ask = await archiveOf(ruleset("2026-08-03", 7), ruleset("2026-08-10", 8));
    expect([PRIME, NOT_PRIME].map((text) => ask(text, { at: "2026-08-05" }).status)).toEqual(["shown", "none"]);
    expect([PRIME, NOT_PRIME].map((text) => ask(text).status)).toEqual(["none", "shown"]);
  });

  it("falls to a lead either way once a proposal may have changed it", async () => {
    const after = (text, day = "2026-08-05") =>
      archiveOf(ruleset("2026-08-03", 7, { highestProposal: 9000 }), publish(TANSY, opposed(9001, { text }), day));
    const statuses = (ask) => [ask(PRIME).status, ask(NOT_PRIME).status];
    expect(statuses(await after("Repeal Rule 2002."))).toEqual(["lead", "lead"]);
    expect(statuses(await after("Repeal Rule 2002.", "2026-08-02"))).toEqual(["lead", "lead"]);
    expect(statuses(await after('Amend Rule 2002 by appending "Hm."'))).toEqual(["shown", "none"]);
    const enchanting = await after('Amend Rule 2002 by appending "Be disenchanted."');
    expect(enchanting('right now no rules contain "enchanted" in their text').status).toBe("lead");
  });

  it("is a lead from a report that is old, from before the round, disputed or cut short", async () => {
    const ask = await archiveOf(ruleset("2026-08-03", 7));
    expect(ask(PRIME, { at: "2026-10-01" }).status).toBe("lead");
    expect(ask(PRIME, { since: "2026-08-04" }).status).toBe("lead");
    expect(ask(PRIME, { since: "2026-09-01", at: "2026-10-01" }).status).toBe("none");
    const claim = say(QUILL, "CoE: a rule is missing.", "2026-08-04", "Re: [Rulekeepor] Short Logical Ruleset");
    expect((await archiveOf(ruleset("2026-08-03", 7), claim))(PRIME).status).toBe("lead");
    const cut = edited(inventedRuleset({ at: on("2026-08-03"), count: 7 }), /Rule 2007[\s\S]*/, "");
    const short = await archiveOf(publish(MARLO, cut, "2026-08-03"));
    expect(short('right now no rules contain "enchanted" in their text').status).toBe("lead");
  });
});

describe("passing is not changing", () => {
  const POWERFUL = "a proposal passes amending a rule of power > 3";
  const text = 'Amend Rule 101 by replacing "may" with "CAN".';
  const passed = (day) => publish(TANSY, opposed(9001, { text, adoptionIndex: 3 }), day);
  const full = (day, changed) =>
    ruleset(day, 5, {
      full: true,
      rules: [
        { number: 101, power: 4, changes: changed ? [{ verb: "Amended", proposal: 9001, at: on(changed) }] : [] },
      ],
    });

  it("is a lead from the text, a proof from the histories, and a lead again if they are revised", async () => {
    const ask = await archiveOf(
      full("2026-08-02"),
      passed("2026-08-05"),
      full("2026-08-12", "2026-08-05"),
      full("2026-08-26"),
    );
    const days = ["2026-08-06", "2026-08-13", "2026-08-27"];
    expect(days.map((at) => found(ask(POWERFUL, { at })))).toEqual([["lead P9001"], ["shown P9001"], ["lead P9001"]]);
  });

  it("dates a change by its resolution, since the histories' dates can be wrong", async () => {
    expect((await archiveOf(passed("2026-07-30"), full("2026-08-12", "2026-08-05")))(POWERFUL).status).toBe("none");
    expect((await archiveOf(passed("2026-08-05"), full("2026-08-12", "2026-07-26")))(POWERFUL).status).toBe("shown");
    expect((await archiveOf(full("2026-08-12", "2026-08-05")))(POWERFUL).status).toBe("lead");
  });
});

describe("a judgement", () => {
  const judged = { number: 4200, caller: "Quill", judge: "Marlo", verdict: "TRUE", at: on("2026-08-05") };
  const file = (more = {}) => publish(TANSY, inventedCaseFile({ ...judged, ...more }), "2026-08-09");

  it("is a lead until its caller is known, and then counts for all but the caller and judge", async () => {
    const ask = await archiveOf(publish(TANSY, inventedGazette(on("2026-08-06"), [judged]), "2026-08-06"), file());
    expect(found(ask(TRUE, { at: "2026-08-07" }))).toEqual(["lead CFJ4200"]);
    expect(["Wren", "quill", "Marlo"].map((player) => ask(TRUE, { player }).status)).toEqual(["shown", "none", "none"]);
    expect(ask(TRUE, { since: "2026-08-05T13:00" }).status).toBe("none");
  });

  it("is shown from a history that names its time zone, or says DISMISSED", async () => {
    const zoned = edited(inventedCaseFile({ ...judged, verdict: "DISMISSED" }), /:\d\d$/gm, "$& GMT");
    const ask = await archiveOf(publish(TANSY, zoned, "2026-08-09"));
    expect(found(ask(TRUE.replace("TRUE", "DISMISS")))).toEqual(["shown CFJ4200"]);
  });

  it("is a lead once it is reopened or overturned", async () => {
    const motion = ["Motion to reconsider group-filed", on("2026-08-06")];
    expect((await archiveOf(file({ later: [motion] })))(TRUE).status).toBe("lead");
    const ask = await archiveOf(file({ later: [motion, ["Judged FALSE by Marlo", on("2026-08-08")]] }));
    expect([ask(TRUE).status, ask(TRUE.replace("TRUE", "FALSE")).status]).toEqual(["lead", "shown"]);
  });
});
