// How Agorans name a proposal, a CFJ or a rule in their mail: P9356, CFJ 4049, Rule 2683.

export interface Reference {
  kind: "proposal" | "cfj" | "rule";
  key: string;
}

/** What stands before the number when a reference is written as one word. */
export const PREFIXES = { proposal: "P", cfj: "CFJ", rule: "R" };

const NAME = String.raw`(?:(P|R)|(CFJ|[Pp]roposal|PROPOSAL|[Rr]ule|RULE)\s?#?)`;
/** In running text it needs three digits, and must not be part of a hash, a link or a Message-ID. */
const IN_TEXT = new RegExp(String.raw`(?<![\w/=.@#-])${NAME}([1-9]\d{2,4})(?![\w@]|[.-]\w)`, "g");
const ALONE = /^(?:(P|R)|(CFJ|proposal|rule))\s*#?0*(\d{1,6})(?:\/\d+)?[.?!]?$/i;

function referenceOf([, letter, word, key = ""]: RegExpMatchArray): Reference {
  const initial = (letter ?? word ?? "").charAt(0).toUpperCase();
  return { kind: initial === "P" ? "proposal" : initial === "C" ? "cfj" : "rule", key };
}

/** The reference that is the whole of a text, if it is one. */
export function asReference(text: string): Reference | undefined {
  const found = ALONE.exec(text.replace(/["“”]/g, "").trim());
  return found ? referenceOf(found) : undefined;
}

/** A text, cut so that each reference in it stands alone. */
export function splitAtReferences(text: string): { text: string; reference?: Reference }[] {
  const parts: { text: string; reference?: Reference }[] = [];
  let end = 0;
  for (const found of text.matchAll(IN_TEXT)) {
    parts.push({ text: text.slice(end, found.index) }, { text: found[0], reference: referenceOf(found) });
    end = found.index + found[0].length;
  }
  return [...parts, { text: text.slice(end) }];
}
