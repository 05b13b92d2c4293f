// Becoming a player, and ceasing to be one (R869).
import { LIMITS } from "../../lib/limits.js";
import { type MentionReader, type Reader, type SentenceContext, UNCLEAR_ENDING } from "../context.js";
import {
  type Clause,
  has,
  isElsewhere,
  isIn,
  isOurs,
  isPast,
  isWeighty,
  isWord,
  phrasesIn,
  topicsOf,
} from "../grammar/index.js";
import { isDone } from "../judged.js";
import { followsOtherBusiness, messageTopics, quoteTopics } from "../surroundings.js";

const PERHAPS = "It may be a registration, but does not say so outright.";

function nicknameIn({ facts }: Clause, { body }: SentenceContext): { nickname?: string } {
  const nickname = facts.nickname ?? phrasesIn("giving_a_name", body.words()).at(-1)?.facts.nickname;
  return nickname && nickname.length <= LIMITS.nicknameCharacters ? { nickname } : {};
}

/** Words such as "I join" or "sign me up" are a registration only from someone who seems to be new. */
function vagueRegistration(clause: Clause, context: SentenceContext): ReturnType<Reader> {
  const topics = messageTopics(context);
  const isNew = phrasesIn("newcoming", context.body.words()).length > 0;
  const aboutOther =
    context.body.quotes().length > 0 || followsOtherBusiness(context) || isOurs(topics) || topics.has("related");
  if (aboutOther || (isElsewhere(topics) && !isNew)) return [];
  return [{ kind: "register", ...nicknameIn(clause, context), doubt: isNew ? undefined : PERHAPS, loose: true }];
}

/** Lenient, as R869 is. */
export const readRegistration: Reader = (clause, context) => {
  const { facts, runsOn, tail, words, qualifiers } = clause;
  const topics = topicsOf(tail, context.language);
  // "I register my displeasure" is no registration, but "I register my humble self as a player" may be.
  const asPlayer = has(tail, "as") && has(tail, "player", "agoran");
  if (runsOn && asPlayer && isWord(tail[0], "my")) return [{ kind: "register", doubt: UNCLEAR_ENDING }];
  if (runsOn || isWord(tail[0], "'s")) return [];
  const forSomething =
    isWord(tail[0], "for", "to", "in", "as", "on", "at", "of", "with") && qualifiers.onBehalfOf === undefined;
  // "I register for bingo" is left to the office, whose own mention is in it.
  if (forSomething && isOurs(topics)) return [];
  if (facts.vague) return forSomething ? [] : vagueRegistration(clause, context);
  const plainly = (asPlayer || has(words, "player", "agora", "citizenship")) && !isWord(tail[0], "in", "of");
  const elsewhere = isElsewhere(topics) || isWord(tail[1], "a", "an", "the", "vote");
  if (forSomething && !plainly && elsewhere && !isWord(tail[0], "with")) return [];
  const unclear = forSomething && !plainly && (!isWord(tail[0], "with") || isElsewhere(topics));
  return [{ kind: "register", ...nicknameIn(clause, context), doubt: unclear ? UNCLEAR_ENDING : undefined }];
};

/** Any plain sign of wanting to be a player now is enough, even one whose sentence the grammar cannot follow. */
export const readMentionedRegistration: MentionReader = (mention, context) => {
  const { facts, lead, tail, words, opening, requested } = mention;
  if (mention.runsOn && isWord(words.at(-1), "register") && !isIn("FILLERS", tail[0])) return [];
  if (isPast(words[0]) && !isIn("HANDING", words[0]) && opening.mood !== "wish") return [];
  const goesOn =
    isWord(tail[0], "who", "when", "'s") || (isWord(tail[0], "in", "for", "to", "of", "my") && tail.some(isWeighty));
  const aboutOther = topicsOf([...lead, ...tail], context.language).size > 0;
  if (goesOn || aboutOther) return [];
  const isOwn =
    !["fragment", "bare", "unparsed"].includes(opening.mood) ||
    requested ||
    has(words, "i", "myself") ||
    words[0]?.inflection === "ing" ||
    has(words, "is");
  if (opening.mood === "giving" && !has(words, "my"))
    return has(lead, "message") ? [{ kind: "register", doubt: PERHAPS }] : [];
  if (isDone(mention) && isOwn) {
    if (facts.vague) return vagueRegistration(mention, context);
    const mayBeAnotherGame =
      !has(words, "agora", "player", "register", "registered", "registration") &&
      (context.body.quotes().length > 0 || isElsewhere(messageTopics(context)) || isOurs(messageTopics(context)));
    if (mayBeAnotherGame)
      return isElsewhere(quoteTopics(context)) || isOurs(quoteTopics(context)) || isOurs(messageTopics(context))
        ? []
        : [{ kind: "register", doubt: PERHAPS }];
    return [{ kind: "register", ...nicknameIn(mention, context) }];
  }
  const { tokens } = context;
  const isPresent = has(tokens, "now", "today", "immediately", "hereby") && isWord(lead.at(-1), "to");
  const ofWriter = has(lead, "i", "me", "my", "message");
  return isPresent && ofWriter && !facts.vague ? [{ kind: "register", doubt: PERHAPS, whole: true }] : [];
};

/** Strict: it must be the sender's own, and plainly said. */
export const readDeregistration: Reader = ({ facts, runsOn, tail, words, qualifiers }, context) => {
  // "I'm out." may be of an auction, or of whatever it answers.
  if (facts.vague && (context.body.quotes().length > 0 || messageTopics(context).size > 0)) return [];
  const ownself = has(words, "myself", "my", "me");
  const wrappedName = tail[0]?.type === "word" && tail[0].afterBreak && tail.length <= 3 && isWord(tail.at(-1), ".");
  const ofOthers =
    wrappedName ||
    isWord(tail[0], ":") ||
    qualifiers.tabled !== undefined ||
    has(tail.slice(0, 3), "following", "each");
  if ((runsOn && !facts.vague) || (ofOthers && !ownself) || isWord(tail[0], "from")) return [];
  const inPerson = ["self", "progressive"].includes(facts.subject ?? "self");
  const outright = inPerson && !words.some(({ inflection }) => inflection === "s");
  return [{ kind: "deregister", doubt: outright ? undefined : "Deregistration must be announced outright." }];
};
