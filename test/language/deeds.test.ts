// All invented, and model-labelled.
import { expect, test } from "vitest";
import { readDeeds } from "../../src/language/announcements.js";
import { read } from "../support/reading.js";

test.each([
  ["I pay 100 spendies to win the game.", [{ deed: "win" }]],
  ["I pay a fee of 5 stamps to win the game by economics.", [{ deed: "win" }]],
  [
    "Marlo, Ode Hollis and Tansy hereby win the game.",
    ["Marlo", "Ode Hollis", "Tansy"].map((by) => ({ deed: "win", by })),
  ],
  ["Marlo and I hereby win.", [{ deed: "win", by: "Marlo" }, { deed: "win" }]],
  [
    "The following players hereby win the game: Aris, G., Jason.",
    ["Aris", "G.", "Jason"].map((by) => ({ deed: "win", by })),
  ],
  ["The following players win the game:\n\n* Aris\n* R. Lee", ["Aris", "R. Lee"].map((by) => ({ deed: "win", by }))],
  ["I announce that Marlo owns more rare stamps than any other player.", [{ deed: "flip-stamp-scamp", to: "Marlo" }]],
  ["The following Emergency Regulation is enacted:", [{ deed: "enact-emergency-regulation" }]],
  ["I enact the following Emergency Regulation.", [{ deed: "enact-emergency-regulation" }]],
  [
    "Without objection, I declare apathy, specifying myself and Marlo.",
    [{ deed: "declare-apathy" }, { deed: "win" }, { deed: "win", by: "Marlo" }],
  ],
  [
    "I award Marlo and Tansy the patent title of Champion.",
    ["Marlo", "Tansy"].map((to) => ({ deed: "award-champion", to })),
  ],
  ['I award the Patent Title "Champion" to Marlo.', [{ deed: "award-champion", to: "Marlo" }]],
  ["I award myself a Lime Ribbon.", [{ deed: "award-ribbon", what: "lime" }]],
  ["I vote FOR and award a black ribbon to Marlo.", [{ deed: "award-ribbon", what: "black", to: "Marlo" }]],
  ["Marlo owns more rare stamps than any other player.", [{ deed: "flip-stamp-scamp", to: "Marlo" }]],
  ["For these reasons, I judge CFJ 4200 FALSE.", [{ deed: "judge", what: "FALSE", number: 4200 }]],
  ["Judged TRUE.", [{ deed: "judge", what: "TRUE" }]],
  ["I expunge one of Marlo's blots.", [{ deed: "revoke-blot", to: "Marlo" }]],
  ["I pay 31 spendies to buy the Veblen.", [{ deed: "buy-veblen", number: 31 }]],
  ["I push the boulder.", [{ deed: "push-boulder" }]],
  ["Tomorrow I push the boulder.", []],
  ["If I win the game, I will retire.", []],
  ["I intend, without objection, to declare apathy.", []],
  ["Does Marlo win the game?", []],
  ["Whoever has the most points wins the game.", []],
  ["I find that it is true that rules change.", []],
  ["I submit this proposal: {\nMarlo hereby wins the game.\n}", []],
])("%j", async (text, expected) => {
  const { deeds } = await read(text);
  expect(deeds.map(({ type, quote, ...deed }) => deed)).toEqual(expected);
  expect(readDeeds("BUS: various", text)).toEqual(deeds);
});
