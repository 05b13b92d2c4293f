// Petitions to an officer (R2143).
import type { Reader } from "../context.js";
import { isOurs, isWord, topicsOf } from "../grammar/index.js";

/** One that names a person is the office's only if it speaks of its business, and the record says who holds it. */
export const readPetition: Reader = ({ facts, before }, { tokens, language }) => {
  if (facts.offices) return facts.offices.includes(language.id) ? [{ kind: "petition" }] : [];
  // "Collar, I petition you to…"
  const addressed = before.filter(({ type }) => type === "word");
  if (!facts.players && isWord(addressed.at(-1), language.id)) return [{ kind: "petition" }];
  const person = facts.players?.[0] ?? addressed.map(({ written }) => written).join(" ");
  return person && isOurs(topicsOf(tokens, language)) ? [{ kind: "petition", person }] : [];
};
