import { expect, test } from "vitest";
import { settlesContest } from "../../src/language/readers/elections.js";

test.each([
  ["Collar election", "I resolve the election. Wren is elected Collar.", true],
  ["OFF: [Resolution] Collar election", "Wren is elected Collar.", true],
  ["A new Collar", "Appointing Wren as Collar.", true],
  ["A new Collar", "Wren is *hereby* the Collar.", true],
  ["Congratulations", "Wren is the new Collar.", false],
  ["Congratulations", "Wren is the new Collar. The next instalment is on Monday.", false],
])("whether a message settles a contest: %s, %s", (subject, text, settles) => {
  expect(settlesContest(subject, text)).toBe(settles);
});
