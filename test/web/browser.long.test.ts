import { expect, test } from "vitest";
import { PHONE, useChromium, watchedPage } from "./chromium.js";
import { busyHall, MARKUP } from "./support.js";
import { playOn, untidyGame } from "./untidy.js";

useChromium();

test("every page fits a phone, shows markup as text and works by keyboard and without JavaScript", async () => {
  const served = await busyHall();
  const { page, requests, faults } = await watchedPage(served, { viewport: { width: 375, height: 700 } });
  const [{ call }, { id, messageId }] = [await served.api("/rounds/1"), await served.last()];
  const player = `/players/${encodeURIComponent(MARKUP)}`;
  const marked = ["/", "/rounds/2", "/history", "/players", player, "/messages", `/messages/${messageId}`];
  marked.push(`/entries/${id}`, "/search?q=onerror");
  const plain = ["/rounds", `/entries/${call}`, "/events", "/reports", "/reports/latest", "/zendo", "/zendo/1"];
  for (const path of [...marked, ...plain, "/play", "/api"]) {
    await page.goto(path);
    const seen = await page.evaluate(() => ({
      overflow: document.documentElement.scrollWidth - innerWidth,
      images: document.images.length,
      headings: document.querySelectorAll("h1").length,
      unlabelled: [...document.querySelectorAll("input, select, textarea")].filter((one) => !one.labels.length).length,
      text: document.body.textContent,
    }));
    expect(seen, path).toMatchObject({ overflow: 0, images: 0, headings: 1, unlabelled: 0 });
    if (marked.includes(path)) expect(seen.text, path).toContain(MARKUP);
  }
  expect(faults).toEqual([]);
  expect(requests.filter((url) => !url.startsWith("/"))).toEqual([]);

  const titles = await page.evaluate(
    (xml) => {
      const feed = new DOMParser().parseFromString(xml, "application/xml");
      return [...feed.querySelectorAll("parsererror, entry > title")].map((one) => one.textContent);
    },
    (await served.get("/feed.atom")).text,
  );
  expect(titles).toHaveLength((await served.history()).length);
  expect(titles[0]).toBe(`Selection of a board by ${MARKUP}: effective`);

  await page.goto("/rounds/1");
  const { squares } = await served.api("/rounds/1");
  expect(await page.locator(".card td").count()).toBe(25);
  expect(await page.locator(".card td.daubed").allInnerTexts()).toEqual(squares[0].map(String));
  const paper = () => page.evaluate(() => Number(/\d+/.exec(getComputedStyle(document.body).backgroundColor)));
  expect(await paper()).toBeGreaterThan(200);
  await page.emulateMedia({ colorScheme: "dark" });
  expect(await paper()).toBeLessThan(50);
  for (const key of ["Tab", "Enter", "Tab"]) await page.keyboard.press(key);
  expect(await page.locator("main :focus-visible").innerText()).toBe("Quill");

  const { page: bare } = await watchedPage(served, { javaScriptEnabled: false });
  await bare.goto("/history");
  await bare.getByLabel("Kind").selectOption("call-bingo");
  await bare.getByLabel("Player").fill("Quill");
  await Promise.all([bare.waitForURL(/player=Quill/), bare.keyboard.press("Enter")]);
  expect(await bare.locator(".ledger .deed").allInnerTexts()).toEqual(["Call of bingo"]);
  await bare.goto("/play");
  expect(await bare.locator("main").innerText()).toContain("The tool needs JavaScript");
  expect(await bare.locator("form, main [name], input:visible").count()).toBe(0);
});

test("on an untidy record, every page can be read and pressed on a phone, and walked by the keyboard", async () => {
  const served = await untidyGame();
  const { plaintext } = await playOn(served);
  // So that the tool and the page of events have findings to open.
  await served.order(`watch add ${/:(\d+)/.exec(plaintext)[1]} select`);
  const { page, faults } = await watchedPage(served, PHONE);
  const [first, second] = (await served.api("/rounds")).results;
  const paths = ["/", `/?at=${served.inRoundOne}`, "/rounds", "/rounds/2", "/history", "/players", "/players/Quill"];
  paths.push(
    `/entries/${first.call}`,
    `/entries/${second.call}`,
    "/events",
    "/reports",
    "/reports/latest",
    "/messages",
  );
  paths.push("/messages/twice@example.org", `/messages/${(await served.api("/reports/latest")).messageId}`);
  for (const path of [...paths, "/search?q=C%2B%2B+in:all", "/zendo", "/api", "/play"]) {
    await page.goto(path);
    if (path === "/play") await page.getByLabel("Your plaintext").fill(plaintext);
    const seen = await page.evaluate(() => {
      const visible = (selector) => [...document.querySelectorAll(selector)].filter((one) => one.checkVisibility());
      const stops = visible("a[href], button, input, select, textarea, summary, [tabindex='0']");
      const hasText = (one) => [...one.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
      const isSmall = (one) => (one.closest("label") ?? one).getBoundingClientRect().height < 24;
      // Counted as the focus comes, so that one that is skipped or shows no ring is missed.
      window.unreached = new Set(stops);
      addEventListener(
        "focusin",
        ({ target }) => getComputedStyle(target).outlineStyle !== "none" && window.unreached.delete(target),
      );
      return {
        stops: stops.length,
        overflow: document.documentElement.scrollWidth - innerWidth,
        small: stops.filter((one) => !one.closest("pre *") && isSmall(one)).map((one) => one.outerHTML),
        faint: visible("body *:not(.card *, .ball, .letter, .letter *)")
          .filter((one) => hasText(one) && Number.parseFloat(getComputedStyle(one).fontSize) < 12)
          .map((one) => one.outerHTML),
      };
    });
    expect.soft(seen, path).toMatchObject({ overflow: 0, small: [], faint: [] });
    // A date field has a stop for each of its parts.
    await Promise.all(Array.from({ length: seen.stops + 12 }, () => page.keyboard.press("Tab")));
    expect.soft(await page.evaluate(() => [...window.unreached].map((one) => one.outerHTML)), path).toEqual([]);
  }

  for (const path of ["/reports/latest", paths.at(-1)]) {
    await page.goto(path);
    const lines = await page.locator(".letter").evaluate((sheet) => {
      const range = document.createRange();
      range.selectNodeContents(sheet);
      const rows = new Set([...range.getClientRects()].filter(({ width }) => width > 0).map(({ top }) => top));
      return { shown: rows.size, written: sheet.textContent.split("\n").filter(Boolean).length };
    });
    expect(lines.shown, path).toBe(lines.written);
  }

  const rows = () => page.locator(".ledger > li").allInnerTexts();
  for (const query of [
    "since=2026-08-03T09:01:30Z&until=2026-08-18T11:06%2B02:00",
    `limit=1&at=${served.inRoundOne}`,
  ]) {
    await page.goto(`/history?${query}`);
    const before = await rows();
    await Promise.all([page.waitForURL(/player=/), page.getByRole("button", { name: "Filter" }).press("Enter")]);
    expect([before.length > 0, await rows()]).toEqual([true, before]);
  }
  expect(faults).toEqual([]);
});
