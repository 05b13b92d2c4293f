// "I do so" and "I do the same", which take their meaning from a condition, an earlier sentence or a quote.
import {
  attempt,
  type ReadAction,
  type Reader,
  readWithoutParticulars,
  type SentenceContext,
  type TabledWording,
} from "../context.js";
import {
  allWords,
  type Clause,
  has,
  isElsewhere,
  isOurs,
  isWeighty,
  isWord,
  phrasesIn,
  topicsOf,
} from "../grammar/index.js";
import { clausesIn, clausesInText, isDone } from "../judged.js";
import { isOwnQuote } from "../republish.js";
import { followsOtherBusiness, quotedText, sentencesAround, speaksOfOurs, subjectTopics } from "../surroundings.js";
import { type IntentInText, quotedIntents } from "./intents.js";

const SEVERAL = "It quotes several intents, and does not say which is carried out.";
const UNSAID = 'It does not say what "do so" refers to.';
export const INFERRED = "It seems to do what was just spoken of, but does not say so itself.";

/** The sender's own attempt at a deed that someone has spoken of. */
function sameDeed(clause: Clause, context: SentenceContext): ReadAction[] {
  const { kind, vague, needsTopic, pronoun, partial } = clause.facts;
  if (!kind || vague || partial || ((needsTopic || pronoun) && !speaksOfOurs(context))) return [];
  return context.language.actions[kind]?.again?.(clause, context) ?? [];
}

function inferred(attempts: readonly ReadAction[]): ReadAction[] {
  return attempts.slice(0, 1).map((each) => ({ ...each, doubt: each.doubt ?? INFERRED, loose: true }));
}

/** Whether the sentence's words allow for an intent of this method: "with consent" rules out "without 2 objections". */
function allowsMethod(method: string | undefined, { qualifiers }: Clause, { tokens }: SentenceContext): boolean {
  if (qualifiers.tabled?.startsWith("without") && qualifiers.tabled !== "without 1")
    return method === qualifiers.tabled;
  const byConsent = has(tokens, "consent", "support") && !has(tokens, "without");
  if (byConsent) return method === "with consent";
  return !has(tokens, "without") || Boolean(method?.startsWith("without"));
}

function carriedOut(
  tabled: TabledWording,
  intents: IntentInText[],
  clause: Clause,
  context: SentenceContext,
): ReadAction[] {
  const particulars = intents.flatMap((intent) => intent.particulars);
  return tabled.readDoSo?.(particulars, clause, context) ?? [attempt(tabled.action)];
}

/** "Last week I intended to do X. I do so." */
function fromOwnWords(clause: Clause, context: SentenceContext): ReadAction[] | undefined {
  const { body, sentence, language } = context;
  const previous = body.sentences()[sentence.index - 1];
  const quoteAt = body.quoteFor(sentence)?.start ?? 0;
  const quoteBetween = previous && quoteAt > previous.start && quoteAt < sentence.start;
  const recent = previous && !quoteBetween ? [previous, sentence] : [sentence];
  const clauses = recent.flatMap((each) => clausesIn(body, each)).filter((each) => each !== clause);
  // "I resolve my intent, and do X" is one deed.
  if (clausesIn(body, sentence).some((each) => each.facts.intended && each.facts.kind !== "intend" && isDone(each)))
    return [];
  const words = recent.flatMap((each) => allWords(body.tokens(each)));
  const recalled = [...phrasesIn("recollection", words), ...clauses.filter(({ facts }) => facts.kind === "intend")];
  const tabled = language.tabled.find(
    ({ action, readIntent, namedIn }) =>
      recalled.some(({ facts }) => facts.intended === action) ||
      (readIntent && namedIn(words) && has(words, "intent", "intended") && body.quotes().length === 0),
  );
  if (tabled) return carriedOut(tabled, [], clause, context);
  const spoken = clauses.filter((each) => !isDone(each)).flatMap((each) => sameDeed(each, context));
  return spoken.length > 0 && body.quotes().length === 0 ? inferred(spoken) : undefined;
}

/** With nothing quoted, it may still be the officer carrying out an intent. */
function withNothingQuoted(clause: Clause, context: SentenceContext): ReadAction[] {
  const { body, sentence, tokens, language } = context;
  if (isWord(clause.tail[0], "by", "to")) return [];
  const elsewhere = followsOtherBusiness(context) || isElsewhere(subjectTopics(context));
  const opens = (sentence.index === 0 && !sentence.text.endsWith(":")) || has(tokens, "objections", "consent");
  const fitting = language.tabled.filter(({ method }) => allowsMethod(method.read, clause, context));
  const spokenOf = fitting.find(({ namedIn }) => namedIn(body.words()) === "named");
  const likeliest = spokenOf ?? ((opens && !elsewhere) || isOurs(subjectTopics(context)) ? fitting[0] : undefined);
  const guesses = likeliest ? carriedOut(likeliest, [], clause, context) : [];
  if (guesses.length > 0) return guesses.map((each) => ({ ...each, doubt: UNSAID, loose: true }));
  const ours = topicsOf(clause.lead, language).has("business") || isOurs(subjectTopics(context));
  return ours && !clause.qualifiers.tabled ? [{ kind: "unknown", doubt: UNSAID }] : [];
}

function fromQuotedIntents(intents: IntentInText[], clause: Clause, context: SentenceContext): ReadAction[] {
  // Only an intent that names its method can be carried out (R1728), and only by that method.
  const possible = intents.filter(({ tabled, clause: { qualifiers, facts } }) =>
    tabled
      ? allowsMethod(tabled.method.read, clause, context)
      : facts.intended === "deputise" || (qualifiers.tabled && allowsMethod(qualifiers.tabled, clause, context)),
  );
  const ours = context.language.tabled.flatMap((tabled) => {
    const own = possible.filter((intent) => intent.tabled === tabled);
    const doubt = own.length < possible.length ? SEVERAL : undefined;
    return own.length > 0
      ? carriedOut(tabled, own, clause, context).map((each) => ({ ...each, doubt: each.doubt ?? doubt }))
      : [];
  });
  if (ours.length > 0) return ours;
  const deputising = intents.find(
    ({ clause: { facts } }) => facts.intended === "deputise" && facts.offices?.includes(context.language.id),
  );
  const temporary = clause.qualifiers.temporary ?? deputising?.clause.qualifiers.temporary ?? false;
  return deputising ? [{ kind: "deputise", temporary }] : [];
}

/** The quote tables nothing that we know, but it may speak of a deed: "I intend to deregister", or "Please unpause". */
function fromQuotedDeed(context: SentenceContext): ReadAction[] {
  const quote = context.body.quoteFor(context.sentence);
  const quoted = quote?.body();
  if (!quoted || has(quoted.words().slice(0, 2), "vote")) return [];
  const clauses = clausesInText(quoted);
  const spoken = clauses.flatMap((each) => sameDeed(each, context));
  const [intent, deed, ...more] = clauses;
  if (intent?.facts.kind === "intend" && isDone(intent)) {
    const isPlain = !intent.qualifiers.tabled && more.length === 0 && intent.tail[1] === deed?.words[0];
    if (isPlain && spoken.length === 1 && (!quote?.attribution || isOwnQuote(context))) return spoken;
    if (!intent.qualifiers.tabled || has(quoted.words(), "amend", "enact", "repeal")) return [];
  } else if (spoken.length > 0) return inferred(spoken);
  const isOurBusiness = topicsOf(quoted.words(), context.language).has("business");
  const alluded = context.language.tabled.find(({ namedIn, readIntent }) => !readIntent && namedIn(quoted.words()));
  if (alluded && isOurBusiness) return [attempt(alluded.action, UNSAID)];
  return [];
}

export const readDoSo: Reader = (clause, context) => {
  // "If I have not pushed the boulder, I do so."
  const { antecedent } = clause.qualifiers;
  if (antecedent && (has(clause.lead, "if", "unless") || !quotedText(context))) {
    const wording = context.language.actions[antecedent];
    const same = { ...clause, facts: { kind: antecedent, subject: "self" } } as const;
    return wording ? (wording.read ?? readWithoutParticulars)(same, context) : [];
  }
  if (clause.runsOn && !has(clause.tail, "amend")) return [];
  const own = fromOwnWords(clause, context);
  if (own) return own;
  if (!quotedText(context)) return withNothingQuoted(clause, context);
  const { intents, depth } = quotedIntents(context);
  const carried = fromQuotedIntents(intents, clause, context);
  if (carried.length > 0 || intents.some(({ tabled }) => tabled)) return carried;
  return depth > 1 ? [] : fromQuotedDeed(context);
};

export const readHintedDoSo: Reader = (_, context) => {
  const spoken = sentencesAround(context, 2, 0).flatMap((each) => clausesIn(context.body, each));
  return inferred(spoken.filter((each) => !isDone(each)).flatMap((each) => sameDeed(each, context)));
};

/** "Done." may carry out the intent, or grant the request, that it stands under. */
export const readMentionedDoSo: Reader = (mention, context) => {
  const { intents, depth } = quotedIntents(context);
  const isPraise =
    has(mention.before, "well", "nicely") || has(mention.lead, "am", "be") || mention.tail.some(isWeighty);
  if (isPraise || depth > 1) return [];
  if (depth === 1) return fromQuotedIntents(intents, mention, context);
  return has(quotedText(context)?.words() ?? [], "?", "please") ? fromQuotedDeed(context) : [];
};

export const readDoTheSame: Reader = (clause, context) => {
  const quoted = quotedText(context);
  const done = clause.runsOn || !quoted ? [] : clausesInText(quoted).filter(isDone);
  const attempts = done.flatMap((deed) => sameDeed(deed, context));
  return done.length > 1 ? inferred(attempts) : attempts;
};
