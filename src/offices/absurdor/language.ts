// The words of the Absurdor's actions and report. grammar/offices/absurdor/ finds the clauses.
import { attempt, type Reader, readWithoutParticulars, UNCLEAR_ENDING } from "../../language/context.js";
import { declareLanguage } from "../../language/declared.js";
import { has } from "../../language/grammar/index.js";
import { forSpendies, freeOrForACard } from "../../language/readers/fee.js";
import { readAbsurdorsReport, startOfAbsurdorsReport } from "../../reports/readers/absurdor.js";
import { ABSURD } from "./law.js";

const pushing = freeOrForACard("push-boulder", "push the boulder");

/** "I push the boulder off a cliff" and "I push the boulder twice" are not plainly one push. */
const readPush: Reader = (clause, context) =>
  has(clause.tail.slice(0, 3), "down", "downhill", "off", "away", "twice", "thrice", "times")
    ? [attempt("push-boulder", UNCLEAR_ENDING)]
    : pushing.read(clause, context);

export const ABSURDOR_LANGUAGE = declareLanguage(ABSURD, {
  business: "boulder",
  examples: ["I push the boulder", "I pay 20 spendies to buy the Veblen", "I devalue the Veblen"],
  actions: {
    "push-boulder": { ...pushing, read: readPush },
    "buy-veblen": forSpendies("buy-veblen", "buy the Veblen"),
    "devalue-veblen": { plainWords: "I devalue the Veblen.", again: readWithoutParticulars },
  },
  report: {
    start: startOfAbsurdorsReport,
    read(text) {
      const { figures, asOf } = readAbsurdorsReport(text);
      return figures.height === undefined ? undefined : { figures, ...(asOf && { asOf }) };
    },
    line: /\bIts Slope is \d|^\W{0,8}(?:Height|Slope): +\d|\] .{1,60} pushed the boulder$/im,
    figures: /\b(?:is at|costs) \d/,
  },
});
