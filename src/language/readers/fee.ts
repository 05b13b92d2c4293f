// What a clause says is paid for it (R2579).
import type { Place } from "../author-text.js";
import { allWords, type Clause, has, phrasesIn, type Token } from "../grammar/index.js";

export interface Fee {
  /** Each amount of spendies, and each number card, that it names. */
  spendies: number[];
  cards: number[];
  /** It speaks of paying, or names an asset or a number, whether or not the amount could be read. */
  mentioned: boolean;
}

export function feeIn({ lead, words, tail }: Clause, { tokens }: Place): Fee {
  const own = new Set([...(has(lead, "if", "unless") ? [] : lead), ...words, ...tail]);
  // Brackets go with the word before them.
  const all = allWords(
    tokens.filter((token, at) => own.has(token.type === "aside" ? (tokens[at - 1] as Token) : token)),
  );
  const waived = has(all, "without", "not", "no", "announcement");
  const mentioned = has(all, "pay", "spend", "fee", "card", "spendies") && !waived;
  const spendies = [...new Set(phrasesIn("spendies_paid", all).flatMap(({ facts }) => facts.spendies ?? []))];
  const paysCard = (mentioned || has(all, "with", "use")) && !has(all, "spendies");
  const cards = paysCard ? phrasesIn("card_paid", all).flatMap(({ facts }) => facts.card ?? []) : [];
  return { spendies, cards, mentioned };
}
