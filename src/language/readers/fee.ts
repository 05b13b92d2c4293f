// Actions for a fee (R2579): what a clause says is paid, and the plain words for paying it.
import type { Kind } from "../../agora/announcement.js";
import type { Place } from "../author-text.js";
import { attempt, type ReadAction, type Wording } from "../context.js";
import { allWords, type Clause, has, phrasesIn, type Token } from "../grammar/index.js";

interface Fee {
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

type FeeWording = Required<Pick<Wording, "read" | "again" | "suggest">>;

/** An action for a fee in spendies, which its announcement gives as `fee`. `infinitive` is such as "buy the Veblen". */
export const forSpendies = (kind: Kind, infinitive: string): FeeWording => ({
  read(clause, context) {
    const { spendies, mentioned } = feeIn(clause, context);
    const [fee] = spendies;
    const unread = fee === undefined && has([...clause.words, ...clause.tail], "spendies");
    const loose = Boolean(clause.facts.vague && !mentioned);
    const doubt = spendies.length > 1 || unread || loose ? "It does not clearly set forth the fee (R2579)." : undefined;
    return [{ ...attempt(kind, doubt), ...(fee !== undefined && { fee }), loose }];
  },
  again: () => [attempt(kind, "It does not say what fee is paid.")],
  suggest({ announcement: said }) {
    const fee = said && "fee" in said ? said.fee : undefined;
    const words = `I pay ${fee ?? "NUMBER"} spendies to ${infinitive}.`;
    return [fee === undefined ? { words, blanks: "your fee for NUMBER" } : { words }];
  },
});

const HIGHEST_CARD = 9;

/** An action that is done by announcement, or else for one number card, whose type its announcement gives as `card`. */
export const freeOrForACard = (kind: Kind, infinitive: string): FeeWording => ({
  read(clause, context) {
    const { cards, mentioned } = feeIn(clause, context);
    const [card, another] = cards;
    if (card !== undefined && card <= HIGHEST_CARD && another === undefined) return [{ kind, card } as ReadAction];
    return [attempt(kind, mentioned ? "It does not say which one number card is paid (R2579)." : undefined)];
  },
  again: ({ words, tail }) => [
    attempt(kind, has([...words, ...tail], "pay", "card") ? "It may pay a card too." : undefined),
  ],
  suggest({ announcement: said }) {
    const card = said && "card" in said ? said.card : undefined;
    const paying = `I pay a number card of type ${card ?? "NUMBER"} to ${infinitive}.`;
    if (card !== undefined) return [{ words: paying }];
    return [{ words: `I ${infinitive}.` }, { words: paying, blanks: "your card's type for NUMBER" }];
  },
});
