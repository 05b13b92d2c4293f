import type { Announcement } from "../agora/announcement.js";
import { oneLine, shorten } from "../lib/layout.js";
import type { BlockContext } from "./block-context.js";
import type { Attempt, SentenceContext, Tabled } from "./context.js";
import { asidesOf, type Clause, has, hasAny, isIn, phrasesIn, qualifiersIn, withoutAsides } from "./grammar/index.js";
import { performedBySender } from "./performer.js";
import { provisoOf } from "./proviso.js";
import { withinQuestion } from "./questions.js";
import { doubted } from "./verdicts.js";

const LONGEST_TEXT = 1000;

export function announced({ doubt, ...action }: Attempt, context: SentenceContext): Announcement {
  const { sentence } = context;
  const text = shorten(oneLine(sentence.text), LONGEST_TEXT);
  const proviso = action.kind.startsWith("intend-") && provisoOf(context);
  const span: [number, number] = [sentence.start, sentence.end];
  return doubted({ ...action, certainty: "clear", text, span, ...(proviso && { proviso }) }, doubt);
}

/** The sentence's clauses, with any remark such as "TTttPF" that stands for one. */
export function clausesIn({ body, sentence, tokens }: SentenceContext): Clause[] {
  const words = withoutAsides(tokens);
  const remark = phrasesIn("remark", words).findLast(({ from, to, facts }) => {
    const rest = [...words.slice(0, from), ...words.slice(to)];
    if (!facts.whole) return !hasAny(rest, "ADVISING");
    return rest.every(
      ({ type, text, afterBreak }) => (type === "mark" && text !== "?") || text === "please" || afterBreak,
    );
  });
  if (!remark) return body.clauses(sentence);
  const { from, to, facts } = remark;
  // In "I do so, this time to the public forum", both halves say the one thing.
  const others = facts.whole ? [] : body.clauses(sentence).filter((clause) => clause.facts.kind !== "do-so");
  const parts = { lead: [], words: words.slice(from, to), tail: [], runsOn: false, qualifiers: qualifiersIn([]) };
  return [{ facts, mood: "done", ...parts }, ...others];
}

function isHedgedNearby({ body, index, tokens }: SentenceContext): boolean {
  const sentences = body.sentences();
  const earlier = sentences.slice(Math.max(0, index - 5), index);
  if (earlier.some((each) => phrasesIn("forethought", body.tokens(each)).length)) return true;
  const next = sentences[index + 1];
  const remarks = [...asidesOf(tokens), next ? body.tokens(next) : []];
  return remarks.some((words) => phrasesIn("afterthought", words).some(({ from }) => from <= 3));
}

/** The clause as the sentences that introduce it leave it: "Without 2 objections, I intend to do the following:". */
function withinBlocks(clause: Clause, { qualifiers: outer = [], listed }: BlockContext, tabled?: Tabled): Clause {
  const all = [...outer, clause.qualifiers];
  const conditions = [...new Set(all.flatMap((each) => each.conditions))];
  const facts = listed === "intended" && tabled ? { ...clause.facts, kind: tabled.intent } : clause.facts;
  return { ...clause, facts, qualifiers: Object.assign({}, ...all, { conditions }) };
}

/** An intent is for later by nature, and a claim of error may argue as it likes. */
function isExempt({ facts }: Clause): boolean {
  return facts.kind?.startsWith("intend-") || facts.kind === "claim-of-error";
}

/** "Tomorrow I resign", "For example, I register", "I'd like to resign if I ever can". */
function isUnreal(clause: Clause): boolean {
  const { facts, words, lead, qualifiers } = clause;
  if (has(words, "hereby") || isExempt(clause)) return false;
  const ahead = phrasesIn("qualifier", lead)
    .filter((phrase) => phrase.facts.later || phrase.facts.supposed)
    .some(({ from, to }) => to === lead.length || lead.slice(0, from).every((token) => isIn("OPENING", token)));
  if (facts.subject !== "wish" && facts.subject !== "progressive") return ahead && !has(lead, "effective");
  return Boolean(qualifiers.later || qualifiers.supposed || (qualifiers.unsettled && facts.kind !== "register"));
}

function reservation(clause: Clause, context: SentenceContext): string | undefined {
  const { facts, qualifiers, lead } = clause;
  if (qualifiers.onBehalfOf !== undefined) {
    return "It is done on someone else's behalf, and the record does not show the authority (R2466).";
  }
  if (qualifiers.unsettled && (facts.kind !== "claim-of-error" || has(lead, "if"))) {
    return "It depends on a condition that the record cannot settle.";
  }
  if ((qualifiers.later || qualifiers.supposed) && !isExempt(clause)) return "It may not be meant to take effect now.";
  if (facts.subject === "wish" && facts.kind !== "register") return "It is worded as a wish, not as an announcement.";
  if (withinQuestion(context)) return "It may only be part of a question.";
  return isHedgedNearby(context) ? "A remark beside it may take it back, or make it conditional." : undefined;
}

/** What one clause announces, with all that its sentence and blocks say of it. */
export function announcementsOf(found: Clause, blocks: BlockContext, context: SentenceContext): Announcement[] {
  const { tabled, actions } = context.language;
  if (blocks.listed === "intended" && found.facts.kind !== tabled?.action) return [];
  const clause = withinBlocks(found, blocks, tabled);
  const { facts, qualifiers } = clause;
  const reader = facts.kind && actions[facts.kind]?.read;
  const performed = reader && performedBySender(clause, blocks, context);
  if (!reader || !performed || isUnreal(clause) || withinQuestion(context) === "surely") return [];
  if (facts.onBehalfOf !== undefined) qualifiers.onBehalfOf = facts.onBehalfOf;
  const { onBehalfOf, conditions } = qualifiers;
  const terms = { ...(onBehalfOf ? { onBehalfOf } : {}), ...(conditions.length ? { conditions } : {}) };
  const attempts = reader(clause, context);
  if (attempts.length === 0) return [];
  const doubt = reservation(clause, context) ?? performed.doubt ?? clause.doubt ?? facts.doubt ?? blocks.doubt;
  return attempts.map((attempt) => ({
    ...announced({ ...attempt, doubt: doubt ?? attempt.doubt }, context),
    ...terms,
  }));
}
