import { expect, test } from "vitest";
import { COLLAR_DRAWS, TANSY, UNPAUSE, WREN } from "../support/mail.js";
import { crawl, linksIn, mainOf, wordsOn } from "./support.js";
import { untidyGame } from "./untidy.js";

const entriesIn = (answer) => [...mainOf(answer).matchAll(/class="deed" href="\/entries\/(\d+)/g)].map(([, id]) => id);

test("the front page tells of the latest win however it came, and of no board while bingo is paused", async () => {
  const served = await untidyGame();
  const expectWinner = async (name: string) => {
    const page = await served.get("/");
    expect(wordsOn(page)).toContain(`Bingo, says ${name}.`);
    expect(wordsOn(page)).toContain("Nobody holds a board.");
    expect(mainOf(page)).not.toMatch(/A revealed board|won by|Sealed/);
  };
  await expectWinner("Marlo");
  expect(wordsOn(await served.get("/rounds/2")).match(/Won|Void|Sealed|Not drawn/g)).toEqual(["Won", "Void"]);
  expect(wordsOn(await served.get("/rounds/2"))).toContain("Marlo won with row 1.");
  await served.say(WREN, UNPAUSE);
  expect(mainOf(await served.get("/"))).not.toContain("A revealed board");
  // The first ends round 3, and the second belongs to no round.
  for (const name of ["Søren", "Tansy"]) {
    await served.wait(60_000);
    await served.order(`enter win ${name} --at ${new Date(served.now).toISOString()}`);
    await expectWinner(name);
  }
});

test("the history finds wins and reports, says why it finds nothing, and downloads as it is shown", async () => {
  const served = await untidyGame();
  const [rounds, reports] = [(await served.api("/rounds")).results, (await served.api("/reports")).results];
  expect(reports.map(({ standing }) => standing)).toEqual(["ratified", "doubted"]);
  for (const [query, ids] of [
    ["kind=win", rounds.map(({ call }) => call)],
    ["kind=report", reports.map(({ id }) => id)],
    ["kind=report&round=2", [reports[1].id]],
    ["", (await served.history()).map(({ id }) => id)],
  ]) {
    const page = await served.get(`/history?${query}`);
    expect(entriesIn(page), query).toEqual(ids.toReversed());
    const { text } = await served.get(linksIn(page.text).find((link) => link.includes(".csv")));
    expect(text.match(/^\d+/gm), query).toEqual(ids.toReversed());
    expect(text.slice(0, 4)).toBe("\ufeffid,");
  }
  expect((await served.get("/api/v1/export/history.csv")).text).toMatch(/^id,.*,Søren,/s);
  expect(wordsOn(await served.get(`/entries/${reports[0].id}`))).toContain("Read the report");

  for (const [path, why] of [
    ["/history?player=Qill", 'nobody called "Qill". The nearest name is "Quill".'],
    ["/history?player=Soren", 'The nearest name is "Søren".'],
    ["/players/Marlow", 'The nearest name is "Marlo".'],
    ["/history?since=2026-08-09&until=2026-08-04", "in the wrong order"],
    ["/history?round=7", "no round 7"],
    ["/history?player=Tansy&kind=win", "No entry fits"],
    ["/search?q=from:Qill", 'The nearest name is "Quill".'],
    ["/search?q=bingo+after:2026-08-09+before:2026-08-04", "in the wrong order"],
    ["/search?q=list:busyness", 'no list with "busyness"'],
  ])
    expect(wordsOn(await served.get(path)), path).toContain(why);

  await served.say(TANSY, COLLAR_DRAWS);
  const { id } = await served.last();
  for (const [written, reason = written] of [
    ['"as such";'],
    ['not a board “as such”, nor "quite" one'],
    ['"Too late"', "Too late"],
    ['--reason "e said "as such"; no more"', 'e said "as such"; no more'],
  ]) {
    await served.reply(WREN, await served.brief(), `reject ${id} ${written}`);
    expect(wordsOn(await served.get(`/entries/${id}`))).toContain(`Rejected by the Collar: ${reason} `);
  }
});

test("a past view keeps its date through every link and shows nothing later, and the future is refused", async () => {
  const served = await untidyGame();
  const at = `at=${encodeURIComponent(served.inRoundOne)}`;
  const pages = [...(await crawl(served, [`/?${at}`, `/search?q=bingo&${at}`]))].filter(([path]) => path.endsWith(at));
  expect(pages.map(([path]) => path.split("?")[0])).toEqual(
    expect.arrayContaining(["/rounds/1", "/players/Quill", "/history", "/reports/latest"]),
  );
  for (const [path, answer] of pages) {
    expect(answer.status, path).toBe(200);
    if (path.startsWith("/api/")) continue;
    expect(wordsOn(answer), path).toContain("as of 3 Aug 2026, 09:03 UTC");
    expect(wordsOn(answer), path).not.toMatch(/Round 2|18 Aug|Call of bingo by|ratified|Won/);
    const undated = linksIn(mainOf(answer).replace(/<a [^>]*data-present[^>]*>/g, "")).filter(
      (link) => !link.includes("at="),
    );
    expect(
      undated.filter((link) => !["/play", "/findings.atom"].includes(link)),
      path,
    ).toEqual([]);
  }
  for (const path of ["/", "/players", "/events", "/reports"])
    expect(await served.get(`${path}?at=2027-01-01`)).toMatchObject({
      status: 400,
      text: expect.stringContaining("is in the future"),
    });

  const feedLinks = async (headers = {}) =>
    (await served.get("/feed.atom", { headers })).text.match(/(?<=href=")[^"]+/g);
  for (const link of await feedLinks()) expect((await fetch(link)).status, link).toBe(200);
  const proxied = await feedLinks({ "X-Forwarded-Host": "bingo.example", "X-Forwarded-Proto": "https" });
  expect(proxied[0]).toBe("https://bingo.example/feed.atom");
});

test("a search finds words with signs, shows its match, and leads to the very message", async () => {
  const served = await untidyGame();
  const find = async (query: string) =>
    (await served.api(`/search?q=${encodeURIComponent(query)}`)).results.map(({ excerpt, highlights }) =>
      highlights.map((range) => excerpt.slice(...range)).join(),
    );
  for (const [query, marked] of Object.entries({
    "--as-cran": ["--as-cran"],
    "c++?": ["C++"],
    '"in C++"': ["in,C++"],
    "cran -C++": ["cran"],
    "cran -package": ["cran"],
    "C#": [],
    "in:all medlar": ["medlar"],
    "in:all C++": ["C++", "C++"],
  }))
    expect(await find(query), query).toEqual(marked);

  for (const word of ["apples", "quinces"]) {
    const link = linksIn(mainOf(await served.get(`/search?q=${word}`))).find((one) => one.startsWith("/messages/"));
    expect(wordsOn(await served.get(link))).toContain(word);
  }
  expect(linksIn((await served.get("/messages")).text).filter((link) => link.includes("twice"))).toEqual([
    expect.stringMatching(/arrival=\d+$/),
    "/messages/twice@example.org",
  ]);
});
