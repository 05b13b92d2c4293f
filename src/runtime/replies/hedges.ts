// Words with which the officer stops short of deciding. An answer and an approval are checked against the same ones.
import { anyOf } from "./phrasing.js";

/** These set a condition wherever they stand. "When" and "after" do so only at the start of a clause. */
export const CONDITIONS = anyOf(
  "(?<!even )if|unless|provided|providing|assuming|until|subject to|depending on",
  "(?:as|so) long as|as soon as|on (?:the )?condition|conditional on",
);

/** Takes back what was just said. */
export const RETRACTIONS = anyOf(
  "scratch that|forget (?:it|that)|(?:undo|cancel|ignore|strike) that|take (?:it|that) back|never ?mind|nvm|jk",
  "on second thoughts?|changed my mind|sent (?:that |this |it )?too (?:soon|early)|actually,? (?:no|don't|not)",
);

/** Says that the decision is still to come. An "ok" before these only acknowledges the question. */
export const DEFERRALS = anyOf(
  "(?:i'll|i will|will|let me|need to|have to|going to) (?:look|check|think|ask|see|verify|find out|get back|come back|decide)",
  "(?:still|i'm|am) (?:looking|checking|thinking)|(?:looking|checking) (?:now|into)|give me (?:a|an|some|till|until)",
  "skip (?:it|this|that)|leave (?:it|this|that)(?: one)? (?:for|until|till|open|pending)",
);

/** What follows one of these in its clause is denied, doubted or only mentioned, and so is not the officer's choice. */
export const DISOWNS = String.raw`(?:n't|\b${anyOf(
  "not|no|nothing|missing|never|neither|nor|cannot|(?:ca|do|does|did|is|was|wo|should)nt",
  "doubt|whether|ask(?! (?:\\S+ )?for\\b)|before|without|might|could be|thought|pretend\\w*|instead of|rather than",
)}\b)`;

/** Asks that words be kept from the public. */
export const IN_CONFIDENCE =
  /\b(?:between (?:us|you and me)|off the record|not for (?:publication|the list)|(?:don't|do not) (?:publish|quote|post) (?:this|that|me))\b/;

export const hasAny = (plain: string, ...kinds: string[]): boolean =>
  new RegExp(String.raw`\b${anyOf(...kinds)}\b`).test(plain);
