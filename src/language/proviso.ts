// An intent can have conditions (R1728), which its author may give in a sentence of their own.
import { oneLine, shorten } from "../lib/layout.js";
import type { Sentence } from "../mime/text/blocks.js";
import type { AuthorText, Place } from "./author-text.js";
import { remembered } from "./remembered.js";

const THE_INTENT = String.raw`(?:(?:this|that|the|my|these|those|each|both)(?: \w+){0,2} (?:intent(?:ion)?|amendment|change)s?|(?:this|it|the above)(?= (?:is|only|applies|depends|lapses|has|takes|counts)\b))`;
const DEPENDS = String.raw`conditional|conditioned|contingent|depend(?:s|ent)? (?:up)?on|subject to|conditions?|provided|providing|unless|(?:as|so) long as|only\b.{0,40}\b(?:if|when|once|after)|(?:void|lapses|withdrawn|off) (?:if|when)`;
const PROVISO = new RegExp(
  String.raw`\b${THE_INTENT}\b.{0,60}?\b(?:${DEPENDS})\b|\bconditions?\b.{0,20}\b${THE_INTENT}\b|^\W*(?:(?:\w+ ){0,2}conditions?\b|conditional|provided|(?:but )?only if)`,
  "i",
);
const NO_CONDITION = /\b(?:no|without(?: any)?) conditions?\b|\bnot conditional\b/i;

const provisosIn = remembered((body: AuthorText): Sentence[] =>
  body.sentences().filter(({ text, block }) => {
    const words = oneLine(text.slice(0, 1000));
    return block?.shape !== "fenced" && PROVISO.test(words) && !NO_CONDITION.test(words);
  }),
);

/** The author's other sentence that puts a condition on the intent in this one, if there is any. */
export function provisoOf({ body, sentence }: Place): string | undefined {
  const found = provisosIn(body).find((other) => other !== sentence);
  return found && shorten(oneLine(found.text), 300);
}
