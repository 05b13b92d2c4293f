import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { oneLine } from "../../src/lib/layout.js";
import { HOUR, WEEK } from "../../src/lib/time.js";
import { collar, collarOk } from "../support/collar.js";
import { commitTo, openGame } from "../support/game.js";
import { OFFICIAL, QUILL, UNPAUSE, WREN } from "../support/mail.js";

const BOULDER = "      __\n     /  \\  o\n     \\__/ /|\\\n";

async function withTemplate(settings = {}, ...words: string[]) {
  const game = await openGame({ settings });
  const path = (await collarOk(game.environment, "template", ...words)).trim();
  const shipped = readFileSync(path, "utf8");
  return Object.assign(game, { edit: (change) => writeFileSync(path, change(shipped)) });
}

test("the officer's own template is used, unless it drops what is required or would perform an action", async () => {
  const game = await withTemplate();
  expect((await collar(game.environment, "template")).status).toBe(1);
  for (const [change, reason] of [
    [(text) => text.replace(/SELECTIONS.*?\{% if checkable/s, "{% if checkable"), /list of selections/],
    [(text) => text.replace(/^Bingo state.*\n/gm, ""), /bingo state/],
    [(text) => text.replace(/^Date of this.*\n/m, ""), /date and time/],
    [(text) => text.replace("Weekly report", "News"), /subject/],
    [(text) => `${text}\nI resign as Collar.\n`, /perform an action: "I resign/],
    [(text) => `${text}\nI vote FOR Proposal 9000.\n`, /perform an action/],
    [(text) => `${text}{% if %}`, /does not work/],
  ]) {
    game.edit(change);
    await expect(game.order("draft")).rejects.toThrow(reason);
  }

  await game.say(WREN, UNPAUSE);
  await game.say(QUILL, commitTo("A=1 B=2 salt=x"));
  game.edit((text) => text.replace(/\{\{ row.fingerprint.*\n/, ""));
  await expect(game.order("draft")).rejects.toThrow(/leaves out/);
  await game.wait(WEEK);
  const brief = game.toOfficer(/Weekly report/);
  expect(oneLine(brief.body)).toMatch(/is refused, because .* The shipped one was used/);

  // As Notepad saves it.
  game.edit((text) => `\uFEFF${text}\n${BOULDER}\nI hope that you enjoy it.\n`.replaceAll("\n", "\r\n"));
  await game.wait(HOUR);
  await game.reply(WREN, await game.brief(), "approve");
  expect(game.latest(OFFICIAL, /^\[Collar\] Weekly/).body).toContain(BOULDER);
  expect((await game.game()).reports).toHaveLength(1);
});

test("another office's report, and an announcement, can be changed too", async () => {
  const game = await withTemplate({ COLLAR_OFFICES: "collar,absurdor" }, "--office", "absurdor");
  game.edit((text) => text.replace(/^Cost.*\n/m, ""));
  await expect(game.order("draft --office absurdor")).rejects.toThrow(/leaves out the cost/);
  game.edit((text) => text.replace("THE BOULDER", `${BOULDER}\nTHE BOULDER`));
  await game.order("draft --office absurdor");
  expect(game.toOfficer().body).toContain(BOULDER);

  const path = (await collarOk(game.environment, "template", "unpause")).trim();
  writeFileSync(path, "[Collar] Eyes down\n\nHere we go again.\n");
  await expect(game.order("draft unpause")).rejects.toThrow(/leaves out this/);
  writeFileSync(path, `[Collar] Eyes down\n\nHere we go again.\n\n${UNPAUSE}\n`);
  await game.order("draft unpause");
  await game.reply(WREN, game.toOfficer(/Eyes down/), "approve");
  expect((await game.state()).bingoState).toBe("unpaused");
});
