import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { AGORAN_RULES } from "../../src/agora/rules.js";
import { OFFICES } from "../../src/offices/list.js";
import { agendaOf } from "../../src/runtime/agenda/items.js";
import { agoranText, openGame } from "../support/game.js";
import { MARLO, OFFICIAL, post, QUILL, TANSY, UNPAUSE, WREN } from "../support/mail.js";
import { day, newRecord } from "../support/record.js";

const REPORT = "THE COLLAR'S WEEKLY REPORT\n\nThe bingo state is paused.";
const under = (id: string) => ({ headers: [`In-Reply-To: <${id}>`] });

describe("a claim of error on a predecessor's report", () => {
  async function claimed() {
    const record = newRecord();
    await record.say(0, WREN, REPORT, { id: "report@example.org" });
    record.enter(day(1), { type: "holder", office: "collar", nickname: "Tansy" });
    await record.say(2, QUILL, "CoE on the Collar's report: it omits my board.", {
      id: "claim@example.org",
      ...under("report@example.org"),
    });
    return { ...record, answer: () => record.game().claims[0].answer?.how };
  }

  test("is denied by its publisher, and by nobody else", async () => {
    const record = await claimed();
    await record.say(3, MARLO, "Denied.", under("claim@example.org"));
    const successors = await record.say(3, TANSY, "Denied.", under("claim@example.org"));
    expect([record.answer(), record.line(successors).outcome]).toEqual([undefined, "ineffective"]);
    await record.say(4, WREN, "Denied.", under("claim@example.org"));
    expect(record.answer()).toBe("denied");
  });

  test("is answered by its publisher's revision, and not by the successor's", async () => {
    const record = await claimed();
    const revision = { subject: "[Collar] Weekly report [REVISION]", ...under("claim@example.org") };
    await record.say(3, TANSY, REPORT, revision);
    expect(record.answer()).toBeUndefined();
    await record.say(4, WREN, REPORT, revision);
    expect(record.answer()).toBe("revised");
  });

  test("is news to the successor, who cannot answer it, and a question for an officer who has left", async () => {
    const game = await openGame();
    await game.order("enter holder Tansy --since 2026-07-28");
    const theirs = await game.write(TANSY, OFFICIAL, "[Collar] Weekly report", REPORT);
    await game.wait(60_000);
    await game.order("enter holder Wren");
    const ours = await game.write(WREN, OFFICIAL, "[Collar] Weekly report", REPORT);
    for (const report of [theirs, ours])
      await game.say(QUILL, "CoE on the Collar's report: it omits my board.", report);
    const [first, second] = (await game.game()).claims;
    await expect(game.order(`deny ${first.id} It is not.`)).rejects.toThrow("Tansy published that report");
    await game.say(WREN, "I resign as Collar.");
    const questions = (await game.app.read(agendaOf)).filter(({ kind }) => kind === "claim");
    expect(questions.map(({ key }) => key)).toEqual([`claim:${second.id}`]);
    await game.order(`deny ${second.id} It is not.`);
    await game.reply(WREN, game.toOfficer(), "approve");
    expect((await game.game()).claims.map(({ answer }) => answer?.how)).toEqual([undefined, "denied"]);
  });
});

test("an act that may be a Delegate's is referred, and counts if the officer accepts it", async () => {
  const record = newRecord();
  const plain = await record.say(0, MARLO, UNPAUSE);
  const spoken = await record.say(1, QUILL, `Wren is on vacation, and I am eir Delegate. ${UNPAUSE}`);
  record.enter(day(2), { type: "delegate", office: "collar", nickname: "Marlo" });
  const named = await record.say(3, MARLO, UNPAUSE);
  expect([plain, spoken, named].map((id) => record.line(id).outcome)).toEqual(["ineffective", "pending", "pending"]);
  record.rule(spoken);
  expect(record.game().bingoState).toBe("unpaused");
});

test("a player's bare unpausing is referred once the list has spoken of a vacation, and is otherwise news", async () => {
  const game = await openGame();
  await game.say(TANSY, "I take a vacation from the office of Tailor.");
  await game.say(MARLO, UNPAUSE);
  const failed = await game.last();
  expect(failed.outcome).toBe("ineffective");
  expect((await game.brief()).body.replace(/\s+/g, " ")).toContain(`"accept ${failed.id}"`);
  await game.say(WREN, "I give notice of a vacation. Quill will mind the shop.");
  await game.say(QUILL, UNPAUSE);
  expect((await game.history()).map(({ outcome }) => outcome)).toEqual(["ineffective", "pending"]);
  await game.order(`accept ${(await game.last()).id}`);
  expect((await game.state()).bingoState).toBe("unpaused");
});

test("so is that of the player whom an absent officer has left in charge", async () => {
  const game = await openGame();
  await game.order("away until 25 August, tell Tansy");
  await game.say(MARLO, UNPAUSE);
  await game.say(TANSY, UNPAUSE);
  expect((await game.history()).map(({ outcome }) => outcome)).toEqual(["ineffective", "pending"]);
});

describe("the edition of the rules", () => {
  const applied = Object.assign({}, AGORAN_RULES, ...OFFICES.map(({ law }) => law.revisions));

  test("has every rule that a check cites", () => {
    const sources = readdirSync("src", { recursive: true }).filter((file) => file.endsWith(".ts"));
    const cited = sources.flatMap((file) => [...readFileSync(`src/${file}`, "utf8").matchAll(/"R(\d{3,4})"/g)]);
    expect(cited.length).toBeGreaterThan(50);
    expect([...new Set(cited.map(([, rule]) => rule))].filter((rule) => !(rule in applied))).toEqual([]);
  });

  test("is that of the real ruleset, and the brief tells of each rule that is amended or gone", async ({ skip }) => {
    const raw = readFileSync(agoranText("reports/slr/2026-07-26.eml", skip), "utf8");
    const ruleset = raw.slice(raw.indexOf("THE SHORT LOGICAL RULESET"));
    const game = await openGame({ settings: { COLLAR_OFFICES: "collar,absurdor" } });
    const newsOf = async (text: string, at: number) => {
      await game.import([post(TANSY, text, { at, list: OFFICIAL, subject: "[Rulekeepor] Short Logical Ruleset" })]);
      return (await game.app.read(agendaOf)).filter(({ kind }) => kind === "amended").map(({ key }) => key);
    };
    for (const [rule, revision] of Object.entries(applied)) expect(ruleset).toContain(`Rule ${rule}/${revision} `);
    expect(await newsOf(ruleset, day(-2))).toEqual([]);
    const later = ruleset
      .replace("Rule 2702/0", "Rule 2702/1")
      .replace("Rule 2124/32", "Rule 2124/33")
      .replace("Rule 2683/4", "Rule 2799/0");
    expect(await newsOf(later, day(-1))).toEqual(["amended:2124/33", "amended:2702/1", "amended:2683/gone"]);
  });
});
