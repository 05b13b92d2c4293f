// Random seasons, checked against a plain model. SEASONS=1-1000 plays those seeds, and SEASONS=17 plays one and prints its mail.
import { expect, test } from "vitest";
import { Season } from "./season.js";

const [first, last = first] = (process.env.SEASONS ?? "1-2").split("-").map(Number);
const seeds = Array.from({ length: last - first + 1 }, (_, index) => first + index);

test.each(seeds)("in season %i, all that the bot tells the list and the players is true", async (seed) => {
  const season = new Season(seed);
  await season.play().finally(() => first === last && console.log(season.transcript.join("\n\n")));
  expect(season.witness.linesOfHistory).toBeGreaterThan(0);
});
