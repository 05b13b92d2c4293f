// From a word as it was typed to the word that the grammar knows, by the lists of spelling.ne.
import once from "lodash/once.js";
import type { Inflection } from "./token.js";
import { wordList, wordTable } from "./words.js";

const CONTRACTED: Record<string, string> = { "'m": "am", "'ll": "will", "'ve": "have", "'d": "would", "'re": "are" };
const NEGATED = new Map(Object.entries({ can: "can", won: "will", shan: "shall" }));
const KEYBOARD = "qwertyuiop asdfghjkl zxcvbnm";

/** A letter dropped, doubled or swapped with the next, or a key beside it hit in its place. A long word may mix up e and i. */
function slipsOf(word: string): string[] {
  return [...word].flatMap((letter, at) => {
    const [before, after] = [word.slice(0, at), word.slice(at + 1)];
    const key = KEYBOARD.indexOf(letter);
    const neighbours = at > 0 && key >= 0 ? [KEYBOARD.charAt(key - 1), KEYBOARD.charAt(key + 1)] : [];
    return [
      before + after,
      before + letter + letter + after,
      before + after.charAt(0) + letter + after.slice(1),
      ...(word.length > 7 && /[ei]/.test(letter) ? [before + (letter === "e" ? "i" : "e") + after] : []),
      ...neighbours.map((other) => before + other.trim() + after),
    ];
  });
}

const variants = once((): Map<string, string> => {
  const known = (["VERBS", "OFTEN_MISTYPED", "REAL_WORDS"] as const).map((name) => wordList(name));
  const isSlip = (slip: string): boolean => slip.length > 3 && !known.some((words) => words.has(slip));
  const slips = [...wordList("OFTEN_MISTYPED")].flatMap((word) =>
    slipsOf(word)
      .filter(isSlip)
      .map((slip): [string, string] => [slip, word]),
  );
  return new Map([...slips, ...wordTable("VARIANTS")]);
});

const inflected = once((): Map<string, [string, Inflection]> => {
  const forms = new Map<string, [string, Inflection]>();
  for (const verb of wordList("VERBS")) {
    const doubles = /^(?:grab|get|flip|set|commit|step|quit|submit|win|drop)$/.test(verb);
    const stem = doubles ? verb + verb.at(-1) : verb.replace(/e$/, "");
    // Some people drop the g: "I'm callin' bingo".
    for (const ending of ["ing", "in"]) forms.set(stem + ending, [verb, "ing"]);
    if (verb !== "do") forms.set(/[cs]h$/.test(verb) ? `${verb}es` : `${verb}s`, [verb, "s"]);
  }
  return forms;
});

/** A keyword may be shouted: "BINGOOO", or "B-I-N-G-O". */
function unshouted(word: string): string {
  if (!/(.)\1\1|-/.test(word)) return word;
  const plain = word.replaceAll("-", "").replace(/(.)\1+/g, "$1");
  return wordList("KEYWORDS").has(plain) ? plain : word;
}

/** A written word as the grammar knows it: one word, or two for a contraction. */
export function standardWords(written: string): [word: string, inflection?: Inflection][] {
  const lower = unshouted(written.toLowerCase().replace("’", "'"));
  const word = variants().get(lower) ?? lower;
  const apostrophe = word.lastIndexOf("'");
  if (apostrophe < 0) return [/^t{2,}pf$/.test(word) ? ["ttttpf"] : (inflected().get(word) ?? [word])];
  const [stem, ending] = [word.slice(0, apostrophe), word.slice(apostrophe)];
  if (word.endsWith("n't")) return [[NEGATED.get(stem) ?? stem.slice(0, -1)], ["not"]];
  if (ending !== "'s" && !(ending in CONTRACTED)) return [[word]];
  return [[variants().get(stem) ?? stem], [CONTRACTED[ending] ?? ending]];
}

/** The spellings and forms that stand for another word. */
export function listedSpellings(): string[] {
  return [...variants().keys(), ...inflected().keys()];
}
