// Intents (R1728), for any office's tabled actions: those that a sentence tables, and those that it quotes.
import type { AuthorText, Place } from "../author-text.js";
import type { IntentParticulars, Language, ReadAction, Reader, SentenceContext, TabledWording } from "../context.js";
import { attempt, UNCLEAR_ENDING } from "../context.js";
import { type Clause, has, hasAny, isOurs, isWord, topicsOf } from "../grammar/index.js";
import { clausesIn, isDone } from "../judged.js";
import { remembered } from "../remembered.js";
import { quotedText, sentencesAround, speaksOfOurs } from "../surroundings.js";

/** An intent in some text. With no `tabled`, it is for nothing of this office's. */
export interface IntentInText {
  clause: Clause;
  tabled?: TabledWording;
  particulars: IntentParticulars[];
}

/** An intent may lie under this many replies to it. */
const DEEPEST = 4;
const INTENDING = /inten[dt]/i;

function intentParticulars(
  tabled: TabledWording,
  clause: Clause,
  place: Place,
  language: Language,
): IntentParticulars[] {
  if (tabled.readIntent) return tabled.readIntent(clause, place);
  const { intended, pronoun } = clause.facts;
  return intended === tabled.action && (!pronoun || isOurs(topicsOf(place.body.words(), language))) ? [{}] : [];
}

function intentOf(clause: Clause, place: Place, language: Language): IntentInText {
  const found = language.tabled.map((tabled) => ({
    clause,
    tabled,
    particulars: intentParticulars(tabled, clause, place, language),
  }));
  return found.find(({ particulars }) => particulars.length > 0) ?? { clause, particulars: [] };
}

/** The intents that a text's own author tables. */
const intentsIn = remembered((language: Language) =>
  remembered((body: AuthorText): IntentInText[] =>
    body
      .sentences()
      .filter(({ text, block }) => INTENDING.test(text) || INTENDING.test(block?.opener?.text.slice(0, 500) ?? ""))
      .flatMap((sentence) =>
        clausesIn(body, sentence)
          .filter((clause) => clause.facts.kind === "intend" && isDone(clause))
          .map((clause) => intentOf(clause, body.place(sentence), language)),
      ),
  ),
);

/** The intents in the quote that a sentence answers, or else in the quotes beneath that. `depth` is 0 if there are none. */
export function quotedIntents(context: SentenceContext): { intents: IntentInText[]; depth: number } {
  let quoted = quotedText(context);
  for (let depth = 1; quoted && depth <= DEEPEST && INTENDING.test(quoted.text); depth++) {
    const intents = intentsIn(context.language)(quoted);
    if (intents.length > 0) return { intents, depth };
    quoted = quoted.quotes()[0]?.body();
  }
  return { intents: [], depth: 0 };
}

/** An intent that the grammar could not follow to its end may still be for one of the office's actions. */
function unreadIntent({ qualifiers }: Clause, { tokens, language }: SentenceContext): ReadAction[] {
  const words = tokens.filter(({ type }) => type !== "quoted");
  return language.tabled
    .filter(({ method, namedIn }) => qualifiers.tabled === method.read && namedIn(words) === "named")
    .filter(() => !hasAny(words, "OTHER_INTENTS"))
    .map(
      ({ intent, infinitive }) =>
        ({
          kind: intent,
          doubt: `It may be an intent to ${infinitive}, but its wording could not be read.`,
        }) as ReadAction,
    );
}

export const readIntent: Reader = (clause, context) => {
  const { facts, qualifiers, runsOn, tail } = clause;
  const { tabled, particulars } = intentOf(clause, context, context.language);
  if (!tabled) return unreadIntent(clause, context);
  // In a form that objects, the line "Intent: to pause" only says to what.
  if (facts.label && !qualifiers.tabled && has(context.body.words(), "object", "objection", "support")) return [];
  if (facts.pronoun && (runsOn || !speaksOfOurs(context))) return [];
  const unclearEnding = !tabled.readIntent && (runsOn || isWord(tail[0], "'s"));
  const recent = sentencesAround(context, 1, 0).flatMap((each) => context.body.tokens(each));
  const unnamed = facts.pronoun && !has(recent, context.language.business);
  const doubts = [
    unclearEnding && UNCLEAR_ENDING,
    unnamed && `It does not say that the intent is to ${tabled.infinitive}.`,
    qualifiers.tabled !== tabled.method.read &&
      `An intent must name its method (R1728), and this one does not say "${tabled.method.words}".`,
  ];
  const doubt = doubts.find((each) => typeof each === "string");
  const others = unreadIntent(clause, context).filter(({ kind }) => kind !== tabled.intent);
  return [
    ...particulars.map((each) => ({ kind: tabled.intent, ...each, doubt: each.doubt ?? doubt }) as ReadAction),
    ...others,
  ];
};

/** A tabled action, under a verb that the grammar does not know. With its method and a word such as "plan", it is an intent. */
export const readHintedIntent: Reader = ({ facts, before }, { language, tokens }) => {
  const tabled = language.tabled.find(({ action, readIntent }) => action === facts.intended && !readIntent);
  if (!tabled || facts.pronoun) return [];
  const isPlanned = hasAny(before, "PLANNING");
  if (isPlanned && !has(tokens, "objection", "objections", "intent", "intention")) return [];
  return [attempt(isPlanned ? tabled.intent : tabled.action)];
};
