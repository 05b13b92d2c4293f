// Messages that matter whatever they say.
import { expect, test } from "vitest";
import { sha256Hex } from "../../src/agora/fingerprint.js";
import { reread } from "../../src/archive/reread.js";
import { DAY } from "../../src/lib/time.js";
import { agendaOf } from "../../src/runtime/agenda/items.js";
import { commitTo, MONDAY, openGame } from "../support/game.js";
import { BUSINESS, DISCUSSION, MARLO, OFFICIAL, post, QUILL, TANSY, UNPAUSE, WREN } from "../support/mail.js";

const SECRET = "62, 91 and some pepper";
const INTEND = "I intend, without 2 objections, to flip the bingo state to paused.";
const pending = async (game) => (await game.state()).pending.map(({ kind, player }) => `${kind} ${player}`);
const remarks = async ({ app }) =>
  (await app.read(agendaOf)).filter(({ kind }) => kind === "remark").map(({ title }) => title);

async function unpaused() {
  const game = await openGame();
  await game.say(WREN, UNPAUSE);
  return game;
}

test("every reply to an intent is counted or shown before the pause is drafted", async () => {
  const game = await unpaused();
  const intent = await game.say(WREN, INTEND);
  const first = await game.write(QUILL, BUSINESS, "Re: hm", "Over my dead body.", intent);
  const aside = await game.write(TANSY, DISCUSSION, "Re: hm", "Seems early.", first);
  await game.write(MARLO, BUSINESS, "Re: hm", "Lovely weather.", aside);
  expect(await pending(game)).toEqual(["object Quill", "object Marlo"]);
  expect(await remarks(game)).toEqual([expect.stringMatching(/^Tansy replied to the intent to pause.*Seems early/)]);
  await game.wait(5 * DAY);
  await expect(game.order("draft pause")).rejects.toThrow(/rule first/);

  const [quills, marlos] = (await game.state()).pending.map(({ id }) => id);
  await game.order(`accept ${quills}`);
  await game.order(`reject ${marlos} It is small talk.`);
  await game.wait(DAY);
  await game.write(TANSY, DISCUSSION, "Re: hm", "Please do not.", intent);
  expect(await game.order("draft pause")).toContain("Please do not.");
  expect(game.toOfficer(/Pausing/).body).toMatch(/Please\s+do\s+not/);
  expect(game.toOfficer().body).toMatch(/Objectors:\s+"?Quill"?\./);
  expect(await reread(game.app)).toEqual([]);
  expect((await game.brief()).body).not.toContain("small talk");
});

test("a matching plaintext is a question at once, and a hash from a player with no board is one too", async () => {
  const game = await unpaused();
  await game.say(QUILL, commitTo(SECRET));
  await game.write(TANSY, BUSINESS, "Re: stamps", `My vote's digest, for later: ${sha256Hex("vote")}`);
  await game.write(MARLO, BUSINESS, "boards", `Voilà ${sha256Hex("mine")}`);
  await game.write(QUILL, BUSINESS, "ta-da", `Behold.\n\n${SECRET}`);
  const { history } = await game.game();
  expect(history.slice(-2).map(({ kind, player, outcome }) => [kind, player.nickname, outcome])).toEqual([
    ["select", "Marlo", expect.not.stringMatching("ineffective")],
    ["call-bingo", "Quill", "pending"],
  ]);
  expect(game.toOfficer().subject).toContain("A call by Quill");
});

test("a reply to a report is one line in one brief, or a question if it finds fault", async () => {
  const game = await unpaused();
  await game.reply(WREN, game.toOfficer(/Weekly report/), "approve");
  const report = game.latest(OFFICIAL, /Weekly report/);
  const mails = game.sentTo(WREN.address).length;
  await game.write(QUILL, BUSINESS, "Re: thing", "Thanks, lovely.", report);
  await game.write(TANSY, BUSINESS, "Re: thing", "Hang on, where's mine gone", report);
  expect([await pending(game), game.sentTo(WREN.address).length]).toEqual([["claim-of-error Tansy"], mails]);
  expect((await game.brief()).body).toContain("lovely");
  await game.write(MARLO, BUSINESS, "Re: thing", "Nice.", report);
  expect(await remarks(game)).toEqual([expect.stringMatching(/^Marlo replied to the report/)]);
});

test("an import is looked at in the same way, in any order, and a Festival refers support", async () => {
  const game = await openGame({ start: MONDAY + 6 * DAY });
  const at = (days: number, id = `${days}@example.org`) => ({ at: MONDAY + days * DAY, id });
  const amend = 'amend CR3 by replacing event 12 with "it rains".';
  await game.import([post(MARLO, "Not on my watch.", { ...at(2), headers: ["In-Reply-To: <1@example.org>"] })]);
  await game.import([
    post(TANSY, "Festivity is currently 5.", { ...at(0), list: OFFICIAL, subject: "[Tailor] The Ribbon Bar" }),
    post(WREN, `I intend, with 1.5 Agoran consent, to ${amend}`, at(1)),
    post(QUILL, "I support the intent to amend CR3.", at(3)),
  ]);
  expect(await pending(game)).toEqual(["object-amendment Marlo", "support-amendment Quill"]);
  await game.order("enter festivity 0 --at 2026-08-04");
  expect(await pending(game)).toEqual(["object-amendment Marlo"]);
});
