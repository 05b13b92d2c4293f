// Makes sense of the clauses that grammar/offices/absurdor/ finds.
import * as grammar from "../../generated/absurdor.js";
import {
  attempt,
  inTheseWords,
  type Language,
  type Reader,
  type SentenceContext,
  type SuggestWords,
  UNCLEAR_ENDING,
} from "../../language/context.js";
import { allWords, type Clause, has, phrasesIn, type Token } from "../../language/grammar/index.js";
import { Lexicon } from "../../language/grammar/lexicon.js";
import { AGORAN_ACTIONS } from "../../language/readers/readers.js";
import { readDoSo } from "../../language/readers/reference.js";
import { speaksOfOurs } from "../../language/surroundings.js";
import { findReport } from "./published.js";

declare module "../../language/grammar/facts.js" {
  interface Facts {
    card?: number;
    fee?: number;
    cost?: number;
  }
}

/** A clause's own words and what follows them, with those in brackets. */
function wordsOf({ lead, words, tail }: Clause, { tokens }: SentenceContext): Token[] {
  const own = new Set([...(has(lead, "if", "unless") ? [] : lead), ...words, ...tail]);
  return allWords(tokens.filter((token, at) => own.has(token.type === "aside" ? (tokens[at - 1] as Token) : token)));
}

const valuesIn = (start: string, field: "card" | "fee" | "cost", words: Token[]): number[] =>
  phrasesIn(start, words).flatMap(({ facts }) => facts[field] ?? []);

/** Passes over a clause about something else, and doubts one whose object is only "it". */
const about =
  (noun: string, read: Reader): Reader =>
  (clause, context) => {
    const { facts, runsOn, tail } = clause;
    if (has(tail.slice(0, 1), "'s", "rule", "proposal", "report")) return [];
    if (!facts.needsTopic) return read(clause, context);
    if (runsOn || (noun === "boulder" && has(tail.slice(0, 1), "for", "to", "on", "through")) || !speaksOfOurs(context))
      return [];
    const doubt = has(context.tokens, noun) ? undefined : `It does not name the ${noun}.`;
    return read(clause, context).map((one) => ({ ...one, doubt: one.doubt ?? doubt }));
  };

const readPush: Reader = (clause, context) => {
  const words = wordsOf(clause, context);
  const [card, another] = valuesIn("card_paid", "card", words);
  const pays = has(words, "pay", "spend", "fee", "card") && !has(words, "without", "not", "no", "announcement");
  if (has(clause.tail.slice(0, 3), "down", "downhill", "off", "away", "twice", "thrice", "times"))
    return [attempt("push-boulder", UNCLEAR_ENDING)];
  if (
    card !== undefined &&
    card <= 9 &&
    another === undefined &&
    !has(words, "spendies") &&
    (pays || has(words, "with", "use"))
  )
    return [{ kind: "push-boulder", card }];
  return [attempt("push-boulder", pays ? "It does not say which one number card is paid (R2579)." : undefined)];
};

const readPurchase: Reader = (clause, context) => {
  const words = wordsOf(clause, context);
  const fees = new Set([
    ...valuesIn("fee", "fee", words),
    ...valuesIn("setting", "cost", words).map((cost) => cost - 1),
  ]);
  const [fee] = fees;
  // "I pay 20 spendies to set its cost to 21, and take the Veblen" is one purchase.
  const first = context.body.deeds().find(({ facts, mood }) => facts.kind === "buy-veblen" && mood === "done");
  if (clause.facts.vague && !has(words, "pay", "spend") && first && first.words[0] !== clause.words[0]) return [];
  const unpaid = clause.facts.vague && !has(words, "pay", "spend", "spendies");
  const unclear =
    fees.size > 1 || (fee === undefined && words.some(({ type, text }) => type === "number" || text === "spendies"));
  const doubt = unpaid || unclear ? "It does not clearly set forth the fee (R2579)." : undefined;
  return [{ kind: "buy-veblen", ...(fee === undefined ? {} : { fee }), doubt }];
};

const readDevaluation: Reader = ({ runsOn }) => [attempt("devalue-veblen", runsOn ? UNCLEAR_ENDING : undefined)];

const SCHEDULED =
  'It schedules an action (R2716). If that pushes, buys or devalues, record it when it happens with "enter said".';

/** "If I have not pushed the boulder this week, I do so." */
const readOwnDoSo: Reader = (clause, context) => {
  const said = has(clause.lead, "if", "unless") ? clause.lead : [];
  if (has(said, "boulder") && has(said, "push", "pushed")) return readPush(clause, context);
  if (has(said, "veblen") && has(said, "devalue", "devalued")) return readDevaluation(clause, context);
  return readDoSo(clause, context);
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

export const ABSURDOR_LANGUAGE: Language = {
  id: "absurdor",
  office: "Absurdor",
  business: "boulder",
  lexicon: new Lexicon(grammar),
  examples: ["I push the boulder", "I pay 20 spendies to buy the Veblen", "I devalue the Veblen"],
  actions: {
    ...AGORAN_ACTIONS,
    "do-so": { read: readOwnDoSo },
    "push-boulder": {
      read: about("boulder", readPush),
      suggest: pushing,
      again: ({ words, tail }) => [
        attempt("push-boulder", has([...words, ...tail], "pay", "card") ? "It may pay a card too." : undefined),
      ],
      move: true,
    },
    "buy-veblen": {
      read: about("veblen", readPurchase),
      suggest: buying,
      again: () => [attempt("buy-veblen", "It does not say what fee is paid.")],
      move: true,
    },
    "devalue-veblen": {
      read: about("veblen", readDevaluation),
      again: readDevaluation,
      suggest: inTheseWords("I devalue the Veblen."),
      move: true,
    },
    unknown: { read: (_, { body }) => (/boulder|veblen/i.test(body.own()) ? [attempt("unknown", SCHEDULED)] : []) },
  },
  report: {
    find: findReport,
    line: /\bIts Slope is \d|^\W{0,8}(?:Height|Slope): +\d|\] .{1,60} pushed the boulder$/im,
    figures: /\b(?:is at|costs) \d/,
  },
};
