import { existsSync, readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { inventedCaseFile, inventedResolution } from "../../src/demo/invented-reports.js";
import { DAY } from "../../src/lib/time.js";
import { splitAtReferences } from "../../src/runtime/queries/lookups/references.js";
import { collar, collarJson, collarOk } from "../support/collar.js";
import { inventedRuleset } from "../support/invented-reports.mjs";
import { BOT, MARLO, OFFICIAL, QUILL, TANSY, WREN } from "../support/mail.js";
import { linksIn, mainOf, openServedGame, wordsOn } from "./support.js";

const SOURCES = "../shared/sources/";

test.each([
  ["See P9356, CFJ 4049 and R2683.", ["proposal 9356", "cfj 4049", "rule 2683"]],
  ["Rule 2683/4 (proposal 9356; CFJ4049; CFJ #4050)", ["rule 2683", "proposal 9356", "cfj 4049", "cfj 4050"]],
  ["CR2702 ER1234 aP9356 R2 https://example.org/R2683 <P9356@example.org> P9356-1 R1234abcd", []],
])("%j refers to %j", (text, references) => {
  const parts = splitAtReferences(text);
  expect(parts.map((part) => part.text).join("")).toBe(text);
  expect(parts.flatMap(({ reference }) => (reference ? `${reference.kind} ${reference.key}` : []))).toEqual(references);
});

test("a lookup gives one answer at the command line, in the API, on its page, in a search and by mail", async () => {
  const served = await openServedGame();
  const publish = async (from, { subject, body }) => (await served.write(from, OFFICIAL, subject, body)).messageId;
  const ruleset = (text: string, changes = []) =>
    inventedRuleset({ at: served.now, count: 3, full: true, rules: [{ number: 2901, text, changes }] });
  await publish(TANSY, ruleset("A kettle holds one pint."));
  await served.wait(7 * DAY);
  const resolution = await publish(MARLO, inventedResolution([{ number: 9001, title: "Larger kettles" }]));
  await publish(
    QUILL,
    inventedCaseFile({ number: 4201, caller: "Quill", judge: "Marlo", verdict: "TRUE", at: served.now }),
  );
  const amended = await publish(
    TANSY,
    ruleset("A kettle holds two quarts.", [{ verb: "Amended", proposal: 9001, at: served.now }]),
  );
  const talk = await served.say(QUILL, "Did P9001 change R2901, or did CFJ 4201? And what of P9002?");
  const { environment } = served;

  const [proposal] = await collarJson(environment, "lookup", "proposal", "9001");
  expect(proposal).toMatchObject({ proposal: 9001, outcome: "ADOPTED", messageId: resolution });
  expect(await served.api("/lookup/proposal/9001")).toEqual(proposal);
  for (const words of [["P9001"], ["Proposal", "P9001"]])
    expect(await collarJson(environment, "lookup", ...words)).toEqual([proposal]);
  expect(await collarJson(environment, "lookup", "message", `<${talk.messageId}>`)).toMatchObject([
    { sender: { address: QUILL.address }, subject: "bingo", text: expect.stringContaining("Did P9001") },
  ]);
  for (const [words, status, why] of [
    ["proposal 9002", 1, "no resolution of proposal 9002"],
    ["proposal 9001 --at 2026-08-04", 1, "up to 2026-08-04"],
    ["kettle 1", 2, "Choose from: proposal"],
    ["rule", 2, "Say which rule"],
  ] as const) {
    const result = await collar(environment, "lookup", ...words.split(" "));
    expect(result, words).toEqual({ status, stdout: "", stderr: expect.stringContaining(why) });
  }
  expect((await served.get("/api/v1/lookup/proposal/9002")).status).toBe(404);

  const links = linksIn(mainOf(await served.get(`/messages/${talk.messageId}`))).filter((link) => /lookup/.test(link));
  const [passed, rule, judged, unknown] = await Promise.all(links.map((link) => served.get(link)));
  expect(wordsOn(passed)).toContain("ADOPTED");
  expect(linksIn(mainOf(passed))).toContain(`/messages/${resolution}`);
  expect(wordsOn(judged)).toContain("was judged TRUE by Marlo");
  expect(wordsOn(unknown)).toContain("no resolution of proposal 9002");
  expect(mainOf(rule).match(/<(del|ins)>[^<]*/g)).toEqual(["<del>one pint", "<ins>two quarts"]);
  expect(wordsOn(await served.get("/lookup?kind=rule&key=2901&at=2026-08-05"))).toContain("holds one pint.");
  expect(await collarOk(environment, "lookup", "R2901", "--since", "2026-08-05")).toContain(
    "[-one pint-]{+two quarts+}",
  );

  const { results } = await served.api("/search?q=P9001");
  expect(results.map(({ messageId }) => messageId)).toEqual([resolution, talk.messageId, amended]);
  expect(results[0]).toMatchObject({
    answers: { kind: "proposal", key: "9001" },
    excerpt: expect.stringContaining("ADOPTED"),
  });
  expect(linksIn(mainOf(await served.get("/search?q=%22Rule+2901%22")))[0]).toBe("/lookup/rule/2901");
  expect((await served.api("/search?q=P9002")).results).toMatchObject([{ messageId: talk.messageId }]);

  for (const from of [QUILL, WREN]) {
    await served.write(from, BOT, "A question", "lookup CFJ 4201");
    expect(served.latest(from.address).body, from.nickname).toContain("was judged TRUE by Marlo");
  }
  await served.write(QUILL, BOT, "lookup rule 2901 --at 2026-08-05", "");
  expect(served.latest(QUILL.address).body).toContain("holds one pint.");
  await served.write({ nickname: "Quill", address: "stranger@example.net" }, BOT, "A question", "lookup CFJ 4201");
  expect(served.latest("stranger@example.net").subject).toContain("for players only");
});

test.skipIf(!existsSync(SOURCES))(
  "each kind of lookup has a page and words, on Agora's own reports (skipped when ../shared/sources is absent)",
  async () => {
    const served = await openServedGame({ bare: true, start: Date.parse("2026-09-01") });
    const names = readdirSync(`${SOURCES}reports`, { recursive: true }).filter((name) => name.endsWith(".eml"));
    await served.import(names.map((name) => readFileSync(`${SOURCES}reports/${name}`)));
    for (const [kind, key, fact] of [
      ["proposal", "9355", "Active Confederation"],
      ["cfj", "4049", "judged TRUE by snail"],
      ["rule", "2683", "The Boulder"],
      ["office", "assessor", "Janet"],
      ["player", "Janet", "Assessor"],
      ["message", "assessor-2026-07-05-1@mail.test", "RESOLUTION OF PROPOSALS"],
    ]) {
      expect(wordsOn(await served.get(`/lookup/${kind}/${key}`)), kind).toContain(fact);
      expect(await collarOk(served.environment, "lookup", kind, key), kind).toContain(fact);
    }
    for (const query of ["P9356", "Rule 2683", "CFJ 4049"])
      expect((await served.api(`/search?q=${encodeURIComponent(query)}`)).results[0].answers, query).toBeDefined();
  },
);
