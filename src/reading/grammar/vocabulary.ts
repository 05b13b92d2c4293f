import { slipsFor } from "./spelling.js";

// A cheap sieve before the grammar. It must pass all that the grammar or the net could make something of, and
// decides nothing else. Most list mail stops here.

function anyOf(...lists: string[]): RegExp {
  return new RegExp(lists.flatMap((list) => list.trim().split(/\s+/)).join("|"), "i");
}

const BINGO = String.raw`bingo collar call?or\b board paus secret.?draw \bb-i-n-g \bbi+n+go \bx\s?(?:[=:]|is\s\d) ${slipsFor("bingo", "collar")}`;
const OFFICE = String.raw`\b(?:de|re|un)?register(?:ing)?\b \bresign(?:ing)?\b \bobject(?:ing|or)?\b \bobjection(?:!|\.?$|\s+(?:withdrawn|retracted))
  \bc\.?o\.?e\b claim\W+(?:of\W+|an\s+)?error tpf\b ${slipsFor("register", "deregister", "resign", "object")}`;
const REPEATING = String.raw`(?:public|right|correct|proper|wrong|business)\s+(?:for|list) \b(?:to|in|on|for)\s+(?:the\s+)?(?:pf|bus|(?:agora.)?business)\b
  this\s+time\s+(?:in\s+)?public publicly\s+this`;
const ABOUT_ONESELF = String.raw`objection regist resignation citizen playerhood \ba\s+(?:\w+\s+)?player\b \bplay(?:ers)?\b \bjoin rejoin participate
  \bagora\b the\s+game \bsign\s \bup\b offices\b step(?:ping)?\s+down stand\s+down \bdo\s+(?:so|it|th|as|just) \bdr[ae]w commit quoted`;
/** Words that matter only in a message or thread that speaks of bingo. */
const IN_CONTEXT = String.raw`object regist resign deput error commit dr[ae]w roll generate select choose pick \bone\b flip switch
  \bdo\s intent follow\s+suit \btoo\b same ditto likewise oppos veto against \bnay\b protest \bblock\b wrong incorrect missing
  mistake omit inaccurate doubt challenge dispute contest typo forgot should\s+(?:be|say|read) \bdone\b resolve \bso\b \brow\b
  column diagonal \b[xy]\b [0-9a-f]{32} hash fingerprint execute carry act\s+on perform office
  make\s+it follow consent proceed ahead enact complete fulfil`;

const ABOUT_BINGO = anyOf(BINGO);
const ALWAYS = anyOf(OFFICE, REPEATING);
const CONTEXTUAL = anyOf(BINGO, IN_CONTEXT);
const FIRST_PERSON = new RegExp(String.raw`\b(?:i|me|my)\b[^.?!]{0,60}?(?:${anyOf(ABOUT_ONESELF).source})`, "i");
const PERSONAL = anyOf(
  String.raw`\b(?:i|me|my|we|coe|please|hereby|behalf|row|column|diagonal|x|pf|bus)\b of\W+error tpf this\s+time -draw [0-9a-f]{32}`,
);
/** A sentence longer than this, with nothing personal in it, is the prose of a rule or a thesis. */
const LONGEST_FRAGMENT = 90;

export function isAboutBingo(text: string): boolean {
  return ABOUT_BINGO.test(text);
}

export function couldBeOurs(text: string, aboutBingo: boolean): boolean {
  return ALWAYS.test(text) || FIRST_PERSON.test(text) || (aboutBingo && CONTEXTUAL.test(text));
}

/** `opener` introduces the list that the sentence is in, and may supply its subject. */
export function isWorthParsing(sentence: string, opener: string, aboutBingo: boolean): boolean {
  const personal = PERSONAL.test(sentence) || PERSONAL.test(opener.slice(0, 500));
  if (personal) return couldBeOurs(sentence, aboutBingo);
  return (
    sentence.length <= LONGEST_FRAGMENT &&
    couldBeOurs(sentence, aboutBingo && (sentence.length <= LONGEST_FRAGMENT / 2 || isAboutBingo(sentence)))
  );
}
