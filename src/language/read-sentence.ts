// What one sentence may announce, for each office.
import { oneLine, shorten } from "../lib/layout.js";
import type { Sentence } from "../mime/text/blocks.js";
import { type Candidate, readClause, readHint, readMention } from "./attempts.js";
import type { Place } from "./author-text.js";
import type { Language, SentenceContext } from "./context.js";
import { type Clause, mayHold } from "./grammar/index.js";
import {
  clausesIn,
  hintsIn,
  isDone,
  type JudgedClause,
  type JudgedHint,
  type JudgedMention,
  mentionsIn,
} from "./judged.js";
import type { Decided } from "./message.js";
import type { Decision } from "./performed/decide.js";

export interface SentenceReading {
  place: Place;
  /** A list for each office, in the order of the languages. */
  candidates: Candidate[][];
  /** If it says "TTttPF" or the like: the decision on that. */
  republishing: Decision | undefined;
  /** The same as `candidates`, from its hints. */
  guesses(): Candidate[][];
  decisions(): Decided[];
}

/** What every sentence of a message is read with. */
export interface MessageSetting extends Pick<SentenceContext, "subject" | "sources" | "inContext"> {
  languages: readonly Language[];
}

/** These tests find only that a verb's doer is unclear, which the looser reading of a mention may make out. */
const DOER_UNCLEAR = ["not-the-sender", "no-subject", "only-named", "subordinate", "doer-unnamed"];

/** Whether the grammar has the whole sense of a clause, so that no mention inside it can mean anything more. */
function isUnderstood(clause: JudgedClause): boolean {
  const { facts, runsOn, decision } = clause;
  if (DOER_UNCLEAR.includes(decision.test)) return facts.subject !== undefined && !facts.informal;
  const inPart = facts.vague || facts.needsTopic || facts.pronoun || facts.partial || (runsOn && !facts.complete);
  return !isDone(clause) || !inPart;
}

const offsetOf = ({ words }: Clause): number => words[0]?.offset ?? 0;

const overlap = (one: Clause, other: Clause): boolean =>
  one.words.some(({ offset }) => other.words.some((word) => word.offset === offset));

/** A clause that these tests deny is still worth the officer's eye, if the message has all of its particulars. */
const CAN_BE_OUTWEIGHED = ["another-time", "after-a-label", "reported"];

function doubtfulIfWhole(mention: JudgedMention, { decision }: JudgedClause): JudgedMention {
  const reason = "It gives the particulars, but may not be meant to act now.";
  const doubt: Decision = { verdict: "doubtful", test: decision.test, reason };
  return { ...mention, decision, ifWhole: mention.ifWhole.verdict === "performed" ? doubt : mention.ifWhole };
}

/** The mentions that the sentence's clauses leave unexplained. */
function freeMentions(
  { body, sentence }: Place,
  clauses: readonly JudgedClause[],
  inContext: boolean,
): JudgedMention[] {
  if (!inContext && !mayHold(sentence.text, "mentioned_anywhere")) return [];
  // An intent or a claim of error may go on to speak of anything.
  const arguing = clauses.find((clause) => clause.facts.argues && isDone(clause));
  return mentionsIn(body, sentence)
    .filter((mention) => !arguing || offsetOf(mention) < offsetOf(arguing))
    .flatMap((mention) => {
      const holder = clauses.find((clause) => overlap(clause, mention) && isUnderstood(clause));
      if (!holder) return mention;
      return holder.facts.informal && CAN_BE_OUTWEIGHED.includes(holder.decision.test)
        ? doubtfulIfWhole(mention, holder)
        : [];
    });
}

/** A sentence with a clause that was understood needs no guess, whether or not that clause was performed. */
function freeHints(place: Place, clauses: readonly JudgedClause[]): JudgedHint[] {
  if (!mayHold(place.sentence.text, "hint")) return [];
  const isSettled = (clause: JudgedClause): boolean =>
    isDone(clause) ? isUnderstood(clause) : Boolean(clause.facts.subject);
  return clauses.some(isSettled) ? [] : hintsIn(place);
}

export function passedOver({ text }: Sentence): Decided {
  return { sentence: shorten(oneLine(text.slice(0, 400)), 200), verdict: "not performed", test: "in-a-text" };
}

export function readSentence(
  place: Place,
  { languages, subject, sources, inContext }: MessageSetting,
): SentenceReading {
  const clauses = clausesIn(place.body, place.sentence);
  const mentions = freeMentions(place, clauses, inContext);
  const forEachOffice = <C extends Clause>(
    found: readonly C[],
    read: (one: C, context: SentenceContext) => Candidate[],
  ) =>
    languages.map((language, at) => {
      const context: SentenceContext = { language, subject, sources, inContext, ...place };
      // Citizenship is the same for every office, so only the first reads it.
      const isOurs = ({ facts }: Clause): boolean => at === 0 || !/^(?:de)?register$/.test(facts.kind ?? "");
      return found.filter(isOurs).flatMap((one) => read(one, context));
    });
  const mentioned = forEachOffice(mentions, readMention);
  const candidates = forEachOffice(clauses, readClause).map((worded, at) => [...worded, ...(mentioned[at] ?? [])]);
  let hints: JudgedHint[] = [];
  const guesses = (): Candidate[][] => {
    hints = candidates.flat().length > 0 ? [] : freeHints(place, clauses);
    return forEachOffice(hints, readHint);
  };
  const decided = (clause: JudgedClause | JudgedHint): Decided => {
    const { verdict, test } = candidates.flat().find((each) => each.clause === clause)?.decision ?? clause.decision;
    const words = shorten(oneLine(clause.words.map(({ written }) => written).join(" ")), 100);
    return { ...passedOver(place.sentence), words, kind: clause.facts.kind, verdict, test };
  };
  const republishing = clauses.find((clause) => clause.facts.kind === "republish" && isDone(clause))?.decision;
  const decisions = (): Decided[] => [...clauses, ...mentions, ...hints].map(decided);
  return { place, candidates, republishing, guesses, decisions };
}
