import type { Sentence } from "../../mime/text/blocks.js";
import type { Place } from "../author-text.js";
import { has, type Phrase, phrasesIn } from "../grammar/index.js";

/** A question is followed over this many sentences on each side of what it displays. */
const REACH = 6;

function isUnfinished({ text }: Sentence): boolean {
  return !/(?:[!?]|(?<!\.)\.)["'”’)\]]?$/.test(text.slice(-4));
}

/**
 * Whether a sentence is displayed inside a question: "What if I wrote / I deregister. / in a reply?". `perhaps` when
 * only the question's beginning or only its end is found.
 */
export function withinQuestion({ body, sentence }: Place): "surely" | "perhaps" | undefined {
  const [sentences, { index }] = [body.sentences(), sentence];
  const closer = sentences.slice(index + 1, index + REACH).find(({ text }) => text.endsWith("?"));
  const resumes = closer && closer.paragraph > sentence.paragraph && /^[\p{Ll}?,.…—-]/u.test(closer.text);
  const earlier = sentences
    .slice(Math.max(0, index - REACH), index)
    .filter(({ paragraph }) => paragraph < sentence.paragraph);
  const opener = earlier.findLast((each) => {
    if (!closer && !isUnfinished(each)) return false;
    const words = body.tokens(each);
    const open = isUnfinished(each) || has(words.slice(0, 2), "suppose", "imagine", "say", "supposing");
    const opens = ({ from }: Phrase): boolean => from === 0 || words[from - 1]?.type === "mark";
    return open && words.length > 1 && phrasesIn("asking", words).some(opens);
  });
  if (opener && resumes && isUnfinished(opener)) return "surely";
  const last = earlier.at(-1);
  const leadsIn = last && isUnfinished(last) && body.tokens(last).length > 2 && !last.text.endsWith(",");
  return (opener && opener === last) || (resumes && leadsIn) ? "perhaps" : undefined;
}
