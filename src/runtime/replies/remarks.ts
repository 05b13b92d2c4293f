// What the officer says of a brief as a whole: an approval, a courtesy, or something that gives the bot pause.
import { CONDITIONS, RETRACTIONS } from "./hedges.js";
import { anyOf, clausesOf, lengthAt, NAME, type Phrasing, type Stretch } from "./phrasing.js";

const DRAFT_NAMES = String.raw`(?:draft )?d\d+(?:(?: and| &)? d\d+)*`;
const TEXTS = "reports?|drafts?|announcements?|win|winner|denial|revision|answers?|repl(?:y|ies)|draws|rest|lot";
const THE_TEXT = anyOf(
  `(?:all |both )?(?:the |this |that |this week's |my |your )?(?:weekly |two )?(?:${TEXTS})(?: ${DRAFT_NAMES})?`,
  "it all|it|them all|them both|them|both(?: of them)?|all of (?:it|them)|all|everything(?: else)?",
  DRAFT_NAMES,
  "this(?: one)?|that",
);
const GO_OUT = "(?:go|be (?:sent|published|posted))(?: out)?";
const GOOD = "good|fine|great|right|correct|ok|okay|accurate|alright|all right|perfect|in order|spot on";

/**
 * Each clause is matched against these from left to right, and has the first kind listed among the phrases that make it
 * up. A clause with any other word in it is of no kind, and so is never an approval.
 */
const PHRASES = {
  approval: anyOf(
    `(?:(?:${THE_TEXT})(?: is|'s| are)? )?(?:ap+r+o+ved?|apporved?|approce)(?: ${THE_TEXT})?`,
    `(?:publish|send|ship|post|announce|release|put)(?: out)?(?: ${THE_TEXT})?(?: out| off| away| up)`,
    `(?:publish|send|ship|post|announce|release)(?: out)?(?: ${THE_TEXT})?(?: to the list)?`,
    `(?:(?:${THE_TEXT})(?: is|'s| are)? )?(?:${GOOD}|ready|clear) to (?:go(?: out)?|send|publish|post|ship)`,
    `(?:${THE_TEXT}) (?:can|may)(?: now| then| both)? ${GO_OUT}|(?:i'm |i am )?(?:happy|content) for ${THE_TEXT} to ${GO_OUT}`,
    `go ahead(?: with ${THE_TEXT})?|go for it`,
    "go|(?:out|off) it goes|let it go out|you have my approval",
  ),
  verdict: anyOf(
    `(?:${THE_TEXT} )?(?:all |both )?(?:looks?|seems?|reads|sounds|is|are) (?:all |very )?(?:${GOOD})`,
    `(?:${THE_TEXT})(?:'s)?(?: all)? (?:${GOOD})|lgtm|(?:fine|ok|good|works) (?:by|with|for) me`,
    `(?:i'm )?happy with ${THE_TEXT}`,
  ),
  assent: "yes|yep|yeah|yup|ok|okay|sure|fine|alright|all right|right",
  courtesy: anyOf(
    "(?:many )?(?:thanks|thank you|thx|ty|ta|cheers)(?: a lot| so much| very much| again| as (?:always|ever)| all)?(?: (?:for|to) .*)?",
    "(?:sorry|apologies)(?: .*\\b(?:late|delay|slow|sooner|earlier|busy|wait|typos|brevity).*)?",
    "(?:good )?(?:morning|afternoon|evening)|(?:hi|hello|hey|dear)(?: there| all| again| sir(?: or madam)?)?|(?:mr )?(?:collar|bot)",
    "(?:all the |kind |warm )?(?:best|regards)(?: wishes| regards)?|yours(?: \\w+ly)?|sincerely|warmly|take care|have a (?:good|nice|great|lovely) \\w+|see you .*",
    "(?:good|nice|great) (?:work|job|one|stuff)|well (?:done|played).*|(?:good|bad|hard|tough) luck.*|welcome .*|poor §+|(?:but )?(?:i think )?you got .* right|congrat\\w+.*",
    "great|perfect|good|lovely|brilliant|awesome|excellent|nice|cool|wow|ooh|ha(?:ha)?|ugh|oops|oh|ah|argh|well|phew",
    "no (?:other |further )?(?:change|note|edit|comment|issue|problem|objection|complaint|correction)s?(?: needed| from me| here| this week)?",
    "nothing (?:else |more |further )?(?:to add|to change|from me|else)(?: from me| this week)?",
    "(?:can't|don't|didn't) (?:see|find|spot) anything wrong(?: with it)?",
    `(?:i've |i have )?(?:had a look|checked|read|looked|reviewed|verified|skimmed)(?: over| at| through)?(?: ${THE_TEXT})?(?: over| through)?`,
    "(?:here are )?(?:my )?(?:answers|rulings)(?: are)?(?: below| inline| as follows)?|see below|\\[[x✓]\\] .*|that's (?:all|it|everything|the lot)|done",
    "for publication|as (?:is|it is|it stands|written|drafted)|to me|from me",
    "with (?:those|these|that|the above|the|my)(?: answers| changes| rulings)?(?: in| included| worked in| incorporated)?",
    // The brief tells of a failed call, and asks nothing about it.
    "agreed? (?:that |with |on )?(?:the|§+'s) (?:failed call|call (?:failed|fails))",
    "please|pls|kindly|just|and|so|then|otherwise|other than that|apart from that|now|too|as well|also|anyway|as usual",
    "i hereby|i said|i meant|i|you can|you may|feel free to|let's|happy to|happy for you to",
    NAME,
  ),
};
const KINDS = Object.entries(PHRASES).map(([kind, pattern]) => ({
  kind: kind as keyof typeof PHRASES,
  pattern: new RegExp(`(?:${pattern})(?![^\\s])`, "y"),
}));
const DECORATION = /[👍👌🙏🙂😊😀🎉✅✔☑🚀*_~"“”]|\p{Emoji_Modifier}|\uFE0F|(?<!\w)-+(?!\w)|(?<=^|\s)-/gu;
const LONGEST_CLAUSE = 200;

export interface SortedClause extends Stretch {
  kind: keyof typeof PHRASES | "other";
}

function kindOf(clause: string): SortedClause["kind"] {
  const words = clause.replace(DECORATION, " ").replace(/\s+/g, " ").trim();
  if (words.length > LONGEST_CLAUSE) return "other";
  let strongest = KINDS.length - 1;
  for (let position = 0; position < words.length; ) {
    const lengths = KINDS.map(({ pattern }) => lengthAt(pattern, words, position));
    const longest = Math.max(...lengths);
    if (longest === 0) return "other";
    strongest = Math.min(strongest, lengths.indexOf(longest));
    position += longest + 1;
  }
  return KINDS[strongest]?.kind ?? "other";
}

export const readClauses = (phrasing: Phrasing): SortedClause[] =>
  clausesOf(phrasing).map((span) => ({ ...span, kind: kindOf(phrasing.plain.slice(span.start, span.end)) }));

export const isCourtesy = (phrasing: Phrasing): boolean =>
  readClauses(phrasing).every(({ kind }) => kind === "courtesy");

const RESERVATION = new RegExp(
  String.raw`\?(?!\w)|\.\.|…|👎|❌|\b${anyOf(
    CONDITIONS,
    RETRACTIONS,
    "if|once|till|pending|^next week|^in \\w+ (?:hours?|days?)",
    "wait|hold|hang on|stop|cancel|ignore|disregard|scratch|kidding|publish\\w*|send|approv\\w+|can you|please \\w+",
    "change[sd]?|fix\\w*|add\\w*|remov\\w+|delete|drop|replace|update|edit|amend|correct|reword|rename|swap",
    "include|mention|leave out|take out|typos?|wrong|incorrect|missing|mistake|error|\\w*spel\\w+",
  )}\b`,
  "u",
);
/** These are as common in small talk as in a reservation. */
const MILD_RESERVATION = new RegExp(
  String.raw`\b${anyOf(
    "when|after|before|first|later|tomorrow|tonight|yet|so far|on \\w+day|let me|without",
    "no|nope|not|never|cannot|dont|\\w+n't|but|except|though|although|however|instead|actually|only",
    "maybe|perhaps|might|would|should|could|must|needs?|make|move|put|say|note",
  )}\b`,
);
/** A remark on a player, a figure or a part of the text may be a correction, however mildly it is put. */
const ON_THE_TEXT = /§|¤|\d|\b(?:draft|report|date|line|name|section|table|list|title|fingerprint|height|slope)s?\b/;

/**
 * Whether a remark negates, sets a condition, asks a question or may want a change. What opens a mail, above its answers,
 * is far from the approval and is usually small talk, so there it takes plainer words.
 */
export const isReservation = (plain: string, isOpening = false): boolean =>
  RESERVATION.test(plain) || ON_THE_TEXT.test(plain) || (!isOpening && MILD_RESERVATION.test(plain));

/** Below a signature, a motto may say anything. Only an afterthought counts there. */
export const isAfterthought = (plain: string): boolean =>
  new RegExp(`^${RETRACTIONS}`).test(plain) ||
  /^p\.? ?s\b|^(?:but|oh|actually|wait|hold|hang on|stop|scratch|cancel|no\b)|\b(?:publish|send|approv|report|draft)/.test(
    plain,
  );

/** Whether a remark was probably meant to answer some question. */
export const isRuling = (plain: string): boolean =>
  /\b(?:yes|counts?|accept|reject|deny|allow|boards?|claims?|petition|objections?|calls?|address)\b/.test(plain);
