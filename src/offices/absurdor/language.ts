// Makes sense of the clauses that grammar/offices/absurdor/ finds.
import {
  attempt,
  inTheseWords,
  type Reader,
  readWithoutParticulars,
  type SuggestWords,
  UNCLEAR_ENDING,
} from "../../language/context.js";
import { has } from "../../language/grammar/index.js";
import { officeLanguage } from "../../language/readers/agoran.js";
import { feeIn } from "../../language/readers/fee.js";
import { byTitle } from "../../language/reports.js";
import { readAbsurdorsReport, startOfAbsurdorsReport } from "../../reports/readers/absurdor.js";

const readPush: Reader = (clause, context) => {
  const { cards, mentioned } = feeIn(clause, context);
  const [card = Infinity] = cards;
  const goesOn = has(clause.tail.slice(0, 3), "down", "downhill", "off", "away", "twice", "thrice", "times");
  if (goesOn) return [attempt("push-boulder", UNCLEAR_ENDING)];
  if (cards.length === 1 && card <= 9) return [{ kind: "push-boulder", card }];
  return [attempt("push-boulder", mentioned ? "It does not say which one number card is paid (R2579)." : undefined)];
};

const readPurchase: Reader = (clause, context) => {
  const { spendies, mentioned } = feeIn(clause, context);
  const [fee] = spendies;
  const unread = fee === undefined && has([...clause.words, ...clause.tail], "spendies");
  const loose = Boolean(clause.facts.vague && !mentioned);
  const doubt = spendies.length > 1 || unread || loose ? "It does not clearly set forth the fee (R2579)." : undefined;
  return [{ kind: "buy-veblen", ...(fee !== undefined && { fee }), doubt, loose }];
};

const pushing: SuggestWords = ({ announcement: said }) => {
  const card = said?.kind === "push-boulder" ? said.card : undefined;
  const paying = `I pay a number card of type ${card ?? "NUMBER"} to push the boulder.`;
  if (card !== undefined) return [{ words: paying }];
  return [{ words: "I push the boulder." }, { words: paying, blanks: "your card's type for NUMBER" }];
};

const buying: SuggestWords = ({ announcement: said }) => {
  const fee = said?.kind === "buy-veblen" ? said.fee : undefined;
  const words = `I pay ${fee ?? "NUMBER"} spendies to buy the Veblen.`;
  return [fee === undefined ? { words, blanks: "your fee for NUMBER" } : { words }];
};

const pushAgain: Reader = (clause) => [
  attempt("push-boulder", has([...clause.words, ...clause.tail], "pay", "card") ? "It may pay a card too." : undefined),
];
const buyAgain: Reader = () => [attempt("buy-veblen", "It does not say what fee is paid.")];

const findReport = byTitle("Absurdor", "absurdor", {
  start: startOfAbsurdorsReport,
  read(text) {
    const { figures, asOf } = readAbsurdorsReport(text);
    return figures.height === undefined ? undefined : { figures, ...(asOf && { asOf }) };
  },
});

export const ABSURDOR_LANGUAGE = officeLanguage({
  id: "absurdor",
  office: "Absurdor",
  business: "boulder",
  examples: ["I push the boulder", "I pay 20 spendies to buy the Veblen", "I devalue the Veblen"],
  actions: {
    "push-boulder": { read: readPush, again: pushAgain, suggest: pushing, move: true },
    "buy-veblen": { read: readPurchase, again: buyAgain, suggest: buying, move: true },
    "devalue-veblen": { again: readWithoutParticulars, suggest: inTheseWords("I devalue the Veblen."), move: true },
  },
  report: {
    find: findReport,
    line: /\bIts Slope is \d|^\W{0,8}(?:Height|Slope): +\d|\] .{1,60} pushed the boulder$/im,
    figures: /\b(?:is at|costs) \d/,
  },
});
