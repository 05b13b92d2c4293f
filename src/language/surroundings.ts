// What the quote, the subject and the neighbouring sentences say that a sentence is about.
import type { Sentence } from "../mime/text/blocks.js";
import type { AuthorText, Place } from "./author-text.js";
import type { SentenceContext } from "./context.js";
import { isIn, isOnlyElsewhere, isOurs, type Token, type Topic, topicsOf } from "./grammar/index.js";

/** Apple Mail puts "Wren wrote:" inside the quote marks, so that Wren's words seem to lie one quote deeper. */
export function quotedText({ body, sentence }: Place): AuthorText | undefined {
  const quoted = body.quoteFor(sentence)?.body();
  const [inner, another] = quoted?.sentences().length === 0 ? quoted.quotes() : [];
  return inner?.attribution && !another ? inner.body() : quoted;
}

/** The sentences from `before` places before this one to `after` places after it. */
export function sentencesAround({ body, sentence: { index } }: Place, before: number, after: number): Sentence[] {
  return body.sentences().slice(Math.max(0, index - before), index + after + 1);
}

/** The nearest few quotes above a sentence. */
export function quotesAbove({ body, sentence }: Place): AuthorText[] {
  const above = body.quotes().filter(({ start }) => start < sentence.start);
  return above.slice(-4).map((quote) => quote.body());
}

/** The words of each item in the list that a sentence introduces. */
export function itemsUnder(place: Place): Token[][] {
  const items = sentencesAround(place, 0, 20).filter(({ block }) => block?.opener?.start === place.sentence.start);
  return items.map((item) => place.body.tokens(item));
}

export const quoteTopics = (context: SentenceContext): Set<Topic> =>
  topicsOf(quotedText(context)?.words() ?? [], context.language);

export const subjectTopics = ({ subject, language }: SentenceContext): Set<Topic> => topicsOf(subject(), language);

export const messageTopics = ({ body, language }: SentenceContext): Set<Topic> => topicsOf(body.words(), language);

export function speaksOfOurs(context: SentenceContext): boolean {
  return [messageTopics, subjectTopics, quoteTopics].some((topics) => isOurs(topics(context)));
}

/** Whether the sentence, or the one before it in its paragraph, is about other business and not about ours. */
export function followsOtherBusiness({ body, sentence, tokens, language }: SentenceContext): boolean {
  const previous = body.sentences()[sentence.index - 1];
  const leadsIn = previous?.paragraph === sentence.paragraph && !isIn("OTHER_BUSINESS", body.tokens(previous)[1]);
  return isOnlyElsewhere(topicsOf([...(leadsIn ? body.tokens(previous) : []), ...tokens], language));
}
