// Whether the answer to a question is a yes or a no, and which of its words are left over to give a reason.
import { anyOf, CLAUSE_END, clausesOf, lengthAt, NAME, type Phrasing, type Stretch } from "./phrasing.js";

/** Words that may come before a yes, a no or a verb, and change nothing. */
export const LEAD_IN = `(?:${anyOf(
  "please|just|then|and|so|but|well|oh|ah|ugh|hmm+|ha(?:ha)?|oops|definitely|actually|(?:that's|it's|that is|is) an?|is",
  "i(?:'m going to|'m gonna|'ll| will|'d| would| have to|'ll have to) (?:say|go with|rule)|(?:i'm )?afraid|sadly|i guess",
  "i think|i'd say|i'd|i'll|i hereby|i|we|you can|let's|go ahead and|feel free to",
)},? )*`;

const THINGS =
  "call|claim|coe|selection|board|objection|support|registration|message|mail|post|push|purchase|one|round";
/** What a ruling is about: "it", "Tansy's selection", "a new round". */
export const OBJECT = anyOf(
  `(?:${NAME}(?:'s?)?|the|this|that|his|her|their|eir|a)(?: new| next)? (?:${THINGS}|win|\\w+tion)`,
  `${NAME}(?:'s?)?|it|that|this|them all|them|em|him|her|both`,
);
const SUBJECT = anyOf(
  OBJECT,
  "they all|they|all(?: five| four| \\d| of them)?(?: events)?|the events|everything|s?he|e",
);
const NOT = `${anyOf(
  "(?:do not|don't|dont)(?: think (?:i|we|you) (?:can|should))?",
  "never|can't|cannot|won't|shouldn't|no need to",
)} `;
const IS = "(?:'s|'re| is| are| was| were| looks?| seems?| sounds?)?";
const GOOD = "right|correct|valid|fine|good|ok|okay|legit|genuine|true|clear enough";
const BAD = "wrong|mistaken|incorrect|invalid|bogus|false";
const WORKS = "counts?|stands?|checks? out|happened|did|wins|won|has a point";

/** After "no", these make a phrase that refuses nothing. */
const NOT_A_REFUSAL =
  "problem|objection|idea|clue|doubt|reason|harm|worr|issue|need|rush|comment|opinion|change|question|one\\b";

const YES_VERBS = "accept(?:ed)?|count|allow|approved?|confirm(?:ed)?|grant(?:ed)?|uphold|apply|register|take";
const NO_VERBS = "reject(?:ed)?|deny|denied|decline|refuse|dismiss|ignore|disregard|disallow|void";

export interface Signal extends Stretch {
  answer: "yes" | "no";
  /**
   * A `verb` orders something, a `word` is a bare yes or no, and an `opinion` says that something is right or wrong. A
   * `run-on` is a "no" that may belong to the next word: "no round was over" could give either of two opposite reasons.
   */
  by: "verb" | "word" | "opinion" | "run-on";
  /** It names a person or an outcome. "E is right" can mean only one thing, but "it is right" could be said of anything. */
  isPointed: boolean;
}

type SignalPattern = [answer: Signal["answer"], by: Signal["by"], pattern: string, evenBeforeProse?: string];

/**
 * The first that matches is taken, and it must fill its clause. At the start of an answer, a pattern with a fourth part
 * may run straight on into whatever that part allows: "no he was joking".
 */
function patternsFor(ownVerb: string | undefined): SignalPattern[] {
  const yesVerb = anyOf(YES_VERBS, ...(ownVerb ? [ownVerb] : []));
  const prose = `(?= (?:${NAME}|s?he|e|they|it|its|that|this|the|there|you|your|we|i|his|her|eir|their|event \\d|don't|can't|not|too|just|sorry|reject|deny|cant|cannot|dont|doesnt|doesn't|isn't|wasn't|was|out|as|already|only)(?![a-z]))`;
  return [
    ["no", "verb", `${NOT}(?:${yesVerb}|bother|do|draw|resend|send)(?: ${OBJECT})?(?: again)?`, prose],
    ["yes", "verb", `${yesVerb}(?: ${OBJECT})?(?: anyway| too| as well)?`, `(?<=\\b(?:it|that|this|em))${prose}`],
    ["yes", "verb", `let ${OBJECT} (?:count|stand|through|in|have \\w+)|give ${OBJECT}(?: \\S+){1,4}`],
    ["no", "verb", `(?:${NO_VERBS}|throw out)(?: ${OBJECT}(?=${CLAUSE_END}))?`, "(?= )"],
    [
      "yes",
      "word",
      "no (?:problem|objection)s?|why not|of course|go ahead|go for it|do(?: it| so| that)?|as suggested",
    ],
    ["yes", "word", "yes|yeah|yep|yup|aye|ok|okay|sure", "(?= )"],
    [
      "yes",
      "word",
      "y|agreed?|absolutely|indeed|lgtm|fair(?: enough| point)?|good (?:catch|point|idea)|\\+1|👍\\S*|✅",
    ],
    ["no", "word", "(?:no|nope|nah)(?: from me| there| on that(?: one)?)?", prose],
    ["no", "word", "nope|nah", "(?= )"],
    ["no", "word", "n|no way|not really|(?:absolutely|definitely|certainly|afraid) not|disagree|-1|👎\\S*|❌"],
    ["no", "opinion", `(?:${SUBJECT})?${IS}(?:n't| not|^not| ?not) (?:${GOOD}|an? (?:win|call|objection|selection))`],
    ["no", "opinion", `(?:${SUBJECT} )?(?:doesn't|does not|don't|shouldn't|didn't|did not) (?:count|stand|happen|win)`],
    ["no", "opinion", `(?:${SUBJECT})?${IS} ?(?:${BAD}|not an error|no error)|(?:they|it) (?:didn't|did not)`],
    ["no", "verb", `(?:the )?(?:${THINGS}) (?:is )?(?:denied|rejected)`],
    ["yes", "verb", `(?:the )?(?:${THINGS}) (?:is )?(?:accepted|allowed|granted)`],
    ["yes", "opinion", `(?:(?:${SUBJECT})?${IS} ?an? (?:real |clear |(?:${GOOD}) )?|(?:${GOOD}) )(?:${THINGS}|win)`],
    ["yes", "opinion", `(?:${SUBJECT})?(?: all)?${IS} ?(?:all |quite )?(?:${GOOD})(?: to me| by me| with me)?`],
    [
      "yes",
      "opinion",
      `(?:looks?|seems?|sounds?) (?:${GOOD})(?: to me)?|(?:${SUBJECT} )?(?:all )?(?:should )?(?:${WORKS})(?: too| as well)?`,
    ],
    ["no", "run-on", "no", `(?= (?!${NOT_A_REFUSAL})\\w)`],
  ];
}

const POINTED = /§|\b(?:s?he|e|counts?|stands?)\b/;
const GAP = /(?:[\s,;:!.–—()-]|\b(?:please|thanks|sorry|i'm afraid)\b(?=[\s,.!]|$))+/y;

/** `ownVerb` is a pattern for the question's own, such as "open" in "Open a new round?". */
export function signalsIn(phrasing: Phrasing, ownVerb?: string): { opening: Signal[]; later: Signal[]; rest: number } {
  const { plain } = phrasing;
  const patterns = patternsFor(ownVerb);
  const signalAt = (start: number, isOpening: boolean): Signal | undefined => {
    for (const [answer, by, pattern, beforeProse] of patterns) {
      const end = isOpening && beforeProse ? anyOf(CLAUSE_END, beforeProse) : CLAUSE_END;
      const length = lengthAt(new RegExp(`${LEAD_IN}(?:${pattern})${end}`, "uy"), plain, start);
      if (length === 0) continue;
      const isPointed = POINTED.test(plain.slice(start, start + length));
      return { answer, by, isPointed, start, end: start + length };
    }
    return undefined;
  };
  const opening: Signal[] = [];
  let rest = plain.startsWith("-1") ? 0 : lengthAt(GAP, plain, 0);
  for (let signal = signalAt(rest, true); signal; signal = signalAt(rest, true)) {
    // If the answer has already said yes or no, a further "no" that runs on is the start of its reason.
    if (signal.by === "run-on" && opening.length > 0) break;
    opening.push(signal);
    rest = signal.end + lengthAt(GAP, plain, signal.end);
  }
  const later = clausesOf(phrasing).flatMap(({ start }) => (start > rest && signalAt(start, false)) || []);
  return { opening, later, rest: opening.length > 0 ? rest : 0 };
}

/**
 * Undefined if there is no signal, and "both" if they conflict. An opinion counts where nothing firmer does. A pointed
 * one also counts against a bare yes or no, as in "no, e is right".
 */
export function stanceOf(signals: Signal[]): Signal["answer"] | "both" | undefined {
  const firm = signals.filter(({ by }) => by !== "opinion");
  const isBare = firm.every(({ by }) => by === "word");
  const counted = firm.length > 0 ? signals.filter((one) => firm.includes(one) || (isBare && one.isPointed)) : signals;
  // "Yes, reject it" is a rejection.
  const rejects = counted.some(({ answer, by }) => answer === "no" && by === "verb");
  const answers = new Set(
    counted.flatMap(({ answer, by }, place) => (rejects && by === "word" && place === 0 ? [] : answer)),
  );
  return answers.size > 1 ? "both" : [...answers][0];
}
