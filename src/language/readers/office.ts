// Resigning an office, and deputising for one.
import { attempt, type ReadAction, type Reader, type SentenceContext, UNCLEAR_ENDING } from "../context.js";
import { has, isElsewhere, isOnlyElsewhere, isWord } from "../grammar/index.js";
import {
  followsOtherBusiness,
  itemsUnder,
  messageTopics,
  quoteTopics,
  sentencesAround,
  subjectTopics,
} from "../surroundings.js";

const WHICH_OFFICE = attempt("resign", "It does not say which office is resigned.");

/** "I resign the following offices:", with the list on the lines beneath. */
function fromListOfOffices(context: SentenceContext): ReadAction[] {
  const listed = itemsUnder(context).filter((tokens) => has(tokens, context.language.id));
  if (listed.length === 0) return [];
  const spared = listed.some((tokens) => has(tokens, "not", "keep", "except", "but"));
  return [spared ? WHICH_OFFICE : attempt("resign")];
}

/** "I resign", with no office named in the same breath. */
const readUnnamedResignation: Reader = ({ runsOn, lead, tail, words, qualifiers }, context) => {
  const { id, business } = context.language;
  if (context.sentence.text.endsWith(":")) return fromListOfOffices(context);
  const isOnlyDespair = has(words, "up") && !isWord(words.at(-1), "office", "position", "post", "role", "job");
  if (isOnlyDespair || isWord(tail[0], "myself")) return [];
  if (runsOn || isWord(tail[0], "as", "to", "of") || has(tail, "from")) {
    const spared = has(tail, "not", "keep", "remain", "candidacy", "election");
    return (has(tail, id, "all", "both") || (has(tail, business) && has(tail, "office"))) && !spared
      ? [WHICH_OFFICE]
      : [];
  }
  // "I have been Collar for a year. I resign the office."
  const earlier = sentencesAround(context, 1, 0).flatMap((each) => context.body.tokens(each));
  const pointsBack =
    (has(words, "it", "the", "that") ? has(earlier, id) : has(lead, "as") && has(lead, id)) &&
    !isElsewhere(messageTopics(context));
  if (qualifiers.conditions.includes(id) || pointsBack) return [{ kind: "resign" }];
  const topics = new Set([...quoteTopics(context), ...subjectTopics(context)]);
  return followsOtherBusiness(context) || isOnlyElsewhere(topics) ? [] : [WHICH_OFFICE];
};

export const readResignation: Reader = (clause, context) => {
  const { facts, runsOn, tail } = clause;
  const { id, office } = context.language;
  const named = facts.offices?.includes(id);
  if (facts.target === "unnamed") return readUnnamedResignation(clause, context);
  if (facts.target !== "all")
    return named && !isWord(tail[0], "'s") ? [{ kind: "resign", doubt: runsOn ? UNCLEAR_ENDING : undefined }] : [];
  if (named) return [];
  const narrowed = runsOn || has(tail, "except", "but", "other", "save");
  return [{ kind: "resign", blanket: true, doubt: narrowed ? `It may not cover the office of ${office}.` : undefined }];
};

export const readDeputisation: Reader = ({ facts, qualifiers, tail }, { language }) => {
  if (isWord(tail[0], "'s") || !facts.offices?.includes(language.id)) return [];
  return [{ kind: "deputise", temporary: facts.temporary ?? qualifiers.temporary ?? false }];
};

/** In "I deputise for em", the office is the only one that the message speaks of. */
export const readHintedDeputisation: Reader = ({ facts, qualifiers }, context) => {
  const isOurs = facts.offices?.includes(context.language.id) ?? !isElsewhere(messageTopics(context));
  return isOurs ? [{ kind: "deputise", temporary: qualifiers.temporary ?? false }] : [];
};
