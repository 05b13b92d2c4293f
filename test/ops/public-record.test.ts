import { expect, test } from "vitest";
import { collarJson } from "../support/collar.js";
import { callFor, commitTo, openGame } from "../support/game.js";
import { COLLAR_DRAWS, MARLO, post, QUILL, TANSY, UNPAUSE, WREN } from "../support/mail.js";
import { openServedGame } from "../web/support.js";
import { restoredCopy } from "./public-copy.js";

test("the public record restores to the same game, though every address in it is made up", async () => {
  const game = await openGame();
  const plaintext = `A=62 B=91, by ${QUILL.address}, salt=cd613e30d8f16adf`;
  await game.say(WREN, UNPAUSE);
  await game.say(QUILL, commitTo(plaintext));
  await game.say(QUILL, callFor(plaintext, (await game.state()).selections[0]));
  await game.order(`accept ${(await game.last()).id}`);
  await game.say(WREN, UNPAUSE);
  const selection = await game.say(MARLO, `Write to me at ${MARLO.address} from now on. ${COLLAR_DRAWS}`);
  await game.say({ nickname: "Stranger", address: "stranger@example.net" }, COLLAR_DRAWS);
  await game.order("watch add 1 medlar");
  await game.import([
    post(TANSY, "A medlar.", { at: game.now, headers: ["Archived-At: <https://mailman.agoranomic.org/1>"] }),
  ]);

  const { copy, text } = await restoredCopy(game);
  for (const { address } of [WREN, QUILL, MARLO, TANSY]) expect(text).not.toContain(address);
  // A hash that was made from an address would confirm a guess at it.
  const hashes = await game.app.read(async ({ sql }) => [
    ...(await sql("messages").pluck("body_digest")),
    ...(await sql("entries").whereRaw("length(key) = 64").pluck("key")),
  ]);
  expect(hashes.length).toBeGreaterThan(10);
  expect(hashes.filter((hash) => text.includes(hash))).toEqual([]);
  const at = ["--at", new Date(game.now).toISOString()];
  const [state] = await collarJson(copy, "state", ...at);
  expect(state).toMatchObject({ wins: [{ player: "Quill" }], selections: [{ player: "Marlo" }] });
  for (const words of [["state", ...at], ["rounds"], ["evidence", ...at], ["holders"]])
    expect(await collarJson(copy, ...words), words[0]).toEqual(await collarJson(game.environment, ...words));
  const history = async (settings) =>
    JSON.stringify(await collarJson(settings, "history")).replace(/stranger\d*@[a-z.]+/g, "");
  expect(await history(copy)).toBe(await history(game.environment));
  expect(await collarJson(copy, "search", "from:Marlo")).toMatchObject([{ messageId: selection.messageId }]);
  expect(await collarJson(copy, "verify")).toMatchObject([{ draws: 2, faults: [] }]);

  const served = await openServedGame({ home: copy, bare: true, start: game.now, settings: { COLLAR_OFFICER: "" } });
  const { pieces } = await served.api(`/messages/${selection.messageId}`);
  expect(pieces.find(({ entries }) => entries.length > 0).text).toBe(COLLAR_DRAWS);
});
