// The exported site in a browser, under a path, from a server that knows nothing but files.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { exportSite } from "../../src/web/static/export.js";
import { PLAINTEXT, playEvidencedRound } from "../offices/collar/play/support.js";
import { scratchFolder } from "../support/database.js";
import { openGame } from "../support/game.js";
import { PHONE, useChromium, watchedPage } from "./chromium.js";

useChromium();

const TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml" };

async function serveFiles(root: string) {
  const server = createServer(async ({ url }, response) => {
    const file = decodeURIComponent(new URL(url, "http://localhost").pathname).replace(/\/$/, "/index.html");
    const bytes = await readFile(join(root, file)).catch(() => null);
    response.writeHead(bytes ? 200 : 404, { "Content-Type": TYPES[extname(file)] ?? "text/plain" }).end(bytes);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

test("every link of the exported site works, its search finds, and a board can be daubed", async () => {
  const game = await openGame();
  await playEvidencedRound(game);
  const root = scratchFolder();
  await exportSite({ app: game.app }, join(root, "agora/bingo"), { base: "/agora/bingo/" });
  const url = `${await serveFiles(root)}/agora/bingo/`;
  const { page, faults } = await watchedPage({ url }, PHONE);

  const addresses = new Set([url]);
  for (const address of addresses) {
    expect(address.startsWith(url), address).toBe(true);
    const response = await (address.endsWith("/") ? page.goto(address) : fetch(address));
    expect(address.endsWith("/") ? response.status() : response.status, address).toBe(200);
    if (!address.endsWith("/")) continue;
    expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), address).toBe(0);
    const links = await page.locator("a[href]").evaluateAll((all) => all.map((link) => link.href.replace(/#.*/, "")));
    for (const link of links) addresses.add(link);
  }
  for (const kind of ["entries/", "messages/", "players/", "events/", "feed.atom", "api/v1/evidence"])
    expect([...addresses].join(" "), kind).toContain(url + kind);

  await page.goto(url);
  const menu = await page
    .locator(".masthead nav a")
    .evaluateAll((all) => all.map((link) => link.getBoundingClientRect()));
  expect(menu.length).toBeGreaterThan(5);
  expect(menu.filter(({ width, height }) => width < 44 || height < 44)).toEqual([]);
  await page.getByLabel("Search the record").fill("lime ribbons");
  await page.getByRole("button", { name: "Search" }).click();
  await page.locator("#hits mark", { hasText: "Lime" }).first().waitFor();
  await page.locator("#hits a").first().click();
  expect(await page.locator("main").innerText()).toMatch(/Lime Ribbon/i);

  await page.goto(`${url}play/`);
  await page.getByLabel("Your plaintext").fill(PLAINTEXT);
  expect(await page.locator("#board td.daubed").count()).toBe(4);
  await page.locator("#events > li", { hasText: "lime ribbon" }).getByRole("checkbox").check();
  expect(await page.locator("#call").innerText()).toContain("I call bingo");
  expect(faults).toEqual([]);
});
