import { expect, test } from "vitest";
import { siteApp } from "../../src/web/app.js";
import { collarJson } from "../support/collar.js";
import { callFor, commitTo } from "../support/game.js";
import { COLLAR_DRAWS, MARLO, post, QUILL, TANSY, UNPAUSE, WREN } from "../support/mail.js";
import { busyHall, crawl, openServedGame, QUILLS, validator } from "./support.js";

test("the OpenAPI description names every route of the API, and every answer fits it", async () => {
  const served = await busyHall();
  const description = await served.api("/openapi.json");
  const { routes } = await siteApp({ app: served.app });
  const real = routes
    .map(({ path }) => path.replace(/:(\w+)(\{.*)?/g, "{$1}"))
    .filter((path) => /^\/(api\/|health)/.test(path));
  expect(Object.keys(description.paths).sort()).toEqual(real.sort());

  const answers = await crawl(served, [
    "/",
    "/health",
    "/api/v1/state?format=csv",
    "/api/v1/evidence?format=csv",
    "/api/v1/statistics?format=csv",
    "/api/v1/lookup/office/collar?format=csv",
  ]);
  for (const [route, { get }] of Object.entries(description.paths)) {
    const { content } = get.responses[200];
    const met = [...answers].filter(([path]) => path.split("?")[0].match(`^${route.replace(/\{.*/, ".+")}$`));
    const typeOf = ({ headers }) => headers["content-type"].split(";")[0];
    expect(new Set(met.map(([, answer]) => typeOf(answer))), route).toEqual(new Set(Object.keys(content)));
    for (const [path, answer] of met.filter(([, one]) => typeOf(one) === "application/json")) {
      const value = JSON.parse(answer.text);
      expect(validator(content["application/json"].schema, description).safeParse(value).error, path).toBeUndefined();
      // Bingo's rules change nothing by themselves, and its reports here are right. offices.test.ts has rows of both.
      if (value.results && !/changes|audit/.test(path)) expect(value.results.length, path).toBeGreaterThan(0);
    }
    // A parameter that is described is also read: a bad value of it is refused.
    for (const { name } of get.parameters.filter((one) => one.in === "query" && one.name !== "player")) {
      const query = new URLSearchParams({ q: "bingo", [name]: "before:x" });
      const { status, text } = await served.get(`${met[0][0].split("?")[0]}?${query}`);
      expect([status, Object.keys(JSON.parse(text))], `${route} ${name}`).toEqual([400, ["error"]]);
    }
  }

  expect(await served.api("/zendo/1")).toMatchObject({
    rule: "exactly two yellow things",
    master: "Wren",
    winner: "Marlo",
  });
  expect((await served.api("/reports/latest")).text).toContain("WEEKLY REPORT");
  expect(await served.api("/rounds/1")).toMatchObject({ winner: "Quill", pattern: "row-1" });
  expect(await served.api("/players/quill")).toMatchObject({ nickname: "Quill", boards: 1, calls: 1, wins: 1 });
});

test("the state at any instant, the history and an entry are what the command line prints", async () => {
  const served = await openServedGame();
  await served.say(WREN, UNPAUSE);
  const { at } = await served.say(QUILL, commitTo(QUILLS));
  await served.say(QUILL, callFor(QUILLS, (await served.state()).selections[0]));
  const then = new Date(at).toISOString();
  const [[state], history] = await Promise.all([
    collarJson(served.environment, "state", "--at", then),
    collarJson(served.environment, "history", "--player", "Quill"),
  ]);
  expect(state).toMatchObject({ bingoState: "unpaused", selections: [{ player: "Quill" }], pending: [] });
  expect(await served.api(`/state?at=${then}`)).toEqual(state);
  expect(await served.api("/state")).toEqual(await served.state());
  expect((await served.api("/history?player=Quill&kind=")).results).toEqual(history);
  expect(
    (await served.get("/api/v1/export/history.jsonl?player=Quill")).text.trim().split("\n").map(JSON.parse),
  ).toEqual(history);
  expect(await served.api(`/entries/${history[1].id}`)).toMatchObject({
    outcome: "pending",
    sender: { address: "quill@…" },
    call: { reveal: { plaintext: QUILLS, algorithm: "SHA-256" } },
  });
  expect((await served.get("/api/v1/state?format=csv")).text).toMatch(/^player,method,fingerprint,x,y\r\nQuill,secret/);
  expect((await served.get(`/?at=2026-08-01`)).text).toContain("<title>Bingo is paused");
});

test("following next gives every result once, CSV is whole and inert, and bad input is told its remedy", async () => {
  const served = await openServedGame();
  // Many share one instant, which a page's edge must not split wrongly.
  const mail = Array.from({ length: 105 }, (_, index) =>
    post([MARLO, TANSY][index % 2], COLLAR_DRAWS, {
      at: served.now - 1000 * (index % 3),
      id: `${index}@example.org`,
      subject: "=HYPERLINK(1)",
    }),
  );
  await served.import(mail);
  for (const first of ["/history?limit=40", "/messages?limit=40", "/search?q=bingo+board&limit=35"]) {
    const pages = [await served.api(first)];
    while (pages.at(-1).next) pages.push(JSON.parse((await served.get(pages.at(-1).next)).text));
    const ids = pages.flatMap(({ results }) => results.map(({ messageId }) => messageId));
    expect([pages.length, ids.length, new Set(ids).size], first).toEqual([3, 105, 105]);
  }
  expect(await served.api("/history")).toMatchObject({ total: 105, limit: 100, next: "/api/v1/history?offset=100" });
  expect((await served.get("/api/v1/history?format=csv")).text.trim().split("\r\n")).toHaveLength(106);
  expect((await served.get("/api/v1/players?format=csv")).text).toMatch(
    /\r\nTansy,true,[^,]*,false,false,0,0,0,day\r\n/,
  );
  const csv = await served.get("/api/v1/messages?format=csv&limit=1");
  expect(csv.text).toContain(",'=HYPERLINK(1)");
  expect(csv.headers.link).toMatch(/^<\/api\/v1\/messages\?format=csv&limit=1&before=\d+>; rel="next"$/);
  expect((await served.get("/history?player=Marlo")).text).toContain('href="/history?player=Marlo&amp;offset=50"');
  expect((await served.get("/search?q=boards")).text).toContain("I select a bingo <mark>board</mark> by");

  for (const [path, status, remedy] of [
    ["/api/v1/search", 400, "Give a word to search for"],
    [`/api/v1/search?q=${"x".repeat(501)}`, 400, "Shorten it"],
    ["/api/v1/search?q=a&limit=1001", 400, "limit needs a whole number from 1 to 1000"],
    ["/api/v1/messages?before=99999999999", 400, "before needs a whole number"],
    ["/api/v1/rounds/1?format=csv", 400, "Choose from: json."],
    ["/?at=2026-02-31", 400, "at needs a date or a time"],
    ["/history?kind=%3Cb%3E", 400, "There is no kind &quot;&lt;b&gt;&quot;"],
    ["/search?q=before:then", 400, 'value="before:then"'],
    ["/entries/99999999999999999999", 404, "The history has no entry"],
    ["/zendo/99999999999999999999", 404, "There is no finished game"],
    ["/messages/%00%E0%A4%A", 404, "no list mail with that Message-ID"],
    ["/players/__proto__", 404, "knows nobody called"],
    ["/reports/latest", 404, "No report has been published yet"],
    ["/assets/../../package.json", 404, "There is nothing at this address"],
  ] as const) {
    const answer = await served.get(path);
    expect(answer, path).toMatchObject({ status, text: expect.stringContaining(remedy) });
    expect(answer.headers["content-type"]).toContain(path.startsWith("/api") ? "json" : "html");
  }
});

test("an empty record has every page, and no link on them is broken", async () => {
  const served = await openServedGame({ bare: true, settings: { COLLAR_OFFICER: "" } });
  const answers = await crawl(served, ["/"]);
  const failures = [...answers].filter(([, { status }]) => status !== 200).map(([path]) => path);
  expect(failures).toEqual(["/api/v1/regulations"]);
  for (const path of ["/", "/rounds", "/history", "/players", "/events", "/reports", "/messages", "/zendo"])
    expect(answers.get(path).text, path).toContain('class="empty"');
});
