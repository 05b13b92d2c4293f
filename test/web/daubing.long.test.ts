import { expect, test } from "vitest";
import { IDS, PLAINTEXT, playEvidencedRound } from "../offices/collar/play/support.js";
import { QUILL } from "../support/mail.js";
import { PHONE, useChromium, watchedPage } from "./chromium.js";
import { openServedGame } from "./support.js";

useChromium();

test("a board is daubed from the reports, the bot reads the call that cites them, and the officer's mail cites them too", async () => {
  const served = await openServedGame();
  const [top] = await playEvidencedRound(served);
  const { page, requests, faults } = await watchedPage(served, PHONE);
  const open = async () => {
    await page.goto("/play");
    await page.getByLabel("Your plaintext").fill(PLAINTEXT);
  };
  const marked = () =>
    page
      .locator("#board td:is(.daubed, [data-status=shown], [data-status=lead])")
      .evaluateAll((all) => all.map((one) => `${one.dataset.status}${one.matches(".daubed") ? " daubed" : ""}`));
  const square = (place: number) => page.locator("#board button").nth(place);
  await open();
  expect(await marked()).toEqual([...Array(4).fill("shown daubed"), "lead"]);
  expect(await page.locator("figcaption").innerText()).toContain(`row 1, has 1 to go, with a lead for ${top[4]}`);
  expect(await square(4).getAttribute("aria-label")).toMatch(/lime ribbon a lead$/);
  const lead = page.locator("#events > li", { hasText: "lime ribbon" });
  await lead.getByText("What was found").press("Enter");
  expect(await lead.innerText()).toMatch(/sent by Marlo.*I award myself a Lime Ribbon/s);
  expect(await page.locator("#events a, #evidence a").count()).toBe(0);

  const toggle = async (place: number) => {
    await square(place).tap();
    await page.locator("#at-square button").press("Space");
  };
  await toggle(0);
  await toggle(4);
  await open();
  expect(await marked()).toEqual(["shown", ...Array(3).fill("shown daubed"), "lead daubed"]);
  expect(await page.locator("#calling").isVisible()).toBe(false);
  await toggle(0);
  expect(await page.locator("#unshown").innerText()).toContain(`shows event ${top[4]},`);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);

  const call = await page.locator("#call").innerText();
  const { messageId: standIn } = await served.api(`/messages/${IDS.veblen}`);
  const citedIn = (text: string, ids = IDS) =>
    Object.keys(ids).filter((name) => text.replace(/[\s>]/g, "").includes(ids[name]));
  const cited = ["resolution", "judgement", "veblen", "ribbon"];
  expect(citedIn(call, { ...IDS, veblen: standIn })).toEqual(cited);
  expect(await page.content()).not.toContain(IDS.veblen);
  expect(new Set(requests.filter((url) => !url.startsWith("/assets/")))).toEqual(new Set(["/play"]));
  expect(faults).toEqual([]);

  await served.say(QUILL, call);
  const { checks, ...entry } = await served.api(`/entries/${(await served.last()).id}`);
  expect(entry).toMatchObject({ outcome: "pending", call: { pattern: "row-1" } });
  expect(checks.filter(({ verdict }) => verdict !== "pass").map(({ name }) => name)).toEqual(["satisfied"]);
  const [findings, checked] = served.toOfficer(/call/i).body.split(/the caller's (?:other )?citations/i);
  expect(citedIn(findings)).toEqual(cited);
  expect(findings).toMatch(/Each of $/);
  expect(checked).not.toMatch(/NOT\s+FOUND|not\s+among/);
  expect((await served.get(`/messages/${entry.messageId}`)).text).toContain(`href="/messages/${standIn}"`);
});

test("the edition's patterns win, whatever their shape, and no others", async () => {
  const served = await openServedGame();
  const patterns = ["four-corners", "x", "full-card", "squares-b1-i1-n1-b2"];
  await playEvidencedRound(served, { patterns });
  const { page } = await watchedPage(served);
  await page.goto("/play");
  await page.getByLabel("Your plaintext").fill(PLAINTEXT);
  await page.locator("#board button").nth(4).click();
  await page.getByText("Daub this square").click();
  expect(await page.locator("figcaption").innerText()).toBe("Your best pattern, squares B1, I1, N1, B2, has 1 to go");
  await page.locator("#events input:not(:checked)").evaluateAll((boxes) => boxes.map((box) => box.click()));
  expect(await page.locator("#pattern option").count()).toBe(patterns.length);
  for (const pattern of patterns) {
    await page.getByLabel("Your winning pattern").selectOption(pattern);
    await served.say(QUILL, await page.locator("#call").innerText());
    const { call, checks } = (await served.game()).history.at(-1);
    const open = checks.filter(({ verdict }) => verdict !== "pass").map(({ name }) => name);
    expect([call.pattern, open]).toEqual([pattern, ["satisfied"]]);
  }
});
