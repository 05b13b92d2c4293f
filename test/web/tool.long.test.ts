import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { sha256Hex } from "../../src/agora/fingerprint.js";
import { commitTo, plaintextIn } from "../support/game.js";
import { COLLAR_DRAWS, MARLO, QUILL, UNPAUSE, WREN } from "../support/mail.js";
import { PHONE, useChromium, watchedPage } from "./chromium.js";
import { openServedGame, QUILLS } from "./support.js";
import { playOn, QUILLS_NEXT, SOREN, untidyGame } from "./untidy.js";

useChromium();

test("a player commits, daubs and calls in the browser, which sends nothing, and the bot accepts what it wrote", async () => {
  const served = await openServedGame();
  await served.say(WREN, UNPAUSE);
  const { page, requests, faults } = await watchedPage(served);
  const finding = () => page.locator("#notices p").allInnerTexts();
  await page.goto("/play");
  await page.getByLabel("A", { exact: true }).fill("101");
  await page.keyboard.press("Enter");
  expect(await page.getByRole("alert").innerText()).toContain("from 1 to 100");
  await page.getByLabel("A", { exact: true }).fill("62");
  await page.getByLabel("B", { exact: true }).fill("91");
  await page.keyboard.press("Enter");
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("Save as a file").click()]);
  const saved = readFileSync(await download.path());
  expect(String(saved)).toMatch(/^A=62 B=91 salt=[0-9a-f]{32}$/);
  // Asked whether to replace the plaintext, this browser says no.
  await page.getByText("Make a commitment").click();
  const selection = await page.locator("#selection").innerText();
  expect(selection).toContain(createHash("sha256").update(saved).digest("hex"));

  await page.getByLabel("Your plaintext").fill("no numbers here");
  expect(await finding()).toEqual([expect.stringContaining("not a plaintext")]);
  await page.getByLabel("Your plaintext").fill(String(saved));
  expect((await finding()).join()).toMatch(/opens no fingerprint.*needs the X and Y/);
  await page.getByLabel("X", { exact: true }).fill("14");
  await page.getByLabel("Y", { exact: true }).fill("77");
  expect(await page.locator("#board button:visible").count()).toBe(24);

  await served.say(QUILL, selection);
  await served.say(MARLO, COLLAR_DRAWS);
  const openSaved = async () => {
    await page.reload();
    await page.getByLabel("Or the file").setInputFiles(await download.path());
    await page.getByText("This opens the fingerprint of Quill").waitFor();
  };
  await openSaved();
  const column = page.locator("#board td:nth-child(3) button");
  const daub = async (index: number) => {
    await column.nth(index).press("Space");
    await page.getByText("Daub this square").click();
  };
  for (const index of [0, 1, 2]) await daub(index);
  expect(await page.locator("#calling").isVisible()).toBe(false);
  await openSaved();
  expect(await page.locator("#events :checked").count()).toBe(3);
  await daub(3);
  await page.getByLabel("Evidence for event").first().fill("Tuesday");
  await openSaved();
  const call = await page.locator("#call").innerText();
  expect(call).toContain("Tuesday");
  await served.say(QUILL, call);
  const entry = await served.api(`/entries/${(await served.last()).id}`);
  expect(entry).toMatchObject({ outcome: "pending", call: { pattern: "column-3" } });
  expect(entry.checks.filter(({ verdict }) => verdict !== "pass").map(({ name }) => name)).toEqual(["satisfied"]);

  const mail = served.latest(MARLO.address, /board/);
  await page.getByLabel("Your plaintext").fill(mail.body);
  expect(await finding()).toEqual(["This opens the fingerprint of Marlo."]);
  expect((await page.locator("#board button").allInnerTexts()).join()).toBe(plaintextIn(mail).split(":")[1]);
  expect(await page.locator("#calling").isVisible()).toBe(false);

  expect(
    requests.filter((url) => !/^(\/play|\/assets\/((site|bingo)\.css|tool\.js|icon\.svg)|blob:.*)$/.test(url)),
  ).toEqual([]);
  expect(requests.filter((url) => url === "/play")).toHaveLength(4);
  expect(await page.evaluate(() => JSON.stringify(localStorage) + document.cookie)).toMatch(
    /^\{("daubs:\w{64}":"[01]{24}",?|"evidence:\w{64}":"\[(null,)*\\"Tuesday\\"\]",?){2}\}$/,
  );
  expect(faults).toEqual([]);
});

test("the tool names what is wrong with a plaintext, mends slight damage, and shows no wrong board", async () => {
  const served = await untidyGame();
  const { plaintext: marlos, mail } = await playOn(served);
  const late = "A=1 B=2 salt=11112222333344445555666677778888";
  await served.say(QUILL, commitTo(late));
  await served.say(SOREN, commitTo("Seven, then thirty"));
  const { page, faults } = await watchedPage(served, PHONE);
  await page.goto("/play");
  const open = async (player: string, text: string) => {
    await page.getByLabel("Who you are").selectOption(player);
    await page.getByLabel("Your plaintext").fill(text);
    return {
      found: await page.locator("#notices p").evaluateAll((all) => all.map(({ id }) => id).join(" ")),
      board: (await page.locator("#board button:visible").allInnerTexts()).join(),
      asksForDraw: await page.locator("#x").isVisible(),
    };
  };
  const [quills, marlosBoard] = [(await open("Quill", QUILLS_NEXT)).board, marlos.split(":")[1]];
  expect(quills.split(",")).toHaveLength(24);
  const fresh = "A=5 B=6 salt=99992222333344445555666677778888";
  for (const [player, text, found, board = ""] of [
    ["", QUILLS_NEXT.replace("3c4", "34"), "mended-salt matched", quills],
    ["", QUILLS_NEXT.replace("3c4", "3x4"), "mended-salt matched", quills],
    ["", QUILLS_NEXT.replace("B=33", "B=38"), "mended-number matched", quills],
    ["", QUILLS_NEXT.replace("salt", "Salt"), "mended-retyped matched", quills],
    ["", QUILLS_NEXT.slice(0, -6), "unmatched salt-length"],
    ["Quill", QUILLS_NEXT.slice(0, -6), "mismatch salt-length"],
    ["Quill", fresh, "mismatch"],
    ["Quill", QUILLS, "ended"],
    ["Quill", late, "failed"],
    ["Quill", sha256Hex(QUILLS_NEXT), "fingerprint"],
    ["", commitTo(fresh), "fingerprint"],
    ["", QUILLS_NEXT.slice(-32), "salt-alone"],
    ["Marlo", mail, "matched", marlosBoard],
    ["Marlo", marlos.replace("c", "C"), "mended-retyped matched", marlosBoard],
    ["Marlo", marlos.toUpperCase().replaceAll(",", ", "), "mended-retyped matched", marlosBoard],
    ["Marlo", marlos.slice(0, -2), "mended-cut-short matched", marlosBoard],
    ["Marlo", marlos.slice(0, -9), "cut-short"],
    ["Marlo", marlos.slice(0, 40), "cut-short"],
    ["Marlo", marlos.replace(/:\d+,/, ":77,"), "mended-number matched", marlosBoard],
    ["Marlo", marlos.replace(/:\d+,\d+/, ":77,78"), "altered"],
    ["", marlos.replace(/:\d+,\d+/, ":77,78"), "unmatched"],
    // As when the page was loaded before the Collar drew.
    ["Tansy", marlos.slice(0, -32) + "0".repeat(32), "unrecorded", marlosBoard],
    ["Quill", marlos.slice(0, -32) + "0".repeat(32), "other-method"],
    ["Søren", "Seven, then thirty", "matched no-board"],
    ["Marlo", fresh, "other-method"],
    ["Tansy", marlos, "not-yours", marlosBoard],
  ])
    expect.soft(await open(player, text), text).toEqual({ found, board, asksForDraw: false });
  expect(await open("Tansy", fresh)).toMatchObject({ found: "unrecorded undrawn", asksForDraw: true });

  const callTopRow = async () => {
    for (const place of [0, 1, 2, 3, 4]) {
      await page.locator("#board button").nth(place).tap();
      await page.getByText("Daub this square").tap();
    }
    return { call: await page.locator("#call").innerText(), warned: await page.locator("#doomed").isVisible() };
  };
  for (const id of ["#x", "#y"]) await page.locator(id).fill("9");
  expect(await callTopRow()).toMatchObject({ warned: true });
  await open("Marlo", marlos.replace("c", "C"));
  expect(await callTopRow()).toEqual({ call: expect.stringContaining(marlos), warned: false });
  const { events } = await served.api("/regulations");
  const { text } = events.find(({ number }) => number === Number(marlosBoard.split(",")[4]));
  for (const place of ["#at-square", "#evidence"]) expect(await page.locator(place).innerText()).toContain(text);
  expect(faults).toEqual([]);
});

test("the tool warns before a commitment is lost, and not once it is saved", async () => {
  const { page } = await watchedPage(await openServedGame());
  const asked = [];
  page.on("dialog", (dialog) => asked.push(dialog.type()) && dialog.accept());
  await page.goto("/play");
  for (const [save, dialogs] of [
    [null, 1],
    ["Save as a file", 0],
    ["I have saved it", 0],
  ]) {
    await page.getByRole("button", { name: "Make a commitment" }).click();
    if (save) await page.getByText(save).click();
    await page.reload();
    expect(asked.splice(0), save).toEqual(Array(dialogs).fill("beforeunload"));
  }
});
