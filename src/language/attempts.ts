// From a judged clause or mention to what it announces for one office.
import type { Announcement } from "../agora/announcement.js";
import { oneLine, shorten } from "../lib/layout.js";
import { type ReadAction, type Reader, readWithoutParticulars, type SentenceContext } from "./context.js";
import { type Clause, isElsewhere, isIn, isOnlyElsewhere, isWord, topicsOf } from "./grammar/index.js";
import { isDone, type JudgedClause, type JudgedHint, type JudgedMention } from "./judged.js";
import type { Decision } from "./performed/decide.js";
import { provisoOf } from "./proviso.js";
import { quoteTopics, speaksOfOurs } from "./surroundings.js";
import { doubted } from "./verdicts.js";

const LONGEST_TEXT = 1000;
const ANOTHERS_RECORD = "It depends on a condition that this office's record cannot settle.";

/** An announcement, and how it came to be read. */
export interface Candidate {
  announcement: Announcement;
  clause: Clause;
  decision: Decision;
  /**
   * `worded`: a clause names the action. `loose`: a clause may, and a mention can do better. `mentioned`: a mention
   * stands in words that do it. `whole`: it counts only because the message has all of the particulars.
   */
  footing: "worded" | "loose" | "mentioned" | "whole";
  /** It may be someone else's action, so it repeats none of the sender's own. */
  forAnother?: boolean;
}

export function announced(
  attempt: ReadAction,
  { qualifiers }: Clause,
  decision: Decision,
  context: SentenceContext,
): Announcement {
  const { doubt, doubtAbout, loose: _loose, whole: _whole, ...action } = attempt;
  const { sentence, body, language } = context;
  const { onBehalfOf, conditions, askedOf } = qualifiers;
  const proviso = action.kind.startsWith("intend-") && provisoOf(context);
  // A petition's request may follow in a sentence of its own.
  const sequel =
    action.kind === "petition" && sentence.text.endsWith(":") ? body.sentences()[sentence.index + 1] : null;
  const announcement: Announcement = {
    ...action,
    certainty: "clear",
    text: shorten(oneLine(`${sentence.text} ${sequel?.text ?? ""}`), LONGEST_TEXT),
    span: [sentence.start, sentence.end],
    ...(proviso && { proviso }),
    ...(onBehalfOf && { onBehalfOf }),
    ...(conditions.length > 0 && { conditions }),
    // Citizenship is the same for every office.
    ...(!/^(?:de)?register$/.test(action.kind) && { office: language.id }),
  };
  const foreign = askedOf.some((office) => office !== language.id) ? ANOTHERS_RECORD : undefined;
  if (decision.test === "for-another") return doubted({ ...announcement, doubtAbout: "actor" }, decision.reason);
  const firstDoubt = decision.reason ?? foreign;
  if (firstDoubt) return doubted(announcement, firstDoubt);
  return doubted({ ...announcement, ...(doubtAbout && { doubtAbout }) }, doubt);
}

/** "I push it" is clear only if its own sentence or its quote names the office's business, and doubtful if the message does. */
function readPronoun(read: Reader, clause: Clause, context: SentenceContext): ReadAction[] {
  const { language, tokens } = context;
  const topics = topicsOf(tokens, language);
  const goesOn =
    clause.runsOn || (isWord(clause.tail[0], "for", "to", "on", "through") && isIn("VERBS", clause.words.at(-1)));
  if (goesOn || !speaksOfOurs(context) || (isElsewhere(topics) && !topics.has("business"))) return [];
  const quoted = quoteTopics(context);
  const isNamed = topics.has("business") || (quoted.has("business") && !isElsewhere(quoted));
  const doubt = isNamed ? undefined : `It does not say that it is ${language.business} business.`;
  return read(clause, context).map((attempt) => ({ ...attempt, doubt: attempt.doubt ?? doubt }));
}

export function readClause(clause: JudgedClause, context: SentenceContext): Candidate[] {
  const { facts } = clause;
  const wording = facts.kind && context.language.actions[facts.kind];
  // In "I push the boulder proposal", the office's noun only describes another.
  const describes = facts.owner && !facts.argues && isWord(clause.tail[0], "rule", "proposal", "report");
  if (!wording || !isDone(clause) || describes) return [];
  const [{ read = readWithoutParticulars }, { decision }] = [wording, clause];
  return (
    facts.pronoun && facts.kind !== "intend" && !facts.target
      ? readPronoun(read, clause, context)
      : read(clause, context)
  ).map((attempt) => {
    const isLoose =
      decision.verdict === "doubtful" ? /^(?:doer-unnamed|loose-wording)$/.test(decision.test) : attempt.loose;
    return {
      announcement: announced(attempt, clause, decision, context),
      clause,
      decision,
      footing: isLoose ? "loose" : "worded",
      forAnother: ["on-behalf", "for-another", "perhaps-anothers-words"].includes(decision.test),
    };
  });
}

export function readMention(mention: JudgedMention, context: SentenceContext): Candidate[] {
  const wording = mention.facts.kind && context.language.actions[mention.facts.kind];
  const read = wording?.readMention ?? (isDone(mention) ? (wording?.read ?? readWithoutParticulars) : undefined);
  if (!wording || !read || mention.ifWhole.verdict === "not performed") return [];
  return read(mention, context).flatMap((attempt): Candidate[] => {
    const decision = attempt.whole ? mention.ifWhole : mention.decision;
    if (decision.verdict === "not performed") return [];
    const footing =
      (mention.decision.verdict === "performed" && !mention.facts.weak) || !attempt.whole ? "mentioned" : "whole";
    return [{ announcement: announced(attempt, mention, decision, context), clause: mention, decision, footing }];
  });
}

export function readHint(hint: JudgedHint, context: SentenceContext): Candidate[] {
  const { facts, decision } = hint;
  const wording = facts.kind && context.language.actions[facts.kind];
  const isAnothers = facts.owner !== undefined && facts.owner !== context.language.id;
  if (!wording || isAnothers || !isDone(hint) || (facts.needsTopic && !speaksOfOurs(context))) return [];
  if (isOnlyElsewhere(topicsOf([...hint.lead, ...hint.words, ...hint.tail], context.language))) return [];
  return (wording.readHint ?? readWithoutParticulars)(hint, context).map((attempt) => ({
    announcement: announced(attempt, hint, decision, context),
    clause: hint,
    decision,
    footing: "loose",
  }));
}
