// Resigning an office, and deputising for one.
import type { Kind } from "../../agora/announcement.js";
import { attempt, type ReadAction, type Reader, type SentenceContext, UNCLEAR_ENDING } from "../context.js";
import { has, isElsewhere, isOnlyElsewhere, isWord, phrasesIn } from "../grammar/index.js";
import { followsOtherBusiness, itemsUnder, messageTopics, quoteTopics, subjectTopics } from "../surroundings.js";

const WHICH_OFFICE = attempt("resign", "It does not say which office is resigned.");

/** "I resign the following offices:", with the list on the lines beneath. */
function fromList(context: SentenceContext): ReadAction[] {
  const listed = itemsUnder(context).filter((tokens) => has(tokens, context.language.id));
  if (listed.length === 0) return [];
  const spared = listed.some((tokens) => has(tokens, "not", "keep", "except", "but"));
  return [spared ? WHICH_OFFICE : attempt("resign")];
}

/** "I resign", with no office named in the same breath. */
const readUnnamedResignation: Reader = ({ runsOn, tail, words, qualifiers }, context) => {
  const { id } = context.language;
  if (context.sentence.text.endsWith(":")) return fromList(context);
  if (!has(words, "resign", "resignation", "down") || isWord(tail[0], "myself")) return [];
  if (runsOn || isWord(tail[0], "as", "to", "of") || has(tail, "from")) {
    const spared = has(tail, "not", "keep", "remain", "candidacy", "election");
    return has(tail, id, "all", "both") && !spared ? [WHICH_OFFICE] : [];
  }
  if (qualifiers.conditions.includes(id)) return [{ kind: "resign" }];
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

/** The deed that a deputy does for the office is referred with it, since it stands or falls with the deputisation. */
export const readDeputisation: Reader = ({ facts, qualifiers, tail }, { language }) => {
  if (isWord(tail[0], "'s") || !facts.offices?.includes(language.id)) return [];
  const deputisation: ReadAction = { kind: "deputise", temporary: facts.temporary ?? qualifiers.temporary ?? false };
  const deed = isWord(tail[0], "to") ? phrasesIn("clause", tail).find(({ from }) => from === 1)?.facts.kind : undefined;
  if (!deed || !language.actions[deed]?.byOfficer) return [deputisation];
  return [deputisation, attempt(deed as Kind, "It is done by deputisation, and stands only if that succeeded.")];
};

/** In "I deputise for em", the office is the only one that the message speaks of. */
export const readHintedDeputisation: Reader = ({ facts, qualifiers }, context) => {
  const isOurs = facts.offices?.includes(context.language.id) ?? !isElsewhere(messageTopics(context));
  return isOurs ? [{ kind: "deputise", temporary: qualifiers.temporary ?? false }] : [];
};
