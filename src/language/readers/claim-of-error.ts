// Claims of error, and their denial or withdrawal (R2201).
import partition from "lodash/partition.js";
import { citationsIn } from "../../agora/citations.js";
import { oneLine } from "../../lib/layout.js";
import type { MentionReader, ReadAction, Reader, SentenceContext } from "../context.js";
import { type Clause, has, hasAny, isElsewhere, isOurs, isWord, topicsOf } from "../grammar/index.js";
import { quotedText, quoteTopics, sentencesAround, subjectTopics } from "../surroundings.js";

const CLEAR: ReadAction[] = [{ kind: "claim-of-error" }];
const DOUBTFUL: ReadAction[] = [{ kind: "claim-of-error", doubt: "It does not say which report it doubts." }];

export function quotesOurReport(context: SentenceContext): boolean {
  const [quoted, topics] = [quotedText(context), quoteTopics(context)];
  if (!quoted || topics.has("other-report")) return false;
  return topics.has("our-report") || context.language.report.line.test(quoted.own().slice(0, 20_000));
}

/** The words that say what is doubted, before the colon that begins the grounds. */
function headingOf({ lead, words, tail }: Clause): Clause["words"] {
  const colon = tail.findIndex(({ text }) => text === ":");
  return [...lead, ...words, ...(colon < 0 ? tail : tail.slice(0, colon))];
}

/** Whose report it is: the one that it names, or else quotes, or else replies to, or else that its grounds are about. */
const readWhose: Reader = (clause, context) => {
  const { body, language } = context;
  if (clause.facts.label && hasAny(clause.tail.slice(0, 2), "ANSWERS") && !isWord(clause.tail[0], ":")) return [];
  if (clause.facts.label && has(clause.tail.slice(0, 2), "accepted", "denied")) return [];
  const heading = topicsOf(headingOf(clause), language);
  if (heading.has("our-report")) return CLEAR;
  if (heading.has("other-report")) return [];
  if (heading.has("office") && !isElsewhere(heading) && !has(clause.lead, "as")) return CLEAR;
  if (quotesOurReport(context)) return CLEAR;
  const grounds = topicsOf(
    sentencesAround(context, 1, 2).flatMap((each) => body.tokens(each)),
    language,
  );
  const quoted = quotedText(context);
  const answers = new Set([...quoteTopics(context), ...subjectTopics(context)]);
  if (answers.has("other-report")) return answers.has("our-report") && !quoted ? DOUBTFUL : [];
  if (grounds.has("our-report") || answers.has("our-report")) return grounds.has("other-report") ? DOUBTFUL : CLEAR;
  if (grounds.has("other-report")) return [];
  // "Dear Collar, I make a claim of error on your report."
  if (grounds.has("office") && !isElsewhere(grounds) && has(context.tokens, "your", "eir")) return CLEAR;
  // Only one office reports on its business.
  const all = new Set([...quoteTopics(context), ...topicsOf(context.tokens, language)]);
  if (all.has("business") && !isElsewhere(all)) return CLEAR;
  if (isOurs(grounds) || isOurs(answers) || grounds.has("related") || answers.has("related")) return DOUBTFUL;
  if (language.report.figures.test(quoted?.text.slice(0, 20_000) ?? "")) return DOUBTFUL;
  return quoted || isElsewhere(grounds) || isElsewhere(answers) ? [] : DOUBTFUL;
};

const DATING = /^\W{0,8}(?:date(?: of this report)?:|as of\b|.{0,40}\breport\b(?!:).{0,20}\d).*/im;

/** Which of the office's reports it is depends on the record, so the words that may show that are kept for the judge. */
function withAllusions(attempts: readonly ReadAction[], context: SentenceContext): ReadAction[] {
  if (attempts.length === 0) return [];
  const { body, sentence } = context;
  const [own, others] = partition(sentencesAround(context, 1, 2), (one) => one === sentence);
  const words = oneLine([...own, ...others].map(({ text }) => text.slice(0, 600)).join(" "));
  const quote = body.quoteFor(sentence);
  const dating = DATING.exec(quote?.body().text.slice(0, 5000) ?? "")?.[0].slice(0, 100);
  const quoted = dating ? `report ${dating}` : quotesOurReport(context) ? quote?.attribution.slice(0, 100) : undefined;
  const about = { words, ...(quoted === undefined ? {} : { quoted }) };
  return attempts.map((attempt) => ({ ...attempt, about }));
}

export const readClaimOfError: Reader = (clause, context) => withAllusions(readWhose(clause, context), context);

/** "I'd better CoE this", or fault that is found with our report in any words. */
export const readMentionedClaim: MentionReader = (mention, context) => {
  const { body, tokens, language } = context;
  const { facts, decision, ifWhole, opening, lead } = mention;
  if (!facts.vague) {
    if (
      hasAny(lead.slice(-2), "BEFORE_A_MENTION") &&
      !(isWord(lead.at(-1), "to") && opening.mood !== "statement" && opening.rest.length === 0)
    )
      return [];
    // "A small claim of error, if I may:" needs no verb.
    const isTag = mention.before.length === 1 && isWord(mention.before[0], "(");
    const isHeading = isTag || (!opening.verb && opening.mood !== "statement" && has(lead, "a", "one", "another"));
    const makesOne = isHeading || (decision.verdict === "performed" && opening.mood !== "fragment");
    if (makesOne) return readClaimOfError(mention, context).map((each) => ({ ...each, whole: isHeading }));
    // The writer, a claim of error and our report are seldom in one sentence by chance.
    const isAimed = ifWhole.verdict === "performed" && has(lead, "i") && topicsOf(tokens, language).has("our-report");
    const doubt = "It may be a claim of error, but does not say so outright.";
    return isAimed ? withAllusions([{ kind: "claim-of-error", doubt, whole: true }], context) : [];
  }
  if (ifWhole.test === "after-a-label") return [];
  const grounds = tokens.findIndex((token, at) => at > mention.before.length && isWord(token, ":", ";"));
  const earlier = sentencesAround(context, 1, -1).flatMap((each) => body.tokens(each));
  if (
    hasAny(
      [...earlier.filter(({ text }) => text !== "?"), ...tokens.slice(0, grounds < 0 ? undefined : grounds)],
      "NOT_CLAIMING",
    )
  )
    return [];
  if (!topicsOf(tokens, language).has("our-report") && !quotesOurReport(context)) return [];
  if (opening.mood === "fragment" && mention.tail.some(({ type }) => type === "word") && !has(mention.tail, "my", "me"))
    return [];
  const doubt = `It finds fault with a ${language.office}'s report, but does not say that it is a claim of error.`;
  return withAllusions([{ kind: "claim-of-error", doubt, whole: true }], context);
};

/** Which claim is answered, and so whose business it is, shows only in the record. */
export const readClaimAnswer: Reader = ({ facts, words, runsOn, tail }, { sentence }) => {
  const goesOn = facts.label
    ? tail[0]?.type === "word" && !tail[0].afterBreak
    : runsOn && has(words, "it", "this") && !has(words, "coe", "claim");
  if (goesOn) return [];
  if (facts.kind === "withdraw-claim") return [{ kind: "withdraw-claim" }];
  const [cites] = citationsIn(sentence.text);
  return [{ kind: "deny-claim", ...(cites && { cites }) }];
};
