import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { playersOf } from "../../src/agora/game.js";
import { REGISTRAR } from "../support/game.js";
import { COLLAR_DRAWS, MARLO, QUILL, TANSY, UNPAUSE, WREN } from "../support/mail.js";
import { newRecord } from "../support/record.js";

const NEWT = { nickname: "Newt", address: "newt@example.org" };
const REPORT = readFileSync(REGISTRAR, "utf8").replace("2026-07-27", "2026-08-05");
const without = (name: string) => (text: string) => text.replace(new RegExp(`^\\+ ${name} .*\n`, "m"), "");
const withNewt = (text: string) => text.replace("- Ode", '+ Newt 2026-08-04 " newt@example.org\n- Ode');

/** Quill has a board. Returns whether the Collar is asked about the report, and who is a player after it. */
async function afterReport(change: (text: string) => string, from = TANSY, earlier = async (_record) => 0) {
  const record = newRecord();
  await record.say(0, WREN, UNPAUSE);
  await record.say(0.5, QUILL, COLLAR_DRAWS);
  await earlier(record);
  const id = await record.say(2, from, change(REPORT), { subject: "[Registrar] Weekly report" });
  const players = playersOf(record.game()).map(({ nickname }) => nickname);
  return { record, asked: record.line(id)?.outcome === "pending", players };
}

test("the roster follows a report that touches nobody in the game, and a newcomer can then play", async () => {
  const { record, asked, players } = await afterReport((text) => withNewt(without("Marlo")(text)));
  expect([asked, players.includes("Newt"), players.includes("Marlo")]).toEqual([false, true, false]);
  const tries = [await record.say(3, NEWT, COLLAR_DRAWS), await record.say(3, MARLO, COLLAR_DRAWS)];
  expect(tries.map((id) => record.line(id).outcome)).toEqual(["effective", "ineffective"]);
});

test.each([
  ["removes a player with a board", without("Quill")],
  ["removes the Collar", without("Wren")],
  ["renames a player with a board", (text) => text.replace("+ Quill ", "+ Plume ")],
  ["changes any address", (text) => text.replace("j@example.net", "thief@example.net")],
])("the Collar is asked, and nothing changes, if it %s", async (_, change) => {
  const { record, asked, players } = await afterReport(change);
  expect([asked, players.length, record.game().directory.named("J.").contact]).toEqual([true, 8, "j@example.net"]);
});

test("the Collar is asked if a newcomer has already tried to play, or the report is not the Registrar's", async () => {
  const tried = await afterReport(withNewt, TANSY, (record) => record.say(1, NEWT, COLLAR_DRAWS));
  const forged = [await afterReport(withNewt, NEWT), await afterReport(without("Marlo"), QUILL)];
  for (const { asked, players } of [tried, ...forged]) expect([asked, players.length]).toEqual([true, 8]);
});

test("a stranger's post does not take away the question about the Registrar's own report", async () => {
  const moved = REPORT.replace("quill@example.org", "quill@example.net");
  let own = 0;
  const { record } = await afterReport(withNewt, NEWT, async (before) => {
    own = await before.say(1, TANSY, moved, { subject: "[Registrar] Weekly report" });
  });
  expect(record.line(own).outcome).toBe("pending");
});
