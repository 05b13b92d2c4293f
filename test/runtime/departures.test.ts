import { expect, test } from "vitest";
import { agendaOf } from "../../src/runtime/agenda/items.js";
import { openGame } from "../support/game.js";
import { QUILL, WREN } from "../support/mail.js";

test("a person hears, once, when a message in eir name deregisters em or ends eir office", async () => {
  const game = await openGame();
  await game.say(WREN, "I resign as Collar.");
  expect(game.toOfficer().subject).toContain("You are no longer the Collar");
  await game.say(QUILL, "I deregister.");
  await game.wait(1000);
  expect(game.sentTo(QUILL.address)).toMatchObject([{ subject: "[Collar] A message in your name deregistered you" }]);

  const [choice] = (await game.app.read(agendaOf)).find(({ kind }) => kind === "office").choices;
  await game.order(choice.command.replace("REASON", choice.reason));
  expect((await game.state()).collar).toBe("Wren");
});
