import { expect, test } from "vitest";
import { WEEK } from "../../src/lib/time.js";
import { MARLO, QUILL, WREN } from "../support/mail.js";
import { MARKUP, openServedGame, validator } from "./support.js";

async function withBoulder(COLLAR_OFFICES: string) {
  const served = await openServedGame({ settings: { COLLAR_OFFICES } });
  await served.order("enter boulder --height 2 --slope 2 --at 2026-08-03");
  await served.order(`roster add "${MARKUP}" markup@example.org`);
  await served.order(`enter veblen --owner "${MARKUP}" --cost 5 --at 2026-08-03`);
  await served.order("draft --office absurdor");
  await served.reply(WREN, served.toOfficer(), "approve");
  for (const from of [QUILL, MARLO])
    await served.write(from, "agora-business@agoranomic.org", "up", "I push the boulder.");
  await served.wait(2 * WEEK);
  return served;
}

/** Every page that can be reached from the front page. */
async function crawl({ get }) {
  const pages = new Map([["/", null]]);
  for (const path of pages.keys()) {
    const { status, text } = await get(path);
    expect(status, path).toBe(200);
    pages.set(path, text);
    for (const [, link] of text.matchAll(/href="(\/(?!assets|api\/)[^"#]*)"/g))
      if (!link.includes("at=") && !pages.has(link.replaceAll("&amp;", "&")))
        pages.set(link.replaceAll("&amp;", "&"), null);
  }
  return pages;
}

test("an Absurdor's site opens on the boulder, and no page speaks of bingo", async () => {
  const served = await withBoulder("absurdor");
  const pages = await crawl(served);
  expect([...pages].filter(([, text]) => /bingo|\bboards?\b|<img/i.test(text)).map(([path]) => path)).toEqual([]);
  expect([...pages.keys()].join()).toMatch(/\/entries\/\d.*\/messages\//);
  expect(pages.get("/")).toContain("The boulder is at 0.");
  // It stood at 2, rose to 4 and fell after two weeks.
  expect(
    /<path d="([^"]+)"/
      .exec(pages.get("/"))[1]
      .match(/(?<=V)[\d.]+/g)
      .map(Number),
  ).toEqual([50, 25, 0, 100, 100]);
  expect((await served.get("/?at=2026-08-11")).text).toContain("The boulder is at 4.");
  expect((await served.get("/play")).status).toBe(404);
});

test("with both offices, the site and the API show each apart", async () => {
  const served = await withBoulder("collar,absurdor");
  const pages = await crawl(served);
  expect([pages.get("/"), pages.get("/absurdor")]).toEqual([
    expect.stringContaining("Bingo is paused"),
    expect.stringContaining("<svg"),
  ]);
  expect(await served.api("/state")).toMatchObject({ bingoState: "paused" });
  expect(await served.api("/state?office=absurdor&at=2026-08-11")).toMatchObject({
    height: 4,
    slope: 3,
    veblen: { cost: 5 },
  });
  expect((await served.get("/api/v1/state?office=absurdor&format=csv")).text).toMatch(/^at,height,slope.*\r?\n.*,0,1,/);
  const { results: pushes } = await served.api("/history?office=absurdor&kind=push-boulder");
  expect([pushes.length, (await served.api("/history")).total]).toEqual([2, 0]);
  expect(pages.get(`/entries/${pushes[0].id}`)).toContain("Push by");
  expect(pages.get("/players/Quill")).toContain("E pushed the boulder.");
  const [own, others] = [await served.api("/reports/latest?office=absurdor"), await served.api("/reports/latest")];
  expect([own.text, others.text]).toEqual([
    expect.stringContaining("Height: 2"),
    expect.stringContaining("Bingo state"),
  ]);
  expect(pages.get(`/reports/${own.id}`)).toContain("Height: 2");

  await served.order("enter boulder --height 9 --slope 2 --at 2026-08-03T00:01Z --confirm");
  const description = await served.api("/openapi.json");
  for (const route of ["/changes", "/audit", "/players", "/holders"]) {
    const { schema } = description.paths[`/api/v1${route}`].get.responses[200].content["application/json"];
    const answer = await served.api(`${route}?office=absurdor`);
    expect(answer.results, route).not.toEqual([]);
    expect(validator(schema, description).safeParse(answer).error, route).toBeUndefined();
  }
  expect(await served.api("/state?office=herald")).toEqual({ error: expect.stringContaining("COLLAR_OFFICES") });
});
