import { existsSync, readdirSync, readFileSync } from "node:fs";
import { beforeAll, describe, expect, it } from "vitest";
import { readEdition } from "../../../../src/offices/collar/bingo/regulations/read.js";
import { coverageOf } from "../../../../src/offices/collar/evidence/coverage.js";
import { detectorFor } from "../../../../src/offices/collar/evidence/detect.js";
import { anchorOf, quotedSpans } from "../../../../src/reports/quotes.js";
import { readRegistrarsReport } from "../../../../src/reports/readers/registrar.js";
import { asking, found, sourcesOf } from "./support.js";

const SOURCES = "../shared/sources/";
const read = (name: string) => readFileSync(SOURCES + name, "utf8");
const BY_PROPOSAL_OR_CASE = [2, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 38];
const EVER = { since: "2017-01-01", at: "2026-09-01" };

describe.skipIf(!existsSync(SOURCES))("Agora's own reports (skipped when ../shared/sources is absent)", () => {
  let files: string[];
  let key: { file: string; event: number; answer: string; subject: string }[];
  let [sources, players, events] = [[], [], []];
  const text = (number: number) => events.find((event) => event.number === number).text;
  const proofs = (ask) =>
    BY_PROPOSAL_OR_CASE.flatMap((event) =>
      ask(text(event), EVER).findings.flatMap(({ certainty, subject }) =>
        certainty === "shown" ? `${event} ${subject}` : [],
      ),
    );

  beforeAll(async () => {
    files = readdirSync(`${SOURCES}reports`, { recursive: true }).filter((name) => name.endsWith(".eml"));
    const rows = read("reports/key.tsv").trim().split("\n").slice(1);
    key = rows
      .map((row) => row.split("\t"))
      .map(([file, event, answer, subject]) => ({ file, event: +event, answer, subject }));
    sources = await sourcesOf(files.map((name) => read(`reports/${name}`)));
    const arbitorOf2023 = { nickname: "G.", address: "g@mail.test" };
    players = [...readRegistrarsReport(read("reports/registrar/2026-08-17.eml")).players, arbitorOf2023];
    events = readEdition(read("acorn-2026-07-26.txt")).events;
  }, 60_000);

  it.each(["acorn-2026-05-11.txt", "acorn-2026-07-26.txt"])("watches every event of %s", (name) => {
    expect(readEdition(read(name)).events.filter((event) => !detectorFor(event.text))).toEqual([]);
  });

  it("could prove a whole line on 73% of the secret-draw boards", () => {
    const { boards, share } = coverageOf(readEdition(read("acorn-2026-07-26.txt")));
    expect([boards, Math.round(100 * share)]).toEqual([10_000, 73]);
  });

  it("finds every quotation in its message, for the link that leads to it", () => {
    const lost = sources.flatMap(({ facts, text }) => {
      const anchors = quotedSpans(facts, text).flatMap((span) => span.anchors);
      return facts.filter(({ type, quote }) => type !== "champions" && !anchors.includes(anchorOf(quote)));
    });
    expect(lost.map(({ quote }) => quote)).toEqual([]);
  });

  it("reads every report in full, but for the Promotor's, which decides nothing", () => {
    const reports = sources.filter(({ report }) => report);
    expect(reports.flatMap(({ report }) => report.drift ?? [])).toEqual([]);
    expect(reports.filter(({ report }) => report.tentative)).toEqual([]);
    expect(reports).toHaveLength(files.filter((name) => !name.startsWith("promotor")).length);
  });

  it("finds each proposal and case in the key, proves none against it, and gives few wrong leads", () => {
    const ask = asking(sources, players);
    const resolved = sources.flatMap(({ facts }) =>
      facts.flatMap((fact) => (fact.type === "resolution" ? `P${fact.proposal}` : [])),
    );
    const covered = (subject) => /^CFJ/.test(subject) || resolved.includes(subject);
    const marked = (...answers) =>
      key
        .filter(
          (row) => BY_PROPOSAL_OR_CASE.includes(row.event) && covered(row.subject) && answers.includes(row.answer),
        )
        .map(({ event, subject }) => `${event} ${subject}`);
    const findings = BY_PROPOSAL_OR_CASE.flatMap((event) =>
      ask(text(event), EVER).findings.flatMap(({ subject }) => (covered(subject) ? `${event} ${subject}` : [])),
    );
    const allowed = marked("yes", "unsure");
    expect(marked("yes").filter((pair) => !findings.includes(pair))).toEqual([]);
    expect(proofs(ask).filter((pair) => covered(pair.split(" ")[1]) && !allowed.includes(pair))).toEqual([]);
    expect(proofs(ask)).toEqual(
      expect.arrayContaining(["2 P9297", "11 P9306", "16 P9254", "18 P9243", "38 P9323", "6 CFJ4049"]),
    );
    expect(findings.filter((pair) => !allowed.includes(pair))).toEqual([]);
  });

  it("agrees with every other row of the key, given that row's report alone", () => {
    const rows = key.filter(({ event, answer, subject }) => {
      const personal = [3, 28, 35, 37].includes(event);
      return !BY_PROPOSAL_OR_CASE.includes(event) && answer !== "unsure" && !(personal && subject === "*");
    });
    const wrong = rows.filter(({ file, event, answer, subject }) => {
      const source = sources.find(({ messageId }) => messageId.startsWith(`${file.replace("/", "-").slice(0, -4)}@`));
      const when = (days: number) => new Date(source.time + days * 86_400_000).toISOString().slice(0, -1);
      const player = [3, 28, 35, 37].includes(event) ? subject : null;
      const window = { since: when(event === 35 ? -365 : event === 4 ? -61 : -30), at: when(0), player };
      const { findings } = asking([source], players)(text(event), window);
      const about =
        [1, 4, 19].includes(event) && subject !== "*" ? findings.filter((each) => each.subject === subject) : findings;
      return about.length > 0 !== (answer === "yes");
    });
    expect(rows.length).toBeGreaterThan(150);
    expect(wrong).toEqual([]);
  });

  it("takes the Absurdor's revision in place of the report that it revises", () => {
    const ask = asking(sources, players);
    const cited = ask("the Veblen's cost exceeds 20", { since: "2026-06-07", at: "2026-06-18" }).findings;
    expect(cited.map(({ messageId }) => messageId)).toEqual([
      "absurdor-2026-06-16@mail.test",
      "absurdor-2026-06-09@mail.test",
    ]);
  });

  it("leaves out a case for its caller and for each of its judges", () => {
    const ask = (player) => found(asking(sources, players)(text(6), { since: "2023-06-10", at: "2023-06-20", player }));
    expect(ask("Janet")).toEqual(["shown CFJ4032"]);
    expect(["Yachay", "4st", "ais523"].flatMap(ask)).toEqual([]);
    expect(ask("Yachay Wayllukuq")).toEqual(["lead CFJ4032"]);
  });

  it("reads the reports in other layouts", async () => {
    const more = readdirSync(`${SOURCES}more-reports`, { recursive: true }).filter((name) => name.endsWith(".eml"));
    const others = await sourcesOf(more.map((name) => read(`more-reports/${name}`)));
    const factsOf = (office: string) => others.find(({ report }) => report?.office === office).facts;
    expect(others.map(({ report }) => report.drift)).toEqual(more.map(() => null));
    expect(factsOf("Tailor")).toContainEqual(expect.objectContaining({ person: "snail", letters: "ROGECBMUVPLWKAT" }));
    expect(factsOf("Tailor")).toContainEqual(expect.objectContaining({ person: "kiako", letters: "" }));
    expect(factsOf("Referee")).toMatchObject([{ of: "blots", person: "4st", amounts: [["", 25]] }]);
    expect(factsOf("Notary")).toHaveLength(19);
    expect(factsOf("Herald").flatMap(({ person }) => person ?? [])).toEqual(["snail", "snail"]);

    const ask = asking(
      [...sources, ...others].sort((one, other) => one.time - other.time),
      players,
    );
    const asOf = (at: string, player = null) => ({ since: `${at.slice(0, 7)}-01`, at, player });
    expect(ask(text(3), asOf("2020-06-30", "omd")).findings).toMatchObject([
      { quote: expect.stringContaining("Distributor") },
    ]);
    expect(["Aris", "Cuddlebeam", "omd"].map((name) => ask(text(36), asOf("2021-04-12", name)).status)).toEqual([
      "lead",
      "lead",
      "none",
    ]);
    expect(found(ask(text(17), asOf("2021-02-20")))).toEqual(["shown P8539"]);
    expect(found(ask(text(13), asOf("2021-02-20")))).toEqual(["lead P8539"]);
  });

  const wrapAt = (width: number) => (body: string) =>
    body.replace(new RegExp(`(.{1,${width}})(?: +|$)`, "gm"), "$1\n").replace(/\n\n/g, "\n");
  const without = (every: number, from: number) => (body: string) =>
    body
      .split("\n")
      .filter((_, line) => line % every !== from)
      .join("\n");
  it.each([
    ["wrapped at 30 columns", wrapAt(30)],
    ["wrapped at 60 columns", wrapAt(60)],
    ["with names on the line below their count", (body) => body.replace(/^((?:FOR|AGAINST) \(\d+\):) /gm, "$1\n")],
    ["with no proposal's title", (body) => body.replace(/^(PROPOSAL \d+) .*/gm, "$1")],
    ["with no blank lines", (body) => body.replace(/\n\s*\n/g, "\n")],
    ["double spaced", (body) => body.replaceAll("\n", "\n\n")],
    ["indented", (body) => body.replace(/^/gm, "  ")],
    ["in lower case", (body) => body.toLowerCase()],
    ["cut in half", (body) => body.slice(0, body.length / 2)],
    ["with every third line lost", without(3, 1)],
    ["with every seventh line lost", without(7, 2)],
    ["with every eleventh line lost", without(11, 5)],
  ])(
    "proves nothing false from reports %s",
    async (_, change) => {
      const changed = files
        .filter((name) => /^(?:assessor|judgement|gazette|flr|slr)/.test(name))
        .map((name) => read(`reports/${name}`).replace(/(?<=\n\r?\n)[\s\S]*/, change));
      const ask = asking(await sourcesOf(changed), players);
      const true_ = proofs(asking(sources, players));
      expect(proofs(ask).filter((pair) => !true_.includes(pair))).toEqual([]);
      const july = { since: "2026-07-01", at: "2026-07-27" };
      expect([25, 29].map((event) => ask(text(event), july).status)).not.toContain("shown");
    },
    30_000,
  );
});
