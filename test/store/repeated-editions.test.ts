import { expect, test } from "vitest";
import { carryOver } from "../../db/011-repeated-editions.js";
import { appendEntries } from "../../src/store/entries.js";
import { EDITION, openGame, ROSTER } from "../support/game.js";

test("regulations that an earlier release recorded again are undone, and any that differ are kept", async () => {
  const game = await openGame();
  const other = { ...EDITION, events: EDITION.events.slice(1) };
  const again = [EDITION, { ...EDITION, published: 1 }, other, EDITION].map((edition, place) => ({
    at: game.now,
    body: { type: "regulations", edition, effective: ROSTER.date + place },
  }));
  const ids = await game.app.write(({ sql, now }) => appendEntries(sql, again, now));
  const [first] = (await game.game()).editions;
  await game.app.write(({ sql }) => carryOver(sql));
  expect((await game.game()).editions.map(({ id }) => id)).toEqual([first.id, ids[2], ids[3]]);
});
