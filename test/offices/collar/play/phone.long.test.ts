// What a player does on a phone.
import { expect, test } from "vitest";
import { inventedResolution } from "../../../../src/demo/invented-reports.js";
import { HOUR, MINUTE } from "../../../../src/lib/time.js";
import { selectionMessage } from "../../../../src/offices/collar/bingo/wording.js";
import { collarOk } from "../../../support/collar.js";
import { scratchFolder } from "../../../support/database.js";
import { callFor, commitTo, plaintextIn } from "../../../support/game.js";
import { inventedRuleset } from "../../../support/invented-reports.mjs";
import { COLLAR_DRAWS, MARLO, QUILL, TANSY, UNPAUSE, WREN } from "../../../support/mail.js";
import { ROUNDS, standInRelay } from "../../../support/relay.js";
import { PHONE, useChromium, watchedPage } from "../../../web/chromium.js";
import { openServedGame } from "../../../web/support.js";
import { postReport, withEvents } from "../evidence/support.js";
import { PLAINTEXT, playEvidencedRound } from "./support.js";

useChromium();

async function openBoard(page, text = PLAINTEXT) {
  await page.goto("/play");
  await page.getByLabel("Your plaintext").fill(text);
  await page.locator("#notices p").first().waitFor();
}
const square = (page, place: number) => page.locator("#board button").nth(place);
const daubed = (page) => page.locator("#board .daubed button").allInnerTexts();
const notices = (page) => page.locator("#notices p").evaluateAll((all) => all.map(({ id }) => id));
const overflow = (page) => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);

test("tapping a square reads its event and daubs nothing, and two tabs keep each other's daubs", async () => {
  const served = await openServedGame();
  const [top, second] = await playEvidencedRound(served);
  const { page, faults } = await watchedPage(served, PHONE);
  await openBoard(page);
  for (const place of [5, 6, 7, 8, 9, 0, 4, 4]) await square(page, place).tap();
  expect(await page.locator("#at-square").innerText()).toMatch(/lime ribbon.*Daub this square.*I award myself/s);
  expect(await daubed(page)).toEqual(top.slice(0, 4).map(String));
  expect([await page.locator("#calling").isVisible(), await page.evaluate(() => localStorage.length)]).toEqual([
    false,
    0,
  ]);

  const other = await page.context().newPage();
  await openBoard(other);
  for (const [tab, place] of [
    [page, 5],
    [other, 6],
    [page, 7],
  ]) {
    await square(tab, place).tap();
    await tab.getByRole("button", { name: "Daub this square" }).tap();
  }
  const all = [...top.slice(0, 4), ...second.slice(0, 3)].map(String);
  await expect.poll(() => daubed(other)).toEqual(all);
  await openBoard(page);
  expect([await daubed(page), await overflow(page), faults]).toEqual([all, 0, []]);
});

test("the board is found in a note with last round's plaintext and in a raw mail, and a pause ends the round", async () => {
  const served = await openServedGame();
  const raws: Buffer[] = [];
  const { send } = served.post;
  served.post = {
    send: (envelope, raw, begin) =>
      send(envelope, raw, begin).finally(() => envelope.to === MARLO.address && raws.push(raw)),
  };
  const [old, present] = [PLAINTEXT, "A=7 B=8 salt=00112233445566778899aabbccddeeff"];
  const playRound = async (secret: string) => {
    await served.say(WREN, UNPAUSE);
    await served.say(QUILL, commitTo(secret));
    await served.say(MARLO, COLLAR_DRAWS);
    return plaintextIn(served.latest(MARLO.address, /board/));
  };
  const endRound = async (drawn: string) => {
    await served.say(MARLO, callFor(drawn));
    await served.order(`accept ${(await served.last()).id}`);
  };
  const oldDrawn = await playRound(old);
  await endRound(oldDrawn);
  const drawn = await playRound(present);
  const raw = raws.at(-1);
  expect(String(raw)).not.toContain(drawn);

  const { page, faults } = await watchedPage(served, PHONE);
  const board = async () => (await page.locator("#board button:visible").allInnerTexts()).join();
  for (const [last, now] of [
    [old, present],
    [oldDrawn, drawn],
    [oldDrawn, present],
    [old, drawn],
  ]) {
    for (const note of [`round 1\n${last}\n\nround 2\n${now}\n`, `${now}\n${last}`]) {
      await openBoard(page, note);
      expect([await notices(page), (await board()).split(",").length], note).toEqual([["matched"], 24]);
    }
  }
  await page.goto("/play");
  await page.getByLabel("Or the file").setInputFiles({ name: "board.eml", mimeType: "message/rfc822", buffer: raw });
  await expect.poll(board).toBe(drawn.split(":")[1]);
  await openBoard(page, String(raw));
  expect(await notices(page)).toEqual(["matched"]);

  await endRound(drawn);
  await page.goto("/play");
  await page.getByLabel("Who you are").selectOption("Marlo");
  for (const damaged of [
    drawn.replace(/:\d+,\d+/, ":77,78"),
    drawn.slice(0, -9),
    present.slice(0, -6),
    drawn.slice(0, -1),
  ]) {
    await openBoard(page, damaged);
    expect(await page.locator("#notices").innerText(), damaged).toMatch(/round is over/);
  }
  expect(faults).toEqual([]);
});

test("a proof's link leads to the quoted line, marked, and bad dates bring the form back with the cause", async () => {
  const served = await openServedGame();
  await served.say(WREN, UNPAUSE);
  await withEvents(served, { 1: "a proposal passes amending a rule of power > 3" });
  await postReport(served, TANSY, inventedResolution([{ number: 9001, title: "Up high", adoptionIndex: 3 }]));
  const changes = [{ verb: "Amended", proposal: 9001, at: served.now }];
  const rules = Array.from({ length: 150 }, (_, place) => ({
    number: 2001 + place,
    power: place === 140 ? 4 : 1,
    changes,
  }));
  await postReport(served, MARLO, inventedRuleset({ at: served.now, count: 150, full: true, rules }));
  const { page } = await watchedPage(served, PHONE);
  await page.goto("/events");
  await page.locator("#event-1 summary").tap();
  await page.locator("#event-1 .shown a").first().tap();
  const line = page.locator("mark:target");
  expect(await line.innerText()).toMatch(/^Rule 2141\/1.*Amended\(1\) by P9001/s);
  const { y } = await line.boundingBox();
  expect(y > 0 && y < PHONE.viewport.height && (await page.evaluate(() => scrollY)) > 10_000).toBe(true);
  expect(await line.evaluate((mark) => getComputedStyle(mark).backgroundColor)).not.toBe("rgba(0, 0, 0, 0)");

  for (const [since, at, cause] of [
    ["", "2099-01-01", /2099-01-01 is in the future/],
    ["2026-08-02", "2026-08-01", /is later than the end/],
  ]) {
    await page.goto("/events");
    await page.getByLabel("Since").fill(since);
    await page.getByLabel("As of").fill(at);
    await page.getByRole("button", { name: "Look" }).tap();
    expect(await page.getByRole("alert").innerText()).toMatch(cause);
    expect([await page.getByLabel("Since").inputValue(), await page.getByLabel("As of").inputValue()]).toEqual([
      since,
      at,
    ]);
  }
});

test("a beacon draw is checked from the selection's page, by its button and by its command", async () => {
  const selected = Date.parse(ROUNDS[1000].selected);
  const settings = { COLLAR_BEACON_URL: (await standInRelay()).url };
  const served = await openServedGame({ start: selected - 2 * MINUTE, settings, bare: true });
  await served.order(`roster add Quill ${QUILL.address}`);
  await served.say(WREN, UNPAUSE);
  await served.say(QUILL, selectionMessage("735ba4570c0827b08e3ffb8acaa0b39038881d5e6bb2e434ad94904d71554fac"));
  const { id } = await served.last();
  await served.wait(HOUR);
  const { page, requests, faults } = await watchedPage(served, PHONE);
  const checked = async () => {
    await page.getByRole("button", { name: "Check this draw" }).tap();
    await page.locator("#draw-checked b").waitFor();
    return page.locator("#draw-checked").innerText();
  };
  await page.goto(`/entries/${id}`);
  const words = await page.locator("main").innerText();
  for (const part of ["X=54 and Y=29", ROUNDS[1000].signature, "20 minutes or more"]) expect(words).toContain(part);
  expect(await checked()).toMatch(/^This draw checks out/);
  const command = (await page.locator("pre.draw").innerText()).split(" ").slice(1);
  expect(await collarOk({ COLLAR_HOME: scratchFolder() }, ...command)).toMatch(/^X=54 and Y=29/);
  expect([await overflow(page), faults]).toEqual([0, []]);
  expect(requests.filter((url) => !/^\/(?:assets|entries)\//.test(url))).toEqual([]);

  await page.reload();
  await page.locator("#draw-signature").evaluate((code, other) => code.replaceChildren(other), ROUNDS[123].signature);
  expect(await checked()).toMatch(/does not check out.*is not drand’s/s);
  await served.say(WREN, "For Quill's bingo board, I draw X=1 and Y=2.");
  await page.reload();
  expect(await checked()).toMatch(/does not check out.*X=54 and Y=29, which are not the numbers in force/s);
});
