import type { Announcement } from "../../agora/announcement.js";
import { readSentences } from "../../language/announcements.js";
import type { Language } from "../../language/context.js";
import { Refusal } from "../../lib/errors.js";
import { wrap } from "../../lib/layout.js";
import type { Letter } from "../../lib/templates.js";
import { languagesOf, type Offices } from "../office.js";

/** The last guard on public speech: the text must read back as doing what was meant, and nothing else. */
export function proofread<L extends Letter>(
  language: Language,
  letter: L,
  meant: (read: Announcement[]) => boolean,
): L {
  const read = readSentences(letter.body, [language]);
  if (meant(read)) return letter;
  const sentences = read.map(({ text }) => `"${text}"`).join(", ") || "nothing";
  throw new Refusal(
    `This was not drafted, because it would not read as meant. It reads as announcing ${sentences}. Reword it, or post it by hand.`,
  );
}

/** An announcement with the officer's note below it. The note may not change what the announcement does. */
export function withNote<L extends Letter>(offices: Offices, letter: L, note: string): L {
  const body = `${letter.body}\n${wrap(note)}\n`;
  const deedsIn = (text: string): string =>
    readSentences(text, languagesOf(offices))
      .map(({ kind, certainty }) => `${certainty} ${kind}`)
      .join();
  if (deedsIn(body) === deedsIn(letter.body)) return { ...letter, body };
  throw new Refusal("That note was not added, because it could change what the announcement does. Reword it.");
}
