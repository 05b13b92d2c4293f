// The mood and the verb under which a mention stands.
import type { Mention, Token } from "../grammar/index.js";

/** The mood and the verb that govern a mention: those of its own part, or of the part that it leans on. */
export const governing = (mention: Mention): Mention["opening"] => mention.leansOn ?? mention.opening;
export const hasMood = (mention: Mention, ...moods: Mention["opening"]["mood"][]): boolean =>
  moods.includes(governing(mention).mood);

/** The verb that governs it, which may be its own first word. */
export function verbOf(mention: Mention): Token | undefined {
  return governing(mention).verb ?? (mention.leansOn ? undefined : mention.words[0]);
}
