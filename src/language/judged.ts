// A sentence's clauses and mentions, each with the decision whether it is performed. All offices share these.
import memoize from "lodash/memoize.js";
import once from "lodash/once.js";
import type { Sentence } from "../mime/text/blocks.js";
import type { AuthorText, Place } from "./author-text.js";
import { type BlockContext, blockContextOf } from "./block-context.js";
import { type Clause, type Mention, mentionsOf, remarkOf, type VerbClause, verbClausesOf } from "./grammar/index.js";
import { type Decision, decide, TESTS_FOR_HINTS, TESTS_FOR_MENTIONS, TESTS_FOR_VERBS } from "./performed/decide.js";
import type { Strength } from "./performed/test.js";
import { remembered } from "./remembered.js";

export interface JudgedClause extends VerbClause {
  decision: Decision;
}

export interface JudgedHint extends Mention {
  decision: Decision;
}

export interface JudgedMention extends Mention {
  /** Taken by itself. */
  decision: Decision;
  /** If the message has the whole of the action's particulars. */
  ifWhole: Decision;
}

export const isDone = ({ decision }: { decision: Decision }): boolean => decision.verdict !== "not performed";

function perSentence<T>(read: (place: Place) => T): (body: AuthorText, sentence: Sentence) => T {
  const inText = remembered((body: AuthorText) => memoize((sentence: Sentence) => read(body.place(sentence))));
  return (body, sentence) => inText(body)(sentence);
}

export const blocksAround = perSentence(({ body, sentence }) => blockContextOf(sentence, body));

/** The clause as the sentences that introduce it leave it: "Without 2 objections, I intend to do the following:". */
function withinBlocks<C extends Clause>(clause: C, { qualifiers: outer = [], listed }: BlockContext): C {
  const all = [...outer, clause.qualifiers];
  const conditions = [...new Set(all.flatMap((each) => each.conditions))];
  const qualifiers = Object.assign({}, ...all, { conditions, askedOf: all.flatMap(({ askedOf }) => askedOf) });
  const { facts } = clause;
  if (facts.onBehalfOf !== undefined) qualifiers.onBehalfOf = facts.onBehalfOf;
  const isIntent = listed === "intended" && facts.intended !== undefined && facts.intended === facts.kind;
  return { ...clause, facts: isIntent ? { ...facts, kind: "intend", argues: true } : facts, qualifiers };
}

/** Many clauses are of no office that is switched on, so a decision is made only when it is first asked for. */
function judged(clauses: readonly VerbClause[], place: Place): JudgedClause[] {
  const blocks = blocksAround(place.body, place.sentence);
  return clauses.map((found) => {
    const clause = withinBlocks(found, blocks);
    const decision = once(() => decide(TESTS_FOR_VERBS, clause, { blocks, ...place })("plain"));
    return {
      get decision() {
        return decision();
      },
      ...clause,
    };
  });
}

export const clausesIn = perSentence((place): JudgedClause[] => {
  const remark = remarkOf(place.tokens);
  if (remark?.facts.alone) return judged([remark], place);
  // In "I do so, this time to the public forum", both halves say the one thing.
  const clauses = verbClausesOf(place.tokens, "clause").filter(({ facts }) => !remark || facts.kind !== "do-so");
  return judged(remark ? [remark, ...clauses] : clauses, place);
});

/** The deeds that the evidence looks for. */
export const notedIn = (place: Place): JudgedClause[] => judged(verbClausesOf(place.tokens, "noted"), place);

export const mentionsIn = perSentence((place): JudgedMention[] => {
  const blocks = blocksAround(place.body, place.sentence);
  return mentionsOf(place.tokens, place.body.ownNames(), "mention").map((found) => {
    const mention = withinBlocks(found, blocks);
    const decisionIf = decide(TESTS_FOR_MENTIONS, mention, { blocks, ...place });
    const strength: Strength = mention.facts.weak ? "weak" : "plain";
    return { decision: decisionIf(strength), ifWhole: decisionIf("whole"), ...mention };
  });
});

export function hintsIn(place: Place): JudgedHint[] {
  const blocks = blocksAround(place.body, place.sentence);
  return mentionsOf(place.tokens, place.body.ownNames(), "hint").map((found) => {
    const hint = withinBlocks(found, blocks);
    return { ...hint, decision: decide(TESTS_FOR_HINTS, hint, { blocks, ...place })("weak") };
  });
}

/** Every action that a text does or speaks of. */
export const clausesInText = remembered((body: AuthorText): JudgedClause[] =>
  body.opening().flatMap((sentence) => clausesIn(body, sentence)),
);

export const mentionsInText = remembered((body: AuthorText): JudgedMention[] =>
  body.opening().flatMap((sentence) => (blocksAround(body, sentence).inert ? [] : mentionsIn(body, sentence))),
);
