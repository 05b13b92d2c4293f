// A year of officers' reports among other list mail: the evidence for every event, against a search.
import { appendFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { inventedAbsurdorsReport, inventedCaseFile, inventedResolution } from "../dist/src/demo/invented-reports.js";
import { inventedGazette, inventedMetareport, inventedRuleset } from "../test/support/invented-reports.mjs";
import { COMMON_WORD, listMessage, messages, PLAYERS } from "./archive.mjs";
import { COLLAR, serving, timed, typical } from "./measure.mjs";

const WEEK = 7 * 86_400_000;
const START = Date.parse("2025-06-02T12:00Z");
const VERDICTS = ["TRUE", "FALSE", "IRRELEVANT", "INSUFFICIENT", "DISMISS", "PARADOXICAL"];
const CHANGES = ["amending", "creating", "repealing"];
const EVENTS = [
  ...VERDICTS.map((verdict) => `a CFJ you neither called nor judged gets judged ${verdict}`),
  ...CHANGES.map((change) => `a proposal passes ${change} a rule of power > 3`),
  ...CHANGES.map((change) => `a proposal passes ${change} more than 2 rules`),
  ...["FOR", "AGAINST"].map((side) => `a proposal gets no votes ${side}`),
  ...["oops", "fix", "kettle"].map((word) => `a proposal with "${word}" in its title is passed`),
  ...["prime", "non-prime"].map((kind) => `right now a ${kind} number of rules exist`),
  ...["kettle", "teapot"].flatMap((word) =>
    ["no", "1 or more"].map((many) => `right now ${many} rules contain "${word}" in their text`),
  ),
  ...["lime", "red", "blue", "green"].map((colour) => `any player is awarded a ${colour} ribbon`),
  ...[10, 30].map((cost) => `the Veblen's cost exceeds ${cost}`),
  ...["wins", "declares apathy"].map((deed) => `another player ${deed}`),
  "a proposal passes that doesn't amend, enact, or repeal any rule",
  "a proposal fails quorum",
  "the Prime Minister has enacted an Emergency Regulation",
  "right now the boulder's height is 0",
  "right now you hold at least one office",
  "you have had an Agoran Birthday",
  "the stamp scamp changes",
  "Agora's Festivity is greater than zero",
];

/** Each as [the officer's place among the players, the report]. */
function* reportsOf(week, prose) {
  const at = START + week * WEEK;
  const proposals = [0, 1, 2].map((place) => ({
    number: 9001 + 3 * week + place,
    title: week % 9 ? "A change" : "A fix",
    against: (week + place) % 2 ? [] : ["Quill"],
  }));
  const rules = prose.map((text, place) => ({
    number: 2001 + place,
    text,
    power: place % 15 ? 1 : 3.1,
    changes: Array.from({ length: 24 }, (_, past) => ({
      verb: "Amended",
      proposal: past < 23 || place > 3 * week ? 5000 + place + past : 9001 + place,
      at: past < 23 || place > 3 * week ? START - (400 - past) * WEEK : START + Math.floor(place / 3) * WEEK,
    })),
  }));
  const judged = { number: 4001 + week, caller: "Player5", judge: "Player6", verdict: VERDICTS[week % 6], at };
  yield [1, inventedResolution(proposals)];
  yield [1, inventedRuleset({ at, count: rules.length, rules })];
  if (week % 4 === 0) yield [1, inventedRuleset({ at, count: rules.length, rules, full: true })];
  yield [2, inventedCaseFile(judged)];
  yield [2, inventedGazette(at, [judged])];
  yield [3, inventedAbsurdorsReport({ at, height: week, cost: week % 40 })];
  yield [4, inventedMetareport(at, { Assessor: "Player1", Rulekeepor: "Player1", Arbitor: "Player2" })];
}

export async function measureEvidence(folder, settings, roster, report) {
  const [mbox, events, regulations] = ["year.mbox", "events", "regulations"].map((name) => join(folder, name));
  const add = (raw) =>
    appendFileSync(mbox, `From list@example.org Mon Aug  3 09:00:00 2026\n${raw.replace(/^From /gm, ">From ")}\n`);
  writeFileSync(mbox, "");
  const others = [...messages(8000)];
  for (const raw of others) add(raw);
  // Real rules have some 3,000 different words between them.
  const words = [
    ...new Set(
      others
        .slice(0, 300)
        .join(" ")
        .match(/\b[a-z]{2,}\b/g),
    ),
  ].slice(0, 3000);
  const prose = Array.from({ length: 150 }, (_, rule) =>
    Array.from(
      { length: 150 },
      (_, place) => words[(rule * 20 + place) % words.length] + (place % 9 === 8 ? "\n     " : ""),
    ).join(" "),
  );
  for (let week = 0; week < 52; week++) {
    for (const [place, [officer, { subject, body }]] of [...reportsOf(week, prose)].entries()) {
      const [at, id] = [START + week * WEEK + place * 60_000, `report.${week}.${place}@example.org`];
      add(listMessage({ from: PLAYERS[officer], list: "agora-official", subject, at, id, body }));
    }
  }
  writeFileSync(events, EVENTS.map((text) => `M ${text}\n`).join(""));
  const collar = (...given) => timed([...COLLAR, ...given], settings);
  writeFileSync(
    regulations,
    (await timed([...COLLAR, "regulations", "draft", events], settings, { quiet: true })).stdout,
  );
  await collar("regulations", "import", regulations, "--effective", "2025-01-01");
  await collar("roster", "import", roster);
  await collar("import", mbox);

  const compare = async (how, evidence, search, runs) => {
    const [one, other] = [await typical(evidence, runs), await typical(search, runs)];
    report(how, `${one.toFixed(1)} ms, against ${other.toFixed(1)} ms for a search: ${(one / other).toFixed(2)} times`);
  };
  const window = { since: "2025-06-01", at: "2026-06-01", player: "Player7" };
  const flags = Object.entries(window).flatMap(([name, value]) => [`--${name}`, value]);
  await compare(
    "collar evidence",
    () => collar("evidence", ...flags, "--json"),
    () => collar("search", COMMON_WORD, "--json"),
    7,
  );
  await serving("serve", settings, async (get) => {
    const path = `/api/v1/evidence?${new URLSearchParams(window)}`;
    const findings = (await get(path)).json.results.flatMap((row) => row.findings);
    if (!findings.some(({ certainty }) => certainty === "shown")) throw new Error("The reports showed nothing.");
    await compare(
      `/api/v1/evidence, with ${findings.length} findings`,
      () => get(path),
      () => get(`/api/v1/search?limit=20&q=${COMMON_WORD}`),
      31,
    );
  });
}
