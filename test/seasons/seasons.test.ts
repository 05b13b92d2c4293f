// Random seasons, checked against a plain model. SEASONS=1-1000 plays those seeds, and SEASONS=17 plays one and prints its mail.
import { expect, test } from "vitest";
import { Season } from "./season.js";

/** In season 51, the officer rules in the very minute in which a report ratifies. */
const USUAL = [1, 51];
const [first, last = first] = process.env.SEASONS?.split("-").map(Number) ?? [];
const seeds = first ? Array.from({ length: last - first + 1 }, (_, index) => first + index) : USUAL;

test.each(seeds)("in season %i, all that the bot tells the list and the players is true", async (seed) => {
  const season = new Season(seed);
  await season.play().finally(() => seeds.length === 1 && console.log(season.transcript.join("\n\n")));
  expect(season.witness.linesOfHistory).toBeGreaterThan(0);
});
