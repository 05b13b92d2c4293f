// Support, objections and their withdrawal (R2124), for any office's tabled actions. The work is to find which intent is
// meant: the one that the words name, or else the one that they stand under.
import type { IntentReference, IntentResponse } from "../../agora/tabled/responses.js";
import type { AuthorText } from "../author-text.js";
import type { MentionReader, ReadAction, Reader, SentenceContext, TabledWording } from "../context.js";
import {
  type Clause,
  has,
  hasAny,
  isElsewhere,
  isIn,
  isOnlyElsewhere,
  isOurs,
  isWeighty,
  isWord,
  phrasesIn,
  type Token,
  topicsOf,
} from "../grammar/index.js";
import { clausesInText, isDone, mentionsInText } from "../judged.js";
import {
  followsOtherBusiness,
  itemsUnder,
  quotedText,
  quotesAbove,
  quoteTopics,
  subjectTopics,
} from "../surroundings.js";
import { quotedIntents } from "./intents.js";

/** How a response picks out an intent for one action. Undefined if it is not about that action. */
type Meant = (IntentReference & { doubt?: string | undefined }) | undefined;

interface Response {
  does: IntentResponse;
  clause: Clause;
  /** Its words up to any reason for it. */
  words: readonly Token[];
  /** More words say which intent is meant, and the grammar did not follow them. */
  narrowed: boolean;
  tabled: TabledWording;
  context: SentenceContext;
}

const NO_TARGET = "It does not say which intent it concerns.";
const SEVERAL = "It quotes several intents, and does not say which it concerns.";
const RESPONSES: readonly unknown[] = ["support", "object", "withdraw-support", "withdraw-objection"];
/** The lists are full of support for other business. Under a quote longer than this of that, it is not worth recording. */
const SHORT_QUOTE = 400;

const perhaps = ({ infinitive }: TabledWording): string => `It may concern the intent to ${infinitive}.`;

/** The supports and objections that the quoted writer makes. */
export function quotedResponses(context: SentenceContext): Clause[] {
  const quoted = quotedText(context);
  const all =
    quoted && /obj|oppos|support/i.test(quoted.text) ? [...clausesInText(quoted), ...mentionsInText(quoted)] : [];
  return all.filter((each) => RESPONSES.includes(each.facts.kind) && isDone(each));
}

const saysItJoins = ({ tokens }: SentenceContext): boolean => has(tokens, "too", "also", "well", "likewise", "second");

function namesAnotherIntent({ words, tabled, context: { language } }: Response): boolean {
  const noun = words.findIndex(({ text }) => /^inten(?:ts?|tions?)$/.test(text));
  const to = words.findIndex(({ text }, at) => noun >= 0 && at > noun && text === "to");
  const givesVerb = to >= 0 && !isWord(words[to + 1], "perform", "do", "take", "which");
  const ofSameOffice = language.tabled.some((other) => other !== tabled && other.namedIn(words));
  return givesVerb || ofSameOffice || hasAny(words, "OTHER_INTENTS") || isElsewhere(topicsOf(words, language));
}

/** Another sentence may name the intent, as a form's line does: "Intent: to pause bingo". */
function namesOnlyThisIntent({ action }: TabledWording, { body, language }: SentenceContext): boolean {
  const words = body.words();
  const named = phrasesIn("named_intent", words).filter(({ facts }) => !facts.vague && !facts.pronoun);
  const hasRival = hasAny(words, "OTHER_INTENTS") || isElsewhere(topicsOf(words, language));
  return !hasRival && named.length > 0 && named.every(({ facts }) => facts.intended === action);
}

/** Nothing that it quotes is an intent, so only the record can tell whether it answers one. */
function withNoQuotedIntent({ does, words, tabled, context }: Response, isSure: boolean): Meant {
  const quoted = quotedText(context);
  const isLong = (quoted?.text.length ?? 0) > SHORT_QUOTE;
  if (isLong && !isSure && !context.inContext) return undefined;
  // A reply that is written between its quotes may have named the intent further up.
  const texts = context.inContext ? [context.body, quoted, ...quotesAbove(context)] : [];
  const spokenOf = texts.some((text) => text && tabled.namedIn(text.words()));
  if (!spokenOf && followsOtherBusiness(context)) return undefined;
  if (!quoted && spokenOf && namesOnlyThisIntent(tabled, context)) return { scope: "named" };
  const responses = quotedResponses(context);
  const isOwnNamed = ({ facts }: Clause): boolean => facts.intended === tabled.action;
  const namesIt = (text: AuthorText): boolean =>
    phrasesIn("named_intent", text.words()).some(({ facts }) => facts.intended === tabled.action && !facts.vague);
  const isOnlyOne =
    (quoted && namesIt(quoted)) ||
    (spokenOf && !isElsewhere(quoteTopics(context)) && quotesAbove(context).some(namesIt));
  if (isOnlyOne && has(words, "intent") && !isElsewhere(quoteTopics(context))) return { scope: "named" };
  if (does.startsWith("withdraw") && isOnlyOne) return { scope: "named" };
  if ((does.startsWith("withdraw") || saysItJoins(context)) && responses.some(isOwnNamed)) return { scope: "named" };
  const isBare = ({ facts, runsOn, tail }: Clause): boolean => !facts.target && !runsOn && !has(tail, "to");
  const unplaced = !quoted || (quoted.quotes().length === 0 && responses.some(isBare));
  const near =
    spokenOf ||
    isSure ||
    (does === "withdraw-objection" && context.inContext && !isElsewhere(quoteTopics(context))) ||
    (hasAny(words, "INTENT_WORDS") && !quoted) ||
    (unplaced && (does.includes("object") || isOurs(subjectTopics(context))));
  if (!near && isLong) return undefined;
  return { scope: near ? "named" : "reply", doubt: NO_TARGET };
}

/** `isSure`: its own words rule out an intent for any other action. */
function fromQuote(response: Response, isSure = false): Meant {
  const { does, clause, tabled, context } = response;
  const { intents, depth } = quotedIntents(context);
  if (depth === 0) return withNoQuotedIntent(response, isSure);
  const ours = intents.filter((intent) => intent.tabled === tabled).flatMap(({ particulars }) => particulars);
  if (ours.length === 0) {
    const alluded =
      context.inContext &&
      intents.every((intent) => !intent.tabled) &&
      tabled.namedIn(quotedText(context)?.words() ?? []) === "named";
    return alluded && !isOnlyElsewhere(quoteTopics(context)) ? { scope: "named", doubt: NO_TARGET } : undefined;
  }
  const every = clause.facts.target === "all-quoted";
  const scope = ours.every(({ unnamed }) => unnamed) ? "reply" : "named";
  const meant: Meant = { scope, quoted: ours.flatMap(({ key }) => key ?? []), every };
  if (!every && !isSure && intents.some((intent) => intent.tabled !== tabled)) return { ...meant, doubt: SEVERAL };
  // Under "I support" and the intent, "I support" can mean nothing else. An objection must quote it
  // directly, unless it says that it joins another.
  const joinsIn = does !== "object" || saysItJoins(context);
  const joins = does.startsWith("withdraw") || (joinsIn && quotedResponses(context).length > 0);
  if (depth === 1 || isSure || joins) return meant;
  return { ...meant, doubt: `The intent to ${tabled.infinitive} is not what it quotes directly (CFJ 3704).` };
}

function toAllIntents(response: Response): Meant {
  const { clause, narrowed, tabled, context } = response;
  const { tail } = clause;
  const topics = topicsOf(tail, context.language);
  if (hasAny(tail, "EXCEPTING")) {
    if (tabled.namedIn(tail) || topics.has("office")) return undefined;
    const spares = namesAnotherIntent({ ...response, words: tail });
    return { scope: "blanket", doubt: spares ? undefined : "It covers only some intents." };
  }
  if (!narrowed) return { scope: "blanket" };
  if (namesAnotherIntent(response)) return undefined;
  return { scope: "blanket", doubt: "It covers only some intents." };
}

/** Its words speak of the action. They are clear if the grammar followed them, or if they speak of an intent for it. */
function byName(response: Response, how: "named" | "unnamed"): Meant {
  const { clause, words, tabled, context } = response;
  const { intents } = quotedIntents(context);
  const ours = intents.filter((intent) => intent.tabled === tabled).flatMap(({ particulars }) => particulars);
  const unquoted = words.filter(({ type }) => type !== "quoted");
  const elsewhere = isElsewhere(topicsOf(unquoted, context.language));
  if (how === "unnamed" && (elsewhere || (intents.length > 0 && ours.length === 0))) return undefined;
  if (hasAny(unquoted, "OTHER_INTENTS") && !has(unquoted, "and", "or")) return undefined;
  const followed = clause.facts.intended === tabled.action && !clause.runsOn;
  const rival = context.language.tabled.some((other) => other !== tabled && other.namedIn(unquoted));
  const isPlain =
    followed ||
    ((hasAny(unquoted, "INTENT_WORDS") ||
      (how === "named" && (ours.length > 0 || response.does.startsWith("withdraw")) && !tabled.readIntent)) &&
      !has(unquoted, "proposal", "idea") &&
      !rival);
  const every = clause.facts.target === "all" || has(words, "intents", "amendments");
  return {
    scope: "named",
    quoted: ours.flatMap(({ key }) => key ?? []),
    every,
    doubt: isPlain ? undefined : perhaps(tabled),
  };
}

/** "The Collar's intent" is the one that the quote shows it to be, or else any that the officer has open. */
function toOfficersIntent(response: Response): Meant {
  const { clause, words, narrowed, tabled, context } = response;
  if (!clause.facts.offices?.includes(context.language.id)) return undefined;
  const doubt = narrowed ? perhaps(tabled) : undefined;
  if (has(words, "intents")) return { scope: "named", every: true, doubt };
  const { intents } = quotedIntents(context);
  if (intents.length > 0 && intents.every((intent) => intent.tabled && intent.tabled !== tabled)) return undefined;
  const shown = intents.length > 0 && intents.every((intent) => intent.tabled === tabled);
  return shown ? fromQuote(response, true) : { scope: "officer", doubt };
}

/** "I object to the following intents:", with a line for each. */
function fromListOfIntents(items: readonly Token[][], { tabled }: Response): Meant {
  const ours = items.filter((words) => tabled.namedIn(words) === "named" && !hasAny(words, "OTHER_INTENTS"));
  if (ours.length === 0) return undefined;
  const isSpared = ours.some((words) => has(words, "not", "except"));
  return { scope: "named", doubt: isSpared ? perhaps(tabled) : undefined };
}

function meantBy(response: Response): Meant {
  const { clause, words, narrowed, tabled, context } = response;
  const { facts } = clause;
  const items = has(words, "following", "these") || isWord(words.at(-1), "to") ? itemsUnder(context) : [];
  if (items.length > 0 && !tabled.namedIn(words)) return fromListOfIntents(items, response);
  const how = tabled.namedIn(words);
  if (facts.target === "all" && (!how || hasAny(clause.tail, "EXCEPTING"))) return toAllIntents(response);
  if (facts.intended === tabled.action && !facts.vague) return byName(response, "named");
  if (how) return byName(response, how);
  if (facts.intended === tabled.action) return fromQuote(response, true);
  if (facts.intended || facts.target === "other" || namesAnotherIntent(response)) return undefined;
  if (facts.target === "officer") return toOfficersIntent(response);
  if (!narrowed) return fromQuote(response);
  // "I object to" something that the grammar does not know. Only a remark that is not about intents is let pass.
  if (has(words, "nothing", "none")) return undefined;
  const quotesOurs = quotedIntents(context).intents.some((intent) => intent.tabled === tabled);
  if (!quotesOurs && !(hasAny(words, "INTENT_WORDS") && response.does.includes("object"))) return undefined;
  // Under the intent itself, "this travesty" can be nothing else.
  if (
    quotesOurs &&
    (isWord(clause.words.at(-1), "this") ||
      isWord(
        words.findLast(({ type }) => type === "word"),
        "intent",
      ) ||
      (!isWord(clause.tail[0], "to") && response.does.startsWith("withdraw")))
  )
    return fromQuote(response);
  return { scope: "named", ...(quotesOurs && fromQuote(response, true)), doubt: perhaps(tabled) };
}

/** An objection that could not be placed is not dropped, if its own sentence speaks of the action and of no other. */
function byTheWholeMessage({ does, clause, tabled, context }: Response): Meant {
  const { tokens, language } = context;
  if (!does.includes("object") || clause.facts.intended || hasAny(clause.tail, "EXCEPTING")) return undefined;
  const hasRival = hasAny(tokens, "OTHER_INTENTS") || isElsewhere(topicsOf(tokens, language));
  const named = language.tabled.filter(({ namedIn }) => namedIn(tokens));
  return !hasRival && named.length === 1 && named[0] === tabled && !tabled.readIntent
    ? { scope: "named", doubt: perhaps(tabled) }
    : undefined;
}

/** Whether more words follow that may say which intent is meant. Those of "I object for now" and "This I object to" do not. */
function isNarrowed({ runsOn, tail }: Clause): boolean {
  if (!isWord(tail[0], "to", "of", "by", "'s", "from")) return runsOn && !isIn("FILLERS", tail[0]);
  return tail[1] !== undefined && tail[1].type !== "mark" && !isWord(tail[1], "me");
}

export const readResponse: Reader = (clause, context) => {
  // "Objection to the pause withdrawn" begins like an objection.
  const isUndone =
    clause.facts.kind === "object" &&
    !clause.facts.subject &&
    isIn(
      "WITHDRAWN",
      context.tokens.findLast(({ type }) => type === "word"),
    );
  const does = isUndone ? "withdraw-objection" : (clause.facts.kind as IntentResponse);
  const reason = clause.tail.findIndex(
    (token) =>
      isIn("GIVING_REASONS", token) ||
      isWord(token, "as", "but", "so", "until", "grounds", "basis", "reason", ";", ":", "-", ","),
  );
  const words = [...clause.words, ...clause.tail.slice(0, reason < 0 ? undefined : reason)];
  return context.language.tabled.flatMap((tabled) => {
    const kind = tabled.responses[does];
    const response = { does, clause, words, narrowed: isNarrowed(clause), tabled, context };
    const meant = kind && (meantBy(response) ?? byTheWholeMessage(response));
    if (!meant) return [];
    const { doubt, ...reference } = meant;
    const references = tabled.refer?.(reference, words, context) ?? [reference];
    return references.map((fields) => ({ kind, ...fields, doubt, loose: doubt === NO_TARGET }) as ReadAction);
  });
};

/** The "it" of "I withdraw it" may be an objection in the quote, or one that the writer has just spoken of. */
function hasObjectionInView(context: SentenceContext): boolean {
  const isQuoted = /(?<!without\s+\w+\s+)\bobject/i.test(quotedText(context)?.own() ?? "");
  return isQuoted || /\b(?:my\s+(?:\w+\s+)?objection|I\s+objected)/i.test(context.body.own());
}

/** Words such as "Objection!" and "+1" take a side only under an intent, or if they name one. */
export const readMentionedResponse: MentionReader = (mention, context) => {
  const { facts, tail } = mention;
  const underIntent = quotedIntents(context).intents.some(({ tabled }) => tabled);
  const underObjection = hasObjectionInView(context) && !(facts.needsTopic && hasAny(tail.slice(0, 1), "INTENT_WORDS"));
  const isBareVerb = isIn("VERBS", mention.words[0]) && !mention.words[0]?.inflection && !has(mention.lead, "i");
  const isAdvice = isBareVerb && mention.before.length > 0 && !has(mention.before, ":");
  const namesOne = !isAdvice && context.language.tabled.some(({ namedIn }) => namedIn(context.body.words()));
  if (!underIntent && !namesOne && !(underObjection && facts.kind === "withdraw-objection")) return [];
  // "Objectors: Quill" is a list, and "against waiting any longer" takes no side on the intent.
  const isList = isWord(context.tokens[mention.before.length + 1], ":") && has(mention.words, "objector", "supporter");
  // "That's a fair objection" speaks of someone else's.
  const ofAnother = isWord(mention.lead[0], "that", "it");
  // "With 2 support" and "after one objection" only count them.
  const counts = !mention.opening.verb && mention.lead.some((word) => word.type === "number" || isIn("COUNTING", word));
  const isOwn = has(tail, "me", "here");
  if (isList || ((ofAnother || counts) && !isOwn) || (facts.needsTopic && !underObjection)) return [];
  if (
    facts.vague &&
    (!underIntent ||
      tail.some(isWeighty) ||
      (has(context.tokens, "objection", "objections") && !has(mention.words, "two")))
  )
    return [];
  const doubt = facts.vague ? "It may take a side on the intent, but does not say so outright." : undefined;
  return readResponse(mention, context).map((each) => ({ ...each, doubt: each.doubt ?? doubt }));
};

/** A hint takes a side only where there is an intent of ours to take it on. A withdrawal needs an objection too. */
export const readHintedResponse: Reader = (hint, context) => {
  const { body, language } = context;
  const underIntent = quotedIntents(context).intents.some(({ tabled }) => tabled);
  const namesOne = language.tabled.some(({ namedIn }) => namedIn(body.words()) === "named");
  const withdrawsNothing = hint.facts.pronoun && !hasObjectionInView(context);
  if ((!underIntent && !namesOne) || withdrawsNothing || hasAny(hint.tail, "DENYING")) return [];
  return readResponse(hint, context);
};
