// Whether the answer to a question is a yes or a no, and which of its words are left over to give a reason.
import { anyOf, CLAUSE_END, clausesOf, lengthAt, NAME, type Phrasing, type Stretch } from "./phrasing.js";

/** Words that may come before a yes, a no or a verb, and change nothing. */
export const LEAD_IN = `(?:${anyOf(
  "please|just|then|and|so|but|well|oh|ah|ugh|hmm+|ha(?:ha)?|oops|definitely|actually|therefore|unfortunately|alas|(?:that's|it's|that is|is) an?|is",
  "i(?:'m going to|'m gonna|'ll| will|'d| would| have to|'ll have to) (?:say|go with|rule)|(?:i'm )?afraid|sadly|i guess",
  "(?:i'm |i am )(?:going to|gonna|happy to)|i(?:'ll| will)? (?:have to|must)",
  "i think|i'd say|i'd|i'll|i will|i hereby|i|we|you can|you may|let's|go ahead and|feel free to|happy to",
)},? )*`;

export const THINGS =
  "call|bingo|claim(?: of error)?|coe|selection|board|objection|support|registration|message|mail|post|push|purchase|one|round";
/** What a ruling is about: "it", "Tansy's selection", "a new round". */
export const OBJECT = anyOf(
  `(?:${NAME}(?:'s?)?|the|this|that|his|her|their|eir|a)(?: new| next)? (?:${THINGS}|win|\\w+tion)`,
  `${NAME}'s (?!other|first|second|old|earlier|last|previous|next)[\\w-]+ (?:${THINGS})`,
  `${NAME}(?:'s?)?|it|that|this|them (?:all|both)|them|em|him|her|both(?: of (?:them|those))?|those(?: two| both)?`,
);
const SUBJECT = anyOf(
  OBJECT,
  "they all|they|all(?: five| four| \\d| of them)?(?: events)?|the events|everything|s?he|e",
);
const IS = "(?:'s|(?<=\\b(?:that|it|s?he))s|'re| is| are| was| were| looks?| seems?| sounds?)?";
const DOUBT = "(?:do not|don't|dont) think (?:that )?";
const DO_NOT = anyOf(
  `${DOUBT}(?:i|we|you) (?:can|should) `,
  "(?:do|can|will|would|should) not |(?:do|ca|wo|would|should)n'?t |cannot |never |no need to ",
  "(?:i'm |i am )?not going to ",
);
const DOES_NOT = "(?:(?:does|do|did|should)(?: not|n'?t)|(?:can't|cannot|won't)(?= count| stand))";

// What can be said of a matter. Each favourable form is a yes, and a no when it is negated. An unfavourable form that is
// negated, such as "not rejected", decides nothing.
const GOOD = "right|correct|valid|effective|fine|good|ok|okay|legit|genuine|true|clear enough";
const BAD = "wrong|mistaken|incorrect|invalid|ineffective|bogus|false";
const SUCCEED = "count|stand|work|succeed|win|happen|go through|check out";
const SUCCEEDS = "counts?|stands?|works|succeeds|wins|won|happened|goes through|checks? out|did|has a point";
const ALLOWED = "accepted|allowed|granted|upheld|(?<!\\b(?:i|we) )counted";
const ALLOWING = "(?:count|accept|allow)ing";
const REFUSING = "(?:reject|deny|dismiss|disallow|refus)ing";
const REFUSED = "rejected|denied|refused|dismissed|disallowed";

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

/** Patterns for the question's own words, which an answer may echo. */
export interface Echoes {
  /** "Open", from "Open a new round?". */
  verb?: string | undefined;
  /** "E is", from "Is e right?". */
  statement?: string | undefined;
}

type SignalPattern = [answer: Signal["answer"], by: Signal["by"], pattern: string, evenBeforeProse?: string];

/**
 * The first that matches is taken, and it must fill its clause. At the start of an answer, a pattern with a fourth part
 * may run straight on into whatever that part allows: "no he was joking".
 */
function patternsFor({ verb, statement }: Echoes): SignalPattern[] {
  const yesVerb = anyOf(YES_VERBS, ...(verb ? [verb] : []));
  const it = `(?:${SUBJECT})?`;
  // The matter may be named first: "Tansy's I'll count", "Quill no", "J.'s claim is a no".
  const asForIt = `(?:${OBJECT} (?=i\\b)${LEAD_IN})?`;
  const itIsA = `(?:${OBJECT}(?:'s| is| gets) an? |(?=§)${OBJECT} )?`;
  // Only the present tense rules. "It was rejected" may tell of a proposal.
  const itIs = `(?:(?:${OBJECT}|${THINGS})(?:'s| is| are)? )?`;
  const itShould = `(?:(?:${OBJECT}) )?(?:both )?(?:should|shall|will|is to|are to|can)`;
  const itShouldNot = `(?:${itShould} ?not|(?:${OBJECT} )?(?:should|ca|wo)n'?t)`;
  const isGood = `${it}(?: all| both)?${IS} ?(?:all |both |quite |perfectly |obviously |clearly )?(?:${GOOD})(?: to me| by me| with me)?`;
  const succeeds = `(?:${SUBJECT} )?(?:all |both )?(?:(?:really |clearly )?(?:should|does|did|can(?= count| stand| go)) (?:${SUCCEED})|(?:${SUCCEEDS}))`;
  // An echo must be a whole sentence, since "E is, I think, confused" begins with one.
  const echoes: SignalPattern[] = statement
    ? [
        ["no", "opinion", `${statement}(?: not|n'?t)(?=[.!;]|$| [-–—])`],
        ["yes", "opinion", `${statement}(?: indeed)?(?=[.!;]|$)`],
      ]
    : [];
  const prose = `(?= (?:${NAME}|s?he|e|they|it|its|that|this|the|there|you|your|we|i|his|her|eir|their|event \\d|(?:do|does|did|ca|could|is|was)n'?t|cannot|not|nothing|too|just|sorry|reject|deny|was|out|as|already|only)(?![a-z]))`;
  const newSentence = "(?= (?:s?he|e) )";
  return [
    ["no", "verb", `${asForIt}${DO_NOT}(?:${yesVerb}|bother|do|draw|resend|send)(?: ${OBJECT})?(?: again)?`, prose],
    ["no", "verb", `${asForIt}(?:i'm |i am )?(?:not ${ALLOWING}|${REFUSING})(?: ${OBJECT})?`],
    ["no", "verb", `${itIs}not (?:${ALLOWED})|${OBJECT} (?:is|are)n'?t (?:${ALLOWED})|${itIs}(?:${REFUSED})`],
    ["yes", "verb", `${asForIt}${yesVerb}(?: ${OBJECT})?`, `(?<=\\b(?:it|that|this|em))${prose}`],
    ["yes", "verb", `(?:i'm |i am )?${ALLOWING} (?!them)${OBJECT}|${itIs}(?:${ALLOWED})`],
    ["no", "verb", `${itShouldNot} be (?:${ALLOWED})|${itShould} be (?:${REFUSED})`],
    ["yes", "verb", `${itShould} be (?:${ALLOWED})`],
    ["yes", "verb", `let ${OBJECT} (?:count|stand|through|in|have \\w+)|give ${OBJECT}(?: \\S+){1,4}`],
    ["no", "verb", `${asForIt}(?:${NO_VERBS}|throw out)(?: ${OBJECT}(?=${CLAUSE_END}))?`, "(?= )"],
    [
      "yes",
      "word",
      "no (?:problem|objection)s?|why not|of course|go ahead|go for it|do(?: it| so| that)?|as suggested",
    ],
    ["yes", "word", "yes|yeah?|yeh|yep|yup|aye|ok|okay|sure", "(?= )"],
    ["yes", "word", `${itIsA}(?:yes|yeah|yep|yup)(?: (?:to|on|for) ${OBJECT})?|(?:i )?(?:think|believe) so`, prose],
    [
      "yes",
      "word",
      "y|ya|yah|agreed?|absolutely|indeed|lgtm|fair(?: enough| point)?|good (?:catch|point|idea)|\\+1|👍\\S*|✅",
    ],
    ["no", "word", `${itIsA}(?:no|nope|nah)(?: from me| there| (?:to|on|for) ${OBJECT})?`, prose],
    ["no", "word", "nope|nah", "(?= )"],
    ["no", "word", `n|no way|not really|${DOUBT}so|disagree|-1|👎\\S*|❌`],
    ["no", "word", "(?:absolutely|definitely|certainly|afraid|sadly|unfortunately|alas|think) not(?! so\\b| as\\b)"],
    ["no", "opinion", `${it}${IS}(?:n'?t| ?not) (?:${GOOD}|an? (?:win|call|objection|selection))`, newSentence],
    ["no", "opinion", `(?:${SUBJECT} )?${DOES_NOT} (?:${SUCCEED})|${DOUBT}(?:${isGood}|${succeeds})`],
    ["no", "opinion", `${it}${IS} ?(?:${BAD}|not an error|no error)`, newSentence],
    ["no", "opinion", `(?:${SUBJECT} )?fails|(?:the|${NAME}'s) (?:${THINGS}) failed|(?:they|it) (?:didn't|did not)`],
    ["no", "opinion", `(?:${SUBJECT} )?fails(?= for want of )`, "(?= )"],
    ["yes", "opinion", `(?:${it}${IS} ?an? (?:real |clear |(?:${GOOD}) )?|(?:${GOOD}) )(?:${THINGS}|win)`],
    ["yes", "opinion", isGood],
    ["yes", "opinion", `(?:looks?|seems?|sounds?) (?:${GOOD})(?: to me)?|${succeeds}`],
    ...echoes,
    ["no", "run-on", "no", `(?= (?!${NOT_A_REFUSAL})\\w)`],
  ];
}

/** Words that may close a verdict, and change nothing. */
const VERDICT_END = `(?: (?:too|as well|either|anyway|after all|this time))?${CLAUSE_END}`;
const POINTED = /§|\b(?:s?he|e|counts?|stands?|fails|failed)\b/;
const GAP = /(?:[\s,;:!.–—()-]|\b(?:please|thanks|sorry|i'm afraid)\b(?=[\s,.!]|$))+/y;

export function signalsIn(
  phrasing: Phrasing,
  echoes: Echoes = {},
): { opening: Signal[]; later: Signal[]; rest: number } {
  const { plain } = phrasing;
  const patterns = patternsFor(echoes);
  const signalAt = (start: number, isOpening: boolean): Signal | undefined => {
    for (const [answer, by, pattern, beforeProse] of patterns) {
      const end = isOpening && beforeProse ? anyOf(VERDICT_END, beforeProse) : VERDICT_END;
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
